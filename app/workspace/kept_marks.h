#pragma once

#include "core/teaching/marks.h"

namespace dominoscope::app {

// A teacher's remarks, among the user's settings. A lesson and its copies share them.

[[nodiscard]] Marks keptMarks(const Lesson& lesson);
/// An empty remark takes the old one away. False if they could not be written.
[[nodiscard]] bool keepMarks(const Lesson& lesson, const Marks& marks);

} // namespace dominoscope::app
