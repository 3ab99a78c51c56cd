#pragma once

#include "app/ui/authoring/page_bar.h"
#include "app/ui/authoring/page_form.h"
#include "app/ui/authoring/page_list.h"
#include "app/ui/lessons/lesson_panel.h"
#include "app/ui/workbench/workbench.h"

namespace dominoscope::app {

/// Edits the active lesson like slides: its pages on the left, a side of one page on the canvas, and its words on the
/// right. The window places those parts, and its Save and Undo are the lesson's.
class LessonEditor : public QObject {
    Q_OBJECT
public:
    LessonEditor(const Workbench& bench, LessonPanel& player);

    [[nodiscard]] PageList& pages() const { return *pages_; }
    [[nodiscard]] PageBar& bar() const { return *bar_; }
    [[nodiscard]] PageForm& form() const { return *form_; }
    /// The active document, while that is a lesson that is being edited.
    [[nodiscard]] OpenLesson* edited() const { return open_; }

    /// With one empty page.
    void startLesson();
    void editActive();
    /// Adds what the window shows to the user's lesson that was last on screen, or to a new one.
    void addPresentView();
    /// A class sees the page as a student does, and the teacher comes back to editing it.
    void setPresenting(bool presenting);

signals:
    void editingChanged();
    /// A page was added, and waits for its words.
    void pageBegun();

private:
    void connectPages();
    void follow();
    void refresh();
    void showChecks();
    void openNewLesson(LessonPage first);
    void insertPage(LessonPage page, int at, const QString& step);
    void movePage(int from, int to);
    void beginWords();
    [[nodiscard]] int pageNumber() const { return open_->progress.page; }
    [[nodiscard]] const LessonPage& page() const { return open_->lesson().pages[pageNumber()]; }

    Workbench bench_;
    LessonPanel& player_;
    PageList* pages_;
    PageBar* bar_;
    PageForm* form_;
    QPointer<OpenLesson> open_;
    /// Where views are added.
    QPointer<OpenLesson> lastOwn_;
    /// Edited until it was put on the projector.
    QPointer<OpenLesson> presented_;
};

} // namespace dominoscope::app
