#pragma once

#include "core/teaching/results.h"

#include <QString>

namespace dominoscope::app {

/// As CSV with a byte order mark, without which Excel misreads names that have accents.
[[nodiscard]] Result<void> writeResults(const QString& path, const Lesson& lesson,
                                        const std::vector<StudentResult>& students, char separator);

/// One PDF in which each student starts a page: their boards, results and words, with the teacher's remarks.
[[nodiscard]] Result<void> writeHandBack(const QString& path, const Lesson& lesson,
                                         const std::vector<StudentResult>& students, const Job& job);

} // namespace dominoscope::app
