#pragma once

#include "core/basics/job.h"
#include "core/questions/solving.h"
#include "core/teaching/hand_in.h"

namespace dominoscope {

/// The last two have no answer that counts: the page could not take one, or it came only after the reason.
enum class Outcome : std::uint8_t { Right, Unfinished, Wrong, NotTried, NotOffered, AfterReason };

struct JudgedTry {
    enum class Counts : std::uint8_t { Yes, PastTheLimit, AfterReason };

    Attempt attempt;
    Assessment assessment;
    Counts counts = Counts::Yes;
};

/// What the teacher says to one answer.
struct Remark {
    std::string mark;
    std::string comment;

    [[nodiscard]] bool empty() const { return mark.empty() && comment.empty(); }
    friend bool operator==(const Remark&, const Remark&) = default;
};

struct TaskResult {
    /// In the teacher's lesson, from 0.
    int page = 0;
    /// Of the first right try among those that count, or else of the last of them.
    Outcome outcome = Outcome::NotTried;
    PageTry tried;
    /// That try, or with none that counts, the last.
    Attempt attempt;
    Assessment assessment = {};
    /// Oldest first.
    std::vector<JudgedTry> tries = {};
    /// False for a hand-in of version 1, which holds only the last.
    bool knowsTries = false;
    Remark remark = {};

    /// How many there were up to the first right one, or else in all. Those after the reason are not among them.
    [[nodiscard]] int triesTaken() const;
    /// And with no Show me.
    [[nodiscard]] bool isRightAtFirstTry() const;
    /// The last answer after the reason, unless one before it was right.
    [[nodiscard]] const JudgedTry* afterReason() const;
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
    [[nodiscard]] int tasksOffered() const { return static_cast<int>(tasks.size()) - count(Outcome::NotOffered); }
    /// Nothing if the hand-in holds no tries.
    [[nodiscard]] std::optional<int> rightAtFirstTry() const;
    [[nodiscard]] int rightAfterReason() const;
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
    [[nodiscard]] Result<TaskResult> markTask(int at, const PageTry& tried, const Job& job);

    const Lesson& lesson_;
    std::vector<MarkedPage> pages_;
};

} // namespace dominoscope
