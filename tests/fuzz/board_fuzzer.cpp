#include "core/board/grid_text.h"
#include "core/formats/board_text.h"
#include "core/formats/label_text.h"
#include "tests/fuzz/entry.h"

namespace dominoscope::testing {

void fuzz(const std::string& text) {
    (void)readBoards(text, {.invert = true, .free = text.substr(0, 1), .partsDrawings = true});
    (void)readBoards(text, {.grid = kGrids[text.size() % kGrids.size()], .blocked = text.substr(0, text.size() % 3)});
    const Result<BoardReading> reading = readBoard(text);
    if (!reading || reading->board.area() > 10'000) return;
    require(reading->board.area() > 0);
    if (const Board& board = reading->board; board.grid() != kSquares)
        return require(readBoard(withGridLine(board.grid(), typedTextOf(board))).has_value());
    for (const std::string& written : {reading->board.text(), labelTextOf(reading->board)}) {
        const Result<BoardReading> again = readBoard(written);
        require(again && again->board == reading->board);
    }
}

} // namespace dominoscope::testing
