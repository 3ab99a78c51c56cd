#pragma once

#include "core/board/board.h"

namespace dominoscope::pieces {

inline constexpr int kMaxColors = 6;

/// A color from 0 to 5 for each index of a board. Only those of free cells matter.
using Coloring = std::vector<std::uint8_t>;
/// How many cells have each color.
using ColorCounts = std::array<int, kMaxColors>;

enum class PatternKind : std::uint8_t {
    Plain,         ///< One color: the argument by area.
    Chessboard,    ///< The top left cell has color 0, unless a proof shades it.
    Columns,       ///< Upright stripes.
    Rows,          ///< Level stripes.
    Diagonals,     ///< Stripes on which row + column is constant: they rise to the right.
    Antidiagonals, ///< Stripes on which row − column is constant: they fall to the right.
    Blocks,        ///< Squares of `blockSide` cells, colored as `Diagonals` colors cells.
    Lattice,       ///< Any other pattern that repeats.
    Free,          ///< No pattern: weights cell by cell, or someone's own coloring.
};

struct Pattern {
    PatternKind kind = PatternKind::Plain;
    /// Stripes repeat after this many, and a lattice has this many cells in the tile that repeats.
    int period = 1;
    int blockSide = 1;
    /// For its name.
    Grid grid = {};
    friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// A preset for the brush, with 2 to 6 colors in turn. A chessboard always has 2, and blocks are 2 × 2. `Lattice`
/// repeats a tile of two rows that holds each color once (one cell in four, for 2 colors). Other kinds give color 0.
[[nodiscard]] Coloring presetColoring(const Board& board, PatternKind kind, int colors = 2);
/// Whether the grid has such a preset. Slanted stripes follow the lines of triangles and hexagons, which have no
/// columns or blocks. In a box, diagonals and blocks shift from layer to layer.
[[nodiscard]] bool hasPreset(Grid grid, PatternKind kind);

/// Counts the free cells.
[[nodiscard]] ColorCounts colorCountsOf(const Board& board, const Coloring& coloring);
/// Counts these cells, which must be on the board.
[[nodiscard]] ColorCounts colorCountsOf(const Board& board, const Coloring& coloring, const std::vector<Cell>& cells);

} // namespace dominoscope::pieces
