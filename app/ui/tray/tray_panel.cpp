#include "app/ui/tray/tray_panel.h"

#include "app/language/phrases.h"
#include "app/ui/tray/piece_button.h"
#include "app/ui/tray/tray_dialog.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/wrapping.h"
#include "core/document/hand.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/noun.h"
#include <QPointer>

namespace dominoscope::app {

namespace {

QString amountOf(const pieces::Piece& piece) {
    if (piece.least == piece.most) return "× " + numeral(piece.most);
    if (piece.most == pieces::kAnyNumber) return piece.least == 0 ? tr("any") : "≥ " + numeral(piece.least);
    return piece.least == 0 ? "≤ " + numeral(piece.most) : numeral(piece.least) + "–" + numeral(piece.most);
}

void useTray(Editor& editor, const pieces::Tray& tray) {
    editor.change(
        [tray](Document edited, const Job&) {
            if (edited.subject.drawing() == nullptr) return edited;
            edited.subject = withTray(std::move(edited.subject), tray);
            edited.view.step = kLastStep;
            return edited;
        },
        {tr("Pieces")});
}

} // namespace

TrayPanel::TrayPanel(ActiveDocument& document, bool editable)
    : document_(document), edit_(new QPushButton), grid_(new QGridLayout),
      turns_(new Wrapping<QCheckBox>(tr("Pieces may be turned"))),
      rule_(softLabel(tr("The pieces lie only as drawn."))), editable_(editable) {
    described(edit_, tr("Pieces"), tr("Choose what the board is to be tiled with"))
        ->setObjectName(editable ? "edit-tray" : "");
    edit_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(edit_, &QPushButton::clicked, this, [this] { showTrayDialog(window(), document_); });
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setColumnStretch(1, 1);
    auto* label = new QLabel(tr("Pieces"));
    label->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Explore")));
    layout->addWidget(label, 0, 0);
    layout->addWidget(edit_, 0, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{label, edit_})
        widget->setVisible(editable);
    grid_->setSpacing(2);
    layout->addLayout(grid_, 1, 0, 1, 2, Qt::AlignLeft);
    described(turns_, tr("Pieces may be turned"), tr("If not, each lies only as it is drawn"))
        ->setObjectName(editable ? "panel-turns" : "");
    connect(turns_, &QCheckBox::clicked, this, [this](bool on) {
        pieces::Tray tray = trayOf(document_.subject());
        tray.turns = on;
        useTray(document_.editor(), tray);
    });
    layout->addWidget(turns_, 2, 0, 1, 2);
    layout->addWidget(rule_, 3, 0, 1, 2);
    connect(&document_, &ActiveDocument::workChanged, this, &TrayPanel::refresh);
    connect(&document_, &ActiveDocument::viewChanged, this, &TrayPanel::showPieces);
    refresh();
}

void TrayPanel::refresh() {
    const Subject& subject = document_.subject();
    left_ = hasTray(subject) ? restOf(subject).tray : pieces::Tray();
    turns_->setChecked(left_.turns);
    turns_->setVisible(editable_ && hasTray(subject));
    rule_->setVisible(!editable_ && !left_.turns);
    const QString words =
        sentence(pieces::nounOfTray(pieces::Tray{trayOf(subject).pieces, true, true, subject.board().grid()}))
            .chopped(1);
    constexpr int kLongestName = 22;
    edit_->setText((words.size() > kLongestName ? tr("%1 kinds").arg(left_.count()) : words) + "…");
    while (std::ssize(buttons_) < left_.count()) {
        constexpr int kAcross = 5;
        const auto piece = static_cast<int>(buttons_.size());
        PieceButton* button = buttons_.emplace_back(new PieceButton);
        button->setObjectName(QString(editable_ ? "tray-%1" : "lesson-tray-%1").arg(piece + 1));
        button->setCheckable(true);
        connect(button, &PieceButton::clicked, this, [this, piece] { pick(piece); });
        grid_->addWidget(button, piece / kAcross, piece % kAcross);
    }
    showPieces();
    if (editable_) setVisible(subject.is<FreeBoard>());
}

void TrayPanel::showPieces() {
    const Settings& settings = document_.view().settings;
    for (int piece = 0; piece < std::ssize(buttons_); ++piece) {
        PieceButton& button = *buttons_[piece];
        button.setVisible(piece < left_.count());
        if (piece >= left_.count()) continue;
        const pieces::Piece& kind = left_.pieces[piece];
        const bool inHand = piece == pieceInHand(left_, settings);
        button.present(left_.grid, inHand ? shapeInHand(left_, settings) : kind.cells, kind.most > 0 ? piece : -1,
                       amountOf(kind));
        button.setChecked(inHand && kind.most > 0);
        const QString words = toQString(pieces::nounOfShape(0, kind, left_.grid).one);
        described(
            &button, words + ", " + amountOf(kind),
            (left_.turns ? tr("%1: click to take it, and again to turn it") : tr("%1: click to take it")).arg(words));
    }
}

void TrayPanel::pick(int piece) {
    Settings settings = document_.view().settings;
    if (left_.turns && piece == pieceInHand(left_, settings)) turnHand(settings, left_.grid);
    setting::kPiece.set(settings, piece + 1);
    document_.setSettings(settings);
    emit picked();
}

void showTrayDialog(QWidget* parent, ActiveDocument& document) {
    if (document.subject().drawing() == nullptr) return;
    pieces::Tray tray = trayOf(document.subject());
    if (tray == pieces::defaultTray(tray.grid)) tray.pieces.clear();
    auto* dialog = new TrayDialog(parent, tray);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, editor = QPointer<Editor>(&document.editor())] {
        if (editor) useTray(*editor, dialog->tray());
    });
    dialog->open();
}

} // namespace dominoscope::app
