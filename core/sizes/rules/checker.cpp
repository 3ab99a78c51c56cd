#include "core/sizes/rules/checker.h"

#include "core/basics/limits.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/tray/forms.h"
#include "core/pieces/tray/simplifying.h"
#include "core/sizes/rules/frontier_checker.h"
#include "core/sizes/rules/weighing.h"

#include <numeric>
#include <set>

namespace dominoscope::sizes {

namespace {

constexpr int kMaxStep = 4096;

struct RuleChecker {
    const Family& family;
    const pieces::Tray& tray;
    const SizeClass& sizes;
    const Job& job;

    /// The pieces that cross the line before row or column `line`, as seen from that line.
    static std::set<std::vector<Cell>> crossing(const pieces::Tiling& tiling, Axis axis, int line) {
        std::set<std::vector<Cell>> found;
        for (const pieces::Placement& placement : tiling) {
            std::vector<Cell> cells = placement.cells;
            for (Cell& cell : cells)
                (axis == Axis::Rows ? cell.row : cell.column) -= line;
            const auto isBefore = [&](Cell cell) { return placeOf(cell, axis) < 0; };
            if (std::any_of(cells.begin(), cells.end(), isBefore) && !std::all_of(cells.begin(), cells.end(), isBefore))
                found.insert(std::move(cells));
        }
        return found;
    }

    // Mark each cell with its piece's shape and its place in that shape. The marks are a tiling as long as neighbors
    // agree, and across the edges of a band they agree however often it is repeated.
    Result<void> operator()(const Bands& bands) const {
        const Size model = sizes.after({1, 1});
        if (Result<void> fits = checkBoardSize(model.rows, model.columns); !fits) return fits;
        if (Result<void> tiled = pieces::checkTiling(family.boardAt(model), tray, bands.tiling); !tiled) return tiled;
        for (const Axis axis : kAxes) {
            const int step = sizes[axis].step;
            if (step == 0) continue;
            const Span run = family.runAt(model, axis);
            if (bands.from[axis] < run.from || bands.from[axis] > run.to - step)
                return refuse("a band is not among the repeated lines");
            if (crossing(bands.tiling, axis, bands.from[axis]) != crossing(bands.tiling, axis, bands.from[axis] + step))
                return refuse("the two edges of a band are not crossed alike");
        }
        return {};
    }

    Result<void> operator()(const PeriodicColoring& coloring) const {
        if (!isWellFormed(coloring)) return refuse("the coloring is malformed or past a limit");
        for (const pieces::Form& form : pieces::formsOf(tray)) {
            job.report(0);
            for (const std::int64_t weight : weightsUnder(coloring, form.cells)) {
                if (!keepsClaim(coloring, weight, std::ssize(form.cells)))
                    return refuse("the coloring's claim is false of a piece " + tray.pieces[form.piece].name);
            }
        }
        if (!Scales(family, coloring).breaksClaimAtAll(sizes))
            return refuse("the coloring does not rule out every board of the class");
        return {};
    }

    [[nodiscard]] Result<void> checkSide(Axis axis, Side side) const {
        if (side.depth < 1 || side.depth > std::min(kMaxStep, sharedDepth(family, sizes, axis, side.last)))
            return refuse("a side does not look the same in all boards of the class");
        return {};
    }

    Result<void> operator()(const CornerCases& cases) const {
        bool open = false;
        for (const Axis axis : kAxes) {
            if (Result<void> shared = checkSide(axis, cases.sides[axis]); !shared) return shared;
            open = open || isOpen(cases.sides[axis], sizes[axis]);
        }
        const Corner corner = cornerOf(family, tray, sizes, cases.sides);
        for (const pieces::CaseStep& step : cases.tree.steps) {
            if (!corner.inside.rows.contains(step.cell.row) || !corner.inside.columns.contains(step.cell.column))
                return refuse("a case is about a cell outside the corner");
            if (open && !step.skipped.empty()) return refuse("a case relies on a symmetry that the boards may lack");
        }
        return pieces::checkCases(corner.board, tray, cases.tree);
    }

    Result<void> operator()(const Frontiers& frontiers) const {
        return checkSide(across(frontiers.along), frontiers.side).and_then([&] {
            return checkFrontiers(family, tray, sizes, frontiers, job);
        });
    }
};

/// So many steps of `lengths` reach past every start of `classes`, and then once round all their steps.
std::optional<int> stepsToSeeAll(Progression lengths, const std::vector<SizeClass>& classes, Axis axis) {
    if (lengths.step == 0) return 0;
    std::int64_t period = 1;
    int last = lengths.start;
    for (const SizeClass& sizes : classes) {
        last = std::max(last, sizes[axis].start);
        const int step = std::max(1, sizes[axis].step);
        period = std::lcm(period, step / std::gcd(step, lengths.step));
        if (period * lengths.step > kMaxSide) return std::nullopt;
    }
    return (last - lengths.start) / lengths.step + static_cast<int>(period);
}

} // namespace

Result<void> checkTrayGrows(const pieces::Tray& tray) {
    if (tray.grid != kSquares) return refuse(say("the pieces are for another grid than the board"));
    for (const pieces::Piece& piece : tray.pieces) {
        if (pieces::isLimited(piece))
            return refuse(say("the tray limits the number of %1, and a limit does not grow with the board: allow any "
                              "number of each piece",
                              {verbatim(piece.name)}));
    }
    if (pieces::formsOf(tray).empty()) return refuse(say("the tray allows no piece"));
    return {};
}

Result<void> checkRule(const Family& family, const pieces::Tray& tray, const Rule& rule, const Job& job) {
    if (Result<void> grows = checkTrayGrows(tray); !grows) return grows;
    const SizeClass& sizes = rule.sizes;
    for (const Axis axis : kAxes) {
        if (sizes[axis].start < 1 || sizes[axis].start > kMaxSide || sizes[axis].step < 0 ||
            sizes[axis].step > kMaxStep)
            return refuse("a start or a step is out of range");
    }
    if (!family.contains(sizes.start()) || !family.contains(sizes.after({1, 1})))
        return refuse("the sizes are not those of the family");
    return std::visit(RuleChecker{family, tray, sizes, job}, rule.certificate);
}

bool areCovered(const Family& family, const SizeClass& sizes, const std::vector<SizeClass>& classes) {
    const std::optional<int> rowSteps = stepsToSeeAll(sizes.rows, classes, Axis::Rows);
    const std::optional<int> columnSteps = stepsToSeeAll(sizes.columns, classes, Axis::Columns);
    if (!rowSteps || !columnSteps) return false;
    const Size steps{*rowSteps, *columnSteps};
    if (family.growth == Growth::Square) {
        for (int step = 0; step <= steps.rows; ++step) {
            const auto holdsIt = [&](const SizeClass& other) { return other.contains(sizes.after({step, step})); };
            if (std::none_of(classes.begin(), classes.end(), holdsIt)) return false;
        }
        return true;
    }
    // Lengths that are in the same classes behave alike, and there are few such kinds.
    PerAxis<std::set<std::vector<int>>> kinds;
    for (const Axis axis : kAxes) {
        for (int step = 0; step <= steps[axis]; ++step) {
            std::vector<int> holders;
            for (int at = 0; at < std::ssize(classes); ++at) {
                if (classes[at][axis].contains(sizes.after({step, step})[axis])) holders.push_back(at);
            }
            kinds[axis].insert(std::move(holders));
        }
    }
    for (const std::vector<int>& rows : kinds.rows) {
        for (const std::vector<int>& columns : kinds.columns) {
            if (std::find_first_of(rows.begin(), rows.end(), columns.begin(), columns.end()) == rows.end())
                return false;
        }
    }
    return true;
}

SizeClass allSizesOf(const Family& family) {
    SizeClass sizes;
    for (const Axis axis : kAxes)
        sizes[axis] = {family.firstSize()[axis], family.grows(axis) ? 1 : 0};
    return sizes;
}

} // namespace dominoscope::sizes
