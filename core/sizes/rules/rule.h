#pragma once

#include "core/pieces/proofs/case_tree.h"
#include "core/pieces/proofs/coloring.h"
#include "core/sizes/rules/family.h"

#include <bitset>
#include <variant>

namespace dominoscope::sizes {

/// The lengths `start + k × step` for k = 0, 1, 2, …. With step 0 it is one length.
struct Progression {
    int start = 0;
    int step = 0;

    [[nodiscard]] bool contains(int length) const {
        return step == 0 ? length == start : length >= start && (length - start) % step == 0;
    }
    friend bool operator==(const Progression&, const Progression&) = default;
};

/// Those sizes of a family whose rows and columns are both in their progression. In a `Square` family the two steps
/// are equal.
struct SizeClass : PerAxis<Progression> {
    [[nodiscard]] Size start() const { return {rows.start, columns.start}; }
    /// The size after so many steps along each axis.
    [[nodiscard]] Size after(Size steps) const {
        return {rows.start + steps.rows * rows.step, columns.start + steps.columns * columns.step};
    }
    [[nodiscard]] bool contains(Size size) const { return rows.contains(size.rows) && columns.contains(size.columns); }
    [[nodiscard]] bool isOneSize() const { return rows.step == 0 && columns.step == 0; }
};

/// Yes: a tiling with a band of rows and a band of columns, each a step wide, whose two edges are crossed alike. So a
/// band can be left out or repeated. If no piece crosses an edge, that is gluing.
struct Bands {
    /// Of the board after one step along each axis.
    pieces::Tiling tiling;
    /// The first row and the first column in the bands.
    Size from;
    /// For telling: the tiling at the start is not itself made of smaller rectangles.
    bool isFirst = true;
    friend bool operator==(const Bands&, const Bands&) = default;
};

/// No: weights that repeat. Wherever a piece lies in the plane, `per` of its cells have the weight `share` on average,
/// in the sense of `claim`, and that is false of each board of the class. The area is the case of one weight 0.
struct PeriodicColoring {
    /// What holds of `per × weight − share × cells`.
    enum class Claim : std::uint8_t {
        Remainder, ///< `per × modulus` divides it.
        AtMost,    ///< It is not positive.
        AtLeast,   ///< It is not negative.
    };

    Size period{1, 1};
    /// Row by row, from the board's top left cell.
    std::vector<int> weights{0};
    Claim claim = Claim::Remainder;
    int per = 1;
    int share = 0;
    int modulus = 1;
    /// For telling.
    pieces::Pattern pattern;

    [[nodiscard]] int weightAt(Cell cell) const {
        return weights[cell.row % period.rows * period.columns + cell.column % period.columns];
    }
    friend bool operator==(const PeriodicColoring&, const PeriodicColoring&) = default;
};

/// The first `depth` rows or columns of a board, or the last. They must look the same in all boards of a class.
struct Side {
    int depth = 0;
    bool last = false;
    friend bool operator==(const Side&, const Side&) = default;
};

/// No: cases about the cells where two sides meet. Pieces may hang out of that corner toward the rest of the board.
struct CornerCases {
    PerAxis<Side> sides;
    /// On the board that `cornerOf` gives.
    pieces::CaseTree tree;
    friend bool operator==(const CornerCases&, const CornerCases&) = default;
};

inline constexpr int kFrontierBits = 128;
/// The cells ahead of a sweep that are covered already: bit `ahead × depth + place across`.
using Frontier = std::bitset<kFrontierBits>;

/// No: all the ragged ends that a sweep along a side can reach. They come round again, and at the lengths of the class
/// none of them closes. Where the side is not the whole board, pieces may hang out of it.
struct Frontiers {
    Axis along = Axis::Columns;
    Side side;
    /// Entry k holds those after the repeated line and k copies of it.
    std::vector<std::vector<Frontier>> reached;
    /// The entry that follows the last one, or -1 if the class needs no more.
    int loopsTo = -1;

    /// The entry for so many copies, or -1.
    [[nodiscard]] int entryFor(int copies) const;
    friend bool operator==(const Frontiers&, const Frontiers&) = default;
};

using Certificate = std::variant<Bands, PeriodicColoring, CornerCases, Frontiers>;

/// Simplest first.
enum class Reason : std::uint8_t { Tiling, Gluing, Band, Area, Coloring, Corner, Cases, Frontiers, Edge };

/// "tiling", "gluing", "band", "area", "coloring", "corner", "cases", "frontiers" or "edge".
[[nodiscard]] std::string_view wordFor(Reason reason);

/// That all sizes of a class have a tiling, or that none has.
struct Rule {
    SizeClass sizes;
    Certificate certificate;

    [[nodiscard]] bool tileable() const { return std::holds_alternative<Bands>(certificate); }
    [[nodiscard]] Reason reason() const;
    friend bool operator==(const Rule&, const Rule&) = default;
};

/// The tiling that a checked rule gives one of its sizes, in the reading order of first cells. O(cells).
[[nodiscard]] pieces::Tiling tilingAt(const SizeClass& sizes, const Bands& bands, Size size);

/// Where a side lies along its axis, in a board of this length.
[[nodiscard]] inline Span spanOf(Side side, int length) {
    return side.last ? Span{length - side.depth, length} : Span{0, side.depth};
}
/// Whether some board of the class goes on beyond the side.
[[nodiscard]] inline bool isOpen(Side side, Progression lengths) {
    return lengths.step > 0 || side.depth < lengths.start;
}
/// The greatest depth at which a side looks the same in all boards of a class.
[[nodiscard]] int sharedDepth(const Family& family, const SizeClass& sizes, Axis axis, bool last);

/// A corner, with a margin of free cells as wide as a piece can hang out on each open side.
struct Corner {
    Board board;
    /// The cells that must be covered.
    PerAxis<Span> inside;
};
[[nodiscard]] Corner cornerOf(const Family& family, const pieces::Tray& tray, const SizeClass& sizes,
                              PerAxis<Side> sides);

} // namespace dominoscope::sizes
