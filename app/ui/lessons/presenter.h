#pragma once

#include "app/ui/lessons/lesson_panel.h"
#include "app/ui/lessons/pen_sheet.h"
#include "app/ui/lessons/presenter_bar.h"
#include "app/ui/widgets/caption_view.h"

namespace dominoscope::app {

/// Full screen with nothing but the board and words large enough for the back row.
class Presenter : public QObject {
    Q_OBJECT
public:
    Presenter(const Workbench& bench, LessonPanel& lessons, QMenu* menu);

    /// To stand above and below the canvas.
    [[nodiscard]] QWidget* header() const { return header_; }
    [[nodiscard]] QWidget* footer() const { return footer_; }
    [[nodiscard]] PresenterBar& bar() const { return *bar_; }
    [[nodiscard]] bool isPresenting() const { return present_->isChecked(); }
    void stop() { present_->setChecked(false); }

signals:
    /// The window hides its panels, or brings them back.
    void presentingChanged(bool presenting);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offerCleanStart();
    void setPresenting(bool presenting);
    void startAsking();
    void forward();
    void backward();
    void refresh();

    Workbench bench_;
    LessonPanel& lessons_;
    QWidget* header_;
    QWidget* footer_;
    CaptionView *headline_, *story_, *caption_;
    PresenterBar* bar_;
    AnswerEntry* entry_;
    PenSheet* penSheet_;
    QAction *present_, *ask_, *spotlight_, *pen_;
    Qt::WindowStates before_;
    /// The lesson's answers when presenting last ended.
    std::vector<PageTry> classTries_;
    bool verdictRevealed_ = false;
};

} // namespace dominoscope::app
