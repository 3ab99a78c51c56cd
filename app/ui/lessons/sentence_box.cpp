#include "app/ui/lessons/sentence_box.h"

#include "app/language/phrases.h"
#include "app/ui/widgets/look.h"
#include "core/teaching/hand_in.h"

#include <QToolTip>

namespace dominoscope::app {

SentenceBox::SentenceBox(const QString& name, const QString& label, const QString& tip, int lines) {
    described(this, label, tip)->setObjectName(name);
    setPlaceholderText(tip);
    setTabChangesFocus(true);
    setFixedHeight(fontMetrics().lineSpacing() * lines + 12);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (const auto excess = static_cast<int>(toPlainText().size()) - kMostWhyLetters; excess > 0) {
            const QSignalBlocker quiet(this);
            QTextCursor typed = textCursor();
            if (typed.position() < excess) typed.movePosition(QTextCursor::End);
            typed.setPosition(typed.position() - excess, QTextCursor::KeepAnchor);
            typed.removeSelectedText();
            QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                               tr("There is room for %1 characters.").arg(numeral(kMostWhyLetters)), this);
        }
        emit written(toPlainText().toStdString());
    });
}

void SentenceBox::showText(const std::string& text) {
    const QSignalBlocker quiet(this);
    if (toPlainText() != toQString(text)) setPlainText(toQString(text));
}

} // namespace dominoscope::app
