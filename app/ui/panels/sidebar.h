#pragma once

#include "app/workspace/workspace.h"

#include <QListWidget>

namespace dominoscope::app {

/// The list of things to open, and of the user's work that is open.
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    explicit Sidebar(Workspace& workspace);

    void addHeading(const QString& text);
    /// A heading that folds the entries below it away. `name` is what that is remembered by, between runs.
    void addFoldingHeading(const QString& text, const QString& name, bool usuallyFolded);
    /// The action is also its menu entry. It is highlighted while the example with this title is shown.
    void addEntry(QAction* action, const QString& title);
    /// Puts an entry first below the folding heading of this name, which must follow the user's documents.
    void addEntryUnder(const QString& name, QAction* action);
    /// A null picture keeps the room for one.
    void setPicture(const QAction* entry, const QImage& picture);
    [[nodiscard]] QList<QAction*> entriesInView() const;
    /// The user's documents are listed after the entries so far.
    void listWorkHere() { firstWorkRow_ = count(); }
    void refresh();

signals:
    void closeAsked(dominoscope::app::OpenDocument* document);
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] OpenDocument* documentAt(int row) const { return listed_.value(row - firstWorkRow_); }
    [[nodiscard]] QListWidgetItem* newItem(const QString& text) const;
    void pick(QListWidgetItem* item);
    void setFolded(QListWidgetItem* heading, bool folded);
    void hideFoldedRows();

    Workspace& workspace_;
    int firstWorkRow_ = 0;
    QList<OpenDocument*> listed_;
};

} // namespace dominoscope::app
