#include "core/teaching/piece_words.h"

#include "core/pieces/words/verdict_words.h"
#include "core/pieces/words/weight_words.h"

namespace dominoscope {

std::string wordsForColors(const pieces::ColorCounts& counts) {
    return english(pieces::tellColors(counts));
}

ToldProof tell(const pieces::WeightProof& proof, const pieces::Tray& tray) {
    const pieces::ToldWeights told = pieces::tellInParts(proof, tray);
    return {english(sentences({told.colors, told.points})),
            english(told.covers),
            english(told.pieceCount.empty() ? told.covers : told.pieceCount),
            english(told.conclusion),
            english(told.counted),
            told.addsNumbers};
}

std::string tell(const pieces::Analysis& analysis, const pieces::Tray& tray) {
    return english(pieces::tell(analysis, tray));
}

std::string tell(const pieces::Judgement& judgement, const pieces::Tray& tray) {
    return english(pieces::tell(judgement, tray));
}

} // namespace dominoscope
