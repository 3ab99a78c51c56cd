#include "app/output/figures/decimal.h"
#include "app/output/figures/formats.h"
#include "app/output/files/writing.h"
#include "app/paint/painter_surface.h"

#include <QBuffer>

namespace dominoscope::app {

namespace {

/// The most that PDF viewers promise to show. TeX gives up a little later, at 16,384.
constexpr int kLongestPdfSide = 14'400;

/// Qt makes pages of whole points only. The new size takes the room of the old, since the index holds byte offsets.
void cutPage(QByteArray& pdf, QSizeF points) {
    constexpr QByteArrayView kStart = "/MediaBox [0 0 ";
    const qsizetype found = pdf.indexOf(kStart);
    if (found < 0) return;
    const qsizetype start = found + kStart.size();
    const qsizetype room = pdf.indexOf(']', start) - start;
    const QByteArray sides = (decimal(points.width(), 3) + " " + decimal(points.height(), 3)).toLatin1();
    if (sides.size() <= room) pdf.replace(start, room, sides.leftJustified(room));
}

} // namespace

QByteArray pdfOf(const QPageSize& page, const QString& title, const std::function<void(QPdfWriter&)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setCreator("Dominoscope");
        writer.setTitle(title);
        writer.setResolution(72);
        writer.setPageLayout({page, QPageLayout::Portrait, {}});
        paint(writer);
    }
    // Spaces take the place of the dates and of a random name, since the file's index holds byte offsets.
    // Which of them are there depends on the version of Qt.
    constexpr std::array<std::pair<QByteArrayView, char>, 7> kChanging{{{"/CreationDate (", ')'},
                                                                        {"/ModDate (", ')'},
                                                                        {"xmp:CreateDate=\"", '"'},
                                                                        {"xmp:ModifyDate=\"", '"'},
                                                                        {"xmp:MetadataDate=\"", '"'},
                                                                        {"xmpMM:DocumentID=\"", '"'},
                                                                        {"/ID [ <", ']'}}};
    QByteArray pdf = buffer.data();
    for (const auto& field : kChanging) {
        const qsizetype start = pdf.indexOf(field.first);
        const qsizetype end = start < 0 ? -1 : pdf.indexOf(field.second, start + field.first.size());
        if (end > 0) std::fill(pdf.begin() + start, pdf.begin() + end + 1, ' ');
    }
    return pdf;
}

Result<void> writePdf(const Figure& figure, const QString& path, const Job& job) {
    const QSizeF exact = figure.points();
    if (std::max(exact.width(), exact.height()) > kLongestPdfSide)
        return refuseAsTooLarge(
            (figure.spec().print
                 ? tr("at this width the figure is taller than the 200 inches that a page may have")
                 : tr("a side of a PDF may have at most %1 points, which are 200 inches").arg(numeral(kLongestPdfSide)))
                .toStdString());
    const QSize page(qCeil(exact.width()), qCeil(exact.height()));
    QByteArray pdf = pdfOf(QPageSize(page, {}, QPageSize::ExactMatch), figure.spec().title, [&](QPdfWriter& writer) {
        QPainter painter(&writer);
        painter.translate(0, page.height() - exact.height());
        painter.scale(figure.pointsPerUnit(), figure.pointsPerUnit());
        PainterSurface surface(painter, 0);
        figure.paint(surface);
    });
    if (figure.spec().print) cutPage(pdf, exact);
    job.poll();
    return writeFile(path, pdf.toStdString());
}

} // namespace dominoscope::app
