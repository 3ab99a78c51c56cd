#pragma once

#include "app/scenes/board/board_scene.h"

namespace dominoscope::app {

/// Tilings of one board side by side, numbered. A step is a page.
class GalleryScene : public BoardScene {
public:
    /// `skipped` tilings come before the `count` that are listed.
    GalleryScene(const Board& start, int count, int skipped);

    /// Fewer on larger boards.
    [[nodiscard]] static int usualPerPage(const Board& board);
    /// Only some pages are listed at a time; this moves on to others.
    [[nodiscard]] static Control firstControl(int most);

    [[nodiscard]] const Board* grid() const override { return nullptr; }
    [[nodiscard]] QMarginsF margins(const Frame& /*frame*/) const override { return {}; }
    [[nodiscard]] QRectF bounds(const Frame& frame) const override;
    [[nodiscard]] Spot spotAt(QPointF /*point*/, const Frame& /*frame*/) const override { return {}; }
    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& frame) const override;
    void paint(Surface& surface, const Frame& frame) const override;

protected:
    static constexpr int kSmallBoard = 150;

    /// `number` counts the listed tilings from 0.
    virtual void paintTiling(const BoardPainter& painter, Surface& surface, const Frame& frame, int number) const = 0;
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] int skipped() const { return skipped_; }
    /// Which numbers a page shows, and how to get more after the last.
    [[nodiscard]] QString rangeOf(const Frame& frame, bool moreFollow) const;

private:
    /// Of a tiling, by its place on the page.
    [[nodiscard]] QRectF areaOf(int place) const;
    [[nodiscard]] double gap() const { return std::max(1.2, std::max(extent_.width(), extent_.height()) * 0.18); }

    int count_;
    int skipped_;
    int perPage_;
    QRectF extent_;
    QSizeF pitch_;
    int across_ = 1;
};

/// For the bare board that stands in for an empty gallery: its card says why, and so does an export.
void showNoGallery(BoardScene& bare, const QString& headline, const QString& cause);
void showCountOfNone(BoardScene& bare);

} // namespace dominoscope::app
