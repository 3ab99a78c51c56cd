#pragma once

#include "core/basics/job.h"
#include "core/basics/result.h"
#include "core/board/board.h"

namespace dominoscope {

// Dominoes already on a board stay; these count the tilings of its free cells. Limits apply to what is left when
// the dominoes that are in every tiling are taken away, and to each independent part of that.

/// What a count may use. It never changes the result.
struct Hardware {
    /// 0 for one on each core.
    int threads = 0;
    /// AVX2, where the processor has it.
    bool vectors = true;
};

/// An exact count may take about as much work as a square of this side.
inline constexpr int kMaxCountedSide = 400;
/// An estimate takes parts with as many cells as a square of this side.
inline constexpr int kMaxEstimatedSide = 2048;

enum class CountingEffort : std::uint8_t {
    Quick, ///< A fraction of a second: up to about 100 × 100.
    Slow,  ///< Worth an estimate first.
    PastLimit,
};

/// What `countTilings` would take. One matching and O(cells · log cells).
[[nodiscard]] CountingEffort countingEffort(const Board& board, const Job& job = {});

/// The exact number in decimal, "0" if there is no tiling. O(cells^2.5), and far less for an Aztec diamond, a whole
/// rectangle or hexagon, or a strip up to 8 wide.
[[nodiscard]] Result<std::string> countTilings(const Board& board, const Job& job = {}, const Hardware& hardware = {});

/// mantissa · 10^exponent, with a mantissa from 1 to below 10, or 0 for zero.
struct ShortForm {
    double mantissa = 0;
    std::int64_t exponent = 0;
};

/// A decimal number rounded to `digits` significant digits, from 1 to 15.
[[nodiscard]] ShortForm shortFormOf(std::string_view decimal, int digits = 2);

/// A count in floating point. Two runs with different rounding errors agreed on it to about 6 digits.
struct CountEstimate {
    /// Minus infinity if there is no tiling.
    double log10 = 0;

    [[nodiscard]] ShortForm shortForm(int digits = 2) const;
};

/// O(cells^1.5).
[[nodiscard]] Result<CountEstimate> estimateTilings(const Board& board, const Job& job = {});

} // namespace dominoscope
