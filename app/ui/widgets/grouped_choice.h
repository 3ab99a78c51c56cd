#pragma once

#include <QComboBox>

namespace dominoscope::app {

/// A list to choose from, with a heading over each group. The chosen words wrap where it is narrow.
class GroupedChoice : public QComboBox {
    Q_OBJECT
public:
    GroupedChoice();

    /// A heading that differs from the last starts a group. An empty one is not shown.
    void addChoice(const QString& heading, const QString& label, const QVariant& value = {});
    /// Choices count from 0, without the headings.
    void showChoice(int choice);

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

signals:
    void picked(int choice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The width of all but the words.
    [[nodiscard]] int frameWidth() const;
    [[nodiscard]] QString textIn(int width) const;
};

} // namespace dominoscope::app
