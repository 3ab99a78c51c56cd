#include "core/pieces/sweeps/strip.h"

#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces {

Strip::Strip(const Board& board, const Tray& tray, const Vantage& view)
    : stride_((view.transposes ? view.box.rows : view.box.columns) + 1) {
    const Box& box = view.box;
    const int rows = view.transposes ? box.columns : box.rows;
    free_.resize(rows * stride_ / 64 + 1);
    for (int row = box.corner.row; row < box.corner.row + box.rows; ++row) {
        for (int column = box.corner.column; column < box.corner.column + box.columns; ++column) {
            if (board[Cell{row, column}] != Square::Free) continue;
            const Cell seen = view(Cell{row, column});
            const int at = seen.row * stride_ + seen.column;
            free_[at / 64] |= std::uint64_t{1} << at % 64;
            end_ = std::max(end_, at + 1);
        }
    }
    for (Form& form : formsOf(tray)) {
        std::transform(form.cells.begin(), form.cells.end(), form.cells.begin(), view);
        const Shape shape = shapeOf(std::move(form.cells));
        if (widthOf(shape) > width() || heightOf(shape) > rows) continue;
        Stamp& stamp = stamps_.emplace_back(Stamp{form.piece, {}, shape[0].column, widthOf(shape)});
        for (const Cell cell : shape)
            stamp.offsets.push_back(cell.row * stride_ + cell.column - stamp.firstColumn);
        span_ = std::max(span_, static_cast<int>(stamp.offsets.back()) + 1);
    }
}

} // namespace dominoscope::pieces
