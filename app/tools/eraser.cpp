#include "app/language/phrases.h"
#include "app/tools/tools.h"
#include "core/document/edits.h"

namespace dominoscope::app {

namespace {

Gesture beginEraser(const Document& /*document*/, Cell /*start*/, bool /*goesOn*/) {
    return cellByCell([](Subject& subject, Index at) { return setCells(subject, {at}, Square::Free); });
}

} // namespace

const Tool& eraserTool() {
    static const Tool kTool{"eraser", tr("Eraser"), "E", tr("Free cells and lift what lies on them"), beginEraser};
    return kTool;
}

} // namespace dominoscope::app
