#include "app/ui/authoring/page_form.h"

#include "app/language/phrases.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/wrapping.h"
#include "core/teaching/page_views.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace dominoscope::app {

namespace {

QPlainTextEdit* textBox(const QString& name, const QString& label, const QString& tip, int lines) {
    auto* box = described(new QPlainTextEdit, label, tip);
    box->setObjectName(name);
    box->setPlaceholderText(tip);
    box->setTabChangesFocus(true);
    box->setUndoRedoEnabled(false);
    box->setFixedHeight(box->fontMetrics().lineSpacing() * lines + 12);
    return box;
}

QCheckBox* reasonSwitch(const QString& name, const QString& label, const QString& tip) {
    auto* box = described(new Wrapping<QCheckBox>(label), label, tip);
    box->setObjectName(name);
    return box;
}

void showText(QPlainTextEdit& box, const std::string& text) {
    if (box.toPlainText() == toQString(text)) return;
    box.setPlainText(toQString(text));
    if (box.hasFocus()) box.moveCursor(QTextCursor::End);
}

Reason& reasonOf(LessonPage& page) {
    return *(page.reason = reasonOrDefault(page));
}

} // namespace

PageForm::PageForm()
    : title_(described(new QLineEdit, tr("Page title"), tr("The page's heading"))),
      text_(textBox("page-text", tr("Text"), tr("What the class reads. $a_{n-1}$ is a formula"), 4)),
      hint_(textBox("page-hint", tr("Hint"), tr("A hint, if they ask for one"), 2)),
      reason_(textBox("page-reason", tr("Reason"), tr("Your own words after the try"), 3)),
      task_(described(new GroupedChoice, tr("Task"), tr("What the student does on this page"))), check_(new CardView),
      choices_(new ChoiceEditor),
      hasReason_(reasonSwitch("page-has-reason", tr("Show a reason"),
                              tr("After the try. Reason, above the board, edits its picture"))),
      plays_(reasonSwitch("page-plays", tr("Play it from the start"), tr("Otherwise the reason shows its last step"))),
      onStudents_(reasonSwitch("page-on-students", tr("On the student's board"),
                               tr("Otherwise the reason is shown on the page's board"))),
      asksWhy_(reasonSwitch("page-asks-why", tr("And write why"),
                            tr("The student writes a few sentences, which you read and mark"))),
      rules_(new RulesForm(RulesForm::Scope::Page)) {
    title_->setObjectName("page-title");
    title_->setPlaceholderText(title_->toolTip());
    task_->setObjectName("page-task");
    task_->installEventFilter(this);
    rules_->findChild<QComboBox*>()->installEventFilter(this);
    rules_->findChild<QSpinBox*>()->installEventFilter(this);
    check_->setObjectName("page-check");
    layOut();

    connect(title_, &QLineEdit::textChanged, this, [this] {
        change(
            tr("Page title"), [this](LessonPage& page) { page.title = title_->text().toStdString(); }, true);
    });
    const auto follow = [this](QPlainTextEdit* box, std::string& (*fieldOf)(LessonPage&)) {
        connect(box, &QPlainTextEdit::textChanged, this, [this, box, fieldOf] {
            change(
                box->accessibleName(), [&](LessonPage& page) { fieldOf(page) = box->toPlainText().toStdString(); },
                true);
        });
    };
    follow(text_, [](LessonPage& page) -> std::string& { return page.text; });
    follow(hint_, [](LessonPage& page) -> std::string& { return page.hint; });
    follow(reason_, [](LessonPage& page) -> std::string& { return reasonOf(page).text; });
    connect(hasReason_, &QCheckBox::toggled, this, [this](bool on) {
        change(hasReason_->text(),
               [on](LessonPage& page) { page.reason = on ? std::optional(reasonOrDefault(page)) : std::nullopt; });
    });
    connect(plays_, &QCheckBox::toggled, this,
            [this](bool on) { change(plays_->text(), [on](LessonPage& page) { reasonOf(page).plays = on; }); });
    connect(onStudents_, &QCheckBox::toggled, this, [this](bool on) {
        change(onStudents_->text(), [on](LessonPage& page) { reasonOf(page).onStudentsBoard = on; });
    });
    connect(asksWhy_, &QCheckBox::toggled, this,
            [this](bool on) { change(asksWhy_->text(), [on](LessonPage& page) { page.asksWhy = on; }); });
    connect(rules_, &RulesForm::edited, this, [this](const std::optional<Rules>& rules) {
        change(tr("Practice or homework"), [&](LessonPage& page) { page.rules = rules; });
    });
    connect(choices_, &ChoiceEditor::edited, this, [this] {
        change(
            tr("Answers"),
            [this](LessonPage& page) {
                if (page.task) page.task->choices = choices_->choices();
            },
            true);
    });
    connect(task_, &GroupedChoice::picked, this,
            [this](int at) { change(tr("Task"), [&](LessonPage& page) { setTask(page, tasks_[at]); }); });
}

void PageForm::setTask(LessonPage& page, Task task) {
    const auto labelOf = [grid = page.document.subject.board().grid()](const std::optional<Task>& each) {
        const TaskKind* kind = each ? kindOf(*each) : nullptr;
        return kind != nullptr && kind->needs != TaskKind::Needs::OwnChoices
                   ? toQString(kind->labelOn(grid)).toStdString()
                   : "";
    };
    const bool hasOwnText = !page.text.empty() && page.text != labelOf(page.task);
    if (page.task && !page.task->choices.empty()) setAside_[page.id] = *page.task;
    if (setAside_.contains(page.id) && setAside_[page.id].kind == task.kind) task = setAside_[page.id];
    if (task.kind.empty())
        page.task.reset();
    else
        page = withTask(page, task);
    if (!hasOwnText) page.text = labelOf(page.task);
}

bool PageForm::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() || event->type() != QEvent::Wheel) return QScrollArea::eventFilter(watched, event);
    // The wheel scrolls the form, and must not change a field on its way.
    event->ignore();
    return true;
}

void PageForm::layOut() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 4, 12, 8);
    column->setSpacing(5);
    const auto addSection = [column](const QString& name, std::initializer_list<QWidget*> parts) {
        column->addSpacing(4);
        column->addWidget(heading(name));
        for (QWidget* part : parts)
            column->addWidget(part);
    };
    addSection(tr("Page"), {title_, text_});
    addSection(tr("The student"), {task_, choices_, asksWhy_, check_, rules_});
    addSection(tr("Hint"), {hint_});
    addSection(tr("Reason"), {reason_, hasReason_, plays_, onStudents_});
    column->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PageForm::change(const QString& what, const Edit& edit, bool isTyping) {
    if (!showing_) emit edited(edit, what, isTyping);
}

void PageForm::listTasks(const LessonPage& page) {
    const TaskKind* present = page.task ? kindOf(*page.task) : nullptr;
    std::vector<Task> tasks{{}};
    int current = 0;
    for (const Question* question : questions()) {
        const std::vector<const TaskKind*> offered = tasksOffered(*question, page.document.subject);
        for (const TaskKind& kind : question->tasks) {
            if (&kind == present) current = static_cast<int>(tasks.size());
            if (&kind == present || std::count(offered.begin(), offered.end(), &kind) > 0) tasks.push_back(kind.task());
        }
    }
    if (page.task && present == nullptr) {
        current = static_cast<int>(tasks.size());
        tasks.push_back(*page.task);
    }
    if (std::exchange(tasks_, tasks) != tasks) {
        task_->clear();
        for (const Task& task : tasks) {
            if (const TaskKind* kind = kindOf(task))
                task_->addChoice(toQString(questionOf(task)->asked),
                                 toQString(kind->labelOn(page.document.subject.board().grid())));
            else
                task_->addChoice({}, task.kind.empty() ? tr("Has no task") : toQString(task.kind));
        }
    }
    task_->showChoice(current);
}

void PageForm::setPage(const LessonPage& page, const Rules& lessonRules) {
    const QScopedValueRollback showing(showing_, true);
    const Reason reason = page.reason.value_or(Reason{});
    if (title_->text() != toQString(page.title)) title_->setText(toQString(page.title));
    showText(*text_, page.text);
    showText(*hint_, page.hint);
    showText(*reason_, reason.text);
    hasReason_->setChecked(page.reason.has_value());
    plays_->setChecked(reason.plays);
    onStudents_->setChecked(reason.onStudentsBoard);
    plays_->setVisible(page.reason.has_value());
    onStudents_->setVisible(page.reason && (reason.onStudentsBoard || toolOn(page) != nullptr));
    asksWhy_->setChecked(page.asksWhy);
    asksWhy_->setVisible(page.task.has_value());
    rules_->setRules(page.rules, lessonRules);
    listTasks(page);
    const TaskKind* kind = page.task ? kindOf(*page.task) : nullptr;
    choices_->setChoices(page.task.value_or(Task{}).choices);
    choices_->setVisible(kind != nullptr && kind->needs == TaskKind::Needs::OwnChoices);
}

void PageForm::setCheck(const std::optional<Card>& card) {
    if (card) check_->setCard(*card);
    check_->setVisible(card.has_value());
}

void PageForm::selectText() {
    text_->setFocus();
    text_->selectAll();
}

} // namespace dominoscope::app
