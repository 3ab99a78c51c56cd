#pragma once

#include <QComboBox>

namespace dominoscope::app {

/// A list to choose from, with a heading over each group.
class GroupedChoice : public QComboBox {
    Q_OBJECT
public:
    GroupedChoice();

    /// A heading that differs from the last starts a group. An empty one is not shown.
    void addChoice(const QString& heading, const QString& label, const QVariant& value = {});
    /// Choices count from 0, without the headings.
    void showChoice(int choice);

signals:
    void picked(int choice);
};

} // namespace dominoscope::app
