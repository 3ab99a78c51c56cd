#include "core/formats/label_text.h"

#include "core/board/grid_text.h"

#include <algorithm>
#include <unordered_map>

namespace dominoscope {

std::string labelTextOf(const Board& board, const std::vector<pieces::Placement>& laid) {
    // Without the letters that stand for cells and halves elsewhere.
    constexpr std::string_view kLetters = "abcefghijkmnpqstwyzABCEFGHIJKMNPQSTWYZ";
    constexpr std::size_t kUsualLetters = 19;
    std::unordered_map<Index, const pieces::Placement*> laidFrom;
    for (const pieces::Placement& placement : laid)
        laidFrom[board.indexOf(placement.cells.front())] = &placement;

    std::string letters(board.slotCount(), '\0');
    std::vector<Index> piece;
    std::size_t turn = 0;
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
        piece.clear();
        if (isFirstHalf(board[at])) piece = {at, board.partner(at)};
        if (const auto found = laidFrom.find(at); found != laidFrom.end()) {
            for (const Cell cell : found->second->cells)
                piece.push_back(board.indexOf(cell));
        }
        if (piece.empty()) continue;
        const auto isBeside = [&](char letter) {
            return std::any_of(piece.begin(), piece.end(), [&](Index cell) {
                // Triangles that share only a corner differ too, so that the letters show which way they point.
                bool found = letters[cell - board.stride()] == letter || letters[cell + board.stride()] == letter;
                board.forEachNeighbor(cell, [&](Index neighbor) { found = found || letters[neighbor] == letter; });
                return found;
            });
        };
        std::size_t choice = turn++ % kUsualLetters;
        for (std::size_t tried = 0; tried < kLetters.size() && isBeside(kLetters[choice]); ++tried)
            choice = (choice + 1) % kLetters.size();
        for (const Index cell : piece)
            letters[cell] = kLetters[choice];
    }

    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        for (Index at = board.indexOf({row, 0}), end = at + board.columns(); at < end; ++at)
            text += letters[at] != 0 ? letters[at] : symbolOf(board[at]);
        text += '\n';
    }
    return board.grid() == kSquares ? text : laidOut(board, text);
}

std::string withGridLine(Grid grid, std::string rows) {
    return grid == kSquares ? std::move(rows) : "grid: " + std::string(nameOf(grid)) + '\n' + rows;
}

} // namespace dominoscope
