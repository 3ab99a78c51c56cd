#pragma once

#include "app/workspace/active_document.h"

#include <QLabel>
#include <QPushButton>

namespace dominoscope::app {

/// Counts the tilings of the open board in the background, for the verdict card.
class CountLine : public QWidget {
    Q_OBJECT
public:
    explicit CountLine(ActiveDocument& document);

    [[nodiscard]] JobRunner* job() { return &counting_; }

private:
    void restart();
    void estimate(const std::shared_ptr<const Scene>& scene, bool thenCount);
    void count(const std::shared_ptr<const Scene>& scene);
    /// Works through the scene's tallies from this one on.
    void tally(const std::shared_ptr<const Scene>& scene, std::size_t number);
    void showCount(const std::string& digits, const Phrase& words);
    void showDigits();

    ActiveDocument& document_;
    QLabel* label_;
    QLabel* further_;
    QStringList furtherLines_;
    QPushButton* digitsButton_;
    QString digits_;
    /// The label holds a count or an estimate, which stays if the rest is cancelled.
    bool answered_ = false;
    JobRunner counting_;
};

} // namespace dominoscope::app
