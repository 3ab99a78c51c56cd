#pragma once

#include "core/formats/grid_rows.h"

#include <unordered_map>

namespace dominoscope {

/// Rows of text as a board of symbols, before anything is known of what they mean. It keeps nothing for a cell,
/// so a grid past the limit takes no memory.
class SymbolGrid {
public:
    struct Symbol {
        std::string_view text;
        std::int64_t count = 0;
        Cell first = {};
        /// What it stands for, if that is beyond doubt.
        std::optional<Square> settled = {};
    };
    /// The symbol of a space in a drawing, of an empty field, and of what a short row lacks.
    static constexpr int kBlank = 0;

    /// The text of the rows must outlive it.
    [[nodiscard]] static Result<SymbolGrid> of(GridRows rows);

    [[nodiscard]] Grid grid() const { return placed_.grid; }
    [[nodiscard]] int rows() const { return static_cast<int>(placed_.rows.size()); }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] std::int64_t cellCount() const { return filledRows_ * columns_; }
    [[nodiscard]] Board board(Square fill) const { return {rows(), columns_, fill, grid()}; }
    [[nodiscard]] int lineOf(int row) const { return placed_.rows[row].line; }
    /// The blank, then the others in the order in which they first appear.
    [[nodiscard]] const std::vector<Symbol>& symbols() const { return symbols_; }
    /// How many cells hold one of these characters, and are not settled.
    [[nodiscard]] std::int64_t countOf(std::string_view characters) const;
    /// Whether a symbol is among those of an option such as `--free`.
    [[nodiscard]] bool isListed(std::string_view symbol, std::string_view list) const;
    /// What was assumed about the layout.
    [[nodiscard]] const std::vector<Phrase>& notes() const { return placed_.notes; }
    [[nodiscard]] Error errorAt(Cell cell, const Phrase& cause = {}) const;

    void settle(int symbol, Square meaning) { symbols_[symbol].settled = meaning; }
    void settleListed(std::string_view list, Square meaning);

    /// Calls `visit(cell, symbol)` in reading order. The blanks at the ends of a short row are left out.
    template <class Visit>
    void forEachCell(Visit visit) const {
        for (int row = 0; const Span& line : placed_.rows) {
            int column = startOf(row);
            if (!isBetweenLayers(row)) {
                placed_.layout.forEachCell(line.text, [&](std::string_view text) {
                    visit(Cell{row, column++}, isByte(text) ? byteSymbols_[byteOf(text)] : longSymbols_.at(text));
                });
            }
            ++row;
        }
    }

private:
    explicit SymbolGrid(GridRows rows) : placed_(std::move(rows)) {}
    static bool isByte(std::string_view text) { return text.size() <= 1; }
    static unsigned char byteOf(std::string_view text) { return text.empty() ? 0 : text[0]; }
    [[nodiscard]] int startOf(int row) const { return placed_.starts.empty() ? 0 : placed_.starts[row]; }
    [[nodiscard]] bool isBetweenLayers(int row) const {
        return grid() == kCubes && row % kLayerPitch > (rows() - 1) % kLayerPitch;
    }
    Result<void> addRow(int row, const Span& line);

    GridRows placed_;
    std::int64_t filledRows_ = 0;
    int columns_ = 0;
    std::vector<Symbol> symbols_{1};
    std::array<int, 256> byteSymbols_{};
    std::unordered_map<std::string_view, int> longSymbols_;
};

} // namespace dominoscope
