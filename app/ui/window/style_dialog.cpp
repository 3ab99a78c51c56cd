#include "app/ui/window/style_dialog.h"

#include "app/input/reading.h"
#include "app/output/files/writing.h"
#include "app/ui/widgets/look.h"
#include "app/ui/workbench/workbench.h"

#include <QColorDialog>
#include <QPainter>
#include <QPointer>
#include <QPushButton>

namespace dominoscope::app {

namespace {

QString labelOfRole(const QString& role) {
    static const QHash<QString, QString> kLabels{{"ground", tr("Background")},
                                                 {"ink", tr("Text")},
                                                 {"softInk", tr("Coordinates and quiet text")},
                                                 {"lightCell", tr("Light cells")},
                                                 {"darkCell", tr("Dark cells")},
                                                 {"gridLine", tr("Grid lines")},
                                                 {"checker", tr("Checkers")},
                                                 {"checkerRing", tr("The ring on a checker")},
                                                 {"accent", tr("Accent")},
                                                 {"accentFill", tr("Accent, as a fill")},
                                                 {"focus", tr("Focus")},
                                                 {"focusFill", tr("Focus, as a fill")},
                                                 {"good", tr("What is right")},
                                                 {"goodFill", tr("What is right, as a fill")},
                                                 {"bad", tr("What is wrong")},
                                                 {"badFill", tr("What is wrong, as a fill")},
                                                 {"domino", tr("Dominoes")},
                                                 {"neutral", tr("Neutral dominoes")},
                                                 {"laid", tr("Dominoes laid by hand")},
                                                 {"edge", tr("The outline of dominoes")},
                                                 {"whiteHalf", tr("White halves")},
                                                 {"blackHalf", tr("Black halves")},
                                                 {"north", tr("North dominoes")},
                                                 {"east", tr("East dominoes")},
                                                 {"south", tr("South dominoes")},
                                                 {"west", tr("West dominoes")},
                                                 {"paper", tr("The ground of labels")},
                                                 {"rampStart", tr("The start of the ramp")},
                                                 {"rampEnd", tr("The end of the ramp")}};
    if (role.startsWith("piece")) return tr("Kind of piece %1").arg(role.mid(5));
    if (role.startsWith("castle")) return tr("Castle color %1").arg(role.mid(6));
    return kLabels.value(role, role);
}

} // namespace

StyleDialog::StyleDialog(QWidget* parent, const Style& start) : StyleDialog(parent, start, new QListWidget) {}

StyleDialog::StyleDialog(QWidget* parent, const Style& start, QListWidget* roles)
    : FormDialog(parent, tr("Style"), tr("Use"), roles), style_(start), roles_(roles) {
    corners_ = addChoice("corners", tr("Pieces"), tr("The corners of dominoes and other pieces"),
                         {tr("Rounded"), tr("Square")});
    weight_ = addNumber("weight", tr("Line weight"), tr("Of every line, against the usual"), 100,
                        qRound(kLeastLineWeight * 100), qRound(kMostLineWeight * 100));
    weight_->setSuffix(" %");
    weight_->setSingleStep(25);
    color_ =
        addText("color", tr("Color"), tr("Of the role that is chosen in the list: #rrggbb, or a name such as teal"));
    const QAction* pick = color_->addAction(icon("color"), QLineEdit::TrailingPosition);
    connect(pick, &QAction::triggered, this, &StyleDialog::pickColor);
    note_ = addNote();
    note_->setWordWrap(true);
    note_->setText(
        tr("Choose a role in the list, and type its color or double-click it. An empty color is the theme's."));

    described(roles_, tr("Roles"), tr("What each color of a figure is for"))->setObjectName("roles");
    roles_->setFocusPolicy(Qt::StrongFocus);
    for (const auto& each : start.base->roles()) {
        auto* item = new QListWidgetItem(labelOfRole(each.first), roles_);
        item->setData(Qt::UserRole, each.first);
        item->setToolTip("--color " + each.first + "=");
        if (each.first == "domino") roles_->setCurrentItem(item);
    }
    roles_->setMinimumWidth(roles_->sizeHintForColumn(0) + 3 * fontMetrics().height());
    connect(roles_, &QListWidget::currentRowChanged, this, &StyleDialog::showColor);
    connect(roles_, &QListWidget::itemDoubleClicked, this, &StyleDialog::pickColor);

    const auto addFileButton = [this](const QString& label, QString (*ask)(QWidget*),
                                      void (StyleDialog::*use)(const QString&)) {
        connect(buttons().addButton(label, QDialogButtonBox::ResetRole), &QPushButton::clicked, this, [this, ask, use] {
            // This dialog deletes itself when it is closed, which may happen while the question waits.
            const QPointer<StyleDialog> alive(this);
            QWidget* lasting = this;
            while (lasting->parentWidget() != nullptr)
                lasting = lasting->parentWidget();
            if (const QString path = ask(lasting); alive && !path.isEmpty()) (alive.data()->*use)(path);
        });
    };
    addFileButton(
        tr("Load…"), [](QWidget* owner) { return askToOpen(owner, tr("Load a style"), "*.dominostyle"); },
        &StyleDialog::load);
    addFileButton(
        tr("Save…"), [](QWidget* owner) { return askToSave(owner, tr("Save the style"), "paper", "dominostyle"); },
        &StyleDialog::save);
    connect(buttons().addButton(tr("Reset"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this, [this] {
        style_ = {style_.base};
        showStyle();
    });
    connect(this, &FormDialog::edited, this, &StyleDialog::takeFields);
    showStyle();
    resize(520, 340);
}

void StyleDialog::showStyle() {
    showing_ = true;
    corners_->setCurrentIndex(style_.linework.square ? 1 : 0);
    weight_->setValue(qRound(style_.linework.weight * 100));
    showColor();
    emit edited();
}

void StyleDialog::showColor() {
    showing_ = true;
    color_->setPlaceholderText(style_.base->role(role()).name());
    color_->setText(style_.colors.contains(role()) ? QColor(style_.colors.at(role())).name() : QString());
    showing_ = false;
}

void StyleDialog::takeFields() {
    if (showing_) return;
    style_.linework = {corners_->currentIndex() == 1, weight_->value() / 100.0};
    // Until what is typed is a color, the role has the theme's.
    if (!style_.setColor(role(), color_->text().trimmed())) style_.colors.erase(role());
    paintSwatches();
}

void StyleDialog::paintSwatches() {
    for (int row = 0; const auto& each : style_.theme().roles()) {
        QPixmap swatch(16, 16);
        swatch.fill(currentTheme().softInk);
        QPainter(&swatch).fillRect(swatch.rect().adjusted(1, 1, -1, -1), each.second);
        QIcon always(swatch);
        always.addPixmap(swatch, QIcon::Selected);
        QFont weighted = font();
        weighted.setBold(style_.colors.contains(each.first));
        roles_->item(row)->setIcon(always);
        roles_->item(row++)->setFont(weighted);
    }
}

void StyleDialog::pickColor() {
    auto* picker = new QColorDialog(style_.theme().role(role()), this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->setWindowTitle(labelOfRole(role()));
    connect(picker, &QColorDialog::colorSelected, this,
            [this](const QColor& picked) { color_->setText(picked.name()); });
    picker->open();
}

void StyleDialog::load(const QString& path) {
    const Result<Style> read = readText(path, false).and_then(readStyle);
    const QString name = QFileInfo(path).fileName();
    note_->setText(read ? tr("Loaded %1.").arg(name) : messageOf(read.error(), name));
    if (!read) return;
    style_ = *read;
    showStyle();
}

void StyleDialog::save(const QString& path) {
    const Result<void> written = writeFile(path, writeStyle(style_));
    const QString name = QFileInfo(path).fileName();
    note_->setText(written ? tr("Saved. On the command line, it is --style %1").arg(name)
                           : messageOf(written.error(), name));
}

} // namespace dominoscope::app
