#pragma once

#include "app/paint/board_painter.h"
#include "app/scene/scene.h"
#include "app/scenes/board/board_break.h"
#include "app/tools/tools.h"
#include "core/pieces/faults.h"

namespace dominoscope::app {

/// A long board is drawn without a break.
inline const Setting<bool> kWholeLength{"whole-length", false, ResetBy::Nothing, Renews::Scene};

/// A scene on a flat board. On its own it shows the board and the dominoes on it, and nothing more.
class BoardScene : public Scene {
public:
    explicit BoardScene(Board board) : Scene(layoutOf(board)), board_(std::move(board)) {}

    /// Blocked cells are checkers, not holes.
    bool checkers = false;
    /// The line of each row in an answer's text.
    std::vector<int> rowLines;
    /// Where an answer has faults. A row or a column of -1 means the whole line.
    std::vector<Cell> faults;

    /// `storyScene` takes it away again on other grids than squares.
    [[nodiscard]] static Control faultLinesControl();

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Board* grid() const override { return &board_; }
    [[nodiscard]] QString caption(const Frame& /*frame*/) const override { return {}; }
    [[nodiscard]] QRectF bounds(const Frame& /*frame*/) const override { return shownLayout().extentOf(board_); }
    [[nodiscard]] const Layout& shownLayout() const override { return break_ ? *break_ : layout(); }
    [[nodiscard]] QMarginsF margins(const Frame& frame) const override;
    void paint(Surface& surface, const Frame& frame) const override;
    [[nodiscard]] Spot spotAt(QPointF point, const Frame& frame) const override;
    [[nodiscard]] std::optional<Anchor> anchorAt(QPointF point, const Frame& frame) const override;
    [[nodiscard]] QPolygonF shapeOf(const Anchor& anchor, const Frame& frame) const override;

protected:
    /// Draws the cells and what lies on them.
    virtual void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const;
    /// Draws what is not on the board.
    virtual void paintBeside(Surface& /*surface*/, const Frame& /*frame*/) const {}
    [[nodiscard]] virtual bool showsCoordinates(const Frame& frame) const { return frame.coordinates; }
    /// A scene may give the marks a look of its own.
    [[nodiscard]] virtual bool showsMarks() const { return true; }
    /// What there is to say about a cell, besides its name.
    [[nodiscard]] virtual QString describe(Index at, const Frame& frame) const;

    [[nodiscard]] BoardStyle styleOf(const Frame& frame) const {
        return {frame.options[setting::kChessboard], checkers};
    }
    /// The look of a cell before any step: blocked, free, or under a domino laid by hand.
    [[nodiscard]] CellLook plainLook(Index at, QRgb laid) const { return {board_[at], isHalf(board_[at]) ? laid : 0}; }
    void paintPins(const BoardPainter& painter, const Theme& theme) const;
    /// If they are asked for. `tiling` gives all that covers the board.
    void paintFaultOverlay(Surface& surface, const Frame& frame, const std::function<pieces::Tiling()>& tiling) const;
    [[nodiscard]] std::optional<Index> indexAt(std::optional<QPointF> point) const;
    [[nodiscard]] QString name(Index at) const { return cellName(board_, at); }
    [[nodiscard]] Control chessboardControl() const;
    /// Draws a long, thin board as its two ends, unless the view asks for all of it or `kept`, or anything of the
    /// user's, lies between them. `paintBoard` is then called for each end, and need not know.
    void breakIfLong(const Document& document, std::vector<Cell> kept = {});

private:
    void paintCells(Surface& surface, const Frame& frame) const;
    void paintFaults(const BoardPainter& painter, const Frame& frame) const;

    Board board_;
    std::optional<BoardBreak> break_;
};

} // namespace dominoscope::app
