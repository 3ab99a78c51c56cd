#include "core/formats/mask.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/formats/reading_note.h"

#include <numeric>

namespace dominoscope {

Result<void> checkMaskSize(int height, int width, int cellSize) {
    // Grid lines on both edges add one pixel.
    const int spare = cellSize > 2 && height % cellSize == 1 && width % cellSize == 1 ? 1 : 0;
    if ((height - spare) % cellSize != 0 || (width - spare) % cellSize != 0)
        return refuse(say("a picture %1 pixels wide and %2 high is no whole number of cells of %3 pixels",
                          {asIs(width), asIs(height), asIs(cellSize)}));
    return checkBoardSize(height / cellSize, width / cellSize).map_error([](Error error) {
        if (error.pastLimit)
            error = refuseAsTooLarge(
                        say("%1; --cell-size reads a picture with several pixels for each cell", {error.why()}))
                        .value();
        return error;
    });
}

BoardReading readMask(const Mask& mask, int cellSize, bool invert) {
    BoardReading reading{.board = Board(mask.height / cellSize, mask.width / cellSize), .guessed = true};
    const std::int64_t pixels = std::int64_t{cellSize} * cellSize;
    std::int64_t mixed = 0;
    for (int row = 0; row < reading.board.rows(); ++row) {
        for (int column = 0; column < reading.board.columns(); ++column) {
            std::int64_t dark = 0;
            for (int y = row * cellSize; y < (row + 1) * cellSize; ++y) {
                for (int x = column * cellSize; x < (column + 1) * cellSize; ++x)
                    dark += mask.isDark({y, x}) ? 1 : 0;
            }
            mixed += 4 * std::min(dark, pixels - dark) >= pixels ? 1 : 0;
            reading.board[Cell{row, column}] = (2 * dark > pixels) != invert ? Square::Free : Square::Blocked;
        }
    }
    std::vector<Phrase>& remarks = reading.remarks;
    if (const int scale = scaleOf(reading.board); scale > 1)
        remarks.push_back(
            say("the picture looks scaled up, and --cell-size %1 reads it as %2 × %3",
                {asIs(scale * cellSize), asIs(reading.board.rows() / scale), asIs(reading.board.columns() / scale)}));
    if (mixed > 0) remarks.push_back(sayOf(mixed, "%n cell had both colors", "%n cells had both colors"));
    if (cellSize == 1)
        remarks.push_back(invert ? say("each white or clear pixel was read as a free cell")
                                 : say("each dark pixel was read as a free cell"));
    else
        remarks.push_back(
            invert ? say("each white or clear square of %1 × %1 pixels was read as a free cell", {asIs(cellSize)})
                   : say("each dark square of %1 × %1 pixels was read as a free cell", {asIs(cellSize)}));
    reading.notes = {english(noteOn(reading.board, remarks))};
    return reading;
}

int scaleOf(const Board& board) {
    int scale = std::gcd(board.rows(), board.columns());
    bool hasEdge = false;
    for (int row = 0; row < board.rows() && scale > 1; ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const Square square = board[Cell{row, column}];
            const int across = column > 0 && board[Cell{row, column - 1}] != square ? column : 0;
            const int down = row > 0 && board[Cell{row - 1, column}] != square ? row : 0;
            if (across == 0 && down == 0) continue;
            hasEdge = true;
            scale = std::gcd(scale, std::gcd(across, down));
        }
    }
    return hasEdge ? scale : 1;
}

} // namespace dominoscope
