#include "app/output/figures/formats.h"
#include "app/output/files/writing.h"
#include "core/document/tray_edits.h"
#include "core/formats/voxel_puzzle.h"
#include "core/questions/sizes_question.h"

#include <QXmlStreamWriter>

namespace dominoscope::app {

namespace {

void writeNumber(QXmlStreamWriter& xml, const char* name, int number) {
    xml.writeAttribute(name, QString::number(number));
}

void writeVoxels(QXmlStreamWriter& xml, const VoxelShape& shape) {
    xml.writeStartElement("voxel");
    writeNumber(xml, "x", shape.size.column);
    writeNumber(xml, "y", shape.size.row);
    writeNumber(xml, "z", shape.size.layer);
    if (!shape.name.empty()) xml.writeAttribute("name", toQString(shape.name));
    writeNumber(xml, "type", 0);
    xml.writeCharacters(toQString(shape.voxels));
    xml.writeEndElement();
}

void writeVoxelProblem(QXmlStreamWriter& xml, const VoxelProblem& problem, QString title) {
    xml.writeStartElement("problem");
    // XML cannot hold control characters.
    title.removeIf([](QChar symbol) { return symbol.category() == QChar::Other_Control || symbol.isNonCharacter(); });
    if (!title.isEmpty()) xml.writeAttribute("name", title);
    writeNumber(xml, "state", 0);
    xml.writeStartElement("shapes");
    for (const VoxelProblem::Use& use : problem.pieces) {
        xml.writeEmptyElement("shape");
        writeNumber(xml, "id", use.shape);
        writeNumber(xml, use.least == use.most ? "count" : "min", use.least);
        if (use.least != use.most) writeNumber(xml, "max", use.most);
    }
    xml.writeEndElement();
    xml.writeEmptyElement("result");
    writeNumber(xml, "id", problem.result);
    xml.writeEmptyElement("bitmap");
    xml.writeEndElement();
}

/// BurrTools reads it whether it is compressed or not.
QByteArray xmlOfPuzzle(const VoxelPuzzle& puzzle, const QString& title) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("puzzle");
    writeNumber(xml, "version", 2);
    xml.writeEmptyElement("gridType");
    writeNumber(xml, "type", 0);
    xml.writeEmptyElement("colors");
    xml.writeStartElement("shapes");
    for (const VoxelShape& shape : puzzle.shapes)
        writeVoxels(xml, shape);
    xml.writeEndElement();
    xml.writeStartElement("problems");
    writeVoxelProblem(xml, puzzle.problems.front(), title);
    xml.writeEndElement();
    xml.writeEmptyElement("comment");
    xml.writeEndDocument();
    return bytes;
}

} // namespace

Result<void> writeXmpuzzle(const Figure& figure, const QString& path, const Job& job) {
    const Subject& subject = figure.document().subject;
    if (subject.drawing() == nullptr) return refuse(say("a BurrTools puzzle needs a board of squares or cubes"));
    pieces::Remainder left = restOf(subject);
    if (left.board.count(Square::Free) == 0)
        left = {bareBoardOf(subject), trayOf(subject)};
    else if (left.board.count(Square::Free) < bareBoardOf(subject).count(Square::Free))
        figure.note(tr("the puzzle holds only the cells and the pieces that are left"));
    return voxelPuzzleOf(left.board, left.tray).and_then([&](const VoxelPuzzle& puzzle) {
        job.poll();
        return writeFile(path, xmlOfPuzzle(puzzle, toQString(subject.title)).toStdString());
    });
}

} // namespace dominoscope::app
