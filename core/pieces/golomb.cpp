#include "core/pieces/golomb.h"

#include "core/board/box.h"

#include <algorithm>
#include <bit>

namespace dominoscope::pieces {

namespace {

bool holds(const DeficientSquare& square, Cell cell) {
    return Box{square.corner, square.side, square.side}.contains(cell);
}

/// A quarter lacks the whole's missing cell if that is in it, and else its cell of the piece in the middle.
DeficientSquare quarterOf(const DeficientSquare& square, int lower, int right) {
    const int half = square.side / 2;
    DeficientSquare quarter{{square.corner.row + lower * half, square.corner.column + right * half},
                            half,
                            {square.corner.row + half - 1 + lower, square.corner.column + half - 1 + right}};
    if (holds(quarter, square.missing)) quarter.missing = square.missing;
    return quarter;
}

} // namespace

std::optional<DeficientSquare> deficientSquareOf(const Board& board) {
    if (board.grid() != kSquares) return std::nullopt;
    const Box box = boxOf(board);
    const int side = box.rows;
    if (side != box.columns || side < 2 || side > kMaxGolombSide || !std::has_single_bit(static_cast<unsigned>(side)) ||
        board.count(Square::Free) != side * side - 1)
        return std::nullopt;
    for (int at = 0;; ++at) {
        const Cell cell{box.corner.row + at / side, box.corner.column + at % side};
        if (board[cell] != Square::Free) return DeficientSquare{box.corner, side, cell};
    }
}

std::optional<int> golombPieceOf(const Tray& tray, const DeficientSquare& square) {
    if (!tray.turns) return std::nullopt;
    const int needed = (square.side * square.side - 1) / 3;
    const auto isBent = [](const Piece& piece) {
        return piece.size() == 3 && heightOf(piece.cells) == 2 && widthOf(piece.cells) == 2;
    };
    for (int at = 0; at < tray.count(); ++at) {
        const Piece& piece = tray.pieces[at];
        const auto isDemanded = [&](const Piece& other) { return &other != &piece && other.least > 0; };
        if (isBent(piece) && piece.least <= needed && needed <= piece.most &&
            std::none_of(tray.pieces.begin(), tray.pieces.end(), isDemanded))
            return at;
    }
    return std::nullopt;
}

DeficientSquare Induction::squareOf(int step) const {
    const int level = levels.stageOf(step);
    const int place = step - 1 - levels.startOf(level);
    const int row = place >> level;
    const int column = place - (row << level);
    DeficientSquare square = whole;
    for (int bit = level - 1; bit >= 0; --bit)
        square = quarterOf(square, row >> bit & 1, column >> bit & 1);
    return square;
}

std::array<Cell, 3> Induction::cellsOf(int step) const {
    const DeficientSquare square = squareOf(step);
    std::array<Cell, 3> cells;
    int found = 0;
    for (int at = 0; at < 4; ++at) {
        const Cell lacking = quarterOf(square, at / 2, at % 2).missing;
        if (lacking != square.missing) cells.at(found++) = lacking;
    }
    return cells;
}

Tiling Induction::tiling(int piece) const {
    Tiling all;
    all.reserve(levels.stepCount());
    for (int step = 1; step <= levels.stepCount(); ++step) {
        const std::array<Cell, 3> cells = cellsOf(step);
        all.push_back({piece, {cells.begin(), cells.end()}});
    }
    return all;
}

std::optional<Induction> golombInduction(const Board& board, const Job& job) {
    constexpr int kStepsBetweenReports = 1 << 12;
    const std::optional<DeficientSquare> whole = deficientSquareOf(board);
    if (!whole) return std::nullopt;
    Induction induction{*whole, std::vector<std::int32_t>(board.slotCount())};
    for (int across = 1; across < whole->side; across *= 2)
        induction.levels.append(across * across);
    const int steps = induction.levels.stepCount();
    for (int step = 1; step <= steps; ++step) {
        if (step % kStepsBetweenReports == 1) job.report(static_cast<double>(step) / steps);
        for (const Cell cell : induction.cellsOf(step))
            induction.stepAt[board.indexOf(cell)] = step;
    }
    return induction;
}

} // namespace dominoscope::pieces
