#include "core/teaching/puzzle_boards.h"

#include "core/board/shapes.h"
#include "core/pieces/tray/forms.h"
#include "core/pieces/tray/tray_text.h"
#include "core/questions/places.h"

namespace dominoscope {

namespace {

/// An empty board whose sides are the level's, or one more.
Board frameFor(PuzzleLevel level, std::array<int, 3> sides, Random& random) {
    const int side = sides[static_cast<int>(level)];
    const int rows = side + random.below(2);
    return {rows, side + random.below(2)};
}

Board withHoles(const Board& frame, int leastPercent, int mostPercent, Random& random) {
    const int percent = leastPercent + random.below(mostPercent - leastPercent + 1);
    return randomBoard(frame.rows(), frame.columns(), percent, random.bits());
}

Cell anyOf(const std::vector<Cell>& cells, Random& random) {
    return cells[random.below(static_cast<int>(cells.size()))];
}

/// Blocks two of the cells where forcing stalls: of a few pairs that leave a tiling, the one that forces most.
Board withLessFreedom(const Board& board, const Board& stalled, Random& random) {
    constexpr int kPairsTried = 8;
    const std::vector<Cell> light =
        cellsWhere(board, [&](Index at) { return stalled.isFree(at) && !Board::isDark(at); });
    const std::vector<Cell> dark = cellsWhere(board, [&](Index at) { return stalled.isFree(at) && Board::isDark(at); });
    Board best = board;
    int fewestOpen = board.area();
    for (int tried = 0; tried < kPairsTried; ++tried) {
        Board changed = board;
        changed[anyOf(light, random)] = Square::Blocked;
        changed[anyOf(dark, random)] = Square::Blocked;
        const int open = force(changed).board.count(Square::Free);
        if (open >= fewestOpen || !hasTiling(changed)) continue;
        fewestOpen = open;
        best = changed;
    }
    return best;
}

} // namespace

Board drawOnlyTilingBoard(PuzzleLevel level, Random& random) {
    Board board = withHoles(frameFor(level, {5, 6, 8}, random), 0, 0, random);
    for (Forcing forcing = force(board); forcing.outcome == ForcingOutcome::Stalled; forcing = force(board))
        board = withLessFreedom(board, forcing.board, random);
    return board;
}

Board drawDoubtfulBoard(PuzzleLevel level, Random& random) {
    Board board = withHoles(frameFor(level, {5, 6, 7}, random), 15, 28, random);
    if (level != PuzzleLevel::Easy || random.below(8) != 0) return board;
    // Moving a hole keeps the number of cells even, and may upset the colors.
    const Cell hole = anyOf(cellsWhere(board, [&](Index at) { return !board.isFree(at); }), random);
    board[anyOf(cellsWhere(board, [&](Index at) { return board.isFree(at); }), random)] = Square::Blocked;
    board[hole] = Square::Free;
    return board;
}

Board drawPaintingBoard(PuzzleLevel level, Random& random) {
    const Board frame = frameFor(level, {5, 6, 8}, random);
    return coloring::randomPaintable(frame.rows(), frame.columns(), random.bits());
}

Board drawForcingBoard(PuzzleLevel level, Random& random) {
    return withHoles(frameFor(level, {5, 5, 6}, random), 5, 20, random);
}

pieces::Tray puzzleTray(PuzzleLevel level) {
    return pieces::readTray(std::array{"L3", "T4", "Y5"}[static_cast<int>(level)]).value();
}

Board drawPieceBoard(PuzzleLevel level, Random& random) {
    // Without a few holes to start from, there are too few small boards for a long sheet.
    Board uncovered = withHoles(frameFor(level, {5, 6, 8}, random), 0, 10, random);
    Board board(uncovered.rows(), uncovered.columns(), Square::Blocked);
    const std::vector<pieces::Form> forms = pieces::formsOf(puzzleTray(level));
    for (const Cell cell : cellsWhere(board, [](Index) { return true; })) {
        if (uncovered[cell] != Square::Free) continue;
        const std::vector<pieces::Placement> fits = pieces::placementsOver(uncovered, forms, cell);
        if (fits.empty()) continue;
        for (const Cell covered : fits[random.below(static_cast<int>(fits.size()))].cells)
            std::swap(board[covered], uncovered[covered]);
    }
    return board;
}

Board drawCountingBoard(PuzzleLevel level, Random& random) {
    return withHoles(frameFor(level, {4, 5, 5}, random), 12, 32, random);
}

} // namespace dominoscope
