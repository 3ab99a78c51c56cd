#pragma once

#include "app/workspace/active_document.h"
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace dominoscope::app {

class PieceButton;

/// The pieces of the open board, with how many are left. A click takes one in hand, and another turns it.
class TrayPanel : public QWidget {
    Q_OBJECT
public:
    /// In a lesson, the tray is part of the question.
    TrayPanel(ActiveDocument& document, bool editable);

signals:
    void picked();

private:
    void refresh();
    void showPieces();
    void pick(int piece);

    ActiveDocument& document_;
    QPushButton* edit_;
    QGridLayout* grid_;
    QCheckBox* turns_;
    /// In place of that box, where the tray is given.
    QLabel* rule_;
    std::vector<PieceButton*> buttons_;
    bool editable_;
    /// With the limits that the laid pieces leave.
    pieces::Tray left_;
};

/// Lets the user change the tray of the open board.
void showTrayDialog(QWidget* parent, ActiveDocument& document);

} // namespace dominoscope::app
