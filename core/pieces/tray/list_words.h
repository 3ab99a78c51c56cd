#pragma once

#include "core/basics/result.h"
#include "core/pieces/tray/tray.h"

#include <optional>

namespace dominoscope::pieces {

// The words of a list of pieces: names, sets and sizes.

struct NamedPieces {
    std::vector<Piece> pieces;
    /// The name of their set, if they are one.
    std::string set = {};
    bool isOneSided = false;
};

/// Numbers past the limit of cells all read as one more than it.
[[nodiscard]] std::optional<int> numberInList(std::string_view digits);

/// An error says what was probably meant, or what the grid has. It has no place.
[[nodiscard]] Result<NamedPieces> piecesNamed(std::string_view word, Grid grid);

} // namespace dominoscope::pieces
