#include "core/document/tray_edits.h"

#include "core/document/settings.h"
#include <algorithm>
#include <utility>

namespace dominoscope {

bool hasTray(const Subject& subject) {
    return subject.is<FreeBoard>() &&
           (subject.as<FreeBoard>()->tray.count() > 0 || !subject.board().grid().hasDominoes());
}

const pieces::Tray& trayOf(const Subject& subject) {
    const auto* free = subject.as<FreeBoard>();
    return free != nullptr && free->tray.count() > 0 ? free->tray : pieces::defaultTray(subject.board().grid());
}

const std::vector<pieces::Placement>& piecesOn(const Subject& subject) {
    static const std::vector<pieces::Placement> kNone;
    return subject.is<FreeBoard>() ? subject.as<FreeBoard>()->laid : kNone;
}

pieces::Remainder restOf(const Subject& subject) {
    return pieces::remainderAfter(subject.board(), trayOf(subject), piecesOn(subject)).value();
}

pieces::Coloring colorsOf(const Subject& subject) {
    pieces::Coloring colors = subject.drawing()->colors;
    colors.resize(subject.board().slotCount());
    return colors;
}

pieces::Budget budgetOf(const Settings& settings) {
    if (setting::kByWork.in(settings)) return kTaskBudget;
    return {.seconds = std::max(1, setting::kSearchMilliseconds.in(settings)) / 1000.0};
}

Subject withTray(Subject subject, pieces::Tray tray) {
    if (!subject.is<FreeBoard>()) subject.content = FreeBoard{Drawing(*subject.drawing())};
    FreeBoard& board = *subject.as<FreeBoard>();
    if (tray.count() == 0 || tray.grid != board.board.grid()) tray = pieces::defaultTray(board.board.grid());
    board.tray = pieces::isPlainDominoes(tray) ? pieces::Tray() : std::move(tray);
    refit(board);
    return subject;
}

void refit(FreeBoard& board) {
    if (board.laid.empty()) return;
    pieces::Remainder left{board.board, board.tray};
    for (pieces::Placement& placement : std::exchange(board.laid, {})) {
        for (int tried = 0; tried < left.tray.count(); ++tried, ++placement.piece) {
            placement.piece %= left.tray.count();
            if (!pieces::canLay(left.board, left.tray, placement)) continue;
            left = pieces::remainderAfter(std::move(left.board), std::move(left.tray), {placement}).value();
            board.laid.push_back(placement);
            break;
        }
    }
}

} // namespace dominoscope
