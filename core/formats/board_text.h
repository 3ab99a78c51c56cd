#pragma once

#include "core/basics/result.h"
#include "core/board/board.h"

#include <optional>

namespace dominoscope {

struct BoardReading {
    Board board;
    std::string title;
    /// What the reader assumed, for the user to see.
    std::vector<std::string> notes;
    /// The text does not say which cells are free, so the opposite reading may be the right one.
    bool guessed = false;
    /// For a grid of labels, the line of each row. Its dominoes lie on `board`.
    std::vector<int> labelLines = {};
    /// The pieces of such a grid that are no dominoes, each in reading order. Their cells are free on `board`.
    std::vector<std::vector<Cell>> otherPieces = {};
    /// Its cells were zeros and ones, which can be taken for numbers too.
    bool isBits = false;
    /// What `notes` says after the size, for other languages.
    std::vector<Phrase> remarks = {};
    /// It was read as squares, and looks like a board of this grid.
    std::optional<Grid> likelyGrid = {};
};

struct BoardOptions {
    /// Swap free and blocked cells.
    bool invert = false;
    /// If not empty, these symbols are free cells and all others are blocked.
    std::string free = {};
    /// An empty line parts two boards even in a drawing, where it is otherwise a row of blocked cells.
    bool partsDrawings = false;
    /// Without one, a line such as `grid: hexagons` tells it, or else it is squares.
    std::optional<Grid> grid = {};
    /// If not empty, these symbols are blocked cells. The others are free, or pieces if they form a tiling.
    std::string blocked = {};
};

/// Reads each board of a text in any of the forms in docs/formats.md. There is at least one. O(text).
[[nodiscard]] Result<std::vector<BoardReading>> readBoards(std::string_view text, const BoardOptions& options = {});

/// The first of them, with a note if there are more. `invert` swaps free and blocked cells.
[[nodiscard]] Result<BoardReading> readBoard(std::string_view text, bool invert = false);

} // namespace dominoscope
