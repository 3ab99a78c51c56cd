#pragma once

#include "app/paint/layout.h"
#include "app/paint/legend_painter.h"
#include "app/paint/solid_painter.h"
#include "app/scene/card.h"
#include "app/scene/control.h"
#include "app/scene/frame.h"
#include "app/scene/inspection.h"
#include "app/scene/tool.h"
#include "core/trace/stages.h"

#include <QKeyCombination>
#include <QMarginsF>
#include <optional>

namespace dominoscope::app {

/// What lies at a point of the figure.
struct Spot {
    QString description;
    /// In the answer's text, or 0.
    int line = 0;
};

/// How the user works on a scene.
struct Handling {
    /// The first is handed over when the scene opens. Only those that suit the subject are offered.
    std::vector<const Tool*> tools = {};
    /// The board may be resized, turned, and given other pieces.
    bool reshapes = false;
    /// What a click with the pointer does. Without one, it is left to `clicked`, and an edit there has this name.
    const Tool* clickTool = nullptr;
    QString clickName = {};
    /// The step that shows the result of an edit.
    int stepAfterEdit = kLastStep;
};

/// What a scene has besides, if it is drawn in three dimensions.
class SolidView {
public:
    virtual ~SolidView() = default;

    /// What a camera's usual pitch stands for, where a solid is better seen from higher up.
    double usualPitch = Camera().pitch;
    /// The picture changes with the pointer.
    bool followsPointer = true;
    /// It has only a part of the figure, beside flat cells. The camera turns it, and moves and zooms all as a board.
    bool besideCells = false;

    [[nodiscard]] virtual Projection projection(const Frame& frame) const = 0;
    /// With its true colors.
    [[nodiscard]] virtual Mesh model(const Frame& frame) const = 0;
    /// The same, as things that can be taken apart.
    [[nodiscard]] virtual std::vector<Mesh> parts(const Frame& frame) const { return {model(frame)}; }
    /// Whether a drag from `point` turns it.
    [[nodiscard]] virtual bool turnsAt(QPointF /*point*/, const Frame& /*frame*/) const { return true; }
    /// The cell that the frame's tool gets from a click on it: the cube, or the place against its face.
    [[nodiscard]] virtual std::optional<Cell> cellAt(QPointF /*point*/, const Frame& /*frame*/,
                                                     bool /*otherSide*/) const {
        return {};
    }
};

/// All of a scene but its picture.
struct Telling {
    Card card;
    Counts counts;
    Stages stages;
    /// "wave", "group" or "layer".
    QString stageName;
    std::vector<Control> controls;
    Handling handling;
    Inspection inspection;
    /// Why it cannot show what its settings ask for.
    std::optional<Error> refusal;
    /// The numbers that it shows as CSV, if it has any.
    std::function<std::string()> table;
};

/// What the core worked out for a document, ready to be drawn. Built off the GUI thread and not changed once
/// `buildScene` has returned it, so any thread may draw it.
class Scene : public Telling {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    [[nodiscard]] int stepCount() const { return stages.stepCount(); }
    [[nodiscard]] Frame frameOf(const View& view, const Theme& theme) const;

    [[nodiscard]] virtual QString caption(const Frame& frame) const = 0;
    /// The caption, unless a lesson holds it back so as not to give its question away.
    [[nodiscard]] QString shownCaption(const Frame& frame) const {
        return frame.hidesCaption() ? QString() : caption(frame);
    }
    [[nodiscard]] virtual Legend legend(const Frame& /*frame*/) const { return {}; }
    /// In cells, and the room that text needs around it, in ems.
    [[nodiscard]] virtual QRectF bounds(const Frame& frame) const = 0;
    [[nodiscard]] virtual QMarginsF margins(const Frame& /*frame*/) const { return {}; }
    /// It ends with `paintAnnotations`.
    virtual void paint(Surface& surface, const Frame& frame) const = 0;

    [[nodiscard]] virtual Spot spotAt(QPointF /*point*/, const Frame& /*frame*/) const { return {}; }
    /// What a click with the pointer makes of `document`, if the scene has a use for it.
    [[nodiscard]] virtual std::optional<Document> clicked(const Document& /*document*/, QPointF /*point*/,
                                                          const Frame& /*frame*/) const {
        return {};
    }
    /// The tool that a drag with the pointer takes up, in place of moving the view.
    [[nodiscard]] virtual const Tool* dragTool(const Frame& /*frame*/) const { return nullptr; }
    /// What an annotation at `point` would be tied to.
    [[nodiscard]] virtual std::optional<Anchor> anchorAt(QPointF /*point*/, const Frame& /*frame*/) const { return {}; }
    /// The outline of an anchor in the figure. Empty if this scene does not show it.
    [[nodiscard]] virtual QPolygonF shapeOf(const Anchor& /*anchor*/, const Frame& /*frame*/) const { return {}; }

    /// The board whose cells lie where `layout` puts them, if it is drawn so.
    [[nodiscard]] virtual const Board* grid() const { return nullptr; }
    [[nodiscard]] const Layout& layout() const { return *layout_; }
    /// Where the cells appear in the figure, which differs from `layout` where a long board has a break.
    [[nodiscard]] virtual const Layout& shownLayout() const { return layout(); }
    /// Null for a flat picture, which the camera cannot orbit.
    [[nodiscard]] virtual const SolidView* solid() const { return nullptr; }
    [[nodiscard]] bool isSolid() const { return solid() != nullptr; }
    /// Nothing of it lies flat, so the camera moves in space.
    [[nodiscard]] bool isAllSolid() const { return isSolid() && !solid()->besideCells; }

protected:
    explicit Scene(const Layout& layout) : layout_(&layout) {}

private:
    const Layout* layout_ = &squareLayout();
};

using SceneResult = Result<std::unique_ptr<Scene>>;

} // namespace dominoscope::app
