#pragma once

#include "app/workspace/open_lesson.h"

#include <QLabel>
#include <QPushButton>

namespace dominoscope::app {

/// Above the canvas while a lesson is edited: which side of the page it shows, and the ways to the class.
class PageBar : public QWidget {
    Q_OBJECT
public:
    PageBar();

    void setSide(OpenLesson::Side side, const LessonPage& page);
    void offerHandOuts(const QList<QAction*>& actions);

signals:
    void sideAsked(dominoscope::app::OpenLesson::Side side);

protected:
    void changeEvent(QEvent* event) override;

private:
    QPushButton* addButton(const QString& name, const QString& text, const QString& tip);
    void restyle();

    QPushButton *question_, *reason_, *handOut_;
    QLabel* note_;
};

} // namespace dominoscope::app
