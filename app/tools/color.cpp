#include "app/language/phrases.h"
#include "app/tools/tools.h"
#include "core/document/settings.h"
#include "core/pieces/words/color_words.h"
#include <algorithm>
#include <utility>

namespace dominoscope::app {

namespace {

Gesture beginColor(const Document& document, Cell start, bool goesOn) {
    const auto* named = std::find(pieces::kColorNames.begin(), pieces::kColorNames.end(),
                                  setting::kBrushColor.in(document.view.settings));
    const int held = named != pieces::kColorNames.end() ? static_cast<int>(named - pieces::kColorNames.begin()) : 1;
    const Drawing& before = *document.subject.drawing();
    const bool wipes = !goesOn && !before.colors.empty() && before.colors[before.board.indexOf(start)] == held;
    return cellByCell([color = static_cast<std::uint8_t>(wipes ? 0 : held)](Subject& subject, Index at) {
        Drawing& drawing = *subject.drawing();
        if (!drawing.board.isFree(at) || (color == 0 && drawing.colors.empty())) return false;
        drawing.colors.resize(drawing.board.slotCount());
        return std::exchange(drawing.colors[at], color) != color;
    });
}

} // namespace

const Tool& colorTool() {
    static const Tool kTool{"color", tr("Color"), "C",
                            tr("Drag over cells to color them, and again to make them plain"), beginColor};
    return kTool;
}

} // namespace dominoscope::app
