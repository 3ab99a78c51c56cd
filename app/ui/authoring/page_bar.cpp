#include "app/ui/authoring/page_bar.h"

#include "app/ui/widgets/look.h"

#include <QHBoxLayout>
#include <QMenu>

namespace dominoscope::app {

PageBar::PageBar()
    : question_(addButton("question", tr("Question"), tr("Edit what the student sees first"))),
      reason_(addButton("reason", tr("Reason"),
                        tr("Edit what is shown after the try. It has its own view, colors and annotations"))),
      handOut_(addButton("hand-out", tr("Hand out"), tr("As a web page, or on paper"))), note_(softLabel()) {
    using Side = OpenLesson::Side;
    QPushButton* trial = addButton("try", tr("Try this page"), tr("See and answer it as a student will"));
    handOut_->setMenu(new QMenu(handOut_));
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(question_);
    row->addWidget(reason_);
    row->addStretch(1);
    row->addWidget(trial);
    row->addSpacing(6);
    row->addWidget(handOut_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 2);
    column->setSpacing(3);
    column->addLayout(row);
    column->addWidget(note_);
    const auto ask = [this](const QPushButton* button, Side side) {
        connect(button, &QPushButton::clicked, this, [this, side] { emit sideAsked(side); });
    };
    ask(question_, Side::Question);
    ask(reason_, Side::Reason);
    ask(trial, Side::Played);
    for (QPushButton* side : {question_, reason_}) {
        side->setCheckable(true);
        side->setAutoExclusive(true);
    }
    restyle();
}

QPushButton* PageBar::addButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = described(new QPushButton(text), text, tip);
    button->setObjectName("editor-" + name);
    return button;
}

void PageBar::restyle() {
    const Theme& theme = currentTheme();
    const QString sheet =
        QString("QPushButton { border: 1px solid %1; padding: 5px 20px; background: %2; color: %3; font-weight: bold;"
                " border-top-%6-radius: 6px; border-bottom-%6-radius: 6px; }"
                "QPushButton:checked { background: %4; border-color: %4; color: %5; }"
                "QPushButton:focus { text-decoration: underline; }")
            .arg(theme.softInk.name(), theme.paper.name(), theme.ink.name(), theme.accent.name(),
                 inkOn(theme.accent).name());
    question_->setStyleSheet(sheet.arg("left"));
    reason_->setStyleSheet(sheet.arg("right"));
}

void PageBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) restyle();
    QWidget::changeEvent(event);
}

void PageBar::setSide(OpenLesson::Side side, const LessonPage& page) {
    const bool isReason = side == OpenLesson::Side::Reason;
    (isReason ? reason_ : question_)->setChecked(true);
    if (!isReason)
        note_->setText(tr("What the student sees first. The tools edit this page."));
    else if (!page.reason)
        note_->setText(tr("This page has no reason yet. Any change here gives it one."));
    else
        note_->setText(page.reason->onStudentsBoard
                           ? tr("What is shown after the try, there on the student's own board.")
                           : tr("What is shown after the try, with annotations of its own."));
}

void PageBar::offerHandOuts(const QList<QAction*>& actions) {
    handOut_->menu()->addActions(actions);
}

} // namespace dominoscope::app
