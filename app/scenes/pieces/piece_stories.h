#pragma once

#include "app/scenes/board/story.h"
#include "core/pieces/analysis.h"

namespace dominoscope::app {

// The stories of a board with a tray. Each has a file of its own.

[[nodiscard]] StoryResult pieceProofStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult pieceGalleryStory(const Document& document, const Job& job);
// These are for dominoes too.
[[nodiscard]] StoryResult ownColorsStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult faultFreeStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult golombStory(const Document& document, const Job& job);
/// `proof` tells of the board without the cell that was picked.
[[nodiscard]] StoryResult removalStory(const Document& document, const Job& job,
                                       StoryResult (*proof)(const Document&, const Job&));

/// The ways to tell that there is no tiling.
[[nodiscard]] std::unique_ptr<BoardScene> weightProofScene(const Subject& subject, pieces::WeightProof proof);
[[nodiscard]] std::unique_ptr<BoardScene> caseTreeScene(const Subject& subject, pieces::Analysis analysis);
/// The student's colors, not yet judged.
[[nodiscard]] std::unique_ptr<BoardScene> ownColorsDraft(const Subject& subject);

} // namespace dominoscope::app
