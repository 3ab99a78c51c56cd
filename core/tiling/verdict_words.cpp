#include "core/tiling/verdict_words.h"

namespace dominoscope {

namespace {

Phrase cellPhrase(const Analysis& analysis, Index at) {
    return verbatim(nameOf(analysis.tiling.cellAt(at)));
}

Phrase tellImpossibility(const Analysis& analysis) {
    switch (analysis.reason) {
    case Impossibility::OddCellCount:
        return sayOf(analysis.colors.total(), "The board has %n free cell, an odd number, and each domino covers two.",
                     "The board has %n free cells, an odd number, and each domino covers two.");
    case Impossibility::UnequalColors:
        return say("The board has %1 light and %2 dark cells, and each domino covers one of each.",
                   {analysis.colors.light, analysis.colors.dark});
    case Impossibility::UnequalColorsInPiece:
        return say(
            "The separate piece at %1 has %2 light and %3 dark cells, and each domino covers one of each.",
            {cellPhrase(analysis, analysis.piece.front()), analysis.pieceColors.light, analysis.pieceColors.dark});
    case Impossibility::DeadEnd:
        return sayOf(analysis.forcing.stepCount(), "After %n forced domino, cell %1 has no free neighbor.",
                     "After %n forced dominoes, cell %1 has no free neighbor.",
                     {cellPhrase(analysis, analysis.forcing.deadEnd)});
    case Impossibility::Hall: break;
    }
    const Obstruction& obstruction = analysis.obstruction;
    return say("%1 of one color, %2 among them, have only %3 between them (Hall's condition).",
               {sayOf(std::ssize(obstruction.crowded), "%n cell", "%n cells"),
                cellPhrase(analysis, obstruction.crowded.front()),
                sayOf(std::ssize(obstruction.partners), "%n free neighbor", "%n free neighbors")});
}

Phrase tellImpossibilityOfLozenges(const Analysis& analysis) {
    switch (analysis.reason) {
    case Impossibility::OddCellCount:
        return sayOf(analysis.colors.total(),
                     "The board has %n free triangle, an odd number, and each lozenge covers two.",
                     "The board has %n free triangles, an odd number, and each lozenge covers two.");
    case Impossibility::UnequalColors:
        return say("The board has %1 up and %2 down triangles, and each lozenge covers one of each.",
                   {analysis.colors.light, analysis.colors.dark});
    case Impossibility::UnequalColorsInPiece:
        return say(
            "The separate piece at %1 has %2 up and %3 down triangles, and each lozenge covers one of each.",
            {cellPhrase(analysis, analysis.piece.front()), analysis.pieceColors.light, analysis.pieceColors.dark});
    case Impossibility::DeadEnd:
        return sayOf(analysis.forcing.stepCount(), "After %n forced lozenge, triangle %1 has no free neighbor.",
                     "After %n forced lozenges, triangle %1 has no free neighbor.",
                     {cellPhrase(analysis, analysis.forcing.deadEnd)});
    case Impossibility::Hall: break;
    }
    const Obstruction& obstruction = analysis.obstruction;
    const Index first = obstruction.crowded.front();
    const std::int64_t count = std::ssize(obstruction.crowded);
    return say("%1, %2 among them, have only %3 between them (Hall's condition).",
               {Board::isDark(first) ? sayOf(count, "%n down triangle", "%n down triangles")
                                     : sayOf(count, "%n up triangle", "%n up triangles"),
                cellPhrase(analysis, first),
                sayOf(std::ssize(obstruction.partners), "%n free neighbor", "%n free neighbors")});
}

Phrase tellOfLozenges(const Analysis& analysis) {
    if (analysis.verdict == Verdict::None) return tellImpossibilityOfLozenges(analysis);
    if (analysis.verdict == Verdict::Many)
        return say("Turning the %1 lozenges on a cycle through %2 makes one tiling into another.",
                   {analysis.cycle.size() / 2, cellPhrase(analysis, analysis.cycle.front())});
    if (analysis.forcing.stepCount() == 0) return say("No triangle is free, so there is nothing to add.");
    return sayOf(analysis.forcing.waves.count(), "Every lozenge is forced, in %n wave.",
                 "Every lozenge is forced, in %n waves.");
}

Phrase tellAsideOfLozenges(const Analysis& analysis) {
    if (analysis.verdict == Verdict::None)
        return sayOf(analysis.dominoesThatFit, "At most %n lozenge fits.", "At most %n lozenges fit.");
    const int forced = analysis.forcing.stepCount();
    return forced == 0 ? say("No lozenge is forced.")
                       : sayOf(forced, "Forcing stalls after %n lozenge.", "Forcing stalls after %n lozenges.");
}

} // namespace

Phrase headlineOf(Verdict verdict) {
    if (verdict == Verdict::None) return say("No tiling");
    return verdict == Verdict::Unique ? say("Exactly one tiling") : say("Many tilings");
}

Phrase tell(const Analysis& analysis) {
    if (analysis.tiling.grid() == kTriangles) return tellOfLozenges(analysis);
    if (analysis.verdict == Verdict::None) return tellImpossibility(analysis);
    if (analysis.verdict == Verdict::Many)
        return say("Sliding the %1 dominoes on a cycle through %2 turns one tiling into another.",
                   {analysis.cycle.size() / 2, cellPhrase(analysis, analysis.cycle.front())});
    if (analysis.forcing.stepCount() == 0) return say("No cell is free, so there is nothing to add.");
    return sayOf(analysis.forcing.waves.count(), "Every domino is forced, in %n wave.",
                 "Every domino is forced, in %n waves.");
}

Phrase tellAside(const Analysis& analysis) {
    if (analysis.verdict == Verdict::Unique) return {};
    if (analysis.tiling.grid() == kTriangles) return tellAsideOfLozenges(analysis);
    if (analysis.verdict == Verdict::None)
        return sayOf(analysis.dominoesThatFit, "At most %n domino fits.", "At most %n dominoes fit.");
    const int forced = analysis.forcing.stepCount();
    return forced == 0 ? say("No domino is forced.")
                       : sayOf(forced, "Forcing stalls after %n domino.", "Forcing stalls after %n dominoes.");
}

std::string explain(const Analysis& analysis) {
    return english(asClause(tell(analysis)));
}

} // namespace dominoscope
