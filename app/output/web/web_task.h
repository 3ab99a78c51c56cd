#pragma once

#include "core/questions/task_kind.h"
#include "core/teaching/lesson.h"

#include <QJsonObject>

namespace dominoscope::app {

/// What a page asks, which gives nothing away.
[[nodiscard]] QJsonObject taskFields(const Lesson& lesson, const LessonPage& page);

/// What the script needs to tell a right answer. Unless it `explains`, it leaves it to the student to say why.
[[nodiscard]] QJsonObject keyFields(const SolvedTask& solved, bool explains, const Job& job);

} // namespace dominoscope::app
