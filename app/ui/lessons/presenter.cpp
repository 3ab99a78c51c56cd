#include "app/ui/lessons/presenter.h"

#include "app/paint/prose.h"
#include "app/scenes/catalog.h"
#include "app/ui/widgets/look.h"

#include <QEvent>
#include <QMessageBox>

namespace dominoscope::app {

namespace {
/// With more steps than this, a clicker goes a wave at a time.
constexpr int kMostClickedSteps = 60;
} // namespace

Presenter::Presenter(const Workbench& bench, LessonPanel& lessons, QMenu* menu)
    : bench_(bench), lessons_(lessons), header_(new QWidget), footer_(new QWidget), headline_(new CaptionView),
      story_(new CaptionView), caption_(new CaptionView), bar_(new PresenterBar(bench)),
      entry_(new AnswerEntry("class", QBoxLayout::LeftToRight)), penSheet_(new PenSheet(&bench.canvas)) {
    headline_->setObjectName("headline");
    story_->setObjectName("spoken");
    caption_->setObjectName("large-caption");
    lessons_.listenTo(*entry_);
    // Once a number is in, the clicker has the keys again.
    connect(entry_, &AnswerEntry::checkAsked, this, [this] { bench_.canvas.setFocus(); });
    for (QWidget* bar : {header_, footer_}) {
        auto* layout = new QVBoxLayout(bar);
        layout->setContentsMargins(24, 6, 24, 6);
        layout->setSpacing(0);
        for (QWidget* part :
             bar == header_ ? QList<QWidget*>{headline_, story_} : QList<QWidget*>{entry_, caption_, bar_})
            layout->addWidget(part);
        bar->setBackgroundRole(QPalette::Base);
        bar->setAutoFillBackground(true);
        bar->hide();
    }
    const auto addSwitch = [&](const Workbench::Entry& entry, const std::function<void(bool)>& apply) {
        QAction* action = bench_.add(menu, entry, [] {});
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, apply);
        return action;
    };
    present_ = addSwitch({"present", tr("P&resent"), {Qt::Key_F5}, tr("Full screen, for a projector")},
                         [this](bool on) { setPresenting(on); });
    ask_ = addSwitch(
        {"ask", tr("Ask the &class"), {Qt::Key_A}, tr("Hold back the next move and the verdict until a click")},
        [this](bool) { startAsking(); });
    spotlight_ =
        addSwitch({"spotlight", tr("&Spotlight"), {Qt::Key_S}}, [this](bool on) { penSheet_->setSpotlight(on); });
    pen_ = addSwitch({"pen", tr("P&en"), {Qt::Key_W}, tr("Marks clear with the step")},
                     [this](bool on) { penSheet_->setPen(on); });
    for (QAction* action : {ask_, spotlight_, pen_})
        action->setEnabled(false);
    bench_.add(menu, {"forward", tr("&Next step or page"), {Qt::Key_PageDown}}, [this] { forward(); });
    bench_.add(menu, {"backward", tr("Previous step or pa&ge"), {Qt::Key_PageUp}}, [this] { backward(); });

    connect(penSheet_, &PenSheet::clicked, this, &Presenter::forward);
    connect(&lessons_, &LessonPanel::changed, this, &Presenter::refresh);
    connect(&bench_.document, &ActiveDocument::sceneChanged, this, &Presenter::startAsking);
    for (const auto signal : {&ActiveDocument::sceneChanged, &ActiveDocument::viewChanged}) {
        connect(&bench_.document, signal, this, &Presenter::refresh);
        connect(&bench_.document, signal, penSheet_, &PenSheet::wipe);
    }
    bench_.window.installEventFilter(this);
}

bool Presenter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && isPresenting()) refresh();
    return false;
}

void Presenter::offerCleanStart() {
    auto* lesson = qobject_cast<OpenLesson*>(&bench_.workspace.active());
    if (lesson == nullptr || lesson->another) return;
    // What the class answered last time is no rehearsal.
    if (const std::vector<PageTry> begun = lesson->begunTries(); begun.empty() || begun == classTries_) return;
    QMessageBox box(QMessageBox::Question, tr("Present"),
                    tr("This lesson holds answers from before, and the class would see them."), {}, &bench_.window);
    QPushButton* clean = box.addButton(tr("Start clean"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(tr("Keep them"), QMessageBox::RejectRole));
    box.exec();
    if (box.clickedButton() != clean || lesson != &bench_.workspace.active()) return;
    lesson->forgetTries();
    if (lessons_.isActive()) lessons_.turnTo(lessons_.pageNumber());
}

void Presenter::setPresenting(bool presenting) {
    if (presenting)
        offerCleanStart();
    else if (auto* lesson = qobject_cast<OpenLesson*>(&bench_.workspace.active()))
        classTries_ = lesson->begunTries();
    for (QAction* action : {ask_, spotlight_, pen_}) {
        action->setChecked(false);
        action->setEnabled(presenting);
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{header_, footer_, penSheet_})
        widget->setVisible(presenting);
    penSheet_->wipe();
    emit presentingChanged(presenting);
    if (presenting) before_ = bench_.window.windowState();
    bench_.window.setWindowState(presenting ? Qt::WindowFullScreen : before_);
    bench_.canvas.setFocus();
    refresh();
}

void Presenter::startAsking() {
    verdictRevealed_ = false;
    // A finished proof leaves nothing to ask. A page with a task or a reason has chosen its own step.
    const bool pageKnowsBest = lessons_.isActive() && (lessons_.page().task || lessons_.isExplaining());
    if (ask_->isChecked() && !pageKnowsBest && !bench_.document.isStale() &&
        bench_.document.step() == bench_.document.scene()->stepCount())
        bench_.player.seek(0);
    refresh();
}

void Presenter::forward() {
    const int steps = bench_.document.scene()->stepCount();
    // A lesson's steps may give its question away, so there the page's own pace comes first.
    const bool stepsFirst =
        !lessons_.isActive() || (isPresenting() && (!lessons_.page().task || lessons_.isExplaining()));
    if (stepsFirst && bench_.document.step() < steps)
        return steps > kMostClickedSteps && !ask_->isChecked() ? bench_.player.stageBy(1) : bench_.player.stepBy(1);
    // A clicker has one button for all. At a desk, Page Down is Next.
    if (isPresenting() && lessons_.offersReason())
        lessons_.showReason();
    else if (lessons_.isActive())
        lessons_.advance();
    verdictRevealed_ = true;
    refresh();
}

void Presenter::backward() {
    const bool stepsFirst = !lessons_.isActive() || (isPresenting() && !lessons_.isExplaining() &&
                                                     bench_.document.step() > lessons_.page().document.view.step);
    if (!stepsFirst) return lessons_.turnTo(lessons_.pageNumber() - (lessons_.isExplaining() ? 0 : 1));
    if (bench_.document.scene()->stepCount() > kMostClickedSteps)
        bench_.player.stageBy(-1);
    else
        bench_.player.stepBy(-1);
}

void Presenter::refresh() {
    const bool asking = ask_->isChecked();
    const int size = std::max(18, bench_.window.height() / 27);
    bench_.canvas.setEm(isPresenting() ? size * 0.8 : 0);
    bench_.canvas.setSecret(asking);
    penSheet_->setTakesClicks(asking && lessons_.openTask() == nullptr);
    if (!isPresenting()) return;
    const Scene& scene = bench_.document.shown();
    const bool ended = bench_.document.step() == scene.stepCount();
    QString verdict = headlineOf(scene.card);
    if (asking && !verdictRevealed_) verdict = ended ? tr("So what is the verdict?") : tr("What comes next?");
    headline_->setText(lessons_.isActive()
                           ? plainOf(toQString(lessons_.page().title))
                           : headingOf(bench_.document.subject()).title + (verdict.isEmpty() ? "" : ":  " + verdict));
    headline_->setTextSize(size, 1);
    QFont bold = headline_->font();
    bold.setBold(true);
    headline_->setFont(bold);
    story_->setVisible(lessons_.isActive());
    story_->setProse(lessons_.isActive() ? lessons_.spokenText() : QString());
    story_->fitText(qRound(size * 0.86), bench_.window.width() - 48, 7);
    caption_->setTextSize(lessons_.isActive() ? qRound(size * 0.86) : size);
    QString caption = asking && ended && !verdictRevealed_ && !lessons_.isExplaining()
                          ? QString()
                          : scene.shownCaption(bench_.canvas.frame());
    if (caption.isEmpty() && lessons_.isActive()) caption = lessons_.spokenFeedback();
    caption_->setText(caption);
    entry_->setTextSize(qRound(size * 0.8));
    const int inset = lessons_.openTask() != nullptr && toolFor(*lessons_.openTask()) == TaskTool::Number
                          ? bench_.window.width() / 4
                          : 0;
    entry_->setContentsMargins(inset, 4, inset, 4);
    QString keys = asking
                       ? tr("Asking the class: a click or Page Down reveals · A: stop asking · Esc: leave")
                       : tr("Page Down: next · Page Up: back · A: ask the class · S: spotlight · W: pen · Esc: leave");
    if (lessons_.offersHint()) keys += " · " + tr("H: hint");
    bar_->remind(keys + " · " + tr("Point here for buttons"), std::max(11, size * 2 / 5));
}

} // namespace dominoscope::app
