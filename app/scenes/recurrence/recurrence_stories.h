#pragma once

#include "app/scenes/board/story.h"

namespace dominoscope::app {

/// The equations of a strip's ragged ends in pictures, then its values and its recurrence.
[[nodiscard]] StoryResult recurrenceStory(const Document& document, const Job& job);
/// The user gives the next term, or the recurrence's numbers.
[[nodiscard]] StoryResult guessRecurrenceStory(const Document& document, const Job& job);

} // namespace dominoscope::app
