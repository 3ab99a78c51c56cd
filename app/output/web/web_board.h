#pragma once

#include "app/output/web/web_cells.h"
#include "app/output/web/web_reel.h"
#include "core/questions/task.h"

namespace dominoscope::app {

/// What a student may do on a board.
struct BoardUse {
    /// The first tool. Those for scratch follow it.
    TaskTool tool = TaskTool::Lay;
    /// What the first tool does is the answer to a task.
    bool answers = false;
    bool offersPatterns = false;
};

/// Whether a subject's board is one that a page can work on.
[[nodiscard]] bool fitsOnWeb(const Subject& subject);

/// The cells that the script numbers. A castle's are the places over its table.
[[nodiscard]] WebCells webCellsOf(const Subject& subject);

/// The bare board with its tools. The script draws the work, and all of a board that has layers.
[[nodiscard]] QJsonObject workbenchOf(Document document, BoardUse use, FigureSpec spec, PictureStore& store,
                                      const Job& job);

/// Lets a student point at the cells of a still, and read what the window says of them.
void addSpots(Reel& still, const Scene& scene, const Document& document, const Theme& theme);

} // namespace dominoscope::app
