#include "tests/support/students.h"

#include "core/heights/flips.h"
#include "tests/support/exhaustive_search.h"
#include "tests/support/sketches.h"

#include "core/pieces/count.h"
#include "core/pieces/optima/optimum.h"
#include <algorithm>

namespace dominoscope::testing {

namespace {

/// Adds the first domino that `isBad` accepts, if there is one.
template <class IsBad>
void layBadDomino(Board& board, IsBad isBad) {
    for (const Cell cell : cellsOf(board)) {
        for (const Cell other : freeNeighborsOf(board, cell)) {
            if (board[cell] != Square::Free || !isBad(Domino{cell, other})) continue;
            board.lay({cell, other});
            return;
        }
    }
}

/// Lays the first piece that leaves no tiling.
void layBadPiece(FreeBoard& free) {
    for (const Cell cell : cellsOf(free.board)) {
        for (const pieces::Shape& shape : pieces::orientationsOf(free.tray.pieces[0].cells, free.tray.flips)) {
            free.laid.push_back(pieces::placementAt(0, shape, cell));
            const Result<pieces::Remainder> left = pieces::remainderAfter(free.board, free.tray, free.laid);
            if (left && pieces::countTilings(left->board, left->tray) == "0") return;
            free.laid.pop_back();
        }
    }
}

/// The best for the opposite aim.
void layTheOpposite(const Task& task, FreeBoard& free) {
    using enum pieces::optima::Aim;
    pieces::optima::Goal goal{task.kind == "pack" ? Jam : Pack};
    if (task.kind == "mix")
        goal = {task.goal.starts_with("most") ? Fewest : Most,
                task.goal.ends_with("all") ? pieces::optima::kAllPieces : 0};
    free.laid = pieces::optima::optimize(free.board, free.tray, goal, kTaskBudget).pieces;
}

void layWrongly(const Task& task, Board& board) {
    const Board start = board;
    if (task.kind == "break-parity") {
        board.lay({{0, 0}, {0, 1}});
        board.lay({{1, 0}, {1, 1}});
    } else if (task.kind == "forced-move") {
        layBadDomino(board, [&](Domino domino) {
            return freeNeighborsOf(start, domino.first).size() > 1 && freeNeighborsOf(start, domino.second).size() > 1;
        });
    } else if (task.kind == "force-rest") {
        board = everyTiling(start).front();
    } else if (task.kind == "lay-most") {
        for (const Board& layout : everyLayout(start)) {
            if (mostDominoes(layout) == 0 && layout.dominoCount() < mostDominoes(start)) board = layout;
        }
    } else {
        // On a small hexagon, no first move is a mistake.
        while (mostDominoes(board) > 0) {
            const Board before = board;
            layBadDomino(board, [&](Domino domino) {
                Board after = before;
                after.lay(domino);
                return mostDominoes(after) < mostDominoes(before) - 1;
            });
            if (board != before) return;
            layBadDomino(board, [](Domino) { return true; });
        }
    }
}

} // namespace

Result<Attempt> rightAttempt(const Task& task, const Subject& start) {
    return solve(task, start).map([](const SolvedTask& solved) { return solved.solution.right; });
}

Assessment judge(const Task& task, const Subject& start, const Attempt& attempt) {
    return dominoscope::judge(solve(task, start), attempt);
}

Attempt mistakenAttempt(const Task& task, const Subject& start) {
    Attempt attempt{start};
    Board none;
    Board& board = start.drawing() != nullptr ? attempt.subject.drawing()->board : none;
    const Attempt right = rightAttempt(task, start).value();
    switch (toolFor(task)) {
    case TaskTool::Lay:
        if (task.kind == "pack" || task.kind == "jam" || task.kind == "mix")
            layTheOpposite(task, *attempt.subject.as<FreeBoard>());
        else
            hasTray(start) ? layBadPiece(*attempt.subject.as<FreeBoard>()) : layWrongly(task, board);
        break;
    case TaskTool::BlockCells:
        for (const Cell cell : cellsOf(Board(1, board.columns())))
            board[cell] = Square::Blocked;
        break;
    case TaskTool::PaintHalves:
        attempt.subject.as<ColoringBoard>()->painting.assign(board.slotCount(), Paint::None);
        for (Index at = 0; at < board.slotCount(); ++at) {
            if (isHalf(board[at]))
                attempt.subject.as<ColoringBoard>()->painting[at] =
                    isFirstHalf(board[at]) ? Paint::White : Paint::Black;
        }
        break;
    case TaskTool::MarkCells: attempt.marked = cellsOf(board); break;
    case TaskTool::Flip:
        board = right.subject.board();
        flip(board, flippableBlocks(board.blank(), board).at(0));
        break;
    case TaskTool::PlaceBlocks:
        attempt = right;
        attempt.subject.as<Castle>()->blocks.back().cubes = {Point{1, 1, 1}, Point{2, 1, 1}};
        break;
    case TaskTool::Number: attempt.number = right.number + "1"; break;
    case TaskTool::Choice: attempt.choice = right.choice == 0 ? 1 : 0; break;
    case TaskTool::ColorCells:
        attempt.subject.drawing()->colors.assign(board.slotCount(), 0);
        attempt.subject.drawing()->colors[board.indexOf({1, 1})] = 1;
        break;
    case TaskTool::None: break;
    }
    return attempt;
}

} // namespace dominoscope::testing
