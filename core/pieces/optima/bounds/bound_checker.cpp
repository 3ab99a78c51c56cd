#include "core/basics/limits.h"
#include "core/pieces/optima/bounds/checkers.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/proofs/totals.h"
#include "core/pieces/tray/forms.h"

#include <numeric>

namespace dominoscope::pieces::optima {

namespace {

/// Calls `visit(piece, indices of its cells)` for each placement on free cells.
template <class Visit>
void forEachPlacement(const Board& board, const Tray& tray, const Job& job, Visit visit) {
    std::vector<Index> cells;
    for (const Form& form : formsOf(tray)) {
        const Stencil stencil(board, form.cells);
        for (int row = 0; row < stencil.rows(); ++row) {
            job.poll();
            stencil.forEachFitIn(row, [&](Cell, Index corner) {
                cells = stencil.offsets();
                for (Index& cell : cells)
                    cell += corner;
                visit(form.piece, cells);
            });
        }
    }
}

/// Whether `spare` more cells, none of them in `barred`, can meet all of `places` that `taken` misses.
bool canSpoil(const std::vector<std::uint32_t>& places, std::uint32_t taken, std::uint32_t barred, int spare) {
    const auto open = std::find_if(places.begin(), places.end(), [&](std::uint32_t one) { return (one & taken) == 0; });
    if (open == places.end()) return true;
    for (std::uint32_t cell = 1; spare > 0 && cell <= *open; cell <<= 1) {
        if ((*open & cell & ~barred) == 0) continue;
        if (canSpoil(places, taken | cell, barred, spare - 1)) return true;
        barred |= cell;
    }
    return false;
}

class BoundChecker {
public:
    BoundChecker(const Board& board, const Tray& tray, Goal goal, int bound, const Job& job)
        : board_(board), given_(tray), tray_(trayFor(tray, goal)), goal_(goal), bound_(bound), job_(job) {}

    Result<void> operator()(const Searched&) const { return refuse("a search leaves nothing to check"); }

    Result<void> operator()(const AreaChoice&) const {
        if (!goal_.tiles()) return refuse("only a tiling must have just the board's area");
        std::vector<Supply> supplies = weightlessSuppliesOf(tray_);
        const std::vector<int> points = pointsOf(tray_, goal_);
        for (int piece = 0; piece < tray_.count(); ++piece)
            supplies[piece].sums = {points[piece]};
        const std::optional<Extremes> range = Totals(supplies, board_.count(Square::Free), job_).extremes();
        if (range && (goal_.maximizes() ? range->highest > bound_ : range->lowest < bound_))
            return refuse("a better choice of pieces has the board's area");
        return {};
    }

    Result<void> operator()(const NoTiling& none) const {
        if (none.tray != trayToBeat(given_, goal_, board_.count(Square::Free), bound_))
            return refuse("something better need not be a tiling by these pieces");
        if (none.analysis.weights) return checkWeights(board_, none.tray, none.analysis.weights->weights, job_);
        return checkCases(board_, none.tray, none.analysis.cases);
    }

    Result<void> operator()(const Weighing& weighing) const {
        if (spoils() || (goal_.piece != kAllPieces))
            return refuse("weights on cells bound only the number of all pieces");
        if (std::ssize(weighing.weights) != board_.slotCount() || std::ssize(weighing.covers) != tray_.count())
            return refuse("the weights are for another board or tray");
        std::int64_t total = 0;
        for (Index at = 0; at < board_.slotCount(); ++at) {
            const int weight = weighing.weights[at];
            if (weight < 0 || (weight > 0 && !board_.isFree(at)))
                return refuse("a weight is negative or on no free cell");
            if (weighing.pattern.kind == PatternKind::Plain && board_.isFree(at) && weight != 1)
                return refuse("the area counts each cell once");
            total += weight;
        }
        if (total != weighing.total) return refuse("the weights add up to " + withCommas(total));

        bool holds = true;
        forEachPlacement(board_, tray_, job_, [&](int piece, const std::vector<Index>& cells) {
            std::int64_t sum = 0;
            for (const Index at : cells)
                sum += weighing.weights[at];
            const std::optional<CoveredSum>& stated = weighing.covers[piece];
            holds = holds && stated && (goal_.maximizes() ? sum >= stated->sum : sum <= stated->sum);
        });
        if (!holds) return refuse("a piece covers another amount somewhere");
        return checkSupply(weighing);
    }

    Result<void> operator()(const Places& places) const {
        if (!spoils()) return refuse("places bound only what spoils them");
        if (places.weights.size() != places.placements.size()) return refuse("each place needs one weight");
        const std::vector<Form> forms = formsOf(lastingPieces());
        std::vector<std::pair<Index, int>> lying;
        std::int64_t total = 0;
        for (int place = 0; place < std::ssize(places.placements); ++place) {
            const Placement& placement = places.placements[place];
            const auto isFree = [&](Cell cell) { return isFreeCell(cell); };
            if (!std::all_of(placement.cells.begin(), placement.cells.end(), isFree) || !hasForm(forms, placement))
                return refuse("a place is not one for a piece that the tray is sure to have");
            if (places.weights[place] < 1 || (places.apart && places.weights[place] > 1))
                return refuse("a place has a wrong weight");
            total += places.weights[place];
            for (const Cell cell : placement.cells)
                lying.emplace_back(board_.indexOf(cell), place);
        }
        if (total != places.total) return refuse("the places weigh " + withCommas(total));
        if (Result<void> reached = checkReach(places, std::move(lying)); !reached) return reached;
        return checkShare(total, places.reach);
    }

    Result<void> operator()(const Regions& regions) const {
        if (!spoils()) return refuse("regions bound only what spoils them");
        if (board_.grid() != kSquares) return refuse("regions are made of squares");
        Board unused = board_;
        std::int64_t total = 0;
        for (const Part& part : regions.parts) {
            if (Result<void> needs = checkNeed(part); !needs) return needs;
            for (const Cell corner : part.corners) {
                if (!board_.contains(corner)) return refuse("a part lies off the board");
                for (const Cell cell : placementAt(0, part.cells, corner).cells) {
                    if (!unused.contains(cell) || unused[cell] != Square::Free)
                        return refuse("parts overlap, or hold a cell that is not free");
                    unused[cell] = Square::Blocked;
                }
                total += part.need;
            }
        }
        if (total != regions.total) return refuse("the parts need " + withCommas(total));
        int reach = 1;
        if (goal_.aim == Aim::Jam)
            forEachPlacement(board_, tray_, job_,
                             [&](int piece, auto&) { reach = std::max(reach, tray_.pieces[piece].size()); });
        if (regions.reach < reach) return refuse("a move takes more cells than that");
        return checkShare(total, regions.reach);
    }

private:
    [[nodiscard]] bool spoils() const { return goal_.aim == Aim::Block || goal_.aim == Aim::Jam; }
    [[nodiscard]] bool isFreeCell(Cell cell) const { return board_.contains(cell) && board_[cell] == Square::Free; }

    /// Those that fewer moves than the bound cannot use up.
    [[nodiscard]] Tray lastingPieces() const {
        Tray lasting = tray_;
        for (Piece& piece : lasting.pieces)
            piece.most = piece.most < bound_ ? 0 : piece.most;
        return lasting;
    }

    [[nodiscard]] Result<void> checkShare(std::int64_t total, std::int64_t reach) const {
        if (bound_ == 0 || (total > 0 && (reach <= 0 || (total - 1) / reach >= bound_ - 1))) return {};
        return refuse("fewer moves could reach that much");
    }

    /// Takes the pieces that suit a better number best, and sees that even they fail.
    [[nodiscard]] Result<void> checkSupply(const Weighing& weighing) const {
        std::vector<std::pair<std::int64_t, int>> supply;
        for (int piece = 0; piece < tray_.count(); ++piece) {
            const std::optional<CoveredSum>& covers = weighing.covers[piece];
            if (!covers) continue;
            if (covers->sum < 0 || covers->sum > weighing.total) return refuse("no piece covers that much");
            supply.emplace_back(covers->sum, tray_.pieces[piece].most);
        }
        std::sort(supply.begin(), supply.end());
        if (!goal_.maximizes()) std::reverse(supply.begin(), supply.end());
        int wanted = goal_.beyond(bound_);
        if (wanted < 0) return {};
        std::int64_t left = weighing.total;
        for (const auto& [sum, most] : supply) {
            const int taken = std::min(wanted, most);
            wanted -= taken;
            left = sum > 0 && taken > left / sum ? -1 : left - taken * sum;
            if (left < 0) break;
        }
        if (goal_.maximizes() ? wanted > 0 || left < 0 : left > 0) return {};
        return refuse("the weights allow a better number");
    }

    [[nodiscard]] Result<void> checkReach(const Places& places, std::vector<std::pair<Index, int>> lying) const {
        std::sort(lying.begin(), lying.end());
        std::vector<int> starts(board_.slotCount() + 1);
        for (const auto& [at, place] : lying) {
            if (++starts[at + 1] > 1 && places.apart) return refuse("two places share " + nameOf(board_.cellAt(at)));
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<std::int64_t> spoiledBy(places.weights.size(), -1);
        std::int64_t moves = 0;
        std::int64_t reach = 0;
        const auto weigh = [&](int, const std::vector<Index>& cells) {
            std::int64_t spoiled = 0;
            for (const Index at : cells) {
                for (int one = starts[at]; one < starts[at + 1]; ++one) {
                    const int place = lying[one].second;
                    if (std::exchange(spoiledBy[place], moves) != moves) spoiled += places.weights[place];
                }
            }
            reach = std::max(reach, spoiled);
            ++moves;
        };
        const Tray oneCell{{{"1x1", rectangleShape(1, 1)}}, true, true, board_.grid()};
        forEachPlacement(board_, goal_.aim == Aim::Jam ? tray_ : oneCell, job_, weigh);
        return reach <= places.reach ? Result<void>() : refuse("one move spoils " + withCommas(reach));
    }

    [[nodiscard]] Result<void> checkNeed(const Part& part) const {
        const auto isNear = [](Cell cell) {
            return cell.row >= 0 && cell.column >= 0 && cell.row < kMaxPartCells && cell.column < kMaxPartCells;
        };
        if (part.cells.empty() || part.cells.size() > kMaxPartCells || part.need < 1 ||
            !std::all_of(part.cells.begin(), part.cells.end(), isNear) || part.cells != shapeOf(part.cells))
            return refuse("a part is empty, too large or no shape");
        Board alone(heightOf(part.cells), widthOf(part.cells), Square::Blocked);
        std::vector<std::uint32_t> bitAt(alone.slotCount());
        for (std::size_t at = 0; at < part.cells.size(); ++at) {
            alone[part.cells[at]] = Square::Free;
            bitAt[alone.indexOf(part.cells[at])] = std::uint32_t{1} << at;
        }
        std::vector<std::uint32_t> places;
        forEachPlacement(alone, lastingPieces(), job_, [&](int, const std::vector<Index>& cells) {
            places.push_back(0);
            for (const Index at : cells)
                places.back() |= bitAt[at];
        });
        if (canSpoil(places, 0, 0, part.need - 1)) return refuse("fewer cells block a part");
        for (const Cell cell : part.tooFew) {
            if (!alone.contains(cell) || alone[cell] != Square::Free) return refuse("a part's example lies outside it");
            alone[cell] = Square::Blocked;
        }
        if (std::ssize(part.tooFew) != part.need - 1 || !canLay(alone, tray_, part.room))
            return refuse("a part's example leaves no room");
        return {};
    }

    const Board& board_;
    const Tray& given_;
    Tray tray_;
    Goal goal_;
    int bound_;
    const Job& job_;
};

} // namespace

Result<void> checkBound(const Board& board, const Tray& tray, Goal goal, const Bound& bound, const Job& job) {
    if (Result<void> asked = checkGoal(tray, goal); !asked) return asked;
    if (bound.number < 0 || bound.number > kMaxCells) return refuse("the bound is out of range");
    return std::visit(BoundChecker(board, tray, goal, bound.number, job), bound.proof);
}

} // namespace dominoscope::pieces::optima
