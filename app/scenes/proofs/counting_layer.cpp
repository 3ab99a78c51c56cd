#include "app/scenes/proofs/counting_layer.h"
#include "app/scenes/board/lozenge_words.h"

#include <limits>

namespace dominoscope::app {

namespace {

/// Light and dark, with a contrast that carries to the back row.
std::array<QColor, 2> strongChessboard(const Theme& theme) {
    return {mixed(theme.white, theme.focusFill, 0.35), mixed(theme.black, theme.neutral, 0.35)};
}

/// In gray, a dark disc would pass for a checker.
QColor surplusFill(const Theme& theme) {
    return theme.gray ? theme.paper : theme.bad;
}

bool hasFewHoles(const Board& board) {
    const int holes = board.count(Square::Blocked);
    // On triangles, blocked cells are mostly just what lies beside a slanted edge.
    return board.grid() == kSquares && holes > 0 && 8 * holes <= board.area();
}

} // namespace

CountingLayer::CountingLayer(const Board& board, const Analysis& analysis)
    : board_(board), analysis_(analysis), inPiece_(analysis.piece.empty() ? 0 : board.slotCount()),
      colors_(analysis.piece.empty() ? analysis.colors : analysis.pieceColors), fewMissing_(hasFewHoles(board)) {
    for (const Index at : analysis.piece)
        inPiece_[at] = true;
    int nearest = std::numeric_limits<int>::max();
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
        if (!counts(at) || !isFirstHalf(analysis.tiling[at])) continue;
        const Cell cell = board.cellAt(at);
        const int distance =
            std::abs(2 * cell.row + 2 - board.rows()) + std::abs(2 * cell.column + 2 - board.columns());
        if (distance < nearest) example_ = at;
        nearest = std::min(nearest, distance);
    }
}

Looks CountingLayer::colored(Looks looks, const Theme& theme) const {
    if (!byColor()) return looks;
    const std::array<QColor, 2> colors = strongChessboard(theme);
    return [this, looks = std::move(looks), light = colors[0].rgb(), dark = colors[1].rgb()](Index at) {
        return counts(at) ? CellLook{Square::Free, Board::isDark(at) ? dark : light} : looks(at);
    };
}

QString CountingLayer::rule() const {
    return byColor()
               ? worded(
                     board_,
                     tr("Color the cells like a chessboard. Wherever a domino lies, it covers one light and one dark "
                        "cell."),
                     tr("Triangles point up or down. Wherever a lozenge lies, it covers one up and one down triangle."))
               : worded(board_, tr("Each domino covers two cells, so any number of dominoes cover an even number."),
                        tr("Each lozenge covers two triangles, so any number of lozenges cover an even number."));
}

void CountingLayer::paintRule(const BoardPainter& painter, const Theme& theme, double progress) const {
    if (example_ == kNoCell) return;
    const Index partner = analysis_.tiling.partner(example_);
    painter.domino(example_, partner, stroke(theme.edge, 0.16), eased(progress));
    painter.domino(example_, partner, {faded(theme.focus, 0.15), theme.focus, 0.1}, eased(progress));
    painter.beacon(example_, theme.focus);
}

void CountingLayer::paintCount(const BoardPainter& painter, const Theme& theme) const {
    constexpr int kMostCounted = 2000;
    if (!inPiece_.empty()) painter.beacon(analysis_.piece.front(), theme.bad);
    if (board_.area() > kMostCounted || !painter.detailed()) return;
    const std::array<QColor, 2> colors = strongChessboard(theme);
    const int paired = byColor() ? std::min(colors_.light, colors_.dark) : colors_.total() - 1;
    std::array<int, 2> reached{};
    for (Index at = board_.firstIndex(); at < board_.endIndex(); ++at) {
        if (!counts(at)) continue;
        const int color = byColor() && Board::isDark(at) ? 1 : 0;
        const int number = ++reached[color];
        const bool surplus = number > paired;
        if (surplus) painter.ring(at, theme.gray ? theme.ink : theme.paper, 0.39, surplusFill(theme));
        painter.label(painter.center(at), QString::number(number),
                      surplus ? inkOn(surplusFill(theme)) : (byColor() ? inkOn(colors[color]) : theme.ink), 0.38);
    }
}

void CountingLayer::paintMissing(const BoardPainter& painter, const Theme& theme) const {
    if (!fewMissing_) return;
    painter.eachDetailedCell([&](Index at) {
        if (board_[at] != Square::Blocked) return;
        painter.domino(at, at, stroke(theme.bad, 0.04, true));
        painter.cross(painter.center(at), 0.28);
    });
}

Legend CountingLayer::legend(const Theme& theme, bool counted, bool missing) const {
    Legend legend;
    const std::array<QColor, 2> colors = strongChessboard(theme);
    if (byColor())
        legend.entries = {{colors[0], counted ? worded(board_, tr("%1 light"), tr("%1 up")).arg(numeral(colors_.light))
                                              : worded(board_, tr("light"), tr("pointing up"))},
                          {colors[1], counted ? worded(board_, tr("%1 dark"), tr("%1 down")).arg(numeral(colors_.dark))
                                              : worded(board_, tr("dark"), tr("pointing down"))}};
    if (counted) legend.entries.push_back({surplusFill(theme), tr("too many"), LegendEntry::Shape::Dot});
    if (missing && fewMissing_) legend.entries.push_back({theme.bad, tr("missing"), LegendEntry::Shape::Cross});
    return legend;
}

} // namespace dominoscope::app
