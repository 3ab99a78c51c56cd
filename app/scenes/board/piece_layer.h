#pragma once

#include "app/paint/board_painter.h"
#include "core/pieces/tray/placement.h"

namespace dominoscope::app {

/// Pieces that lie on a board, found by cell, so that a frame costs only what it shows.
class PieceLayer {
public:
    PieceLayer() = default;
    PieceLayer(const Board& board, const pieces::Tray& tray, pieces::Tiling placements);

    [[nodiscard]] const pieces::Tiling& placements() const { return placements_; }
    [[nodiscard]] PieceLayer firstOnes(int count) const;
    /// Null where none lies.
    [[nodiscard]] const pieces::Placement* at(Index index) const {
        return owners_.empty() || owners_[index] < 0 ? nullptr : &placements_[owners_[index]];
    }
    /// `colorNumberOf` one of its own placements.
    [[nodiscard]] int colorOf(const pieces::Placement& placement) const {
        return colors_[&placement - placements_.data()];
    }
    /// By its kind or, where the tray has only one, by the way that it lies.
    [[nodiscard]] QColor fillOf(const Theme& theme, const pieces::Placement& placement) const;
    /// Where cells are too small for shapes, pieces are tints of their cells.
    [[nodiscard]] Looks tinted(Looks looks, const Theme& theme) const;
    void eachVisible(const BoardPainter& painter, const std::function<void(const pieces::Placement&)>& visit) const;
    void paint(const BoardPainter& painter, Surface& surface, const Theme& theme, double grown = 1) const;

private:
    pieces::Tiling placements_;
    std::vector<std::uint8_t> colors_;
    std::vector<std::int32_t> owners_;
};

[[nodiscard]] int colorNumberOf(const pieces::Tray& tray, const pieces::Placement& placement);

} // namespace dominoscope::app
