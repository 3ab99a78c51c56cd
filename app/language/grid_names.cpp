#include "app/language/grid_names.h"

#include "app/language/phrases.h"

#include <array>

namespace dominoscope::app {

QString labelOf(Grid grid) {
    return std::array{tr("Squares"), tr("Triangles"), tr("Hexagons"), tr("Cubes")}[static_cast<int>(grid.kind)];
}

QString headingOf(const Board& board) {
    const Site size = board.size();
    if (board.grid() == kSquares) return tr("Board, %1 × %2").arg(numeral(size.row), numeral(size.column));
    if (board.grid() == kCubes)
        return tr("Box, %1 × %2 × %3").arg(numeral(size.layer), numeral(size.row), numeral(size.column));
    const int cells = board.area() - board.count(Square::Blocked);
    return board.grid() == kTriangles ? plural(cells, "Board of %1 triangle", "Board of %1 triangles")
                                      : plural(cells, "Board of %1 hexagon", "Board of %1 hexagons");
}

} // namespace dominoscope::app
