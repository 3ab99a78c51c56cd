#include "app/ui/tray/piece_catalog.h"

#include "app/language/phrases.h"
#include "app/ui/tray/piece_button.h"
#include "app/ui/widgets/look.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/noun.h"
#include "core/pieces/tray/tray_text.h"

#include <QGridLayout>

namespace dominoscope::app {

namespace {

/// The pieces to pick from: the named ones, and on a grid that has few names, those of its small sets.
std::vector<pieces::Piece> piecesOfferedOn(Grid grid) {
    constexpr std::size_t kMostOffered = 30;
    std::vector<pieces::Piece> offered;
    if (grid == kSquares || grid == kCubes)
        offered = pieces::readTray(grid == kSquares ? "1x1, 1x2" : "1x1x1, 1x1x2, 1x2x4, 2x2x2", true, true, grid)
                      .value()
                      .pieces;
    offered.insert(offered.end(), pieces::namedPieces(grid).begin(), pieces::namedPieces(grid).end());
    for (const pieces::PieceSet& set : pieces::namedSets(grid)) {
        if (grid == kSquares || grid == kCubes || set.isOneSided || offered.size() + set.pieces.size() > kMostOffered)
            continue;
        for (const pieces::Piece& piece : set.pieces) {
            if (std::count(offered.begin(), offered.end(), piece) == 0) offered.push_back(piece);
        }
    }
    return offered;
}

} // namespace

PieceCatalog::PieceCatalog(Grid grid) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(heading(tr("Pick pieces")));
    column->addLayout(makePieces(grid));
    column->addLayout(makeSets(grid));
    column->addStretch(1);
}

void PieceCatalog::present(const pieces::Tray& tray) {
    constexpr int kUnpickedColor = 10;
    for (const auto& [button, piece] : offered_) {
        const auto found = std::ranges::find(tray.pieces, piece.name, &pieces::Piece::name);
        button->setChecked(found != tray.pieces.end());
        button->present(tray.grid, piece.cells,
                        button->isChecked() ? static_cast<int>(found - tray.pieces.begin()) : kUnpickedColor,
                        shortNameOf(piece));
    }
}

QLayout* PieceCatalog::makePieces(Grid grid) {
    constexpr int kAcross = 6;
    auto* rows = new QGridLayout;
    rows->setSpacing(4);
    for (const pieces::Piece& piece : piecesOfferedOn(grid)) {
        const QString words = toQString(pieces::nounOfShape(0, piece, grid).one);
        auto* button = described(new PieceButton, words, words);
        button->setObjectName("catalog-" + toQString(piece.name));
        button->setCheckable(true);
        connect(button, &PieceButton::clicked, this, [this, piece] { emit piecePicked(piece); });
        rows->addWidget(button, rows->count() / kAcross, rows->count() % kAcross);
        offered_.emplace_back(button, piece);
    }
    return rows;
}

QLayout* PieceCatalog::makeSets(Grid grid) {
    constexpr int kAcross = 2;
    auto* rows = new QGridLayout;
    for (const pieces::PieceSet& set : pieces::namedSets(grid)) {
        if (set.isOneSided) continue;
        QPushButton* button =
            plainButton("set-" + toQString(set.name), sentence(pieces::nounOfSet(set.name)).chopped(1),
                        tr("Take this whole set, and nothing else"));
        std::vector<pieces::Piece> taken = set.pieces;
        // The Soma pieces are one puzzle, not kinds to choose from.
        for (pieces::Piece& piece : taken) {
            if (set.name == "soma") piece.least = piece.most = 1;
        }
        connect(button, &QPushButton::clicked, this, [this, taken] { emit setPicked(taken); });
        rows->addWidget(button, rows->count() / kAcross, rows->count() % kAcross);
    }
    return rows;
}

} // namespace dominoscope::app
