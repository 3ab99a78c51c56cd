#pragma once

#include "core/formats/board_text.h"

namespace dominoscope {

/// A piece, or a board, that a text holds among others.
struct DrawnPart {
    /// In reading order.
    std::vector<Cell> cells;
    int line = 0;
    int copies = 1;
};

struct DrawnParts {
    Grid grid;
    std::vector<DrawnPart> parts = {};
    /// How many drawings or lists they came from.
    int blocks = 0;
    /// What was assumed.
    std::vector<Phrase> remarks = {};
};

/// In which drawings dots are the cells, as on a board, and not the gaps between them.
enum class DottedBlocks : std::uint8_t { None, First, All };

/// The parts of all drawings in a text: cells that touch and have one symbol. Empty lines and headings part the
/// drawings. `options.grid` must be set. O(text).
[[nodiscard]] Result<DrawnParts> readDrawnParts(std::string_view text, const BoardOptions& options,
                                                DottedBlocks dotted = DottedBlocks::None);

} // namespace dominoscope
