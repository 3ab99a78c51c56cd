#pragma once

#include "core/teaching/lesson.h"

namespace dominoscope {

inline constexpr const char* kHandInFormat = "dominoscope-hand-in";
inline constexpr int kHandInVersion = 2;
inline constexpr std::int64_t kMaxHandInBytes = 8 << 20;

/// Of the checked answers on one page, on each side of seeing the reason. Later ones replace the last.
inline constexpr int kMostTriesKept = 2 * kMostTriesThatCount;
/// In characters, as the window and the web page allow them.
inline constexpr int kMostWhyLetters = 2000;

/// An answer that the student was given a verdict on, or that stood when they opened the reason or Show me.
struct CheckedAnswer {
    std::optional<Subject> work = {};
    std::string number = {};
    int choice = -1;
    bool afterReason = false;

    friend bool operator==(const CheckedAnswer&, const CheckedAnswer&) = default;
};

/// What a student did on one page.
struct PageTry {
    /// One of `questionsOf` the lesson.
    std::string question;
    /// Their board with its scratch, if it is not the page's.
    std::optional<Subject> work = {};
    std::string number = {};
    /// From 0; -1 for none.
    int choice = -1;
    bool usedHint = false;
    bool usedShowMe = false;
    bool sawReason = false;
    bool changedAfterReason = false;
    /// The page's id. Tries from before there were ids have none.
    std::string page = {};
    /// Oldest first. The answer above is one more try, unless it is the last of these.
    std::vector<CheckedAnswer> checked = {};
    /// Checked answers that gave way to later ones.
    int omittedTries = 0;
    /// What they wrote for "and write why".
    std::string why = {};
    /// The page that they worked on could not take an answer to this task.
    bool notOffered = false;
    bool whyAfterReason = false;

    [[nodiscard]] CheckedAnswer latest() const { return {work, number, choice, changedAfterReason}; }
    friend bool operator==(const PageTry&, const PageTry&) = default;
};

/// A student's answers. It holds no verdict: the teacher's own lesson judges them.
struct HandIn {
    std::string lessonTitle;
    std::string student;
    std::vector<PageTry> tries;
    /// Empty in hand-ins from before there were ids.
    std::string lessonId = {};
    /// False in version 1, where nobody knows how many tries an answer took.
    bool recordsTries = false;

    friend bool operator==(const HandIn&, const HandIn&) = default;
};

/// For each page, the try that answers its question as it now is, or null. A try goes to the page with its id or, if
/// the lesson has no such page, to the one with its question.
[[nodiscard]] std::vector<const PageTry*> triesByPage(const HandIn& handIn, const Lesson& lesson);

/// The page's own subject, with what the student put on it. Refuses work on another size, kind or tray.
[[nodiscard]] Result<Attempt> attemptOf(const CheckedAnswer& answer, const LessonPage& page);
[[nodiscard]] inline Result<Attempt> attemptOf(const PageTry& tried, const LessonPage& page) {
    return attemptOf(tried.latest(), page);
}
/// What is judged of an attempt: no colors and no pieces, unless the task is answered with them.
[[nodiscard]] Attempt withoutScratch(Attempt attempt, const LessonPage& page);
/// Whether an attempt holds an answer to the page's task, and not only scratch.
[[nodiscard]] bool holdsAnswer(const Attempt& attempt, const LessonPage& page);
/// Scratch aside.
[[nodiscard]] bool isSameAnswer(const CheckedAnswer& one, const CheckedAnswer& other, const LessonPage& page);
/// Notes the present answer as a try, unless there is none or it is the last one again.
void noteTry(PageTry& tried, const LessonPage& page);

/// Whether a text names itself a hand-in, even if it is damaged.
[[nodiscard]] bool isHandIn(std::string_view text);
/// Reads a `.dominohandin` file.
[[nodiscard]] Result<HandIn> readHandIn(std::string_view text);
[[nodiscard]] std::string writeHandIn(const HandIn& handIn);
/// Only what `attemptOf` looks at, so that no note, input or annotation travels in a hand-in.
[[nodiscard]] Subject bareWork(const Subject& subject);

} // namespace dominoscope
