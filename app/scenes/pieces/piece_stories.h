#pragma once

#include "app/scenes/board/story.h"
#include "core/pieces/analysis.h"
#include "core/pieces/cut_count.h"

namespace dominoscope::app {

/// Of the cube that is left.
inline const Setting<int> kGoneLayer{"layer", 1, ResetBy::Edit, Renews::Scene};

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

/// One for each kind of `pieces::Proof`. Those with little to draw are in `piece_proof_story.cpp`.
[[nodiscard]] std::unique_ptr<BoardScene> sceneOf(const Document& document, pieces::WeightProof proof);
[[nodiscard]] std::unique_ptr<BoardScene> sceneOf(const Document& document, pieces::CaseTree proof);

[[nodiscard]] std::unique_ptr<BoardScene> leftCellScene(const Document& document, const Job& job);
/// Asks for the tiling or the proof without one cell. A cell off the board leads back to all cells.
[[nodiscard]] Document withCellLeft(Document document, Cell cell);

/// `any` is a tiling.
[[nodiscard]] std::unique_ptr<BoardScene> cutCountScene(const Document& document, pieces::Tiling any,
                                                        pieces::CutCount count);
/// The caption of a tiling with these fault lines.
[[nodiscard]] QString faultLinesQuestion(const std::vector<pieces::FaultLine>& lines);

/// The student's colors, not yet judged.
[[nodiscard]] std::unique_ptr<BoardScene> ownColorsDraft(const Subject& subject);

} // namespace dominoscope::app
