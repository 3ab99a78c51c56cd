#include "core/formats/symbol_grid.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/board/shapes.h"

#include <algorithm>

namespace dominoscope {

Result<SymbolGrid> SymbolGrid::of(GridRows placed) {
    SymbolGrid grid(std::move(placed));
    const Rows& rows = grid.placed_.rows;
    for (int row = 0; const Span& line : rows) {
        if (const Result<void> added = grid.addRow(row++, line); !added) return failureOf(added);
    }
    std::int64_t& blanks = grid.symbols_[kBlank].count = grid.cellCount();
    for (std::size_t symbol = 1; symbol < grid.symbols_.size(); ++symbol)
        blanks -= grid.symbols_[symbol].count;

    const RowLayout& layout = grid.placed_.layout;
    if (layout.indent > 0)
        grid.placed_.notes.push_back(
            say("an indent of %1 was left out", {sayOf(layout.indent, "%n space", "%n spaces")}));
    if (layout.pitch > (grid.grid() == kHexagons ? 2 : 1))
        grid.placed_.notes.push_back(say("a cell is %1 characters wide", {asIs(layout.pitch)}));
    if (!layout.mayBeRagged() && rows.back().trimmed().text.find_last_of(",;") + 1 == rows.back().trimmed().text.size())
        grid.placed_.notes.emplace_back(say("empty fields at the end of every row were left out"));
    return grid;
}

Result<void> SymbolGrid::addRow(int row, const Span& line) {
    if (isBetweenLayers(row)) return {};
    const RowLayout& layout = placed_.layout;
    ++filledRows_;
    int cells = startOf(row);
    layout.forEachCell(line.text, [&](std::string_view text) {
        const Cell cell{row, cells++};
        if (text.empty() || cells > kMaxCells) return;
        int& symbol = isByte(text) ? byteSymbols_[byteOf(text)] : longSymbols_[text];
        if (symbol == kBlank) {
            symbol = static_cast<int>(symbols_.size());
            symbols_.push_back({text, 0, cell});
        }
        ++symbols_[symbol].count;
    });
    if (const std::size_t tab = layout.pitch > 0 ? line.text.find('\t', layout.indent) : line.text.size();
        tab < line.text.find_last_not_of(kSeparators) + 1)
        return refuse(say("a tab in a drawing has no fixed width; use spaces"), line.line, line.columnAt(tab));
    if (!layout.mayBeRagged() && cells == startOf(row))
        return refuse(say("an empty row in the middle of the board"), line.line, 1);
    if (!layout.mayBeRagged() && row > 0 && cells != columns_)
        return refuse(say("row %1 has %2, but the rows above it have %3",
                          {asIs(grid().siteOf({row, 0}).row + 1), sayOf(cells - startOf(row), "%n cell", "%n cells"),
                           columns_ - startOf(row)}),
                      line.line, line.trimmed().column);
    columns_ = std::max(columns_, cells);
    const Site last = grid().siteOf({row, 0});
    return checkBoardSize(grid(), {last.layer + 1, last.row + 1, std::max(columns_, 1)}, line.line, 1);
}

std::int64_t SymbolGrid::countOf(std::string_view characters) const {
    std::int64_t sum = 0;
    for (const char character : characters) {
        const int symbol = byteSymbols_[static_cast<unsigned char>(character)];
        sum += symbol == kBlank || symbols_[symbol].settled ? 0 : symbols_[symbol].count;
    }
    return sum;
}

bool SymbolGrid::isListed(std::string_view symbol, std::string_view list) const {
    return placed_.layout.hasWords ? listsWord(list, symbol) : list.find(symbol) != std::string_view::npos;
}

void SymbolGrid::settleListed(std::string_view list, Square meaning) {
    for (int symbol = 1; symbol < std::ssize(symbols_) && !list.empty(); ++symbol) {
        if (isListed(symbols_[symbol].text, list)) settle(symbol, meaning);
    }
}

Error SymbolGrid::errorAt(Cell cell, const Phrase& cause) const {
    const Span& line = placed_.rows[cell.row];
    Error error = refuse(cause, line.line, line.column).value();
    int column = startOf(cell.row);
    placed_.layout.forEachCell(line.text, [&](std::string_view text) {
        if (column++ == cell.column) error.column = line.columnAt(text.data() - line.text.data());
    });
    return error;
}

} // namespace dominoscope
