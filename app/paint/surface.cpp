#include "app/paint/surface.h"

#include "app/paint/plain_math.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextLayout>

namespace dominoscope::app {

void Surface::domino(const DominoShape& shape) {
    const QRectF body = shape.body();
    const Ink outline = stroke(shape.edge, shape.line);
    if (shape.first == shape.second) return box(body, shape.radius, {shape.first, outline.line, outline.width});
    // The second half is round at its far end and square at the middle.
    const QRectF far =
        shape.upright ? body.adjusted(0, body.height() / 2, 0, 0) : body.adjusted(body.width() / 2, 0, 0, 0);
    box(body, shape.radius, {shape.first});
    box(far, shape.radius, {shape.second});
    box(shape.upright ? far.adjusted(0, 0, 0, -0.5) : far.adjusted(0, 0, -0.5, 0), 0, {shape.second});
    box(body, shape.radius, outline);
}

void Surface::copies(const QPolygonF& shape, const std::vector<QPointF>& places, const Ink& ink) {
    for (const QPointF place : places)
        path(shape.translated(place), ink);
}

void Surface::formula(QPointF anchor, const QString& tex, const Lettering& lettering) {
    text(anchor, plainMath(tex), lettering);
}

QFont figureFont(double pixels, bool bold) {
    QFont font("DejaVu Sans");
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(qMax(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

double textWidth(const QString& text, double pixels, bool bold) {
    return QFontMetricsF(figureFont(pixels, bold)).horizontalAdvance(text);
}

QString unbroken(QString text) {
    static const QRegularExpression kInnerSpace(R"((?<=\d,) (?=\d+(, \d+)?\))| (?=×)|(?<=×) |(?<=\(n) |(?<=\(n −) )");
    return text.replace(kInnerSpace, QChar(QChar::Nbsp));
}

QStringList wrapped(const QString& text, double pixels, double width, bool bold) {
    QTextLayout layout(unbroken(text.simplified()), figureFont(pixels, bold));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !layout.text().isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << layout.text().mid(line.textStart(), line.textLength()).simplified();
    }
    return lines;
}

QStringList wrappedEvenly(const QString& text, double pixels, double width) {
    QStringList lines = wrapped(text, pixels, width);
    for (int tenths = 9; tenths > 4 && lines.size() > 1; --tenths) {
        const QStringList narrower = wrapped(text, pixels, width * tenths / 10);
        if (narrower.size() == lines.size()) lines = narrower;
    }
    return lines;
}

} // namespace dominoscope::app
