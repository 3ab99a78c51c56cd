#pragma once

#include "app/output/figures/figure.h"

#include <QHash>
#include <QImage>
#include <QJsonArray>

namespace dominoscope::app {

/// A web page's pictures. One step of a story differs from the last in a few shapes, so each line of SVG is stored
/// once, and a picture is runs of line numbers.
class PictureStore {
public:
    /// Each gives the picture's number. A figure of very many shapes goes in as a PNG, if that is smaller.
    int add(const Figure& figure, const Shot& shot);
    int add(const QImage& image);
    /// Its faces, for the script to turn.
    int add(const SolidFigure& solid);
    /// What `paint` draws between -0.5 and 0.5, on a clear ground.
    int addSprite(const std::function<void(Surface&)>& paint);

    /// For the source of an image.
    [[nodiscard]] QString addressOf(int picture) const;

    [[nodiscard]] qsizetype bytes() const { return bytes_; }
    [[nodiscard]] QJsonArray lines() const { return QJsonArray::fromStringList(lines_); }
    /// For each picture: a first line, how many follow from it, another first line, and so on.
    [[nodiscard]] const QJsonArray& pictures() const { return pictures_; }

private:
    int addLines(const QStringList& lines);
    [[nodiscard]] qsizetype costOf(const QStringList& lines) const;

    QStringList lines_;
    QHash<QString, int> numbers_;
    QJsonArray pictures_;
    QHash<QString, int> images_;
    qsizetype bytes_ = 0;
};

} // namespace dominoscope::app
