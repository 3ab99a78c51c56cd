#include "tests/core/grids/real_geometry.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numbers>

namespace dominoscope::testing {

namespace {

double gapBetween(const Vector& one, const Vector& other) {
    return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

Vector times(const Matrix& matrix, const Vector& vector) {
    Vector product{};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column)
            product[row] += matrix[row][column] * vector[column];
    }
    return product;
}

std::vector<Matrix> rigidMotionsOf(Grid grid, bool turns, bool mirrors) {
    const double angle = std::numbers::pi / (grid == kSquares || grid == kCubes ? 2 : 3);
    const double c = std::cos(angle);
    const double s = std::sin(angle);
    std::vector<Matrix> generators;
    if (turns) generators.push_back({{{c, -s, 0}, {s, c, 0}, {0, 0, 1}}});
    if (turns && grid == kCubes) generators.push_back({{{1, 0, 0}, {0, c, -s}, {0, s, c}}});
    if (turns && mirrors) generators.push_back({{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}});
    std::vector<Matrix> all{{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}};
    for (std::size_t next = 0; next < all.size(); ++next) {
        for (const Matrix& generator : generators) {
            const Matrix product{times(generator, all[next][0]), times(generator, all[next][1]),
                                 times(generator, all[next][2])};
            const Vector probe{1, 10, 100};
            const auto isSame = [&](const Matrix& known) {
                return gapBetween(times(known, probe), times(product, probe)) < 1e-6;
            };
            if (std::none_of(all.begin(), all.end(), isSame)) all.push_back(product);
        }
    }
    return all;
}

std::vector<Vector> realCentersOf(const std::vector<Cell>& cells, Grid grid) {
    std::vector<Vector> centers;
    centers.reserve(cells.size());
    for (const Cell cell : cells)
        centers.push_back(realCenterOf(cell, grid));
    return centers;
}

std::vector<int> landedAmong(const std::vector<Vector>& targets, const std::vector<Vector>& points, const Matrix& turn,
                             int onto) {
    std::vector<int> places;
    const Vector first = times(turn, points[0]);
    for (const Vector& point : points) {
        Vector moved = times(turn, point);
        for (int axis = 0; axis < 3; ++axis)
            moved[axis] += targets[onto][axis] - first[axis];
        const auto found = std::find_if(targets.begin(), targets.end(),
                                        [&](const Vector& target) { return gapBetween(target, moved) < 1e-6; });
        if (found == targets.end()) return {};
        places.push_back(static_cast<int>(found - targets.begin()));
    }
    return places;
}

} // namespace

Vector realCenterOf(Cell cell, Grid grid) {
    const double row = cell.row;
    const double column = cell.column;
    const double half = std::numbers::sqrt3 / 2;
    if (grid == kHexagons) return {column + row / 2, row * half, 0};
    if (grid == kTriangles) return {column * half, 1.5 * row + ((cell.row + cell.column) % 2 == 0 ? 1 : 0.5), 0};
    return grid == kCubes ? Vector{column, std::fmod(row, 64), std::floor(row / 64)} : Vector{column, row, 0};
}

double realDistance(Cell one, Cell other, Grid grid) {
    return gapBetween(realCenterOf(one, grid), realCenterOf(other, grid));
}

bool areCongruent(const std::vector<Cell>& one, const std::vector<Cell>& other, Grid grid, bool mirrors) {
    if (one.size() != other.size()) return false;
    for (const Matrix& turn : rigidMotionsOf(grid, true, mirrors)) {
        for (int onto = 0; onto < std::ssize(other); ++onto) {
            if (!landedAmong(realCentersOf(other, grid), realCentersOf(one, grid), turn, onto).empty()) return true;
        }
    }
    return one.empty();
}

RealBoard::RealBoard(const Board& board, const pieces::Tray& tray) : tray_(tray) {
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (board.isFree(at)) cells_.push_back(board.cellAt(at));
    }
    centers_ = realCentersOf(cells_, board.grid());
    for (int piece = 0; piece < tray.count(); ++piece) {
        std::set<std::uint32_t> seen;
        for (const Matrix& turn : rigidMotionsOf(board.grid(), tray.turns, tray.flips && board.grid() != kCubes)) {
            for (int onto = 0; onto < std::ssize(cells_); ++onto) {
                std::uint32_t bits = 0;
                for (const int cell : landed(realCentersOf(tray.pieces[piece].cells, board.grid()), turn, onto))
                    bits |= 1U << cell;
                if (bits != 0 && seen.insert(bits).second) places_.push_back({piece, bits});
            }
        }
    }
}

std::vector<int> RealBoard::landed(const std::vector<Vector>& points, const Matrix& turn, int onto) const {
    return landedAmong(centers_, points, turn, onto);
}

template <class Visit>
void RealBoard::forEachPacking(Visit visit) const {
    std::vector<std::uint32_t> laid;
    std::vector<int> used(tray_.count());
    const std::function<void(std::size_t, std::uint32_t)> extend = [&](std::size_t from, std::uint32_t covered) {
        visit(laid, covered, used);
        for (std::size_t at = from; at < places_.size(); ++at) {
            const Place place = places_[at];
            if ((place.bits & covered) != 0 || used[place.piece] == tray_.pieces[place.piece].most) continue;
            laid.push_back(place.bits);
            ++used[place.piece];
            extend(at + 1, covered | place.bits);
            --used[place.piece];
            laid.pop_back();
        }
    };
    extend(0, 0);
}

RealBoard::Tilings RealBoard::tilings(std::uint32_t without) const {
    Tilings all;
    forEachPacking([&](const std::vector<std::uint32_t>& laid, std::uint32_t covered, const std::vector<int>& used) {
        if (covered != (((1U << cells_.size()) - 1) & ~without)) return;
        for (int piece = 0; piece < tray_.count(); ++piece) {
            if (used[piece] < tray_.pieces[piece].least) return;
        }
        std::vector<std::uint32_t> sorted = laid;
        std::sort(sorted.begin(), sorted.end());
        all.insert(sorted);
    });
    return all;
}

int RealBoard::tilingsUpToSymmetry() const {
    const Grid grid = tray_.grid;
    const bool mayMirror = tray_.flips && grid != kCubes;
    const auto hasMirrorImage = [&](const pieces::Piece& piece) {
        std::vector<Vector> mirrored = realCentersOf(piece.cells, grid);
        for (Vector& point : mirrored)
            point[0] = -point[0];
        return std::any_of(tray_.pieces.begin(), tray_.pieces.end(), [&](const pieces::Piece& other) {
            if (other.size() != piece.size() || other.least != piece.least || other.most != piece.most) return false;
            for (const Matrix& turn : rigidMotionsOf(grid, true, false)) {
                for (int onto = 0; onto < other.size(); ++onto) {
                    if (!landedAmong(realCentersOf(other.cells, grid), mirrored, turn, onto).empty()) return true;
                }
            }
            return false;
        });
    };
    std::vector<std::vector<int>> symmetries;
    for (const Matrix& turn : rigidMotionsOf(
             grid, true, mayMirror || std::all_of(tray_.pieces.begin(), tray_.pieces.end(), hasMirrorImage))) {
        for (int onto = 0; onto < std::ssize(cells_); ++onto) {
            if (std::vector<int> images = landed(centers_, turn, onto); !images.empty()) symmetries.push_back(images);
        }
    }
    Tilings classes;
    for (const std::vector<std::uint32_t>& tiling : tilings()) {
        std::vector<std::uint32_t> least = tiling;
        for (const std::vector<int>& symmetry : symmetries) {
            std::vector<std::uint32_t> image(tiling.size());
            for (std::size_t at = 0; at < tiling.size() * cells_.size(); ++at)
                image[at / cells_.size()] |= (tiling[at / cells_.size()] >> at % cells_.size() & 1)
                                             << symmetry[at % cells_.size()];
            std::sort(image.begin(), image.end());
            least = std::min(least, image);
        }
        classes.insert(least);
    }
    return static_cast<int>(classes.size());
}

int RealBoard::mostThatFit() const {
    std::size_t most = 0;
    forEachPacking([&](const auto& laid, std::uint32_t, const auto&) { most = std::max(most, laid.size()); });
    return static_cast<int>(most);
}

int RealBoard::fewestThatJam() const {
    std::size_t fewest = cells_.size();
    forEachPacking([&](const auto& laid, std::uint32_t covered, const std::vector<int>& used) {
        const auto fits = [&](Place place) {
            return (place.bits & covered) == 0 && used[place.piece] < tray_.pieces[place.piece].most;
        };
        if (laid.size() < fewest && std::none_of(places_.begin(), places_.end(), fits)) fewest = laid.size();
    });
    return static_cast<int>(fewest);
}

int RealBoard::fewestThatBlock() const {
    int fewest = static_cast<int>(cells_.size());
    for (std::uint32_t blocked = 0; blocked >> cells_.size() == 0; ++blocked) {
        const auto fits = [&](Place place) { return (place.bits & blocked) == 0; };
        if (std::popcount(blocked) < fewest && std::none_of(places_.begin(), places_.end(), fits))
            fewest = std::popcount(blocked);
    }
    return fewest;
}

} // namespace dominoscope::testing
