#pragma once

#include "core/basics/job.h"
#include "core/questions/solving.h"
#include "core/teaching/hand_in.h"

namespace dominoscope {

enum class Outcome : std::uint8_t { Right, Unfinished, Wrong, NotTried };

struct TaskResult {
    /// In the teacher's lesson, from 0.
    int page = 0;
    Outcome outcome = Outcome::NotTried;
    PageTry tried;
    Attempt attempt;
    Assessment assessment = {};
};

struct StudentResult {
    std::string name;
    std::string file;
    /// One for each page of the lesson that has a task.
    std::vector<TaskResult> tasks;
    /// Answers to questions that the lesson no longer asks.
    int strayAnswers = 0;

    [[nodiscard]] int count(Outcome outcome) const;
    [[nodiscard]] int count(bool PageTry::*help) const;
};

/// Whether it answers this lesson, or an earlier draft of it: some question is the same, and so is the id or every
/// question. For a hand-in without an id, the title stands in for it.
[[nodiscard]] bool answersLesson(const HandIn& handIn, const Lesson& lesson);

/// Judges the hand-ins for one lesson. Each page is solved once, and each different answer is judged once.
class Marker {
public:
    /// `lesson` must outlive it.
    explicit Marker(const Lesson& lesson) : lesson_(lesson), pages_(lesson.pages.size()) {}

    /// Refuses a hand-in for another lesson, or with work that does not fit its page.
    [[nodiscard]] Result<StudentResult> mark(const HandIn& handIn, const Job& job = {});

private:
    struct MarkedPage {
        std::optional<Result<SolvedTask>> solved;
        std::vector<std::pair<Attempt, Assessment>> seen;
    };

    [[nodiscard]] Assessment assess(int page, const Attempt& attempt, const Job& job);

    const Lesson& lesson_;
    std::vector<MarkedPage> pages_;
};

/// Such as "right", or "wrong (hint, Show me)".
[[nodiscard]] std::string wordsFor(const TaskResult& result);
/// A row for each student, in UTF-8. Text that a spreadsheet would run as a formula starts with an apostrophe.
[[nodiscard]] std::string resultsCsv(const Lesson& lesson, const std::vector<StudentResult>& students);

} // namespace dominoscope
