#pragma once

#include "core/sizes/rules/family.h"

namespace dominoscope::sizes {

/// The boards of a named shape of triangles, hexagons or cubes, with one or two sides that vary. In a `Size`, M is the
/// rows and N the columns; with only N, the two are equal.
struct ShapeFamily {
    enum class Kind : std::uint8_t { Triangle, Hexagon, Rhombus, Box };
    static constexpr int kN = 0;
    static constexpr int kM = -1;

    Grid grid;
    Kind kind = Kind::Triangle;
    /// Lengths, or the two letters.
    std::vector<int> sides;

    [[nodiscard]] bool isTwoWay() const;
    [[nodiscard]] Result<Board> boardAt(Size size) const;
    /// "rhombus:MxN", or with a size "rhombus:4x7".
    [[nodiscard]] std::string name(std::optional<Size> size = {}) const;

    friend bool operator==(const ShapeFamily&, const ShapeFamily&) = default;
};

/// The family that a name such as `triangle:N` or `box:2xMxN` stands for. Nothing if the text is not such a shape
/// with a letter for a side. Flat shapes are of triangles unless told.
[[nodiscard]] std::optional<Result<ShapeFamily>> shapeFamilyNamed(std::string_view name, std::optional<Grid> grid = {});

/// Those to offer for a board that is not of squares. If it is a member of one, that comes first.
[[nodiscard]] std::vector<ShapeFamily> shapeFamiliesFor(const Board& board);

} // namespace dominoscope::sizes
