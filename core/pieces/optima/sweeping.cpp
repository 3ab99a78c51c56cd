#include "core/pieces/optima/sweeping.h"

#include "core/pieces/optima/patterns/figures.h"
#include "core/pieces/tray/symmetry.h"

namespace dominoscope::pieces::optima {

namespace {

Design designOf(const Motion& motion, const Symmetry& symmetry) {
    if (std::is_sorted(symmetry.begin(), symmetry.end())) return Design::None;
    const Turn twice = motion.turn.then(motion.turn);
    const bool throughAPoint = motion.turn.from == Turn{}.from && motion.turn.signs == Coordinates{-1, -1, -1};
    if (motion.reflects()) return twice == Turn{} && !throughAPoint ? Design::Mirror : Design::None;
    if (twice == Turn{}) return Design::HalfTurn;
    // What a sixth of a turn keeps, a third keeps too.
    return twice.then(twice) == Turn{} ? Design::QuarterTurn : Design::ThirdTurn;
}

} // namespace

Sweeping::Sweeping(Standing& standing)
    : standing_(standing), cover_(standing.board, standing.tray, false, standing.meter),
      model_(modelOf(cover_, standing.goal, standing.best(), standing.meter)),
      even_(evenPricesOf(model_, standing.meter)) {
    if (model_.items == 0) return;
    for (const Motion& motion : symmetriesOf(standing.board, standing.tray)) {
        standing.meter.spend(60 * std::int64_t{model_.items});
        symmetries_.push_back(cover_.symmetryOf(motion));
        designs_.push_back(designOf(motion, symmetries_.back()));
    }
}

void Sweeping::offer(const std::vector<int>& moves, Design design) {
    if (standing_.goal.aim != Aim::Block) return standing_.offer(cover_.tilingOf(moves), design);
    std::vector<Cell> cells;
    cells.reserve(moves.size());
    for (const int item : moves)
        cells.push_back(cover_.cellAt(item));
    standing_.offer(std::move(cells), design);
}

std::vector<int> Sweeping::bestMoves() const {
    std::vector<int> moves;
    for (const Cell cell : standing_.optimum().cells)
        moves.push_back(cover_.itemAt(cell));
    for (const Placement& placement : standing_.optimum().pieces)
        moves.push_back(cover_.optionOn(placement.cells));
    standing_.meter.spend(200 * std::ssize(moves));
    return moves;
}

void Sweeping::sweep(int width) {
    constexpr int kTriesBothUpTo = 1 << 10;
    if (std::any_of(model_.excuseOf.begin(), model_.excuseOf.end(),
                    [](int excuse) { return excuse != Model::kNoExcuse; })) {
        const Swept guided = sweepModel(model_, evenPricesOf(model_, standing_.meter, true),
                                        {standing_.best(), width, ++seed_}, standing_.meter);
        if (guided.moves) offer(*guided.moves, Design::None);
    }
    // The program's prices prove more, but they leave some cells worthless, and so may guide a narrow beam worse.
    for (const Prices* prices :
         {priced_ ? &*priced_ : nullptr, !priced_ || width <= kTriesBothUpTo ? &even_ : nullptr}) {
        if (prices == nullptr || standing_.isSettled()) continue;
        const Swept swept =
            sweepModel(model_, *prices, {standing_.signedFor(standing_.best()), width, ++seed_}, standing_.meter);
        if (swept.moves) offer(*swept.moves, Design::None);
        standing_.offer(Bound{standing_.signedFor(swept.floor)});
    }
}

void Sweeping::fold(int width) {
    for (const Design design : {Design::QuarterTurn, Design::ThirdTurn, Design::HalfTurn, Design::Mirror}) {
        for (std::size_t at = 0; at < symmetries_.size(); ++at) {
            const bool hasDesign = standing_.optimum().design != Design::None;
            if (designs_[at] != design || (hasDesign && standing_.isSettled())) continue;
            const Beam beam{standing_.signedFor(standing_.best()) + (hasDesign ? 0 : 1), width, ++seed_};
            if (const auto moves = sweepFolded(model_, symmetries_[at], beam, standing_.meter)) offer(*moves, design);
            if (design == Design::QuarterTurn) break;
        }
    }
}

std::vector<int> Sweeping::windowAround(Cell middle, Random& random) const {
    constexpr int kSpread = 5;
    const Board& board = standing_.board;
    const bool solid = board.grid() == kCubes;
    int longest = 1;
    for (const Piece& piece : standing_.tray.pieces)
        longest = std::max(longest, longestSideOf(piece.cells, board.grid()));
    // A window in space soon has too many cells.
    const auto side = [&] {
        return solid ? 2 + random.below(longest + 1) : longest + 2 + random.below(kSpread + longest / 2);
    };
    const auto start = [&](int around, int length, int whole) {
        return std::clamp(around - random.below(length), 0, std::max(0, whole - length));
    };
    const int rows = side();
    const int columns = side();
    const int layers = solid ? side() : 1;
    const int top = start(board.grid().siteOf(middle).row, rows, board.size().row);
    const int left = start(middle.column, columns, board.columns());
    const int bottom = solid ? start(cubeOf(middle).layer, layers, board.size().layer) : 0;
    standing_.meter.spend(60 * layers * rows * columns);
    std::vector<int> window;
    for (int at = 0; at < layers * rows * columns; ++at) {
        const Cell cell = cellOf({bottom + at / (rows * columns), top + at / columns % rows, left + at % columns});
        if (board.contains(cell) && board[cell] == Square::Free) window.push_back(cover_.itemAt(cell));
    }
    std::sort(window.begin(), window.end());
    return window;
}

void Sweeping::mend(std::int64_t work) {
    constexpr int kWidth = 60;
    constexpr int kTriesForAGap = 200;
    Meter& meter = standing_.meter;
    if (standing_.isSettled() || !standing_.optimum().best) return;
    if (!mending_ || mending_->cost() > standing_.signedFor(standing_.best())) {
        mending_.emplace(model_, bestMoves(), meter);
        if (!mending_->isSound()) return mending_.reset();
    }
    Random random(++seed_);
    const auto keep = [&] { offer(mending_->moves(), Design::None); };
    const int floor = standing_.signedFor(standing_.bound());
    for (const std::int64_t until = meter.spent() + work; meter.spent() < until && mending_->cost() > floor;) {
        int item = random.below(model_.items);
        for (int tries = 0; standing_.goal.aim == Aim::Pack && tries < kTriesForAGap && mending_->isTaken(item);
             ++tries)
            item = random.below(model_.items);
        try {
            mending_->mend(windowAround(cover_.cellAt(item), random), kWidth, random.bits());
        } catch (const OutOfBudget&) {
            keep();
            throw;
        }
    }
    keep();
}

Bound Sweeping::boundFrom(const Prices& whole) const {
    const Standing& its = standing_;
    if (its.goal.aim == Aim::Block || its.goal.aim == Aim::Jam) {
        std::vector<Placement> placements;
        std::vector<int> weights;
        for (int option = 0; option < cover_.optionCount(); ++option) {
            if (whole.targets[option] == 0) continue;
            placements.push_back(cover_.placementOf(option));
            weights.push_back(static_cast<int>(whole.targets[option]));
        }
        Bound bound = spoiling(its.board, its.tray, its.goal, std::move(placements), std::move(weights), its.meter);
        bound.number = std::min(bound.number, its.best());
        return bound;
    }
    Weights weights(its.board.slotCount());
    for (int item = 0; item < model_.items; ++item)
        weights[its.board.indexOf(cover_.cellAt(item))] =
            static_cast<int>((its.goal.maximizes() ? whole.items : whole.targets)[item]);
    return weighed(its.board, its.tray, its.goal, std::move(weights), {PatternKind::Free}, its.meter);
}

void Sweeping::price() {
    constexpr std::int64_t kLargestModel = 400'000;
    constexpr std::int64_t kWork = 700'000'000;
    Meter& meter = standing_.meter;
    const Goal goal = standing_.goal;
    if (cover_.size() > kLargestModel || cover_.optionCount() == 0) return;
    const Orbits orbits = orbitsOf(model_, symmetries_, meter);
    std::optional<Prices> prices;
    if (goal.piece == kAllPieces) {
        prices = tellable_.emplace(model_, orbits, true, meter).solve(kWork);
        if (!prices) return;
        const int number =
            standing_.signedFor(std::min(wholeCostOf(prices->floorOf(model_)), standing_.signedFor(standing_.best())));
        if (!goal.prefers(number, standing_.bound())) {
            weighedBound_ = number;
            tellable_->round([&](const Prices& whole) {
                Bound bound = boundFrom(whole);
                if (goal.prefers(bound.number, number)) return false;
                standing_.offer(std::move(bound));
                return true;
            });
        }
    }
    if (standing_.isSettled()) return;
    if (goal.aim == Aim::Jam || goal.tiles()) {
        if (std::optional<Prices> better = Pricing(model_, orbits, false, meter).solve(kWork))
            prices = std::move(better);
    }
    if (prices && prices->floorOf(model_) > even_.floorOf(model_) + Prices::kUnit / 16) priced_ = std::move(prices);
}

void Sweeping::shrinkWeights() {
    constexpr std::int64_t kWork = 150'000'000;
    constexpr int kHeaviest = 9;
    constexpr int kMostItemsUnfolded = 150;
    Meter& meter = standing_.meter;
    const int number = standing_.bound();
    if (!tellable_ || weighedBound_ != number || standing_.reason() <= BoundReason::Disjoint) return;
    const int floor = standing_.signedFor(number);
    const auto accepts = [&](const Prices& whole) {
        Bound bound = boundFrom(whole);
        if (standing_.goal.prefers(bound.number, number)) return false;
        if (reasonOf(bound.proof) <= standing_.reason()) standing_.replace(std::move(bound));
        return true;
    };
    // Weights beyond 1 would not be simpler than regions or a coloring.
    const int limit = standing_.reason() < BoundReason::Weights ? 1 : kHeaviest;
    int heaviest = 1;
    for (const std::int64_t until = meter.spent() + kWork; heaviest <= limit; ++heaviest) {
        if (tellable_->shrink(floor, heaviest, until - meter.spent(), accepts)) break;
    }
    // With less symmetry they are harder to find, but may be smaller still.
    for (std::size_t at = symmetries_.size(); at-- > 0 && heaviest > 1 && model_.items <= kMostItemsUnfolded;) {
        if (designs_[at] == Design::QuarterTurn) continue;
        Pricing looser(model_, orbitsOf(model_, {symmetries_[at]}, meter), true, meter);
        if (!looser.solve(kWork)) return;
        while (heaviest > 1 && looser.shrink(floor, heaviest - 1, kWork / 5, accepts))
            --heaviest;
    }
}

} // namespace dominoscope::pieces::optima
