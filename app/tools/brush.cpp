#include "app/language/phrases.h"
#include "app/tools/tools.h"
#include "core/document/edits.h"

namespace dominoscope::app {

namespace {

Gesture beginBrush(const Document& document, Cell start, bool goesOn) {
    const Square square = goesOn ? Square::Blocked : toggled(document.subject.board()[start]);
    return cellByCell([square](Subject& subject, Index at) {
        return (square == Square::Blocked || subject.board()[at] == Square::Blocked) && setCells(subject, {at}, square);
    });
}

} // namespace

const Tool& brushTool() {
    static const Tool kTool{"brush", tr("Brush"), "B", tr("Click a cell to block it, and again to free it"),
                            beginBrush};
    return kTool;
}

} // namespace dominoscope::app
