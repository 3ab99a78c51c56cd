#include "core/pieces/search/cutout.h"

namespace dominoscope::pieces {

namespace {

Cell cornerAround(const std::vector<Placement>& placements) {
    Box box;
    for (const Placement& placement : placements) {
        for (const Cell cell : placement.cells)
            box.include(cell);
    }
    return box.corner;
}

Board boardUnder(const std::vector<Placement>& placements) {
    std::vector<Cell> cells;
    for (const Placement& placement : placements)
        cells.insert(cells.end(), placement.cells.begin(), placement.cells.end());
    const Shape shape = shapeOf(std::move(cells));
    Board board(heightOf(shape), widthOf(shape), Square::Blocked);
    for (const Cell cell : shape)
        board[cell] = Square::Free;
    return board;
}

} // namespace

Cutout::Cutout(const std::vector<Placement>& placements, Tray tray, Meter& meter)
    : corner_(cornerAround(placements)), cover_(boardUnder(placements), std::move(tray), false, meter) {}

Tiling Cutout::tilingOf(const std::vector<int>& options) const {
    Tiling tiling = cover_.tilingOf(options);
    for (Placement& placement : tiling)
        placement = placementAt(placement.piece, std::move(placement.cells), corner_);
    return tiling;
}

} // namespace dominoscope::pieces
