#pragma once

#include "core/pieces/proving/striking.h"

namespace dominoscope::pieces {

/// A checked tiling of all free cells but one.
struct Leaving {
    Cell cell;
    Tiling tiling;
    /// How many tilings leave that cell, in decimal. Empty if that was not quickly counted.
    std::string count;
};

/// "Which cell can be left?", with the reasons.
struct LeftCells {
    /// For each index of the board, whether a tiling leaves just that cell; `No` where it is not free.
    std::vector<Certainty> answers;
    /// A free cell with `No` that none of them strikes was ruled out on its own, and `analyze` gives its proof.
    std::vector<Strike> strikes;
    /// For the first few cells with `Yes`, of which no symmetry takes one to another.
    std::vector<Leaving> examples;
};

/// A tray with at most one single cell, beside other pieces, asks where that cell can lie. This gives the others.
/// Any other tray stays as it is.
[[nodiscard]] Tray withoutItsSingleCell(Tray tray);

/// Cells that the budget does not reach stay `Unknown`. At worst a search for each cell.
[[nodiscard]] LeftCells findLeftCells(const Board& board, const Tray& tray, const Budget& budget = {},
                                      const Job& job = {});

} // namespace dominoscope::pieces
