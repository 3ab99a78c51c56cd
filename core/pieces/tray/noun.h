#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

/// "T tetromino", "T tetrominoes" and "15 T tetrominoes".
struct Noun {
    Phrase one;
    Phrase several;
    Phrase numbered;
};

[[nodiscard]] Noun nounOfShape(std::int64_t number, const Piece& piece, Grid grid = {});

} // namespace dominoscope::pieces
