#include "app/ui/lessons/lesson_panel.h"

#include "app/paint/piece_painter.h"
#include "app/scenes/catalog.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/prose_label.h"
#include "core/document/story_names.h"
#include "core/document/tray_edits.h"
#include "core/pieces/words/color_words.h"
#include "core/teaching/page_views.h"
#include "core/teaching/scratch.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>

namespace dominoscope::app {

LessonPanel::LessonPanel(const Workbench& bench)
    : bench_(bench), scroll_(new QScrollArea), position_(heading({})), title_(plainLabel({}, 1.4, true)),
      text_(plainLabel({}, 1.1)), howTo_(softLabel()), hint_(softLabel()), reason_(plainLabel({}, 1.1)),
      sources_(softLabel()), tries_(softLabel()), whyHeading_(plainLabel(tr("And write why."), 1.1, true)),
      written_(new SentenceBox("lesson-written", tr("Why"), tr("A few sentences for your teacher"), 5)),
      scratchColor_(described(new QComboBox, tr("Brush"), tr("The color that the brush puts on"))),
      entry_(new AnswerEntry("lesson", QBoxLayout::TopToBottom)), feedback_(new CardView), legend_(new LegendView),
      tray_(new TrayPanel(bench.document, false)), hand_(new ControlPanel(bench.document, Control::Group::Hand)) {

    feedback_->setObjectName("feedback");
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(16, 14, 14, 6);
    column->setSpacing(10);
    for (QWidget* widget : {position_, title_, text_, howTo_})
        column->addWidget(widget);
    column->addWidget(tray_);
    column->addWidget(hand_);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{scratchColor_, entry_, tries_, feedback_, hint_, whyHeading_, written_})
        column->addWidget(widget);
    column->addWidget(reason_);
    auto* helps = new QHBoxLayout;
    helps->setContentsMargins(16, 0, 14, 0);
    helps->setSpacing(4);
    hintButton_ = addButton(*helps, "hint", tr("Hint"), tr("A nudge in the right direction"), [this] { showHint(); });
    showMe_ = addButton(*helps, "show", tr("Show me"), tr("Put a right answer on the board"), [this] { showAnswer(); });
    why_ = addButton(*helps, "why", tr("Why?"), tr("See the reason"), [this] { showReason(); });
    startOver_ = addButton(*helps, "clear", tr("Clear"), tr("Take your answer and your scratch off this page"),
                           [this] { startPageOver(); });
    again_ = addButton(*helps, "again", tr("Try again"), tr("Go back to the question, and to your answer"),
                       [this] { turnTo(pageNumber()); });
    column->addWidget(legend_);
    column->addWidget(sources_);
    column->addStretch(1);
    scroll_->setWidget(content);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scroll_);
    layout->addLayout(helps);
    auto* turning = new QHBoxLayout;
    turning->setContentsMargins(16, 0, 14, 14);
    layout->addLayout(turning);
    addButton(*turning, "leave", tr("Leave"), tr("Close the lesson and keep the board"), [this] { leave(); });
    back_ =
        addButton(*turning, "back", tr("Back"), tr("The page before (Page Up)"), [this] { turnTo(pageNumber() - 1); });
    next_ = addButton(*turning, "next", {}, tr("The next page (Page Down)"), [this] {
        if (advance()) return;
        if (open_->another) return std::function(open_->another)();
        open_->tries().setPlace(0);
        emit finished();
    });

    for (const auto signal : {&ActiveDocument::sceneChanged, &ActiveDocument::viewChanged}) {
        connect(&bench_.document, signal, this, [this] {
            if (isActive()) legend_->setLegend(bench_.document.shown().legend(bench_.canvas.frame()));
            showHand();
        });
    }
    listenTo(*entry_);
    makeScratchColors();
    hand_->offers = [this](const Control& control) { return open_->offers(control); };
    connect(written_, &SentenceBox::written, this, [this](const std::string& text) {
        if (isActive()) changeTry([&](PageTry& tried) { tried.why = text; });
    });
    connect(&bench_.canvas, &Canvas::toolChanged, this, &LessonPanel::followTool);
    bench_.jobs.watch(&judge_.job());
    connect(&bench_.workspace, &Workspace::added, this, [this](OpenDocument* document) {
        auto* added = qobject_cast<OpenLesson*>(document);
        if (added == nullptr) return;
        connect(added, &OpenLesson::turned, this, [this, added] {
            if (added == &bench_.workspace.active()) follow();
        });
        connect(&added->solver(), &PageSolver::solved, this, [this, added] {
            if (added == open_ && isExplaining()) refresh();
        });
    });
    connect(&bench_.document, &ActiveDocument::switched, this, &LessonPanel::follow);
    connect(&bench_.document, &ActiveDocument::workChanged, this, &LessonPanel::noteWork);
}

QPushButton* LessonPanel::addButton(QBoxLayout& row, const QString& name, const QString& text, const QString& tip,
                                    const std::function<void()>& action) {
    auto* button = described(new QPushButton(text), text.isEmpty() ? tip : text, tip);
    button->setObjectName("lesson-" + name);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text.isEmpty() ? tr("Another") : text) + 12);
    button->setStyleSheet("padding: 4px 2px;");
    connect(button, &QPushButton::clicked, this, action);
    row.addWidget(button);
    return button;
}

void LessonPanel::follow() {
    judge_.cancel();
    if (isActive() && open_ != &bench_.workspace.active()) open_->solver().want({});
    auto* active = qobject_cast<OpenLesson*>(&bench_.workspace.active());
    open_ = active != nullptr && !active->isBeingEdited() ? active : nullptr;
    if (!isActive()) {
        bench_.canvas.restrictTo({});
        emit changed();
        return;
    }
    if (open_->progress.outdated)
        return turnTo(pageNumber() >= 0 || open_->another ? pageNumber() : open_->tries().place());
    showPage();
}

void LessonPanel::leave() {
    Document board = bench_.document.document();
    reset(board.view.settings, ResetBy::Edit);
    setting::kCaptions.clear(board.view.settings);
    setting::kByWork.clear(board.view.settings);
    setting::kScratch.clear(board.view.settings);
    bench_.workspace.open(std::move(board));
}

void LessonPanel::put(Document document) {
    if (setting::kStory.in(document.view.settings) == story::kTry)
        setting::kCaptions.set(document.view.settings, false);
    const QScopedValueRollback putting(putting_, true);
    open_->editor().restart(std::move(document));
}

void LessonPanel::putWork() {
    put(workDocument(page(), attempt(), isScratching_));
}

void LessonPanel::handOverTools() {
    std::vector<const Tool*> tools;
    for (const char* name : isExplaining() ? std::vector{"pointer"} : toolsOn(page()))
        tools.push_back(toolNamed(name));
    bench_.canvas.restrictTo(std::move(tools));
}

void LessonPanel::followTool() {
    if (open_ != &bench_.workspace.active() || open_->isBeingEdited() || open_->progress.outdated) return;
    const Tool* tool = bench_.canvas.tool();
    const std::vector<const char*> tools = toolsOn(page());
    const bool isScratching = !isExplaining() && tool != toolNamed(tools.front());
    if (std::exchange(isScratching_, isScratching) != isScratching && toolOn(page()) == nullptr && !isExplaining())
        putWork();
    const QString tip = tool->tipFor(page().document.subject);
    if (isScratching && page().task)
        howTo_->setText(tr("Scratch, which is not judged. %1.").arg(tip));
    else
        howTo_->setText((isScratching || isAnsweredOnBoard()) && tool->begin != nullptr ? tip + "." : QString());
    howTo_->setVisible(!howTo_->text().isEmpty());
    showHand();
}

void LessonPanel::makeScratchColors() {
    scratchColor_->setObjectName("scratch-color");
    for (int color = 1; color < pieces::kMaxColors; ++color) {
        QPixmap swatch(14, 14);
        swatch.fill(brushColor(currentTheme(), color));
        scratchColor_->addItem(swatch, tr("Color %1").arg(numeral(color)), pieces::kColorNames[color]);
    }
    connect(scratchColor_, &QComboBox::activated, this, [this] {
        bench_.document.setSettings({setting::kBrushColor.is(scratchColor_->currentData().toString().toStdString())});
    });
}

void LessonPanel::showHand() {
    tray_->setVisible(isActive() && hasTray(bench_.document.subject()) && !isExplaining());
    const Settings& settings = bench_.document.view().settings;
    scratchColor_->setVisible(setting::kScratch.in(settings) && bench_.canvas.tool() == &colorTool());
    scratchColor_->setCurrentIndex(std::max(0, scratchColor_->findData(toQString(setting::kBrushColor.in(settings)))));
    if (isActive() && !isExplaining())
        hand_->refresh();
    else
        hand_->hide();
}

void LessonPanel::turnTo(int page) {
    page = std::clamp(page, 0, static_cast<int>(lesson().pages.size()) - 1);
    judge_.cancel();
    open_->progress = {.page = page, .tried = open_->keptTry(page)};
    if (!open_->another) open_->tries().setPlace(page);
    isScratching_ = false;
    putWork();
    showPage();
    bench_.canvas.setFocus();
}

void LessonPanel::showPage() {
    hint_->hide();
    feedback_->hide();
    scroll_->verticalScrollBar()->setValue(0);
    handOverTools();
    refresh();
    const PageTry& tried = open_->progress.tried;
    open_->solver().want({&page()});
    // Coming back to a page takes no try, and gives no new verdict.
    const bool isChecked = !tried.checked.empty() && isSameAnswer(tried.checked.back(), tried.latest(), page());
    const bool holdsOne = holdsAnswer(attempt(), page());
    isWrong_ = false;
    if (holdsOne && (isChecked || (rules().judgesEachMove() && toolFor(*page().task) != TaskTool::Number)))
        assess(Occasion::Return);
}

void LessonPanel::bringIntoView(QWidget* part) {
    // Once the layout has made room for it.
    QTimer::singleShot(30, part, [this, part] {
        if (part->isVisible()) scroll_->ensureWidgetVisible(part, 0, 8);
    });
}

void LessonPanel::explain(const Attempt* right) {
    open_->progress.explaining = true;
    put(reasonDocument(page(), right));
    handOverTools();
    if (feedback_->card().tone != Card::Tone::Good) feedback_->hide();
    hint_->hide();
    if (page().reason->plays) bench_.player.play();
    refresh();
    bringIntoView(reason_);
}

bool LessonPanel::advance() {
    if (pageNumber() + 1 == std::ssize(lesson().pages)) return false;
    turnTo(pageNumber() + 1);
    return true;
}

QString LessonPanel::spokenText() const {
    if (isExplaining()) return rightAnswerInWords() + toQString(page().reason->text);
    QStringList lines{toQString(page().text)};
    if (!hint_->isHidden()) lines << tr("Hint: %1").arg(toQString(page().hint));
    return lines.join('\n');
}

QString LessonPanel::spokenFeedback() const {
    if (isExplaining()) return {};
    if (feedback_->isHidden()) return howTo_->text();
    const Card& card = feedback_->card();
    return headlineOf(card) + (card.lines.isEmpty() ? "" : " – " + card.lines.join(' '));
}

void LessonPanel::refresh() {
    const LessonPage& shown = page();
    const bool isLast = pageNumber() + 1 == std::ssize(lesson().pages);
    position_->setText((open_->another ? toQString(lesson().title)
                                       : tr("%1 · %2\u00a0of\u00a0%3")
                                             .arg(toQString(lesson().title))
                                             .arg(pageNumber() + 1)
                                             .arg(lesson().pages.size()))
                           .toUpper());
    showProse(*title_, toQString(shown.title));
    showProse(*text_, toQString(shown.text));
    text_->setForegroundRole(isExplaining() ? QPalette::PlaceholderText : QPalette::WindowText);
    showProse(*hint_, tr("Hint: %1").arg(toQString(shown.hint)));
    showProse(*reason_, isExplaining() ? spokenText() : QString());
    reason_->setVisible(isExplaining());
    tries_->setText(triesInWords());
    tries_->setVisible(!tries_->text().isEmpty());
    whyHeading_->setVisible(openTask() != nullptr && shown.asksWhy);
    written_->setVisible(!whyHeading_->isHidden());
    written_->showText(open_->progress.tried.why);

    // No button moves while a page is tried, or a double click on Hint would land on Show me.
    hintButton_->setVisible(offersHint());
    hintButton_->setEnabled(hint_->isHidden());
    showMe_->setVisible(offersShowMe());
    why_->setVisible(offersReason());
    // Next goes past the reason, so this button has to draw the eye once it gives nothing away.
    why_->setDefault(!shown.task || (isJudgedRight() && !shown.asksWhy));
    QFont font = why_->font();
    font.setBold(why_->isDefault());
    why_->setFont(font);
    again_->setVisible(isExplaining());
    startOver_->setVisible(!isExplaining() && (shown.task || isBegun()));
    startOver_->setEnabled(isBegun());
    QStringList sources{tr("Sources:")};
    for (const std::string& source : lesson().sources)
        sources << "• " + toQString(source);
    sources_->setText(sources.join('\n'));
    sources_->setVisible(isLast && !lesson().sources.empty() && !offersReason());
    showHand();
    back_->setEnabled(pageNumber() > 0);
    next_->setText(isLast ? (open_->another ? tr("Another") : tr("Finish")) : tr("Next"));
    emit changed();
}

} // namespace dominoscope::app
