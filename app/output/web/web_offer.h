#pragma once

#include "core/teaching/lesson.h"

namespace dominoscope::app {

/// A castle of more colors has too many layers for a page.
inline constexpr int kMostColorsBuiltOnWeb = 8;

/// What a web page does with a page's task.
enum class WebOffer : std::uint8_t { NoTask, CheckedAtOnce, KeptForTeacher, NotOffered };

/// Solves nothing.
[[nodiscard]] WebOffer webOfferOf(const Lesson& lesson, const LessonPage& page);

} // namespace dominoscope::app
