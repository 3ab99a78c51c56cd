#pragma once

#include "core/pieces/tray/tray.h"
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace dominoscope::app {

class ChosenPieces;
class PieceCatalog;
class PieceEditor;

/// Fills a tray: with named pieces, sets and one's own, each in some number. The list at its foot says the same in
/// text.
class TrayDialog : public QDialog {
    Q_OBJECT
public:
    TrayDialog(QWidget* parent, pieces::Tray tray);

    /// With no pieces, it stands for the grid's usual one.
    [[nodiscard]] pieces::Tray tray() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QLayout* makeEditor();
    [[nodiscard]] QLayout* makeChosen();
    void toggle(const pieces::Piece& piece);
    void readList();
    void readFile(const QString& path);
    /// Replaces the pieces by those of a file's or a paste's bytes.
    void takePieces(Result<std::string> bytes, const QString& name);
    void tell(const std::vector<Phrase>& notes);
    void showPieces();
    void showList();
    void complain(const QString& cause);

    pieces::Tray tray_;
    PieceCatalog* catalog_;
    PieceEditor* editor_;
    ChosenPieces* chosen_;
    QCheckBox* turns_;
    QCheckBox* flips_;
    QLineEdit* list_;
    QLabel* complaint_;
    QLabel* note_;
    QPushButton* use_;
};

} // namespace dominoscope::app
