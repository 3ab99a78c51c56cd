#include "core/document/laying.h"

#include <algorithm>

namespace dominoscope {

std::vector<pieces::Placement> laidOn(const Subject& subject) {
    if (hasTray(subject) || subject.drawing() == nullptr) return piecesOn(subject);
    std::vector<pieces::Placement> laid;
    laid.reserve(subject.drawing()->moves.size());
    for (const Domino& move : subject.drawing()->moves)
        laid.push_back({0, {std::min(move.first, move.second), std::max(move.first, move.second)}});
    return laid;
}

bool isCovered(const Subject& subject, Cell cell) {
    return isHalf(subject.board()[cell]) ||
           std::any_of(piecesOn(subject).begin(), piecesOn(subject).end(), [&](const pieces::Placement& placement) {
               return std::binary_search(placement.cells.begin(), placement.cells.end(), cell);
           });
}

bool lay(Subject& subject, pieces::Placement placement) {
    std::sort(placement.cells.begin(), placement.cells.end());
    if (hasTray(subject)) {
        const pieces::Remainder rest = restOf(subject);
        if (!pieces::canLay(rest.board, rest.tray, placement)) return false;
        subject.as<FreeBoard>()->laid.push_back(std::move(placement));
        return true;
    }
    if (!pieces::canLay(subject.board(), trayOf(subject), placement)) return false;
    Drawing& drawing = *subject.drawing();
    drawing.moves.push_back({placement.cells[0], placement.cells[1]});
    drawing.board.lay(drawing.moves.back());
    return true;
}

bool lift(Subject& subject, const std::vector<Index>& cells) {
    Drawing& drawing = *subject.drawing();
    Board& board = drawing.board;
    auto* painted = subject.as<ColoringBoard>();
    bool lifted = false;
    for (const Index at : cells) {
        if (!isHalf(board[at])) continue;
        if (painted != nullptr && !painted->painting.empty())
            painted->painting[at] = painted->painting[board.partner(at)] = Paint::None;
        board.lift(at);
        lifted = true;
    }
    if (lifted) std::erase_if(drawing.moves, [&](const Domino& move) { return !isHalf(board[move.first]); });
    if (piecesOn(subject).empty()) return lifted;

    std::vector<bool> isHit(board.slotCount());
    for (const Index at : cells)
        isHit[at] = true;
    const auto liesThere = [&](const pieces::Placement& placement) {
        return std::any_of(placement.cells.begin(), placement.cells.end(),
                           [&](Cell cell) { return isHit[board.indexOf(cell)]; });
    };
    return std::erase_if(subject.as<FreeBoard>()->laid, liesThere) > 0 || lifted;
}

void keepFirstLaid(Subject& subject, int count) {
    const std::vector<pieces::Placement> laid = laidOn(subject);
    std::vector<Index> later;
    for (std::size_t at = count; at < laid.size(); ++at)
        later.push_back(subject.board().indexOf(laid[at].cells.front()));
    lift(subject, later);
}

} // namespace dominoscope
