#pragma once

#include "app/output/web/web_cells.h"
#include "app/paint/theme.h"
#include "core/basics/job.h"
#include "core/document/document.h"
#include "core/questions/task.h"

namespace dominoscope::app {

// What the script's tools may do, as data from the core and from the window's own tools.

/// `TaskTool::None` only points at cells.
[[nodiscard]] QJsonObject toolFields(TaskTool tool, const Subject& start, const WebCells& cells);

/// A letter for each cell: what a brush has left there. It is bare for a tool that is no brush.
[[nodiscard]] QString coatOf(TaskTool tool, const Subject& subject, const WebCells& cells);

/// Each piece that is left with its limits, each way that it can lie, and the ways that turning it leads to. For a
/// castle, its blocks.
[[nodiscard]] QJsonArray piecesOf(const Subject& start, const Theme& theme, double scale);

/// The window's ready-made colorings, each with 2 colors and up.
[[nodiscard]] QJsonArray patternsOf(const Subject& start, const WebCells& cells, const Job& job);

} // namespace dominoscope::app
