#pragma once

#include "core/basics/job.h"
#include "core/pieces/tray/placement.h"
#include "core/trace/stages.h"

#include <optional>

namespace dominoscope::pieces {

inline constexpr int kMaxGolombSide = 1024;

/// A square whose side is a power of two, and its one cell that is missing or already covered.
struct DeficientSquare {
    Cell corner;
    int side = 0;
    Cell missing;
    friend bool operator==(const DeficientSquare&, const DeficientSquare&) = default;
};

/// The square that the free cells form, if they do, with a side from 2 to 1024. O(cells).
[[nodiscard]] std::optional<DeficientSquare> deficientSquareOf(const Board& board);
/// The tray's L tromino, if it turns and its limits allow a tiling of `square` by that piece alone.
[[nodiscard]] std::optional<int> golombPieceOf(const Tray& tray, const DeficientSquare& square);

/// Golomb's induction: an L tromino in the middle of a deficient square leaves four deficient squares of half the
/// side. Steps count from 1 and lay one piece each, all of one level before the next.
struct Induction {
    DeficientSquare whole;
    /// For each index of the board, the step that covers it, or 0.
    std::vector<std::int32_t> stepAt;
    /// Stage k has the 4^k pieces that split the squares of side `whole.side >> k`, in reading order.
    Stages levels;

    /// The square that a step's piece splits. O(log side).
    [[nodiscard]] DeficientSquare squareOf(int step) const;
    /// The cells of a step's piece, in reading order. O(log side).
    [[nodiscard]] std::array<Cell, 3> cellsOf(int step) const;
    /// All pieces in the order of their steps, as placements of `piece`.
    [[nodiscard]] Tiling tiling(int piece) const;

    /// The steps decide the levels.
    friend bool operator==(const Induction& one, const Induction& other) {
        return one.whole == other.whole && one.stepAt == other.stepAt;
    }
};

/// Nothing unless `deficientSquareOf` knows the board. O(cells).
[[nodiscard]] std::optional<Induction> golombInduction(const Board& board, const Job& job = {});

} // namespace dominoscope::pieces
