#pragma once

#include "core/pieces/tray/tray.h"

#include <QWidget>

namespace dominoscope::app {

class PieceButton;

/// A grid's named pieces and sets, to pick from.
class PieceCatalog : public QWidget {
    Q_OBJECT
public:
    explicit PieceCatalog(Grid grid);

    /// Presses and colors the pieces that `tray` holds.
    void present(const pieces::Tray& tray);

signals:
    void piecePicked(const dominoscope::pieces::Piece& piece);
    void setPicked(const std::vector<dominoscope::pieces::Piece>& set);

private:
    [[nodiscard]] QLayout* makePieces(Grid grid);
    [[nodiscard]] QLayout* makeSets(Grid grid);

    std::vector<std::pair<PieceButton*, pieces::Piece>> offered_;
};

} // namespace dominoscope::app
