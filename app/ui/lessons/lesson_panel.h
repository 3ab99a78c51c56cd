#pragma once

#include "app/ui/lessons/answer_entry.h"
#include "app/ui/lessons/page_judge.h"
#include "app/ui/lessons/sentence_box.h"
#include "app/ui/panels/control_panel.h"
#include "app/ui/tray/tray_panel.h"
#include "app/ui/widgets/card_view.h"
#include "app/ui/widgets/legend_view.h"
#include "app/ui/workbench/workbench.h"
#include "core/questions/means.h"
#include "core/teaching/lesson.h"

#include <QComboBox>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>

namespace dominoscope::app {

/// Plays a lesson on the live board: the question, the student's try, a hint, and the reason.
class LessonPanel : public QWidget {
    Q_OBJECT
public:
    explicit LessonPanel(const Workbench& bench);

    /// Goes on with the board alone, as a document of its own.
    void leave();
    /// With what the student left there.
    void turnTo(int page);
    /// Takes the answer and the scratch off. The tries still count.
    void startPageOver();
    /// As if nobody had tried it.
    void forgetPage();
    void showAnswer();
    void showHint();
    void showReason();
    /// To the next page, revealing nothing. False at the end of the lesson.
    bool advance();

    [[nodiscard]] bool isActive() const { return !open_.isNull(); }
    [[nodiscard]] bool isExplaining() const { return isActive() && open_->progress.explaining; }
    [[nodiscard]] const Lesson& lesson() const { return open_->lesson(); }
    [[nodiscard]] int pageNumber() const { return open_->progress.page; }
    [[nodiscard]] const LessonPage& page() const { return lesson().pages[pageNumber()]; }
    /// The page's task, unless its reason is on show.
    [[nodiscard]] const Task* openTask() const {
        return isActive() && page().task && !isExplaining() ? &*page().task : nullptr;
    }
    [[nodiscard]] Rules rules() const { return rulesOn(lesson(), page()); }
    [[nodiscard]] bool offersHint() const {
        return isActive() && !isExplaining() && rules().offersHint && !page().hint.empty();
    }
    [[nodiscard]] bool offersShowMe() const { return openTask() != nullptr && rules().offersShowMe; }
    [[nodiscard]] bool offersReason() const {
        return isActive() && !isExplaining() && rules().offersReason && page().reason;
    }
    /// Lets `entry` take numbers and choices, as the panel's own does.
    void listenTo(AnswerEntry& entry);
    /// What a class should read now: the page's text, or its reason.
    [[nodiscard]] QString spokenText() const;
    /// What the judge says to the present try, or else how to make one. Empty if there is nothing to try.
    [[nodiscard]] QString spokenFeedback() const;

signals:
    void changed();
    /// The student went on from the last page.
    void finished();

private:
    QPushButton* addButton(QBoxLayout& row, const QString& name, const QString& text, const QString& tip,
                           const std::function<void()>& action);
    void follow();
    void showPage();
    void put(Document document);
    void putWork();
    void handOverTools();
    void followTool();
    void makeScratchColors();
    [[nodiscard]] std::optional<Subject> workIn(const Subject& subject) const;
    [[nodiscard]] Attempt attempt() const;
    [[nodiscard]] bool isAnsweredOnBoard() const { return page().task && meansOf(*page().task).isOnBoard(); }
    void explain(const Attempt* right);
    void showGrade(const Assessment& found, bool asked);
    enum class Occasion : std::uint8_t { Move, Check, Return };
    void assess(Occasion occasion);
    /// The last verdict was on another answer.
    void awaitCheck();
    void flag(const std::vector<Cell>& cells);
    [[nodiscard]] bool isJudgedRight() const {
        return !feedback_->isHidden() && feedback_->card().tone == Card::Tone::Good;
    }
    /// How many tries still count, where that is limited.
    [[nodiscard]] QString triesInWords() const;
    void changeTry(const std::function<void(PageTry&)>& change);
    void noteWork();
    [[nodiscard]] bool isBegun() const;
    /// The right number or choice, for a class that did not give it.
    [[nodiscard]] QString rightAnswerInWords() const;
    void refresh();
    void showHand();
    void bringIntoView(QWidget* part);

    Workbench bench_;
    /// The active document, while that is a lesson that is being played.
    QPointer<OpenLesson> open_;
    bool putting_ = false;
    /// A tool for scratch is in hand.
    bool isScratching_ = false;
    /// By the last verdict.
    bool isWrong_ = false;
    PageJudge judge_;

    QScrollArea* scroll_;
    QLabel *position_, *title_, *text_, *howTo_, *hint_, *reason_, *sources_, *tries_, *whyHeading_;
    SentenceBox* written_;
    QComboBox* scratchColor_;
    AnswerEntry* entry_;
    CardView* feedback_;
    LegendView* legend_;
    TrayPanel* tray_;
    ControlPanel* hand_;
    QPushButton *hintButton_, *startOver_, *showMe_, *why_, *again_, *back_, *next_;
};

} // namespace dominoscope::app
