#pragma once

#include "app/paint/ground_painter.h"
#include "app/paint/hull.h"
#include "app/scene/remembered.h"
#include "app/scenes/castle/cube_faces.h"
#include "app/scenes/castle/cube_marks.h"
#include "app/scenes/castle/pair_triangle.h"

namespace dominoscope::app {

/// The user's own castle on a table, beside a tray of pairs. With a pair in hand a click places it, and with none it
/// lifts a block into the hand.
class BuildingScene final : public Scene, public SolidView {
public:
    explicit BuildingScene(const Castle& subject);

    [[nodiscard]] QString caption(const Frame& frame) const override;
    [[nodiscard]] Legend legend(const Frame& frame) const override;
    [[nodiscard]] QRectF bounds(const Frame& frame) const override;
    [[nodiscard]] QMarginsF margins(const Frame& frame) const override;
    void paint(Surface& surface, const Frame& frame) const override;
    [[nodiscard]] Spot spotAt(QPointF point, const Frame& frame) const override;
    [[nodiscard]] std::optional<Anchor> anchorAt(QPointF point, const Frame& frame) const override;
    [[nodiscard]] QPolygonF shapeOf(const Anchor& anchor, const Frame& frame) const override;
    [[nodiscard]] const SolidView* solid() const override { return this; }
    [[nodiscard]] Projection projection(const Frame& frame) const override;
    [[nodiscard]] Mesh model(const Frame& frame) const override;

    /// What `blockTool` makes of a click and of a key.
    [[nodiscard]] std::optional<Document> builtByClick(const Document& document, QPointF point,
                                                       const Frame& frame) const;
    [[nodiscard]] std::optional<Document> builtByKey(const Document& document, QKeyCombination key,
                                                     const Frame& frame) const;

    /// Where a place of the table is drawn.
    [[nodiscard]] QVector3D cornerOf(Point place) const;
    [[nodiscard]] PairTriangle tray(const Frame& frame) const;

private:
    /// What the mouse or the keyboard's cursor is on.
    struct Aim {
        /// Where a block would go.
        Point place;
        /// The cube of the block that would be lifted.
        std::optional<Point> cube;
    };
    enum class Button : std::uint8_t { Turn, Swap };
    static constexpr float kTableLevel = -1;

    void addControls();
    [[nodiscard]] std::array<DrawnCube, 2> cubesOf(const castle::Block& block) const;
    [[nodiscard]] std::optional<castle::Pair> heldPair(const Options& options) const;
    [[nodiscard]] std::optional<castle::Block> heldBlockAt(Point place, const Options& options) const;
    [[nodiscard]] Point cursor(const Options& options) const;
    [[nodiscard]] std::optional<Aim> aimOfPointer(QPointF point, const Frame& frame) const;
    /// The pointer's, or the cursor's if the pointer is not on the table.
    [[nodiscard]] Aim aimAt(const Frame& frame) const;

    [[nodiscard]] Document placedOrLifted(Document document, const Aim& aim, const Options& options) const;
    [[nodiscard]] Document withBlockLifted(Document document, int block) const;
    [[nodiscard]] Document withCursorMoved(Document document, QKeyCombination key, const Frame& frame) const;
    [[nodiscard]] Document withButtonUsed(Document document, Button button, const Frame& frame) const;

    [[nodiscard]] QRectF trayArea(const Frame& frame) const;
    [[nodiscard]] QRectF areaOf(Button button, const Frame& frame) const;
    [[nodiscard]] SolidFigure figureIn(const Theme& theme) const;
    void paintTray(Surface& surface, const Frame& frame) const;
    /// Marks all but the largest piece of each color.
    void paintStrays(const CubeMarks& marks) const;
    void paintHand(const CubeMarks& marks) const;

    castle::Stacking built_;
    castle::Site site_;
    castle::CubeGrid grid_;
    std::vector<std::vector<castle::Piece>> pieces_;
    castle::Shortfall shortfall_;
    Ground ground_;
    Hull hull_;
    /// Without gaps, which the pointer would fall through.
    SolidFigure wholeCubes_;
    Shadow shadow_;
    Remembered<const Theme*, SharedMesh> mesh_;
};

} // namespace dominoscope::app
