#pragma once

#include "app/ui/authoring/rules_form.h"
#include "app/ui/authoring/thumbnails.h"
#include "core/teaching/lesson.h"

#include <QLineEdit>
#include <QListWidget>

namespace dominoscope::app {

/// A lesson's title and rules, and its pages as small pictures, to pick and to drag into order.
class PageList : public QWidget {
    Q_OBJECT
public:
    PageList();

    void setLesson(const Lesson& lesson, int shown);
    /// Marks a page whose task cannot be done.
    void flag(int page, bool hasProblem);
    void selectTitle();

signals:
    void renamed(const QString& title);
    void rulesEdited(const dominoscope::Rules& rules);
    void picked(int page);
    void moved(int from, int to);
    void newAsked();
    void copyAsked();
    void removalAsked();

protected:
    /// Takes a drop, and Delete, from the list.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showThumbnails();

    QLineEdit* title_;
    RulesForm* rules_;
    QListWidget* list_;
    std::vector<std::string> ids_;
    Thumbnails thumbnails_;
};

} // namespace dominoscope::app
