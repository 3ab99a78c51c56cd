#pragma once

#include "core/formats/line_list.h"

#include <vector>

namespace dominoscope {

/// A line without its comment or its code fence.
struct ContentLine {
    Span span;
    int emptyLinesAbove = 0;
    /// A fence or a label such as "Output" stands above it.
    bool isWalledOff = false;

    [[nodiscard]] bool isLike(const ContentLine& other) const {
        return emptyLinesAbove == other.emptyLinesAbove && isWalledOff == other.isWalledOff;
    }
};

/// The lines that may hold a board. The others, unless they are empty, are added to `leftOut`. `chosen` are the
/// symbols that the user named.
[[nodiscard]] LineList<ContentLine> contentLinesOf(std::string_view text, std::string_view chosen,
                                                   std::vector<int>& leftOut);

} // namespace dominoscope
