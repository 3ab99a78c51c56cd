#pragma once

#include "core/basics/phrase.h"
#include "core/board/board.h"

#include <memory>
#include <optional>
#include <string_view>

namespace dominoscope {

struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t z = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison with 0 for a null pointer.
    friend auto operator<=>(const Point&, const Point&) = default;
};

/// "(x, y, z)".
[[nodiscard]] std::string nameOf(Point point);

struct FaultKind {
    /// The name in JSON output.
    std::string_view id;
    /// A judge could not read an answer with this fault, let alone mark it.
    bool unreadable = false;
    friend bool operator==(const FaultKind&, const FaultKind&) = default;
};

inline constexpr FaultKind kStrayText{"stray_text", true};
inline constexpr FaultKind kBadSymbol{"bad_symbol", true};
inline constexpr FaultKind kWrongShape{"wrong_shape", true};
inline constexpr FaultKind kShortAnswer{"short_answer", true};
inline constexpr FaultKind kTextAfterEnd{"text_after_end", true};

/// Where a fault is. A row without a column means that whole row, and the reverse. What does not apply is left out.
struct Place {
    /// In the answer's text, from 1.
    int line = 0;
    int row = -1;
    int column = -1;
    std::optional<Point> point = {};
    std::int64_t color = 0;
};

struct Fault {
    FaultKind kind;
    Place place;
    std::string cause;
    /// The cause, for other languages. If it is null, there is only the English.
    std::shared_ptr<const Phrase> phrase = {};

    [[nodiscard]] Phrase why() const { return phrase ? *phrase : verbatim(cause); }
};

/// The faults of one case. All are counted; the first `kKeptOfEachKind` of each kind are kept, which bounds memory.
class Faults {
public:
    static constexpr int kKeptOfEachKind = 250'000;
    /// A phrase takes several times the memory of its English, so later faults keep none.
    static constexpr int kPhrasedOfEachKind = 10'000;

    struct Tally {
        FaultKind kind;
        std::int64_t count = 0;
    };

    /// `describe` gives the cause, as a phrase or as text, and is called only for a fault that is kept.
    template <class Describe>
    void add(FaultKind kind, const Place& place, Describe describe) {
        const std::int64_t number = count(kind, 1);
        if (number <= kKeptOfEachKind) keep({kind, place}, describe(), number <= kPhrasedOfEachKind);
    }

    /// Counts `more` faults like one that was added, without keeping them.
    void addUnlisted(FaultKind kind, std::int64_t more) {
        if (more > 0) count(kind, more);
    }

    [[nodiscard]] bool empty() const { return kept_.empty(); }
    [[nodiscard]] const std::vector<Fault>& kept() const { return kept_; }
    [[nodiscard]] const std::vector<Tally>& tallies() const { return tallies_; }
    [[nodiscard]] std::int64_t total() const;
    [[nodiscard]] bool has(FaultKind kind) const;

private:
    std::int64_t count(FaultKind kind, std::int64_t more);
    void keep(Fault fault, Phrase cause, bool withPhrase);
    void keep(Fault fault, std::string_view cause, bool /*withPhrase*/) {
        keep(std::move(fault), verbatim(cause), false);
    }

    std::vector<Fault> kept_;
    std::vector<Tally> tallies_;
};

} // namespace dominoscope
