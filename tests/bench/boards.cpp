#include "tests/bench/boards.h"

#include "core/basics/random.h"
#include "core/board/shapes.h"
#include "core/heights/flip_chain.h"
#include "core/problems/crazy/crazy.h"
#include "core/sampling/sampler.h"
#include "core/tiling/matching.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace dominoscope::testing {

namespace {

template <class IsBlocked>
Board squareWhere(int side, IsBlocked isBlocked) {
    Board board(side, side);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (isBlocked(row, column)) board[Cell{row, column}] = Square::Blocked;
        }
    }
    return board;
}

Board withoutCells(int side, double share) {
    Random random(1);
    return squareWhere(side, [&](int, int) { return random.fraction() < share; });
}

Board diamondOfArea(int side) {
    return aztecDiamond(static_cast<int>(side / std::numbers::sqrt2));
}

/// Corridors of `width` along a random spanning tree, between walls one cell thick.
Board maze(int side, int width) {
    const int pitch = width + 1;
    const int rooms = (side + 1) / pitch;
    Board board(rooms * pitch - 1, rooms * pitch - 1, Square::Blocked);
    const auto open = [&](Cell from, Cell to) {
        for (int row = from.row * pitch; row < to.row * pitch + width; ++row)
            std::fill(&board[Cell{row, from.column * pitch}], &board[Cell{row, to.column * pitch + width}],
                      Square::Free);
    };
    Random random(3);
    for (std::vector<Cell> path{{0, 0}}; !path.empty();) {
        std::vector<Cell> unseen;
        for (const Direction direction : kDirections) {
            const Cell room = neighborOf(path.back(), direction);
            const Cell corner{room.row * pitch, room.column * pitch};
            if (board.contains(corner) && board[corner] == Square::Blocked) unseen.push_back(room);
        }
        if (unseen.empty()) {
            path.pop_back();
            continue;
        }
        const Cell next = unseen[random.below(static_cast<int>(unseen.size()))];
        open(std::min(path.back(), next), std::max(path.back(), next));
        path.push_back(next);
    }
    return board;
}

/// One corridor of `width` that winds to the center.
Board spiral(int side, int width) {
    Board board(side, side);
    const int pitch = width + 1;
    Cell at{width, -1};
    for (int turn = 0, length = side - width; length > 0; ++turn) {
        for (int step = 0; step < length; ++step) {
            at = neighborOf(at, kDirections[turn % 4]);
            board[at] = Square::Blocked;
        }
        if (turn % 2 == 0) length -= pitch;
    }
    return board;
}

/// The top is short of light cells and the bottom of dark ones, so many dominoes must shift all the way across.
Board lopsided(int side) {
    return squareWhere(side, [side](int row, int column) { return (row == 0 || row == side - 1) && column % 4 == 0; });
}

Board stripWithFarGaps(int side) {
    Board board(2, side * side / 2);
    board[Cell{0, 0}] = board[Cell{board.columns() % 2, board.columns() - 1}] = Square::Blocked;
    return board;
}

} // namespace

Board withoutDominoes(Board tiling, double share) {
    Random random(2);
    for (Index at = tiling.firstIndex(); at < tiling.endIndex(); ++at) {
        if (!isFirstHalf(tiling[at])) continue;
        const Index partner = tiling.partner(at);
        tiling[at] = tiling[partner] = random.fraction() < share ? Square::Blocked : Square::Free;
    }
    return tiling;
}

Board squareWithoutDominoes(int side, double share) {
    Board tiling(side, side);
    layGreedily(tiling);
    FlipChain chain(tiling);
    Random random(4);
    std::vector<std::uint64_t> coins;
    for (int sweep = 0; sweep < 500; ++sweep) {
        chain.toss(random, coins);
        chain.sweep(coins);
    }
    chain.layOn(tiling);
    return withoutDominoes(tiling, share);
}

const std::vector<BoardKind>& boardKinds() {
    static const std::vector<BoardKind> kinds{
        {"cells-1%", [](int side) { return withoutCells(side, 0.01); }, true},
        {"cells-10%", [](int side) { return withoutCells(side, 0.1); }, true},
        {"dominoes-5%", [](int side) { return squareWithoutDominoes(side, 0.05); }, true},
        {"aztec-dominoes-1%",
         [](int side) { return withoutDominoes(Sampler::prepare(diamondOfArea(side))->sample(1).value(), 0.01); },
         true},
        {"cells-30%", [](int side) { return withoutCells(side, 0.3); }},
        {"square", [](int side) { return Board(side, side); }},
        {"mutilated", mutilatedSquare},
        {"aztec", diamondOfArea},
        {"crazy", crazy::construct},
        {"lopsided", lopsided},
        {"maze-1", [](int side) { return maze(side, 1); }},
        {"maze-3", [](int side) { return maze(side, 3); }},
        {"spiral-1", [](int side) { return spiral(side, 1); }},
        {"spiral-3", [](int side) { return spiral(side, 3); }},
        {"comb",
         [](int side) { return squareWhere(side, [](int row, int column) { return row > 2 && column % 4 == 3; }); }},
        {"row", [](int side) { return Board(1, side * side); }},
        {"column", [](int side) { return Board(side * side, 1); }},
        {"strip", stripWithFarGaps},
    };
    return kinds;
}

} // namespace dominoscope::testing
