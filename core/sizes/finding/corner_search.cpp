#include "core/sizes/finding/corner_search.h"

#include "core/pieces/proving/case_search.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/search/position.h"

#include <fmt/format.h>

namespace dominoscope::sizes {

namespace {

/// Splits on the cell inside the corner that has the fewest ways, and of those on the nearest to the corner itself.
class CornerTree {
public:
    CornerTree(const Corner& corner, PerAxis<Side> sides, const pieces::Tray& tray, pieces::Meter& meter)
        : cover_(corner.board, tray, false, meter), position_(cover_, meter), meter_(meter) {
        const auto distanceOf = [&](int item) {
            int distance = 0;
            for (const Axis axis : kAxes) {
                const int place = placeOf(cover_.cellAt(item), axis);
                distance += sides[axis].last ? corner.inside[axis].to - 1 - place : place;
            }
            return distance;
        };
        for (int item = 0; item < cover_.cellCount(); ++item) {
            const Cell cell = cover_.cellAt(item);
            if (corner.inside.rows.contains(cell.row) && corner.inside.columns.contains(cell.column))
                inside_.push_back(item);
        }
        std::stable_sort(inside_.begin(), inside_.end(),
                         [&](int one, int other) { return distanceOf(one) < distanceOf(other); });
    }

    std::optional<pieces::CaseTree> find() { return refute(-1) ? std::optional(tree_) : std::nullopt; }

private:
    bool refute(int parent) {
        using Kind = pieces::CaseStep::Kind;
        meter_.spend(200 + 2 * std::ssize(inside_));
        int tightest = -1;
        for (const int item : inside_) {
            if (!position_.isCovered(item) && (tightest < 0 || position_.waysOf(item) < position_.waysOf(tightest)))
                tightest = item;
        }
        if (tightest < 0 || std::ssize(tree_.steps) >= pieces::kMaxCaseSteps) return false;
        const Cell cell = cover_.cellAt(tightest);
        const int ways = position_.waysOf(tightest);
        if (ways == 0) tree_.steps.push_back({Kind::DeadEnd, cell, parent});
        int branch = 0;
        for (const int option : cover_.holdersOf(tightest)) {
            if (!position_.isOpen(option)) continue;
            tree_.steps.push_back({ways == 1 ? Kind::Forced : Kind::Branch, cell, parent, ways, ++branch, ways,
                                   cover_.placementOf(option)});
            position_.lay(option);
            if (!refute(static_cast<int>(tree_.steps.size()) - 1)) return false;
            position_.undo();
        }
        return true;
    }

    pieces::BoardCover cover_;
    pieces::Position position_;
    pieces::Meter& meter_;
    std::vector<int> inside_;
    pieces::CaseTree tree_;
};

} // namespace

std::optional<Rule> CornerSearch::ruleAt(SizeClass sizes, PerAxis<Side> sides) {
    const Corner corner = cornerOf(family_, tray_, sizes, sides);
    const std::string key = fmt::format("{} {} {} {} {}", sides.rows.depth, sides.rows.last, sides.columns.depth,
                                        sides.columns.last, corner.board.text());
    if (failed_.contains(key)) return std::nullopt;
    std::optional<pieces::CaseTree> tree = CornerTree(corner, sides, tray_, meter_).find();
    if (!tree) {
        failed_.insert(key);
        return std::nullopt;
    }
    const auto sharesTheCorner = [&](const SizeClass& tried) {
        return std::all_of(kAxes.begin(), kAxes.end(), [&](Axis axis) {
            return sides[axis].depth <= sharedDepth(family_, tried, axis, sides[axis].last);
        });
    };
    return Rule{widestOf(family_, {sizes}, sharesTheCorner).value_or(sizes), CornerCases{sides, std::move(*tree)}};
}

std::optional<Rule> CornerSearch::ruleFor(Size size, Reach reach) {
    constexpr int kDeepest = 24;
    const SizeClass sizes = classesFrom(family_, size, reach, {{1}, {1}})[0];
    if (sizes.isOneSize()) {
        auto tree = pieces::findCaseTree(family_.boardAt(size), tray_, pieces::kMaxCaseSteps, meter_);
        if (!tree) return std::nullopt;
        return Rule{sizes, CornerCases{{{size.rows}, {size.columns}}, std::move(*tree)}};
    }
    for (const Reach last : {Reach{false, false}, Reach{false, true}, Reach{true, false}, Reach{true, true}}) {
        if ((last.rows && !reach.rows) || (last.columns && !reach.columns)) continue;
        const auto within = [&](int depth) {
            PerAxis<Side> sides;
            for (const Axis axis : kAxes) {
                const int shared = sharedDepth(family_, sizes, axis, last[axis]);
                sides[axis] = {reach[axis] ? std::min(shared, depth) : shared, last[axis]};
            }
            return ruleAt(sizes, sides);
        };
        if (!within(kDeepest + std::max(family_.first.rows(), family_.first.columns()))) continue;
        // The smaller the corner, the more boards have it.
        for (int depth = 1;; ++depth) {
            if (std::optional<Rule> rule = within(depth)) return rule;
        }
    }
    return std::nullopt;
}

} // namespace dominoscope::sizes
