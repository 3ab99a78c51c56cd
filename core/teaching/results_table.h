#pragma once

#include "core/teaching/results.h"

namespace dominoscope {

[[nodiscard]] Phrase wordsFor(Grade grade);
/// Such as "right", "right (try 2)" or "wrong (hint, right after the reason)".
[[nodiscard]] Phrase wordsFor(const TaskResult& result);
/// Such as "Yes: wrong", or for an answer on the board, "right (after the reason)".
[[nodiscard]] Phrase wordsFor(const JudgedTry& judged, const Task& task);

/// A row for each student, in UTF-8 and in English. Text that a spreadsheet would run as a formula starts with an
/// apostrophe.
[[nodiscard]] std::string resultsCsv(const Lesson& lesson, const std::vector<StudentResult>& students,
                                     char separator = ',');

} // namespace dominoscope
