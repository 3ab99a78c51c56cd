#include "core/pieces/sweeps/strip.h"

#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces {

Strip::Strip(const Board& board, const Tray& tray, const Vantage& view)
    : grid_(view.grid), width_(view.size.column), stride_(grid_ == kTriangles ? (width_ + 1) | 1 : width_ + 1) {
    const int plane = (view.size.row + 1) * stride_;
    furtherStep_ = grid_ == kHexagons ? stride_ - 1 : view.size.layer > 1 ? plane : 0;
    const auto placeOf = [&](Cell seen) {
        const Site site = grid_.siteOf(seen);
        return site.layer * plane + site.row * stride_ + site.column;
    };
    free_.resize(view.size.layer * plane / 64 + 1);
    for (int row = 0; row < board.rows(); ++row) {
        for (Cell cell{row, 0}; cell.column < board.columns(); ++cell.column) {
            if (board[cell] != Square::Free) continue;
            const int at = placeOf(view(cell));
            free_[at / 64] |= std::uint64_t{1} << at % 64;
            end_ = std::max(end_, at + 1);
        }
    }
    for (Form& form : formsOf(tray)) {
        const Shape shape = imageOf(std::move(form.cells), view.turn, grid_);
        const Site size = sizeOf(shape, grid_);
        // Triangles may begin in column 1 and still lie in column 0.
        if (size.layer > view.size.layer || size.row > view.size.row ||
            size.column > width_ + (grid_ == kTriangles ? 1 : 0))
            continue;
        Stamp& stamp = stamps_.emplace_back(Stamp{form.piece, {}, shape[0].column, size.column});
        if (grid_ == kTriangles) stamp.starts = pointsUp(shape[0]) ? kEvenPlaces : ~kEvenPlaces;
        for (const Cell cell : shape)
            stamp.offsets.push_back(placeOf(cell) - placeOf(shape[0]));
        span_ = std::max(span_, static_cast<int>(stamp.offsets.back()) + 1);
    }
}

} // namespace dominoscope::pieces
