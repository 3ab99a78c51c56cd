#include "core/pieces/proving/motifs.h"

#include <algorithm>
#include <bit>
#include <mutex>

namespace dominoscope::pieces {

namespace {

constexpr int kMostClassesShadedFreely = 9;
constexpr int kMostClassesOfAnyLattice = 16;
constexpr int kMostClasses = 64;

std::vector<std::uint64_t> shadingsOf(int classes) {
    std::vector<std::uint64_t> shadings;
    if (classes == 2) return {2};
    if (classes <= kMostClassesShadedFreely) {
        for (std::uint64_t bits = 1; bits >> classes == 0; ++bits) {
            const int twice = 2 * std::popcount(bits);
            if (twice < classes || (twice == classes && bits % 2 == 0)) shadings.push_back(bits);
        }
    } else {
        for (int one = 0; one < classes; ++one) {
            for (int other = classes <= kMostClassesOfAnyLattice ? 0 : one; other <= one; ++other)
                shadings.push_back(std::uint64_t{1} << one | std::uint64_t{1} << other);
        }
    }
    std::stable_sort(shadings.begin(), shadings.end(),
                     [](std::uint64_t one, std::uint64_t other) { return std::popcount(one) < std::popcount(other); });
    return shadings;
}

Motif blocksMotif(int side, int colors) {
    Motif motif{{side, colors * side, (colors - 1) * side}, {PatternKind::Blocks, colors, side}};
    motif.shadings.resize(colors);
    for (int at = 0; at < motif.lattice.classCount(); ++at)
        motif.shadings[at % motif.lattice.columns / side] |= std::uint64_t{1} << at;
    if (colors == 2) motif.shadings.erase(motif.shadings.begin());
    return motif;
}

void addMotifsWith(int classes, std::vector<Motif>& motifs) {
    const std::vector<std::uint64_t> shadings = shadingsOf(classes);
    const auto add = [&](Lattice lattice, PatternKind kind) { motifs.push_back({lattice, {kind, classes}, shadings}); };
    add({1, classes, classes - 1}, classes == 2 ? PatternKind::Chessboard : PatternKind::Diagonals);
    if (classes > 2) add({1, classes, 1}, PatternKind::Antidiagonals);
    add({1, classes, 0}, PatternKind::Columns);
    add({classes, 1, 0}, PatternKind::Rows);
    for (int side = 2; 2 * side * side <= classes; ++side) {
        const int colors = classes / (side * side);
        if (classes % (side * side) == 0 && colors <= kMaxColors) motifs.push_back(blocksMotif(side, colors));
    }
    for (int rows = 1; rows < classes && classes <= kMostClassesOfAnyLattice; ++rows) {
        for (int shift = 0; classes % rows == 0 && shift < classes / rows; ++shift) {
            if (rows > 1 || (shift > 1 && shift < classes - 1))
                add({rows, classes / rows, shift}, PatternKind::Lattice);
        }
    }
}

/// A square grid's pattern, as it looks on another flat grid.
Pattern patternOn(Grid grid, Pattern pattern) {
    using enum PatternKind;
    const PatternKind kind = pattern.kind;
    if (grid == kTriangles && kind != Chessboard && kind != Rows) pattern.kind = Lattice;
    if (grid == kHexagons && kind == Antidiagonals) pattern.kind = Lattice;
    if (grid == kHexagons && kind == Chessboard) pattern.kind = Diagonals;
    if (grid == kHexagons && kind == Columns) pattern.kind = Antidiagonals;
    pattern.grid = grid;
    return pattern;
}

std::vector<Motif> flatMotifs(Grid grid) {
    std::vector<Motif> motifs;
    for (int classes = 2; classes <= kMostClasses; ++classes)
        addMotifsWith(classes, motifs);
    std::erase_if(motifs,
                  [&](const Motif& motif) { return grid != kSquares && motif.pattern.kind == PatternKind::Blocks; });
    for (Motif& motif : motifs)
        motif.pattern = patternOn(grid, motif.pattern);
    return motifs;
}

void addSolidLattices(int classes, const std::vector<std::uint64_t>& shadings, std::vector<Motif>& motifs) {
    for (int layers = 1; layers <= classes; ++layers) {
        for (int rows = 1; layers * rows <= classes; ++rows) {
            const int columns = classes / (layers * rows);
            for (int code = 0; classes % (layers * rows) == 0 && code < columns * rows * columns; ++code) {
                const Lattice lattice{
                    rows, columns, code % columns, layers, {code / columns % rows, code / columns / rows}};
                motifs.push_back({lattice, {PatternKind::Lattice, classes, 1, kCubes}, shadings});
            }
        }
    }
}

std::vector<Motif> solidMotifs() {
    std::vector<Motif> motifs;
    const auto addBlocks = [&](int side) {
        Motif motif = blocksMotif(side, 2);
        motif.lattice.layers = side;
        motif.lattice.layerShift = {0, side};
        motif.pattern.grid = kCubes;
        for (int layer = 1; layer < side; ++layer)
            motif.shadings[0] |= motif.shadings[0] << (2 * side * side);
        motifs.push_back(std::move(motif));
    };
    for (int classes = 2; classes <= kMaxBoxSide; ++classes) {
        const std::vector<std::uint64_t> shadings = shadingsOf(classes);
        const auto add = [&](Lattice lattice, PatternKind kind) {
            motifs.push_back({lattice, {kind, classes, 1, kCubes}, shadings});
        };
        add({1, classes, classes - 1, 1, {0, classes - 1}},
            classes == 2 ? PatternKind::Chessboard : PatternKind::Diagonals);
        add({1, classes, 0, 1}, PatternKind::Columns);
        add({classes, 1, 0, 1}, PatternKind::Rows);
        if (classes <= kMostClassesShadedFreely) addSolidLattices(classes, shadings, motifs);
        // In space, blocks are easier to see than slanted planes.
        if (classes == 2 || classes == 4) addBlocks(classes / 2 + 1);
    }
    return motifs;
}

} // namespace

const std::vector<Motif>& allMotifs(Grid grid) {
    static std::array<std::once_flag, kGrids.size()> made;
    static std::array<std::vector<Motif>, kGrids.size()> all;
    const auto at = static_cast<int>(grid.kind);
    std::call_once(made[at], [&] { all[at] = grid == kCubes ? solidMotifs() : flatMotifs(grid); });
    return all[at];
}

} // namespace dominoscope::pieces
