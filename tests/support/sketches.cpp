#include "tests/support/sketches.h"

#include "core/basics/random.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::testing {

Board sketched(std::string_view rows) {
    const auto columns = static_cast<int>(std::min(rows.find('/'), rows.size()));
    Board board(static_cast<int>(rows.size() + 1) / (columns + 1), columns);
    for (const Cell cell : cellsOf(board))
        board[cell] =
            static_cast<Square>(std::string_view("#.??LURD").find(rows.at(cell.row * (columns + 1) + cell.column)));
    return board;
}

QString sketchOf(const Board& board) {
    return QString::fromStdString(board.text()).trimmed().replace('\n', '/');
}

Painting sketchedPainting(const Board& board, std::string_view rows) {
    Painting painting(board.slotCount(), Paint::None);
    for (const Cell cell : cellsOf(board))
        painting[board.indexOf(cell)] = paintOf(rows.at(cell.row * (board.columns() + 1) + cell.column));
    return painting;
}

Board fourByFour(unsigned mask) {
    Board board(4, 4);
    for (int bit = 0; bit < 16; ++bit) {
        if ((mask >> bit & 1U) != 0) board[Cell{bit / 4, bit % 4}] = Square::Blocked;
    }
    return board;
}

Board boardWithHoles(int rows, int columns, int percent, std::uint64_t seed) {
    Board board(rows, columns);
    Random random(seed);
    if (board.area() % 2 != 0) board[Cell{0, 0}] = Square::Blocked;
    for (int left = board.area() * percent / 200; left > 0; --left) {
        const Cell cell{random.below(rows), random.below(columns)};
        const std::vector<Cell> beside = freeNeighborsOf(board, cell);
        if (board[cell] != Square::Free || beside.empty()) continue;
        board[cell] = board[beside[random.below(static_cast<int>(beside.size()))]] = Square::Blocked;
    }
    return board;
}

std::vector<Cell> cellsOf(const Board& board) {
    std::vector<Cell> cells;
    cells.reserve(board.area());
    for (int at = 0; at < board.area(); ++at)
        cells.push_back({at / board.columns(), at % board.columns()});
    return cells;
}

bool trianglesShareASide(Cell one, Cell other) {
    // With sides of 1, the centers of neighbors are two inradii apart, and all others further.
    const double inradius = std::sqrt(3.0) / 6;
    const auto depthOf = [&](Cell cell) {
        return inradius * (3 * cell.row + ((cell.row + cell.column) % 2 == 0 ? 2 : 1));
    };
    return std::abs(std::hypot((one.column - other.column) / 2.0, depthOf(one) - depthOf(other)) - 2 * inradius) < 1e-6;
}

std::vector<Cell> freeNeighborsOf(const Board& board, Cell cell) {
    std::vector<Cell> found;
    for (const Cell other : {Cell{cell.row - 1, cell.column}, Cell{cell.row, cell.column - 1},
                             Cell{cell.row, cell.column + 1}, Cell{cell.row + 1, cell.column}}) {
        if (board.grid() == kTriangles && !trianglesShareASide(cell, other)) continue;
        if (board.contains(other) && board[other] == Square::Free) found.push_back(other);
    }
    return found;
}

} // namespace dominoscope::testing
