#include "tests/support/piece_oracle.h"

#include <algorithm>
#include <functional>
#include <map>

namespace dominoscope::testing {

namespace {

using pieces::Piece;
using pieces::Tray;

/// Motions 0 to 3 turn, and 4 to 7 reflect too. The result touches row 0 and column 0.
Partition movedBy(int motion, Partition partition) {
    Cell least{pieces::kAnyNumber, pieces::kAnyNumber};
    for (std::vector<Cell>& cells : partition) {
        for (Cell& cell : cells) {
            if (motion >= 4) cell.column = -cell.column;
            for (int turn = 0; turn < motion % 4; ++turn)
                cell = {cell.column, -cell.row};
            least = {std::min(least.row, cell.row), std::min(least.column, cell.column)};
        }
    }
    for (std::vector<Cell>& cells : partition) {
        for (Cell& cell : cells)
            cell = {cell.row - least.row, cell.column - least.column};
        std::sort(cells.begin(), cells.end());
    }
    std::sort(partition.begin(), partition.end());
    return partition;
}

std::vector<Cell> unionOf(const Partition& partition) {
    std::vector<Cell> all;
    for (const std::vector<Cell>& cells : partition)
        all.insert(all.end(), cells.begin(), cells.end());
    std::sort(all.begin(), all.end());
    return all;
}

/// The limits of each shape, up to turns, after the four motions from `first` on.
auto limitsByShape(const Tray& tray, int first) {
    std::map<std::set<Partition>, std::pair<std::int64_t, std::int64_t>> limits;
    for (const Piece& piece : tray.pieces) {
        if (piece.most == 0) continue;
        std::set<Partition> turns;
        for (int motion = first; motion < first + 4; ++motion)
            turns.insert(movedBy(motion, {piece.cells}));
        auto& [least, most] = limits[turns];
        least += piece.least;
        most = std::min<std::int64_t>(most + piece.most, pieces::kAnyNumber);
    }
    return limits;
}

} // namespace

Partition partitionOf(const pieces::Tiling& tiling) {
    Partition partition;
    for (const pieces::Placement& placement : tiling)
        partition.push_back(placement.cells);
    std::sort(partition.begin(), partition.end());
    return partition;
}

std::set<std::vector<Cell>> everyPlacement(const Board& board, const Tray& tray, int piece) {
    const auto isFree = [&](Cell cell) { return board.contains(cell) && board[cell] == Square::Free; };
    std::set<std::vector<Cell>> placements;
    for (int motion = 0; motion < (tray.turns ? (tray.flips ? 8 : 4) : 1); ++motion) {
        const std::vector<Cell> shape = movedBy(motion, {tray.pieces[piece].cells})[0];
        for (int at = 0; at < board.area(); ++at) {
            std::vector<Cell> cells = shape;
            for (Cell& cell : cells)
                cell = {cell.row + at / board.columns(), cell.column + at % board.columns()};
            if (std::all_of(cells.begin(), cells.end(), isFree)) placements.insert(cells);
        }
    }
    return placements;
}

std::set<Partition> everyPartition(const Board& board, const Tray& tray, std::size_t enough) {
    std::vector<std::vector<pieces::Placement>> beginningAt(board.slotCount());
    for (int piece = 0; piece < tray.count(); ++piece) {
        for (const std::vector<Cell>& cells : everyPlacement(board, tray, piece))
            beginningAt[board.indexOf(cells[0])].push_back({piece, cells});
    }
    std::set<Partition> found;
    Board left = board;
    Partition laid;
    std::vector<int> used(tray.count());
    const std::function<void(Index)> fillFrom = [&](Index at) {
        while (at < left.slotCount() && !left.isFree(at))
            ++at;
        if (at == left.slotCount()) {
            const auto isEnough = [](int number, const Piece& piece) { return number >= piece.least; };
            if (std::equal(used.begin(), used.end(), tray.pieces.begin(), isEnough)) found.insert(laid);
            return;
        }
        for (const auto& [piece, cells] : beginningAt[at]) {
            if (found.size() == enough) return;
            const auto isTaken = [&](Cell cell) { return left[cell] != Square::Free; };
            if (used[piece] == tray.pieces[piece].most || std::any_of(cells.begin(), cells.end(), isTaken)) continue;
            for (const Cell cell : cells)
                left[cell] = Square::Blocked;
            ++used[piece];
            laid.push_back(cells);
            fillFrom(at);
            laid.pop_back();
            --used[piece];
            for (const Cell cell : cells)
                left[cell] = Square::Free;
        }
    };
    fillFrom(0);
    return found;
}

bool hasFaultLine(const Partition& partition) {
    for (const int motion : {0, 1}) {
        const Partition seen = movedBy(motion, partition);
        for (int line = 1; !seen.empty() && line <= unionOf(seen).back().row; ++line) {
            const auto isCut = [&](const std::vector<Cell>& cells) {
                return cells.front().row < line && cells.back().row >= line;
            };
            if (std::none_of(seen.begin(), seen.end(), isCut)) return true;
        }
    }
    return false;
}

Partition leastImageOf(const Partition& partition, const Tray& tray) {
    const bool mayReflect = tray.flips || limitsByShape(tray, 0) == limitsByShape(tray, 4);
    Partition least = movedBy(0, partition);
    const std::vector<Cell> region = unionOf(least);
    for (int motion = 1; motion < (mayReflect ? 8 : 4); ++motion) {
        const Partition image = movedBy(motion, partition);
        if (image < least && unionOf(image) == region) least = image;
    }
    return least;
}

std::set<std::int64_t> everyTotal(const Board& board, const Tray& tray, const std::vector<int>& weights) {
    const int area = board.count(Square::Free);
    using AreasAndTotals = std::set<std::pair<int, std::int64_t>>;
    AreasAndTotals reached{{0, 0}};
    for (int at = 0; at < tray.count(); ++at) {
        const Piece& piece = tray.pieces[at];
        std::set<std::int64_t> sums;
        for (const std::vector<Cell>& cells : everyPlacement(board, tray, at)) {
            std::int64_t sum = 0;
            for (const Cell cell : cells)
                sum += weights[board.indexOf(cell)];
            sums.insert(sum);
        }
        AreasAndTotals withThisMany = std::exchange(reached, {});
        for (int number = 0; number <= piece.most && !withThisMany.empty(); ++number) {
            if (number >= piece.least) reached.insert(withThisMany.begin(), withThisMany.end());
            for (const auto& [covered, total] : std::exchange(withThisMany, {})) {
                for (const std::int64_t sum : sums) {
                    if (covered + piece.size() <= area) withThisMany.insert({covered + piece.size(), total + sum});
                }
            }
        }
    }
    std::set<std::int64_t> totals;
    for (const auto& [covered, total] : reached) {
        if (covered == area) totals.insert(total);
    }
    return totals;
}

bool colorsCanAddUp(const Board& board, const Tray& tray, const pieces::Coloring& coloring) {
    // Each color is a digit of a number. The base is more than any count, so nothing carries.
    const int base = board.count(Square::Free) + 1;
    std::vector<int> weights(board.slotCount());
    std::int64_t total = 0;
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (!board.isFree(at)) continue;
        weights[at] = 1;
        for (int digit = 0; digit < coloring[at]; ++digit)
            weights[at] *= base;
        total += weights[at];
    }
    return everyTotal(board, tray, weights).contains(total);
}

} // namespace dominoscope::testing
