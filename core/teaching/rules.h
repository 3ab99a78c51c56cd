#pragma once

namespace dominoscope {

inline constexpr int kMostTriesThatCount = 10;

/// What a teacher offers on a page, and what counts there. By default it is practice, with all help.
struct Rules {
    bool isHomework = false;
    bool offersHint = true;
    bool offersShowMe = true;
    bool offersReason = true;
    /// The ready-made colorings.
    bool offersPatterns = true;
    /// Only so many checked answers count; 0 for all.
    int triesThatCount = 0;

    /// What homework starts from: the hint, and one try.
    [[nodiscard]] static Rules homework() { return {true, true, false, false, false, 1}; }
    /// Each move gets its verdict. Otherwise a verdict waits for Check, since it costs a try.
    [[nodiscard]] bool judgesEachMove() const { return !isHomework && triesThatCount == 0; }

    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace dominoscope
