#include "app/ui/panels/sidebar.h"

#include "app/scenes/catalog.h"
#include "app/ui/widgets/look.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QSettings>
#include <QStyledItemDelegate>

namespace dominoscope::app {

namespace {

constexpr int kActionRole = Qt::UserRole;
constexpr int kTitleRole = Qt::UserRole + 1;
constexpr int kClosesRole = Qt::UserRole + 2;
constexpr int kGroupRole = Qt::UserRole + 3;
constexpr int kFoldedRole = Qt::UserRole + 4;
constexpr int kCountRole = Qt::UserRole + 5;
constexpr int kCloserWidth = 24;

/// Ends a document's row with the cross that closes it, and a folding heading with its count and arrow.
class WorkDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.data(kGroupRole).isValid()) return paintFolder(painter, option, index);
        if (!index.data(kClosesRole).toBool()) return;
        const QRect box(option.rect.right() - kCloserWidth + 4, option.rect.center().y() - 7, 16, 16);
        icon("close",
             option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::PlaceholderText)
            .paint(painter, box);
    }

private:
    static void paintFolder(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
        painter->save();
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(option.rect.adjusted(0, 0, -10, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(kFoldedRole).toBool() ? numeral(index.data(kCountRole).toInt()) + "  ▸" : "▾");
        painter->restore();
    }

    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(kGroupRole).isValid())
            option->palette.setColor(QPalette::Text, option->palette.color(QPalette::PlaceholderText));
        if (!index.data(Qt::DecorationRole).isValid()) option->features &= ~QStyleOptionViewItem::WrapText;
        if (index.data(kClosesRole).toBool())
            option->text =
                option->fontMetrics.elidedText(option->text, Qt::ElideRight, option->rect.width() - kCloserWidth - 10);
    }
};

} // namespace

Sidebar::Sidebar(Workspace& workspace) : workspace_(workspace) {
    setObjectName("sidebar");
    described(this, tr("Things to open"), tr("Constructions, your work, lessons and examples"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setMinimumWidth(120);
    setWordWrap(true);
    setIconSize(QSize(2, 2) * fontMetrics().height());
    setItemDelegate(new WorkDelegate(this));
    connect(&workspace_, &Workspace::listChanged, this, &Sidebar::refresh);
}

void Sidebar::addHeading(const QString& text) {
    auto* item = new QListWidgetItem(text.toUpper(), this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    small.setBold(true);
    item->setFont(small);
    item->setFlags(Qt::NoItemFlags);
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    item->setSizeHint({0, qRound(fontMetrics().height() * 2.1)});
}

void Sidebar::addFoldingHeading(const QString& text, const QString& name, bool usuallyFolded) {
    addHeading(text);
    QListWidgetItem* heading = item(count() - 1);
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    heading->setData(kGroupRole, name);
    heading->setData(kFoldedRole, QSettings().value("folded-" + name, usuallyFolded).toBool());
}

void Sidebar::setFolded(QListWidgetItem* heading, bool folded) {
    heading->setData(kFoldedRole, folded);
    QSettings().setValue("folded-" + heading->data(kGroupRole).toString(), folded);
    hideFoldedRows();
}

void Sidebar::hideFoldedRows() {
    QListWidgetItem* heading = nullptr;
    for (int at = 0; at < count(); ++at) {
        if (item(at)->data(kGroupRole).isValid()) {
            heading = item(at);
            const bool folded = heading->data(kFoldedRole).toBool();
            heading->setToolTip(folded ? tr("Unfold this group") : tr("Fold this group away"));
            heading->setData(Qt::AccessibleDescriptionRole, heading->toolTip());
        } else if (heading != nullptr) {
            setRowHidden(at, heading->data(kFoldedRole).toBool());
            heading->setData(kCountRole, at - row(heading));
        }
    }
}

void Sidebar::setPicture(const QAction* entry, const QImage& picture) {
    QPixmap tile(iconSize() * devicePixelRatioF());
    tile.fill(Qt::transparent);
    QPainter(&tile).drawImage((tile.width() - picture.width()) / 2, (tile.height() - picture.height()) / 2, picture);
    tile.setDevicePixelRatio(devicePixelRatioF());
    QIcon untinted(tile);
    untinted.addPixmap(tile, QIcon::Selected);
    for (int at = 0; at < count(); ++at) {
        if (item(at)->data(kActionRole).value<QAction*>() != entry) continue;
        item(at)->setIcon(untinted);
        item(at)->setSizeHint({0, iconSize().height() + 8});
    }
}

QList<QAction*> Sidebar::entriesInView() const {
    QList<QAction*> entries;
    for (int at = 0; at < count(); ++at) {
        auto* entry = item(at)->data(kActionRole).value<QAction*>();
        if (entry != nullptr && visualItemRect(item(at)).intersects(viewport()->rect())) entries << entry;
    }
    return entries;
}

void Sidebar::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    emit painted();
}

QListWidgetItem* Sidebar::newItem(const QString& text) const {
    auto* item = new QListWidgetItem(text);
    item->setSizeHint({0, qRound(fontMetrics().height() * 1.65)});
    return item;
}

void Sidebar::addEntry(QAction* action, const QString& title) {
    QListWidgetItem* item = newItem(action->text());
    item->setToolTip(action->toolTip());
    item->setData(kActionRole, QVariant::fromValue(action));
    item->setData(kTitleRole, title);
    addItem(item);
}

void Sidebar::addEntryUnder(const QString& name, QAction* action) {
    int below = count();
    while (item(below - 1)->data(kGroupRole) != name)
        --below;
    addEntry(action, {});
    QListWidgetItem* added = takeItem(count() - 1);
    added->setText(action->iconText());
    insertItem(below, added);
    hideFoldedRows();
}

void Sidebar::refresh() {
    QList<OpenDocument*> work = workspace_.documents();
    work.removeIf([](OpenDocument* document) { return !document->isUsers(); });
    for (qsizetype rows = listed_.size(); rows < work.size(); ++rows)
        insertItem(firstWorkRow_, newItem({}));
    for (qsizetype rows = listed_.size(); rows > work.size(); --rows)
        delete takeItem(firstWorkRow_);
    listed_ = work;
    OpenDocument& active = workspace_.active();
    const auto* lesson = qobject_cast<OpenLesson*>(&active);
    const QString title = lesson != nullptr ? toQString(lesson->lesson().title) : titleOf(active.subject());
    int current = -1;
    for (int row = 0; row < count(); ++row) {
        OpenDocument* document = documentAt(row);
        if (active.isUsers() ? document == &active : item(row)->data(kTitleRole) == title) current = row;
        if (document == nullptr) continue;
        const bool unsaved = document->isUnsaved();
        const QString name = unsaved ? tr("%1 (unsaved)").arg(document->name()) : document->name();
        item(row)->setText((unsaved ? "● " : "") + document->name());
        item(row)->setData(Qt::AccessibleTextRole, name);
        item(row)->setToolTip("<p>" + name.toHtmlEscaped() + "<br>" + document->path().toHtmlEscaped() + "</p>");
        item(row)->setData(kClosesRole, true);
    }
    hideFoldedRows();
    setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
    if (current < 0) clearSelection();
}

void Sidebar::pick(QListWidgetItem* item) {
    if (item == nullptr) return;
    if (item->data(kGroupRole).isValid())
        setFolded(item, !item->data(kFoldedRole).toBool());
    else if (OpenDocument* document = documentAt(row(item)))
        workspace_.activate(*document);
    else if (auto* action = item->data(kActionRole).value<QAction*>())
        action->trigger();
}

void Sidebar::mouseReleaseEvent(QMouseEvent* event) {
    QListWidgetItem* item = itemAt(event->pos());
    const bool clicked = item != nullptr && item == currentItem();
    QListWidget::mouseReleaseEvent(event);
    OpenDocument* document = documentAt(row(item));
    const bool closes = event->button() == Qt::MiddleButton || event->pos().x() >= viewport()->width() - kCloserWidth;
    if (clicked && closes && document != nullptr)
        emit closeAsked(document);
    else if (clicked && event->button() == Qt::LeftButton)
        pick(item);
    // Going back to the row of the open document must not scroll away from a group that was just unfolded.
    const int scrolled = verticalScrollBar()->value();
    refresh();
    verticalScrollBar()->setValue(scrolled);
}

void Sidebar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pick(currentItem());
    else if (event->key() == Qt::Key_Delete && documentAt(currentRow()) != nullptr)
        emit closeAsked(documentAt(currentRow()));
    else
        QListWidget::keyPressEvent(event);
}

} // namespace dominoscope::app
