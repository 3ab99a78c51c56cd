#pragma once

#include "app/scene/glimpse.h"
#include "app/scenes/board/story.h"
#include "core/sizes/large_board.h"

namespace dominoscope::app {

inline constexpr int kMillisecondsBetweenGlimpses = 80;

/// "For which sizes?": a table of sizes, beside the picture of one of them or of a part of the proof. While the search
/// goes on, `glimpse` gets the table as far as it is filled.
[[nodiscard]] StoryResult sizesStoryInView(const Document& document, const Job& job, const Glimpse& glimpse);
[[nodiscard]] StoryResult sizesStory(const Document& document, const Job& job);

/// The same question on the other grids, where a table of a named shape is all there is.
[[nodiscard]] StoryResult shapeSizesStory(const Document& document, const Job& job, const Glimpse& glimpse);

/// A large board that has no tiling by a rule for all sizes, with a way to that rule's picture.
[[nodiscard]] std::unique_ptr<BoardScene> ruledBoardScene(const Board& rest, const sizes::RuledAnalysis& ruled);

} // namespace dominoscope::app
