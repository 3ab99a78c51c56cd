#include "core/pieces/proving/case_search.h"

#include "core/basics/checked.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/search/position.h"
#include "core/pieces/tray/forms.h"
#include "core/pieces/tray/symmetry.h"

namespace dominoscope::pieces {

namespace {

/// A cell's ways, with those that symmetry makes alike in one group. The first of each group is followed.
struct Split {
    int cell = 0;
    std::vector<std::vector<int>> groups;
    /// A guess at the steps that it leads to.
    int promise = 0;
};

class CaseSearch {
public:
    CaseSearch(const Board& board, const BoardCover& cover, Meter& meter)
        : cover_(cover), meter_(meter), position_(cover, meter), left_{board, cover.tray()} {}

    /// Tries several cells at each of the first `carefulSplits` splits, and below them the most promising one.
    std::optional<CaseTree> run(int mostSteps, int carefulSplits, std::int64_t work) {
        until_ = meter_.spent() + work;
        steps_.clear();
        if (!grow(-1, mostSteps, carefulSplits)) return std::nullopt;
        return CaseTree{steps_};
    }

private:
    static constexpr int kCellsCompared = 12;
    static constexpr int kCellsTried = 4;

    /// The cells with the fewest ways, and of those the nearest to the last piece, which keeps a story in one place.
    [[nodiscard]] std::vector<int> tightCells() const {
        meter_.spend(std::int64_t{8} * cover_.cellCount());
        const Site last = left_.board.grid().siteOf(
            position_.laid().empty() ? Cell{} : cover_.cellAt(cover_.cellsOf(position_.laid().back())[0]));
        std::vector<std::tuple<int, int, int>> ranked;
        for (int cell = 0; cell < cover_.cellCount(); ++cell) {
            if (position_.isCovered(cell)) continue;
            const Site place = left_.board.grid().siteOf(cover_.cellAt(cell));
            const int distance = std::abs(place.layer - last.layer) + std::abs(place.row - last.row) +
                                 std::abs(place.column - last.column);
            ranked.emplace_back(position_.waysOf(cell), distance, cell);
        }
        const auto end = ranked.begin() + std::min<std::ptrdiff_t>(kCellsCompared, std::ssize(ranked));
        std::partial_sort(ranked.begin(), end, ranked.end());
        std::vector<int> cells;
        for (auto at = ranked.begin(); at != end; ++at)
            cells.push_back(std::get<2>(*at));
        return cells;
    }

    [[nodiscard]] Split splitAt(int cell, const std::vector<Motion>& symmetries) {
        Split split{cell};
        for (const int option : cover_.holdersOf(cell)) {
            if (!position_.isOpen(option)) continue;
            const auto leadsToIt = [&](const std::vector<int>& group) {
                return std::any_of(symmetries.begin() + 1, symmetries.end(), [&](const Motion& motion) {
                    meter_.spend(200);
                    return motion(cover_.placementOf(group[0]).cells) == cover_.placementOf(option).cells;
                });
            };
            if (const auto group = std::find_if(split.groups.begin(), split.groups.end(), leadsToIt);
                group != split.groups.end()) {
                group->push_back(option);
                continue;
            }
            split.groups.push_back({option});
            position_.lay(option);
            const int ways = position_.isFull() ? 1 : position_.waysOf(position_.tightestCell(cover_.cellCount()));
            position_.undo();
            split.promise += ways == 0 ? 2 : 8 + 4 * ways;
        }
        return split;
    }

    /// Adds at most `room` steps that refute the position, or leaves the steps as they were.
    bool grow(int parent, int room, int carefulSplits) {
        if (room < 1 || position_.isFull() || meter_.spent() > until_) return false;
        const std::vector<int> cells = tightCells();
        const int fewest = position_.waysOf(cells[0]);
        if (fewest == 0) {
            steps_.push_back({CaseStep::Kind::DeadEnd, cover_.cellAt(cells[0]), parent});
            return true;
        }
        meter_.spend(1000 + std::int64_t{4} * left_.board.area());
        const std::vector<Motion> symmetries = symmetriesOf(left_.board, left_.tray);
        std::vector<Split> splits;
        for (const int cell : cells) {
            // Each way takes two steps or more, and a symmetry joins at most eight on squares.
            if (position_.waysOf(cell) <= std::min(2 * fewest + 2, 4 * room))
                splits.push_back(splitAt(cell, symmetries));
        }
        std::stable_sort(splits.begin(), splits.end(),
                         [](const Split& one, const Split& other) { return one.promise < other.promise; });
        splits.resize(std::min<std::size_t>(splits.size(), carefulSplits > 0 ? kCellsTried : 1));

        const auto start = std::ssize(steps_);
        std::vector<CaseStep> best;
        for (const Split& split : splits) {
            if (follow(split, parent, room, carefulSplits - 1)) {
                best.assign(std::make_move_iterator(steps_.begin() + start), std::make_move_iterator(steps_.end()));
                room = static_cast<int>(best.size()) - 1;
            }
            steps_.resize(start);
        }
        steps_.insert(steps_.end(), std::make_move_iterator(best.begin()), std::make_move_iterator(best.end()));
        return !best.empty();
    }

    bool follow(const Split& split, int parent, int room, int carefulSplits) {
        const int ways = position_.waysOf(split.cell);
        const int branches = static_cast<int>(split.groups.size());
        const int end = static_cast<int>(steps_.size()) + room;
        for (int branch = 1; branch <= branches; ++branch) {
            const std::vector<int>& group = split.groups[branch - 1];
            const int step = static_cast<int>(steps_.size());
            steps_.push_back({ways == 1 ? CaseStep::Kind::Forced : CaseStep::Kind::Branch, cover_.cellAt(split.cell),
                              parent, ways, branch, branches, cover_.placementOf(group[0])});
            for (std::size_t image = 1; image < group.size(); ++image)
                steps_.back().skipped.push_back(cover_.placementOf(group[image]));

            Piece& piece = left_.tray.pieces[cover_.pieceOf(group[0])];
            const std::pair limits(piece.least, piece.most);
            takeFrom(piece, 1);
            paint(group[0], Square::Blocked);
            position_.lay(group[0]);
            const bool refuted = grow(step, end - step - 1 - 2 * (branches - branch), carefulSplits);
            position_.undo();
            paint(group[0], Square::Free);
            std::tie(piece.least, piece.most) = limits;
            if (!refuted) return false;
        }
        return true;
    }

    void paint(int option, Square square) {
        for (const int cell : cover_.cellsOf(option))
            left_.board[cover_.cellAt(cell)] = square;
    }

    const BoardCover& cover_;
    Meter& meter_;
    Position position_;
    Remainder left_;
    std::vector<CaseStep> steps_;
    std::int64_t until_ = 0;
};

} // namespace

std::optional<CaseTree> findCaseTree(const Board& board, const Tray& tray, int mostSteps, Meter& meter) {
    constexpr std::int64_t kWorkForAPass = 25'000'000;
    constexpr std::int64_t kWorkForEachCell = 500;
    const BoardCover cover(board, withTwinsMerged(tray), false, meter);
    CaseSearch search(board, cover, meter);
    std::optional<CaseTree> best;
    for (const int carefulSplits : {0, 1, 3}) {
        const int room = best ? static_cast<int>(best->steps.size()) - 1 : mostSteps;
        const std::int64_t work = kWorkForAPass + kWorkForEachCell * cover.cellCount();
        if (std::optional<CaseTree> tree = search.run(room, carefulSplits, work)) best = std::move(tree);
    }
    if (best) insistOn(checkCases(board, tray, *best));
    return best;
}

} // namespace dominoscope::pieces
