#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/document/annotation_json.h"
#include "core/document/colors_json.h"
#include "core/document/document_json.h"
#include "core/document/source.h"
#include "core/teaching/lesson.h"
#include "core/text/format_name.h"
#include "core/text/text.h"

#include <algorithm>

namespace dominoscope {

namespace {

constexpr const char* kLessonFormat = "dominoscope-lesson";

Document pageDocumentFrom(const FieldReader& fields) {
    if (!fields.has("source")) return documentFrom(fields);
    const std::string name = fields.text("source");
    const View view = viewFrom(fields);
    Result<Source> source = namedSource(name, {.seed = view.seed});
    if (!source) {
        fields.complain("source", say("%1 must be a name such as crazy:6 or rect:4x5, but is %2: %3",
                                      {asIs(quote(name)), source.error().why()}));
        return {};
    }
    return withHandworkFromSettings({std::move(source->document.subject), view});
}

Task taskFrom(const FieldReader& fields, bool isDraft) {
    Task task{fields.text("kind"), fields.text("goal")};
    for (int at = 0; at < static_cast<int>(fields.list("choices").size()) && !fields.failed(); ++at) {
        const FieldReader choice = fields.element("choices", at);
        task.choices.push_back({choice.text("text"), choice.text("reply"), choice.flag("right", false)});
        if (!isDraft && task.choices.back().text.empty()) choice.complain("text", say("%1 is missing"));
    }
    return task;
}

Reason reasonFrom(const FieldReader& fields, const Subject& asked) {
    const std::string board = fields.text("on", "page");
    if (board != "page" && board != "student") fields.complain("on", say("%1 must be page or student"));
    return {fields.text("text"),
            settingsFrom(fields),
            fields.flag("play", false),
            board == "student",
            fields.has("annotations") ? annotationsFrom(fields, asked.board()) : asked.annotations,
            colorsFrom(fields, asked.board())};
}

/// What a file leaves out is as in `outer`, or else as is usual for the other mode.
Rules rulesFrom(const FieldReader& fields, const Rules& outer) {
    const std::string mode = fields.text("mode", outer.isHomework ? "homework" : "practice");
    if (mode != "practice" && mode != "homework") fields.complain("mode", say("%1 must be practice or homework"));
    const bool isHomework = mode == "homework";
    const Rules usual = isHomework == outer.isHomework ? outer : (isHomework ? Rules::homework() : Rules());
    return {isHomework,
            fields.flag("hint", usual.offersHint),
            fields.flag("show_me", usual.offersShowMe),
            fields.flag("reason", usual.offersReason),
            fields.flag("patterns", usual.offersPatterns),
            fields.whole("tries", 0, kMostTriesThatCount, usual.triesThatCount)};
}

Json rulesFields(const Rules& rules) {
    return {{"mode", rules.isHomework ? "homework" : "practice"},
            {"hint", rules.offersHint},
            {"show_me", rules.offersShowMe},
            {"reason", rules.offersReason},
            {"patterns", rules.offersPatterns},
            {"tries", rules.triesThatCount}};
}

LessonPage pageFrom(const FieldReader& fields, const Rules& lessonRules) {
    if (!fields.has("document")) fields.complain("document", say("%1 is missing"));
    LessonPage page{fields.text("title"), fields.text("text"), pageDocumentFrom(fields.object("document"))};
    const bool isDraft = !fields.has("task");
    if (!isDraft || fields.has("draft")) page.task = taskFrom(fields.object(isDraft ? "draft" : "task"), isDraft);
    page.hint = fields.text("hint");
    if (fields.has("reason")) page.reason = reasonFrom(fields.object("reason"), page.document.subject);
    page.id = fields.text("id");
    if (fields.has("rules")) page.rules = rulesFrom(fields.object("rules"), lessonRules);
    page.asksWhy = fields.flag("write_why", false);
    if (isDraft || fields.failed()) return page;
    if (const Result<void> suits = checkSuits(*page.task, page.document.subject); !suits)
        fields.complain("task", say("%1 cannot be done: %2", {suits.error().why()}));
    return page;
}

Json taskFields(const Task& task) {
    Json json{{"kind", task.kind}};
    if (!task.goal.empty()) json["goal"] = task.goal;
    for (const Choice& choice : task.choices)
        json["choices"].push_back({{"text", choice.text}, {"reply", choice.reply}, {"right", choice.right}});
    return json;
}

Json reasonFields(const Reason& reason, const Subject& asked) {
    Json json{{"text", reason.text},
              {"settings", reason.settings},
              {"play", reason.plays},
              {"on", reason.onStudentsBoard ? "student" : "page"}};
    if (reason.annotations != asked.annotations) {
        json["annotations"] = Json::array();
        addAnnotations(json, reason.annotations);
    }
    addColors(json, asked.board(), reason.colors);
    return json;
}

Json pageFields(const LessonPage& page) {
    const Subject& asked = page.document.subject;
    Json json{{"title", page.title}, {"text", page.text}, {"document", fieldsOf(page.document)}};
    if (page.task) json[checkSuits(*page.task, asked) ? "task" : "draft"] = taskFields(asStored(*page.task, asked));
    if (page.asksWhy) json["write_why"] = true;
    if (page.rules) json["rules"] = rulesFields(*page.rules);
    if (!page.hint.empty()) json["hint"] = page.hint;
    if (page.reason) json["reason"] = reasonFields(*page.reason, asked);
    if (!page.id.empty()) json["id"] = page.id;
    return json;
}

/// An earlier release passes over ids, and loses nothing by that which the teacher made.
int versionOfPage(const LessonPage& page) {
    const Subject& asked = page.document.subject;
    int version = std::max(versionNeeded(asked), versionNeeded(page.document.view.settings));
    if (page.task) version = std::max({version, versionNeeded(*page.task), checkSuits(*page.task, asked) ? 1 : 2});
    if (page.rules || page.asksWhy) version = 3;
    if (!page.reason) return version;
    const bool hasOwnDrawing = page.reason->annotations != asked.annotations || !page.reason->colors.empty();
    return std::max({version, versionNeeded(page.reason->settings), hasOwnDrawing ? 3 : 1});
}

} // namespace

bool isLesson(std::string_view text) {
    return formatNamedIn(text) == kLessonFormat;
}

Result<Lesson> readLesson(std::string_view text) {
    const Result<Json> json = parseVersioned(text, kLessonFormat, kLessonVersion);
    if (!json) return failureOf(json);
    std::optional<Error> error;
    const FieldReader fields(text, *json, error);
    Lesson lesson{fields.text("title"), fields.text("summary"), fields.texts("sources"), {}, fields.text("id")};
    lesson.rules = rulesFrom(fields.object("rules"), {});
    for (int at = 0; at < static_cast<int>(fields.list("originals").size()) && !error; ++at) {
        const FieldReader pair = fields.element("originals", at);
        lesson.originals[pair.text("text")] = pair.text("english");
    }
    const auto count = static_cast<int>(fields.list("pages").size());
    if (count < 1 || count > kMaxLessonPages)
        fields.complain("pages", say("%1 must hold from 1 to %2 pages", {asIs(kMaxLessonPages)}));
    // A name of a dozen letters can stand for millions of cells.
    std::int64_t cells = 0;
    for (int at = 0; at < count && !error; ++at) {
        lesson.pages.push_back(pageFrom(fields.element("pages", at), lesson.rules));
        cells += lesson.pages.back().document.subject.board().area();
        if (cells > kMaxCells)
            fields.complain("pages", say("%1 together are past the limit of %2 cells", {kMaxCells}), at);
    }
    if (error) return Failure(*error);
    return withIds(std::move(lesson));
}

std::string writeLesson(const Lesson& lesson) {
    const bool hasRules = lesson.rules != Rules();
    int version = hasRules || !lesson.originals.empty() ? 3 : 1;
    for (const LessonPage& page : lesson.pages)
        version = std::max(version, versionOfPage(page));
    Json json{{"format", kLessonFormat}, {"version", version}};
    if (!lesson.id.empty()) json["id"] = lesson.id;
    if (hasRules) json["rules"] = rulesFields(lesson.rules);
    json.update(
        {{"title", lesson.title}, {"summary", lesson.summary}, {"sources", lesson.sources}, {"pages", Json::array()}});
    for (const LessonPage& page : lesson.pages)
        json["pages"].push_back(pageFields(page));
    for (const auto& pair : lesson.originals)
        json["originals"].push_back({{"text", pair.first}, {"english", pair.second}});
    return writeJson(json);
}

} // namespace dominoscope
