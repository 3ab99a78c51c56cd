#include "core/teaching/hand_in.h"

#include "core/basics/as_is.h"
#include "core/document/document_json.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "core/questions/means.h"
#include "core/text/format_name.h"

#include <algorithm>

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

CheckedAnswer checkedAnswerFrom(const FieldReader& fields) {
    CheckedAnswer answer;
    if (fields.has("work")) answer.work = documentFrom(fields.object("work")).subject;
    answer.number = fields.text("number");
    answer.choice = fields.whole("choice", 1, std::numeric_limits<int>::max(), 0) - 1;
    answer.afterReason = fields.flag("after_reason", false);
    return answer;
}

void addAnswerFields(Json& json, const CheckedAnswer& answer) {
    if (answer.work) json["work"] = fieldsOf({*answer.work});
    if (!answer.number.empty()) json["number"] = answer.number;
    if (answer.choice >= 0) json["choice"] = answer.choice + 1;
}

PageTry tryFrom(const FieldReader& fields) {
    CheckedAnswer latest = checkedAnswerFrom(fields);
    PageTry tried{fields.text("question"), std::move(latest.work), std::move(latest.number), latest.choice};
    if (tried.question.empty()) fields.complain("question", say("%1 is missing"));
    tried.usedHint = fields.flag("hint", false);
    tried.usedShowMe = fields.flag("show_me", false);
    tried.sawReason = fields.flag("saw_reason", false);
    tried.changedAfterReason = fields.flag("changed_after_reason", false);
    tried.page = fields.text("page");
    const auto count = static_cast<int>(fields.list("tries").size());
    if (count > 2 * kMostTriesKept) fields.complain("tries", say("%1 may hold at most %2", {2 * kMostTriesKept}));
    for (int at = 0; at < count && !fields.failed(); ++at)
        tried.checked.push_back(checkedAnswerFrom(fields.element("tries", at)));
    tried.omittedTries = fields.whole("omitted_tries", 0, 1'000'000, 0);
    tried.why = fields.text("why");
    tried.whyAfterReason = fields.flag("why_after_reason", false);
    tried.notOffered = fields.flag("not_offered", false);
    return tried;
}

Json tryFields(const PageTry& tried) {
    Json json{{"question", tried.question}};
    if (!tried.page.empty()) json["page"] = tried.page;
    addAnswerFields(json, tried.latest());
    if (tried.usedHint) json["hint"] = true;
    if (tried.usedShowMe) json["show_me"] = true;
    if (tried.sawReason) json["saw_reason"] = true;
    if (tried.changedAfterReason) json["changed_after_reason"] = true;
    for (const CheckedAnswer& answer : tried.checked) {
        Json each = Json::object();
        addAnswerFields(each, answer);
        if (answer.afterReason) each["after_reason"] = true;
        json["tries"].push_back(std::move(each));
    }
    if (tried.omittedTries > 0) json["omitted_tries"] = tried.omittedTries;
    if (!tried.why.empty()) json["why"] = tried.why;
    if (tried.whyAfterReason) json["why_after_reason"] = true;
    if (tried.notOffered) json["not_offered"] = true;
    return json;
}

bool needsVersion2(const PageTry& tried) {
    return !tried.checked.empty() || !tried.why.empty() || tried.notOffered;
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

Result<Attempt> attemptOf(const CheckedAnswer& answer, const LessonPage& page) {
    const Subject& start = page.document.subject;
    const Subject& work = answer.work ? *answer.work : start;
    if (work.kind() != start.kind() || work.board().grid() != start.board().grid() ||
        work.board().rows() != start.board().rows() || work.board().columns() != start.board().columns() ||
        pieces::listOf(trayOf(work)) != pieces::listOf(trayOf(start)) || trayOf(work).flips != trayOf(start).flips ||
        trayOf(work).turns != trayOf(start).turns ||
        (start.is<Castle>() && work.as<Castle>()->colors != start.as<Castle>()->colors))
        return refuse(say("its board is not the page's"));

    Attempt attempt{withHandworkOf(start, work), {}, answer.number, answer.choice};
    if (const Drawing* drawing = attempt.subject.drawing()) attempt.marked = drawing->marks;
    return attempt;
}

Attempt withoutScratch(Attempt attempt, const LessonPage& page) {
    const Subject& start = page.document.subject;
    const Task task = page.task.value_or(Task{});
    if (!meansOf(task).isOnBoard()) return {start, {}, std::move(attempt.number), attempt.choice};
    Drawing* drawing = attempt.subject.drawing();
    if (drawing == nullptr) return attempt;
    const TaskTool tool = toolFor(task);
    if (tool != TaskTool::ColorCells) drawing->colors = start.drawing()->colors;
    if (tool == TaskTool::Lay || tool == TaskTool::Flip || tool == TaskTool::PaintHalves) return attempt;

    Board& board = drawing->board;
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
        const Square given = start.board()[at];
        if (board[at] != Square::Blocked && given != Square::Blocked) board[at] = given;
    }
    drawing->moves = start.drawing()->moves;
    std::erase_if(drawing->moves, [&](const Domino& move) { return !isHalf(board[move.first]); });
    if (auto* free = attempt.subject.as<FreeBoard>()) {
        free->laid = piecesOn(start);
        refit(*free);
    }
    return attempt;
}

bool holdsAnswer(const Attempt& attempt, const LessonPage& page) {
    if (!page.task) return false;
    if (!meansOf(*page.task).isOnBoard()) return !answerInWords(*page.task, attempt).empty();
    return withoutScratch(attempt, page).subject != page.document.subject;
}

bool isSameAnswer(const CheckedAnswer& one, const CheckedAnswer& other, const LessonPage& page) {
    const Result<Attempt> first = attemptOf(one, page);
    const Result<Attempt> second = attemptOf(other, page);
    return first && second && withoutScratch(*first, page) == withoutScratch(*second, page);
}

void noteTry(PageTry& tried, const LessonPage& page) {
    const Result<Attempt> attempt = attemptOf(tried, page);
    if (!attempt || !holdsAnswer(*attempt, page)) return;
    if (!tried.checked.empty() && isSameAnswer(tried.checked.back(), tried.latest(), page)) return;
    const Attempt now = withoutScratch(*attempt, page);
    CheckedAnswer answer = tried.latest();
    answer.work = now.subject == page.document.subject ? std::nullopt : std::optional(bareWork(now.subject));
    const auto alike = std::count_if(tried.checked.begin(), tried.checked.end(),
                                     [&](const CheckedAnswer& each) { return each.afterReason == answer.afterReason; });
    if (alike >= kMostTriesKept) {
        tried.checked.pop_back();
        tried.omittedTries += answer.afterReason ? 0 : 1;
    }
    tried.checked.push_back(std::move(answer));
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
    handIn.recordsTries = fields.whole("version", 1, kHandInVersion, 1) >= 2;
    const auto count = static_cast<int>(fields.list("answers").size());
    if (count < 1 || count > kMaxLessonPages)
        fields.complain("answers", say("%1 must hold from 1 to %2 answers", {asIs(kMaxLessonPages)}));
    for (int at = 0; at < count && !error; ++at)
        handIn.tries.push_back(tryFrom(fields.element("answers", at)));
    if (error) return Failure(*error);
    return handIn;
}

std::string writeHandIn(const HandIn& handIn) {
    const bool isNew = handIn.recordsTries || std::any_of(handIn.tries.begin(), handIn.tries.end(), needsVersion2);
    Json json{{"format", kHandInFormat},
              {"version", isNew ? 2 : 1},
              {"lesson", handIn.lessonTitle},
              {"name", handIn.student},
              {"answers", Json::array()}};
    if (!handIn.lessonId.empty()) json["lesson_id"] = handIn.lessonId;
    for (const PageTry& tried : handIn.tries)
        json["answers"].push_back(tryFields(tried));
    return writeJson(json);
}

} // namespace dominoscope
