#include "app/ui/authoring/page_list.h"

#include "app/language/phrases.h"
#include "app/paint/prose.h"
#include "app/ui/widgets/look.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace dominoscope::app {

namespace {

constexpr int kThumbnailRole = Qt::UserRole;
constexpr int kProblemRole = Qt::UserRole + 1;

/// A page's number, its picture in a frame, and its title below.
class SlideDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const int line = option.fontMetrics.height();
        const QRectF box = QRectF(option.rect).adjusted(line * 1.7, 5, -8, -line - 7);
        const bool isShown = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(isShown ? QPen(theme.accent, 3) : QPen(theme.gridLine, 1));
        painter->setBrush(theme.ground);
        painter->drawRoundedRect(box, 6, 6);
        const auto image = index.data(kThumbnailRole).value<QImage>();
        QRectF picture({}, QSizeF(image.size()).scaled(box.size() - QSizeF(8, 6), Qt::KeepAspectRatio));
        picture.moveCenter(box.center());
        if (!image.isNull())
            painter->drawImage(picture, image.scaled((picture.size() * painter->device()->devicePixelRatioF()).toSize(),
                                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation));

        painter->setPen(theme.softInk);
        painter->drawText(QRectF(option.rect.left(), box.top(), line * 1.7 - 5, line), Qt::AlignRight,
                          numeral(index.row() + 1));
        const bool hasProblem = index.data(kProblemRole).toBool();
        painter->setPen(hasProblem ? theme.bad : theme.ink);
        painter->drawText(QRectF(box.left(), box.bottom() + 3, box.width(), line), Qt::AlignLeft,
                          option.fontMetrics.elidedText((hasProblem ? "⚠ " : "") + index.data().toString(),
                                                        Qt::ElideRight, qRound(box.width())));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, option.fontMetrics.height() * 7 + 6};
    }
};

} // namespace

PageList::PageList()
    : title_(described(new QLineEdit, tr("Lesson"), tr("The lesson's title"))),
      rules_(new RulesForm(RulesForm::Scope::Lesson)),
      list_(described(new QListWidget, tr("Pages"), tr("Drag a page to move it"))) {
    title_->setObjectName("lesson-title");
    title_->setPlaceholderText(title_->toolTip());
    list_->setObjectName("pages");
    list_->setItemDelegate(new SlideDelegate(list_));
    list_->setFocusPolicy(Qt::StrongFocus);
    list_->setFrameShape(QFrame::NoFrame);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->installEventFilter(this);
    list_->viewport()->installEventFilter(this);

    auto* buttons = new QGridLayout;
    buttons->setSpacing(3);
    const auto addButton = [&](const QString& name, const QString& text, const QString& tip, QRect place,
                               const std::function<void()>& action) {
        auto* button = described(new QPushButton(text), tip, tip);
        button->setObjectName("editor-" + name);
        button->setStyleSheet("padding: 4px 2px;");
        button->setMinimumWidth(fontMetrics().horizontalAdvance(text) + 10);
        connect(button, &QPushButton::clicked, this, action);
        buttons->addWidget(button, place.y(), place.x(), 1, place.width());
    };
    const auto moveBy = [this](int by) {
        return [this, by] { emit moved(list_->currentRow(), list_->currentRow() + by); };
    };
    addButton("new-page", tr("+ New page"), tr("Add an empty page after this one"), {0, 0, 4, 1},
              [this] { emit newAsked(); });
    addButton("up", "↑", tr("Move the page earlier"), {4, 0, 1, 1}, moveBy(-1));
    addButton("down", "↓", tr("Move the page later"), {5, 0, 1, 1}, moveBy(1));
    addButton("duplicate", tr("Duplicate"), tr("Put a copy after this page"), {0, 1, 3, 1},
              [this] { emit copyAsked(); });
    addButton("remove", tr("Remove"), tr("Take the page out"), {3, 1, 3, 1}, [this] { emit removalAsked(); });
    for (int column = 0; column < buttons->columnCount(); ++column)
        buttons->setColumnStretch(column, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 8, 6, 8);
    column->addWidget(title_);
    column->addWidget(rules_);
    column->addWidget(list_, 1);
    column->addLayout(buttons);
    connect(title_, &QLineEdit::textChanged, this, &PageList::renamed);
    connect(rules_, &RulesForm::edited, this,
            [this](const std::optional<Rules>& rules) { emit rulesEdited(rules.value_or(Rules())); });
    connect(list_, &QListWidget::currentRowChanged, this, &PageList::picked);
    connect(&thumbnails_, &Thumbnails::drawn, this, &PageList::showThumbnails);
}

bool PageList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Drop && watched == list_->viewport()) {
        auto* drop = static_cast<QDropEvent*>(event);
        const QModelIndex under = list_->indexAt(drop->position().toPoint());
        const int gap = !under.isValid()
                            ? list_->count()
                            : under.row() + (drop->position().y() > list_->visualRect(under).center().y() ? 1 : 0);
        const int from = list_->currentRow();
        // The lesson moves the page, and the list follows it.
        drop->setDropAction(Qt::IgnoreAction);
        emit moved(from, gap > from ? gap - 1 : gap);
        return true;
    }
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete) return false;
    emit removalAsked();
    return true;
}

void PageList::setLesson(const Lesson& lesson, int shown) {
    const QSignalBlocker quiet(this);
    if (title_->text() != toQString(lesson.title)) {
        title_->setText(toQString(lesson.title));
        title_->home(false);
    }
    rules_->setRules(lesson.rules);
    while (list_->count() > std::ssize(lesson.pages))
        delete list_->takeItem(list_->count() - 1);
    while (list_->count() < std::ssize(lesson.pages))
        list_->addItem(QString());
    ids_.clear();
    std::vector<std::pair<std::string, const Document*>> documents;
    for (const LessonPage& page : lesson.pages) {
        const QString words = plainOf(toQString(page.title.empty() ? page.text : page.title)).simplified();
        list_->item(static_cast<int>(ids_.size()))->setText(words.isEmpty() ? tr("Untitled") : words);
        documents.emplace_back(ids_.emplace_back(page.id), &page.document);
    }
    list_->setCurrentRow(shown);
    thumbnails_.want(documents);
    showThumbnails();
}

void PageList::showThumbnails() {
    for (int row = 0; row < list_->count(); ++row)
        list_->item(row)->setData(kThumbnailRole, thumbnails_.of(ids_[row]));
}

void PageList::flag(int page, bool hasProblem) {
    if (page >= list_->count()) return;
    list_->item(page)->setData(kProblemRole, hasProblem);
    list_->item(page)->setData(Qt::AccessibleDescriptionRole, hasProblem ? tr("Its task cannot be done") : QString());
}

void PageList::selectTitle() {
    title_->setFocus();
    title_->selectAll();
}

} // namespace dominoscope::app
