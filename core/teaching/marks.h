#pragma once

#include "core/teaching/results.h"

#include <map>

namespace dominoscope {

/// A teacher's remarks, by `keyOf` the answers that they are about.
using Marks = std::map<std::string, Remark>;

/// Made from the student's name, the page, and the answer with its why. So a remark outlasts moving the files and
/// rewording the lesson, and leaves an answer that was handed in anew with a change.
[[nodiscard]] std::string keyOf(const StudentResult& student, const TaskResult& task, const Lesson& lesson);

/// Gives each answer that has no remark yet the one among `marks`.
void addRemarks(std::vector<StudentResult>& students, const Marks& marks, const Lesson& lesson);

/// Reads a `.dominomarks` file.
[[nodiscard]] Result<Marks> readMarks(std::string_view text);
[[nodiscard]] std::string writeMarks(const std::vector<StudentResult>& students, const Lesson& lesson);

} // namespace dominoscope
