#pragma once

#include "core/formats/drawn_parts.h"
#include "core/pieces/tray/tray_text.h"

namespace dominoscope {

inline constexpr std::size_t kMaxPieceFileBytes = 1 << 20;
[[nodiscard]] Result<void> checkPieceFileSize(std::int64_t bytes);

/// The pieces of a text: a list as `--pieces` takes it, lists of coordinates, drawings, or a labeled tiling. Each is
/// there once, and equal ones add up. They move as those of `like` do, on its grid. The first note says what was read.
[[nodiscard]] Result<pieces::TrayReading> readTrayFile(std::string_view text, const pieces::Tray& like);

/// For a note: the tray as a list, cut short if it is long.
[[nodiscard]] Phrase shortenedListOf(const pieces::Tray& tray);

/// Adds a piece with these cells and limits, or its limits to those of a piece that can lie alike.
[[nodiscard]] Result<void> addToTray(pieces::Tray& tray, std::vector<Cell> cells, int least, int most);

struct BoardAndPieces {
    BoardReading reading;
    pieces::Tray tray;
    /// The pieces have as many cells as the board.
    bool addsUp = false;
};

/// The largest part of the drawings is the board, and each other part is a piece. `like` is as above, but for its grid.
[[nodiscard]] Result<BoardAndPieces> readBoardAndPieces(std::string_view text, BoardOptions options,
                                                        const pieces::Tray& like);

/// For a text that failed to be a board: the error, with what to give instead if the text holds pieces.
[[nodiscard]] Error withAdviceOnPieces(Error error, std::string_view text, std::optional<Grid> grid);

} // namespace dominoscope
