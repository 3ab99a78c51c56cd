#include "app/scene/scratch_painter.h"

#include "app/paint/piece_painter.h"
#include "core/teaching/scratch.h"

namespace dominoscope::app {

void paintScratch(Surface& surface, const Scene& scene, const Frame& frame) {
    const Board* board = scene.grid();
    if (board == nullptr || !frame.options[setting::kScratch] || std::ssize(frame.colors) != board->slotCount()) return;
    for (Index at = board->firstIndex(); at < board->endIndex(); ++at) {
        if (frame.colors[at] == 0 || (*board)[at] == Square::Blocked) continue;
        const Cell cell = board->cellAt(at);
        surface.path(scene.shownLayout().outlineOf(cell), {faded(brushColor(*frame.theme, frame.colors[at]), 0.6)});
        paintBrushPattern(surface, *frame.theme, scene.shownLayout().centerOf(cell), frame.colors[at]);
    }
}

} // namespace dominoscope::app
