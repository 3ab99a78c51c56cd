#pragma once

#include "core/teaching/hand_in.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace dominoscope::app {

/// Where a number is typed or a choice is picked, in the side panel or on the projector.
class AnswerEntry : public QWidget {
    Q_OBJECT
public:
    /// `name` starts the names of its parts.
    AnswerEntry(const QString& name, QBoxLayout::Direction direction);

    /// It hides for no task, and for one that is answered on the board, unless every answer `waitsForCheck`.
    void offer(const Task* task, const PageTry& tried, bool waitsForCheck);
    void setTextSize(int pixels);

signals:
    void typed(const QString& number);
    void checkAsked();
    void chosen(int choice);

private:
    void listChoices(const QStringList& texts);

    QString name_;
    QLineEdit* number_;
    QPushButton* check_;
    QBoxLayout* choices_;
    QStringList texts_;
    QList<QPushButton*> buttons_;
};

} // namespace dominoscope::app
