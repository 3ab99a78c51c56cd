#include "core/pieces/search/hole_walk.h"

#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces {

std::vector<Index> walkHole(const Board& board, const Tray& tray, Tiling tiling, Index hole, Meter& meter) {
    const std::vector<Form> forms = formsOf(tray);
    std::vector<int> pieceAt(board.slotCount(), -1);
    for (int at = 0; at < std::ssize(tiling); ++at) {
        for (const Cell cell : tiling[at].cells)
            pieceAt[board.indexOf(cell)] = at;
    }
    const auto moved = [&](Index from, Index to) {
        Placement placement = tiling[pieceAt[to]];
        *std::find(placement.cells.begin(), placement.cells.end(), board.cellAt(to)) = board.cellAt(from);
        std::sort(placement.cells.begin(), placement.cells.end());
        return placement;
    };
    const auto move = [&](Index from, Index to) {
        tiling[pieceAt[to]] = moved(from, to);
        std::swap(pieceAt[from], pieceAt[to]);
    };
    std::vector<bool> seen(board.slotCount());
    const auto freshStepFrom = [&](Index from) {
        Index fresh = kNoCell;
        board.forEachNeighbor(from, [&](Index neighbor) {
            if (pieceAt[neighbor] < 0) return;
            for (const Cell cell : tiling[pieceAt[neighbor]].cells) {
                if (fresh != kNoCell) return;
                meter.spend(50 + std::ssize(forms));
                const Index to = board.indexOf(cell);
                if (!seen[to] && hasForm(forms, moved(from, to))) fresh = to;
            }
        });
        return fresh;
    };
    std::vector<Index> reached;
    seen[hole] = true;
    for (std::vector<Index> path{hole}; !path.empty();) {
        const Index from = path.back();
        if (const Index to = freshStepFrom(from); to != kNoCell) {
            move(from, to);
            seen[to] = true;
            reached.push_back(to);
            path.push_back(to);
        } else {
            path.pop_back();
            if (!path.empty()) move(from, path.back());
        }
    }
    return reached;
}

} // namespace dominoscope::pieces
