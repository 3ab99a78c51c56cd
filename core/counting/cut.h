#pragma once

#include "core/counting/zones.h"

#include <optional>
#include <span>

namespace dominoscope {

/// A row or a column of a board.
struct Cut {
    bool isRow = true;
    int line = 0;

    [[nodiscard]] bool liesAfter(const Box& item) const {
        return (isRow ? item.last().row : item.last().column) < line;
    }
    [[nodiscard]] bool liesBefore(const Box& item) const {
        return (isRow ? item.corner.row : item.corner.column) > line;
    }
};

/// The line that meets few of the items and parts the others evenly, or nothing if no line has items on both sides.
/// O(items + the sides of their bounds).
[[nodiscard]] std::optional<Cut> bestCut(std::span<const Box> items);

} // namespace dominoscope
