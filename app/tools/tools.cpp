#include "app/tools/tools.h"

#include "app/language/phrases.h"
#include "app/tools/annotating.h"
#include "core/board/editing.h"

namespace dominoscope::app {

const Tool& pointerTool() {
    static const Tool kTool{"pointer", tr("Pointer"), "V", tr("Drag to move the view")};
    return kTool;
}

const std::vector<const Tool*>& allTools() {
    static const std::vector kAll = [] {
        std::vector all{&pointerTool(), &brushTool(), &eraserTool(), &rectangleTool(), &fillTool(),
                        &layTool(),     &colorTool(), &paintTool(),  &markTool()};
        all.insert(all.end(), annotationTools().begin(), annotationTools().end());
        return all;
    }();
    return kAll;
}

Handling drawingFreely() {
    return {{&pointerTool(), &brushTool(), &eraserTool(), &rectangleTool(), &fillTool(), &layTool()}, true};
}

Gesture cellByCell(std::function<bool(Subject& subject, Index at)> touch) {
    return [touch = std::move(touch)](Document& document, Cell from, Cell to) {
        bool changed = false;
        for (const Cell cell : cellsAlong(from, to, document.subject.board().grid())) {
            if (cell != from || from == to) changed |= touch(document.subject, document.subject.board().indexOf(cell));
        }
        return changed;
    };
}

} // namespace dominoscope::app
