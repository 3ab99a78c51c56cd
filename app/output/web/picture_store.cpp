#include "app/output/web/picture_store.h"

#include "app/output/figures/decimal.h"
#include "app/output/figures/formats.h"
#include "app/paint/painter_surface.h"

#include <QBuffer>
#include <QPainter>
#include <QUrl>

namespace dominoscope::app {

namespace {

QString dataUrlOf(const QImage& image) {
    QBuffer png;
    image.save(&png, "png");
    return "data:image/png;base64," + png.data().toBase64();
}

} // namespace

qsizetype PictureStore::costOf(const QStringList& lines) const {
    qsizetype cost = 0;
    for (const QString& line : lines)
        cost += numbers_.contains(line) ? 0 : line.size() + 3;
    return cost;
}

int PictureStore::addLines(const QStringList& lines) {
    constexpr int kBytesPerRun = 9;
    bytes_ += costOf(lines);
    QJsonArray runs;
    int next = -1;
    for (const QString& line : lines) {
        const int number = numbers_.value(line, static_cast<int>(lines_.size()));
        if (number == lines_.size()) {
            numbers_.insert(line, number);
            lines_ << line;
        }
        if (std::exchange(next, number + 1) == number) {
            runs.replace(runs.size() - 1, runs.last().toInt() + 1);
        } else {
            runs << number << 1;
            bytes_ += kBytesPerRun;
        }
    }
    pictures_ << runs;
    return static_cast<int>(pictures_.size()) - 1;
}

int PictureStore::add(const Figure& figure, const Shot& shot) {
    constexpr qsizetype kHeavyDrawing = 100'000;
    QStringList lines = QString::fromUtf8(svgOf(figure, shot)).split('\n', Qt::SkipEmptyParts);
    // JSON would double the length of each quotation mark. Text lines keep theirs, since the text may hold either kind.
    for (QString& line : lines) {
        if (!line.contains('\'') && !line.contains("<text")) line.replace('"', '\'');
    }
    if (costOf(lines) > kHeavyDrawing) {
        if (const QStringList png{dataUrlOf(figure.picture(shot))}; costOf(png) < costOf(lines)) return addLines(png);
    }
    return addLines(lines);
}

int PictureStore::add(const QImage& image) {
    const QString address = dataUrlOf(image);
    if (!images_.contains(address)) images_.insert(address, addLines({address}));
    return images_.value(address);
}

int PictureStore::add(const SolidFigure& solid) {
    QStringList lines;
    for (const Mesh* mesh : solid.meshes()) {
        for (const Face& face : *mesh) {
            const QStringList numbers{decimal(face.corner.x()),   decimal(face.corner.y()),
                                      decimal(face.corner.z()),   decimal(face.width),
                                      decimal(face.height),       QString::number(face.side),
                                      QString::number(face.seam), QString::number(face.label)};
            lines << numbers.join(',') + ' ' + QColor(face.color).name() +
                         (face.isGlass() ? QString::number(qAlpha(face.color), 16).rightJustified(2, '0') : "") + ';';
        }
    }
    return addLines(lines);
}

int PictureStore::addSprite(const std::function<void(Surface&)>& paint) {
    constexpr int kSide = 96;
    QImage image(kSide, kSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        PainterSurface surface(painter, 1);
        surface.setViewport({image.rect(), kSide, QPointF(kSide, kSide) / 2});
        paint(surface);
    }
    return add(image);
}

QString PictureStore::addressOf(int picture) const {
    const QJsonArray runs = pictures_[picture].toArray();
    QString source;
    for (qsizetype at = 0; at < runs.size(); at += 2)
        source += lines_.mid(runs[at].toInt(), runs[at + 1].toInt()).join("");
    return source.startsWith("data:") ? source : "data:image/svg+xml," + QUrl::toPercentEncoding(source, " '=/:,()<>");
}

} // namespace dominoscope::app
