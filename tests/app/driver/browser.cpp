#include "tests/app/driver/browser.h"

namespace dominoscope::testing {

QRectF Browser::boxOf(const QString& selector) {
    const QJsonValue box = evaluate(QString("((found) => (found.scrollIntoView({block: 'nearest'}), "
                                            "found.getBoundingClientRect().toJSON()))(document.querySelector('%1'))")
                                        .arg(selector));
    if (box["width"].toDouble() == 0) troubles << selector + " is not shown";
    return {box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(), box["height"].toDouble()};
}

void Browser::type(const QString& selector, const QString& text) {
    tap(selector);
    for (const QChar letter : text)
        press(letter);
}

} // namespace dominoscope::testing
