#include "core/teaching/hand_in.h"

#include "core/basics/as_is.h"
#include "core/document/document_json.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "core/text/format_name.h"

#include <map>

namespace dominoscope {

namespace {

/// `base` and `work` are of one kind.
Subject withHandworkOf(Subject base, const Subject& work) {
    if (Drawing* drawing = base.drawing()) *drawing = *work.drawing();
    if (auto* free = base.as<FreeBoard>()) free->laid = piecesOn(work);
    if (auto* painted = base.as<ColoringBoard>()) painted->painting = work.as<ColoringBoard>()->painting;
    if (auto* castle = base.as<Castle>()) castle->blocks = work.as<Castle>()->blocks;
    return base;
}

PageTry tryFrom(const FieldReader& fields) {
    PageTry tried{fields.text("question")};
    if (tried.question.empty()) fields.complain("question", say("%1 is missing"));
    if (fields.has("work")) tried.work = documentFrom(fields.object("work")).subject;
    tried.number = fields.text("number");
    tried.choice = fields.whole("choice", 1, std::numeric_limits<int>::max(), 0) - 1;
    tried.usedHint = fields.flag("hint", false);
    tried.usedShowMe = fields.flag("show_me", false);
    tried.sawReason = fields.flag("saw_reason", false);
    tried.changedAfterReason = fields.flag("changed_after_reason", false);
    tried.page = fields.text("page");
    return tried;
}

Json tryFields(const PageTry& tried) {
    Json json{{"question", tried.question}};
    if (!tried.page.empty()) json["page"] = tried.page;
    if (tried.work) json["work"] = fieldsOf({*tried.work});
    if (!tried.number.empty()) json["number"] = tried.number;
    if (tried.choice >= 0) json["choice"] = tried.choice + 1;
    if (tried.usedHint) json["hint"] = true;
    if (tried.usedShowMe) json["show_me"] = true;
    if (tried.sawReason) json["saw_reason"] = true;
    if (tried.changedAfterReason) json["changed_after_reason"] = true;
    return json;
}

} // namespace

std::vector<const PageTry*> triesByPage(const HandIn& handIn, const Lesson& lesson) {
    const std::vector<std::string> questions = questionsOf(lesson);
    // The number after the dash tells pages with one question apart by their order, which their ids do better.
    const auto hashIn = [](const std::string& name) { return name.substr(0, name.find('-')); };
    std::vector<const PageTry*> tries(lesson.pages.size());
    for (const bool byId : {true, false}) {
        for (const PageTry& tried : handIn.tries) {
            const auto own = std::find_if(lesson.pages.begin(), lesson.pages.end(),
                                          [&](const LessonPage& page) { return page.id == tried.page; });
            if (byId != (!tried.page.empty() && own != lesson.pages.end())) continue;
            const auto at = byId ? own - lesson.pages.begin()
                                 : std::find(questions.begin(), questions.end(), tried.question) - questions.begin();
            if (at < std::ssize(tries) && tries[at] == nullptr && hashIn(tried.question) == hashIn(questions[at]))
                tries[at] = &tried;
        }
    }
    return tries;
}

Subject bareWork(const Subject& subject) {
    Subject bare{subject.content};
    if (auto* painted = bare.as<ColoringBoard>()) painted->judgeCase = {};
    if (auto* castle = bare.as<Castle>()) castle->judgeCase = {};
    return bare;
}

Result<Attempt> attemptOf(const PageTry& tried, const LessonPage& page) {
    const Subject& start = page.document.subject;
    const Subject& work = tried.work ? *tried.work : start;
    if (work.kind() != start.kind() || work.board().rows() != start.board().rows() ||
        work.board().columns() != start.board().columns() ||
        pieces::listOf(trayOf(work)) != pieces::listOf(trayOf(start)) || trayOf(work).flips != trayOf(start).flips ||
        trayOf(work).turns != trayOf(start).turns ||
        (start.is<Castle>() && work.as<Castle>()->colors != start.as<Castle>()->colors))
        return refuse(say("its board is not the page's"));

    Attempt attempt{withHandworkOf(start, work), {}, tried.number, tried.choice};
    if (auto* free = attempt.subject.as<FreeBoard>();
        free != nullptr && toolFor(page.task.value_or(Task{})) == TaskTool::BlockCells) {
        free->laid = piecesOn(start);
        refit(*free);
    }
    if (const Drawing* drawing = attempt.subject.drawing()) attempt.marked = drawing->marks;
    return attempt;
}

bool isHandIn(std::string_view text) {
    return formatNamedIn(text) == kHandInFormat;
}

Result<HandIn> readHandIn(std::string_view text) {
    if (std::ssize(text) > kMaxHandInBytes)
        return refuseAsTooLarge(say("a hand-in has at most %1 MiB", {asIs(kMaxHandInBytes >> 20)}));
    const Result<Json> json = parseVersioned(text, kHandInFormat, kHandInVersion);
    if (!json) return failureOf(json);
    std::optional<Error> error;
    const FieldReader fields(text, *json, error);
    HandIn handIn{fields.text("lesson"), fields.text("name"), {}, fields.text("lesson_id")};
    const auto count = static_cast<int>(fields.list("answers").size());
    if (count < 1 || count > kMaxLessonPages)
        fields.complain("answers", say("%1 must hold from 1 to %2 answers", {asIs(kMaxLessonPages)}));
    for (int at = 0; at < count && !error; ++at)
        handIn.tries.push_back(tryFrom(fields.element("answers", at)));
    if (error) return Failure(*error);
    return handIn;
}

std::string writeHandIn(const HandIn& handIn) {
    Json json{{"format", kHandInFormat},
              {"version", kHandInVersion},
              {"lesson", handIn.lessonTitle},
              {"name", handIn.student},
              {"answers", Json::array()}};
    if (!handIn.lessonId.empty()) json["lesson_id"] = handIn.lessonId;
    for (const PageTry& tried : handIn.tries)
        json["answers"].push_back(tryFields(tried));
    return writeJson(json);
}

} // namespace dominoscope
