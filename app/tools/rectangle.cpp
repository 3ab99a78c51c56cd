#include "app/language/phrases.h"
#include "app/tools/tools.h"
#include "core/document/edits.h"

namespace dominoscope::app {

namespace {

Gesture beginRectangle(const Document& document, Cell start, bool /*goesOn*/) {
    return [before = document.subject, start](Document& edited, Cell from, Cell to) {
        std::vector<Index> cells;
        for (int row = std::min(start.row, to.row); row <= std::max(start.row, to.row); ++row) {
            for (int column = std::min(start.column, to.column); column <= std::max(start.column, to.column); ++column)
                cells.push_back(before.board().indexOf({row, column}));
        }
        edited.subject = before;
        return setCells(edited.subject, cells, toggled(before.board()[start])) || from != to;
    };
}

} // namespace

const Tool& rectangleTool() {
    static const Tool kTool{"rectangle", tr("Rectangle"), "R", tr("Block or free a rectangle"), beginRectangle};
    return kTool;
}

} // namespace dominoscope::app
