#include "core/pieces/optima/patterns/repeating.h"

#include "core/pieces/optima/patterns/figures.h"
#include "core/pieces/optima/patterns/hitting.h"
#include "core/pieces/proving/motifs.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/tray/forms.h"

#include <bit>
#include <numeric>

namespace dominoscope::pieces::optima {

namespace {

/// How the board and its placements fall into the classes of a lattice.
struct ClassView {
    struct Footprint {
        int piece = 0;
        std::vector<std::uint8_t> classes;
    };
    std::vector<int> sizes;
    std::vector<Footprint> footprints;

    [[nodiscard]] int sizeOf(std::uint64_t shaded) const {
        int size = 0;
        for (; shaded != 0; shaded &= shaded - 1)
            size += sizes[std::countr_zero(shaded)];
        return size;
    }

    [[nodiscard]] std::optional<std::uint64_t> lightestBlock(int below, Meter& meter) const {
        constexpr std::int64_t kWork = 150'000;
        std::vector<std::uint64_t> sets;
        for (const Footprint& footprint : footprints) {
            sets.push_back(0);
            for (const int of : footprint.classes)
                sets.back() |= std::uint64_t{1} << of;
        }
        return lightestHitting(std::move(sets), sizes, below, kWork, meter).bits;
    }
};

/// Calls `visit(motif, view)` until it says that it has enough.
template <class Visit>
void forEachView(const Board& board, const Tray& tray, Meter& meter, Visit visit) {
    constexpr std::size_t kMostCornersListed = 2000;
    constexpr int kAlwaysTried = 16;
    const std::int64_t until = meter.spent() + 80'000'000 + std::int64_t{120} * board.area();
    const std::vector<Form> forms = formsOf(tray);
    // A form with very many places is taken to lie in every class, which may lose a pattern but never makes one.
    std::vector<std::vector<Cell>> corners(forms.size());
    int longest = 0;
    for (std::size_t form = 0; form < forms.size(); ++form) {
        const Stencil stencil(board, forms[form].cells);
        longest = std::max(longest, longestSideOf(forms[form].cells, tray.grid));
        for (int row = 0; row < stencil.rows() && corners[form].size() < kMostCornersListed; ++row) {
            meter.spend(4 * board.columns());
            stencil.forEachFitIn(row, [&](Cell corner, Index) { corners[form].push_back(corner); });
        }
    }
    // A period that is a piece's length is the likeliest, and must not wait for all the shorter ones.
    std::vector<const Motif*> motifs;
    for (const Motif& motif : allMotifs(board.grid())) {
        if (motif.lattice.classCount() <= std::max(kAlwaysTried, 2 * longest)) motifs.push_back(&motif);
    }
    std::stable_partition(motifs.begin(), motifs.end(), [&](const Motif* motif) {
        return motif->lattice.classCount() <= 4 || (tray.grid == kCubes && motif->pattern.period == 2) ||
               motif->lattice.classCount() == longest;
    });
    for (const Motif* motif : motifs) {
        if (meter.spent() > until) return;
        const Lattice& lattice = motif->lattice;
        ClassView view{std::vector<int>(lattice.classCount())};
        meter.spend(2 * board.area());
        lattice.forEachCell(board, [&](Index, int of) { ++view.sizes[of]; });
        for (std::size_t form = 0; form < forms.size(); ++form) {
            std::vector<bool> lies(lattice.classCount(), corners[form].size() >= kMostCornersListed);
            meter.spend(5 * std::ssize(corners[form]));
            for (const Cell corner : corners[form])
                lies[lattice.classOf(corner)] = true;
            for (int of = 0; of < lattice.classCount(); ++of) {
                if (!lies[of] || !lattice.holdsCorners(of, tray.grid)) continue;
                meter.spend(80 + 8 * std::ssize(forms[form].cells));
                view.footprints.push_back({forms[form].piece});
                for (const Cell cell : placementAt(0, forms[form].cells, lattice.cellIn(of)).cells)
                    view.footprints.back().classes.push_back(static_cast<std::uint8_t>(lattice.classOf(cell)));
            }
        }
        if (visit(*motif, view)) return;
    }
}

std::vector<Cell> cellsIn(const Board& board, const Lattice& lattice, std::uint64_t classes) {
    std::vector<Cell> cells;
    lattice.forEachCell(board, [&](Index at, int of) {
        if ((classes >> of & 1) != 0) cells.push_back(board.cellAt(at));
    });
    return cells;
}

int numberUnder(const ClassView& view, std::uint64_t shaded, const Tray& tray, Goal goal, Meter& meter) {
    std::vector<std::optional<std::int64_t>> sums(tray.count());
    meter.spend(100);
    for (const ClassView::Footprint& footprint : view.footprints) {
        meter.spend(3 + std::ssize(footprint.classes));
        std::int64_t sum = 0;
        for (const int of : footprint.classes)
            sum += static_cast<int>(shaded >> of & 1);
        if (sum == 0 && goal.maximizes() && tray.pieces[footprint.piece].most == kAnyNumber) return kAnyNumber;
        const std::int64_t before = sums[footprint.piece].value_or(sum);
        sums[footprint.piece] = goal.maximizes() ? std::min(before, sum) : std::max(before, sum);
    }
    return numberFor(tray, goal, sums, view.sizeOf(shaded));
}

} // namespace

std::optional<Bound> findRepeatingShading(const Board& board, const Tray& tray, Goal goal, int toBeat, int enough,
                                          Meter& meter) {
    const Motif* best = nullptr;
    std::uint64_t bestShaded = 0;
    forEachView(board, tray, meter, [&](const Motif& motif, const ClassView& view) {
        const std::uint64_t all = ~std::uint64_t{0} >> (64 - motif.lattice.classCount());
        const auto attempt = [&](std::uint64_t shaded) {
            const int number = numberUnder(view, shaded, tray, goal, meter);
            if (goal.prefers(toBeat, number)) std::tie(toBeat, best, bestShaded) = std::tuple(number, &motif, shaded);
        };
        for (const std::uint64_t shaded : motif.shadings)
            attempt(shaded);
        for (const std::uint64_t shaded : motif.shadings)
            attempt(all & ~shaded);
        if (const auto block = goal.maximizes() ? view.lightestBlock(toBeat, meter) : std::nullopt) attempt(*block);
        return toBeat == enough;
    });
    if (best == nullptr) return std::nullopt;
    return weighed(board, tray, goal, shadingOf(board, cellsIn(board, best->lattice, bestShaded)), best->pattern,
                   meter);
}

std::optional<std::vector<Cell>> findRepeatingBlock(const Board& board, const Tray& tray, int below, int enough,
                                                    Meter& meter) {
    const Motif* best = nullptr;
    std::uint64_t bestClasses = 0;
    forEachView(board, tray, meter, [&](const Motif& motif, const ClassView& view) {
        if (const std::optional<std::uint64_t> classes = view.lightestBlock(below, meter))
            std::tie(below, best, bestClasses) = std::tuple(view.sizeOf(*classes), &motif, *classes);
        return below <= enough;
    });
    if (best == nullptr) return std::nullopt;
    return cellsIn(board, best->lattice, bestClasses);
}

std::vector<Placement> findRepeatingPacking(const Board& board, const Tray& tray, Meter& meter) {
    const std::int64_t until = meter.spent() + 20'000'000 + std::int64_t{100} * board.area();
    std::vector<Placement> best;
    for (const Form& form : formsOf(tray)) {
        const Stencil stencil(board, form.cells);
        for (const Motif& motif : allMotifs(board.grid())) {
            const Lattice& lattice = motif.lattice;
            if (lattice.classCount() != std::ssize(form.cells) || meter.spent() > until) continue;
            std::uint64_t classes = 0;
            for (const Cell cell : form.cells)
                classes |= std::uint64_t{1} << lattice.classOf(cell);
            if (std::popcount(classes) < lattice.classCount()) continue;
            std::vector<std::vector<Cell>> corners(lattice.classCount());
            for (int row = 0; row < stencil.rows(); ++row) {
                meter.spend(board.columns() * (10 + std::ssize(form.cells)));
                stencil.forEachFitIn(row,
                                     [&](Cell corner, Index) { corners[lattice.classOf(corner)].push_back(corner); });
            }
            for (const std::vector<Cell>& alike : corners) {
                const std::size_t usable = std::min<std::size_t>(alike.size(), tray.pieces[form.piece].most);
                if (usable <= best.size()) continue;
                best.clear();
                for (std::size_t at = 0; at < usable; ++at)
                    best.push_back(placementAt(form.piece, form.cells, alike[at]));
            }
        }
    }
    return best;
}

} // namespace dominoscope::pieces::optima
