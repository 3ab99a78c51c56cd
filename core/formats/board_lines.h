#pragma once

#include "core/formats/board_text.h"
#include "core/formats/header_line.h"
#include "core/formats/line_list.h"

#include <deque>

namespace dominoscope {

struct BoardLines {
    Rows rows;
    std::string title;
    Header header;
};

/// A text sorted into its boards and what surrounds them.
struct Outline {
    /// At least one. One without rows has a header.
    std::vector<BoardLines> boards;
    /// A number above the first header.
    Header caseCount;
    /// What was left out or assumed.
    std::vector<Phrase> notes;
    /// The one board is JSON, and has no rows.
    bool isRegion = false;
    /// What the rows of a matrix literal point into. Other rows point into the text.
    std::deque<std::string> literalRows;

    Outline() = default;
    Outline(Outline&&) = default;
    Outline& operator=(Outline&&) = default;
    ~Outline() = default;
};

[[nodiscard]] Result<Outline> outlineOf(std::string_view text, const BoardOptions& options);

} // namespace dominoscope
