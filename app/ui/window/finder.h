#pragma once

#include "app/ui/workbench/workbench.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>

namespace dominoscope::app {

/// One field that finds any example, lesson, question or command, by the words of its name or its tip.
class Finder : public QLineEdit {
    Q_OBJECT
public:
    explicit Finder(const Workbench& bench);

    void begin();
    /// The menu bar places it by this.
    [[nodiscard]] QSize sizeHint() const override {
        return {fontMetrics().height() * 15, QLineEdit::sizeHint().height()};
    }

private:
    struct Entry {
        QString name;
        /// Where it is otherwise found.
        QString place;
        QString tip;
        std::function<void()> use;
    };

    void listMenu(const QMenu& menu, const QString& place, std::vector<Entry>& entries) const;
    [[nodiscard]] std::vector<Entry> allEntries() const;
    void search(const QString& typed);
    void useFound(int row);

    Workbench bench_;
    std::vector<Entry> found_;
    QStandardItemModel rows_;
    QCompleter list_;
};

} // namespace dominoscope::app
