#include "core/pieces/search/board_cover.h"

#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces {

namespace {

Vantage orderAlongShortSide(const Board& board, const Box& box) {
    if (board.grid() != kSquares) return bestVantageOf(board);
    return vantageOf(board, box.columns > box.rows ? Turn{.from = {1, 0, 2}, .mirrors = true} : Turn{});
}

std::vector<Cell> freeCellsIn(const Vantage& order, const Board& board, Meter& meter) {
    const std::span<const Turn> turns = order.grid.turns(true);
    const Turn back =
        *std::find_if(turns.begin(), turns.end(), [&](const Turn& turn) { return order.turn.then(turn) == Turn{}; });
    std::vector<Cell> cells;
    for (int line = 0; line < order.size.layer * order.size.row; ++line) {
        meter.spend(std::int64_t{2} * order.size.column);
        for (Site site{line / order.size.row, line % order.size.row, 0}; site.column < order.size.column;
             ++site.column) {
            const Cell cell = order.grid.turned(shiftBetween(order.shift, cellOf(site)), back);
            if (board.contains(cell) && board[cell] == Square::Free) cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace

std::int64_t BoardCover::sizeFor(const Board& board, const Tray& tray) {
    const std::int64_t area = board.count(Square::Free);
    std::int64_t size = 0;
    for (const Form& form : formsOf(tray)) {
        const std::int64_t rows = std::max(0, board.rows() - heightOf(form.cells) + 1);
        const std::int64_t columns = std::max(0, board.columns() - widthOf(form.cells) + 1);
        size += std::min(area, rows * columns) * std::ssize(form.cells);
    }
    return size;
}

/// Level lines come before upright ones.
struct BoardCover::Draft {
    Tray tray;
    Box box;
    Vantage order;
    std::vector<Cell> cells;
    int lineCount = 0;
    std::vector<Quota> quotas;
    Options options;

    Draft(const Board& board, Tray pieces, bool faultFree, Meter& meter) : tray(std::move(pieces)) {
        const std::int64_t size = sizeFor(board, tray) * (faultFree ? 2 : 1);
        if (size > std::numeric_limits<int>::max()) throw OutOfBudget(Shortage::Memory);
        meter.require(bytesFor(size, board.count(Square::Free)));

        box = boxOf(board);
        order = orderAlongShortSide(board, box);
        cells = freeCellsIn(order, board, meter);
        const int cellCount = static_cast<int>(cells.size());
        std::vector<int> itemAtIndex(board.slotCount());
        for (int item = 0; item < cellCount; ++item)
            itemAtIndex[board.indexOf(cells[item])] = item;
        if (faultFree && cellCount > 0) lineCount = box.rows - 1 + box.columns - 1;
        for (const Piece& piece : tray.pieces)
            quotas.push_back({piece.size(), piece.least, piece.most});

        options.items.reserve(size);
        for (const Form& form : formsOf(tray)) {
            const Stencil stencil(board, form.cells);
            const int rowsCut = faultFree ? heightOf(form.cells) - 1 : 0;
            const int columnsCut = faultFree ? widthOf(form.cells) - 1 : 0;
            const auto addOption = [&](Cell corner, Index at) {
                for (const Index offset : stencil.offsets())
                    options.items.push_back(itemAtIndex[at + offset]);
                for (int line = 0; line < rowsCut; ++line)
                    options.items.push_back(cellCount + corner.row - box.corner.row + line);
                for (int line = 0; line < columnsCut; ++line)
                    options.items.push_back(cellCount + box.rows - 1 + corner.column - box.corner.column + line);
                options.close(form.piece);
                meter.spend(4 * std::ssize(form.cells));
            };
            for (int row = 0; row < stencil.rows(); ++row) {
                meter.spend(board.columns());
                stencil.forEachFitIn(row, addOption);
            }
        }
    }
};

BoardCover::BoardCover(const Board& board, Tray tray, bool faultFree, Meter& meter)
    : BoardCover(Draft(board, std::move(tray), faultFree, meter), meter) {}

BoardCover::BoardCover(Draft draft, Meter& meter)
    : Cover(static_cast<int>(draft.cells.size()), draft.lineCount, std::move(draft.quotas), std::move(draft.options),
            meter),
      tray_(std::move(draft.tray)), box_(draft.box), order_(draft.order), cells_(std::move(draft.cells)) {}

int BoardCover::lineBetween(Cell one, Cell other) const {
    const Cell first = std::min(one, other);
    return cellCount() +
           (one.row != other.row ? first.row - box_.corner.row : box_.rows - 1 + first.column - box_.corner.column);
}

Symmetry BoardCover::symmetryOf(const Motion& motion) const {
    Symmetry symmetry(itemCount());
    for (int item = 0; item < cellCount(); ++item)
        symmetry[item] = itemAt(motion(cells_[item]));
    if (itemCount() == cellCount()) return symmetry;
    for (const Direction direction : {Direction::Down, Direction::Right}) {
        Cell one = box_.corner;
        for (Cell next = neighborOf(one, direction); box_.contains(next); one = next, next = neighborOf(one, direction))
            symmetry[lineBetween(one, next)] = lineBetween(motion(one), motion(next));
    }
    return symmetry;
}

int BoardCover::itemAt(Cell cell) const {
    const auto isBefore = [&](Cell one, Cell seen) { return order_(one) < seen; };
    return static_cast<int>(std::lower_bound(cells_.begin(), cells_.end(), order_(cell), isBefore) - cells_.begin());
}

int BoardCover::optionOn(const std::vector<Cell>& cells) const {
    const auto isAt = [&](int item, Cell cell) { return cells_[item] == cell; };
    for (const int option : holdersOf(itemAt(cells[0]))) {
        if (std::equal(cellsOf(option).begin(), cellsOf(option).end(), cells.begin(), cells.end(), isAt)) return option;
    }
    return -1;
}

Placement BoardCover::placementOf(int option) const {
    Placement placement{pieceOf(option)};
    placement.cells.reserve(cellsOf(option).size());
    for (const int item : cellsOf(option))
        placement.cells.push_back(cells_[item]);
    return placement;
}

Tiling BoardCover::tilingOf(const std::vector<int>& options) const {
    Tiling tiling;
    tiling.reserve(options.size());
    for (const int option : options)
        tiling.push_back(placementOf(option));
    std::sort(tiling.begin(), tiling.end(), beginsBefore);
    return tiling;
}

} // namespace dominoscope::pieces
