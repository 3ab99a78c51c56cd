#include "core/sizes/finding/band_search.h"

#include "core/pieces/tray/forms.h"

#include <numeric>

namespace dominoscope::sizes {

namespace {

using pieces::Certainty;
using pieces::Tiling;

constexpr int kRoundsForABlock = 2;
constexpr int kRoundsForASize = 3;

void moveBy(std::vector<Cell>& cells, Size shift) {
    for (Cell& cell : cells)
        cell = {cell.row + shift.rows, cell.column + shift.columns};
}

void append(Tiling& whole, const Tiling& part, Size corner) {
    for (const pieces::Placement& placement : part)
        moveBy(whole.emplace_back(placement).cells, corner);
}

/// Where a straight cut might be: at an end of the board if the run reaches one, else around the run's middle.
std::vector<int> cutsIn(Span run, int length, bool grows) {
    constexpr int kMostCuts = 6;
    if (!grows || run.to == length) return {length};
    if (run.from == 0) return {0};
    std::vector<int> cuts(std::min(kMostCuts, run.length() + 1));
    std::iota(cuts.begin(), cuts.end(), run.from + (run.length() + 1 - static_cast<int>(cuts.size())) / 2);
    return cuts;
}

} // namespace

BandSearch::BandSearch(const Theorem& known, const pieces::Tray& tray, pieces::Meter& meter)
    : known_(known), family_(known.family), tray_(tray), meter_(meter) {
    for (const pieces::Form& form : pieces::formsOf(tray)) {
        unit_ = std::gcd(unit_, static_cast<int>(form.cells.size()));
        largest_ = std::max(largest_, static_cast<int>(form.cells.size()));
    }
}

std::optional<pieces::Decision> BandSearch::recalled(Size rectangle) const {
    meter_.spend(200 + 4 * std::int64_t{rectangle.rows} * rectangle.columns);
    if (const Rule* rule = family_.isOfRectangles() ? known_.ruleFor(rectangle) : nullptr) {
        if (!rule->tileable()) return pieces::Decision{Certainty::No};
        return pieces::Decision{Certainty::Yes, tilingAt(rule->sizes, std::get<Bands>(rule->certificate), rectangle)};
    }
    const auto found = blocks_.find(Board(rectangle.rows, rectangle.columns).text());
    return found == blocks_.end() ? std::nullopt : std::optional(found->second.decision);
}

std::optional<Tiling> BandSearch::gluedFromTwo(Size rectangle) const {
    for (const Axis axis : kAxes) {
        for (int cut = rectangle[axis] / 2; cut > 0; --cut) {
            Size first = rectangle;
            Size second = rectangle;
            first[axis] -= second[axis] = cut;
            std::optional<pieces::Decision> one = recalled(first);
            if (!one || one->hasTiling != Certainty::Yes) continue;
            const std::optional<pieces::Decision> other = recalled(second);
            if (!other || other->hasTiling != Certainty::Yes) continue;
            Size corner;
            corner[axis] = first[axis];
            append(one->tiling, other->tiling, corner);
            return std::move(one->tiling);
        }
    }
    return std::nullopt;
}

const BandSearch::Block& BandSearch::blockFor(const Board& board, int rounds) {
    constexpr std::int64_t kBytesOfACell = 40;
    meter_.spend(200 + 10 * std::int64_t{board.area()});
    std::string key = board.text();
    if (const auto found = blocks_.find(key); found != blocks_.end()) return found->second;
    meter_.require(bytes_ += kBytesOfACell * board.area());
    const int cells = board.count(Square::Free);
    const Size size{board.rows(), board.columns()};
    const auto tile = [&]() -> Block {
        if (cells == 0) return {{Certainty::Yes}};
        if (cells % unit_ != 0) return {{Certainty::No}};
        if (cells == board.area()) {
            if (std::optional<pieces::Decision> decision = recalled(size)) return {std::move(*decision), true};
            if (std::optional<Tiling> tiling = gluedFromTwo(size)) return {{Certainty::Yes, std::move(*tiling)}, true};
        }
        return {pieces::decide(board, tray_, rounds, meter_)};
    };
    Block block = tile();
    return blocks_.emplace(std::move(key), std::move(block)).first->second;
}

Certainty BandSearch::decide(Size size) {
    return blockFor(family_.boardAt(size), kRoundsForASize).decision.hasTiling;
}

std::optional<Tiling> BandSearch::tileInBlocks(const SizeClass& sizes, Size from) {
    const Size model = sizes.after({1, 1});
    const auto spanAt = [&](Axis axis, int part) {
        const std::array edges{0, from[axis], from[axis] + sizes[axis].step, model[axis]};
        return Span{edges[part], edges[part + 1]};
    };
    // The corners come first, since they are the same for every step.
    constexpr std::array<Size, 9> kParts{{{0, 0}, {0, 2}, {2, 0}, {2, 2}, {1, 1}, {0, 1}, {1, 0}, {2, 1}, {1, 2}}};
    std::vector<std::pair<const Tiling*, Size>> parts;
    for (const Size part : kParts) {
        const PerAxis<Span> spans{spanAt(Axis::Rows, part.rows), spanAt(Axis::Columns, part.columns)};
        if (spans.rows.length() == 0 || spans.columns.length() == 0) continue;
        const pieces::Decision& decision = blockFor(family_.partAt(model, spans), kRoundsForABlock).decision;
        if (decision.hasTiling != Certainty::Yes) return std::nullopt;
        parts.emplace_back(&decision.tiling, Size{spans.rows.from, spans.columns.from});
    }
    Tiling whole;
    for (const auto& [tiling, corner] : parts)
        append(whole, *tiling, corner);
    std::sort(whole.begin(), whole.end(), pieces::beginsBefore);
    return whole;
}

std::vector<SizeClass> BandSearch::classesFor(Size size, Reach reach) const {
    constexpr int kShortStep = 12;
    constexpr int kLongStep = 64;
    const int usual = std::clamp(2 * largest_, kShortStep, kLongStep);
    const bool square = family_.growth == Growth::Square;
    const auto stepsAlong = [&](Axis axis) {
        return stepsUpTo(family_.isOfRectangles() ? std::max(size[axis], square ? usual : 1) : usual);
    };
    std::vector<SizeClass> classes =
        classesFrom(family_, size, reach, {stepsAlong(Axis::Rows), stepsAlong(Axis::Columns)});
    meter_.spend(100 * std::ssize(classes));
    std::erase_if(classes, [&](const SizeClass& sizes) {
        const auto fails = [&](Size steps) { return known_.answerFor(sizes.after(steps)) == Certainty::No; };
        return fails({1, 0}) || fails({0, 1}) || fails({1, 1}) || fails({2, 2});
    });
    return classes;
}

std::optional<Rule> BandSearch::byGluing(Size size, Reach reach) {
    constexpr std::int64_t kWork = 300'000'000;
    const std::int64_t until = meter_.spent() + kWork;
    const bool isFirst = !blockFor(family_.boardAt(size), kRoundsForASize).isGlued;
    const std::vector<int> rows = cutsIn(family_.runAt(size, Axis::Rows), size.rows, reach.rows);
    const std::vector<int> columns = cutsIn(family_.runAt(size, Axis::Columns), size.columns, reach.columns);
    for (const SizeClass& sizes : classesFor(size, reach)) {
        for (const int row : rows) {
            for (const int column : columns) {
                if (std::optional<Tiling> tiling = tileInBlocks(sizes, {row, column}))
                    return Rule{sizes, Bands{std::move(*tiling), {row, column}, isFirst}};
                if (meter_.spent() > until) return std::nullopt;
            }
        }
    }
    return std::nullopt;
}

std::optional<Tiling> BandSearch::tileWithBands(const SizeClass& sizes, Size from) {
    constexpr int kConflicts = 1500;
    constexpr std::int64_t kWorkOfALiteral = 1000;
    const Board board = family_.boardAt(sizes.after({1, 1}));
    const pieces::BoardCover cover(board, tray_, false, meter_);
    if (!meter_.affords(pieces::SatSearch::bytesFor(cover))) return std::nullopt;
    pieces::SatSearch search(cover, meter_);
    const auto isFree = [&](Cell cell) { return board.contains(cell) && board[cell] == Square::Free; };
    const auto tieAcross = [&](int option, Axis axis, int line, int distance) {
        std::vector<Cell> cells = cover.placementOf(option).cells;
        const auto before =
            std::count_if(cells.begin(), cells.end(), [&](Cell cell) { return placeOf(cell, axis) < line; });
        if (before == 0 || before == std::ssize(cells)) return;
        Size shift;
        shift[axis] = distance;
        moveBy(cells, shift);
        search.imply(option, std::all_of(cells.begin(), cells.end(), isFree) ? cover.optionOn(cells) : -1);
    };
    for (const Axis axis : kAxes) {
        const int step = sizes[axis].step;
        for (int option = 0; option < cover.optionCount() && step > 0; ++option) {
            tieAcross(option, axis, from[axis], step);
            tieAcross(option, axis, from[axis] + step, -step);
        }
    }
    meter_.spend(kWorkOfALiteral * cover.size());
    if (search.next(kConflicts) != pieces::Outcome::Found) return std::nullopt;
    return cover.tilingOf(search.solution());
}

std::optional<Rule> BandSearch::byBands(Size size, Reach reach, const std::function<bool(Size)>& mayTile) {
    constexpr int kMostTries = 3;
    Size from;
    for (const Axis axis : kAxes) {
        const Span run = family_.runAt(size, axis);
        from[axis] = (run.from + run.to) / 2;
    }
    int tries = 0;
    for (const SizeClass& sizes : classesFor(size, reach)) {
        // A band that is left out or repeated gives these sizes too, also where they are not in the family.
        if (!mayTile(sizes.after({1, 0})) || !mayTile(sizes.after({0, 1})) || !mayTile(sizes.after({1, 1}))) continue;
        if (std::optional<Tiling> tiling = tileWithBands(sizes, from))
            return Rule{sizes, Bands{std::move(*tiling), from}};
        if (++tries == kMostTries) break;
    }
    return std::nullopt;
}

} // namespace dominoscope::sizes
