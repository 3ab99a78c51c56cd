#include "app/language/phrases.h"

#include "app/language/language.h"

#include <QCoreApplication>

namespace dominoscope::app {

namespace {

QString formFor(std::int64_t number, const char* one, const char* several) {
    const QString translated = translationOf(number, one, several);
    return translated.isEmpty() ? QString(number == 1 ? one : several) : translated;
}

std::string spokenPatternFor(const Phrase& phrase) {
    return (phrase.count ? formFor(*phrase.count, phrase.singular.c_str(), phrase.pattern.c_str())
                         : QCoreApplication::translate(kProgramContext, phrase.pattern.c_str()))
        .toStdString();
}

} // namespace

QString tr(const char* text, const char* sense) {
    return QCoreApplication::translate(kProgramContext, text, sense);
}

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString toQString(const Phrase& phrase) {
    static const Language kWindows{spokenPatternFor, [](std::int64_t number) { return numeral(number).toStdString(); }};
    return toQString(spoken(phrase, kWindows));
}

QString numeral(std::int64_t number) {
    return spokenLocale().toString(static_cast<qlonglong>(number));
}

QString numeral(double number, int decimals) {
    return spokenLocale().toString(number, 'f', decimals);
}

QString plural(std::int64_t number, const char* one, const char* several) {
    return formFor(number, one, several).replace("%1", numeral(number));
}

QString cellCount(std::int64_t number) {
    return plural(number, "%1 cell", "%1 cells");
}

QString dominoCount(std::int64_t number) {
    return plural(number, "%1 domino", "%1 dominoes");
}

QString cellName(const Board& board, Index at) {
    return toQString(nameOf(board.cellAt(at), board.grid()));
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

Failure placedIn(std::string_view file, const Error& error) {
    return refuse(messageOf(error, toQString(file)).toStdString());
}

} // namespace dominoscope::app
