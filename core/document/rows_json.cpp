#include "core/document/rows_json.h"

#include "core/basics/as_is.h"
#include "core/board/halves.h"
#include "core/board/shapes.h"

#include <algorithm>

namespace dominoscope {

namespace {

Site sizeOfRows(const std::vector<std::string>& rows, Grid grid) {
    const auto columns = static_cast<int>(rows.front().size());
    if (grid != kCubes) return {1, static_cast<int>(rows.size()), columns};
    return {static_cast<int>(std::count(rows.begin(), rows.end(), "")) + 1,
            static_cast<int>(std::find(rows.begin(), rows.end(), "") - rows.begin()), columns};
}

} // namespace

std::vector<int> savedRowsOf(const Board& board) {
    std::vector<int> rows;
    for (int layer = 0; layer < board.size().layer; ++layer) {
        if (layer > 0) rows.push_back(-1);
        for (int row = 0; row < board.size().row; ++row)
            rows.push_back(cellOf({layer, row, 0}).row);
    }
    return rows;
}

Board boardFrom(const FieldReader& fields) {
    const std::optional<Grid> grid = gridNamed(fields.text("grid", "squares"));
    if (!grid) fields.complain("grid", say("%1 must be squares, triangles, hexagons or cubes"));
    const std::vector<std::string> texts = fields.texts("board");
    if (!grid || texts.empty()) return {};
    if (const Result<void> size = checkBoardSize(*grid, sizeOfRows(texts, *grid)); !size) {
        fields.complain("board", say("%1 cannot be used: %2", {size.error().why()}));
        return {};
    }
    Board board(*grid, sizeOfRows(texts, *grid));
    const std::vector<int> rows = savedRowsOf(board);
    for (int at = 0; at < std::ssize(texts); ++at) {
        if (rows.size() != texts.size() || (rows[at] < 0) != (texts[at].empty() && *grid == kCubes)) {
            fields.complain("board", say("%1 needs the same number of rows in each layer"), at);
            return {};
        }
        if (rows[at] < 0) continue;
        if (std::ssize(texts[at]) != board.columns() ||
            texts[at].find_first_not_of(grid->hasDominoes() ? ".#LRUD" : ".#") != std::string::npos) {
            const std::vector<Phrase> where{sayOf(board.columns(), "%n cell", "%n cells"), asIs(at + 1)};
            fields.complain("board",
                            grid->hasDominoes() ? say("%1 needs %2 of . # L R U D in row %3", where)
                                                : say("%1 needs %2 of . # in row %3", where),
                            at);
            return {};
        }
        for (int column = 0; column < board.columns(); ++column)
            board[Cell{rows[at], column}] = squareOf(texts[at][column]).value();
    }
    const Result<void> whole = checkHalves(board, [](Cell cell) { return Error{"", cell.row}; });
    if (whole) return board;
    fields.complain("board", say("%1 has %2", {whole.error().why()}), whole.error().line);
    return {};
}

void addBoard(Json& json, const Board& board) {
    if (board.grid() != kSquares) json["grid"] = nameOf(board.grid());
    for (const int row : savedRowsOf(board))
        json["board"].push_back(row < 0 ? std::string() : board.rowText(row));
}

} // namespace dominoscope
