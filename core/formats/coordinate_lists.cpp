#include "core/formats/coordinate_lists.h"

#include "core/basics/as_is.h"
#include "core/formats/content_lines.h"
#include "core/formats/header_line.h"
#include "core/formats/reading_note.h"
#include "core/pieces/tray/tray.h"

#include <algorithm>
#include <set>

namespace dominoscope {

namespace {

using Tuple = std::vector<std::int64_t>;

struct TupleList {
    std::vector<Tuple> tuples;
    int line = 0;
};

/// Finds the innermost groups of numbers, and which of them belong together.
class TupleFinder {
public:
    std::vector<TupleList> lists{1};
    bool hasBrackets = false;
    bool hasParentheses = false;
    /// The first line with digits in brackets that are no row of numbers.
    int unreadLine = 0;

    /// False for a line that holds no cell and no bracket.
    bool read(const ContentLine& content) {
        const Span& line = content.span;
        line_ = line.line;
        if (depth_ == 0 && (content.emptyLinesAbove > 0 || content.isWalledOff)) endList();
        const std::string_view text = line.text.substr(0, line.text.find('#'));
        const std::size_t before = tupleCount_;
        const bool isBracketed = depth_ > 0 || text.find_first_of("([{") != std::string_view::npos;
        if (isBracketed)
            readBrackets(text);
        else
            readBare(text.substr(text.find_last_of(":=") + 1));
        if (depth_ == 0 && tupleCount_ != before + 1) endList();
        return isBracketed || tupleCount_ > before;
    }

    [[nodiscard]] bool isClosed() const { return depth_ == 0; }

private:
    void readBrackets(std::string_view text) {
        for (const char symbol : text) {
            if (isOneOf(symbol, "([{")) {
                ++depth_;
                open_.clear();
                isInnermost_ = true;
            } else if (isOneOf(symbol, ")]}")) {
                depth_ = std::max(depth_ - 1, 0);
                if (!std::exchange(isInnermost_, false)) {
                    endList();
                } else if (const Tuple numbers = numbersOn({open_}, pieces::kMaxPieceSide); !numbers.empty()) {
                    hasBrackets = true;
                    hasParentheses = hasParentheses || symbol == ')';
                    add(numbers);
                } else if (unreadLine == 0 && hasDigit(open_)) {
                    unreadLine = line_;
                }
            } else if (isInnermost_) {
                open_ += symbol;
            }
        }
        open_ += ' ';
    }

    /// "0,0 0,1 1,0", "0 0, 0 1, 1 0", "0,0; 0,1" or one cell.
    void readBare(std::string_view text) {
        if (const std::size_t start = text.find_first_of(" \t"); start < text.size() && isLetter(text[0]))
            text.remove_prefix(start);
        if (const Tuple one = numbersOn({text}, 3); one.size() > 1) return add(one);
        for (const std::string_view between : {";", " \t", ","}) {
            std::vector<Tuple> tuples;
            Span rest{text};
            for (Span word = rest.takeWord(between); !word.empty(); word = rest.takeWord(between))
                tuples.push_back(numbersOn(word, 3));
            if (std::any_of(tuples.begin(), tuples.end(), [](const Tuple& tuple) { return tuple.size() < 2; }))
                continue;
            for (const Tuple& tuple : tuples)
                add(tuple);
            hasParentheses = hasParentheses || !tuples.empty();
            return;
        }
    }

    void add(const Tuple& tuple) {
        if (lists.back().tuples.empty()) lists.back().line = line_;
        lists.back().tuples.push_back(tuple);
        ++tupleCount_;
    }
    void endList() {
        if (!lists.back().tuples.empty()) lists.emplace_back();
    }

    std::string open_;
    std::size_t tupleCount_ = 0;
    int depth_ = 0;
    int line_ = 0;
    bool isInnermost_ = false;
};

bool holdsBits(const TupleList& list) {
    return std::all_of(list.tuples.begin(), list.tuples.end(), [](const Tuple& tuple) {
        return std::all_of(tuple.begin(), tuple.end(), [](std::int64_t number) { return number == 0 || number == 1; });
    });
}

/// Two or three numbers for each cell, and no cell twice. Zeros and ones must also start at 0, to be no drawing.
bool listsCells(const TupleList& list, bool mayBeDrawing) {
    const std::size_t axes = list.tuples.front().size();
    const auto isAsLong = [&](const Tuple& tuple) { return tuple.size() == axes; };
    if (axes < 2 || axes > 3 || !std::all_of(list.tuples.begin(), list.tuples.end(), isAsLong) ||
        std::set(list.tuples.begin(), list.tuples.end()).size() < list.tuples.size())
        return false;
    for (std::size_t axis = 0; axis < axes && mayBeDrawing; ++axis) {
        if (std::none_of(list.tuples.begin(), list.tuples.end(), [&](const Tuple& tuple) { return tuple[axis] == 0; }))
            return false;
    }
    return true;
}

Result<DrawnPart> partOfCells(TupleList list, Grid grid) {
    Tuple least = list.tuples.front();
    for (const Tuple& tuple : list.tuples)
        std::transform(tuple.begin(), tuple.end(), least.begin(), least.begin(),
                       [](auto a, auto b) { return std::min(a, b); });
    // A triangle keeps its direction.
    if (grid == kTriangles) least.back() -= (least.back() ^ least[least.size() - 2]) & 1;
    const int longest = grid == kCubes ? kMaxBoxSide : pieces::kMaxPieceSide;
    for (Tuple& tuple : list.tuples) {
        std::transform(tuple.begin(), tuple.end(), least.begin(), tuple.begin(), std::minus());
        if (*std::max_element(tuple.begin(), tuple.end()) >= longest)
            return refuseAsTooLarge(say("a piece may be at most %1 cells high and wide", {asIs(longest)}), list.line);
        if (tuple.size() == 2) tuple.insert(tuple.begin(), 0);
    }
    const auto isLevel = [&](int axis) {
        return std::all_of(list.tuples.begin(), list.tuples.end(),
                           [&](const Tuple& tuple) { return tuple[axis] == 0; });
    };
    const int level = grid == kCubes || isLevel(0) ? 0 : isLevel(2) ? 2 : 1;
    if (grid != kCubes && !isLevel(level))
        return refuse(say("this piece is not flat, so it needs a board of cubes, such as box:3x3x3"), list.line);
    DrawnPart part{{}, list.line};
    for (const Tuple& tuple : list.tuples) {
        part.cells.push_back(cellOf({static_cast<int>(tuple[level]), static_cast<int>(tuple[level == 0 ? 1 : 0]),
                                     static_cast<int>(tuple[level == 2 ? 1 : 2])}));
    }
    std::sort(part.cells.begin(), part.cells.end());
    return part;
}

DrawnPart partOfMatrix(const TupleList& list) {
    DrawnPart part{{}, list.line};
    for (int row = 0; row < std::ssize(list.tuples); ++row) {
        for (int column = 0; column < std::ssize(list.tuples[row]); ++column) {
            if (list.tuples[row][column] == 1) part.cells.push_back({row, column});
        }
    }
    return part;
}

} // namespace

std::optional<Result<DrawnParts>> readCoordinateLists(std::string_view text, Grid grid) {
    TupleFinder finder;
    std::vector<int> leftOut;
    std::int64_t drawnLines = 0;
    for (const ContentLine& line : contentLinesOf(text, {}, leftOut)) {
        if (filledLength(line.span.text) == 0) {
            finder.read({{{}, line.span.line}, 1});
            continue;
        }
        if (finder.read(line)) continue;
        leftOut.push_back(line.span.line);
        const std::string_view words = line.span.trimmed().text;
        const bool isName = !holdsOnly(words, "xXoO. ") && std::any_of(words.begin(), words.end(), isLetter);
        drawnLines += isName || isOneOf(':', words) || (parseInteger(words) && words.size() == 1) ? 0 : 1;
    }
    std::vector<TupleList>& lists = finder.lists;
    if (lists.back().tuples.empty()) lists.pop_back();
    if (lists.empty() || drawnLines > 0) return std::nullopt;
    if (finder.unreadLine > 0 && finder.hasParentheses)
        return refuse(say("expected cells such as (0, 1), of whole numbers"), finder.unreadLine);
    if (!finder.isClosed()) return refuse(say("the list ends before its closing bracket"), lists.back().line, 1);

    const bool mayBeDrawing = !finder.hasParentheses && std::all_of(lists.begin(), lists.end(), holdsBits);
    const auto wrong = std::find_if_not(lists.begin(), lists.end(),
                                        [&](const TupleList& list) { return listsCells(list, mayBeDrawing); });
    const bool areCells = wrong == lists.end();
    if (!areCells && !mayBeDrawing && finder.hasParentheses)
        return refuse(say("each cell of a piece needs two numbers, or each three, and may be listed only once"),
                      wrong->line);
    if (!areCells && !(mayBeDrawing && finder.hasBrackets)) return std::nullopt;

    const bool isBare = !finder.hasBrackets && !finder.hasParentheses;
    const Tuple& first = lists[0].tuples[0];
    // On a flat grid, bare rows of three numbers are a tiling's unless they start at 0.
    if (isBare && grid != kCubes && first.size() == 3 && std::count(first.begin(), first.end(), 0) == 0)
        return std::nullopt;

    DrawnParts found{grid, {}, static_cast<int>(lists.size())};
    found.remarks.push_back(!areCells ? say("each list of zeros and ones was read as a row of a drawing")
                            : lists[0].tuples[0].size() == 2 ? say("the numbers were read as (row, column)")
                                                             : say("the numbers were read as (layer, row, column)"));
    for (TupleList& list : lists) {
        Result<DrawnPart> part = areCells ? partOfCells(std::move(list), grid) : partOfMatrix(list);
        if (!part) return failureOf(part);
        // Bare rows of numbers are likelier a tiling than the cells of something that falls apart.
        if (isBare && !pieces::isConnected(part->cells, grid)) return std::nullopt;
        found.parts.push_back(std::move(*part));
    }
    if (!leftOut.empty()) found.remarks.push_back(remarkOnLeftOut(std::move(leftOut)));
    return found;
}

} // namespace dominoscope
