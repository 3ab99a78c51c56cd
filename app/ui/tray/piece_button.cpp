#include "app/ui/tray/piece_button.h"

#include "app/language/phrases.h"
#include "app/paint/painter_surface.h"
#include "app/paint/piece_painter.h"
#include "app/paint/polycube.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/wrapping.h"
#include <QPainter>
#include <algorithm>

namespace dominoscope::app {

PieceButton::PieceButton() {
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void PieceButton::present(Grid grid, pieces::Shape shape, int color, const QString& text) {
    grid_ = grid;
    shape_ = std::move(shape);
    color_ = color;
    setText(text);
    updateGeometry();
    update();
}

QSize PieceButton::sizeHint() const {
    const int line = fontMetrics().height();
    return {std::clamp(fontMetrics().horizontalAdvance(text()) + 8, 3 * line - 1, 5 * line), 4 * line - 4};
}

void PieceButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = isChecked() || hasFocus() || underMouse();
    painter.setPen(
        QPen(lit ? theme.accent : theme.border, isChecked() ? 2 : 1, hasFocus() ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(isChecked() ? theme.accentFill : theme.paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    painter.setPen(theme.ink);
    painter.drawText(rect().adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width() - 4));
    if (shape_.empty()) return;
    const QRectF room = QRectF(rect()).adjusted(5, 5, -5, -fontMetrics().height() - 3);
    const Layout& layout = layoutOf(grid_, shape_);
    const std::optional<PolycubePicture> solid =
        grid_ == kCubes ? std::optional(PolycubePicture(shape_)) : std::nullopt;
    const QRectF extent = solid ? QRectF({}, solid->size()) : layout.boxAround(shape_);
    const double scale = std::min({room.width() / 3.5, room.width() / extent.width(), room.height() / extent.height()});
    PainterSurface surface(painter, devicePixelRatioF());
    surface.setViewport({rect(), scale, room.center() - extent.center() * scale});
    if (solid)
        return solid->paint(surface, [&](int) {
            return color_ < 0 ? Ink{theme.paper, theme.softInk, 0.7 / scale}
                              : Ink{pieceColor(theme, color_), theme.edge, 0.7 / scale};
        });
    paintPiece(surface, layout, shape_,
               color_ < 0 ? stroke(theme.softInk, 1 / scale) : Ink{pieceColor(theme, color_), theme.edge, 1 / scale});
}

QString shortNameOf(const pieces::Piece& piece) {
    return piece.name.find_first_of("123456789") != std::string::npos ? toQString(piece.name) : QString();
}

QPushButton* plainButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = described(new Wrapping<QPushButton>(text), text, tip);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace dominoscope::app
