#include "core/formats/label_grid.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/board/parts.h"
#include "core/formats/reading_note.h"
#include "core/formats/symbol_looks.h"

#include <algorithm>
#include <set>

namespace dominoscope {

namespace {

class LabelReader {
public:
    LabelReader(const SymbolGrid& grid, bool onlySettledAreBlocked) : grid_(grid), fillers_(grid.symbols().size()) {
        const bool hasNumbers = grid.countOf("1") > 0 && grid.countOf("2") > 0 && grid.countOf("abcABC") == 0;
        fillers_[SymbolGrid::kBlank] = Square::Blocked;
        for (int symbol = 1; symbol < std::ssize(fillers_); ++symbol) {
            const std::string_view text = textOf(symbol);
            if (grid.symbols()[symbol].settled)
                fillers_[symbol] = grid.symbols()[symbol].settled;
            else if (lookOf(text) == Look::Empty || (onlySettledAreBlocked && lookOf(text) == Look::Filled))
                fillers_[symbol] = Square::Free;
            else if (!onlySettledAreBlocked &&
                     (lookOf(text) == Look::Filled || (hasNumbers && equalsIgnoringCase(text, "x"))))
                fillers_[symbol] = Square::Blocked;
            else if (!onlySettledAreBlocked && text == "0")
                zero_ = symbol;
            else
                labels_.push_back(symbol);
        }
        std::stable_sort(labels_.begin(), labels_.end(),
                         [&](int left, int right) { return countOf(left) > countOf(right); });
    }

    std::optional<BoardReading> read(bool invert) {
        if (!mayBeLabels()) return std::nullopt;
        reading_.board = grid_.board(Square::Blocked);
        symbols_.assign(reading_.board.slotCount(), kTaken);
        grid_.forEachCell([&](Cell cell, int symbol) { symbols_[reading_.board.indexOf(cell)] = symbol; });
        for (Index at = 0; at < std::ssize(symbols_); ++at) {
            const int symbol = symbols_[at];
            if (symbol == kTaken || symbol == zero_ || fillers_[symbol]) continue;
            layPiece(pieceAt(at));
            thirdLabelTouches_ = thirdLabelTouches_ || (piece_.size() > 1 && labels_.size() > 2 &&
                                                        symbol != labels_[0] && symbol != labels_[1]);
            if (isRuledOut()) return std::nullopt;
        }
        if (labels_.size() > 2 && !thirdLabelTouches_ && *sizes_.rbegin() > 2) return std::nullopt;
        settleZero();
        fillBetweenPieces(invert);
        for (int row = 0; row < grid_.rows(); ++row)
            reading_.labelLines.push_back(grid_.lineOf(row));
        return std::move(reading_);
    }

private:
    static constexpr int kTaken = -1;

    [[nodiscard]] std::string_view textOf(int symbol) const { return grid_.symbols()[symbol].text; }
    [[nodiscard]] std::int64_t countOf(int symbol) const { return grid_.symbols()[symbol].count; }

    bool mayBeLabels() {
        for (const int label : labels_) {
            const char first = textOf(label)[0];
            if (!isLetter(first) && !isDigit(first) && textOf(label).size() == 1) return false;
            labeled_ += countOf(label);
        }
        // Domino halves with a typing error touch their like too.
        if (labeled_ == 0 || (grid_.grid().hasDominoes() && 4 * grid_.countOf("LRUDlrud") >= 3 * labeled_))
            return false;
        if (labels_.size() == 1) return grid_.countOf("abcefghijkmnpqstwyz") == labeled_;
        return labels_.size() > 2 || grid_.countOf("xoXO") < labeled_;
    }

    /// Where the free triangles are `^` and `v`, any other symbol is a label.
    [[nodiscard]] bool isDrawnOnTriangles() const {
        return std::any_of(grid_.symbols().begin(), grid_.symbols().end(),
                           [](const SymbolGrid::Symbol& symbol) { return symbol.settled == Square::Free; });
    }

    /// One or two labels could be the symbols of a board, so their pieces must be all the more convincing.
    [[nodiscard]] bool isRuledOut() const {
        if (labels_.size() > 2) return 2 * singles_ >= labeled_;
        if (labels_.size() == 1) return (*sizes_.rbegin() != 2 && !isDrawnOnTriangles()) || singles_ > 0;
        const bool hasFillers = labeled_ < grid_.cellCount();
        return singles_ > 0 || (sizes_.size() > 1 && !hasFillers);
    }

    const std::vector<Index>& pieceAt(Index start) {
        floodFrom(reading_.board, start, piece_, [&, label = symbols_[start]](Index at) {
            if (symbols_[at] != label) return false;
            symbols_[at] = kTaken;
            return true;
        });
        return piece_;
    }

    void layPiece(const std::vector<Index>& piece) {
        Board& board = reading_.board;
        ++pieceCount_;
        sizes_.insert(piece.size());
        singles_ += piece.size() == 1 ? 1 : 0;
        if (piece.size() == 2 && board.grid().hasDominoes())
            return board.lay(piece[0], board.directionBetween(piece[0], piece[1]));
        std::vector<Cell>& cells = reading_.otherPieces.emplace_back();
        for (const Index at : piece) {
            board[at] = Square::Free;
            cells.push_back(board.cellAt(at));
        }
        std::sort(cells.begin(), cells.end());
    }

    /// 0 marks the holes, unless the pieces are numbered from 0. Then it is one piece like the others, and if those
    /// are dominoes, it comes first or something else marks the holes.
    void settleZero() {
        if (zero_ == kTaken) return;
        const Index start = reading_.board.indexOf(grid_.symbols()[zero_].first);
        const std::vector<Index>& piece = pieceAt(start);
        const bool hasOtherHoles = labeled_ + countOf(zero_) < grid_.cellCount();
        if (std::ssize(piece) == countOf(zero_) && piece.size() > 1 && sizes_.contains(piece.size()) &&
            (piece.size() > 2 || zero_ == 1 || hasOtherHoles)) {
            reading_.remarks.emplace_back(say(R"("0" was read as a piece)"));
            return layPiece(piece);
        }
        for (const Index at : piece)
            symbols_[at] = zero_;
        fillers_[zero_] = Square::Blocked;
    }

    void fillBetweenPieces(bool invert) {
        reading_.remarks.insert(reading_.remarks.begin(),
                                say("touching cells with one label are a piece, which makes %1",
                                    {sayOf(pieceCount_, "%n piece", "%n pieces")}));
        for (int symbol = 0; symbol < std::ssize(fillers_); ++symbol) {
            std::optional<Square>& filler = fillers_[symbol];
            if (!filler || countOf(symbol) == 0) continue;
            const bool isBlank = symbol == SymbolGrid::kBlank;
            const bool isFree = !isBlank && (filler == Square::Free) != invert;
            filler = isFree ? Square::Free : Square::Blocked;
            const bool isPlain =
                textOf(symbol) == "#" || grid_.symbols()[symbol].settled || (isBlank && grid_.grid() != kSquares);
            if (isPlain && !invert) continue;
            reading_.guessed = reading_.guessed || !isBlank;
            reading_.remarks.push_back(remarkOnSymbol(isBlank ? say("a blank") : asIs(quote(textOf(symbol))), isFree));
        }
        for (Index at = 0; at < std::ssize(symbols_); ++at) {
            if (symbols_[at] != kTaken) reading_.board[at] = fillers_[symbols_[at]].value_or(Square::Blocked);
        }
    }

    const SymbolGrid& grid_;
    /// For each symbol that is no label, the cell that it stands for.
    std::vector<std::optional<Square>> fillers_;
    /// The commonest first.
    std::vector<int> labels_;
    int zero_ = kTaken;
    /// For each index of the board, its symbol, until a piece takes it.
    std::vector<int> symbols_;
    std::vector<Index> piece_;
    std::set<std::size_t> sizes_;
    std::int64_t labeled_ = 0;
    std::int64_t singles_ = 0;
    std::int64_t pieceCount_ = 0;
    bool thirdLabelTouches_ = false;
    BoardReading reading_;
};

} // namespace

std::optional<BoardReading> readLabels(const SymbolGrid& grid, bool invert, bool onlySettledAreBlocked) {
    return LabelReader(grid, onlySettledAreBlocked).read(invert);
}

} // namespace dominoscope
