#pragma once

#include "core/teaching/lesson.h"
#include "core/teaching/puzzle.h"

#include <QStringList>

namespace dominoscope::app {

/// A question for paper, with its answer.
struct Exercise {
    QString heading;
    QString text;
    Document question;
    /// It ends in a number or a choice, to be written down.
    bool asksForWords = false;
    /// Without a task there is nothing to write, and nothing to try.
    bool hasTask = true;
    QString answer = {};
    Document solution = {};
    /// For a count of tilings that can all be drawn: more than there are, in steps that give little away.
    int gridsForCount = 0;
    bool asksWhy = false;
    bool buildsCastle = false;
};

/// Works the answer out. Refuses a task that cannot be done.
[[nodiscard]] Result<Exercise> exerciseOf(const LessonPage& page, const Job& job);
[[nodiscard]] Exercise exerciseOf(const Puzzle& puzzle);
[[nodiscard]] int gridsToCount(const Puzzle& puzzle);

[[nodiscard]] QString labelOf(PuzzleKind kind);
[[nodiscard]] QString labelOf(PuzzleLevel level);
template <class Item, std::size_t Count>
[[nodiscard]] QStringList labelsOf(const std::array<Item, Count>& items) {
    QStringList labels;
    for (const Item item : items)
        labels << labelOf(item);
    return labels;
}
/// A page that asks the usual question about a subject, in the spoken language.
[[nodiscard]] LessonPage pageOf(const Subject& subject);
/// A puzzle with the view to solve it in, and the view that proves its answer.
[[nodiscard]] LessonPage pageOf(const Puzzle& puzzle);

} // namespace dominoscope::app
