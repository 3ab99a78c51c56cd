#pragma once

#include "app/paint/lozenge.h"
#include "app/paint/surface.h"
#include "app/paint/theme.h"
#include "core/board/board.h"

#include <array>
#include <functional>

namespace dominoscope::app {

/// What a cell shows. `fill` is the color of a half, or a tint for a free cell; 0 is no tint.
struct CellLook {
    Square square = Square::Blocked;
    QRgb fill = 0;
};
using Looks = std::function<CellLook(Index)>;

struct BoardStyle {
    bool chessboard = true;
    /// Blocked cells are checkers on the board, not holes in it.
    bool checkers = false;
    /// Only the dominoes are drawn, over what is there.
    bool dominoesOnly = false;
    /// A lozenge's fill is lighter or darker by the way that it lies. Turn it off where the fill says that already.
    bool shadesByKind = true;
};

/// The one color of a cell that is too small for a shape.
struct CellColors {
    BoardStyle style;
    /// Of light and of dark cells.
    std::array<QRgb, 2> ground;
    QRgb blocked;
    QRgb edge;

    [[nodiscard]] QRgb of(Index at, CellLook look) const {
        if (isHalf(look.square))
            return style.shadesByKind ? shadedByKind(look.fill, lozengeKindOf(at, look.square)) : look.fill;
        if (style.dominoesOnly) return 0;
        if (look.square == Square::Blocked) return blocked;
        return look.fill == 0 ? ground[at & 1] : look.fill;
    }
};

/// Draws a board whose cells are a few pixels or less. O(pixels), however many cells there are.
void paintCellsAsPixels(Surface& surface, const Theme& theme, const Board& board, BoardStyle style, const Looks& looks);

} // namespace dominoscope::app
