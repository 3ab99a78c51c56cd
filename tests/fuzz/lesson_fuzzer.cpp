#include "core/questions/solving.h"
#include "core/teaching/lesson.h"
#include "core/teaching/page_views.h"
#include "tests/fuzz/entry.h"

namespace dominoscope::testing {

void fuzz(const std::string& text) {
    const Result<Lesson> lesson = readLesson(text);
    if (!lesson) return;
    for (const LessonPage& page : lesson->pages) {
        const Subject& start = page.document.subject;
        if (start.board().area() > 10'000) return;
        (void)reasonDocument(page);
        // Solving is bounded, but not by the fuzzer's patience.
        if (!page.task || start.board().area() > 36) continue;
        if (const Result<SolvedTask> solved = solve(*page.task, start))
            require(judge(*solved, solved->solution.right).grade == Grade::Right);
    }
    require(readLesson(writeLesson(*lesson)).has_value());
}

} // namespace dominoscope::testing
