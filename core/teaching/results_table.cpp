#include "core/teaching/results_table.h"

#include "core/text/text.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dominoscope {

namespace {

using CsvRow = std::vector<std::string>;

std::string csvText(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    std::string field = first != std::string_view::npos && isOneOf(text[first], "=+-@\t\r\n") ? "\"'" : "\"";
    for (const char each : text)
        field.append(each == '"' ? 2 : 1, each);
    return field + '"';
}

/// Scripts read the columns by place, so new ones go after those of the releases.
CsvRow csvHeadings(const Lesson& lesson) {
    CsvRow row{"name", "file", "right", "wrong", "unfinished", "not tried", "hints used", "Show me used"};
    CsvRow later{"right at first try", "right after the reason", "only after the reason", "not offered"};
    for (int at = 0; at < std::ssize(lesson.pages); ++at) {
        const LessonPage& page = lesson.pages[at];
        if (!page.task) continue;
        row.push_back(csvText(fmt::format("Page {}: {}", at + 1, lesson.originalOf(page.title))));
        for (const std::string_view part : {"tries", "why", "mark", "comment"}) {
            if (part != "why" || page.asksWhy) later.push_back(fmt::format("Page {} {}", at + 1, part));
        }
    }
    row.insert(row.end(), later.begin(), later.end());
    return row;
}

CsvRow csvRowOf(const StudentResult& student, const Lesson& lesson) {
    using enum Outcome;
    CsvRow row{csvText(student.name), csvText(student.file)};
    for (const int total :
         {student.count(Right), student.count(Wrong), student.count(Unfinished), student.count(NotTried),
          student.count(&PageTry::usedHint), student.count(&PageTry::usedShowMe)})
        row.push_back(std::to_string(total));
    for (const TaskResult& task : student.tasks)
        row.push_back(csvText(english(wordsFor(task))));
    const std::optional<int> atOnce = student.rightAtFirstTry();
    row.push_back(atOnce ? std::to_string(*atOnce) : "");
    for (const int total : {student.rightAfterReason(), student.count(AfterReason), student.count(NotOffered)})
        row.push_back(std::to_string(total));
    for (const TaskResult& task : student.tasks) {
        row.push_back(task.knowsTries ? std::to_string(task.triesTaken()) : "");
        if (lesson.pages[task.page].asksWhy) row.push_back(csvText(task.tried.why));
        row.push_back(csvText(task.remark.mark));
        row.push_back(csvText(task.remark.comment));
    }
    return row;
}

std::vector<Phrase> notesOn(const TaskResult& result) {
    std::vector<Phrase> notes;
    const int taken = result.triesTaken();
    const bool isRightTooLate = std::any_of(result.tries.begin(), result.tries.end(), [](const JudgedTry& each) {
        return each.counts == JudgedTry::Counts::PastTheLimit && each.assessment.grade == Grade::Right;
    });
    if (taken > 1 && result.outcome == Outcome::Right)
        notes.push_back(say("try %1", {taken}));
    else if (taken > 1)
        notes.push_back(isRightTooLate ? say("right only at try %1", {taken}) : sayOf(taken, "%n try", "%n tries"));
    if (result.tried.usedHint) notes.push_back(say("hint"));
    if (result.tried.usedShowMe) notes.push_back(say("Show me"));
    if (result.outcome == Outcome::AfterReason)
        notes.push_back(say("after the reason"));
    else if (const JudgedTry* later = result.afterReason(); later != nullptr && later->assessment.grade == Grade::Right)
        notes.push_back(say("right after the reason"));
    if (result.tried.whyAfterReason) notes.push_back(say("why written after the reason"));
    return notes;
}

} // namespace

Phrase wordsFor(Grade grade) {
    return std::array{say("right"), say("unfinished"), say("wrong")}[static_cast<int>(grade)];
}

Phrase wordsFor(const TaskResult& result) {
    Phrase outcome = wordsFor(result.assessment.grade);
    if (result.outcome == Outcome::NotTried) outcome = say("not tried");
    if (result.outcome == Outcome::NotOffered) outcome = say("not offered");
    Phrase notes;
    for (const Phrase& note : notesOn(result))
        notes = notes.empty() ? note : say("%1, %2", {notes, note});
    return notes.empty() ? outcome : say("%1 (%2)", {outcome, notes});
}

Phrase wordsFor(const JudgedTry& judged, const Task& task) {
    Phrase words = wordsFor(judged.assessment.grade);
    if (const Phrase answer = answerInWords(task, judged.attempt); !answer.empty())
        words = say("%1: %2", {answer, words});
    if (judged.counts == JudgedTry::Counts::Yes) return words;
    return say("%1 (%2)", {words, judged.counts == JudgedTry::Counts::AfterReason ? say("after the reason")
                                                                                  : say("does not count")});
}

std::string resultsCsv(const Lesson& lesson, const std::vector<StudentResult>& students, char separator) {
    const auto lineOf = [&](const CsvRow& row) {
        return fmt::format("{}\n", fmt::join(row, std::string_view(&separator, 1)));
    };
    std::string csv = lineOf(csvHeadings(lesson));
    for (const StudentResult& student : students)
        csv += lineOf(csvRowOf(student, lesson));
    return csv;
}

} // namespace dominoscope
