#include "app/language/phrases.h"
#include "app/tools/tools.h"
#include "core/document/edits.h"

namespace dominoscope::app {

namespace {

Gesture beginRectangle(const Document& document, Cell start, bool /*goesOn*/) {
    return [before = document.subject, start](Document& edited, Cell from, Cell to) {
        std::vector<Index> cells;
        // From one layer of a box to another, it is a block.
        const Site one = before.board().grid().siteOf(start);
        const Site other = before.board().grid().siteOf(to);
        for (int layer = std::min(one.layer, other.layer); layer <= std::max(one.layer, other.layer); ++layer) {
            for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row) {
                for (int column = std::min(one.column, other.column); column <= std::max(one.column, other.column);
                     ++column)
                    cells.push_back(before.board().indexOf(cellOf({layer, row, column})));
            }
        }
        edited.subject = before;
        return setCells(edited.subject, cells, toggled(before.board()[start])) || from != to;
    };
}

} // namespace

const Tool& rectangleTool() {
    static const Tool kTool{"rectangle", tr("Rectangle"), "R", tr("Block or free all cells between two corners"),
                            beginRectangle};
    return kTool;
}

} // namespace dominoscope::app
