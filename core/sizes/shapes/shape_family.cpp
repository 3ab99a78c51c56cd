#include "core/sizes/shapes/shape_family.h"

#include "core/board/shapes.h"
#include "core/text/text.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace dominoscope::sizes {

namespace {

constexpr std::array<std::string_view, 4> kShapeWords{"triangle", "hexagon", "rhombus", "box"};
constexpr std::array<std::size_t, 4> kSidesOfShapes{1, 3, 2, 3};

int lengthOf(int side, Size size) {
    return side == ShapeFamily::kM ? size.rows : side == ShapeFamily::kN ? size.columns : side;
}

bool isMember(const ShapeFamily& family, const Board& board) {
    const int rows = board.size().row;
    const int columns = board.grid() == kTriangles ? (board.columns() - rows) / 2 : board.columns();
    const std::array sizes{Size{rows, rows}, Size{(rows + 1) / 2, (rows + 1) / 2}, Size{rows, columns},
                           Size{columns, columns}};
    return std::any_of(sizes.begin(), sizes.end(), [&](Size size) { return family.boardAt(size) == board; });
}

} // namespace

bool ShapeFamily::isTwoWay() const {
    return std::count(sides.begin(), sides.end(), kM) > 0;
}

Result<Board> ShapeFamily::boardAt(Size size) const {
    const auto side = [&](int at) { return lengthOf(sides[at], size); };
    switch (kind) {
    case Kind::Triangle: return triangleOf(grid, side(0));
    case Kind::Hexagon: return hexagonOf(grid, side(0), side(1), side(2));
    case Kind::Rhombus: return rhombusOf(grid, side(0), side(1));
    case Kind::Box: break;
    }
    return boxOfCubes(side(0), side(1), side(2));
}

std::string ShapeFamily::name(std::optional<Size> size) const {
    std::string text(kShapeWords[static_cast<int>(kind)]);
    char before = ':';
    for (const int side : sides) {
        text += std::exchange(before, 'x');
        text += size || side > 0 ? std::to_string(lengthOf(side, size.value_or(Size()))) : side == kM ? "M" : "N";
    }
    return text;
}

std::optional<Result<ShapeFamily>> shapeFamilyNamed(std::string_view name, std::optional<Grid> grid) {
    std::string lower(name);
    std::transform(lower.begin(), lower.end(), lower.begin(),
                   [](unsigned char symbol) { return static_cast<char>(std::tolower(symbol)); });
    const std::size_t colon = lower.find(':');
    const auto* word = std::find(kShapeWords.begin(), kShapeWords.end(), lower.substr(0, colon));
    if (colon == std::string::npos || word == kShapeWords.end() ||
        lower.find_first_of("mn", colon) == std::string::npos)
        return std::nullopt;

    const auto kind = static_cast<ShapeFamily::Kind>(word - kShapeWords.begin());
    const bool isBox = kind == ShapeFamily::Kind::Box;
    ShapeFamily family{grid.value_or(isBox ? kCubes : kTriangles), kind, {}};
    if (family.grid == kSquares || isBox != (family.grid == kCubes))
        return refuse(isBox ? say("a box is made of cubes") : say("this shape is made of triangles or hexagons"));
    for (dominoscope::Span rest{std::string_view(lower).substr(colon + 1)}; !rest.trimmed().empty();) {
        const std::string_view side = rest.takeWord("x").text;
        const std::int64_t length = parseInteger(side).value_or(0);
        if (side != "m" && side != "n" && (length < 1 || length > kMaxFirstSide))
            return refuse(say("each side must be M, N or a number from 1 to %1", {kMaxFirstSide}));
        family.sides.push_back(side == "m" ? ShapeFamily::kM : static_cast<int>(length));
    }
    if (const std::size_t needed = kSidesOfShapes[static_cast<int>(kind)]; family.sides.size() != needed)
        return refuse(sayOf(static_cast<int>(needed), "this shape takes %n side", "this shape takes %n sides"));
    if (std::count(family.sides.begin(), family.sides.end(), ShapeFamily::kN) == 0)
        std::replace(family.sides.begin(), family.sides.end(), ShapeFamily::kM, ShapeFamily::kN);
    return family.boardAt({1, 1}).map([&](const Board&) { return family; });
}

std::vector<ShapeFamily> shapeFamiliesFor(const Board& board) {
    using enum ShapeFamily::Kind;
    constexpr int kM = ShapeFamily::kM;
    constexpr int kN = ShapeFamily::kN;
    const Grid grid = board.grid();
    const Site size = board.size();
    std::vector<ShapeFamily> families{{grid, Triangle, {kN}}, {grid, Hexagon, {kN, kN, kN}}, {grid, Rhombus, {kM, kN}}};
    if (grid == kCubes)
        families = {{grid, ShapeFamily::Kind::Box, {kN, kN, kN}},
                    {grid, ShapeFamily::Kind::Box, {size.layer, kM, kN}},
                    {grid, ShapeFamily::Kind::Box, {size.layer, size.row, kN}}};
    std::stable_partition(families.begin(), families.end(),
                          [&](const ShapeFamily& family) { return isMember(family, board); });
    return families;
}

} // namespace dominoscope::sizes
