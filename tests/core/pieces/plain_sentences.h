#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/words/piece_names.h"

#include <QRegularExpression>
#include <QStringList>

#include <set>

namespace dominoscope::testing {

/// The first piece of the tray with the same name, which is all that a reader can tell apart.
inline int kindOf(const pieces::Tray& tray, int piece) {
    int first = 0;
    while (pieces::nameOf(tray, first) != pieces::nameOf(tray, piece))
        ++first;
    return first;
}

/// The same words with `@0` for the name of piece 0, and with no units after amounts.
inline Phrase withBareNames(Phrase phrase, const pieces::Tray& tray) {
    static const std::set<std::string> kUnits{"%1 cells",  "%1 shaded cells", "%1 %2 cells",
                                              "%1 points", "a sum of %1",     "sum of %1"};
    if (kUnits.contains(phrase.pattern) && (phrase.count || phrase.pattern.ends_with("%1"))) return phrase.arguments[0];
    for (int piece = 0; piece < tray.count() && phrase.kind == Phrase::Kind::Pattern && !phrase.pattern.ends_with('.');
         ++piece) {
        const std::string bare = "@" + std::to_string(piece);
        if (phrase.count && phrase == pieces::numberOf(*phrase.count, tray, piece))
            return verbatim(std::to_string(*phrase.count) + " " + bare);
        if (!phrase.count && (phrase == pieces::nameOf(tray, piece) || phrase == pieces::pluralOf(tray, piece)))
            return verbatim(bare);
    }
    for (Phrase& argument : phrase.arguments)
        argument = withBareNames(argument, tray);
    return phrase;
}

/// Such sentences, in which a sum that is worked out correctly is replaced by its result.
inline QStringList plainSentencesOf(const Phrase& story, const pieces::Tray& tray) {
    static const QRegularExpression kWorking(R"((-?\d+(?: [-+×] \d+)+) = (-?\d+))");
    const Language plain{englishPatternFor, [](std::int64_t number) { return std::to_string(number); }};
    QString text = QString::fromStdString(spoken(withBareNames(story, tray), plain)).replace("−", "-");
    for (QRegularExpressionMatch match; (match = kWorking.match(text)).hasMatch();) {
        std::int64_t sum = 0;
        for (const QString& term : match.captured(1).replace(" - ", " + -").split(" + ")) {
            const QStringList factors = term.split(" × ");
            sum += factors[0].toLongLong() * factors.value(1, "1").toLongLong();
        }
        text.replace(match.capturedStart(), match.capturedLength(),
                     sum == match.captured(2).toLongLong() ? match.captured(2) : "a wrong sum");
    }
    return text.chopped(1).split(". ");
}

/// The numbers in "1, 3 or 5 to 9".
inline std::set<std::int64_t> numbersIn(const QString& list) {
    static const QRegularExpression kItem(R"((-?\d+)(?: to (-?\d+))?)");
    std::set<std::int64_t> numbers;
    for (const QRegularExpressionMatch& item : kItem.globalMatch(list)) {
        const std::int64_t last = item.captured(item.lastCapturedIndex()).toLongLong();
        for (std::int64_t number = item.captured(1).toLongLong(); number <= last; ++number)
            numbers.insert(number);
    }
    return numbers;
}

} // namespace dominoscope::testing
