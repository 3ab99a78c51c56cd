#pragma once

#include "core/pieces/tray/shape.h"
#include <QAbstractButton>

namespace dominoscope::app {

/// A picture of a piece over a line of text.
class PieceButton : public QAbstractButton {
public:
    PieceButton();

    /// `color` is for `pieceColor`; below 0 the piece is only an outline.
    void present(Grid grid, pieces::Shape shape, int color, const QString& text);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Grid grid_;
    pieces::Shape shape_;
    int color_ = 0;
};

} // namespace dominoscope::app
