#pragma once

#include "app/scenes/board/story.h"

namespace dominoscope::app {

// Stories about a board's many tilings. Each has a file of its own.
[[nodiscard]] StoryResult sampleStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult doubleStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult probabilityStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult galleryStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult flipStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult flipPathStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult surfaceStory(const Document& document, const Job& job);
/// What `surfaceStory` tells on triangles.
[[nodiscard]] StoryResult cubesStory(const Document& document, const Job& job);
[[nodiscard]] StoryResult shufflingStory(const Document& document, const Job& job);

/// A button that shows the next seed's tiling, and the seed itself.
[[nodiscard]] Control shuffleControl();
[[nodiscard]] Control seedControl(const Document& document);

} // namespace dominoscope::app
