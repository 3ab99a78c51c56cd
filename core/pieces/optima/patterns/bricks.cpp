#include "core/pieces/optima/patterns/bricks.h"

#include "core/pieces/optima/search/beam.h"
#include "core/pieces/tray/forms.h"
#include "core/pieces/tray/symmetry.h"

#include <map>

namespace dominoscope::pieces::optima {

namespace {

/// The best that is known for each size of rectangle. Each cut takes off a strip of at most `reach_` cells, and
/// rectangles higher than that are needed only at the full width.
class Brickwork {
public:
    Brickwork(const Box& box, const Tray& tray, Meter& meter)
        : box_(box), tray_(trayFor(tray, {Aim::Block})), meter_(meter) {
        constexpr int kLeastReach = 48;
        for (const Form& form : formsOf(tray_)) {
            const int rows = heightOf(form.cells);
            const int columns = widthOf(form.cells);
            if (rows > box.rows || columns > box.columns) continue;
            bricks_[{rows, columns}] = {{form.piece, form.cells}};
            smallest_ = std::min(smallest_, static_cast<int>(form.cells.size()));
            longest_ = std::max({longest_, rows, columns});
            allRectangles_ = allRectangles_ && rows * columns == std::ssize(form.cells);
        }
        reach_ = std::max(kLeastReach, 2 * longest_);
        tabled_ = std::min(box.rows, reach_);
        plans_.resize((tabled_ + 1) * (box.columns + 1) + box.rows - tabled_);
    }

    std::vector<Placement> packing() {
        if (bricks_.empty()) return {};
        sweepsUntil_ = meter_.spent() + kWorkForSweeps;
        // By rising sum of sides, so that the small bricks get the work.
        for (int sum = 2; sum <= tabled_ + box_.columns; ++sum) {
            for (int rows = std::max(1, sum - box_.columns); rows <= std::min(tabled_, sum - 1); ++rows)
                plan(rows, sum - rows);
        }
        for (int rows = tabled_ + 1; rows <= box_.rows; ++rows)
            plan(rows, box_.columns);
        std::vector<Placement> laid;
        for (std::vector<Box> left{box_}; !left.empty();) {
            const Box box = left.back();
            left.pop_back();
            lay(box, left, laid);
        }
        return laid;
    }

private:
    static constexpr std::int64_t kWorkForSweeps = 60'000'000;
    enum class Cut : std::uint8_t { Empty, Brick, Level, Upright, Pinwheel };
    /// The first part has `rows` rows or `columns` columns. A pinwheel's has both, and the part opposite is alike.
    struct Plan {
        int pieces = 0;
        Cut cut = Cut::Empty;
        int rows = 0;
        int columns = 0;
    };

    Plan& planFor(int rows, int columns) {
        return plans_[std::min(rows, tabled_) * (box_.columns + 1) + columns + std::max(0, rows - tabled_)];
    }
    int piecesIn(int rows, int columns) { return planFor(rows, columns).pieces; }

    void plan(int rows, int columns) {
        Plan& best = planFor(rows, columns);
        const int most = rows * columns / smallest_;
        const auto attempt = [&](Plan plan) {
            meter_.spend(4);
            if (plan.pieces > best.pieces) best = plan;
        };
        if (bricks_.contains({rows, columns})) attempt({1, Cut::Brick});
        for (int top = 1; top <= std::min(rows - 1, tabled_) && best.pieces < most; ++top)
            attempt({piecesIn(top, columns) + piecesIn(rows - top, columns), Cut::Level, top});
        if (rows > tabled_) return;
        for (int left = 1; left <= std::min(columns / 2, reach_) && best.pieces < most; ++left)
            attempt({piecesIn(rows, left) + piecesIn(rows, columns - left), Cut::Upright, 0, left});
        for (int top = 1; columns <= reach_ && 2 * top <= rows && best.pieces < most; ++top) {
            for (int left = (columns + 1) / 2; left < columns; ++left) {
                const int arms = piecesIn(top, left) + piecesIn(rows - top, columns - left);
                attempt({2 * arms + piecesIn(rows - 2 * top, 2 * left - columns), Cut::Pinwheel, top, left});
            }
        }
        if (best.pieces < most && !allRectangles_) sweep(rows, columns, best);
    }

    void sweep(int rows, int columns, Plan& best) {
        constexpr int kLongestBrick = 10;
        constexpr int kWidth = 48;
        // A brick that fills the box would be no pattern.
        if (std::max(rows, columns) > std::max(kLongestBrick, longest_ + 2) || meter_.spent() > sweepsUntil_ ||
            2 * rows * columns > box_.rows * box_.columns)
            return;
        const BoardCover cover(Board(rows, columns), tray_, false, meter_);
        const Model model = modelOf(cover, {Aim::Pack}, 0, meter_);
        const Swept swept = sweepModel(model, evenPricesOf(model, meter_), {-best.pieces, kWidth}, meter_);
        if (!swept.moves) return;
        bricks_[{rows, columns}] = cover.tilingOf(*swept.moves);
        best = {static_cast<int>(swept.moves->size()), Cut::Brick};
    }

    void lay(const Box& box, std::vector<Box>& left, std::vector<Placement>& laid) {
        const Plan plan = planFor(box.rows, box.columns);
        const int otherRows = box.rows - plan.rows;
        const int otherColumns = box.columns - plan.columns;
        const auto add = [&](int row, int column, int rows, int columns) {
            left.push_back({{box.corner.row + row, box.corner.column + column}, rows, columns});
        };
        switch (plan.cut) {
        case Cut::Empty: break;
        case Cut::Brick:
            for (const Placement& placement : bricks_.at({box.rows, box.columns})) {
                meter_.spend(80);
                laid.push_back(placementAt(placement.piece, placement.cells, box.corner));
            }
            break;
        case Cut::Level:
            add(plan.rows, 0, otherRows, box.columns);
            add(0, 0, plan.rows, box.columns);
            break;
        case Cut::Upright:
            add(0, plan.columns, box.rows, otherColumns);
            add(0, 0, box.rows, plan.columns);
            break;
        case Cut::Pinwheel:
            add(plan.rows, otherColumns, otherRows - plan.rows, plan.columns - otherColumns);
            add(plan.rows, 0, otherRows, otherColumns);
            add(otherRows, otherColumns, plan.rows, plan.columns);
            add(0, plan.columns, otherRows, otherColumns);
            add(0, 0, plan.rows, plan.columns);
            break;
        }
    }

    Box box_;
    Tray tray_;
    Meter& meter_;
    std::map<std::pair<int, int>, std::vector<Placement>> bricks_;
    int smallest_ = kMaxPieceCells;
    int longest_ = 0;
    bool allRectangles_ = true;
    int reach_ = 0;
    int tabled_ = 0;
    std::int64_t sweepsUntil_ = 0;
    std::vector<Plan> plans_;
};

} // namespace

std::vector<Placement> packInBricks(const Board& board, const Tray& tray, Meter& meter) {
    constexpr std::int64_t kBytesForEachCell = 48;
    const Box box = boxOf(board);
    if (board.grid() != kSquares || !meter.affords(kBytesForEachCell * box.rows * box.columns)) return {};
    return Brickwork(box, tray, meter).packing();
}

} // namespace dominoscope::pieces::optima
