#pragma once

#include "app/scenes/board/board_scene.h"
#include "app/scenes/box/box_model.h"

#include <mutex>

namespace dominoscope::app {

/// In tenths.
inline const Setting<int> kPulledApart{"apart", 0};

/// Any story of a box, with the solid beside its layers. The story draws only the layers, and the solid shows what
/// it puts on them.
class BoxScene final : public Scene, public SolidView {
public:
    explicit BoxScene(std::unique_ptr<BoardScene> layers);

    [[nodiscard]] QString caption(const Frame& frame) const override { return layers_->caption(onLayers(frame)); }
    [[nodiscard]] Legend legend(const Frame& frame) const override;
    [[nodiscard]] QRectF bounds(const Frame& frame) const override { return layers_->bounds(frame) | roomOf(frame); }
    [[nodiscard]] QMarginsF margins(const Frame& frame) const override { return layers_->margins(frame); }
    void paint(Surface& surface, const Frame& frame) const override;
    [[nodiscard]] Spot spotAt(QPointF point, const Frame& frame) const override;
    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& frame) const override;
    [[nodiscard]] const Tool* dragTool(const Frame& frame) const override { return layers_->dragTool(frame); }
    [[nodiscard]] std::optional<Anchor> anchorAt(QPointF point, const Frame& frame) const override;
    [[nodiscard]] QPolygonF shapeOf(const Anchor& anchor, const Frame& frame) const override {
        return layers_->shapeOf(anchor, frame);
    }
    [[nodiscard]] const Board* grid() const override { return layers_->grid(); }
    [[nodiscard]] const Layout& shownLayout() const override { return layers_->shownLayout(); }
    [[nodiscard]] const SolidView* solid() const override { return this; }

    [[nodiscard]] Projection projection(const Frame& frame) const override;
    [[nodiscard]] Mesh model(const Frame& frame) const override;
    [[nodiscard]] std::vector<Mesh> parts(const Frame& frame) const override { return sightOf(frame)->model->parts(); }
    [[nodiscard]] bool turnsAt(QPointF point, const Frame& frame) const override;
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point, const Frame& frame, bool otherSide) const override;

    /// Where the middle of a side of a cell's cube shows in the figure.
    [[nodiscard]] QPointF pointOf(Cell cell, int side, const Frame& frame) const;

private:
    /// What the story shows in one frame, from whatever side it is seen.
    struct Sight {
        Frame frame;
        std::vector<Cell> marks;
        std::shared_ptr<const BoxModel> model;
        /// What is only outlined, or shines through.
        CellTrace overlays;
    };

    /// The layers as they were last drawn on a screen.
    struct Drawn {
        Frame frame;
        std::vector<Cell> marks;
        Viewport viewport;
        QImage image;
    };

    /// While the solid turns they stay as they are, and their many small pieces would take most of a frame.
    void paintLayers(Surface& surface, const Frame& frame) const;
    /// The part of the figure that the solid keeps to.
    [[nodiscard]] QRectF roomOf(const Frame& frame) const;
    /// Takes the projected solid into that room.
    [[nodiscard]] Viewport placingOf(const BoxModel& model, const Frame& frame) const;
    /// Without the pointer.
    [[nodiscard]] std::shared_ptr<const Sight> sightOf(Frame frame) const;
    [[nodiscard]] std::shared_ptr<const Sight> tracedSightOf(const Frame& frame) const;
    [[nodiscard]] std::optional<BoxModel::Aim> aimAt(QPointF point, const Frame& frame) const;
    /// A point on the solid becomes the same cell's on the layers.
    [[nodiscard]] QPointF onLayers(QPointF point, const Frame& frame) const;
    [[nodiscard]] Frame onLayers(Frame frame) const;

    std::unique_ptr<BoardScene> layers_;
    mutable std::mutex cacheMutex_;
    /// The last with a pointer and without one, so that turning the solid traces and meshes nothing.
    mutable std::array<std::shared_ptr<const Sight>, 2> sights_;
    /// Only the GUI thread has a screen.
    mutable std::optional<Drawn> drawn_;
};

/// The scene as it is, unless its board is one of cubes.
[[nodiscard]] std::unique_ptr<Scene> withSolid(std::unique_ptr<BoardScene> scene);

} // namespace dominoscope::app
