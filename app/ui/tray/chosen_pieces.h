#pragma once

#include "core/pieces/tray/tray.h"

#include <QGridLayout>
#include <QScrollArea>

namespace dominoscope::app {

/// A tray's pieces, a row each, with how few and how many of them a tiling may use.
class ChosenPieces : public QScrollArea {
    Q_OBJECT
public:
    ChosenPieces();

    void present(const pieces::Tray& tray, const QString& ifEmpty);

signals:
    void takenOut(const dominoscope::pieces::Piece& piece);
    void limited(int piece, int least, int most);

private:
    void addRow(QGridLayout& grid, const pieces::Tray& tray, int piece);
};

} // namespace dominoscope::app
