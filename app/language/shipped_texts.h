#pragma once

#include "core/teaching/lesson.h"

#include <QString>

namespace dominoscope::app {

/// A lesson that came with the program, in the spoken language. It asks the same questions under the same ids. Any
/// other lesson stays as it is, and so does a teacher's copy.
[[nodiscard]] Lesson inSpokenLanguage(Lesson lesson);
/// Likewise for an example, which is known by its title and note.
[[nodiscard]] Subject inSpokenLanguage(Subject subject);

/// For listing them without reading all of them.
[[nodiscard]] QString lessonText(const QString& englishTitle, const QString& text);
[[nodiscard]] QString exampleText(const QString& text);

} // namespace dominoscope::app
