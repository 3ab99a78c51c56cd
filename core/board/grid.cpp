#include "core/board/grid.h"

#include <vector>

namespace dominoscope {

namespace {

constexpr Turn kQuarterTurn{{1, 0, 2}, {-1, 1, 1}};
constexpr Turn kSixthTurn{{1, 2, 0}, {-1, -1, -1}};
constexpr Turn kMirrorOfSquares{{0, 1, 2}, {-1, 1, 1}, true};
constexpr Turn kMirrorOfHexagons{{2, 1, 0}, {1, 1, 1}, true};

std::vector<Turn> allTurns(const Turn& smallest, const Turn& mirror, const std::vector<Turn>& faces = {Turn{}}) {
    std::vector<Turn> all;
    for (const Turn& side : {Turn{}, mirror}) {
        for (const Turn& face : faces) {
            Turn around;
            do {
                all.push_back(side.then(face).then(around));
                around = around.then(smallest);
            } while (around != Turn{});
        }
    }
    return all;
}

std::vector<Turn> facesOfACube() {
    const Turn tip = Grid::tipping();
    const Turn over = tip.then(tip);
    return {Turn{}, tip, over, over.then(tip), kQuarterTurn.then(tip), kQuarterTurn.then(over).then(tip)};
}

constexpr std::array<Cell, 6> kStepsOfCubes{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {kLayerPitch, 0}, {-kLayerPitch, 0}}};
constexpr std::array<Cell, 6> kStepsOfHexagons{{{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}}};
constexpr std::array<Cell, 3> kStepsPointingUp{{{0, 1}, {1, 0}, {0, -1}}};
constexpr std::array<Cell, 3> kStepsPointingDown{{{0, 1}, {0, -1}, {-1, 0}}};

} // namespace

std::span<const Turn> Grid::turns(bool flips) const {
    static const std::vector<Turn> kOfSquares = allTurns(kQuarterTurn, kMirrorOfSquares);
    static const std::vector<Turn> kOfHexagons = allTurns(kSixthTurn, kMirrorOfHexagons);
    static const std::vector<Turn> kOfCubes = allTurns(kQuarterTurn, kMirrorOfSquares, facesOfACube());
    const std::span<const Turn> all = kind == Kind::Squares ? kOfSquares : kind == Kind::Cubes ? kOfCubes : kOfHexagons;
    return flips ? all : all.first(all.size() / 2);
}

Turn Grid::topToBottom() const {
    return leftToRight().then(turns(false)[kind == Kind::Squares || kind == Kind::Cubes ? 2 : 3]);
}

std::span<const Cell> Grid::stepsFrom(Cell cell) const {
    switch (kind) {
    case Kind::Squares: return std::span(kStepsOfCubes).first(4);
    case Kind::Triangles: return pointsUp(cell) ? kStepsPointingUp : kStepsPointingDown;
    case Kind::Hexagons: return kStepsOfHexagons;
    case Kind::Cubes: return kStepsOfCubes;
    }
    return {};
}

std::string_view nameOf(Grid grid) {
    constexpr std::array<std::string_view, 4> kNames{"squares", "triangles", "hexagons", "cubes"};
    return kNames[static_cast<int>(grid.kind)];
}

std::optional<Grid> gridNamed(std::string_view name) {
    for (const Grid grid : kGrids) {
        if (nameOf(grid) == name) return grid;
    }
    return std::nullopt;
}

std::string nameOf(Cell cell) {
    return "(" + std::to_string(cell.row + 1) + ", " + std::to_string(cell.column + 1) + ")";
}

std::string nameOf(Cell cell, Grid grid) {
    if (grid != kCubes) return nameOf(cell);
    const Site cube = cubeOf(cell);
    return "(" + std::to_string(cube.layer + 1) + ", " + nameOf(Cell{cube.row, cube.column}).substr(1);
}

} // namespace dominoscope
