#pragma once

#include <QImage>
#include <QJsonObject>
#include <QPointF>
#include <QRectF>
#include <QSize>

#include <memory>

namespace dominoscope::testing {

/// One of Debian's browsers, on local files, worked as a person would.
class Browser {
public:
    Browser() = default;
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    virtual ~Browser() = default;

    virtual void open(const QString& file) = 0;
    virtual void reload() = 0;
    /// An expression, which sees the page's own names.
    virtual QJsonValue evaluate(const QString& expression) = 0;
    /// Presses at the first point, moves through the others, and lets go: by finger or by mouse.
    virtual void stroke(const QList<QPointF>& points) = 0;
    /// A letter, or a name such as "Enter".
    virtual void press(const QString& key) = 0;
    [[nodiscard]] virtual QImage screenshot() = 0;

    [[nodiscard]] QString text(const QString& id) {
        return evaluate(QString("document.getElementById('%1').innerText").arg(id)).toString();
    }
    [[nodiscard]] bool shows(const QString& selector) {
        return evaluate(QString("[...document.querySelectorAll('%1')].some((each) => each.getClientRects().length > 0)")
                            .arg(selector))
            .toBool();
    }
    /// Where an element lies once it is scrolled into view.
    [[nodiscard]] QRectF boxOf(const QString& selector);
    void tap(const QString& selector) { stroke({boxOf(selector).center()}); }
    void type(const QString& selector, const QString& text);

    /// What the script threw or the browser logged as an error, and any address that was asked for beyond the file.
    QStringList troubles;
};

/// Without a window. Downloads land in `folder`.
[[nodiscard]] std::unique_ptr<Browser> startFirefox(QSize screen, const QString& folder);
/// It needs a display, and asks where to put a download.
[[nodiscard]] std::unique_ptr<Browser> startWebKit(QSize screen);

} // namespace dominoscope::testing
