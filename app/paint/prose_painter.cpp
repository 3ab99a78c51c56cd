#include "app/paint/prose_painter.h"

#include <QTextLayout>

#include <algorithm>
#include <array>
#include <cmath>

namespace dominoscope::app {

namespace {

/// In whole units, as text is drawn.
double sizeOfRun(const TextRun& run, double size) {
    return std::round(run.level == TextRun::Level::Line ? size : size * 0.72);
}

void addLinesOf(std::vector<ProseLine>& lines, const std::vector<TextRun>& runs, double size, double width, bool bold) {
    QString text;
    QList<QTextLayout::FormatRange> ranges;
    for (const TextRun& run : runs) {
        QTextCharFormat format;
        format.setFont(figureFont(sizeOfRun(run, size), bold));
        ranges << QTextLayout::FormatRange{static_cast<int>(text.size()), static_cast<int>(run.text.size()), format};
        text += run.text;
    }
    if (text.isEmpty()) return;
    QTextLayout layout(text, figureFont(size, bold));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(ranges);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        ProseLine& parts = lines.emplace_back();
        for (int at = 0; at < ranges.size(); ++at) {
            const int from = std::max(ranges[at].start, line.textStart());
            const int to = std::min(ranges[at].start + ranges[at].length, line.textStart() + line.textLength());
            if (from < to) parts.push_back({text.mid(from, to - from), runs[at].level, runs[at].isVariable});
        }
    }
}

} // namespace

std::vector<ProseLine> linesOfProse(const QString& prose, double size, double width, bool bold) {
    std::vector<ProseLine> lines;
    for (const QString& paragraph : prose.split('\n'))
        addLinesOf(lines, runsOf(unbroken(paragraph.simplified())), size, width, bold);
    return lines;
}

void paintProseLine(Surface& surface, QPointF anchor, const ProseLine& line, const Lettering& lettering) {
    for (const TextRun& run : line) {
        const double size = sizeOfRun(run, lettering.size);
        const double drop = std::array{0.0, 0.32, -0.26}[static_cast<int>(run.level)] * lettering.size;
        surface.text(anchor + QPointF(0, drop), run.text, {size, lettering.color, lettering.bold, Qt::AlignLeft});
        anchor.rx() += textWidth(run.text, size, lettering.bold);
    }
}

} // namespace dominoscope::app
