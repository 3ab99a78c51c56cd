#pragma once

#include "app/ui/lessons/sentence_box.h"
#include "app/ui/widgets/card_view.h"
#include "app/ui/workbench/workbench.h"
#include "core/teaching/results.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>

namespace dominoscope::app {

/// Beside one student's board: their tries and their why, and the teacher's mark and comment.
class MarkingPanel : public QWidget {
    Q_OBJECT
public:
    explicit MarkingPanel(const Workbench& bench);

    /// Puts their board in the window.
    void open(const LessonPage& page, const QString& student, const TaskResult& task);
    void dismiss();
    /// Their board is on screen.
    [[nodiscard]] bool isDue() const { return shown_ == &bench_.workspace.active(); }

signals:
    void remarked(const dominoscope::Remark& remark);
    /// 1 for the next student, and -1 for the one before.
    void turnAsked(int by);
    void dueChanged();

private:
    void showBoard(const Attempt& attempt, const Assessment& assessment);
    void tellRemark();

    Workbench bench_;
    LessonPage page_;
    TaskResult task_;
    QString student_;
    QPointer<OpenDocument> shown_;
    QScrollArea* scroll_;
    QLabel *name_, *question_, *whyHeading_, *why_;
    CardView* verdict_;
    QComboBox* tries_;
    QLineEdit* mark_;
    SentenceBox* comment_;
};

} // namespace dominoscope::app
