#pragma once

#include "core/teaching/marks.h"

#include <QStringList>

namespace dominoscope::app {

struct ClassResults {
    Lesson lesson;
    /// By name.
    std::vector<StudentResult> students;
    /// For each file that was skipped or read only in part, its name and why.
    QStringList notes;
    int skipped = 0;
    /// From the `.dominomarks` files that were named. They are not on the answers yet.
    Marks marks = {};
};

/// Reads hand-ins, and the files in and below any folder among `paths`. The lesson is the one that `paths` name; or
/// else the one that most of them answer, of `known` and the built-in ones. A lesson or marks inside a folder are never
/// taken, since a student may have put them there.
[[nodiscard]] Result<ClassResults> readClassResults(const QStringList& paths, std::vector<Lesson> known,
                                                    const Job& job);

} // namespace dominoscope::app
