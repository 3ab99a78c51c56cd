#include "app/output/results/results_file.h"

#include "app/output/files/writing.h"
#include "core/teaching/results_table.h"

namespace dominoscope::app {

Result<void> writeResults(const QString& path, const Lesson& lesson, const std::vector<StudentResult>& students,
                          char separator) {
    return writeFile(path, "\xef\xbb\xbf" + resultsCsv(lesson, students, separator));
}

} // namespace dominoscope::app
