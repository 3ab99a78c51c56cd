#pragma once

#include "core/tiling/cycle.h"
#include "core/tiling/forcing.h"
#include "core/tiling/obstruction.h"

namespace dominoscope {

enum class Verdict : std::uint8_t { None, Unique, Many };

/// Why there is no tiling, simplest first. An analysis gives the first that is true.
enum class Impossibility : std::uint8_t { OddCellCount, UnequalColors, UnequalColorsInPiece, DeadEnd, Hall };

struct ColorCount {
    int light = 0;
    int dark = 0;
    [[nodiscard]] int total() const { return light + dark; }
};

/// Whether the free cells of a board have no tiling, one or many, with the proof.
struct Analysis {
    Verdict verdict = Verdict::Unique;
    ColorCount colors;
    Forcing forcing;
    /// The board with as many dominoes added as fit: a tiling, unless the verdict is none.
    Board tiling;
    int dominoesThatFit = 0;

    // With no tiling:
    Impossibility reason = Impossibility::Hall;
    Obstruction obstruction;
    /// The smallest piece whose colors are unequal, when that is the reason.
    std::vector<Index> piece;
    ColorCount pieceColors;

    // With many:
    Cycle cycle;
    /// Covers the cells that forcing leaves free.
    Freedom freedom;

    /// For a half on `tiling`, when there is one. True also for dominoes that were on the board.
    [[nodiscard]] bool inEveryTiling(Index half) const {
        return !forcing.board.isFree(half) || freedom.inEveryTiling(half);
    }
    /// For two neighboring cells that are not blocked, when there is a tiling.
    [[nodiscard]] bool inSomeTiling(Index cell, Index neighbor) const {
        return forcing.board.isFree(cell) ? freedom.inSomeTiling(cell, neighbor) : tiling.partner(cell) == neighbor;
    }
    /// The board with only the dominoes that are in every tiling.
    [[nodiscard]] Board certainDominoes() const;
    [[nodiscard]] Board otherTiling() const { return slideAlong(tiling, cycle); }
};

/// Dominoes already on the board stay; the question is about the free cells. One matching, and O(cells) besides.
/// On triangles, here and wherever dominoes are taken, a domino is a lozenge and the light cells point up. Hexagons
/// and cubes are refused: by the `Result` where there is one, else by throwing `std::invalid_argument`.
[[nodiscard]] Analysis analyze(const Board& board, const Job& job = {});

[[nodiscard]] bool hasTiling(const Board& board, const Job& job = {});

/// The verdict's proof in one sentence, for messages.
[[nodiscard]] std::string explain(const Analysis& analysis);

} // namespace dominoscope
