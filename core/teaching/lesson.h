#pragma once

#include "core/document/document.h"
#include "core/questions/task.h"
#include "core/teaching/rules.h"

#include <map>
#include <optional>
#include <span>

namespace dominoscope {

/// What a page shows after the student's try.
struct Reason {
    std::string text;
    /// These take the place of the page's settings.
    Settings settings = {};
    /// Play from step 0; else show the end.
    bool plays = false;
    /// Show it on the board that the student made; else on the page's.
    bool onStudentsBoard = false;
    /// These take the place of the page's annotations.
    Annotations annotations = {};
    /// The brush's colors, in place of the page's unless this is empty.
    pieces::Coloring colors = {};
    friend bool operator==(const Reason&, const Reason&) = default;
};

/// All text in a lesson is plain, but for formulas between dollar signs: never show it as markup.
struct LessonPage {
    std::string title;
    std::string text;
    Document document;
    std::optional<Task> task = {};
    std::string hint = {};
    std::optional<Reason> reason = {};
    /// Stays the same however the page is moved or reworded.
    std::string id = {};
    /// In place of the lesson's.
    std::optional<Rules> rules = {};
    /// The task goes on "and write why".
    bool asksWhy = false;
    friend bool operator==(const LessonPage&, const LessonPage&) = default;
};

struct Lesson {
    std::string title;
    std::string summary;
    std::vector<std::string> sources;
    std::vector<LessonPage> pages;
    /// Tells it from other lessons, whatever their titles.
    std::string id = {};
    Rules rules = {};
    /// The English of its titles and choices, by their translations. A hand-in matches by that in any language.
    std::map<std::string, std::string> originals = {};

    [[nodiscard]] std::string originalOf(const std::string& text) const {
        const auto found = originals.find(text);
        return found == originals.end() ? text : found->second;
    }
    friend bool operator==(const Lesson&, const Lesson&) = default;
};

[[nodiscard]] inline Rules rulesOn(const Lesson& lesson, const LessonPage& page) {
    return page.rules.value_or(lesson.rules);
}
/// Anyone can read a web page's source, so homework there has neither Show me nor the reason, and is not checked.
[[nodiscard]] Rules rulesOnWeb(const Lesson& lesson, const LessonPage& page);
/// Each page of practice becomes homework. It gains no help that it did not offer.
[[nodiscard]] Lesson asHomework(Lesson lesson);

/// The newest version that can be read. A lesson says the oldest that holds all its boards and tasks.
inline constexpr int kLessonVersion = 3;
inline constexpr int kMaxLessonPages = 200;

/// FNV-1a in hexadecimal, which is the same on every platform.
[[nodiscard]] std::string hashOf(std::string_view text);

/// A name for each page's question, made from its task and board alone. It is what tries are kept under, so they
/// leave a page when its question changes.
[[nodiscard]] std::vector<std::string> questionsOf(const Lesson& lesson);

/// Gives an id to each page that has none or another's, and to the lesson. They are made from what it asks, so a file
/// without ids gets the same ones each time.
[[nodiscard]] Lesson withIds(Lesson lesson);

/// A copy of a lesson has its id, a dot and more. This is the part before the dot, which hand-ins are matched by.
[[nodiscard]] inline std::string familyOf(const std::string& lessonId) {
    return lessonId.substr(0, lessonId.find('.'));
}

/// Refuses more pages or cells than a lesson may have.
[[nodiscard]] Result<void> checkLessonSize(std::int64_t pages, std::int64_t cells);
[[nodiscard]] std::int64_t cellsOn(std::span<const LessonPage> pages);

/// Whether a text names itself a lesson, even if it is damaged.
[[nodiscard]] bool isLesson(std::string_view text);
/// Reads a `.dominolesson` file, and refuses a task that does not suit its page. It solves nothing.
[[nodiscard]] Result<Lesson> readLesson(std::string_view text);

/// A task that does not suit its page is written as a draft, which reads back unchecked: unfinished work is kept too.
[[nodiscard]] std::string writeLesson(const Lesson& lesson);

} // namespace dominoscope
