#include "app/language/phrases.h"

#include <QCoreApplication>

namespace dominoscope::app {

QString tr(const char* text) {
    return QCoreApplication::translate("dominoscope::app", text);
}

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString toQString(const Phrase& phrase) {
    static const Language kWindows{[](const Phrase& each) { return tr(englishPatternFor(each).c_str()).toStdString(); },
                                   withCommas};
    return toQString(spoken(phrase, kWindows));
}

QString numeral(std::int64_t number) {
    return toQString(withCommas(number));
}

QString plural(std::int64_t number, const QString& one, const QString& several) {
    return (number == 1 ? one : several).arg(numeral(number));
}

QString cellCount(std::int64_t number) {
    return plural(number, tr("%1 cell"), tr("%1 cells"));
}

QString dominoCount(std::int64_t number) {
    return plural(number, tr("%1 domino"), tr("%1 dominoes"));
}

QString cellName(const Board& board, Index at) {
    return toQString(nameOf(board.cellAt(at)));
}

QString sentence(std::string_view cause) {
    const QString text = toQString(cause);
    return text.left(1).toUpper() + text.mid(1) + (text.endsWith('.') ? "" : ".");
}

QString sentence(const Phrase& cause) {
    return sentence(toQString(cause).toStdString());
}

QString messageOf(Error error, const QString& file) {
    error.cause = toQString(error.why()).toStdString();
    return toQString(error.message(file.toStdString()));
}

} // namespace dominoscope::app
