#include "tests/app/driver/web_student.h"

#include "core/document/laying.h"
#include "core/heights/flips.h"
#include "core/pieces/faults.h"
#include "core/problems/castle/building.h"
#include "core/questions/places.h"

#include <QJsonArray>

namespace dominoscope::testing {

namespace {

QString scriptsCell(Cell cell) {
    return QString("view.board.position().places.get('%1,%2')").arg(cell.row).arg(cell.column);
}

QString pressOn(const QString& cell) {
    return QString("view.board.press(%1);").arg(cell);
}

/// Turns the piece, by the moves that the page offers, until it lies on these cells.
QString pressesToLay(const pieces::Placement& placement, bool isFromTray) {
    QStringList cells;
    for (const Cell cell : placement.cells)
        cells << scriptsCell(cell);
    if (!isFromTray) return pressOn(cells[0]) + pressOn(cells[1]);
    return QString("{ const [board, cells, forms] = [view.board, [%2], view.board.data.pieces[%1].forms];"
                   "const reached = new Set([0]);"
                   "for (const at of reached) for (const how of ['turned', 'tipped', 'flipped']) "
                   "reached.add(forms[at][how]);"
                   "const grip = (form) => cells.find((cell) => "
                   "  sameCells(board.position().heldOver(forms[form], cell).cells, cells));"
                   "const form = [...reached].find((each) => grip(each) !== undefined);"
                   "Object.assign(board.hand, {piece: %1, form}); board.press(grip(form)); }")
        .arg(placement.piece)
        .arg(cells.join(','));
}

QString pressesToFlip(const Board& from, const Board& to) {
    Board bare = from;
    for (Index at = bare.firstIndex(); at < bare.endIndex(); ++at)
        bare.lift(at);
    QString presses;
    const FlipPath path = shortestFlipPath(bare, from, to).value();
    for (const Index block : path.blocks)
        presses +=
            QString("view.board.press(%1, view.board.data.corners.find(({ring}) => Math.min(...ring) === %1).point);")
                .arg(scriptsCell(from.cellAt(block)));
    return presses;
}

QString pressesToBuild(const Castle& built) {
    QString presses;
    for (const castle::Block& block : built.blocks) {
        presses += QString("element('piece-%1').click();").arg(castle::numberOf(block.colors));
        for (const Point cube : block.cubes)
            presses += pressOn(QString("view.board.data.cells.findIndex(({name}) => name === '%1 %2 %3')")
                                   .arg(cube.x)
                                   .arg(cube.y)
                                   .arg(cube.z));
    }
    return presses;
}

QString pressesOnCell(TaskTool tool, const Subject& start, const Attempt& right, Cell cell) {
    const Index at = start.board().indexOf(cell);
    QString press = pressOn(scriptsCell(cell));
    if (tool == TaskTool::BlockCells && right.subject.board()[at] != start.board()[at]) return press;
    if (tool == TaskTool::MarkCells && std::count(right.marked.begin(), right.marked.end(), cell) > 0) return press;
    if (tool == TaskTool::PaintHalves && right.subject.as<ColoringBoard>()->painting[at] == Paint::White)
        return QString("while (view.board.read().paint[%1] !== 'W') %2").arg(scriptsCell(cell), press);
    if (tool != TaskTool::ColorCells || !restOf(start).board.isFree(at)) return {};
    return QString("view.board.hand.color = %1; if (view.board.read().color[%2] !== '%1') %3")
        .arg(right.subject.drawing()->colors[at] + 1)
        .arg(scriptsCell(cell), press);
}

QString pressesFor(const SolvedTask& solved) {
    const Attempt& right = solved.solution.right;
    const TaskTool tool = toolFor(solved.task);
    if (tool == TaskTool::Choice) return QString("element('choice-%1').click();").arg(right.choice + 1);
    if (tool == TaskTool::Number)
        return QString("field('number').value = '%1'; element('number').oninput(); element('check').click();")
            .arg(QString::fromStdString(right.number));
    if (tool == TaskTool::PlaceBlocks) return pressesToBuild(*right.subject.as<Castle>());
    if (tool == TaskTool::Flip) return pressesToFlip(solved.start.board(), right.subject.board());
    QString presses;
    const Board open = restOf(solved.start).board;
    const bool isFromTray = hasTray(solved.start);
    for (const pieces::Placement& placement :
         isFromTray ? piecesOn(right.subject) : pieces::dominoesOn(right.subject.board())) {
        if (open[placement.cells.front()] == Square::Free) presses += pressesToLay(placement, isFromTray);
    }
    for (const Cell cell : cellsWhere(open, [](Index) { return true; }))
        presses += pressesOnCell(tool, solved.start, right, cell);
    return presses;
}

} // namespace

QPointF WebStudent::placeOf(Cell cell) const {
    const QJsonValue point = browser_.evaluate(
        QString("(({center, part: number}) => { const {svg, part, scale} = figure.panes[number];"
                "svg.scrollIntoView({block: 'nearest'}); const box = svg.getBoundingClientRect();"
                "return [box.left + (center[0] - part.x) * scale, box.top + (center[1] - part.y) * scale];"
                "})(view.board.data.cells[%1])")
            .arg(scriptsCell(cell)));
    return {point[0].toDouble(), point[1].toDouble()};
}

void WebStudent::touch(const std::vector<Cell>& cells) const {
    QList<QPointF> points;
    for (const Cell cell : cells)
        points << placeOf(cell);
    browser_.stroke(points);
}

void WebStudent::tapEach(const std::vector<Cell>& cells) const {
    for (const Cell cell : cells)
        touch({cell});
}

void WebStudent::answer(const SolvedTask& solved) const {
    browser_.evaluate("(() => {" + pressesFor(solved) + "})()");
}

void WebStudent::meddle(unsigned seed) const {
    browser_.evaluate(QString("((board, cell) => { board.hand.take(board.hand.tool); board.press(cell);"
                              "const {near} = board.data.cells[cell];"
                              "if (board.hand.picked >= 0 && near.length > 0) board.press(near[%1 % near.length]);"
                              "})(view.board, (%1 >> 4) % view.board.data.cells.length)")
                          .arg(seed % 1'000'000));
}

QString WebStudent::tone() const {
    return browser_.evaluate("element('feedback').className").toString();
}

HandIn WebStudent::handIn() const {
    return readHandIn(browser_.evaluate("JSON.stringify(handInOf())").toString().toStdString()).value();
}

} // namespace dominoscope::testing
