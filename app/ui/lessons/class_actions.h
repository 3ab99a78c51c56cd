#pragma once

#include "app/ui/lessons/lesson_panel.h"
#include "app/ui/lessons/marking_panel.h"

namespace dominoscope::app {

/// Handing a lesson out as a web page, handing answers in, and taking a class's answers back.
class ClassActions : public QObject {
    Q_OBJECT
public:
    ClassActions(const Workbench& bench, LessonPanel& player, QMenu* menu);

    /// For the window to place.
    [[nodiscard]] MarkingPanel& marking() const { return *marking_; }

    void handInTo(const QString& path, const QString& student);
    void exportPageTo(const QString& path, const Lesson& lesson);
    void showResults(const QStringList& paths);

private:
    [[nodiscard]] OpenLesson* playing() const;
    [[nodiscard]] bool hasTasks() const;
    void askToHandOut();
    void askToHandIn();
    void askToForget();
    void finish();

    Workbench bench_;
    LessonPanel& player_;
    MarkingPanel* marking_;
    JobRunner judging_;
};

} // namespace dominoscope::app
