#include "app/language/phrases.h"
#include "app/tools/tools.h"
#include "core/document/story_names.h"

namespace dominoscope::app {

namespace {

Gesture beginPaint(const Document& document, Cell start, bool /*goesOn*/) {
    const auto* before = document.subject.as<ColoringBoard>();
    const Paint first = before->painting.empty() ? Paint::None : before->painting[before->board.indexOf(start)];
    const Gesture painting =
        cellByCell([paint = static_cast<Paint>((static_cast<int>(first) + 1) % 3)](Subject& subject, Index at) {
            ColoringBoard& painted = *subject.as<ColoringBoard>();
            if (!isHalf(painted.board[at])) return false;
            painted.painting.resize(painted.board.slotCount());
            painted.painting[painted.board.partner(at)] = opposite(paint);
            return std::exchange(painted.painting[at], paint) != paint;
        });
    return [painting](Document& edited, Cell from, Cell to) {
        if (!painting(edited, from, to)) return false;
        setting::kStory.set(edited.view.settings, story::kHand);
        return true;
    };
}

} // namespace

const Tool& paintTool() {
    static const Tool kTool{"paint",
                            tr("Paint"),
                            "P",
                            tr("Click a half to paint it white, again for black, and again for bare"),
                            beginPaint,
                            {},
                            [](const Subject& subject) { return subject.is<ColoringBoard>(); }};
    return kTool;
}

} // namespace dominoscope::app
