#pragma once

#include "core/text/text.h"

namespace dominoscope {

/// Whether a line is words about a board, and could not be a row of the board that `neighbor` is a row of.
[[nodiscard]] bool isTitle(const Span& line, const Span& neighbor);

/// "Layer 2", "z = 0:".
[[nodiscard]] bool isLayerHeading(const Span& line);
/// Short words, or as many as its neighbor has: a row where cells are known to have names, as in a calendar.
[[nodiscard]] bool isRowOfNames(const Span& line, const Span& neighbor);
/// Letters that stand alone, repeat as no word's do, or line up with the neighbor's in layers side by side: a row even
/// where rows differ in length.
[[nodiscard]] bool isRowOfLabels(const Span& line, const Span& neighbor);

/// "YES" or "NO", with which contest answers begin.
[[nodiscard]] bool isVerdict(const Span& line);

/// The words of a title, without the marks of a Markdown heading.
[[nodiscard]] std::string_view wordsOfTitle(const Span& line);

} // namespace dominoscope
