#include "core/teaching/results.h"

#include "core/questions/means.h"
#include "core/text/text.h"

#include <algorithm>
#include <array>

namespace dominoscope {

int TaskResult::triesTaken() const {
    int taken = 0;
    for (const JudgedTry& each : tries) {
        if (each.counts == JudgedTry::Counts::AfterReason) break;
        if (++taken == kMostTriesKept) taken += tried.omittedTries;
        if (each.assessment.grade == Grade::Right) break;
    }
    return taken;
}

bool TaskResult::isRightAtFirstTry() const {
    return knowsTries && outcome == Outcome::Right && triesTaken() == 1 && !tried.usedShowMe;
}

const JudgedTry* TaskResult::afterReason() const {
    const bool hasOne =
        outcome != Outcome::Right && !tries.empty() && tries.back().counts == JudgedTry::Counts::AfterReason;
    return hasOne ? &tries.back() : nullptr;
}

std::optional<int> StudentResult::rightAtFirstTry() const {
    if (tasks.empty() || !tasks.front().knowsTries) return std::nullopt;
    return static_cast<int>(std::count_if(tasks.begin(), tasks.end(), std::mem_fn(&TaskResult::isRightAtFirstTry)));
}

int StudentResult::rightAfterReason() const {
    return static_cast<int>(std::count_if(tasks.begin(), tasks.end(), [](const TaskResult& task) {
        return task.afterReason() != nullptr && task.afterReason()->assessment.grade == Grade::Right;
    }));
}

int StudentResult::count(Outcome outcome) const {
    return static_cast<int>(
        std::count_if(tasks.begin(), tasks.end(), [&](const TaskResult& task) { return task.outcome == outcome; }));
}

int StudentResult::count(bool PageTry::*help) const {
    return static_cast<int>(
        std::count_if(tasks.begin(), tasks.end(), [&](const TaskResult& task) { return task.tried.*help; }));
}

bool answersLesson(const HandIn& handIn, const Lesson& lesson) {
    const std::vector<const PageTry*> tries = triesByPage(handIn, lesson);
    const auto known = std::ssize(tries) - std::count(tries.begin(), tries.end(), nullptr);
    const bool isNamed = handIn.lessonId.empty() ? handIn.lessonTitle == lesson.originalOf(lesson.title)
                                                 : familyOf(handIn.lessonId) == familyOf(lesson.id);
    return known > 0 && (isNamed || known == std::ssize(handIn.tries));
}

Assessment Marker::assess(int page, const Attempt& attempt, const Job& job) {
    MarkedPage& marked = pages_[page];
    for (const std::pair<Attempt, Assessment>& earlier : marked.seen) {
        if (earlier.first == attempt) return earlier.second;
    }
    if (!marked.solved) marked.solved = solve(*lesson_.pages[page].task, lesson_.pages[page].document.subject, job);
    return marked.seen.emplace_back(attempt, judge(*marked.solved, attempt, job.silent())).second;
}

Result<TaskResult> Marker::markTask(int at, const PageTry& tried, const Job& job) {
    using Counts = JudgedTry::Counts;
    const LessonPage& page = lesson_.pages[at];
    const Result<Attempt> latest = attemptOf(tried, page);
    if (!latest) return failureOf(latest);
    TaskResult result{at, tried.notOffered ? Outcome::NotOffered : Outcome::NotTried, tried, *latest};
    PageTry whole = tried;
    noteTry(whole, page);
    const int limit = rulesOn(lesson_, page).triesThatCount;
    for (const CheckedAnswer& answer : whole.checked) {
        // Only the latest board holds their scratch, which may be what their why is about.
        Result<Attempt> attempt = isSameAnswer(answer, tried.latest(), page) ? latest : attemptOf(answer, page);
        if (!attempt) return failureOf(attempt);
        if (!holdsAnswer(*attempt, page)) continue;
        if (!meansOf(*page.task).isOnBoard()) attempt->subject = latest->subject;
        Counts counts = limit > 0 && std::ssize(result.tries) >= limit ? Counts::PastTheLimit : Counts::Yes;
        if (answer.afterReason) counts = Counts::AfterReason;
        const JudgedTry& judged =
            result.tries.emplace_back(JudgedTry{*attempt, assess(at, withoutScratch(*attempt, page), job), counts});
        const bool hasNoneThatCounts = result.outcome >= Outcome::NotTried;
        if (result.outcome == Outcome::Right || (counts != Counts::Yes && !hasNoneThatCounts)) continue;
        result.attempt = judged.attempt;
        result.assessment = judged.assessment;
        result.outcome = counts != Counts::Yes ? Outcome::AfterReason
                                               : std::array{Outcome::Right, Outcome::Unfinished,
                                                            Outcome::Wrong}[static_cast<int>(judged.assessment.grade)];
    }
    return result;
}

Result<StudentResult> Marker::mark(const HandIn& handIn, const Job& job) {
    if (!answersLesson(handIn, lesson_)) {
        const Phrase title = verbatim(quote(handIn.lessonTitle));
        return refuse(handIn.lessonTitle == lesson_.title ? say("it answers another lesson, also named %1", {title})
                                                          : say("it answers another lesson, named %1", {title}));
    }
    const std::vector<const PageTry*> tries = triesByPage(handIn, lesson_);
    StudentResult student{handIn.student, {}, {}, static_cast<int>(handIn.tries.size())};
    const auto count = static_cast<double>(tries.size());
    for (int at = 0; at < std::ssize(tries); ++at) {
        job.poll();
        const LessonPage& page = lesson_.pages[at];
        if (!page.task) continue;
        student.strayAnswers -= tries[at] != nullptr ? 1 : 0;
        Result<TaskResult> result =
            markTask(at, tries[at] != nullptr ? *tries[at] : PageTry(), job.part(at / count, (at + 1) / count));
        if (!result) return refuse(say("the answer to page %1 is damaged: %2", {at + 1, result.error().why()}));
        result->knowsTries = handIn.recordsTries;
        student.tasks.push_back(std::move(*result));
    }
    return student;
}

} // namespace dominoscope
