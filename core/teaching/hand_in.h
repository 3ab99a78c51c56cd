#pragma once

#include "core/teaching/lesson.h"

namespace dominoscope {

inline constexpr const char* kHandInFormat = "dominoscope-hand-in";
inline constexpr int kHandInVersion = 1;
inline constexpr std::int64_t kMaxHandInBytes = 8 << 20;

/// What a student did on one page.
struct PageTry {
    /// One of `questionsOf` the lesson.
    std::string question;
    /// Their board, if it is not the page's.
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

    friend bool operator==(const PageTry&, const PageTry&) = default;
};

/// A student's answers. It holds no verdict: the teacher's own lesson judges them.
struct HandIn {
    std::string lessonTitle;
    std::string student;
    std::vector<PageTry> tries;
    /// Empty in hand-ins from before there were ids.
    std::string lessonId = {};

    friend bool operator==(const HandIn&, const HandIn&) = default;
};

/// For each page, the try that answers its question as it now is, or null. A try goes to the page with its id or, if
/// the lesson has no such page, to the one with its question.
[[nodiscard]] std::vector<const PageTry*> triesByPage(const HandIn& handIn, const Lesson& lesson);

/// The page's own subject, with what the student put on it. Refuses work on another size, kind or tray.
[[nodiscard]] Result<Attempt> attemptOf(const PageTry& tried, const LessonPage& page);

/// Whether a text names itself a hand-in, even if it is damaged.
[[nodiscard]] bool isHandIn(std::string_view text);
/// Reads a `.dominohandin` file.
[[nodiscard]] Result<HandIn> readHandIn(std::string_view text);
[[nodiscard]] std::string writeHandIn(const HandIn& handIn);
/// Only what `attemptOf` looks at, so that no note, input or annotation travels in a hand-in.
[[nodiscard]] Subject bareWork(const Subject& subject);

} // namespace dominoscope
