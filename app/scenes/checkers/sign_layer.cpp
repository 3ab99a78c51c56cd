#include "app/scenes/checkers/sign_layer.h"

namespace dominoscope::app {

namespace {

QColor colorOfSign(const Theme& theme, int sign) {
    // In print, a dark disc would pass for a checker.
    if (theme.gray) return sign > 0 ? theme.white : theme.neutral;
    return sign > 0 ? theme.accent : theme.bad;
}

} // namespace

bool SignLayer::isFree(Index at) const {
    return board_.contains(board_.cellAt(at)) && looks_(at).square == Square::Free;
}

QString SignLayer::sumAround(Index at) const {
    QString terms;
    for (const int sign : {1, -1}) {
        for (const Index offset : board_.offsets()) {
            if (signAt(at + offset) == sign) terms += sign < 0 ? " − 1" : (terms.isEmpty() ? "1" : " + 1");
        }
    }
    return terms.isEmpty() ? "0" : terms + " = 0";
}

void SignLayer::paint(const BoardPainter& painter, Surface& surface, const Theme& theme, BoardStyle style,
                      double strength) const {
    painter.cells(style, [&, plus = theme.accent.rgb(), minus = colorOfSign(theme, -1).rgb()](Index at) {
        const int sign = painter.detailed() ? 0 : signAt(at);
        return sign == 0 ? looks_(at) : CellLook{Square::Free, sign > 0 ? plus : minus};
    });
    painter.eachDetailedCell([&](Index at) {
        const int sign = signAt(at);
        if (sign == 0) return;
        const QPointF middle = painter.center(at);
        const QPointF reach(0.5, pattern_.fallsAt(board_.cellAt(at)) ? 0.5 : -0.5);
        surface.path({{middle - reach, middle + reach}}, stroke(mixed(theme.lightCell, theme.softInk, strength), 0.04));
        const QColor fill = mixed(theme.lightCell, colorOfSign(theme, sign), strength);
        surface.disc(middle, 0.33, {fill, mixed(theme.lightCell, theme.edge, strength), DominoShape::kLine});
        for (const QPointF arm : {QPointF(0.17, 0), QPointF(0, 0.17)}) {
            if (sign > 0 || arm.y() == 0) surface.path({{middle - arm, middle + arm}}, stroke(inkOn(fill), 0.075));
        }
    });
}

void SignLayer::paintSum(const BoardPainter& painter, Surface& surface, const Theme& theme, Index at) const {
    if (!painter.detailed() || !isFree(at)) return;
    for (const Index offset : board_.offsets()) {
        if (isFree(at + offset)) painter.frame(at + offset, at + offset, theme.focus, true);
    }
    painter.frame(at, at, theme.focus);
    if (signAt(at) != 0) return;
    surface.box(squareLayout().boxOf(board_.cellAt(at)).adjusted(0.08, 0.08, -0.08, -0.08), 0.14, {theme.focusFill});
    painter.label(painter.center(at), "=0", inkOn(theme.focusFill), 0.36);
}

Legend SignLayer::legend(const Theme& theme) {
    return {{{colorOfSign(theme, 1), "+1", LegendEntry::Shape::Dot},
             {colorOfSign(theme, -1), "−1", LegendEntry::Shape::Dot}}};
}

} // namespace dominoscope::app
