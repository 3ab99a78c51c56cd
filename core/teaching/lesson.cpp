#include "core/teaching/lesson.h"

#include "core/basics/limits.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <set>

namespace dominoscope {

std::string hashOf(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return fmt::format("{:016x}", hash);
}

namespace {

/// Hand-ins hold its hash, so for what a release could ask, it never changes.
std::string textOfQuestion(const Lesson& lesson, const LessonPage& page) {
    const Subject& subject = page.document.subject;
    const Task task = asStored(page.task.value_or(Task{}), subject);
    std::string text = fmt::format("{}|{}|{}|{}", task.kind, task.goal, subject.kind(), subject.board().text());
    if (subject.board().grid() != kSquares) text += fmt::format("|{}", nameOf(subject.board().grid()));
    if (hasTray(subject)) text += fmt::format("|{}|{}", pieces::listOf(trayOf(subject)), trayOf(subject).flips);
    if (!trayOf(subject).turns) text += "|as drawn";
    for (const pieces::Placement& given : piecesOn(subject))
        text += "|" + settingText(given.cells);
    if (const auto* castle = subject.as<Castle>()) text += fmt::format("|{}", castle->colors);
    for (const Choice& choice : task.choices)
        text += "|" + lesson.originalOf(choice.text);
    return text;
}

} // namespace

Rules rulesOnWeb(const Lesson& lesson, const LessonPage& page) {
    Rules rules = rulesOn(lesson, page);
    if (rules.isHomework) rules.offersShowMe = rules.offersReason = false;
    return rules;
}

Lesson asHomework(Lesson lesson) {
    const auto tighten = [](Rules& rules) {
        if (rules.isHomework) return;
        const bool offeredHint = rules.offersHint;
        rules = Rules::homework();
        rules.offersHint = offeredHint;
    };
    tighten(lesson.rules);
    for (LessonPage& page : lesson.pages) {
        if (page.rules) tighten(*page.rules);
    }
    return lesson;
}

std::vector<std::string> questionsOf(const Lesson& lesson) {
    std::vector<std::string> names;
    names.reserve(lesson.pages.size());
    std::map<std::string, int> repeats;
    for (const LessonPage& page : lesson.pages) {
        const std::string hash = hashOf(textOfQuestion(lesson, page));
        names.push_back(fmt::format("{}-{}", hash, ++repeats[hash]));
    }
    return names;
}

Lesson withIds(Lesson lesson) {
    std::vector<std::string> names;
    const auto questionNames = [&]() -> const std::vector<std::string>& {
        return names.empty() ? names = questionsOf(lesson) : names;
    };
    std::set<std::string> taken;
    for (std::size_t at = 0; at < lesson.pages.size(); ++at) {
        std::string& id = lesson.pages[at].id;
        while (id.empty() || !taken.insert(id).second)
            id = hashOf(id.append(questionNames()[at]));
    }
    if (lesson.id.empty()) lesson.id = hashOf(fmt::format("{}|{}", lesson.title, fmt::join(questionNames(), "|")));
    return lesson;
}

std::int64_t cellsOn(std::span<const LessonPage> pages) {
    std::int64_t cells = 0;
    for (const LessonPage& page : pages)
        cells += page.document.subject.board().area();
    return cells;
}

Result<void> checkLessonSize(std::int64_t pages, std::int64_t cells) {
    if (pages <= kMaxLessonPages && cells <= kMaxCells) return {};
    return refuseAsTooLarge(say("a lesson has at most %1 pages, and %2 cells in all", {kMaxLessonPages, kMaxCells}));
}

} // namespace dominoscope
