#include "core/pieces/optima/openings.h"

#include "core/pieces/inquiry.h"
#include "core/pieces/optima/bounds/checkers.h"
#include "core/pieces/optima/patterns/bricks.h"
#include "core/pieces/optima/patterns/dominoes.h"
#include "core/pieces/optima/patterns/figures.h"
#include "core/pieces/optima/patterns/greedy.h"
#include "core/pieces/optima/patterns/regions.h"
#include "core/pieces/optima/patterns/repeating.h"
#include "core/pieces/optima/patterns/spacing.h"
#include "core/pieces/optima/rivalry.h"
#include "core/pieces/optima/sweeping.h"
#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces::optima {

namespace {

void offerFilledUp(Standing& its, std::vector<Placement> wanted, Design design) {
    const std::size_t count = wanted.size();
    std::vector<Placement> laid = filledUp(its.board, its.tray, std::move(wanted), its.goal.maximizes(), its.meter);
    // Holes may have cost the pattern too many pieces to be seen.
    const bool kept = count > 1 && 8 * std::min(count, laid.size()) >= 7 * std::max(count, laid.size());
    if (!its.goal.tiles() || checkPieces(its.board, its.tray, its.goal, laid))
        its.offer(std::move(laid), kept || its.goal.tiles() ? design : Design::None);
}

void packByPatterns(Standing& its) {
    offerFilledUp(its, {}, Design::None);
    const auto goesOn = [&] { return !its.isSettled() || its.optimum().design == Design::None; };
    offerFilledUp(its, findRepeatingPacking(its.board, its.tray, its.meter), Design::Repeating);
    if (goesOn()) offerFilledUp(its, packInBricks(its.board, its.tray, its.meter), Design::Bricks);
}

void offerShading(Standing& its) {
    if (!its.wants(BoundReason::Shading)) return;
    if (auto bound = findRepeatingShading(its.board, its.tray, its.goal, its.bound(), its.best(), its.meter))
        its.offer(std::move(*bound));
}

void offerBlockAsShading(Standing& its, const std::vector<Cell>& cells, Pattern pattern) {
    if (std::ssize(cells) <= its.bound())
        its.offer(weighed(its.board, its.tray, its.goal, shadingOf(its.board, cells), pattern, its.meter));
}

void offerApart(Standing& its, std::vector<Placement> apart, int lasting) {
    std::vector<int> ones(apart.size(), 1);
    Bound bound = spoiling(its.board, its.tray, its.goal, std::move(apart), std::move(ones), its.meter);
    bound.number = std::min(bound.number, lasting);
    its.offer(std::move(bound));
}

/// The pieces that cannot be used up by fewer moves than `lasts`, in any number.
struct Lasting {
    Tray tray;
    int lasts = 0;
};

Lasting lastingOf(const Standing& its) {
    Lasting lasting{its.tray};
    for (const Piece& piece : its.tray.pieces) {
        lasting.tray.pieces = {piece};
        const int lasts = std::min(piece.most, its.best());
        if (lasts > lasting.lasts && findRoom(its.board, lasting.tray, its.meter.job())) lasting.lasts = lasts;
    }
    lasting.tray.pieces = its.tray.pieces;
    for (Piece& piece : lasting.tray.pieces)
        piece.most = piece.most > 0 && piece.most >= lasting.lasts ? kAnyNumber : 0;
    return lasting;
}

void openPacking(Standing& its) {
    its.offer(weighedByArea(its.board, its.tray, its.goal, its.meter));
    if (std::optional<DominoPair> pair = pairDominoes(its.board, its.tray, its.meter)) {
        offerFilledUp(its, std::move(pair->dominoes), Design::None);
        return offerBlockAsShading(its, pair->cells, pair->pattern);
    }
    packByPatterns(its);
    offerShading(its);
    if (its.isSettled()) return;
    offerBlockAsShading(its, blockGreedily(its.board, its.tray, its.meter), {PatternKind::Free});
}

void openBlocking(Standing& its) {
    if (std::optional<DominoPair> pair = pairDominoes(its.board, its.tray, its.meter)) {
        its.offer(std::move(pair->cells), pair->pattern.kind == PatternKind::Free ? Design::None : Design::Repeating);
        return offerApart(its, std::move(pair->dominoes), kAnyNumber);
    }
    its.offer(blockGreedily(its.board, its.tray, its.meter), Design::None);
    boundByPacking(its, 0);
    if (auto cells = findRepeatingBlock(its.board, its.tray, its.best() + 1, its.bound(), its.meter))
        its.offer(std::move(*cells), its.best() > 1 ? Design::Repeating : Design::None);
}

void openJam(Standing& its) {
    offerFilledUp(its, {}, Design::None);
    if (auto jam = findSpacedJam(its.board, its.tray, its.meter)) its.offer(std::move(*jam), Design::Repeating);
    boundByPacking(its, 0);
}

/// With single cells to fill the gaps, a tiling is a packing of the pieces that it wants.
void tileByPacking(Standing& its) {
    const std::vector<int> points = pointsOf(its.tray, its.goal);
    Tray wanted = its.tray;
    for (int piece = 0; piece < wanted.count(); ++piece) {
        const bool helps = its.goal.piece == kAllPieces || (points[piece] == 1) == its.goal.maximizes();
        if (!helps || (wanted.pieces[piece].size() == 1 && !its.goal.maximizes())) wanted.pieces[piece].most = 0;
    }
    offerFilledUp(its, packInBricks(its.board, wanted, its.meter), Design::Bricks);
    offerFilledUp(its, findRepeatingPacking(its.board, wanted, its.meter), Design::Repeating);
}

void openTiling(Standing& its) {
    if (its.goal.piece == kAllPieces) its.offer(weighedByArea(its.board, its.tray, its.goal, its.meter));
    Rivalry(its).measure();
    tileByPacking(its);
    if (!its.optimum().best) {
        Inquiry inquiry(its.board, its.tray, its.meter);
        inquiry.search(1);
        try {
            inquiry.explain();
        } catch (const OutOfBudget& out) {
            its.optimum().shortage = out.shortage;
        }
        Analysis analysis = inquiry.conclude();
        if (!analysis.hasTiling()) {
            its.optimum().impossible = std::move(analysis);
            return;
        }
        its.offer(std::move(analysis.tiling), Design::None);
    }
    if (its.goal.piece == kAllPieces) offerShading(its);
}

} // namespace

void open(Standing& standing) {
    switch (standing.goal.aim) {
    case Aim::Pack: return openPacking(standing);
    case Aim::Block: return openBlocking(standing);
    case Aim::Jam: return openJam(standing);
    case Aim::Most:
    case Aim::Fewest: return openTiling(standing);
    }
}

void boundByPacking(Standing& standing, std::int64_t work) {
    if (!standing.wants(BoundReason::Disjoint)) return;
    Meter& meter = standing.meter;
    const Lasting lasting = lastingOf(standing);
    Standing packing(standing.board, lasting.tray, {Aim::Pack}, meter);
    packing.offer(weighedByArea(packing.board, packing.tray, packing.goal, meter));
    if (standing.goal.aim == Aim::Block) packing.offer(Bound{standing.best()});
    if (work == 0) {
        packByPatterns(packing);
    } else if (packing.bound() >= standing.bound()) {
        const std::int64_t until = meter.spent() + work;
        Sweeping sweeping(packing);
        for (int width = 4; !packing.isSettled() && meter.spent() + width * sweeping.workOfASweep() < until;
             width *= 4) {
            const std::int64_t before = meter.spent();
            sweeping.sweep(width);
            sweeping.mend(meter.spent() - before);
        }
    }
    offerApart(standing, std::move(packing.optimum().pieces), lasting.lasts);
}

void boundByRegions(Standing& standing) {
    if (standing.board.grid() != kSquares || !standing.wants(BoundReason::Regions)) return;
    int reach = 1;
    for (const Piece& piece : standing.tray.pieces) {
        if (standing.goal.aim == Aim::Jam && piece.most > 0) reach = std::max(reach, piece.size());
    }
    const Lasting lasting = lastingOf(standing);
    Regions regions = findRegions(standing.board, lasting.tray, (lasting.lasts - 1) * reach + 1, standing.meter);
    regions.reach = reach;
    const int number = std::min(movesFor(regions.total, reach), lasting.lasts);
    standing.offer(Bound{number, std::move(regions)});
}

void boundByBlocking(Standing& standing) {
    constexpr std::int64_t kWork = 30'000'000;
    if (!standing.wants(BoundReason::Shading)) return;
    Standing blocking(standing.board, standing.tray, {Aim::Block}, standing.meter);
    Sweeping sweeping(blocking);
    if (sweeping.workOfASweep() > kWork) return;
    sweeping.sweep(static_cast<int>(std::min<std::int64_t>(kWork / sweeping.workOfASweep(), 256)));
    if (blocking.optimum().best) offerBlockAsShading(standing, blocking.optimum().cells, {PatternKind::Free});
}

} // namespace dominoscope::pieces::optima
