#include "core/board/grid.h"

namespace dominoscope {

namespace {

constexpr std::array<Turn, 8> kTurnsOfSquares{{{{1, 0}, {0, 1}},
                                               {{0, -1}, {1, 0}},
                                               {{-1, 0}, {0, -1}},
                                               {{0, 1}, {-1, 0}},
                                               {{1, 0}, {0, -1}},
                                               {{0, -1}, {-1, 0}},
                                               {{-1, 0}, {0, 1}},
                                               {{0, 1}, {1, 0}}}};
constexpr std::array<Cell, 4> kStepsOfSquares{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

} // namespace

std::span<const Turn> Grid::turns(bool flips) const {
    std::span<const Turn> all;
    switch (kind) {
    case Kind::Squares: all = kTurnsOfSquares; break;
    }
    return flips ? all : all.first(all.size() / 2);
}

std::span<const Cell> Grid::stepsFrom(Cell /*cell*/) const {
    switch (kind) {
    case Kind::Squares: return kStepsOfSquares;
    }
    return {};
}

} // namespace dominoscope
