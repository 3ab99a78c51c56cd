#include "core/board/grid_text.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace dominoscope {

namespace {

std::string_view rowIn(const Board& board, std::string_view rows, int row) {
    return rows.substr(static_cast<std::size_t>(row) * (board.columns() + 1), board.columns());
}

std::string layersSideBySide(const Board& board, std::string_view rows) {
    const Site size = board.size();
    std::string text;
    for (int row = 0; row < size.row; ++row) {
        for (int layer = 0; layer < size.layer; ++layer)
            text.append(layer > 0 ? "  " : "").append(rowIn(board, rows, cellOf({layer, row, 0}).row));
        text += '\n';
    }
    return text;
}

/// The columns of each row that are written. A row, or a side, with nothing else on it keeps a `#`, and so its place.
std::vector<std::pair<int, int>> stretchesOf(const Board& board, std::string_view rows) {
    std::vector<std::pair<int, int>> stretches;
    int left = board.columns();
    int right = 0;
    for (int row = 0; row < board.rows(); ++row) {
        const std::string_view symbols = rowIn(board, rows, row);
        const bool isBlocked = symbols.find_first_not_of('#') == std::string_view::npos;
        const auto first = static_cast<int>(isBlocked ? 0 : symbols.find_first_not_of('#'));
        const auto last = static_cast<int>(isBlocked ? symbols.size() - 1 : symbols.find_last_not_of('#'));
        stretches.emplace_back(first, last);
        left = std::min(left, first);
        right = std::max(right, last);
    }
    // The first column of triangles may be there only for their direction.
    if (left > (board.grid() == kTriangles ? 1 : 0)) stretches.front().first = 0;
    if (right + 1 < board.columns()) stretches.front().second = board.columns() - 1;
    return stretches;
}

std::string indentedRows(const Board& board, std::string_view rows) {
    const bool staggers = board.grid() == kHexagons;
    const auto placeOf = [&](int row, int column) { return staggers ? 2 * column + row : column; };
    const std::vector<std::pair<int, int>> stretches = stretchesOf(board, rows);
    int margin = std::numeric_limits<int>::max();
    for (int row = 0; row < board.rows(); ++row)
        margin = std::min(margin, placeOf(row, stretches[row].first));
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        const auto [first, last] = stretches[row];
        text.append(placeOf(row, first) - margin, ' ');
        for (int column = first; column <= last; ++column) {
            const char symbol = rowIn(board, rows, row)[column];
            if (staggers && column > first) text += ' ';
            text += staggers || symbol != '.' ? symbol : pointsUp({row, column}) ? '^' : 'v';
        }
        text += '\n';
    }
    return text;
}

} // namespace

std::string laidOut(const Board& board, std::string_view rows) {
    if (board.grid() == kSquares || board.area() == 0) return std::string(rows);
    return board.grid() == kCubes ? layersSideBySide(board, rows) : indentedRows(board, rows);
}

std::string typedTextOf(const Board& board) {
    return board.grid() == kSquares ? board.text() : laidOut(board, board.text());
}

} // namespace dominoscope
