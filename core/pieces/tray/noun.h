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
/// "pentominoes", for the name of one of `namedSets`.
[[nodiscard]] Phrase nounOfSet(std::string_view name);
/// "T tetrominoes and O tetrominoes", "pentominoes"; "these 7 pieces" for a long list. It says so if they do not turn.
[[nodiscard]] Phrase nounOfTray(const Tray& tray);

} // namespace dominoscope::pieces
