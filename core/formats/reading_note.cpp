#include "core/formats/reading_note.h"

#include "core/basics/as_is.h"

#include <algorithm>

namespace dominoscope {

namespace {

Phrase sizeReadOf(const Board& board) {
    const Site size = board.size();
    if (board.grid() == kSquares) return say("read as %1 × %2 cells", {asIs(size.row), asIs(size.column)});
    if (board.grid() == kCubes)
        return sayOf(size.layer, "read as %n layer of %1 × %2 cubes", "read as %n layers of %1 × %2 cubes",
                     {asIs(size.row), asIs(size.column)});
    const int cells = board.cellCount() - board.count(Square::Blocked);
    const std::vector rows{sayOf(size.row, "%n row", "%n rows")};
    return board.grid() == kTriangles ? sayOf(cells, "read as %n triangle in %1", "read as %n triangles in %1", rows)
                                      : sayOf(cells, "read as %n hexagon in %1", "read as %n hexagons in %1", rows);
}

} // namespace

Phrase noteOn(const Board& board, const std::vector<Phrase>& remarks) {
    Phrase note = sizeReadOf(board);
    for (const Phrase& remark : remarks)
        note = say("%1; %2", {note, remark});
    return note;
}

Phrase remarkOnLeftOut(std::vector<int> lines) {
    // Only a file of very many cases, each with a heading, has more.
    constexpr int kMostRuns = 50;
    std::sort(lines.begin(), lines.end());
    Phrase list;
    std::size_t at = 0;
    for (int runs = 0; at < lines.size() && runs < kMostRuns; ++at, ++runs) {
        std::size_t last = at;
        while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1)
            ++last;
        Phrase run = asIs(lines[at]);
        if (last > at + 1) run = say("%1 to %2", {run, asIs(lines[at = last])});
        list = list.empty() ? run : say("%1, %2", {list, run});
    }
    if (at < lines.size()) list = say("%1 and %2 more", {list, lines.size() - at});
    return sayOf(std::ssize(lines), "line %1 was left out", "lines %1 were left out", {list});
}

Phrase remarkOnSymbol(const Phrase& symbol, bool isFree) {
    return isFree ? say("%1 was read as a free cell", {symbol}) : say("%1 was read as a blocked cell", {symbol});
}

} // namespace dominoscope
