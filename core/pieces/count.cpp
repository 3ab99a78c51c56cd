#include "core/pieces/count.h"

#include "core/basics/checked.h"
#include "core/counting/count.h"
#include "core/pieces/inquiry.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/proving/explaining.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/search/listing.h"
#include "core/pieces/search/retiling.h"
#include "core/pieces/sweeps/counting.h"
#include "core/pieces/sweeps/fixed_count.h"
#include "core/pieces/tray/forms.h"
#include "core/pieces/tray/simplifying.h"

namespace dominoscope::pieces {

namespace {

/// Also for dominoes or lozenges that do not turn, if there is one for each direction.
bool tilesAsDominoes(Tray simple) {
    const std::size_t directions = formsOf(defaultTray(simple.grid)).size();
    if (!simple.turns &&
        (formsOf(simple).size() != directions || std::any_of(simple.pieces.begin(), simple.pieces.end(), isLimited)))
        return false;
    simple.turns = true;
    return isPlainDominoes(simple);
}

/// One of each conjugacy class but the identity's, with the size of that class. Those of a class keep equally many
/// tilings.
std::vector<std::pair<const Motion*, int>> kindsOf(const std::vector<Motion>& symmetries) {
    std::vector<std::pair<const Motion*, int>> kinds;
    for (const Motion& motion : std::span(symmetries).subspan(1)) {
        const auto known = std::find_if(kinds.begin(), kinds.end(), [&](const auto& kind) {
            return std::any_of(symmetries.begin(), symmetries.end(), [&](const Motion& by) {
                return motion.turn.then(by.turn) == by.turn.then(kind.first->turn);
            });
        });
        if (known == kinds.end())
            kinds.emplace_back(&motion, 1);
        else
            ++known->second;
    }
    return kinds;
}

/// By Kasteleyn's determinant. Its threads know only a stop token, so running out of time has to look like that.
mpz_class countDominoTilings(const Board& board, const Job& job, Meter& meter) {
    std::stop_source source;
    const std::stop_callback relay(job.stop, [&] { source.request_stop(); });
    const Job timed{source.get_token(), [&](double share) {
                        meter.reach(share);
                        if (meter.mustStop()) source.request_stop();
                    }};
    try {
        const Result<std::string> count = dominoscope::countTilings(board, timed, {meter.threads()});
        if (!count) throw OutOfBudget(Shortage::Time);
        return mpz_class(*count);
    } catch (const Cancelled&) {
        meter.check();
        throw;
    }
}

/// Calls `visit(cover, make)` for each tiling until it says false. `make()` builds and checks that tiling.
template <class Visit>
Shortage goThroughTilings(const Board& board, const Tray& tray, Selection selection, Meter& meter, Visit visit) {
    try {
        const std::optional<Tiling> known = findTiling(board, tray, selection.faultFree, meter);
        if (!known) return Shortage::None;
        const BoardCover cover(board, withTwinsMerged(tray), selection.faultFree, meter);
        std::vector<Symmetry> symmetries;
        for (const Motion& motion : selection.upToSymmetry ? symmetriesOf(board, tray) : std::vector<Motion>(1)) {
            meter.spend(50 * std::int64_t{cover.cellCount()});
            symmetries.push_back(selection.upToSymmetry ? cover.symmetryOf(motion) : cover.identity());
        }
        std::vector<int> options;
        for (const Placement& placement : *known) {
            meter.spend(200);
            options.push_back(cover.optionOn(placement.cells));
        }
        Listing listing(cover, options, std::move(symmetries), meter);
        const auto make = [&] {
            meter.spend(20'000 + 32 * std::int64_t{board.cellCount()});
            Tiling tiling = withTwinsNamed(tray, cover.tilingOf(listing.solution()));
            insistOn(checkTiling(board, tray, tiling));
            return tiling;
        };
        while (listing.next()) {
            if (!visit(cover, make)) break;
        }
        return Shortage::None;
    } catch (const OutOfBudget& out) {
        return out.shortage;
    }
}

} // namespace

Result<void> checkSelection(Selection selection, Grid grid) {
    if (selection.faultFree && grid != kSquares) return refuse(say("only a board of squares has fault lines"));
    return {};
}

Result<std::string> countTilings(const Board& board, const Tray& tray, Selection selection, const Budget& budget,
                                 const Job& job) {
    if (const Result<void> fits = checkSelection(selection, board.grid()); !fits) return failureOf(fits);
    Meter meter(budget, job);
    try {
        const Tray simple = simplified(tray, board.count(Square::Free));
        const bool byDeterminant = tilesAsDominoes(simple) && !selection.faultFree;
        if (!byDeterminant && proofByArea(board, tray, meter)) return "0";
        Inquiry inquiry(board, tray, meter);
        const auto isRuledOut = [&] { return inquiry.isPlainlyImpossible(); };
        mpz_class count = byDeterminant ? countDominoTilings(board, job, meter)
                                        : countAll(board, simple, selection.faultFree, meter, isRuledOut);
        const std::vector<Motion> symmetries =
            selection.upToSymmetry ? symmetriesOf(board, tray) : std::vector<Motion>{};
        if (count > 1 && symmetries.size() > 1) {
            // Burnside: the classes are as many as the tilings that a symmetry keeps, on average.
            const BoardCover cover(board, withTwinsMerged(tray), selection.faultFree, meter);
            for (const auto& [motion, alike] : kindsOf(symmetries))
                count += alike * countFixedBy(cover.symmetryOf(*motion), cover, meter);
            count /= static_cast<unsigned>(symmetries.size());
        }
        job.report(1);
        return count.get_str();
    } catch (const OutOfBudget& out) {
        return refuseAsTooLarge(out.shortage == Shortage::Time
                                    ? say("counting these tilings takes more time than allowed")
                                    : say("counting these tilings takes more memory than allowed"));
    }
}

TilingPage listTilings(const Board& board, const Tray& tray, std::int64_t skip, int count, Selection selection,
                       const Budget& budget, const Job& job) {
    Meter meter(budget, job);
    TilingPage page;
    page.shortage = goThroughTilings(board, tray, selection, meter, [&](const BoardCover& cover, const auto& make) {
        if (skip-- > 0) return true;
        page.moreFollow = std::ssize(page.tilings) >= count;
        if (page.moreFollow) return false;
        meter.require(cover.bytes() + (std::ssize(page.tilings) + 1) * bytesOfTiling(tray, cover.cellCount()));
        page.tilings.push_back(make());
        return true;
    });
    if (page.shortage != Shortage::None) page.moreFollow = true;
    return page;
}

Shortage forEachTiling(const Board& board, const Tray& tray, const std::function<bool(Tiling)>& visit,
                       Selection selection, const Budget& budget, const Job& job) {
    Meter meter(budget, job);
    return goThroughTilings(board, tray, selection, meter,
                            [&](const BoardCover&, const auto& make) { return visit(make()); });
}

} // namespace dominoscope::pieces
