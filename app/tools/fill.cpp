#include "app/language/phrases.h"
#include "app/tools/tools.h"
#include "core/document/edits.h"

namespace dominoscope::app {

namespace {

Gesture beginFill(const Document& /*document*/, Cell /*start*/, bool /*goesOn*/) {
    return [](Document& edited, Cell from, Cell to) {
        if (from != to) return false;
        return setCells(edited.subject, areaAround(edited.subject.board(), to), toggled(edited.subject.board()[to]));
    };
}

} // namespace

const Tool& fillTool() {
    static const Tool kTool{"fill", tr("Fill"), "G", tr("Block or free a whole connected area"), beginFill};
    return kTool;
}

} // namespace dominoscope::app
