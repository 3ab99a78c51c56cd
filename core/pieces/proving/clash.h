#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace dominoscope::pieces {

/// What so many pieces cover together can be tried out in one's head.
inline constexpr int kMostPiecesTriedOut = 3;

/// Pieces that an argument treats alike.
struct Batch {
    /// Their places in the tray.
    std::vector<int> pieces;
    /// How many of them there are together. `most` may be `kAnyNumber`.
    int least = 0;
    int most = 0;
    /// What one of them can cover, rising.
    std::vector<std::int64_t> values;

    [[nodiscard]] bool isExact() const { return least == most; }
    /// Together they always cover the same.
    [[nodiscard]] bool isFixed() const { return values.size() == 1 && (values[0] == 0 || isExact()); }
};

/// Why some batches cannot add up to a total, in one line of arithmetic.
struct Clash {
    enum class Kind : std::uint8_t { TooFew, TooMany, Remainder, Gap };
    struct Term {
        int times = 0;
        std::int64_t value = 0;
    };

    Kind kind = Kind::TooFew;
    /// They add up to the bound. For `Remainder`, to a number that leaves it, if it is the only one. For `Gap`, to what
    /// the fixed batches cover. None is 0.
    std::vector<Term> terms;
    std::int64_t sum = 0;
    int modulus = 0;
    /// All that the batches' total can leave, rising.
    std::vector<int> remainders;
    /// For `Gap`: all that the other batches can cover together, rising.
    std::vector<std::int64_t> others;
    /// False if it holds however many pieces there are.
    bool needsNumbers = false;
};

/// A bound, or else a modulus, or a gap in what a few pieces can cover. It knows nothing of the area.
[[nodiscard]] std::optional<Clash> findClash(const std::vector<Batch>& batches, std::int64_t total);

/// What the values leave on division, rising and each once.
[[nodiscard]] std::vector<std::int64_t> remaindersOf(const std::vector<std::int64_t>& values, int modulus);

} // namespace dominoscope::pieces
