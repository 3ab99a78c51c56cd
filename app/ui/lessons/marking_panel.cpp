#include "app/ui/lessons/marking_panel.h"

#include "app/paint/prose.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/prose_label.h"
#include "core/teaching/results_table.h"
#include "core/teaching/scratch.h"

#include <QPushButton>
#include <QScrollBar>

namespace dominoscope::app {

MarkingPanel::MarkingPanel(const Workbench& bench)
    : bench_(bench), scroll_(new QScrollArea), name_(plainLabel({}, 1.2, true)), question_(softLabel()),
      whyHeading_(heading(tr("Their why"))), why_(plainLabel({}, 1.1)), verdict_(new CardView),
      tries_(described(new QComboBox, tr("Tries"), tr("See each try on the board"))),
      mark_(
          described(new QLineEdit, tr("Mark", "a teacher's"), tr("Any short text. Enter goes on to the next student"))),
      comment_(new SentenceBox("marking-comment", tr("Comment"), tr("Your comment"), 3)) {
    why_->setObjectName("marking-why");
    why_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    verdict_->setObjectName("marking-verdict");
    tries_->setObjectName("marking-tries");
    tries_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mark_->setObjectName("marking-mark");
    mark_->setPlaceholderText(mark_->accessibleName());
    mark_->setMaxLength(40);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 10, 12, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{name_, whyHeading_, why_, tries_, verdict_, question_})
        column->addWidget(part);
    column->addStretch(1);
    scroll_->setWidget(content);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* row = new QHBoxLayout;
    row->addWidget(mark_, 1);
    for (const int by : {-1, 1}) {
        const QString tip = by < 0 ? tr("The student before") : tr("The next student");
        auto* button = described(new QPushButton(by < 0 ? "↑" : "↓"), tip, tip);
        button->setObjectName(by < 0 ? "marking-previous" : "marking-next");
        button->setFixedWidth(fontMetrics().height() * 2);
        connect(button, &QPushButton::clicked, this, [this, by] { emit turnAsked(by); });
        row->addWidget(button);
    }
    auto* remark = new QVBoxLayout;
    remark->setContentsMargins(14, 0, 12, 8);
    remark->addWidget(comment_);
    remark->addLayout(row);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scroll_, 1);
    layout->addLayout(remark);
    setTabOrder(comment_, mark_);

    connect(mark_, &QLineEdit::textEdited, this, &MarkingPanel::tellRemark);
    connect(mark_, &QLineEdit::returnPressed, this, [this] { emit turnAsked(1); });
    connect(comment_, &SentenceBox::written, this, &MarkingPanel::tellRemark);
    connect(tries_, &QComboBox::activated, this,
            [this](int at) { showBoard(task_.tries[at].attempt, task_.tries[at].assessment); });
    connect(&bench_.document, &ActiveDocument::switched, this, &MarkingPanel::dueChanged, Qt::QueuedConnection);
}

void MarkingPanel::open(const LessonPage& page, const QString& student, const TaskResult& task) {
    page_ = page;
    task_ = task;
    student_ = student;
    const bool wasMarking = mark_->hasFocus();
    name_->setText(tr("%1, page %2").arg(student, numeral(task.page + 1)));
    showProse(*question_, toQString(page.text));
    showProse(*why_, task.tried.why.empty() ? tr("Nothing was written.") : toQString(task.tried.why));
    why_->setVisible(page.asksWhy || !task.tried.why.empty());
    whyHeading_->setVisible(!why_->isHidden());
    tries_->clear();
    for (const JudgedTry& each : task.tries) {
        tries_->addItem(
            tr("Try %1, %2").arg(numeral(tries_->count() + 1), plainOf(toQString(wordsFor(each, *page.task)))));
        if (each.attempt == task.attempt) tries_->setCurrentIndex(tries_->count() - 1);
    }
    tries_->setVisible(tries_->count() > 1);
    mark_->setText(toQString(task.remark.mark));
    comment_->showText(task.remark.comment);
    scroll_->verticalScrollBar()->setValue(0);
    showBoard(task.attempt, task.assessment);
    if (wasMarking) mark_->setFocus();
}

void MarkingPanel::showBoard(const Attempt& attempt, const Assessment& assessment) {
    const bool counts = attempt == task_.attempt;
    Card card{task_.tries.empty() ? Card::Tone::Plain
                                  : std::array{Card::Tone::Good, Card::Tone::Plain,
                                               Card::Tone::Bad}[static_cast<int>(assessment.grade)],
              sentence(counts ? wordsFor(task_) : wordsFor(assessment.grade)).chopped(1)};
    if (const Phrase answer = answerInWords(*page_.task, attempt); !answer.empty())
        card.lines << tr("Their answer: %1").arg(plainOf(toQString(answer)));
    if (!assessment.why.empty()) card.lines << plainOf(toQString(assessment.why));
    verdict_->setCard(card);

    Document work = handedInDocument(page_, attempt);
    work.subject.title = tr("%1, page %2").arg(student_, numeral(task_.page + 1)).toStdString();
    if (assessment.grade != Grade::Right) setting::kFlagged.set(work.view.settings, assessment.marks);
    bench_.workspace.open(std::move(work));
    shown_ = &bench_.workspace.active();
    bench_.canvas.restrictTo({&pointerTool()});
    emit dueChanged();
}

void MarkingPanel::dismiss() {
    if (isDue()) bench_.canvas.restrictTo({});
    shown_ = nullptr;
    emit dueChanged();
}

void MarkingPanel::tellRemark() {
    emit remarked({mark_->text().toStdString(), comment_->toPlainText().toStdString()});
}

} // namespace dominoscope::app
