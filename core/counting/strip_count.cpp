#include "core/counting/strip_count.h"

#include <algorithm>
#include <cmath>

// A line is the cells across the strip. A state is the set of its cells that dominoes from the line before cover.

namespace dominoscope {

namespace {

/// A bit for each cell of a line.
using LineSet = std::uint8_t;
constexpr int kLineSets = 1 << kWidestStrip;

std::vector<LineSet> freeLinesOf(const Board& board, const Box& bounds) {
    const bool isFlat = bounds.rows <= bounds.columns;
    const Index along = isFlat ? 1 : board.stride();
    const Index across = isFlat ? board.stride() : 1;
    const Index first = board.indexOf(bounds.corner);
    std::vector<LineSet> lines(std::max(bounds.rows, bounds.columns));
    for (int bit = 0; bit < std::min(bounds.rows, bounds.columns); ++bit) {
        for (Index line = 0; line < std::ssize(lines); ++line)
            lines[line] |= static_cast<int>(board.isFree(first + bit * across + line * along)) << bit;
    }
    return lines;
}

/// For each set of uncovered cells, the subsets that can reach into the next line while the others pair up.
std::array<std::vector<LineSet>, kLineSets> waysToFinishALine() {
    std::array<std::vector<LineSet>, kLineSets> ways{{{0}}};
    for (int open = 1; open < kLineSets; ++open) {
        const int lowest = open & -open;
        if ((open & 2 * lowest) != 0) ways[open] = ways[open - 3 * lowest];
        for (const LineSet rest : ways[open - lowest])
            ways[open].push_back(rest | lowest);
    }
    return ways;
}

using Finishes = std::array<std::vector<LineSet>, kLineSets>;

/// Those of the squares' ways in which each upright domino starts on a triangle that points up, as those of `light` do.
Finishes waysOnTriangles(bool isFlat, int light) {
    Finishes ways = waysToFinishALine();
    for (int open = 0; open < kLineSets; ++open) {
        std::erase_if(ways[open], [&](LineSet reaching) {
            const int paired = open & ~reaching;
            return isFlat ? (paired & light) << 1 != (paired & ~light) : (reaching & ~light) != 0;
        });
    }
    return ways;
}

/// For the even lines of a strip, or the odd ones.
const Finishes& waysFor(const Board& board, const Box& bounds, int parity) {
    static const Finishes kOnSquares = waysToFinishALine();
    if (board.grid() == kSquares) return kOnSquares;
    static const std::array kOnTriangles{waysOnTriangles(true, 0x55), waysOnTriangles(true, 0xAA),
                                         waysOnTriangles(false, 0x55), waysOnTriangles(false, 0xAA)};
    return kOnTriangles[(bounds.rows <= bounds.columns ? 0 : 2) +
                        (bounds.corner.row + bounds.corner.column + parity) % 2];
}

/// The number of ways from each state at the start of a stretch (a row) to each at its end (a column).
struct TransferMatrix {
    TransferMatrix(std::size_t rowCount, std::size_t columnCount, int stretchCount)
        : rows(rowCount), columns(columnCount), stretches(stretchCount), entries(rows * columns) {}

    std::size_t rows;
    std::size_t columns;
    int stretches;
    std::vector<mpz_class> entries;
};

TransferMatrix chained(const TransferMatrix& left, const TransferMatrix& right, const Job& job) {
    TransferMatrix both(left.rows, right.columns, left.stretches + right.stretches);
    for (std::size_t row = 0; row < left.rows; ++row) {
        for (std::size_t via = 0; via < left.columns; ++via) {
            job.poll();
            for (std::size_t column = 0; column < right.columns; ++column) {
                mpz_addmul(both.entries[row * both.columns + column].get_mpz_t(),
                           left.entries[row * left.columns + via].get_mpz_t(),
                           right.entries[via * right.columns + column].get_mpz_t());
            }
        }
    }
    return both;
}

/// Cuts a strip into stretches whose matrices fit in machine words. It keeps only the states that can be reached:
/// the colors behind a line allow at most 6 in a strip 4 wide, and 70 in one 8 wide.
class StretchCutter {
public:
    StretchCutter(const Board& board, const Box& bounds)
        : lines_(freeLinesOf(board, bounds)), finishes_{&waysFor(board, bounds, 0), &waysFor(board, bounds, 1)} {
        places_.fill(kUnreached);
    }

    [[nodiscard]] bool isDone() const { return line_ == lines_.size() || states_.empty(); }
    [[nodiscard]] double share() const { return static_cast<double>(line_) / static_cast<double>(lines_.size()); }

    TransferMatrix next(const Job& job) {
        const std::size_t rows = states_.size();
        ways_.assign(rows * rows, 0);
        for (std::size_t row = 0; row < rows; ++row)
            ways_[row * rows + row] = 1;
        for (Word highest = 0; highest < kFull && !isDone(); job.poll())
            highest = crossLine(rows);
        TransferMatrix matrix(rows, states_.size(), 1);
        for (std::size_t row = 0; row < rows; ++row) {
            for (std::size_t column = 0; column < matrix.columns; ++column)
                matrix.entries[row * matrix.columns + column] = ways_[column * rows + row];
        }
        return matrix;
    }

private:
    /// What GMP takes directly.
    using Word = unsigned long;
    /// A state follows from at most 34 others, so a line cannot overflow what is below this.
    static constexpr Word kFull = ~Word{0} / 64;
    static constexpr int kUnreached = -1;

    /// Returns all bits that are set in any number.
    Word crossLine(std::size_t rows) {
        const Finishes& finishes = *finishes_[line_ % 2];
        const LineSet free = lines_[line_++];
        const LineSet freeAfter = line_ < lines_.size() ? lines_[line_] : 0;
        nextStates_.clear();
        nextWays_.resize(kLineSets * rows);
        Word highest = 0;
        for (std::size_t place = 0; place < states_.size(); ++place) {
            const Word* from = &ways_[place * rows];
            for (const LineSet state : finishes[free & ~states_[place]]) {
                if ((state & ~freeAfter) != 0) continue;
                const Word kept = places_[state] == kUnreached ? 0 : ~Word{0};
                if (kept == 0) {
                    places_[state] = static_cast<int>(nextStates_.size());
                    nextStates_.push_back(state);
                }
                Word* to = &nextWays_[places_[state] * rows];
                for (std::size_t row = 0; row < rows; ++row)
                    highest |= to[row] = (to[row] & kept) + from[row];
            }
        }
        for (const LineSet state : nextStates_)
            places_[state] = kUnreached;
        states_.swap(nextStates_);
        ways_.swap(nextWays_);
        return highest;
    }

    std::vector<LineSet> lines_;
    std::array<const Finishes*, 2> finishes_;
    std::size_t line_ = 0;
    std::vector<LineSet> states_{0};
    std::vector<LineSet> nextStates_;
    /// Where each state is among the next ones.
    std::array<int, kLineSets> places_{};
    /// For each state, its column of the matrix so far.
    std::vector<Word> ways_;
    std::vector<Word> nextWays_;
};

} // namespace

mpz_class countStrip(const Board& board, const Box& bounds, const Job& job) {
    StretchCutter cutter(board, bounds);
    TransferMatrix fromStart = cutter.next(job);
    std::vector<TransferMatrix> waiting;
    const auto chainLastTwo = [&] {
        waiting[waiting.size() - 2] = chained(waiting[waiting.size() - 2], waiting.back(), job);
        waiting.pop_back();
    };
    while (!cutter.isDone()) {
        job.report(cutter.share() * cutter.share());
        waiting.push_back(cutter.next(job));
        while (waiting.size() > 1 && waiting.back().stretches == waiting[waiting.size() - 2].stretches)
            chainLastTwo();
        // The product from the start has one row, so it is far cheaper to extend than the square ones, until its
        // numbers are longer than theirs by about the number of states.
        const auto states = static_cast<int>(fromStart.columns);
        if (!cutter.isDone() && 4 * states * waiting.front().stretches < fromStart.stretches) continue;
        for (const TransferMatrix& matrix : waiting)
            fromStart = chained(fromStart, matrix, job);
        waiting.clear();
    }
    return fromStart.entries.empty() ? mpz_class(0) : fromStart.entries.front();
}

double workForStrip(const Box& bounds) {
    // Fitted to the benchmark's strips of a million cells.
    constexpr std::array<double, kWidestStrip + 1> kForAMillionCells{0, 1e8, 2e8, 3e8, 1e9, 3e9, 2e10, 6e10, 3e11};
    const double millions = 1e-6 * bounds.rows * bounds.columns;
    return kForAMillionCells[std::min(bounds.rows, bounds.columns)] * std::pow(millions, 1.4);
}

} // namespace dominoscope
