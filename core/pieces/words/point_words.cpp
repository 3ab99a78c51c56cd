#include "core/pieces/words/point_words.h"

#include "core/pieces/words/color_words.h"

namespace dominoscope::pieces {

namespace {

Phrase tellPointsOfColors(const Measure& weighed, Scoring scoring) {
    const Measure points{Measure::Unit::Points};
    if (weighed.unit == Measure::Unit::ColoredCells)
        return say("Give %1 to each %3 cell, and %2 to each other cell.",
                   {points.of(scoring.of(1)), points.of(scoring.of(0)), weighed.colors});
    if (scoring == Scoring{-1, 1}) return say("Count the plain cells, at 1 point each.");
    if (scoring == Scoring{-2, 1})
        return say("Count plain less shaded: 1 point for a plain cell, and −1 for a shaded one.");
    if (scoring == Scoring{2, -1})
        return say("Count shaded less plain: 1 point for a shaded cell, and −1 for a plain one.");
    return say("Give %1 to each shaded cell, and %2 to each plain cell.",
               {points.of(scoring.of(1)), points.of(scoring.of(0))});
}

} // namespace

Measure measureOfWeights(const WeightProof& proof) {
    if (proof.mismatch == Mismatch::Area || proof.mismatch == Mismatch::NoRoom) return {Measure::Unit::Cells};
    if (proof.colorWeights == std::vector{0, 1}) return {Measure::Unit::ShadedCells};
    std::vector<Phrase> names;
    for (int color = 0; color < std::ssize(proof.colorWeights); ++color) {
        if (proof.colorCounts[color] == 0 || proof.colorWeights[color] == 0) continue;
        if (proof.colorWeights[color] != 1) return {Measure::Unit::Sum};
        names.push_back(nameOfColor(color));
    }
    return names.empty() ? Measure{Measure::Unit::Sum} : Measure{Measure::Unit::ColoredCells, oneOf(std::move(names))};
}

Phrase tellWeights(const WeightProof& proof, bool withArea) {
    const Measure weighed = measureOfWeights(proof);
    if (weighed.unit == Measure::Unit::Sum)
        return say("Write these numbers in the cells. They add up to %1.", {signedNumber(proof.total)});
    return sentences(
        {weighed.unit == Measure::Unit::ShadedCells ? tellShading(proof.pattern) : tellColoring(proof.pattern),
         withArea ? say("Of the %1 cells, that makes %2.", {proof.area, weighed.of(proof.total)})
                  : say("That makes %1.", {weighed.of(proof.total)})});
}

Phrase tellPoints(const WeightProof& proof, Scoring scoring) {
    const Measure weighed = measureOfWeights(proof);
    const Measure points{Measure::Unit::Points};
    const std::int64_t total = scoring.of(proof.total, proof.area);
    if (weighed.unit == Measure::Unit::Sum) {
        const Phrase added = signedNumber(scoring.offset);
        return sentences({scoring.scale == 1 ? say("Turn them into points: add %1 to each.", {added})
                                             : say("Turn them into points: multiply each by %1, and add %2.",
                                                   {signedNumber(scoring.scale), added}),
                          say("The %1 cells then have %2.", {proof.area, points.of(total)})});
    }
    const auto counted = static_cast<int>(proof.total);
    std::vector<Clash::Term> terms{{counted, scoring.of(1)}, {proof.area - counted, scoring.of(0)}};
    std::erase_if(terms, [](const Clash::Term& term) { return term.times == 0 || term.value == 0; });
    if (terms.size() == 2 && terms[0].value < 0) std::swap(terms[0], terms[1]);
    return sentences(
        {tellPointsOfColors(weighed, scoring), say("The board has %1.", {points.of(workedOut(terms), total)})});
}

} // namespace dominoscope::pieces
