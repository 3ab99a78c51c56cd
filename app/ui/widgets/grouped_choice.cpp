#include "app/ui/widgets/grouped_choice.h"

#include "app/ui/widgets/look.h"
#include "app/ui/widgets/wrapping.h"

#include <QAbstractItemView>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace dominoscope::app {

namespace {

constexpr int kChoiceRole = Qt::UserRole + 1;
constexpr int kHeadingRole = Qt::UserRole + 2;

/// Headings are small and bold, and the choices under them are indented.
class GroupDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(8, index.data(kChoiceRole).isValid() ? 4 : 9);
    }

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(kChoiceRole).isValid()) {
            if (!index.data(kHeadingRole).toString().isEmpty()) option->text.prepend("   ");
            return;
        }
        option->font.setBold(true);
        option->font.setPointSizeF(option->font.pointSizeF() * 0.85);
        option->displayAlignment = Qt::AlignLeft | Qt::AlignBottom;
        option->palette.setColor(QPalette::Text, currentTheme().softInk);
    }
};

} // namespace

GroupedChoice::GroupedChoice() {
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(40);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred, QSizePolicy::ComboBox);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setItemDelegate(new GroupDelegate(this));
    connect(this, &QComboBox::currentIndexChanged, this, [this](int row) {
        updateGeometry();
        if (const QVariant choice = itemData(row, kChoiceRole); choice.isValid()) emit picked(choice.toInt());
    });
}

void GroupedChoice::addChoice(const QString& heading, const QString& label, const QVariant& value) {
    const QSignalBlocker quiet(this);
    const int choice = count() == 0 ? 0 : itemData(count() - 1, kChoiceRole).toInt() + 1;
    if (!heading.isEmpty() && heading != itemData(count() - 1, kHeadingRole)) {
        addItem(heading.toUpper());
        qobject_cast<QStandardItemModel*>(model())->item(count() - 1)->setFlags(Qt::NoItemFlags);
    }
    addItem(label, value);
    setItemData(count() - 1, choice, kChoiceRole);
    setItemData(count() - 1, heading, kHeadingRole);
    view()->setMinimumWidth(std::max(view()->minimumWidth(), fontMetrics().horizontalAdvance(label) + 44));
}

int GroupedChoice::frameWidth() const {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    return width() - style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() +
           2;
}

QString GroupedChoice::textIn(int width) const {
    return brokenToFit(currentText(), fontMetrics(), width - frameWidth());
}

QSize GroupedChoice::minimumSizeHint() const {
    return {fontMetrics().size(0, textIn(0)).width() + frameWidth(), QComboBox::minimumSizeHint().height()};
}

int GroupedChoice::heightForWidth(int width) const {
    return QComboBox::sizeHint().height() + static_cast<int>(textIn(width).count('\n')) * fontMetrics().lineSpacing();
}

void GroupedChoice::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    option.currentText = textIn(width());
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void GroupedChoice::showChoice(int choice) {
    setCurrentIndex(findData(choice, kChoiceRole));
}

} // namespace dominoscope::app
