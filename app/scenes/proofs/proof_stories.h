#pragma once

#include "app/scenes/board/story.h"

namespace dominoscope::app {

// Stories about whether a board can be tiled. Each has a file of its own.
[[nodiscard]] StoryResult proofStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult gomoryStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult augmentingStory(const Document& document, const Job& job);

} // namespace dominoscope::app
