#pragma once

#include "app/paint/viewport.h"
#include "core/pieces/tray/shape.h"
#include <QWidget>
#include <set>

namespace dominoscope::app {

/// A small grid to draw a piece on, by mouse or by arrows and Space.
class PieceEditor : public QWidget {
    Q_OBJECT
public:
    /// Of the grid of squares.
    static constexpr int kSide = 8;

    explicit PieceEditor(Grid grid);

    [[nodiscard]] std::vector<Cell> cells() const { return {cells_.begin(), cells_.end()}; }
    void clear();
    [[nodiscard]] QSize sizeHint() const override;
    /// Where the cells of `room` appear.
    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] const Board& room() const { return room_; }

signals:
    void edited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool hasRoomAt(Cell cell) const { return room_.contains(cell) && room_[cell] == Square::Free; }
    [[nodiscard]] Cell cellAt(QPointF pixel) const;
    void setCell(Cell cell, bool filled);

    Board room_;
    std::set<Cell> cells_;
    Cell cursor_;
    bool filling_ = true;
};

} // namespace dominoscope::app
