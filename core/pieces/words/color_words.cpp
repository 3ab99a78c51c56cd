#include "core/pieces/words/color_words.h"

namespace dominoscope::pieces {

namespace {

/// Empty for a pattern that needs a sentence of its own.
Phrase nameOfPattern(const Pattern& pattern) {
    const int period = pattern.period;
    if (pattern.grid == kCubes && pattern.kind == PatternKind::Blocks)
        return say("blocks of %1 × %1 × %1 cubes", {pattern.blockSide});
    if (pattern.grid == kCubes && pattern.kind == PatternKind::Diagonals)
        return say("slanted planes that repeat every %1 cubes", {period});
    switch (pattern.kind) {
    case PatternKind::Columns:
        return period == 2 ? say("every other column") : say("stripes that repeat every %1 columns", {period});
    case PatternKind::Rows:
        return period == 2 ? say("every other row") : say("stripes that repeat every %1 rows", {period});
    case PatternKind::Diagonals: return say("diagonal stripes that repeat every %1 cells", {period});
    case PatternKind::Antidiagonals: return say("falling diagonal stripes that repeat every %1 cells", {period});
    case PatternKind::Blocks: return say("blocks of %1 × %1 cells", {pattern.blockSide});
    case PatternKind::Lattice: return say("this repeating pattern");
    default: return {};
    }
}

} // namespace

Phrase nameOfColor(int color) {
    return std::array{say("plain"), say("dotted"), say("striped"), say("crossed"), say("ringed"), say("boxed")}[color];
}

Phrase tellColors(const ColorCounts& counts) {
    const ColorCounts& n = counts;
    const std::array each{sayOf(n[0], "%n plain", "%n plain"),     sayOf(n[1], "%n dotted", "%n dotted"),
                          sayOf(n[2], "%n striped", "%n striped"), sayOf(n[3], "%n crossed", "%n crossed"),
                          sayOf(n[4], "%n ringed", "%n ringed"),   sayOf(n[5], "%n boxed", "%n boxed")};
    std::vector<Phrase> items;
    for (int color = 0; color < kMaxColors; ++color) {
        if (counts[color] > 0) items.push_back(each[color]);
    }
    return items.empty() ? Phrase(0) : allOf(std::move(items));
}

Phrase tellShading(const Pattern& pattern) {
    if (pattern.kind == PatternKind::Chessboard) {
        if (pattern.grid == kTriangles) return say("Shade all the triangles that point one way.");
        return pattern.grid == kCubes ? say("Shade the cubes like a chessboard in space.")
                                      : say("Shade the board like a chessboard.");
    }
    const Phrase name = nameOfPattern(pattern);
    return name.empty() ? say("Shade the cells like this.") : say("Shade %1.", {name});
}

Phrase tellColoring(const Pattern& pattern) {
    if (pattern.kind == PatternKind::Chessboard) {
        if (pattern.grid == kTriangles) return say("Color the triangles by the way they point.");
        return pattern.grid == kCubes ? say("Color the cubes like a chessboard in space.")
                                      : say("Color the board like a chessboard.");
    }
    const Phrase name = nameOfPattern(pattern);
    return name.empty() ? say("Color the cells like this.") : say("Color %1.", {name});
}

} // namespace dominoscope::pieces
