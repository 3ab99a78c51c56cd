#include "app/ui/window/library_pictures.h"

#include "app/input/import.h"
#include "app/paint/painter_surface.h"
#include "app/ui/authoring/thumbnails.h"
#include "app/ui/widgets/look.h"
#include "core/teaching/page_views.h"

namespace dominoscope::app {

namespace {

/// Only the board: at this size, nothing beside it could be made out.
Result<QImage> libraryPictureOf(const QString& path, const Theme& theme, QSize size, const Job& job) {
    const Import read = fileImporter(path)({});
    if (!read.source) return failureOf(read.source);
    Document document = read.lesson ? reasonDocument(read.lesson->pages.back()) : read.source->document;
    const SceneResult made = sceneForThumbnail(document, job);
    if (!made) return failureOf(made);
    const Scene& scene = **made;
    Frame frame = scene.frameOf(document.view, theme);
    frame.step = scene.stepCount();
    frame.coordinates = false;
    const bool isBoard = scene.grid() != nullptr && !scene.isSolid();
    const QRectF shown = isBoard ? scene.shownLayout().extentOf(*scene.grid()) : scene.bounds(frame);

    // Drawn large and shrunk, so that small cells keep the outlines of their pieces.
    constexpr int kDrawnSide = 240;
    const double scale = kDrawnSide / std::max({shown.width(), shown.height(), 1.0});
    QImage image((shown.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(theme.ground);
    {
        QPainter painter(&image);
        PainterSurface surface(painter, 1);
        surface.setViewport({image.rect(), scale, -shown.topLeft() * scale});
        scene.paint(surface, frame);
    }
    return image.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

LibraryPictures::LibraryPictures(Sidebar& sidebar) : QObject(&sidebar), sidebar_(sidebar) {
    connect(&sidebar, &Sidebar::painted, this, &LibraryPictures::drawNext, Qt::QueuedConnection);
}

void LibraryPictures::add(QAction* entry, const QString& path) {
    paths_[entry] = path;
    sidebar_.setPicture(entry, {});
}

void LibraryPictures::drawNext() {
    if (drawing_.busy()) return;
    const Theme* theme = &currentTheme();
    for (QAction* entry : sidebar_.entriesInView()) {
        if (!paths_.contains(entry) || drawnIn_.value(entry) == theme) continue;
        drawnIn_[entry] = theme;
        return drawing_.start(
            {},
            [path = paths_[entry], theme, size = sidebar_.iconSize() * sidebar_.devicePixelRatioF()](const Job& job) {
                return libraryPictureOf(path, *theme, size, job);
            },
            [this, entry](const Result<QImage>& image) {
                sidebar_.setPicture(entry, image.value_or(QImage()));
                drawNext();
            });
    }
}

} // namespace dominoscope::app
