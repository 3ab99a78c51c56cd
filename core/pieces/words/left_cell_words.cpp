#include "core/pieces/words/left_cell_words.h"

#include "core/pieces/words/clash_words.h"
#include "core/pieces/words/color_words.h"
#include "core/pieces/words/weight_words.h"
#include "core/text/text.h"

#include <algorithm>

namespace dominoscope::pieces {

ToldStrike tellInParts(const Strike& strike, const Tray& tray) {
    const WeightProof& proof = strike.proof;
    const ToldWeights told = tellInParts(proof, tray);
    const Phrase argument = sentences({told.covers, told.pieceCount, told.conclusion});
    const Phrase area = Measure{}.of(proof.area);
    if (proof.pattern.kind == PatternKind::Plain)
        return {say("Whichever cell is left, the board has %1 to cover.", {area}), told.points, argument,
                say("So no cell can be left.")};
    const Measure shaded{Measure::Unit::ShadedCells};
    const std::vector rest{area, shaded.of(proof.total)};
    return {sentences({tellShading(proof.pattern), say("That makes %1.", {shaded.of(proof.total + strike.weight)}),
                       strike.weight == 1
                           ? say("Suppose that a shaded cell is left. Without it, the board has %1, with %2.", rest)
                           : say("Suppose that a plain cell is left. Without it, the board has %1, with %2.", rest)}),
            told.points, argument,
            strike.weight == 1 ? say("So no shaded cell can be left.") : say("So no plain cell can be left.")};
}

Phrase tell(const Leaving& leaving, Grid grid) {
    const Phrase cell = verbatim(nameOf(leaving.cell, grid));
    const std::optional<std::int64_t> count = parseInteger(leaving.count);
    if (!count || *count == kHugeNumber) return say("This tiling leaves cell %1.", {cell});
    return sayOf(*count, "This is the only tiling that leaves cell %1.",
                 "This is one of the %n tilings that leave cell %1.", {cell});
}

Phrase headlineOf(const LeftCells& cells) {
    const auto yes = std::count(cells.answers.begin(), cells.answers.end(), Certainty::Yes);
    const bool isOpen =
        std::find(cells.answers.begin(), cells.answers.end(), Certainty::Unknown) != cells.answers.end();
    if (yes == 0) return isOpen ? say("Unknown") : say("No cell can be left");
    return isOpen ? sayOf(yes, "At least %n cell can be left", "At least %n cells can be left")
                  : sayOf(yes, "%n cell can be left", "%n cells can be left");
}

Phrase tell(const LeftCells& cells, const Board& board) {
    constexpr int kMostNamed = 5;
    const auto yes = std::count(cells.answers.begin(), cells.answers.end(), Certainty::Yes);
    const auto open = std::count(cells.answers.begin(), cells.answers.end(), Certainty::Unknown);
    if (open > 0)
        return sentences({yes == 0 ? Phrase() : sayOf(yes, "%n cell can be left.", "%n cells can be left."),
                          sayOf(open, "The search was cut short with %n cell still open.",
                                "The search was cut short with %n cells still open.")});
    if (yes == 0) return say("No tiling leaves exactly one cell.");
    if (yes > 1 && yes == board.count(Square::Free)) return say("Any one of the %1 cells can be left.", {yes});
    if (yes > kMostNamed) return say("Any one of %1 cells can be left, and no other.", {yes});
    std::vector<Phrase> names;
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (cells.answers[at] == Certainty::Yes) names.push_back(verbatim(nameOf(board.cellAt(at), board.grid())));
    }
    return sayOf(yes, "Only cell %1 can be left.", "Exactly %n cells can be left: %1.", {allOf(std::move(names))});
}

} // namespace dominoscope::pieces
