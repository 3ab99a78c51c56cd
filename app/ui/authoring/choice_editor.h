#pragma once

#include "core/questions/task.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace dominoscope::app {

/// A teacher's own answers to pick from. There is always an empty row for one more.
class ChoiceEditor : public QWidget {
    Q_OBJECT
public:
    ChoiceEditor();

    void setChoices(const std::vector<Choice>& choices);
    /// Without the empty rows at the end.
    [[nodiscard]] std::vector<Choice> choices() const;

signals:
    void edited();

private:
    struct Row {
        QCheckBox* right;
        QLineEdit* text;
        QLineEdit* reply;
    };
    void addRow();

    QGridLayout* grid_;
    std::vector<Row> rows_;
};

} // namespace dominoscope::app
