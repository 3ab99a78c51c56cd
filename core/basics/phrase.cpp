#include "core/basics/phrase.h"

#include "core/basics/limits.h"

namespace dominoscope {

namespace {

Phrase phraseOf(Phrase::Kind kind, std::string_view pattern, std::vector<Phrase> arguments) {
    Phrase phrase;
    phrase.kind = kind;
    phrase.pattern = pattern;
    phrase.arguments = std::move(arguments);
    return phrase;
}

std::string filledIn(const Phrase& phrase, const Language& language) {
    const std::string pattern = language.patternFor(phrase);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char mark = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] : '\0';
        const bool isArgument = mark >= '1' && mark <= '9' && mark - '1' < std::ssize(phrase.arguments);
        if (!isArgument && (mark != 'n' || !phrase.count)) {
            text += pattern[at];
            continue;
        }
        text += isArgument ? spoken(phrase.arguments[mark - '1'], language) : language.digitsOf(*phrase.count);
        ++at;
    }
    return text;
}

std::string joined(const Phrase& list, const Language& language) {
    std::string text;
    for (const Phrase& item : list.arguments) {
        const std::string next = spoken(item, language);
        if (&item == &list.arguments.front()) {
            text = next;
        } else if (list.kind == Phrase::Kind::Sentences || &item != &list.arguments.back()) {
            text.append(list.kind == Phrase::Kind::Sentences ? " " : ", ").append(next);
        } else {
            std::vector both{verbatim(text), verbatim(next)};
            text =
                filledIn(list.kind == Phrase::Kind::AllOf ? say("%1 and %2", both) : say("%1 or %2", both), language);
        }
    }
    return text;
}

std::string clauseOf(std::string sentence) {
    if (sentence.ends_with('.')) sentence.pop_back();
    if (!sentence.empty() && sentence[0] >= 'A' && sentence[0] <= 'Z') sentence[0] += 'a' - 'A';
    return sentence;
}

} // namespace

Phrase say(const char* pattern, std::vector<Phrase> arguments) {
    return phraseOf(Phrase::Kind::Pattern, pattern, std::move(arguments));
}

Phrase sayOf(std::int64_t count, const char* one, const char* several, std::vector<Phrase> arguments) {
    Phrase phrase = phraseOf(Phrase::Kind::Pattern, several, std::move(arguments));
    phrase.singular = one;
    phrase.count = count;
    return phrase;
}

Phrase verbatim(std::string_view text) {
    return text.empty() ? Phrase() : phraseOf(Phrase::Kind::Verbatim, text, {});
}

Phrase sentences(std::vector<Phrase> each) {
    std::erase_if(each, [](const Phrase& phrase) { return phrase.empty(); });
    return phraseOf(Phrase::Kind::Sentences, {}, std::move(each));
}

Phrase allOf(std::vector<Phrase> items) {
    return phraseOf(Phrase::Kind::AllOf, {}, std::move(items));
}

Phrase oneOf(std::vector<Phrase> items) {
    return phraseOf(Phrase::Kind::OneOf, {}, std::move(items));
}

Phrase asClause(Phrase sentence) {
    return phraseOf(Phrase::Kind::Clause, {}, {std::move(sentence)});
}

std::string spoken(const Phrase& phrase, const Language& language) {
    switch (phrase.kind) {
    case Phrase::Kind::Pattern: return filledIn(phrase, language);
    case Phrase::Kind::Number: return language.digitsOf(phrase.count.value_or(0));
    case Phrase::Kind::Verbatim: return phrase.pattern;
    case Phrase::Kind::Clause: return clauseOf(spoken(phrase.arguments.front(), language));
    default: return joined(phrase, language);
    }
}

const std::string& englishPatternFor(const Phrase& phrase) {
    return phrase.count == 1 ? phrase.singular : phrase.pattern;
}

std::string english(const Phrase& phrase) {
    static const Language kEnglish{englishPatternFor, withCommas};
    return spoken(phrase, kEnglish);
}

} // namespace dominoscope
