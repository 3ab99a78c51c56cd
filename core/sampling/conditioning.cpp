#include "core/sampling/conditioning.h"

#include "core/basics/random.h"
#include "core/counting/cut.h"
#include "core/counting/elimination.h"
#include "core/counting/inverse.h"
#include "core/counting/precision.h"
#include "core/tiling/push_relabel.h"

#include <utility>

namespace dominoscope {

namespace {

constexpr double kLargestChoiceError = 1e-9;

/// A domino that could cover a cell of the line, as an entry of the zone's matrix.
struct Option {
    Direction direction;
    int row;
    int column;
    int sign;
};

struct LineCell {
    Cell cell;
    std::vector<Option> options;
};

/// The line depends only on the zone's shape, so that a seed's tiling does not depend on the pairs.
Cut lineAcross(const Zone& zone) {
    std::vector<Box> cells;
    cells.reserve(2 * zone.pairs.size());
    for (const Zone::Pair& pair : zone.pairs)
        cells.insert(cells.end(), {{pair.light, 1, 1}, {pair.dark(), 1, 1}});
    return bestCut(cells).value_or(Cut{true, zone.pairs.front().light.row});
}

std::vector<LineCell> cellsOn(const Cut& cut, const Zone& zone) {
    const auto isOnLine = [&](Cell cell) { return (cut.isRow ? cell.row : cell.column) == cut.line; };
    std::vector<LineCell> line;
    for (int number = 0; number < zone.size(); ++number) {
        const Zone::Pair& pair = zone.pairs[number];
        for (const bool light : {true, false}) {
            const Cell cell = light ? pair.light : pair.dark();
            if (!isOnLine(cell)) continue;
            line.push_back({cell});
            for (const Direction direction : kDirections) {
                const int other = (light ? pair.columns : pair.rows)[static_cast<int>(direction)];
                if (other == Zone::kNoPair) continue;
                const int row = light ? number : other;
                const int side = static_cast<int>(light ? direction : opposite(direction));
                line.back().options.push_back({direction, row, light ? other : number, zone.pairs[row].signs[side]});
            }
        }
    }
    std::sort(line.begin(), line.end(),
              [](const LineCell& one, const LineCell& other) { return one.cell < other.cell; });
    return line;
}

/// The transposed inverse of a zone's matrix on the rows and columns that a line's options use.
template <class Real>
class LineInverse {
public:
    LineInverse(const Zone& zone, const std::vector<LineCell>& line, const Job& job) : places_(zone.size(), -1) {
        std::vector<int> pairs;
        for (const LineCell& cell : line) {
            for (const Option& option : cell.options) {
                for (const int pair : {option.row, option.column}) {
                    if (places_[pair] >= 0) continue;
                    places_[pair] = static_cast<int>(pairs.size());
                    pairs.push_back(pair);
                }
            }
        }
        size_ = static_cast<int>(pairs.size());
        firstInUse_.assign(line.size() + 1, size_);
        for (std::size_t at = line.size(); at-- > 0;) {
            firstInUse_[at] = firstInUse_[at + 1];
            for (const Option& option : line[at].options)
                firstInUse_[at] = std::min({firstInUse_[at], places_[option.row], places_[option.column]});
        }
        rowTaken_.resize(size_);
        columnTaken_.resize(size_);
        const Dissection dissection = dissect(zone, job, pairs);
        RealArithmetic<Real> arithmetic;
        const auto invertLast = [&](const Front& front, const std::vector<Real>& values) {
            if (&front != &dissection.fronts.back()) return;
            values_.resize(front.area());
            if (std::isfinite(arithmetic.log10Determinant()))
                Factors<Real>(front, values).completeInverse(values_, job);
        };
        Elimination<RealArithmetic<Real>>().run(dissection, arithmetic, job, invertLast);
    }

    [[nodiscard]] double probabilityOf(const Option& option) const {
        const int row = places_[option.row];
        const int column = places_[option.column];
        return rowTaken_[row] || columnTaken_[column] ? 0 : option.sign * toDouble(values_[row * size_ + column]);
    }

    /// Changes to the inverse without the option's row and column, as far as the cells after `step` need it.
    void take(const Option& option, std::size_t step, const Job& job) {
        const int takenRow = places_[option.row];
        const int takenColumn = places_[option.column];
        rowTaken_[takenRow] = columnTaken_[takenColumn] = true;
        const int first = firstInUse_[step + 1];
        const Real* pivotRow = &values_[takenRow * size_];
        const Real reciprocal = reciprocalOf(pivotRow[takenColumn]);
        for (int row = first; row < size_; ++row) {
            if (rowTaken_[row]) continue;
            job.poll();
            Real* target = &values_[row * size_];
            const Real factor = target[takenColumn] * reciprocal;
            for (int column = first; column < size_; ++column)
                target[column] -= factor * pivotRow[column];
        }
    }

private:
    std::vector<int> places_;
    /// For each cell of the line, the lowest place that it or a later cell uses.
    std::vector<int> firstInUse_;
    int size_ = 0;
    std::vector<Real> values_;
    std::vector<bool> rowTaken_;
    std::vector<bool> columnTaken_;
};

/// The option that `fraction` falls on, or nothing if the probabilities fail their check.
template <class Real>
const Option* choose(const LineCell& cell, const LineInverse<Real>& inverse, double fraction) {
    const Option* chosen = nullptr;
    double sum = 0;
    for (const Option& option : cell.options) {
        const double probability = inverse.probabilityOf(option);
        if (std::isnan(probability) || probability < -kLargestChoiceError) return nullptr;
        // What rounding leaves of an impossible domino must never be chosen.
        if (probability > kLargestChoiceError && (chosen == nullptr || sum <= fraction)) chosen = &option;
        sum += probability;
    }
    return std::abs(sum - 1) <= kLargestChoiceError ? chosen : nullptr;
}

/// Each cell has its own random number, so a second try with more precision makes the same choices and adds no bias.
template <class Real>
std::optional<std::vector<Domino>> coverLine(const Zone& zone, std::uint64_t key, const Job& job) {
    const std::vector<LineCell> line = cellsOn(lineAcross(zone), zone);
    LineInverse<Real> inverse(zone, line, job);
    std::vector<Domino> dominoes;
    for (std::size_t step = 0; step < line.size(); ++step) {
        const LineCell& each = line[step];
        if (!dominoes.empty() && dominoes.back().second == each.cell) continue;
        const std::uint64_t stream = static_cast<std::uint64_t>(each.cell.row) << 32 | each.cell.column;
        const Option* chosen = choose(each, inverse, Random(key, stream).fraction());
        if (chosen == nullptr) return std::nullopt;
        inverse.take(*chosen, step, job);
        dominoes.push_back({each.cell, neighborOf(each.cell, chosen->direction)});
    }
    return dominoes;
}

/// Covers a line of each zone on `board`, and gives a tiling of the cells that are left.
Result<Board> coverLines(Board& board, const Zones& zones, std::uint64_t key, const Job& job) {
    Board rest = zones.tiling();
    for (Index at = rest.firstIndex(), end = rest.endIndex(); at < end; ++at) {
        if (isHalf(rest[at]) && !zones.contains(at)) board[at] = std::exchange(rest[at], Square::Blocked);
    }
    const auto cover = [&]<class Real>(const Real&, const Zone& zone, const Job& part) {
        const std::optional<std::vector<Domino>> dominoes = coverLine<Real>(zone, key, part);
        if (!dominoes) return false;
        // Stirring may have found better pairs, and the parts will need them too.
        for (const Zone::Pair& pair : zone.pairs)
            rest.lay(rest.indexOf(pair.light), pair.towardDark);
        for (const Domino& domino : *dominoes) {
            board.lay(domino);
            for (const Cell cell : {domino.first, domino.second}) {
                rest.lift(rest.indexOf(cell));
                rest[cell] = Square::Blocked;
            }
        }
        return true;
    };
    for (int zone = 0; zone < zones.count(); ++zone) {
        const Result<void> covered = withEnoughPrecision(zones.matrixOf(zone, job), zones.partOf(job, zone), cover);
        if (!covered) return failureOf(covered);
    }
    growToMaximum(rest, job.silent());
    if (rest.count(Square::Free) > 0) return refuseAsImprecise();
    return rest;
}

} // namespace

Result<void> sampleByConditioning(Board& board, const Zones& zones, std::uint64_t key, const Job& job) {
    constexpr double kShareLeftByARound = 0.7;
    std::optional<Zones> parts;
    for (double left = 1;; left *= kShareLeftByARound) {
        const Zones& current = parts ? *parts : zones;
        Result<Board> rest = coverLines(board, current, key, job.part(1 - left, 1 - left * kShareLeftByARound));
        if (!rest) return failureOf(rest);
        if (current.count() == 0) return {};
        parts.emplace(std::move(*rest), job);
    }
}

} // namespace dominoscope
