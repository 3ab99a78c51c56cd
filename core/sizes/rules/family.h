#pragma once

#include "core/basics/result.h"
#include "core/board/board.h"

#include <optional>

namespace dominoscope::sizes {

/// The longest side of a family's first board.
inline constexpr int kMaxFirstSide = 128;
/// The longest side that can be asked about.
inline constexpr int kMaxSide = 1'000'000;

enum class Axis : std::uint8_t { Rows, Columns };
inline constexpr std::array kAxes{Axis::Rows, Axis::Columns};

constexpr Axis across(Axis axis) {
    return axis == Axis::Rows ? Axis::Columns : Axis::Rows;
}

/// One value for the rows and one for the columns.
template <class Value>
struct PerAxis {
    Value rows{};
    Value columns{};

    [[nodiscard]] constexpr Value& operator[](Axis axis) { return axis == Axis::Rows ? rows : columns; }
    [[nodiscard]] constexpr const Value& operator[](Axis axis) const { return axis == Axis::Rows ? rows : columns; }
    friend bool operator==(const PerAxis&, const PerAxis&) = default;
};

using Size = PerAxis<int>;

constexpr int placeOf(Cell cell, Axis axis) {
    return axis == Axis::Rows ? cell.row : cell.column;
}

/// The rows or columns from `from` up to, but not including, `to`.
struct Span {
    int from = 0;
    int to = 0;

    [[nodiscard]] int length() const { return to - from; }
    [[nodiscard]] bool contains(int line) const { return line >= from && line < to; }
    friend bool operator==(const Span&, const Span&) = default;
};

/// With `Square`, the row and the column are repeated equally often.
enum class Growth : std::uint8_t { Rows, Columns, Both, Square };

/// "rows", "columns", "both" or "square".
[[nodiscard]] std::string_view wordFor(Growth growth);
[[nodiscard]] std::optional<Growth> growthNamed(std::string_view word);

/// The boards that come from `first` by repeating a row, a column or both. Make one with `familyOf`.
struct Family {
    /// Only free and blocked cells.
    Board first;
    Growth growth = Growth::Both;
    /// The row and the column of `first` that are repeated.
    Size repeated;

    [[nodiscard]] Size firstSize() const { return {first.rows(), first.columns()}; }
    [[nodiscard]] bool grows(Axis axis) const {
        return growth != (axis == Axis::Rows ? Growth::Columns : Growth::Rows);
    }
    /// The axis whose length is called N in a family with one parameter.
    [[nodiscard]] Axis mainAxis() const { return growth == Growth::Columns ? Axis::Columns : Axis::Rows; }
    /// The size at which `mainAxis` has this length, and the other axis has grown with it if it must.
    [[nodiscard]] Size sizeAt(int length) const;
    [[nodiscard]] bool contains(Size size) const;
    [[nodiscard]] bool isOfRectangles() const { return first.count(Square::Free) == first.area(); }

    // These take any size from `firstSize` on, whatever the growth.
    [[nodiscard]] bool isFree(Size size, Cell cell) const;
    /// The size must pass `checkBoardSize`.
    [[nodiscard]] Board boardAt(Size size) const { return partAt(size, {{0, size.rows}, {0, size.columns}}); }
    [[nodiscard]] Board partAt(Size size, PerAxis<Span> part) const;
    /// The repeated line, its copies, and the lines beside them that look the same.
    [[nodiscard]] Span runAt(Size size, Axis axis) const;

    friend bool operator==(const Family&, const Family&) = default;
};

/// Where a family starts: at the given board, or at the smallest one from which that can grow.
enum class Start : std::uint8_t { Given, Smallest };

/// The family of a board's free cells. Unless told, the middle row and column are repeated. Refuses lines that are not
/// on the board, and a first board with a side past `kMaxFirstSide`.
[[nodiscard]] Result<Family> familyOf(const Board& board, Growth growth, Start start = Start::Given,
                                      PerAxis<std::optional<int>> repeated = {});

/// The family that a name such as `rect:MxN`, `rect:NxN` or `rect:15xN` stands for. Nothing if the text is not
/// `rect:` with a letter for a side.
[[nodiscard]] std::optional<Result<Family>> familyNamed(std::string_view name);

/// Reads `2013` or `5x2013` as a size of the family. One number is its N, or both sides.
[[nodiscard]] Result<Size> readSize(const Family& family, std::string_view text);

} // namespace dominoscope::sizes
