#include "core/pieces/search/cutout.h"

namespace dominoscope::pieces {

namespace {

std::vector<Cell> cellsUnder(const std::vector<Placement>& placements) {
    std::vector<Cell> cells;
    for (const Placement& placement : placements)
        cells.insert(cells.end(), placement.cells.begin(), placement.cells.end());
    return cells;
}

Board boardShapedAs(const Shape& shape, Grid grid) {
    Board board(grid, sizeOf(shape, grid), Square::Blocked);
    for (const Cell cell : shape)
        board[cell] = Square::Free;
    return board;
}

} // namespace

Cutout::Cutout(const std::vector<Placement>& placements, const Tray& tray, Meter& meter)
    : Cutout(std::min_element(placements.begin(), placements.end(), beginsBefore)->cells[0],
             shapeOf(cellsUnder(placements), tray.grid), tray, meter) {}

Cutout::Cutout(Cell first, const Shape& shape, const Tray& tray, Meter& meter)
    : corner_(shiftBetween(shape[0], first)), cover_(boardShapedAs(shape, tray.grid), tray, false, meter) {}

Tiling Cutout::tilingOf(const std::vector<int>& options) const {
    Tiling tiling = cover_.tilingOf(options);
    for (Placement& placement : tiling)
        placement = placementAt(placement.piece, std::move(placement.cells), corner_);
    return tiling;
}

} // namespace dominoscope::pieces
