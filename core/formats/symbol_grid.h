#pragma once

#include "core/board/board.h"
#include "core/formats/row_layout.h"

#include <unordered_map>

namespace dominoscope {

/// Rows of text as a rectangle of symbols, before anything is known of what they mean. It keeps nothing for a cell,
/// so a grid past the limit takes no memory.
class SymbolGrid {
public:
    struct Symbol {
        std::string_view text;
        std::int64_t count = 0;
        Cell first = {};
    };
    /// The symbol of a space in a drawing, of an empty field, and of what a short row lacks.
    static constexpr int kBlank = 0;

    /// `rows` must outlive it.
    [[nodiscard]] static Result<SymbolGrid> of(std::span<const Span> rows);

    [[nodiscard]] int rows() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int lineOf(int row) const { return rows_[row].line; }
    /// The blank, then the others in the order in which they first appear.
    [[nodiscard]] const std::vector<Symbol>& symbols() const { return symbols_; }
    /// How many cells hold one of these characters.
    [[nodiscard]] std::int64_t countOf(std::string_view characters) const;
    [[nodiscard]] bool hasWords() const { return layout_.hasWords; }
    /// What was assumed about the layout.
    [[nodiscard]] const std::vector<Phrase>& notes() const { return notes_; }
    [[nodiscard]] Error errorAt(Cell cell, const Phrase& cause = {}) const;

    /// Calls `visit(cell, symbol)` in reading order. The blanks at the end of a short row are left out.
    template <class Visit>
    void forEachCell(Visit visit) const {
        for (int row = 0; row < rows(); ++row) {
            int column = 0;
            layout_.forEachCell(rows_[row].text, [&](std::string_view text) {
                visit(Cell{row, column++}, isByte(text) ? byteSymbols_[byteOf(text)] : longSymbols_.at(text));
            });
        }
    }

private:
    explicit SymbolGrid(std::span<const Span> rows);
    static bool isByte(std::string_view text) { return text.size() <= 1; }
    static unsigned char byteOf(std::string_view text) { return text.empty() ? 0 : text[0]; }
    Result<void> addRow(int row);

    std::span<const Span> rows_;
    RowLayout layout_;
    int columns_ = 0;
    std::vector<Symbol> symbols_{1};
    std::array<int, 256> byteSymbols_{};
    std::unordered_map<std::string_view, int> longSymbols_;
    std::vector<Phrase> notes_;
};

} // namespace dominoscope
