#pragma once

#include "core/board/board.h"

#include <optional>

namespace dominoscope {

/// Free cells become blocked and blocked ones free. Dominoes count as free cells.
[[nodiscard]] Board inverted(Board board);

/// How many lines on that side are all blocked; none if the whole board is.
[[nodiscard]] int blockedMargin(const Board& board, Direction side);

/// How many layers at that end of a box are all blocked; none if the whole box is.
[[nodiscard]] int blockedLayers(const Board& board, bool atFirst);

/// Where each cell goes when a board is turned, mirrored or resized.
class Reshaping {
public:
    /// Triangles and hexagons get the smallest size that holds all that is not blocked.
    static Reshaping turning(const Board& board, const Turn& turn);
    static Reshaping clockwise(const Board& board) { return turning(board, board.grid().clockwise()); }
    static Reshaping leftToRight(const Board& board) { return turning(board, board.grid().leftToRight()); }
    static Reshaping topToBottom(const Board& board) { return turning(board, board.grid().topToBottom()); }
    /// For a box.
    static Reshaping tipped(const Board& board) { return turning(board, Grid::tipping()); }
    /// Moves one side outward by `amount` lines, or inward if it is negative. Triangles must keep their direction, so
    /// their left side moves by twos, and their top may take a blocked column with it.
    static Reshaping side(const Board& board, Direction side, int amount);
    /// Adds layers to a box, before its first or after its last, or cuts them.
    static Reshaping layers(const Board& board, bool atFirst, int amount);

    [[nodiscard]] Site size() const { return size_; }
    [[nodiscard]] int rows() const { return size_.row; }
    [[nodiscard]] int columns() const { return size_.column; }
    [[nodiscard]] Grid grid() const { return grid_; }
    [[nodiscard]] const Turn& turn() const { return turn_; }
    /// Nothing for what is cut off.
    [[nodiscard]] std::optional<Cell> moved(Cell cell) const;
    [[nodiscard]] std::optional<Domino> moved(Domino domino) const;
    /// Added lines are free, and a domino that is cut in two is lifted. The new size must pass `checkBoardSize`.
    [[nodiscard]] Board applied(const Board& board) const;

private:
    Reshaping(Grid grid, Site size, const Turn& turn, Site shift, Square added)
        : grid_(grid), size_(size), turn_(turn), shift_(shift), added_(added) {}

    Grid grid_;
    Site size_;
    Turn turn_;
    Site shift_;
    Square added_;
    /// The first column is there only so that the triangles keep their direction.
    bool padded_ = false;
};

/// The cells from `from` to `to`, each sharing a side with the one before; a triangle may share only a corner. From
/// one layer of a box to another, only those two.
[[nodiscard]] std::vector<Cell> cellsAlong(Cell from, Cell to, Grid grid = {});

/// The connected cells around `start` that are blocked if it is, and not blocked if it is not.
[[nodiscard]] std::vector<Index> areaAround(const Board& board, Cell start);

} // namespace dominoscope
