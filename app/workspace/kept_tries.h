#pragma once

#include "core/teaching/hand_in.h"

#include <QHash>
#include <QString>

namespace dominoscope::app {

/// A student's tries at one lesson, among the user's settings. They are found by the ids of the lesson and its pages.
class KeptTries {
public:
    /// `lesson` must outlive it.
    explicit KeptTries(const Lesson& lesson) : lesson_(lesson) {}

    /// An empty one if there is none that fits. `question` is the page's among `questionsOf` the lesson.
    [[nodiscard]] PageTry at(const LessonPage& page, const std::string& question) const;
    /// False if it could not be written. Then it lasts as long as this does.
    [[nodiscard]] bool keep(PageTry tried);
    [[nodiscard]] bool forget();
    /// Takes over the tries of the lesson that this is a copy of.
    void copyFrom(const std::string& lessonId);

    /// The page that the student was on.
    [[nodiscard]] int place() const;
    void setPlace(int page);

private:
    [[nodiscard]] QString keyOf(const std::string& page, const std::string& question) const;

    const Lesson& lesson_;
    QHash<QString, QString> unwritten_;
};

} // namespace dominoscope::app
