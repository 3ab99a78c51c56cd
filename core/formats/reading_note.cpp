#include "core/formats/reading_note.h"

#include "core/basics/as_is.h"

#include <algorithm>

namespace dominoscope {

Phrase noteOn(const Board& board, const std::vector<Phrase>& remarks) {
    Phrase note = say("read as %1 × %2 cells", {asIs(board.rows()), asIs(board.columns())});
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
