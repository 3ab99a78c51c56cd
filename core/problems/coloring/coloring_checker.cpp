#include "core/problems/coloring/coloring_checker.h"

#include "core/basics/as_is.h"

namespace dominoscope::coloring {

namespace {

int lineOfRow(const PaintedBoard& answer, int row) {
    return row < std::ssize(answer.rowLines) ? answer.rowLines[row] : 0;
}

Phrase describeImbalance(Axis axis, int number, int balance) {
    const std::vector arguments{asIs(number + 1), asIs(std::abs(balance))};
    if (axis == Axis::Row)
        return balance > 0 ? say("row %1 has %2 more white than black", arguments)
                           : say("row %1 has %2 more black than white", arguments);
    return balance > 0 ? say("column %1 has %2 more white than black", arguments)
                       : say("column %1 has %2 more black than white", arguments);
}

void checkCell(const PaintedBoard& answer, Cell cell, Faults& faults) {
    const Board& board = answer.board;
    const Index at = board.indexOf(cell);
    const Paint paint = answer.painting[at];
    const Place place{lineOfRow(answer, cell.row), cell.row, cell.column};
    if (!isHalf(board[at])) {
        if (paint != Paint::None)
            faults.add(kPaintedEmptyCell, place,
                       [&] { return say("cell %1 is painted, but no domino covers it", {asIs(nameOf(cell))}); });
    } else if (paint == Paint::None) {
        faults.add(kUnpaintedCell, place,
                   [&] { return say("cell %1 is half of a domino, but has no paint", {asIs(nameOf(cell))}); });
    } else if (isFirstHalf(board[at]) && answer.painting[board.partner(at)] == paint) {
        faults.add(kOneColorDomino, place, [&] {
            const std::vector cells{asIs(nameOf(cell)), asIs(nameOf(board.dominoAt(at).second))};
            return paint == Paint::White ? say("the domino on %1 and %2 is all white", cells)
                                         : say("the domino on %1 and %2 is all black", cells);
        });
    }
}

} // namespace

Balances balancesOf(const Board& board, const Painting& painting) {
    Balances balances{std::vector<int>(board.rows()), std::vector<int>(board.columns())};
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const int weight = weightOf(painting[board.indexOf({row, column})]);
            balances.rows[row] += weight;
            balances.columns[column] += weight;
        }
    }
    return balances;
}

void check(const PaintedBoard& answer, Faults& faults) {
    const Board& board = answer.board;
    if (answer.painting.empty()) {
        if (!solve(board).oddLine)
            faults.add(kPaintingExists, {lineOfRow(answer, 0)}, [] {
                return say(
                    "the answer is -1, but a painting exists: every row and column has an even number of covered "
                    "cells");
            });
        return;
    }
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column)
            checkCell(answer, {row, column}, faults);
    }
    const Balances balances = balancesOf(board, answer.painting);
    for (int row = 0; row < board.rows(); ++row) {
        if (balances.rows[row] != 0)
            faults.add(kUnbalancedRow, {lineOfRow(answer, row), row},
                       [&] { return describeImbalance(Axis::Row, row, balances.rows[row]); });
    }
    for (int column = 0; column < board.columns(); ++column) {
        if (balances.columns[column] == 0) continue;
        int firstPainted = 0;
        while (answer.painting[board.indexOf({firstPainted, column})] == Paint::None)
            ++firstPainted;
        faults.add(kUnbalancedColumn, {lineOfRow(answer, firstPainted), -1, column},
                   [&] { return describeImbalance(Axis::Column, column, balances.columns[column]); });
    }
}

} // namespace dominoscope::coloring
