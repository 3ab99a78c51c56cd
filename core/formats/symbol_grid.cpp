#include "core/formats/symbol_grid.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"

#include <algorithm>

namespace dominoscope {

SymbolGrid::SymbolGrid(std::span<const Span> rows) : rows_(rows), layout_(layoutOf(rows)) {}

Result<SymbolGrid> SymbolGrid::of(std::span<const Span> rows) {
    SymbolGrid grid(rows);
    for (int row = 0; row < grid.rows(); ++row) {
        if (const Result<void> added = grid.addRow(row); !added) return failureOf(added);
    }
    std::int64_t& blanks = grid.symbols_[kBlank].count = std::int64_t{grid.rows()} * grid.columns();
    for (std::size_t symbol = 1; symbol < grid.symbols_.size(); ++symbol)
        blanks -= grid.symbols_[symbol].count;

    const RowLayout& layout = grid.layout_;
    if (layout.indent > 0)
        grid.notes_.push_back(say("an indent of %1 was left out", {sayOf(layout.indent, "%n space", "%n spaces")}));
    if (layout.pitch > 1) grid.notes_.push_back(say("a cell is %1 characters wide", {asIs(layout.pitch)}));
    if (!layout.mayBeRagged() && rows.back().trimmed().text.find_last_of(",;") + 1 == rows.back().trimmed().text.size())
        grid.notes_.emplace_back(say("empty fields at the end of every row were left out"));
    return grid;
}

Result<void> SymbolGrid::addRow(int row) {
    const Span& line = rows_[row];
    int cells = 0;
    layout_.forEachCell(line.text, [&](std::string_view text) {
        const Cell cell{row, cells++};
        if (text.empty() || cells > kMaxCells) return;
        int& symbol = isByte(text) ? byteSymbols_[byteOf(text)] : longSymbols_[text];
        if (symbol == kBlank) {
            symbol = static_cast<int>(symbols_.size());
            symbols_.push_back({text, 0, cell});
        }
        ++symbols_[symbol].count;
    });
    if (const std::size_t tab = layout_.pitch > 0 ? line.text.find('\t', layout_.indent) : line.text.size();
        tab < line.text.find_last_not_of(kSeparators) + 1)
        return refuse(say("a tab in a drawing has no fixed width; use spaces"), line.line, line.columnAt(tab));
    if (!layout_.mayBeRagged() && cells == 0)
        return refuse(say("an empty row in the middle of the board"), line.line, 1);
    if (!layout_.mayBeRagged() && row > 0 && cells != columns_)
        return refuse(say("row %1 has %2, but the rows above it have %3",
                          {asIs(row + 1), sayOf(cells, "%n cell", "%n cells"), columns_}),
                      line.line, line.trimmed().column);
    columns_ = std::max(columns_, cells);
    return checkBoardSize(row + 1, columns_, line.line, 1);
}

std::int64_t SymbolGrid::countOf(std::string_view characters) const {
    std::int64_t sum = 0;
    for (const char character : characters) {
        const int symbol = byteSymbols_[static_cast<unsigned char>(character)];
        sum += symbol == kBlank ? 0 : symbols_[symbol].count;
    }
    return sum;
}

Error SymbolGrid::errorAt(Cell cell, const Phrase& cause) const {
    const Span& line = rows_[cell.row];
    Error error = refuse(cause, line.line, line.column).value();
    int column = 0;
    layout_.forEachCell(line.text, [&](std::string_view text) {
        if (column++ == cell.column) error.column = line.columnAt(text.data() - line.text.data());
    });
    return error;
}

} // namespace dominoscope
