#pragma once

#include "core/questions/question.h"
#include "core/teaching/lesson.h"

namespace dominoscope {

// The documents that show a page, and the page that an edited document stands for.

/// The question, with a student's work on it.
[[nodiscard]] Document questionDocument(const LessonPage& page, const Attempt& attempt);

/// The reason, or the question if there is none. One that is on the student's board is shown on `right`, if that is
/// given. A reason with no settings tells the story of its task's question.
[[nodiscard]] Document reasonDocument(const LessonPage& page, const Attempt* right = nullptr);

/// The picture for an answer key: a right answer where that says all, and otherwise the reason at its answer.
[[nodiscard]] Document keyDocument(const LessonPage& page, const Attempt& right);

/// The page after its question or its reason was edited as a document. The two share the board, the tray and what is
/// laid. Each has its own view, marks, colors and annotations.
[[nodiscard]] LessonPage withQuestionFrom(LessonPage page, Document edited);
[[nodiscard]] LessonPage withReasonFrom(LessonPage page, Document edited);

/// The page's reason, or else the one that it would begin with.
[[nodiscard]] Reason reasonOrDefault(const LessonPage& page);

/// The page with this task, in a view that does not give the answer away, and with the reason that answers it. The
/// reason's own words and annotations stay.
[[nodiscard]] LessonPage withTask(LessonPage page, const Task& task);

/// A page that asks the usual question about a subject: whether it can be tiled or painted. `inWords` gives the
/// question its language.
[[nodiscard]] LessonPage pageAskingAbout(const Subject& subject, std::string (*inWords)(const Phrase&));

/// The tasks of `question` that are meant for such a subject, whether or not this one has a right answer.
[[nodiscard]] std::vector<const TaskKind*> tasksOffered(const Question& question, const Subject& subject);

/// The name of the tool that a student has on a page: the task's, or one to try things out with. Null for none.
[[nodiscard]] const char* toolOn(const LessonPage& page);

} // namespace dominoscope
