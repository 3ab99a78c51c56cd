#include "app/paint/board_painter.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <map>

namespace dominoscope::app {

void BoardPainter::ground(BoardStyle style, const Looks& looks) const {
    std::vector<QRectF> light;
    std::map<QRgb, std::vector<QRectF>> shaded;
    eachDetailedCell([&](Index at) {
        const Cell cell = board_.cellAt(at);
        const CellLook look = looks(at);
        if (look.square == Square::Blocked && !style.checkers) return;
        if (!light.empty() && light.back().topRight() == layout_.boxOf(cell).topLeft())
            light.back().adjust(0, 0, 1, 0);
        else
            light.push_back(layout_.boxOf(cell));
        if (look.square == Square::Free && look.fill != 0)
            shaded[look.fill].push_back(layout_.boxOf(cell));
        else if (style.chessboard && Board::isDark(at))
            shaded[theme_.darkCell.rgb()].push_back(layout_.boxOf(cell));
    });
    surface_.tiles(light, theme_.lightCell);
    for (const auto& entry : shaded)
        surface_.tiles(entry.second, entry.first);

    const auto exists = [&](Cell cell) {
        return board_.contains(cell) && (style.checkers || looks(board_.indexOf(cell)).square != Square::Blocked);
    };
    surface_.rules(sides(exists, [](bool one, bool other) { return one && other; }), theme_.gridLine,
                   std::min(0.02, 1.4 / viewport_.scale));
    hatchHoles(exists);
    surface_.rules(sides(exists, [](bool one, bool other) { return one != other; }),
                   mixed(theme_.gridLine, theme_.softInk, 0.7), std::min(0.035, 2.4 / viewport_.scale));
}

void BoardPainter::hatchHoles(const std::function<bool(Cell)>& exists) const {
    // What the board covers of each visible row and column. Looking farther would make a frame's cost grow with it.
    constexpr int kReach = 32;
    std::vector<QRect> rows(range_.height());
    std::vector<QRect> columns(range_.width());
    const QRect wide = range_.adjusted(-kReach, -kReach, kReach, kReach) & QRect(0, 0, board_.columns(), board_.rows());
    for (int row = wide.top(); row <= wide.bottom(); ++row) {
        for (int column = wide.left(); column <= wide.right(); ++column) {
            if (!exists({row, column})) continue;
            if (range_.contains(range_.left(), row)) rows[row - range_.top()] |= QRect(column, row, 1, 1);
            if (range_.contains(column, range_.top())) columns[column - range_.left()] |= QRect(column, row, 1, 1);
        }
    }
    eachDetailedCell([&](Index at) {
        const Cell cell = board_.cellAt(at);
        const bool isWithin = board_.grid() == kCubes ||
                              rows[cell.row - range_.top()].contains(cell.column, cell.row) ||
                              columns[cell.column - range_.left()].contains(cell.column, cell.row);
        if (!isWithin || exists(cell)) return;
        const Ink ink = stroke(theme_.gridLine, std::min(0.03, 1 / viewport_.scale + 0.01));
        if (isSlanted()) {
            // Chords of the circle that every cell holds.
            for (const double off : {-0.24, 0.0, 0.24}) {
                const QPointF half = QPointF(1, -1) * std::sqrt((0.25 - off * off) / 2);
                const QPointF middle = layout_.centerOf(cell) + QPointF(off, off) * std::sqrt(0.5);
                surface_.path({{middle - half, middle + half}}, ink);
            }
            return;
        }
        const QPointF corner = layout_.boxOf(cell).topLeft();
        for (const double reach : {0.33, 0.67, 1.0, 1.33, 1.67}) {
            const double past = std::max(0.0, reach - 1);
            surface_.path({{corner + QPointF(past, reach - past), corner + QPointF(reach - past, past)}}, ink);
        }
    });
}

std::vector<QLineF> BoardPainter::sides(const std::function<bool(Cell)>& exists, bool (*wanted)(bool, bool)) const {
    std::vector<QLineF> lines;
    const auto extend = [&](QPointF from, QPointF along) {
        if (!lines.empty() && lines.back().p2() == from && (lines.back().dx() == 0) == (along.x() == 0))
            lines.back().setP2(from + along);
        else
            lines.emplace_back(from, from + along);
    };
    for (int row = range_.top(); row <= range_.bottom() + 1; ++row) {
        for (int column = range_.left(); column <= range_.right(); ++column) {
            if (wanted(exists({row, column}), exists({row - 1, column})))
                extend(layout_.boxOf({row, column}).topLeft(), {1, 0});
        }
    }
    for (int column = range_.left(); column <= range_.right() + 1; ++column) {
        for (int row = range_.top(); row <= range_.bottom(); ++row) {
            if (wanted(exists({row, column}), exists({row, column - 1})))
                extend(layout_.boxOf({row, column}).topLeft(), {0, 1});
        }
    }
    return lines;
}

void BoardPainter::slantedGround(BoardStyle style, const Looks& looks) const {
    const auto exists = [&](Cell cell) {
        return board_.contains(cell) && looks(board_.indexOf(cell)).square != Square::Blocked;
    };
    // Cells by their fill and their shape, which their first side tells.
    std::map<std::pair<QRgb, const CellSide*>, std::pair<Cell, std::vector<QPointF>>> alike;
    std::vector<QLineF> border;
    eachDetailedCell([&](Index at) {
        const CellLook look = looks(at);
        // A lozenge hides all that is under it.
        if (look.square != Square::Free) return;
        const Cell cell = board_.cellAt(at);
        const QPointF middle = layout_.centerOf(cell);
        const QRgb plain = (style.chessboard && Board::isDark(at) ? theme_.darkCell : theme_.lightCell).rgb();
        auto& group = alike[{look.fill != 0 ? look.fill : plain, layout_.sidesOf(cell).data()}];
        group.first = cell;
        group.second.push_back(middle);
        for (const CellSide& side : layout_.sidesOf(cell)) {
            if (!exists(shifted(cell, side.step))) border.emplace_back(middle + side.from, middle + side.to);
        }
    });
    for (const auto& [look, group] : alike) {
        QPolygonF shape = layout_.outlineOf(group.first).translated(-layout_.centerOf(group.first));
        shape.removeLast();
        surface_.copies(shape, group.second, {look.first, theme_.gridLine, gridLineWidth()});
    }
    hatchHoles(exists);
    surface_.rules(border, mixed(theme_.gridLine, theme_.softInk, 0.7), std::min(0.045, 2.4 / viewport_.scale));
}

double BoardPainter::gridLineWidth() const {
    return std::min(surface_.density() > 0 ? viewport_.atLeast(0.02, 0.8) : 0.025, 1.4 / viewport_.scale);
}

void BoardPainter::lozenges(BoardStyle style, const Looks& looks) const {
    std::map<std::pair<QRgb, LozengeKind>, std::pair<Domino, std::vector<QPointF>>> alike;
    eachDetailedCell([&](Index at) {
        const CellLook look = looks(at);
        if (!isFirstHalf(look.square)) return;
        const LozengeKind kind = lozengeKindOf(at, look.square);
        const Cell cell = board_.cellAt(at);
        auto& group = alike[{style.shadesByKind ? shadedByKind(look.fill, kind) : look.fill, kind}];
        group.first = {cell, neighborOf(cell, towardPartner(look.square))};
        group.second.push_back(layout_.centerOf(cell));
    });
    for (const auto& [look, group] : alike) {
        const Domino sample = group.first;
        surface_.copies(lozengeOutline(sample.first, sample.second).translated(-layout_.centerOf(sample.first)),
                        group.second, {look.first, theme_.edge, std::min(viewport_.atLeast(kLozengeLine, 0.8), 0.1)});
    }
}

} // namespace dominoscope::app
