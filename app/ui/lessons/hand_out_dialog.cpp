#include "app/ui/lessons/hand_out_dialog.h"

#include "app/language/phrases.h"
#include "app/output/web/web_offer.h"
#include "app/paint/prose.h"
#include "app/ui/widgets/look.h"

#include <QHeaderView>

#include <algorithm>

namespace dominoscope::app {

namespace {

QString webFateOf(const Lesson& lesson, const LessonPage& page) {
    switch (webOfferOf(lesson, page)) {
    case WebOffer::CheckedAtOnce:
        return page.asksWhy ? tr("Checked at once; the why is kept for you") : tr("Checked at once");
    case WebOffer::KeptForTeacher: return page.asksWhy ? tr("Kept for you, with the why") : tr("Kept for you");
    case WebOffer::NotOffered: return tr("Not offered, and not counted");
    case WebOffer::NoTask: break;
    }
    return tr("Only to read");
}

QString webHelpOn(const Lesson& lesson, const LessonPage& page) {
    const Rules rules = rulesOnWeb(lesson, page);
    QStringList helps;
    if (rules.offersHint && !page.hint.empty()) helps << tr("Hint");
    if (rules.offersShowMe && page.task) helps << tr("Show me");
    if (rules.offersReason && page.reason) helps << tr("Reason");
    return helps.isEmpty() ? "–" : helps.join(", ");
}

} // namespace

HandOutDialog::HandOutDialog(QWidget* parent, Lesson lesson)
    : FormDialog(parent, tr("Hand out as a web page"), tr("Save…")), lesson_(std::move(lesson)),
      pages_(new QTableWidget(static_cast<int>(lesson_.pages.size()), 3)) {
    pages_->setHorizontalHeaderLabels({tr("Page"), tr("On the web"), tr("Help")});
    pages_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    pages_->setSelectionMode(QAbstractItemView::NoSelection);
    pages_->setTabKeyNavigation(false);
    pages_->setWordWrap(false);
    pages_->setStyleSheet("QTableView::item { padding: 0 8px; }");
    pages_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    pages_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    const int rowsShown = std::clamp(pages_->rowCount(), 3, 12);
    pages_->setMinimumSize(700, (rowsShown + 1) * pages_->verticalHeader()->defaultSectionSize() + 4);
    addOther(pages_, "hand-out-pages", {}, {});
    pages_->setAccessibleName(tr("Pages"));
    homework_ = addToggle("hand-out-homework", tr("Hand out every page as homework"),
                          tr("The file then holds no answer and no reason, and checks nothing"), false);
    addNote()->setText(tr("What is kept for you is judged when you open the hand-ins."));
    offer(homework_, asHomework(lesson_) != lesson_);
    connect(this, &FormDialog::edited, this, &HandOutDialog::refresh);
    refresh();
}

Lesson HandOutDialog::handedOut() const {
    return homework_->isChecked() ? asHomework(lesson_) : lesson_;
}

void HandOutDialog::refresh() {
    const Lesson lesson = handedOut();
    for (int row = 0; row < pages_->rowCount(); ++row) {
        const LessonPage& page = lesson.pages[row];
        int column = 0;
        for (const QString& text : {plainOf(toQString(page.title.empty() ? page.text : page.title)).simplified(),
                                    webFateOf(lesson, page), webHelpOn(lesson, page)})
            pages_->setItem(row, column++, new QTableWidgetItem(text));
        if (webOfferOf(lesson, page) == WebOffer::NotOffered) pages_->item(row, 1)->setForeground(currentTheme().bad);
    }
}

} // namespace dominoscope::app
