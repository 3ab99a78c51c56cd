#pragma once

#include "app/input/class_results.h"
#include "app/ui/lessons/marking_panel.h"

#include <QDockWidget>
#include <QTableWidget>

namespace dominoscope::app {

/// A class's students by tasks, below the board. A click shows that student's board, to be marked.
class ResultsPanel : public QDockWidget {
    Q_OBJECT
public:
    ResultsPanel(const Workbench& bench, MarkingPanel& marking, ClassResults results);

    enum class Export : std::uint8_t { Commas, Semicolons, HandBack, Marks };
    void exportTo(const QString& path, Export kind);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void fillTable();
    [[nodiscard]] QWidget* makeButtons();
    void showWork(int row, int task);
    void takeRemark(const Remark& remark);
    void keep(const Marks& marks);

    Workbench bench_;
    MarkingPanel& marking_;
    ClassResults results_;
    QTableWidget* table_;
    /// The answer that is being marked.
    int row_ = 0;
    int task_ = 0;
};

} // namespace dominoscope::app
