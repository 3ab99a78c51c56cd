#include "core/document/colors_json.h"

namespace dominoscope {

pieces::Coloring colorsFrom(const FieldReader& fields, const Board& board) {
    const std::vector<std::string> rows = fields.texts("colors");
    if (rows.empty()) return {};
    pieces::Coloring colors(board.slotCount());
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (std::ssize(rows) != board.rows() || std::ssize(rows[row]) != board.columns() ||
            rows[row].find_first_not_of("123456") != std::string::npos) {
            fields.complain("colors", say("%1 must have the board's shape, with 1 to 6 for cells"), row);
            return {};
        }
        for (int column = 0; column < board.columns(); ++column)
            colors[board.indexOf({row, column})] = rows[row][column] - '1';
    }
    return colors;
}

void addColors(Json& json, const Board& board, const pieces::Coloring& colors) {
    for (int row = 0; row < board.rows() && !colors.empty(); ++row) {
        std::string line;
        for (int column = 0; column < board.columns(); ++column)
            line += static_cast<char>('1' + colors[board.indexOf({row, column})]);
        json["colors"].push_back(line);
    }
}

} // namespace dominoscope
