#include "core/sizes/rules/rule.h"

#include "core/pieces/tray/forms.h"

namespace dominoscope::sizes {

namespace {

bool cuts(const pieces::Tiling& tiling, Axis axis, int line) {
    return std::any_of(tiling.begin(), tiling.end(), [&](const pieces::Placement& placement) {
        const auto before = std::count_if(placement.cells.begin(), placement.cells.end(),
                                          [&](Cell cell) { return placeOf(cell, axis) < line; });
        return before > 0 && before < std::ssize(placement.cells);
    });
}

Reason reasonOf(const SizeClass& sizes, const Bands& bands) {
    if (sizes.isOneSize()) return Reason::Tiling;
    const auto isCut = [&](Axis axis) { return sizes[axis].step > 0 && cuts(bands.tiling, axis, bands.from[axis]); };
    return std::any_of(kAxes.begin(), kAxes.end(), isCut) ? Reason::Band : Reason::Gluing;
}

Reason reasonOf(const SizeClass& /*sizes*/, const PeriodicColoring& coloring) {
    return coloring.weights.size() == 1 ? Reason::Area : Reason::Coloring;
}

Reason reasonOf(const SizeClass& sizes, const CornerCases& cases) {
    const bool open = isOpen(cases.sides.rows, sizes.rows) || isOpen(cases.sides.columns, sizes.columns);
    return open ? Reason::Corner : Reason::Cases;
}

Reason reasonOf(const SizeClass& sizes, const Frontiers& frontiers) {
    return isOpen(frontiers.side, sizes[across(frontiers.along)]) ? Reason::Edge : Reason::Frontiers;
}

} // namespace

int Frontiers::entryFor(int copies) const {
    const int count = static_cast<int>(reached.size());
    if (copies < count) return copies;
    return loopsTo < 0 ? -1 : loopsTo + (copies - loopsTo) % (count - loopsTo);
}

std::string_view wordFor(Reason reason) {
    constexpr std::array<std::string_view, 9> kWords{"tiling", "gluing", "band",      "area", "coloring",
                                                     "corner", "cases",  "frontiers", "edge"};
    return kWords[static_cast<int>(reason)];
}

Reason Rule::reason() const {
    return std::visit([&](const auto& held) { return reasonOf(sizes, held); }, certificate);
}

pieces::Tiling tilingAt(const SizeClass& sizes, const Bands& bands, Size size) {
    const Size model = sizes.after({1, 1});
    std::vector<const pieces::Placement*> beginning(static_cast<std::size_t>(model.rows) * model.columns);
    for (const pieces::Placement& placement : bands.tiling)
        beginning[placement.cells[0].row * model.columns + placement.cells[0].column] = &placement;
    const auto source = [&](Axis axis, int line) {
        const int from = bands.from[axis];
        if (line < from) return line;
        if (line < from + size[axis] - sizes[axis].start) return from + (line - from) % sizes[axis].step;
        return line - size[axis] + model[axis];
    };
    pieces::Tiling tiling;
    for (int row = 0; row < size.rows; ++row) {
        const int sourceRow = source(Axis::Rows, row);
        for (int column = 0; column < size.columns; ++column) {
            const int sourceColumn = source(Axis::Columns, column);
            const pieces::Placement* placement = beginning[sourceRow * model.columns + sourceColumn];
            if (placement == nullptr) continue;
            for (Cell& cell : tiling.emplace_back(*placement).cells)
                cell = {cell.row + row - sourceRow, cell.column + column - sourceColumn};
        }
    }
    return tiling;
}

int sharedDepth(const Family& family, const SizeClass& sizes, Axis axis, bool last) {
    if (sizes[axis].step == 0) return sizes[axis].start;
    const Span run = family.runAt(sizes.start(), axis);
    return last ? sizes[axis].start - run.from : run.to;
}

Corner cornerOf(const Family& family, const pieces::Tray& tray, const SizeClass& sizes, PerAxis<Side> sides) {
    Size reach;
    for (const pieces::Form& form : pieces::formsOf(tray)) {
        reach.rows = std::max(reach.rows, pieces::heightOf(form.cells) - 1);
        reach.columns = std::max(reach.columns, pieces::widthOf(form.cells) - 1);
    }
    Size whole;
    PerAxis<Span> inside;
    for (const Axis axis : kAxes) {
        whole[axis] = sides[axis].depth + (isOpen(sides[axis], sizes[axis]) ? reach[axis] : 0);
        inside[axis] = spanOf(sides[axis], whole[axis]);
    }
    const Board part = family.partAt(
        sizes.start(), {spanOf(sides.rows, sizes.rows.start), spanOf(sides.columns, sizes.columns.start)});
    Board board(whole.rows, whole.columns);
    for (int row = 0; row < part.rows(); ++row) {
        for (int column = 0; column < part.columns(); ++column)
            board[Cell{inside.rows.from + row, inside.columns.from + column}] = part[Cell{row, column}];
    }
    return {std::move(board), inside};
}

} // namespace dominoscope::sizes
