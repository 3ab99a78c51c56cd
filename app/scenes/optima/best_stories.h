#pragma once

#include "app/scenes/board/story.h"

namespace dominoscope::app {

// The most and the fewest. The story that a document has chosen says which of the four questions it is.

/// The construction and the reason, side by side.
[[nodiscard]] StoryResult bestStory(const Document& document, const Job& job);
/// The two boards of that story, still bare.
[[nodiscard]] std::unique_ptr<BoardScene> bestDraft(const Subject& subject);
/// By hand, with a score.
[[nodiscard]] StoryResult tryBestStory(const Document& document, const Job& job);

} // namespace dominoscope::app
