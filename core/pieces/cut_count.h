#pragma once

#include "core/pieces/faults.h"

#include <optional>

namespace dominoscope::pieces {

/// A proof that every tiling has a fault line: to cut a piece at each line would take more pieces than there are.
struct CutCount {
    struct Line {
        FaultLine line;
        /// Above it, or to its left.
        int cellsBefore = 0;
        /// If it cuts any piece, it cuts this many, since whole pieces cover a multiple of `unit` on that side.
        int leastCuts = 0;
    };

    /// All grid lines with free cells on both sides, in the order of `faultLinesOf`.
    std::vector<Line> lines;
    /// It divides the size of every piece.
    int unit = 1;
    /// How many cells a piece that a level line cuts can have above it, and the same for upright lines. Rising.
    std::vector<int> partsAbove;
    std::vector<int> partsLeft;
    int area = 0;
    int smallestPiece = 0;
    int mostLinesOfAPiece = 0;

    [[nodiscard]] std::int64_t cutsNeeded() const;
    [[nodiscard]] int mostPieces() const { return area / smallestPiece; }
};

/// The checked count, on any board where it works. O(cells).
[[nodiscard]] std::optional<CutCount> findCutCount(const Board& board, const Tray& tray);

/// Takes any count, however wrong, and says what is wrong with it. O(cells).
[[nodiscard]] Result<void> checkCutCount(const Board& board, const Tray& tray, const CutCount& count);

} // namespace dominoscope::pieces
