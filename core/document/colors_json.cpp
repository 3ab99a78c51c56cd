#include "core/document/colors_json.h"

#include "core/document/rows_json.h"

namespace dominoscope {

pieces::Coloring colorsFrom(const FieldReader& fields, const Board& board) {
    const std::vector<std::string> rows = fields.texts("colors");
    if (rows.empty()) return {};
    pieces::Coloring colors(board.slotCount());
    const std::vector<int> onBoard = savedRowsOf(board);
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (rows.size() != onBoard.size() || std::ssize(rows[row]) != (onBoard[row] < 0 ? 0 : board.columns()) ||
            rows[row].find_first_not_of("123456") != std::string::npos) {
            fields.complain("colors", say("%1 must have the board's shape, with 1 to 6 for cells"), row);
            return {};
        }
        for (int column = 0; column < std::ssize(rows[row]); ++column)
            colors[board.indexOf({onBoard[row], column})] = rows[row][column] - '1';
    }
    return colors;
}

void addColors(Json& json, const Board& board, const pieces::Coloring& colors) {
    if (colors.empty()) return;
    for (const int row : savedRowsOf(board)) {
        std::string line;
        for (int column = 0; row >= 0 && column < board.columns(); ++column)
            line += static_cast<char>('1' + colors[board.indexOf({row, column})]);
        json["colors"].push_back(line);
    }
}

} // namespace dominoscope
