#include "core/pieces/words/verdict_words.h"

#include "core/pieces/words/color_words.h"
#include "core/pieces/words/weight_words.h"
#include "core/tiling/verdict_words.h"

namespace dominoscope::pieces {

namespace {

struct ProofTeller {
    const Tray& tray;

    Phrase operator()(const Unsettled& proof) const {
        return proof.shortage == Shortage::Memory
                   ? say("The search ran out of memory before it found a tiling or a proof.")
                   : say("The search ran out of time before it found a tiling or a proof.");
    }

    Phrase operator()(const FoundTilings& proof) const {
        if (proof.each.size() > 1) return say("Two different tilings were found.");
        if (proof.shortage == Shortage::None) return say("A search of all other ways found no second tiling.");
        return proof.shortage == Shortage::Memory
                   ? say("A tiling was found, and memory ran out in the search for a second.")
                   : say("A tiling was found, and time ran out in the search for a second.");
    }

    Phrase operator()(const WeightProof& proof) const { return tellInParts(proof, tray).whole(); }

    Phrase operator()(const CaseTree& proof) const {
        const int ends = proof.deadEndCount();
        if (ends > 1) return say("Each of %1 cases ends at a cell that nothing can cover.", {ends});
        const Phrase cell = verbatim(nameOf(proof.steps.back().cell, tray.grid));
        if (proof.steps.size() == 1) return say("Nothing can cover cell %1.", {cell});
        const auto usesSymmetry = [](const CaseStep& step) { return !step.skipped.empty(); };
        return std::any_of(proof.steps.begin(), proof.steps.end(), usesSymmetry)
                   ? say("The pieces that are forced, up to symmetry, leave nothing that can cover cell %1.", {cell})
                   : say("The pieces that are forced leave nothing that can cover cell %1.", {cell});
    }

    Phrase operator()(const ExhaustedSearch& /*proof*/) const {
        return say("A search of every way to lay the pieces found no tiling. It found no short proof either.");
    }
};

} // namespace

Phrase headlineOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::None: return headlineOf(dominoscope::Verdict::None);
    case Verdict::Unique: return headlineOf(dominoscope::Verdict::Unique);
    case Verdict::Many: return headlineOf(dominoscope::Verdict::Many);
    case Verdict::Some: return say("At least one tiling");
    case Verdict::Unknown: break;
    }
    return say("Unknown");
}

Phrase tell(const Proof& proof, const Tray& tray) {
    return std::visit(ProofTeller{tray}, proof);
}

Phrase tell(const Analysis& analysis, const Tray& tray) {
    return tell(proofOf(analysis), tray);
}

Phrase tell(const Judgement& judgement, const Tray& tray) {
    constexpr std::size_t kMostTold = 3;
    const Phrase colors = tellColors(judgement.counts);
    if (judgement.proves == Certainty::Unknown)
        return say("The search could not settle whether this coloring is a proof.");
    if (judgement.proof) {
        ToldWeights told = tellInParts(*judgement.proof, tray);
        // The colors are the reader's own, so only what is added to them is told.
        if (!told.addsNumbers && told.points.empty()) told.colors = {};
        return told.whole();
    }
    if (judgement.proves == Certainty::Yes)
        return say("No choice among what the pieces can cover adds up to %1 cells.", {colors});
    if (judgement.choice.empty() || judgement.choice.size() > kMostTold)
        return say("The colors allow it: the pieces can cover exactly %1 cells.", {colors});
    Phrase choice;
    for (const ChosenCover& chosen : judgement.choice) {
        const Phrase item = sayOf(chosen.times, "%n piece on %1", "%n pieces on %1",
                                  {tellColors(judgement.covers[chosen.piece][chosen.cover].counts)});
        choice = choice.empty() ? item : say("%1, plus %2", {choice, item});
    }
    return say("The colors allow it: %1 would cover exactly the board's %2 cells.", {choice, colors});
}

} // namespace dominoscope::pieces
