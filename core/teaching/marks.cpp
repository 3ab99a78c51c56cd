#include "core/teaching/marks.h"

#include "core/document/document_json.h"

#include <fmt/format.h>

namespace dominoscope {

namespace {

constexpr const char* kMarksFormat = "dominoscope-marks";
constexpr int kMarksVersion = 1;

} // namespace

std::string keyOf(const StudentResult& student, const TaskResult& task, const Lesson& lesson) {
    const LessonPage& page = lesson.pages[task.page];
    const Attempt answer = withoutScratch(attemptOf(task.tried, page).value_or(task.attempt), page);
    // Files hold this hash, so it is made of nothing that a later format would spell otherwise.
    std::string text = fmt::format("{}|{}|{}|{}|{}|{}|{}", student.name, page.id, answer.number, answer.choice,
                                   task.tried.why, answer.subject.board().text(), settingText(answer.marked));
    for (const pieces::Placement& piece : piecesOn(answer.subject))
        text += "|" + settingText(piece.cells);
    if (const Drawing* drawing = answer.subject.drawing()) text.append(drawing->colors.begin(), drawing->colors.end());
    if (const auto* painted = answer.subject.as<ColoringBoard>()) {
        for (const Paint paint : painted->painting)
            text += std::to_string(static_cast<int>(paint));
    }
    if (const auto* built = answer.subject.as<Castle>()) {
        for (const castle::Block& block : built->blocks) {
            for (const Point& cube : block.cubes)
                text += fmt::format("|{},{},{}", cube.x, cube.y, cube.z);
        }
    }
    return hashOf(text);
}

void addRemarks(std::vector<StudentResult>& students, const Marks& marks, const Lesson& lesson) {
    if (marks.empty()) return;
    for (StudentResult& student : students) {
        for (TaskResult& task : student.tasks) {
            const auto found = marks.find(keyOf(student, task, lesson));
            if (found != marks.end() && task.remark.empty()) task.remark = found->second;
        }
    }
}

Result<Marks> readMarks(std::string_view text) {
    const Result<Json> json = parseVersioned(text, kMarksFormat, kMarksVersion);
    if (!json) return failureOf(json);
    std::optional<Error> error;
    const FieldReader fields(text, *json, error);
    Marks marks;
    for (int at = 0; at < static_cast<int>(fields.list("marks").size()) && !error; ++at) {
        const FieldReader each = fields.element("marks", at);
        if (!each.has("answer")) each.complain("answer", say("%1 is missing"));
        marks[each.text("answer")] = {each.text("mark"), each.text("comment")};
    }
    if (error) return Failure(*error);
    return marks;
}

std::string writeMarks(const std::vector<StudentResult>& students, const Lesson& lesson) {
    Json json{{"format", kMarksFormat}, {"version", kMarksVersion}, {"lesson", lesson.title}, {"marks", Json::array()}};
    for (const StudentResult& student : students) {
        for (const TaskResult& task : student.tasks) {
            if (task.remark.empty()) continue;
            json["marks"].push_back({{"name", student.name},
                                     {"page", task.page + 1},
                                     {"answer", keyOf(student, task, lesson)},
                                     {"mark", task.remark.mark},
                                     {"comment", task.remark.comment}});
        }
    }
    return writeJson(json);
}

} // namespace dominoscope
