#pragma once

#include "app/scene/scene.h"
#include "app/scene/tool.h"

namespace dominoscope::app {

// Each tool has a file of its own.
[[nodiscard]] const Tool& pointerTool();
[[nodiscard]] const Tool& brushTool();
[[nodiscard]] const Tool& eraserTool();
[[nodiscard]] const Tool& rectangleTool();
[[nodiscard]] const Tool& fillTool();
[[nodiscard]] const Tool& layTool();
[[nodiscard]] const Tool& paintTool();
[[nodiscard]] const Tool& markTool();
[[nodiscard]] const Tool& colorTool();
/// Drags the piece in hand over a coloring, and lays nothing. It is not in the toolbar.
[[nodiscard]] const Tool& probeTool();

/// In the order of the toolbar.
[[nodiscard]] const std::vector<const Tool*>& allTools();

/// Drawing on a board that is to be tiled.
[[nodiscard]] Handling drawingFreely();

/// A gesture that touches each cell on its way. `touch` says whether it changed the subject.
[[nodiscard]] Gesture cellByCell(std::function<bool(Subject& subject, Index at)> touch);
/// What the first cell holds decides what a whole drag does.
[[nodiscard]] inline Square toggled(Square first) {
    return first == Square::Blocked ? Square::Free : Square::Blocked;
}

} // namespace dominoscope::app
