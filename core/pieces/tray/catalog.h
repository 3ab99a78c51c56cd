#pragma once

#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

struct PieceSet {
    std::string name;
    std::vector<Piece> pieces;
    /// It holds mirror images as pieces of their own, so they do not flip.
    bool isOneSided = false;
    friend bool operator==(const PieceSet&, const PieceSet&) = default;
};

/// By size, in any number: `I3` to `Z5` on squares, and also `A4`, `B4` and `P4` in a box; `triangle`, `lozenge` and
/// `trapezoid`; `monohex`, `dihex`, `I3`, `V3` and `A3`.
[[nodiscard]] const std::vector<Piece>& namedPieces(Grid grid = {});
/// On squares, `trominoes`, `tetrominoes` and `pentominoes` come first.
[[nodiscard]] const std::vector<PieceSet>& namedSets(Grid grid = {});

/// The piece with these cells, in any number. If it is a named piece, or with `turns` a turn of one, it is that piece;
/// a full rectangle is named `RxC`, a brick `AxBxC`, and anything else by its drawing. Refuses what `checkShape` does.
[[nodiscard]] Result<Piece> pieceFromCells(std::vector<Cell> cells, bool turns = true, Grid grid = {});

/// For sentences: "L tetromino", "domino", "2 × 3 rectangle", "6-cell piece".
[[nodiscard]] std::string wordsFor(const Piece& piece, bool plural = false, Grid grid = {});
/// "T tetrominoes", "T tetrominoes and O tetrominoes", "pentominoes"; "these 7 pieces" for a long list. It says
/// so if they do not turn.
[[nodiscard]] std::string wordsFor(const Tray& tray);

/// The set whose pieces stand in the tray from `first` on, all with the same limits, or null.
[[nodiscard]] const PieceSet* setAt(const Tray& tray, int first);

} // namespace dominoscope::pieces
