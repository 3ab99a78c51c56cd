#include "app/ui/tray/tray_dialog.h"

#include "app/input/piece_files.h"
#include "app/input/reading.h"
#include "app/language/phrases.h"
#include "app/ui/tray/piece_button.h"
#include "app/ui/tray/piece_editor.h"
#include "app/ui/widgets/look.h"
#include "app/ui/widgets/wrapping.h"
#include "app/ui/workbench/workbench.h"
#include "core/basics/limits.h"
#include "core/formats/tray_file.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/noun.h"
#include "core/pieces/tray/tray_text.h"
#include "core/text/text.h"
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QSpinBox>
#include <QToolButton>

namespace dominoscope::app {

namespace {

QPushButton* plainButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = described(new Wrapping<QPushButton>(text), text, tip);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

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

/// Such as "T4" or "2x3". A drawing is too long for a button, and a word is in the tip, where it is translated.
QString shortNameOf(const pieces::Piece& piece) {
    return piece.name.find_first_of("123456789") != std::string::npos ? toQString(piece.name) : QString();
}

} // namespace

TrayDialog::TrayDialog(QWidget* parent, pieces::Tray tray)
    : QDialog(parent), tray_(std::move(tray)), editor_(new PieceEditor(tray_.grid)), chosen_(new QScrollArea),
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

    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(makeCatalog());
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

QLayout* TrayDialog::makeCatalog() {
    constexpr int kAcross = 6;
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (const pieces::Piece& piece : piecesOfferedOn(tray_.grid)) {
        const QString words = toQString(pieces::nounOfShape(0, piece, tray_.grid).one);
        auto* button = described(new PieceButton, words, words);
        button->setObjectName("catalog-" + toQString(piece.name));
        button->setCheckable(true);
        connect(button, &PieceButton::clicked, this, [this, piece] { toggle(piece); });
        grid->addWidget(button, grid->count() / kAcross, grid->count() % kAcross);
        catalog_.emplace_back(button, piece);
    }
    constexpr int kSetsAcross = 2;
    auto* sets = new QGridLayout;
    for (const pieces::PieceSet& set : pieces::namedSets(tray_.grid)) {
        if (set.isOneSided) continue;
        QPushButton* button =
            plainButton("set-" + toQString(set.name), sentence(pieces::nounOfSet(set.name)).chopped(1),
                        tr("Take this whole set, and nothing else"));
        connect(button, &QPushButton::clicked, this, [this, &set] {
            tray_.pieces = set.pieces;
            // The Soma pieces are one puzzle, not kinds to choose from.
            for (pieces::Piece& piece : tray_.pieces) {
                if (set.name == "soma") piece.least = piece.most = 1;
            }
            showPieces();
            showList();
        });
        sets->addWidget(button, sets->count() / kSetsAcross, sets->count() % kSetsAcross);
    }
    auto* column = new QVBoxLayout;
    column->addWidget(heading(tr("Pick pieces")));
    column->addLayout(grid);
    column->addLayout(sets);
    column->addStretch(1);
    return column;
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
    chosen_->setWidgetResizable(true);
    chosen_->setFocusPolicy(Qt::NoFocus);
    chosen_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    chosen_->setMinimumWidth(fontMetrics().height() * 17);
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

void TrayDialog::addRow(QGridLayout& grid, int piece) {
    const pieces::Piece& kind = tray_.pieces[piece];
    const QString words = toQString(pieces::nounOfShape(0, kind, tray_.grid).several);
    auto* picture = described(new PieceButton, tr("Take out the %1").arg(words), tr("Click to take it out"));
    picture->present(tray_.grid, kind.cells, piece, shortNameOf(kind));
    // The button is replaced by what it does.
    connect(
        picture, &PieceButton::clicked, this, [this, kind] { toggle(kind); }, Qt::QueuedConnection);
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
            tray_.pieces[piece].least = least->value();
            tray_.pieces[piece].most = most->value() == most->minimum() ? pieces::kAnyNumber : most->value();
            showList();
        });
    }
    for (int column = 0; QWidget * widget : std::initializer_list<QWidget*>{picture, least, most})
        grid.addWidget(widget, piece + 1, column++);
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
    for (const auto& entry : catalog_) {
        const auto found = std::find_if(tray_.pieces.begin(), tray_.pieces.end(),
                                        [&](const pieces::Piece& each) { return each.name == entry.second.name; });
        entry.first->setChecked(found != tray_.pieces.end());
        entry.first->present(tray_.grid, entry.second.cells,
                             entry.first->isChecked() ? static_cast<int>(found - tray_.pieces.begin()) : 10,
                             shortNameOf(entry.second));
    }
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    if (tray_.count() == 0) {
        grid->addWidget(softLabel(tray_.turns || tray_.grid != kSquares
                                      ? wordsOn(tray_.grid).empty
                                      : tr("Nothing yet, which means flat dominoes.")),
                        0, 0);
    } else {
        grid->addWidget(new QLabel(tr("At least")), 0, 1);
        grid->addWidget(new QLabel(tr("At most")), 0, 2);
    }
    for (int piece = 0; piece < tray_.count(); ++piece)
        addRow(*grid, piece);
    grid->setRowStretch(tray_.count() + 1, 1);
    chosen_->setWidget(content);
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
