#include "app/ui/window/finder.h"

#include "app/language/phrases.h"
#include "app/ui/widgets/look.h"

#include <QAbstractItemView>
#include <QMenuBar>
#include <QPainter>
#include <QPointer>
#include <QStyledItemDelegate>

namespace dominoscope::app {

namespace {

constexpr int kPlaceRole = Qt::UserRole;

/// Ends a row with where its entry is otherwise found.
class PlaceDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        painter->save();
        painter->setPen(option.state.testFlag(QStyle::State_Selected) ? option.palette.highlightedText().color()
                                                                      : currentTheme().softInk);
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(kPlaceRole).toString());
        painter->restore();
    }
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 8);
    }
};

QString withoutMnemonic(QString text) {
    static const QRegularExpression kMnemonic("&(.)");
    return text.replace(kMnemonic, "\\1");
}

/// Nobody should have to type an accent to find a word.
QString withoutAccents(const QString& text) {
    return text.normalized(QString::NormalizationForm_D).removeIf([](QChar each) { return each.isMark(); });
}

bool holdsAll(const QString& text, const QStringList& words) {
    const QString plain = withoutAccents(text);
    return std::all_of(words.begin(), words.end(),
                       [&](const QString& word) { return plain.contains(withoutAccents(word), Qt::CaseInsensitive); });
}

} // namespace

Finder::Finder(const Workbench& bench) : bench_(bench), list_(&rows_) {
    setObjectName("finder");
    described(this, tr("Find"), tr("Search the examples, lessons, questions and commands (/)"));
    setPlaceholderText(tr("Find anything (/)"));
    setFocusPolicy(Qt::ClickFocus);
    list_.setWidget(this);
    list_.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    list_.setMaxVisibleItems(14);
    list_.popup()->setItemDelegate(new PlaceDelegate(this));
    connect(this, &QLineEdit::textEdited, this, &Finder::search);
    connect(&list_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { useFound(index.row()); });
    connect(this, &QLineEdit::returnPressed, this,
            [this] { useFound(std::max(0, list_.popup()->currentIndex().row())); });
}

void Finder::begin() {
    setFocus();
    selectAll();
}

void Finder::listMenu(const QMenu& menu, const QString& place, std::vector<Entry>& entries) const {
    for (QAction* action : menu.actions()) {
        const QString name = withoutMnemonic(action->text());
        if (action->menu() != nullptr) listMenu(*action->menu(), name, entries);
        // Entries without a name are made anew whenever their menu opens.
        if (action->objectName().isEmpty() || !action->isVisible() || !action->isEnabled()) continue;
        const auto isIt = [&](const Entry& entry) { return entry.name == name && entry.tip == action->statusTip(); };
        if (std::any_of(entries.begin(), entries.end(), isIt)) continue;
        const QString group = action->property("group").toString();
        entries.push_back(
            {name, group.isEmpty() ? place : group, action->statusTip(), [entry = QPointer<QAction>(action)] {
                 if (entry) entry->trigger();
             }});
    }
}

std::vector<Finder::Entry> Finder::allEntries() const {
    std::vector<Entry> entries;
    const auto* lesson = qobject_cast<OpenLesson*>(&bench_.workspace.active());
    // A lesson that is being played chooses its own views.
    for (const Control& control :
         lesson == nullptr || lesson->isBeingEdited() ? bench_.document.scene()->controls : std::vector<Control>()) {
        for (int at = 0; at < std::ssize(control.options) && control.key == setting::kStory.name(); ++at)
            entries.push_back({control.options[at].label, control.label, toQString(control.options[at].value),
                               [this, value = control.options[at].value] {
                                   bench_.document.setSettings({setting::kStory.is(value)}, tr("Explore"));
                               }});
    }
    for (const QAction* title : bench_.window.menuBar()->actions())
        listMenu(*title->menu(), withoutMnemonic(title->text()), entries);
    return entries;
}

void Finder::search(const QString& typed) {
    const QStringList words = typed.simplified().split(' ', Qt::SkipEmptyParts);
    found_ = words.isEmpty() ? std::vector<Entry>() : allEntries();
    std::erase_if(
        found_, [&](const Entry& entry) { return !holdsAll(entry.name + " " + entry.place + " " + entry.tip, words); });
    std::stable_partition(found_.begin(), found_.end(),
                          [&](const Entry& entry) { return holdsAll(entry.name, words); });
    rows_.clear();
    for (const Entry& entry : found_) {
        rows_.appendRow(new QStandardItem(entry.name));
        rows_.item(rows_.rowCount() - 1)->setData(entry.place, kPlaceRole);
    }
    if (words.isEmpty()) return list_.popup()->hide();
    if (found_.empty()) rows_.appendRow(new QStandardItem(tr("Nothing has those words")));
    const int wide = fontMetrics().height() * 26;
    list_.complete({width() - wide, 0, wide, height()});
    if (!found_.empty()) list_.popup()->setCurrentIndex(list_.completionModel()->index(0, 0));
}

void Finder::useFound(int row) {
    if (row >= std::ssize(found_)) return;
    const std::function<void()> use = std::exchange(found_, {})[row].use;
    list_.popup()->hide();
    clear();
    bench_.canvas.setFocus();
    use();
}

} // namespace dominoscope::app
