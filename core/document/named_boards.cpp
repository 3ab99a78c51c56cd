#include "core/document/named_boards.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/board/shapes.h"
#include "core/problems/input_reader.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// As many sides as `example` has. With three, one number stands for all.
Result<std::vector<int>> sidesLike(std::string_view example, std::string_view parameter) {
    const auto wanted = std::count(example.begin(), example.end(), 'x') + 1;
    std::vector<int> sides;
    for (std::string_view rest = parameter; std::ssize(sides) < wanted;) {
        const std::size_t end = std::min({rest.find_first_of("xX"), rest.find("×"), rest.size()});
        const std::optional<std::int64_t> side = parseInteger(rest.substr(0, end));
        if (!side) break;
        if (*side > kMaxCells) return failureOf(checkBoardSize(*side, 1));
        sides.push_back(static_cast<int>(std::max<std::int64_t>(*side, 0)));
        if (end == rest.size()) {
            if (sides.size() == 1 && wanted == 3) sides.assign(3, static_cast<int>(sides[0]));
            if (std::ssize(sides) == wanted) return sides;
            break;
        }
        rest.remove_prefix(end + characterAt(rest, end).size());
    }
    return refuse(say("expected a size such as %1, but found %2", {asIs(example), asIs(quote(parameter))}));
}

struct NamedShape {
    std::string_view name;
    /// The first is its usual one.
    std::array<Grid, 2> grids;
    Result<Board> (*make)(Grid grid, std::string_view parameter);
};

using Sides = std::vector<int>;

constexpr std::array kNamedShapes{
    NamedShape{"rect",
               {kSquares, kSquares},
               [](Grid, std::string_view parameter) {
                   return readBoardSize(parameter).map([](BoardSize size) { return Board(size.rows, size.columns); });
               }},
    NamedShape{"aztec",
               {kSquares, kSquares},
               [](Grid, std::string_view parameter) {
                   return readSizeParameter(parameter, say("the order"), 1, kMaxSquareSide / 2).map(aztecDiamond);
               }},
    NamedShape{"mutilated",
               {kSquares, kSquares},
               [](Grid, std::string_view parameter) {
                   return readSizeParameter(parameter, say("the side"), 2, kMaxSquareSide).map(mutilatedSquare);
               }},
    NamedShape{"hexagon",
               {kTriangles, kHexagons},
               [](Grid grid, std::string_view parameter) {
                   return sidesLike("2x3x4", parameter).and_then([&](const Sides& sides) {
                       return hexagonOf(grid, sides[0], sides[1], sides[2]);
                   });
               }},
    NamedShape{"triangle",
               {kTriangles, kHexagons},
               [](Grid grid, std::string_view parameter) {
                   return sidesLike("6", parameter).and_then([&](const Sides& sides) {
                       return triangleOf(grid, sides[0]);
                   });
               }},
    NamedShape{"rhombus",
               {kTriangles, kHexagons},
               [](Grid grid, std::string_view parameter) {
                   return sidesLike("4x7", parameter).and_then([&](const Sides& sides) {
                       return rhombusOf(grid, sides[0], sides[1]);
                   });
               }},
    NamedShape{"box",
               {kCubes, kCubes},
               [](Grid, std::string_view parameter) {
                   return sidesLike("3x4x5", parameter).and_then([](const Sides& sides) {
                       return boxOfCubes(sides[0], sides[1], sides[2]);
                   });
               }},
};

const NamedShape* findShape(std::string_view name) {
    const auto* found = std::find_if(kNamedShapes.begin(), kNamedShapes.end(),
                                     [&](const NamedShape& shape) { return shape.name == name; });
    return found == kNamedShapes.end() ? nullptr : found;
}

} // namespace

bool isBoardName(std::string_view word) {
    return findShape(word) != nullptr;
}

Result<Board> namedBoard(std::string_view word, std::string_view parameter, std::optional<Grid> grid) {
    const NamedShape& shape = *findShape(word);
    const Grid chosen = grid.value_or(shape.grids[0]);
    if (chosen != shape.grids[0] && chosen != shape.grids[1]) return refuseNameOn(chosen, word);
    return shape.make(chosen, parameter);
}

Failure refuseNameOn(Grid grid, std::string_view word) {
    std::vector<Phrase> names;
    for (const NamedShape& shape : kNamedShapes) {
        if (shape.grids[0] == grid || shape.grids[1] == grid) names.push_back(verbatim(shape.name));
    }
    return refuse(say("%1 is no shape on the grid of %2, which has %3",
                      {asIs(word), asIs(nameOf(grid)), allOf(std::move(names))}));
}

} // namespace dominoscope
