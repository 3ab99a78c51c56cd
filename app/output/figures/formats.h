#pragma once

#include "app/output/figures/figure.h"

#include <QPdfWriter>

namespace dominoscope::app {

struct Format {
    /// Also the file's extension, except for "frames".
    QString key;
    QString label;
    bool animated = false;
    /// A picture, which has a size and a look.
    bool drawn = true;
    Result<void> (*write)(const Figure& figure, const QString& path, const Job& job) = nullptr;

    [[nodiscard]] bool isVideo() const { return key == "mp4" || key == "webm"; }
    /// It plays by itself, at a speed and with a pause at its end.
    [[nodiscard]] bool isTimed() const { return key == "gif" || isVideo(); }
    [[nodiscard]] bool takesPrintSize() const { return drawn && key != "html"; }
    [[nodiscard]] bool hasPixels() const { return animated || key == "png"; }
    /// What a length in "pt" stands for.
    [[nodiscard]] double point() const { return key == "tex" ? kTexPoint : 1; }
    [[nodiscard]] QString extension() const { return key == "frames" ? "png" : key; }
};

[[nodiscard]] const std::vector<Format>& formats();
[[nodiscard]] Result<const Format*> formatNamed(const QString& key);

/// Why this scene cannot be had in this format, if it cannot.
[[nodiscard]] Result<void> checkExport(const Format& format, const Scene& scene, const FigureSpec& spec);

// Each format has a file of its own. None leaves a partial file behind.
[[nodiscard]] Result<void> writePng(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writeFrames(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writeSvg(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writePdf(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writeTikz(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writeGif(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writeMp4(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writeWebm(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writeHtml(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writeObj(const Figure& figure, const QString& path, const Job& job);
[[nodiscard]] Result<void> writeXmpuzzle(const Figure& figure, const QString& path, const Job& job);

/// The program that encodes videos, or how to get it.
[[nodiscard]] Result<QString> findFfmpeg();

[[nodiscard]] QByteArray pngOf(const Figure& figure);
[[nodiscard]] QByteArray svgOf(const Figure& figure);
[[nodiscard]] QByteArray svgOf(const Figure& figure, const Shot& shot);
/// A PDF in points that holds no date, so that the same call gives the same bytes.
[[nodiscard]] QByteArray pdfOf(const QPageSize& page, const QString& title,
                               const std::function<void(QPdfWriter&)>& paint);

} // namespace dominoscope::app
