#include "core/sizes/rules/family.h"

#include <algorithm>
#include <charconv>

namespace dominoscope::sizes {

namespace {

constexpr std::array<std::string_view, 4> kGrowthWords{"rows", "columns", "both", "square"};

bool looksAlike(const Board& board, Axis axis, int one, int other) {
    const bool rows = axis == Axis::Rows;
    for (int at = 0; at < (rows ? board.columns() : board.rows()); ++at) {
        if (board[rows ? Cell{one, at} : Cell{at, one}] != board[rows ? Cell{other, at} : Cell{at, other}])
            return false;
    }
    return true;
}

Family shrunk(const Family& family) {
    const Size size = family.firstSize();
    Size spare;
    Size repeated = family.repeated;
    for (const Axis axis : kAxes) {
        if (!family.grows(axis)) continue;
        const Span run = family.runAt(size, axis);
        spare[axis] = run.length() - 1;
        repeated[axis] = run.from;
    }
    if (family.growth == Growth::Square) spare.rows = spare.columns = std::min(spare.rows, spare.columns);
    const auto source = [&](Axis axis, int line) { return line <= repeated[axis] ? line : line + spare[axis]; };
    Board first(size.rows - spare.rows, size.columns - spare.columns);
    for (int row = 0; row < first.rows(); ++row) {
        for (int column = 0; column < first.columns(); ++column)
            first[Cell{row, column}] = family.first[Cell{source(Axis::Rows, row), source(Axis::Columns, column)}];
    }
    return {std::move(first), family.growth, repeated};
}

/// In lower case and without spaces, parted at the sign for "by". The second is missing if there is no such sign.
std::pair<std::string, std::optional<std::string>> sidesIn(std::string_view text) {
    std::string plain;
    for (const char letter : text) {
        if (letter != ' ') plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    for (const std::string_view sign : {"x", "×", "*"}) {
        if (const std::size_t at = plain.find(sign); at != std::string::npos)
            return {plain.substr(0, at), plain.substr(at + sign.size())};
    }
    return {plain, std::nullopt};
}

std::optional<int> sideIn(std::string_view text) {
    int side = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), side);
    if (error != std::errc() || end != text.data() + text.size() || side < 1 || side > kMaxSide) return std::nullopt;
    return side;
}

bool isLetter(std::string_view side) {
    return side.size() == 1 && side[0] >= 'a' && side[0] <= 'z';
}

} // namespace

std::string_view wordFor(Growth growth) {
    return kGrowthWords[static_cast<int>(growth)];
}

std::optional<Growth> growthNamed(std::string_view word) {
    const auto at = std::find(kGrowthWords.begin(), kGrowthWords.end(), word) - kGrowthWords.begin();
    return at < std::ssize(kGrowthWords) ? std::optional(static_cast<Growth>(at)) : std::nullopt;
}

Size Family::sizeAt(int length) const {
    Size size = firstSize();
    if (growth == Growth::Square || growth == Growth::Both) size.columns += length - size.rows;
    size[mainAxis()] = length;
    return size;
}

bool Family::contains(Size size) const {
    if (size.rows < first.rows() || size.columns < first.columns()) return false;
    return growth == Growth::Both || size == sizeAt(size[mainAxis()]);
}

bool Family::isFree(Size size, Cell cell) const {
    const auto source = [&](Axis axis) {
        const int line = placeOf(cell, axis);
        return line <= repeated[axis] ? line : std::max(repeated[axis], line - size[axis] + firstSize()[axis]);
    };
    return first[Cell{source(Axis::Rows), source(Axis::Columns)}] == Square::Free;
}

Board Family::partAt(Size size, PerAxis<Span> part) const {
    Board board(part.rows.length(), part.columns.length());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (!isFree(size, {part.rows.from + row, part.columns.from + column}))
                board[Cell{row, column}] = Square::Blocked;
        }
    }
    return board;
}

Span Family::runAt(Size size, Axis axis) const {
    Span run{repeated[axis], repeated[axis] + 1};
    while (run.from > 0 && looksAlike(first, axis, run.from - 1, repeated[axis]))
        --run.from;
    while (run.to < firstSize()[axis] && looksAlike(first, axis, run.to, repeated[axis]))
        ++run.to;
    return {run.from, run.to + size[axis] - firstSize()[axis]};
}

Result<Family> familyOf(const Board& board, Growth growth, Start start, PerAxis<std::optional<int>> repeated) {
    if (board.grid() != kSquares) return refuse(say("only a board of squares can grow by repeating its lines"));
    Family family{freeCellsOf(board), growth};
    if (family.first.count(Square::Free) == 0) return refuse(say("the board has no free cell"));
    for (const Axis axis : kAxes) {
        const int length = family.firstSize()[axis];
        family.repeated[axis] = repeated[axis].value_or(length / 2);
        if (family.repeated[axis] < 0 || family.repeated[axis] >= length)
            return refuse(axis == Axis::Rows ? say("the repeated row must be from 1 to %1", {length})
                                             : say("the repeated column must be from 1 to %1", {length}));
    }
    if (start == Start::Smallest) family = shrunk(family);
    if (std::max(family.first.rows(), family.first.columns()) > kMaxFirstSide)
        return refuseAsTooLarge(
            say("a family must start from a board of at most %1 × %1, and this one starts from %2 × %3",
                {kMaxFirstSide, family.first.rows(), family.first.columns()}));
    return family;
}

std::optional<Result<Family>> familyNamed(std::string_view name) {
    constexpr std::string_view kPrefix = "rect:";
    if (!name.starts_with(kPrefix)) return std::nullopt;
    const auto [rows, columns] = sidesIn(name.substr(kPrefix.size()));
    if (!columns || (!isLetter(rows) && !isLetter(*columns))) return std::nullopt;
    if (isLetter(rows) && isLetter(*columns))
        return familyOf(Board(1, 1), rows == *columns ? Growth::Square : Growth::Both);
    const std::optional<int> side = sideIn(isLetter(rows) ? *columns : rows);
    if (!side || *side > kMaxFirstSide)
        return Result<Family>(refuse(say("a side is a letter, or a number from 1 to %1", {kMaxFirstSide})));
    return isLetter(rows) ? familyOf(Board(1, *side), Growth::Rows) : familyOf(Board(*side, 1), Growth::Columns);
}

Result<Size> readSize(const Family& family, std::string_view text) {
    const auto [first, second] = sidesIn(text);
    const std::optional<int> rows = sideIn(first);
    const std::optional<int> columns = second ? sideIn(*second) : rows;
    if (!rows || !columns)
        return refuse(say("a size is a number from 1 to %1, or two of them, such as 5x12", {kMaxSide}));
    const Size size = second || family.growth == Growth::Both ? Size{*rows, *columns} : family.sizeAt(*rows);
    if (!family.contains(size))
        return refuse(say("%1 × %2 is no size of this family, which grows from %3 × %4",
                          {size.rows, size.columns, family.first.rows(), family.first.columns()}));
    return size;
}

} // namespace dominoscope::sizes
