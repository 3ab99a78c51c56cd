#include "core/pieces/proofs/coloring.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

/// The grid's three directions of lines give the stripes.
int slantedColorAt(Grid grid, Cell cell, PatternKind kind, int colors) {
    Coordinates lines = grid.coordinatesOf(cell);
    for (int& line : lines)
        line >>= grid == kTriangles ? 1 : 0;
    const auto inTurn = [&](int line) { return (line % colors + colors) % colors; };
    switch (kind) {
    case PatternKind::Chessboard: return grid.isDark(cell) ? 1 : 0;
    case PatternKind::Rows: return inTurn(lines[1]);
    case PatternKind::Diagonals: return inTurn(-lines[2]);
    case PatternKind::Antidiagonals: return inTurn(lines[0]);
    case PatternKind::Lattice:
        // With three or four colors, no two hexagons that touch are alike.
        return inTurn(grid == kHexagons ? cell.column + 2 * cell.row : cell.column + 3 * cell.row);
    default: return 0;
    }
}

int presetColorAt(Grid grid, Cell cell, PatternKind kind, int colors) {
    if (grid == kTriangles || grid == kHexagons) return slantedColorAt(grid, cell, kind, colors);
    const auto [layer, row, column] = grid.siteOf(cell);
    switch (kind) {
    case PatternKind::Chessboard: return (layer + row + column) % 2;
    case PatternKind::Columns: return column % colors;
    case PatternKind::Rows: return row % colors;
    case PatternKind::Diagonals: return (layer + row + column) % colors;
    case PatternKind::Antidiagonals: return (layer + column % colors + colors - row % colors) % colors;
    case PatternKind::Blocks: return (layer / 2 + row / 2 + column / 2) % colors;
    case PatternKind::Lattice: {
        if (colors == 2) return layer % 2 == 0 && row % 2 == 0 && column % 2 == 0 ? 1 : 0;
        // An odd number of colors leaves one cell of the tile over, which takes color 0 again.
        const int width = (colors + 1) / 2;
        return (row % 2 * width + column % width) % colors;
    }
    case PatternKind::Plain:
    case PatternKind::Free: break;
    }
    return 0;
}

} // namespace

Coloring presetColoring(const Board& board, PatternKind kind, int colors) {
    colors = std::clamp(colors, 2, kMaxColors);
    Coloring coloring(board.slotCount());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; board.contains({row, column}); ++column)
            coloring[board.indexOf({row, column})] = presetColorAt(board.grid(), {row, column}, kind, colors);
    }
    return coloring;
}

bool hasPreset(Grid grid, PatternKind kind) {
    if (kind == PatternKind::Chessboard) return grid.hasTwoColors();
    return grid == kSquares || grid == kCubes || (kind != PatternKind::Columns && kind != PatternKind::Blocks);
}

ColorCounts colorCountsOf(const Board& board, const Coloring& coloring) {
    ColorCounts counts{};
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (board.isFree(at)) ++counts[coloring[at]];
    }
    return counts;
}

ColorCounts colorCountsOf(const Board& board, const Coloring& coloring, const std::vector<Cell>& cells) {
    ColorCounts counts{};
    for (const Cell cell : cells)
        ++counts[coloring[board.indexOf(cell)]];
    return counts;
}

} // namespace dominoscope::pieces
