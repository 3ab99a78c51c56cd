#pragma once

#include "app/ui/authoring/choice_editor.h"
#include "app/ui/authoring/rules_form.h"
#include "app/ui/widgets/card_view.h"
#include "app/ui/widgets/grouped_choice.h"
#include "core/teaching/lesson.h"

#include <QPlainTextEdit>
#include <QScrollArea>

namespace dominoscope::app {

/// The words and the task of one lesson page.
class PageForm : public QScrollArea {
    Q_OBJECT
public:
    using Edit = std::function<void(LessonPage& page)>;

    PageForm();

    void setPage(const LessonPage& page, const Rules& lessonRules);
    /// Whether the task can be done. Nothing for a page without one.
    void setCheck(const std::optional<Card>& card);
    void selectText();

signals:
    /// `what` names the undo step.
    void edited(const dominoscope::app::PageForm::Edit& edit, const QString& what, bool isTyping);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void change(const QString& what, const Edit& edit, bool isTyping = false);
    void listTasks(const LessonPage& page);
    void setTask(LessonPage& page, Task task);

    /// A page's own answers after they gave way to another task, by its id, so that they can come back.
    std::map<std::string, Task> setAside_;
    std::vector<Task> tasks_;
    bool showing_ = false;
    QLineEdit* title_;
    QPlainTextEdit *text_, *hint_, *reason_;
    GroupedChoice* task_;
    CardView* check_;
    ChoiceEditor* choices_;
    QCheckBox *hasReason_, *plays_, *onStudents_, *asksWhy_;
    RulesForm* rules_;
};

} // namespace dominoscope::app
