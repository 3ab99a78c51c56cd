#include "app/language/phrases.h"
#include "app/tools/tools.h"
#include "core/document/hand.h"
#include "core/document/laying.h"

namespace dominoscope::app {

namespace {

/// A domino has no need of turning: it lies the way that it is dragged.
Gesture layingDominoes() {
    return cellByCell([waiting = std::optional<Cell>()](Subject& subject, Index at) mutable {
        const Cell cell = subject.board().cellAt(at);
        const bool laid = waiting && lay(subject, {0, {*waiting, cell}});
        waiting = laid ? std::nullopt : std::optional(cell);
        return laid;
    });
}

bool layPieceInHand(Document& edited, Cell from, Cell to) {
    return from == to && lay(edited.subject, heldOver(restOf(edited.subject), edited.view.settings, to));
}

Gesture beginLaying(const Document& document, Cell start, bool /*goesOn*/) {
    if (isCovered(document.subject, start))
        return cellByCell([](Subject& subject, Index at) { return lift(subject, {at}); });
    return hasTray(document.subject) ? layPieceInHand : layingDominoes();
}

QString howToLay(const Subject& subject) {
    if (!hasTray(subject) && subject.board().grid() == kTriangles)
        return tr("Drag across two cells to lay a lozenge. Click a lozenge to lift it");
    if (!hasTray(subject)) return tr("Drag across two cells to lay a domino. Click a domino to lift it");
    if (!trayOf(subject).turns) return tr("Click to lay the piece in hand, or to lift one");
    if (subject.board().grid() == kCubes)
        return tr("Click on a layer or against a face to lay the piece in hand; with Shift, a click on the solid lifts "
                  "one. T, X and Y turn it");
    return trayOf(subject).mayFlip() ? tr("Click to lay the piece in hand, or to lift one. T turns it and X flips it")
                                     : tr("Click to lay the piece in hand, or to lift one. T turns it");
}

} // namespace

const Tool& layTool() {
    static const Tool kTool{.name = "lay",
                            .label = tr("Lay"),
                            .key = "L; D",
                            .tip = tr("Lay a piece, or lift one"),
                            .begin = beginLaying,
                            .tipOn = howToLay};
    return kTool;
}

} // namespace dominoscope::app
