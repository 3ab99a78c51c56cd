#pragma once

#include "core/board/editing.h"
#include "core/document/document.h"

namespace dominoscope {

/// `document` with another subject, and the whole of it in view.
[[nodiscard]] Document withSubject(Document document, Subject subject, ResetBy cause = ResetBy::NewSubject);
/// `after`, without what it took over from `before` that no longer holds: settings that an edit or another story
/// resets, and flips of another tiling.
[[nodiscard]] Document followUp(const Document& before, Document after);

// These need a subject with a board.

/// Blocks or frees cells, lifting all that lies on them. False if nothing changes.
bool setCells(Subject& subject, const std::vector<Index>& cells, Square square);

/// Says what of the user's work an edit took off the board. Empty if it took nothing.
[[nodiscard]] Phrase lossBetween(const Subject& before, const Subject& after);

/// The document with its board turned, mirrored or resized, and all that lies on it carried along.
[[nodiscard]] Result<Document> reshaped(Document document, const Reshaping& reshaping);
/// Lines to add on each side, in the order of `kDirections`; fewer than none cuts. A box also takes
/// `layers`, after its last and before its first.
[[nodiscard]] Result<Document> resized(Document document, const std::array<int, 4>& amounts,
                                       const std::array<int, 2>& layers = {});
/// Without the lines along its edges that are all blocked.
[[nodiscard]] Result<Document> trimmed(Document document);
[[nodiscard]] Result<Document> invertedBoard(Document document);
[[nodiscard]] Result<Document> cleared(Document document);
/// With all that was laid taken off.
[[nodiscard]] Result<Document> lifted(Document document);

} // namespace dominoscope
