#include "app/ui/tray/tray_dialog.h"

#include "app/input/piece_files.h"
#include "app/input/reading.h"
#include "app/language/phrases.h"
#include "app/ui/tray/chosen_pieces.h"
#include "app/ui/tray/piece_button.h"
#include "app/ui/tray/piece_catalog.h"
#include "app/ui/tray/piece_editor.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/wrapping.h"
#include "app/ui/workbench/workbench.h"
#include "core/formats/tray_file.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/tray_text.h"
#include "core/text/text.h"
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileInfo>

namespace dominoscope::app {

namespace {

/// What the dialog says differently on each grid.
struct TrayWords {
    QString lists;
    QString back;
    QString empty;
};

TrayWords wordsOn(Grid grid) {
    switch (grid.kind) {
    case Grid::Kind::Squares: break;
    case Grid::Kind::Triangles:
        return {tr("hexiamonds:1 or trapezoid or ^v^/v^v"), tr("Back to lozenges"),
                tr("Nothing yet, which means lozenges.")};
    case Grid::Kind::Hexagons:
        return {tr("A3:5, I3:2 or tetrahexes:1 or ###/#.."), tr("Back to dihexes"),
                tr("Nothing yet, which means dihexes.")};
    case Grid::Kind::Cubes:
        return {tr("soma:1 or 1x2x4 or L3:4, T4 or ##/#.//#./.."), tr("Back to 1 × 1 × 2"),
                tr("Nothing yet, which means 1 × 1 × 2 bricks.")};
    }
    return {tr("T4:15, O4:1 or pentominoes:1 or 2x3 or ###/#.#"), tr("Back to dominoes"),
            tr("Nothing yet, which means dominoes.")};
}

} // namespace

TrayDialog::TrayDialog(QWidget* parent, pieces::Tray tray)
    : QDialog(parent), tray_(std::move(tray)), catalog_(new PieceCatalog(tray_.grid)),
      editor_(new PieceEditor(tray_.grid)), chosen_(new ChosenPieces),
      turns_(described(new Wrapping<QCheckBox>(tr("Pieces may be turned")), tr("Pieces may be turned"),
                       tr("If not, each lies only as it is drawn"))),
      flips_(described(new Wrapping<QCheckBox>(tr("Pieces may be flipped over")), tr("Pieces may be flipped over"),
                       tr("A piece may also lie as its mirror image"))),
      list_(described(new QLineEdit, tr("The tray as a list"), tr("Such as %1").arg(wordsOn(tray_.grid).lists))),
      complaint_(plainLabel()), note_(softLabel()) {
    setWindowTitle(tr("Pieces"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    use_ = buttons->button(QDialogButtonBox::Ok);
    use_->setText(tr("Use these pieces"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QPushButton* open = plainButton("pieces-from-file", tr("From a file…"),
                                    tr("Fill the tray from drawings, a tiling or lists of cells"));
    buttons->addButton(open, QDialogButtonBox::ResetRole);
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = askToOpen(this, tr("Open pieces")); !path.isEmpty()) readFile(path);
    });
    setAcceptDrops(true);
    list_->setAcceptDrops(false);
    note_->setObjectName("tray-note");
    flips_->setObjectName("tray-flips");
    connect(flips_, &QCheckBox::clicked, this, [this](bool on) { tray_.flips = on; });
    turns_->setObjectName("tray-turns");
    connect(turns_, &QCheckBox::clicked, this, [this](bool on) {
        tray_.turns = on;
        showPieces();
    });
    list_->setObjectName("tray-list");
    list_->setPlaceholderText(tr("Or type a list, such as %1").arg(wordsOn(tray_.grid).lists));
    connect(list_, &QLineEdit::textEdited, this, &TrayDialog::readList);
    complaint_->setObjectName("tray-complaint");
    complaint_->setStyleSheet("color: " + currentTheme().bad.name());

    connect(catalog_, &PieceCatalog::piecePicked, this, &TrayDialog::toggle);
    connect(catalog_, &PieceCatalog::setPicked, this, [this](const std::vector<pieces::Piece>& set) {
        tray_.pieces = set;
        showPieces();
        showList();
    });

    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addWidget(catalog_);
    columns->addLayout(makeEditor());
    columns->addLayout(makeChosen(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{list_, complaint_, note_, buttons})
        layout->addWidget(widget);
    showPieces();
    showList();
    list_->setFocus();
}

pieces::Tray TrayDialog::tray() const {
    if (tray_.count() > 0) return tray_;
    const pieces::Tray& usual = pieces::defaultTray(tray_.grid);
    return tray_.turns ? usual : tray_.with(usual.pieces);
}

QLayout* TrayDialog::makeEditor() {
    editor_->setObjectName("piece-editor");
    QPushButton* add =
        plainButton("add-piece", tr("Add it to the tray"), tr("Its cells must hang together by their sides"));
    add->setEnabled(false);
    connect(editor_, &PieceEditor::edited, this, [this, add] { add->setEnabled(!editor_->cells().empty()); });
    connect(add, &QPushButton::clicked, this, [this] {
        const Result<pieces::Piece> piece = pieces::pieceFromCells(editor_->cells(), tray_.turns, tray_.grid);
        if (!piece) return complaint_->setText(sentence(piece.error().why()));
        editor_->clear();
        const auto isIt = [&](const pieces::Piece& each) { return each.name == piece->name; };
        if (std::none_of(tray_.pieces.begin(), tray_.pieces.end(), isIt)) toggle(*piece);
    });
    auto* column = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{heading(tr("Or draw your own")), editor_, add})
        column->addWidget(widget);
    column->addStretch(1);
    return column;
}

QLayout* TrayDialog::makeChosen() {
    connect(chosen_, &ChosenPieces::takenOut, this, &TrayDialog::toggle);
    connect(chosen_, &ChosenPieces::limited, this, [this](int piece, int least, int most) {
        tray_.pieces[piece].least = least;
        tray_.pieces[piece].most = most;
        showList();
    });
    QPushButton* once = plainButton("one-of-each", tr("One of each"), tr("Every piece must be used exactly once"));
    QPushButton* none = plainButton("only-dominoes", wordsOn(tray_.grid).back, tr("Empty the tray"));
    for (QPushButton* button : {once, none}) {
        connect(button, &QPushButton::clicked, this, [this, empties = button == none] {
            if (empties) tray_ = {.grid = tray_.grid};
            for (pieces::Piece& piece : tray_.pieces)
                piece.least = piece.most = 1;
            showPieces();
            showList();
        });
    }
    auto* row = new QHBoxLayout;
    row->addWidget(once);
    row->addWidget(none);
    auto* column = new QVBoxLayout;
    column->addWidget(heading(tr("In the tray")));
    column->addWidget(chosen_, 1);
    column->addLayout(row);
    column->addWidget(turns_);
    column->addWidget(flips_);
    // A solid cannot be mirrored.
    if (tray_.grid == kCubes) flips_->hide();
    return column;
}

void TrayDialog::toggle(const pieces::Piece& piece) {
    if (std::erase_if(tray_.pieces, [&](const pieces::Piece& each) { return each.name == piece.name; }) == 0)
        tray_.pieces.push_back(piece);
    showPieces();
    showList();
}

void TrayDialog::readList() {
    // Only a paste has line ends, and only coordinates end in a square bracket.
    if (const QString text = list_->text(); text.trimmed().contains('\n') || text.endsWith(']'))
        return takePieces(text.toStdString(), tr("Pasted text"));
    const Result<pieces::TrayReading> read =
        decodeText(list_->text().toStdString()).and_then([&](const std::string& list) {
            return holdsOnly(list, " \t\n") ? pieces::TrayReading{tray_.with({})}
                                            : pieces::readList(list, tray_.flips, tray_.turns, tray_.grid);
        });
    complain(read ? QString() : tr("At character %1: %2.").arg(read.error().column).arg(toQString(read.error().why())));
    if (!read) return;
    tray_ = read->tray;
    showPieces();
    tell(read->notes);
}

void TrayDialog::readFile(const QString& path) {
    const QFileInfo file(path);
    takePieces(checkPieceFileSize(file.size()).and_then([&] { return readBytes(path, false); }), file.fileName());
}

void TrayDialog::takePieces(Result<std::string> bytes, const QString& name) {
    const Result<pieces::TrayReading> read =
        std::move(bytes).and_then([&](std::string all) { return trayOfBytes(std::move(all), tray_); });
    if (!read) return complain(messageOf(read.error(), name));
    tray_ = read->tray;
    showPieces();
    showList();
    tell(read->notes);
}

void TrayDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasText() || event->mimeData()->hasUrls());
}

void TrayDialog::dropEvent(QDropEvent* event) {
    const QUrl url = event->mimeData()->urls().value(0);
    url.isLocalFile() ? readFile(url.toLocalFile())
                      : takePieces(event->mimeData()->text().toStdString(), tr("Pasted text"));
    event->acceptProposedAction();
}

void TrayDialog::showPieces() {
    turns_->setChecked(tray_.turns);
    flips_->setChecked(tray_.mayFlip());
    flips_->setEnabled(tray_.turns);
    catalog_->present(tray_);
    chosen_->present(tray_, tray_.turns || tray_.grid != kSquares ? wordsOn(tray_.grid).empty
                                                                  : tr("Nothing yet, which means flat dominoes."));
}

void TrayDialog::showList() {
    const Result<void> checked = tray_.count() == 0 ? Result<void>() : pieces::checkTray(tray_);
    complain(checked ? QString() : sentence(checked.error().why()));
    if (checked) list_->setText(toQString(pieces::shortListOf(tray_)));
}

void TrayDialog::tell(const std::vector<Phrase>& notes) {
    QStringList told;
    for (const Phrase& note : notes)
        told << sentence(note);
    note_->setText(told.join(' '));
    note_->setHidden(told.isEmpty());
}

void TrayDialog::complain(const QString& cause) {
    tell({});
    complaint_->setText(cause);
    use_->setEnabled(cause.isEmpty());
}

} // namespace dominoscope::app
