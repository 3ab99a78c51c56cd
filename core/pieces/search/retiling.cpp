#include "core/pieces/search/retiling.h"

#include "core/pieces/search/backtracker.h"
#include "core/pieces/search/cutout.h"
#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces {

namespace {

/// Without its cells.
constexpr std::int64_t kBytesOfAPlacement = sizeof(Placement) + 24;

/// The places in `tiling` of the pieces whose first cells lie in a square window.
std::vector<std::size_t> piecesBeginningIn(const Tiling& tiling, Cell corner, int side) {
    const auto isBefore = [](const Placement& placement, Cell cell) { return placement.cells[0] < cell; };
    std::vector<std::size_t> inside;
    for (int row = corner.row; row < corner.row + side; ++row) {
        auto at = std::lower_bound(tiling.begin(), tiling.end(), Cell{row, corner.column}, isBefore);
        for (; at != tiling.end() && isBefore(*at, {row, corner.column + side}); ++at)
            inside.push_back(at - tiling.begin());
    }
    return inside;
}

/// Other placements on the cells of `old`. `usedInAll` counts the pieces of the whole tiling.
std::optional<Tiling> replacementFor(const Tiling& old, Tray tray, std::vector<int> usedInAll, Meter& meter) {
    constexpr std::int64_t kWorkForAWindow = 2'000'000;
    for (const Placement& placement : old)
        --usedInAll[placement.piece];
    for (int piece = 0; piece < tray.count(); ++piece)
        takeFrom(tray.pieces[piece], usedInAll[piece]);
    const Cutout cutout(old, tray, meter);
    Backtracker backtracker(cutout.cover(), meter);
    for (const std::int64_t until = meter.spent() + kWorkForAWindow; backtracker.next(until) == Outcome::Found;) {
        Tiling found = cutout.tilingOf(backtracker.solution());
        if (found != old) return found;
    }
    return std::nullopt;
}

} // namespace

std::optional<Tiling> retileLocally(const Tray& tray, const Tiling& tiling, Meter& meter) {
    constexpr std::int64_t kWorkForASide = 10'000'000;
    constexpr std::int64_t kWorkOfAWindow = 5'000;
    std::vector<int> used(tray.count());
    for (const Placement& placement : tiling)
        ++used[placement.piece];
    for (int side = 4; side <= 2 * kMaxPieceSide; side *= 2) {
        const std::int64_t until = meter.spent() + kWorkForASide;
        for (std::size_t next = 0; next < tiling.size() && meter.spent() < until; next += side / 4) {
            meter.spend(kWorkOfAWindow);
            const std::vector<std::size_t> inside = piecesBeginningIn(tiling, tiling[next].cells[0], side);
            Tiling old;
            for (const std::size_t at : inside)
                old.push_back(tiling[at]);
            std::optional<Tiling> other = replacementFor(old, tray, used, meter);
            if (!other) continue;
            const std::ptrdiff_t fresh = std::ssize(*other);
            other->reserve(tiling.size() + other->size());
            for (std::size_t at = 0; at < tiling.size(); ++at) {
                meter.spend(32);
                if (!std::binary_search(inside.begin(), inside.end(), at)) other->push_back(tiling[at]);
            }
            std::inplace_merge(other->begin(), other->begin() + fresh, other->end(), beginsBefore);
            return other;
        }
    }
    return std::nullopt;
}

std::int64_t bytesOf(const Placement& placement) {
    return kBytesOfAPlacement + std::ssize(placement.cells) * std::int64_t{sizeof(Cell)};
}

std::int64_t bytesOf(const Tiling& tiling) {
    std::int64_t bytes = 0;
    for (const Placement& placement : tiling)
        bytes += bytesOf(placement);
    return bytes;
}

std::int64_t bytesOfTiling(const Tray& tray, int area) {
    int smallest = kMaxPieceCells;
    for (const Piece& piece : tray.pieces) {
        if (piece.most > 0) smallest = std::min(smallest, piece.size());
    }
    return area / smallest * kBytesOfAPlacement + area * std::int64_t{sizeof(Cell)};
}

} // namespace dominoscope::pieces
