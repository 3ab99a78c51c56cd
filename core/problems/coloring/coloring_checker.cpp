#include "core/problems/coloring/coloring_checker.h"

#include <fmt/format.h>

namespace dominoscope::coloring {

namespace {

int lineOfRow(const PaintedBoard& answer, int row) {
    return row < std::ssize(answer.rowLines) ? answer.rowLines[row] : 0;
}

std::string describeImbalance(std::string_view what, int number, int balance) {
    return fmt::format("{} {} has {} more {} than {}", what, number + 1, std::abs(balance),
                       balance > 0 ? "white" : "black", balance > 0 ? "black" : "white");
}

void checkCell(const PaintedBoard& answer, Cell cell, Faults& faults) {
    const Board& board = answer.board;
    const Index at = board.indexOf(cell);
    const Paint paint = answer.painting[at];
    const Place place{lineOfRow(answer, cell.row), cell.row, cell.column};
    if (!isHalf(board[at])) {
        if (paint != Paint::None)
            faults.add(kPaintedEmptyCell, place,
                       [&] { return fmt::format("cell {} is painted, but no domino covers it", nameOf(cell)); });
    } else if (paint == Paint::None) {
        faults.add(kUnpaintedCell, place,
                   [&] { return fmt::format("cell {} is half of a domino, but has no paint", nameOf(cell)); });
    } else if (isFirstHalf(board[at]) && answer.painting[board.partner(at)] == paint) {
        faults.add(kOneColorDomino, place, [&] {
            return fmt::format("the domino on {} and {} is all {}", nameOf(cell), nameOf(board.dominoAt(at).second),
                               paint == Paint::White ? "white" : "black");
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
                return "the answer is -1, but a painting exists: every row and column has an even number of covered "
                       "cells";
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
                       [&] { return describeImbalance("row", row, balances.rows[row]); });
    }
    for (int column = 0; column < board.columns(); ++column) {
        if (balances.columns[column] == 0) continue;
        int firstPainted = 0;
        while (answer.painting[board.indexOf({firstPainted, column})] == Paint::None)
            ++firstPainted;
        faults.add(kUnbalancedColumn, {lineOfRow(answer, firstPainted), -1, column},
                   [&] { return describeImbalance("column", column, balances.columns[column]); });
    }
}

} // namespace dominoscope::coloring
