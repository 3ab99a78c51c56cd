#pragma once

#include "core/pieces/tray/tray.h"
#include <QPushButton>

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

/// Such as "T4" or "2x3". A drawing is too long for a button, and a word is in the tip, where it is translated.
[[nodiscard]] QString shortNameOf(const pieces::Piece& piece);

/// A button of words beside those of pieces, which Enter in a dialog does not press.
[[nodiscard]] QPushButton* plainButton(const QString& name, const QString& text, const QString& tip);

} // namespace dominoscope::app
