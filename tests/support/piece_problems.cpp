#include "tests/support/piece_problems.h"

#include "core/basics/random.h"
#include "core/document/source.h"
#include "core/pieces/tray/tray_text.h"

#include <algorithm>
#include <sstream>

namespace dominoscope::testing {

namespace {

int drawBetween(Random& random, int least, int most) {
    return least + static_cast<int>(random.below(most - least + 1));
}

pieces::Shape grownShape(Random& random, int size) {
    pieces::Shape cells{{0, 0}};
    while (std::ssize(cells) < size) {
        cells.push_back(neighborOf(cells[random.below(cells.size())], kDirections[random.below(4)]));
        cells = pieces::shapeOf(cells);
    }
    return cells;
}

pieces::Tray randomTray(Random& random) {
    constexpr std::array kSizes{1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 6};
    pieces::Tray tray{{}, random.below(3) > 0};
    for (int count = drawBetween(random, 1, 4); count > 0; --count) {
        const bool mirrors = !tray.pieces.empty() && tray.pieces.back().size() > 2 && random.below(4) == 0;
        pieces::Piece piece = mirrors ? tray.pieces.back() : pieces::Piece{};
        piece.cells = mirrors ? pieces::flipped(piece.cells) : grownShape(random, kSizes[random.below(kSizes.size())]);
        piece.name = pieces::drawingOf(piece.cells);
        // With small pieces in any number, brute force would never end.
        const bool mustRunOut = piece.size() == 1 || (piece.size() == 2 && !tray.pieces.empty());
        if (mustRunOut || (!mirrors && random.below(2) == 0)) {
            piece.least = drawBetween(random, 0, 2);
            piece.most =
                !mustRunOut && random.below(4) == 0 ? pieces::kAnyNumber : piece.least + drawBetween(random, 0, 1);
        }
        tray.pieces.push_back(piece);
    }
    return tray;
}

bool someChoiceHas(int area, const pieces::Tray& tray, int first = 0) {
    if (first == tray.count()) return area == 0;
    const pieces::Piece& piece = tray.pieces[first];
    for (int number = piece.least; number <= piece.most && number * piece.size() <= area; ++number) {
        if (someChoiceHas(area - number * piece.size(), tray, first + 1)) return true;
    }
    return false;
}

Board randomHoledBoard(Random& random, int side) {
    const int rows = drawBetween(random, 2, side);
    const int columns = drawBetween(random, 3, side);
    const int symmetry = drawBetween(random, 0, 5);
    Board board(rows, columns);
    for (int holes = drawBetween(random, 0, 3); holes > 0; --holes) {
        const Cell cell{drawBetween(random, 0, rows - 1), drawBetween(random, 0, columns - 1)};
        board[cell] = Square::Blocked;
        if (symmetry == 0) board[Cell{rows - 1 - cell.row, columns - 1 - cell.column}] = Square::Blocked;
        if (symmetry == 1) board[Cell{cell.row, columns - 1 - cell.column}] = Square::Blocked;
        if (symmetry == 2 && rows == columns) board[Cell{cell.column, cell.row}] = Square::Blocked;
    }
    return board;
}

} // namespace

std::string PieceProblem::text() const {
    return pieces::listOf(tray) + (tray.flips ? " on\n" : ", not flipped, on\n") + board.text();
}

Board rectangleLess(const std::string& words) {
    std::istringstream in(words);
    int row = 0;
    int column = 0;
    char sign = 0;
    in >> row >> sign >> column;
    Board board(row, column);
    while (in >> sign >> row >> sign >> column)
        board[Cell{row - 1, column - 1}] = Square::Blocked;
    return board;
}

pieces::Tray trayOf(std::string_view list, bool flips) {
    return pieces::readTray(list, flips).value();
}

PieceProblem problemOf(const std::string& board, std::string_view list) {
    if (board.find(':') == std::string::npos) return {rectangleLess(board), trayOf(list)};
    const std::size_t space = board.find(' ');
    const std::optional<Grid> grid = gridNamed(board.substr(0, space));
    Board named = namedSource(grid ? board.substr(space + 1) : board, {.grid = grid}).value().document.subject.board();
    pieces::Tray tray = pieces::readTray(list, true, true, named.grid()).value();
    return {std::move(named), std::move(tray)};
}

PieceProblem randomPieceProblem(std::uint64_t seed, int side, int extraCells) {
    Random random(seed);
    for (;;) {
        PieceProblem problem{randomHoledBoard(random, side), randomTray(random)};
        if (someChoiceHas(problem.board.count(Square::Free) - extraCells, problem.tray) || random.below(20) == 0)
            return problem;
    }
}

} // namespace dominoscope::testing
