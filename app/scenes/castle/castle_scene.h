#pragma once

#include "app/scene/scene.h"
#include "app/scenes/castle/castle_model.h"
#include "app/scenes/castle/cube_marks.h"
#include "app/scenes/castle/pair_triangle.h"
#include "core/problems/fault.h"

namespace dominoscope::app {

/// Anyone's castle, built in the order of its blocks.
class CastleScene final : public Scene, public SolidView {
public:
    /// Without `faults` it is the construction, and checks itself.
    CastleScene(castle::Stacking answer, const Faults* faults, const Settings& settings, const Job& job);

    [[nodiscard]] QString caption(const Frame& frame) const override;
    [[nodiscard]] Legend legend(const Frame& frame) const override;
    [[nodiscard]] QRectF bounds(const Frame& frame) const override;
    [[nodiscard]] QMarginsF margins(const Frame& frame) const override;
    void paint(Surface& surface, const Frame& frame) const override;
    [[nodiscard]] Spot spotAt(QPointF point, const Frame& frame) const override;
    [[nodiscard]] std::optional<Anchor> anchorAt(QPointF point, const Frame& frame) const override;
    [[nodiscard]] QPolygonF shapeOf(const Anchor& anchor, const Frame& frame) const override;
    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& frame) const override;
    [[nodiscard]] const SolidView* solid() const override { return this; }
    [[nodiscard]] Projection projection(const Frame& frame) const override;
    [[nodiscard]] Mesh model(const Frame& frame) const override { return model_.surface(cutAt(frame)); }

private:
    /// One picture of the castle.
    struct Side {
        Projection projection;
        QRectF bounds;
    };

    void addFindings(const Faults& faults);
    void addControls(const Control& pace, bool pairsMissing);
    [[nodiscard]] int blocksAfter(int step) const;
    [[nodiscard]] CastleCut cutAt(const Frame& frame) const;
    [[nodiscard]] std::optional<int> blockOf(castle::Pair pair) const;
    [[nodiscard]] QString constructionCaption(const castle::Block& newest) const;
    [[nodiscard]] const CastleLayout& layoutAt(const Frame& frame) const;
    [[nodiscard]] std::vector<Side> sidesAt(const Frame& frame) const;
    [[nodiscard]] QRectF castleBounds(const Frame& frame) const;
    [[nodiscard]] std::optional<QRectF> triangleArea(const Frame& frame) const;
    /// The half of a block at a point of the castle or of the triangle.
    [[nodiscard]] std::optional<int> halfAt(QPointF point, const Frame& frame) const;
    [[nodiscard]] QString describe(int half) const;
    [[nodiscard]] QVector3D cornerOf(int half, const Frame& frame) const;
    void outlineBlock(const CubeMarks& marks, int half, const QColor& color, float height = 0) const;
    void paintFaults(const CubeMarks& marks, const CastleCut& cut) const;
    void paintSideName(Surface& surface, const Frame& frame, const Side& side) const;

    CastleModel model_;
    Stages layers_;
    bool byLayer_ = false;
    bool isConstruction_;
    /// Empty unless something is in pieces.
    std::vector<std::vector<castle::Piece>> pieces_;
    /// For each finding, the half that it is about, or -1.
    std::vector<int> faultHalves_;
    /// All halves in the order of their coordinates, once an annotation has asked for one.
    mutable std::vector<int> halvesByPoint_;
    mutable std::once_flag halvesSorted_;
};

} // namespace dominoscope::app
