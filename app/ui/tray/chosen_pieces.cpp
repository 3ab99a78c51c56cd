#include "app/ui/tray/chosen_pieces.h"

#include "app/language/phrases.h"
#include "app/ui/tray/piece_button.h"
#include "app/ui/widgets/look.h"
#include "core/basics/limits.h"
#include "core/pieces/tray/noun.h"

#include <QSpinBox>

namespace dominoscope::app {

ChosenPieces::ChosenPieces() {
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().height() * 17);
}

void ChosenPieces::present(const pieces::Tray& tray, const QString& ifEmpty) {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    if (tray.count() == 0) {
        grid->addWidget(softLabel(ifEmpty), 0, 0);
    } else {
        grid->addWidget(new QLabel(tr("At least")), 0, 1);
        grid->addWidget(new QLabel(tr("At most")), 0, 2);
    }
    for (int piece = 0; piece < tray.count(); ++piece)
        addRow(*grid, tray, piece);
    grid->setRowStretch(tray.count() + 1, 1);
    setWidget(content);
}

void ChosenPieces::addRow(QGridLayout& grid, const pieces::Tray& tray, int piece) {
    const pieces::Piece& kind = tray.pieces[piece];
    const QString words = toQString(pieces::nounOfShape(0, kind, tray.grid).several);
    auto* picture = described(new PieceButton, tr("Take out the %1").arg(words), tr("Click to take it out"));
    picture->present(tray.grid, kind.cells, piece, shortNameOf(kind));
    // The button is replaced by what it does.
    connect(
        picture, &PieceButton::clicked, this, [this, kind] { emit takenOut(kind); }, Qt::QueuedConnection);
    auto* least = described(new QSpinBox, tr("At least this many %1").arg(words), tr("A tiling must use this many"));
    auto* most = described(new QSpinBox, tr("At most this many %1").arg(words), tr("A tiling may use this many"));
    least->setObjectName(QString("least-%1").arg(piece + 1));
    most->setObjectName(QString("most-%1").arg(piece + 1));
    most->setSpecialValueText(tr("any"));
    for (QSpinBox* box : {least, most})
        box->setRange(0, static_cast<int>(kMaxCells));
    most->setMinimum(kind.most == 0 ? -1 : 0);
    least->setValue(kind.least);
    most->setValue(kind.most == pieces::kAnyNumber ? most->minimum() : kind.most);
    for (QSpinBox* box : {least, most}) {
        box->setFixedWidth(fontMetrics().horizontalAdvance("000000") + 26);
        connect(box, &QSpinBox::valueChanged, this, [this, piece, least, most] {
            emit limited(piece, least->value(), most->value() == most->minimum() ? pieces::kAnyNumber : most->value());
        });
    }
    for (int column = 0; QWidget * widget : std::initializer_list<QWidget*>{picture, least, most})
        grid.addWidget(widget, piece + 1, column++);
}

} // namespace dominoscope::app
