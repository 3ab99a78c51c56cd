#include "core/pieces/words/cut_words.h"

#include "core/pieces/words/clash_words.h"

#include <algorithm>
#include <map>

namespace dominoscope::pieces {

namespace {

Phrase tellDominoCuts(const CutCount& count) {
    const auto even = std::count_if(count.lines.begin(), count.lines.end(),
                                    [](const CutCount::Line& line) { return line.leastCuts == 2; });
    const auto odd = std::ssize(count.lines) - even;
    if (even == 0) return {};
    return sentences(
        {odd == 0 ? say("Each line has an even number of cells on one side.")
                  : sayOf(even, "%n line has an even number of cells on one side.",
                          "%n lines have an even number of cells on one side."),
         say("Whole dominoes cover an even number there, so the halves of cut dominoes are even in number too: at "
             "least 2."),
         odd == 0 ? Phrase() : sayOf(odd, "The other line cuts at least 1.", "The other %n lines cut at least 1.")});
}

Phrase tellPieceCuts(const CutCount& count) {
    if (count.cutsNeeded() == std::ssize(count.lines)) return {};
    const auto parts = [](const std::vector<int>& all) {
        return all.empty() ? Phrase(0) : anyOf({all.begin(), all.end()});
    };
    return sentences(
        {say("On one side of a line, whole pieces cover a multiple of %1 cells, and cut pieces cover the rest.",
             {count.unit}),
         count.partsAbove == count.partsLeft
             ? say("A cut piece has %1 of its cells there.", {parts(count.partsAbove)})
             : say("A cut piece has %1 of its cells above a level line, or %2 to the left of an upright one.",
                   {parts(count.partsAbove), parts(count.partsLeft)}),
         say("So each line cuts at least as many pieces as the number at its end.")});
}

} // namespace

ToldCuts tellInParts(const CutCount& count) {
    const bool ofDominoes = count.unit == 2 && count.mostLinesOfAPiece == 1 && count.partsAbove == count.partsLeft;
    std::map<int, int, std::greater<>> linesWith;
    for (const CutCount::Line& line : count.lines)
        ++linesWith[line.leastCuts];
    std::vector<Clash::Term> terms;
    terms.reserve(linesWith.size());
    for (const auto& [cuts, lines] : linesWith)
        terms.push_back({lines, cuts});
    const Phrase lines = sayOf(std::ssize(count.lines), "Suppose that the board's %n inner grid line cuts a piece.",
                               "Suppose that each of the board's %n inner grid lines cuts a piece.");
    const Phrase end = say("So every tiling has a fault line.");
    if (ofDominoes)
        return {lines, tellDominoCuts(count),
                sentences({sayOf(count.cutsNeeded(), "A domino crosses only one line, so the lines need %1 domino.",
                                 "A domino crosses only one line, so the lines need %1 dominoes.", {workedOut(terms)}),
                           say("But %1 hold only %2.", {Measure{}.of(count.area), count.mostPieces()}), end})};
    return {
        lines, tellPieceCuts(count),
        sentences({sayOf(count.cutsNeeded(), "The lines need %1 cut.", "The lines need %1 cuts.", {workedOut(terms)}),
                   say("But %1 hold at most %2, and each crosses at most %3: that makes %4.",
                       {Measure{}.of(count.area), sayOf(count.mostPieces(), "%n piece", "%n pieces"),
                        sayOf(count.mostLinesOfAPiece, "%n line", "%n lines"),
                        std::int64_t{count.mostPieces()} * count.mostLinesOfAPiece}),
                   end})};
}

} // namespace dominoscope::pieces
