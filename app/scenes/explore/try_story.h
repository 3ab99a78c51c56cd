#pragma once

#include "app/scenes/board/story.h"

namespace dominoscope::app {

/// The user tiles by hand, with dominoes or any pieces.
[[nodiscard]] StoryResult tryStory(const Document& document, const Job& job);

} // namespace dominoscope::app
