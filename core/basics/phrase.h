#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dominoscope {

/// A sentence as data, so that it can be put into any language. A pattern is a whole sentence or a whole noun phrase,
/// never a fragment, with %1 to %9 for its arguments and %n for its count. Make one with `say` or `sayOf`.
struct Phrase {
    enum class Kind : std::uint8_t {
        Pattern,
        Number,    ///< `count`, in groups of digits.
        Verbatim,  ///< `pattern` is someone's own text, or a name.
        Sentences, ///< The arguments, one after the other.
        AllOf,     ///< "a, b and c"
        OneOf,     ///< "a, b or c"
        Clause,    ///< The one argument, a sentence, without its capital and full stop.
    };

    Phrase() = default;
    /// Numbers are arguments as they are.
    template <std::integral Number>
    Phrase(Number number) : kind(Kind::Number), count(static_cast<std::int64_t>(number)) {}

    Kind kind = Kind::Sentences;
    /// In English. With a count, it is the form for all but 1.
    std::string pattern;
    std::string singular;
    std::optional<std::int64_t> count;
    std::vector<Phrase> arguments;

    [[nodiscard]] bool empty() const { return kind == Kind::Sentences && arguments.empty(); }
    friend bool operator==(const Phrase&, const Phrase&) = default;
};

/// `pattern` must be a literal, so that translators' tools find it.
[[nodiscard]] Phrase say(const char* pattern, std::vector<Phrase> arguments = {});
[[nodiscard]] Phrase sayOf(std::int64_t count, const char* one, const char* several,
                           std::vector<Phrase> arguments = {});
[[nodiscard]] Phrase verbatim(std::string_view text);
/// Empty ones are left out.
[[nodiscard]] Phrase sentences(std::vector<Phrase> each);
[[nodiscard]] Phrase allOf(std::vector<Phrase> items);
[[nodiscard]] Phrase oneOf(std::vector<Phrase> items);
[[nodiscard]] Phrase asClause(Phrase sentence);

/// What a language brings to a phrase.
struct Language {
    /// The pattern for a phrase of the kind `Pattern`, in the form that its count takes.
    std::function<std::string(const Phrase& phrase)> patternFor;
    std::function<std::string(std::int64_t number)> digitsOf;
};

/// Arguments are put in once, so a % in someone's text stays as it is.
[[nodiscard]] std::string spoken(const Phrase& phrase, const Language& language);
[[nodiscard]] std::string english(const Phrase& phrase);
[[nodiscard]] const std::string& englishPatternFor(const Phrase& phrase);

} // namespace dominoscope
