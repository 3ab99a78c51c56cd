#pragma once

#include "app/paint/live_images.h"
#include "app/tools/annotating.h"
#include "app/tools/tools.h"
#include "app/ui/canvas/annotator.h"
#include "app/ui/qt3d/qt3d_renderer.h"
#include "app/workspace/active_document.h"
#include "app/workspace/player.h"

#include <QWidget>

namespace dominoscope::app {

/// Draws the open document, flat or solid, and takes the mouse and the keys that edit it or move its camera.
class Canvas : public QWidget {
    Q_OBJECT
public:
    Canvas(ActiveDocument& document, Player& player, Qt3dRenderer& renderer);

    void setTheme(const Theme& theme);
    void setTool(const Tool* tool);
    [[nodiscard]] const Tool* tool() const;
    /// Offers only these tools, whatever the scene has, as a lesson's page asks. None ends that.
    void restrictTo(std::vector<const Tool*> tools);
    /// Offers all tools for drawing on any scene of a board, as a lesson's author needs.
    void setAuthoring(bool authoring);
    /// Those that suit the subject.
    [[nodiscard]] std::vector<const Tool*> offeredTools() const;
    /// Whether the board may be resized, turned, and given other pieces.
    [[nodiscard]] bool mayReshape() const;
    /// The scene has cells or cubes to tie annotations to, and no lesson has the tools.
    [[nodiscard]] bool canAnnotate() const;
    [[nodiscard]] bool isAnnotating() const { return annotating_ && canAnnotate(); }
    /// Offers the tools for annotations in place of the scene's.
    void setAnnotating(bool annotating);
    [[nodiscard]] Annotator& annotator() { return annotator_; }
    /// The size of text on the figure, in pixels; 0 follows the widget's font.
    void setEm(double em);
    void setSecret(bool secret);
    [[nodiscard]] Frame frame() const;
    [[nodiscard]] Viewport viewport() const;
    /// What is on screen stands in for a better picture of a solid.
    [[nodiscard]] bool isRefining() const;

    void fit();
    void zoomBy(double factor);
    /// By a keyboard step in each direction. A flat board has nothing to orbit, and pans.
    void pan(QPoint steps);
    void orbit(QPoint steps);
    void aimAt(QVector3D place);
    /// Shows a cell cursor, which the arrow keys move until Escape.
    void editByKeyboard();

signals:
    void pointedAt(const QString& description);
    void pickedLine(int line);
    /// The tool in hand, or those on offer.
    void toolChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Layout& cells() const { return document_.shown().shownLayout(); }
    [[nodiscard]] bool drawsFreely() const;
    void noteMotion();
    void turn(QPointF degrees);
    [[nodiscard]] bool isOnSolid(QPointF point) const;
    /// Uses the tool on the cell that a click on a solid stands for. False if there is none.
    bool useOnSolid(QPointF point, bool otherSide);
    void click(QPointF point);
    void describe(std::optional<QPointF> point);
    /// Tells a screen reader the cell and the caption.
    void announce();
    [[nodiscard]] Sight sightOf(QPointF point) const { return {document_.shown(), frame(), viewport(), point}; }
    void dragTo(QPointF point);
    void endStroke();
    /// False if the tool has no use for the cell.
    bool beginStroke(const Tool* tool, QPointF point, bool goesOn = false);
    /// The scene's button that this key presses, or null.
    [[nodiscard]] const Control* controlOn(const QKeyEvent& event) const;
    /// What the tool makes of this key, if anything.
    [[nodiscard]] std::optional<Document> toolAnswerTo(const QKeyEvent& event) const;
    [[nodiscard]] bool isCursorKey(const QKeyEvent& event) const;
    void moveCursor(int key, bool dragging);
    void paintNotice(QPainter& painter, const QString& text) const;

    ActiveDocument& document_;
    Player& player_;
    Qt3dRenderer& renderer_;
    Annotator annotator_;
    bool annotating_ = false;
    bool authoring_ = false;
    const Theme* theme_ = &lightTheme();
    const Tool* tool_ = &pointerTool();
    const Tool* suggested_ = &pointerTool();
    std::vector<const Tool*> only_;
    double em_ = 0;
    bool secret_ = false;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> dragFrom_;
    bool dragged_ = false;
    /// The drag began on a solid.
    bool dragTurns_ = false;
    /// A tool was pressed beside the board, and starts its stroke where it enters.
    bool approaching_ = false;
    QString pointedAt_;
    std::optional<Cell> cursor_;
    Viewport strokeViewport_;

    /// Runs while the picture moves; when it ends, the picture is drawn once more, finely.
    QTimer motion_;
    QTimer refining_;
    mutable LiveImages images_;
};

} // namespace dominoscope::app
