#include "core/teaching/marks.h"
#include "core/teaching/page_views.h"
#include "core/teaching/results_table.h"
#include "tests/fuzz/entry.h"

namespace dominoscope::testing {

void fuzz(const std::string& text) {
    if (const Result<Marks> marks = readMarks(text); !marks) require(!marks.error().cause.empty());
    const Result<HandIn> handIn = readHandIn(text);
    if (!handIn) return;
    const Result<HandIn> again = readHandIn(writeHandIn(*handIn));
    require(again && again->tries.size() == handIn->tries.size());

    // Whatever was handed in meets every judge that suits a bare board of its size.
    PageTry tried = handIn->tries.front();
    if (!tried.work || tried.work->board().area() > 36) return;
    Subject start = *tried.work;
    if (Drawing* drawing = start.drawing(); drawing != nullptr && !start.is<ColoringBoard>())
        *drawing = {drawing->board.blank()};
    if (auto* free = start.as<FreeBoard>()) free->laid = {};
    for (const Question* question : questions()) {
        for (const TaskKind* kind : tasksOffered(*question, start)) {
            const Lesson lesson{handIn->lessonTitle, {}, {}, {{{}, {}, {start}, kind->task()}}};
            tried.question = questionsOf(lesson).front();
            const Result<StudentResult> student = Marker(lesson).mark({lesson.title, handIn->student, {tried}});
            require(student && !resultsCsv(lesson, {*student}).empty());
        }
    }
}

} // namespace dominoscope::testing
