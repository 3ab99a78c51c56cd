#pragma once

#include "core/teaching/lesson.h"

namespace dominoscope {

// A student may color cells and lay pieces on any page, beside what its task is answered with.

namespace setting {
/// The brush's colors are drawn over a story that has none of its own.
inline const Setting<bool> kScratch{"scratch", false};
} // namespace setting

/// The names of a student's tools: first the page's own, or else the pointer, and then those for scratch.
[[nodiscard]] std::vector<const char*> toolsOn(const LessonPage& page);

/// The question with all of a student's work. A page that tells a story shows scratch on its bare board, and so only
/// while `isScratching`.
[[nodiscard]] Document workDocument(const LessonPage& page, Attempt attempt, bool isScratching = true);

/// For the teacher: the page's own story, unless there is scratch to show.
[[nodiscard]] Document handedInDocument(const LessonPage& page, const Attempt& attempt);

} // namespace dominoscope
