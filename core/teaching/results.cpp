#include "core/teaching/results.h"

#include "core/questions/means.h"
#include "core/text/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace dominoscope {

namespace {

std::string csvText(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    std::string field = first != std::string_view::npos && isOneOf(text[first], "=+-@\t\r\n") ? "\"'" : "\"";
    for (const char each : text)
        field.append(each == '"' ? 2 : 1, each);
    return field + '"';
}

} // namespace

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
    const bool isNamed =
        handIn.lessonId.empty() ? handIn.lessonTitle == lesson.title : familyOf(handIn.lessonId) == familyOf(lesson.id);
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
        const PageTry tried = tries[at] != nullptr ? *tries[at] : PageTry();
        const Result<Attempt> attempt = attemptOf(tried, page);
        if (!attempt) return refuse(say("the answer to page %1 is damaged: %2", {at + 1, attempt.error().why()}));
        TaskResult& result = student.tasks.emplace_back(TaskResult{at, Outcome::NotTried, tried, *attempt});
        if (!holdsAnswer(*attempt, page)) continue;
        result.assessment = assess(at, withoutScratch(*attempt, page), job.part(at / count, (at + 1) / count));
        result.outcome =
            std::array{Outcome::Right, Outcome::Unfinished, Outcome::Wrong}[static_cast<int>(result.assessment.grade)];
    }
    return student;
}

std::string wordsFor(const TaskResult& result) {
    std::vector<const char*> helps;
    if (result.tried.usedHint) helps.push_back("hint");
    if (result.tried.usedShowMe) helps.push_back("Show me");
    if (result.tried.changedAfterReason) helps.push_back("after the reason");
    const char* outcome = std::array{"right", "unfinished", "wrong", "not tried"}[static_cast<int>(result.outcome)];
    return helps.empty() ? outcome : fmt::format("{} ({})", outcome, fmt::join(helps, ", "));
}

std::string resultsCsv(const Lesson& lesson, const std::vector<StudentResult>& students) {
    std::string csv = "name,file,right,wrong,unfinished,not tried,hints used,Show me used";
    for (int at = 0; at < std::ssize(lesson.pages); ++at) {
        if (lesson.pages[at].task) csv += ',' + csvText(fmt::format("Page {}: {}", at + 1, lesson.pages[at].title));
    }
    for (const StudentResult& student : students) {
        csv += fmt::format("\n{},{},{},{},{},{},{},{}", csvText(student.name), csvText(student.file),
                           student.count(Outcome::Right), student.count(Outcome::Wrong),
                           student.count(Outcome::Unfinished), student.count(Outcome::NotTried),
                           student.count(&PageTry::usedHint), student.count(&PageTry::usedShowMe));
        for (const TaskResult& task : student.tasks)
            csv += ',' + csvText(wordsFor(task));
    }
    return csv + '\n';
}

} // namespace dominoscope
