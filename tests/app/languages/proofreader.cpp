#include "tests/app/languages/proofreader.h"

#include "app/scene/framing.h"
#include "app/ui/widgets/caption_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>
#include <QStyleOptionComboBox>
#include <QTabBar>
#include <QToolBar>

namespace dominoscope::testing {

using namespace app;

namespace {

constexpr QSize kSmallestScreen(1024, 700);

/// Keeps each text with its box in pixels, and draws nothing.
class TextCatcher final : public Surface {
public:
    std::vector<std::pair<QString, QRectF>> texts;

    void text(QPointF anchor, const QString& text, const Lettering& lettering) override {
        const double pixels = lettering.size * viewport().scale;
        const double width = textWidth(text, 100, lettering.bold) * pixels / 100;
        const double before = lettering.align.testFlag(Qt::AlignLeft)
                                  ? 0
                                  : (lettering.align.testFlag(Qt::AlignRight) ? width : width / 2);
        texts.emplace_back(
            text, QRectF(viewport().toPixels(anchor) - QPointF(before, pixels / 3), QSizeF(width, pixels * 2 / 3)));
    }
    void box(const QRectF& /*rect*/, double /*radius*/, const Ink& /*ink*/) override {}
    void disc(QPointF /*center*/, double /*radius*/, const Ink& /*ink*/) override {}
    void path(const QPolygonF& /*points*/, const Ink& /*ink*/) override {}
    void image(const QRectF& /*rect*/, const QImage& /*image*/) override {}
    void tiles(const std::vector<QRectF>& /*rects*/, const QColor& /*color*/) override {}
    void rules(const std::vector<QLineF>& /*lines*/, const QColor& /*color*/, double /*width*/) override {}
};

QString shownTextOf(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) return label->text();
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) return button->text();
    if (const auto* choice = qobject_cast<const QComboBox*>(&widget)) return choice->currentText();
    if (const auto* caption = qobject_cast<const CaptionView*>(&widget)) return caption->text();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) return tabs->tabText(0);
    return {};
}

/// What a panel can be scrolled up or down to is in view.
bool sticksOut(const QWidget& widget) {
    bool scrolls = false;
    for (const QWidget* outer = &widget; !outer->isWindow();) {
        outer = outer->parentWidget();
        scrolls = scrolls || qobject_cast<const QAbstractScrollArea*>(outer->parentWidget()) != nullptr;
        const QRect box(widget.mapTo(outer, QPoint()), widget.size());
        if (box.left() < 0 || box.right() > outer->width()) return true;
        if (!scrolls && (box.top() < 0 || box.bottom() > outer->height())) return true;
    }
    return false;
}

bool overlapsAnother(const QWidget& widget) {
    const QList<QAbstractButton*> others =
        widget.parentWidget()->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly);
    return std::any_of(others.begin(), others.end(), [&](const QWidget* other) {
        return other != &widget && other->isVisible() && other->geometry().intersects(widget.geometry());
    });
}

bool isTooSmall(const QWidget& widget) {
    const QFontMetrics metrics = widget.fontMetrics();
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        if (!label->wordWrap()) return label->sizeHint().width() > label->width();
        const QRect room = label->contentsRect();
        return label->heightForWidth(label->width()) > label->height() ||
               (label->textFormat() == Qt::PlainText &&
                metrics.boundingRect(room, Qt::TextWordWrap, label->text()).width() > room.width() + 1);
    }
    if (widget.hasHeightForWidth())
        return widget.minimumSizeHint().width() > widget.width() ||
               widget.heightForWidth(widget.width()) > widget.height();
    if (const auto* choice = qobject_cast<const QComboBox*>(&widget)) {
        QStyleOptionComboBox option;
        option.initFrom(choice);
        const QRect field =
            choice->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, choice);
        return metrics.horizontalAdvance(choice->currentText()) > field.width();
    }
    if (const auto* caption = qobject_cast<const CaptionView*>(&widget)) {
        QFont smallest = caption->font();
        smallest.setPixelSize(10);
        return QFontMetrics(smallest).boundingRect(caption->rect(), Qt::TextWordWrap, caption->text()).height() >
               caption->height();
    }
    if (widget.inherits("QPushButton"))
        return metrics.size(Qt::TextShowMnemonic, shownTextOf(widget)).width() + 6 > widget.width();
    const bool isIconOnly =
        widget.inherits("QToolButton") && widget.property("toolButtonStyle") == Qt::ToolButtonIconOnly;
    return !isIconOnly && widget.sizeHint().width() > widget.width() + 2;
}

} // namespace

void Proofreader::note(const QString& fault, const QString& text) {
    faults_.emplace(fault + ": " + text.left(160).simplified(), place);
}

void Proofreader::read(const QString& text) {
    // Markup, formulas, keys, files and the names of things are the same in any language.
    static const QRegularExpression kNoWords(
        R"(<[^>]*>|&\w+;|\$[^$]+\$|\S*[/.]\w\S*|\b\w+:\S+|\b(Dominoscope|Ctrl|Shift|Alt|Esc|Del|Space|Home|End|Tab|Left|Right|Up|Down|Pg\w+)\b|--\w+ \w+=)");
    static const QRegularExpression kEnglish("[A-Za-z][a-z]{2}|\\b(is|of|to|or|in|no|on|at|by)\\b");
    static const QRegularExpression kUnfilled("%[1-9n]");
    if (text.contains(kUnfilled)) note("not filled in", text);
    if (findsEnglish_ && QString(text).remove(kNoWords).contains(kEnglish)) note("English", text);
}

void Proofreader::readOwnTexts(const QWidget& widget) {
    // Qt words its standard buttons itself.
    if (const auto* box = qobject_cast<const QDialogButtonBox*>(widget.parentWidget())) {
        auto* button = qobject_cast<QAbstractButton*>(const_cast<QWidget*>(&widget));
        if (box->standardButton(button) != QDialogButtonBox::NoButton) return;
    }
    read(shownTextOf(widget));
    for (const char* name : {"toolTip", "accessibleName", "windowTitle", "placeholderText", "title", "prefix", "suffix",
                             "specialValueText"})
        read(widget.property(name).toString());
    if (const auto* choice = qobject_cast<const QComboBox*>(&widget)) {
        for (int row = 0; row < choice->count(); ++row)
            read(choice->itemText(row));
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int tab = 0; tab < tabs->count(); ++tab)
            read(tabs->tabText(tab));
    }
    const auto* list = qobject_cast<const QAbstractItemView*>(&widget);
    if (list == nullptr || list->model() == nullptr || widget.inherits("QHeaderView")) return;
    for (int row = 0; row < std::min(list->model()->rowCount(), 100); ++row) {
        for (int column = 0; list->model()->hasIndex(row, column); ++column) {
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole})
                read(list->model()->index(row, column).data(role).toString());
        }
    }
}

void Proofreader::read(const QWidget& window) {
    if (window.width() > kSmallestScreen.width() || window.height() > kSmallestScreen.height())
        note(QString("%1 × %2 pixels").arg(window.width()).arg(window.height()), window.windowTitle());
    readOwnTexts(window);
    for (const QAction* action : window.findChildren<QAction*>()) {
        // Each language is listed by its own name.
        if (action->objectName().startsWith("language-") || action->objectName().startsWith("_q_")) continue;
        read(action->text());
        read(action->statusTip());
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) continue;
        // An answer is listed as it was typed.
        if (widget->font().family().contains("Mono")) continue;
        readOwnTexts(*widget);
        if (const auto* bar = qobject_cast<const QToolBar*>(widget);
            bar != nullptr && bar->toolButtonStyle() == Qt::ToolButtonTextBesideIcon &&
            bar->sizeHint().width() > bar->width())
            note("clipped tool bar", bar->windowTitle());
        const QString text = shownTextOf(*widget);
        if (!text.isEmpty() && (sticksOut(*widget) || overlapsAnother(*widget) || isTooSmall(*widget)))
            note(QString("clipped %1").arg(widget->metaObject()->className()), text);
    }
}

void Proofreader::read(const Scene& scene, const Frame& frame, const QRectF& area) {
    read(scene.caption(frame));
    read(scene.stageName);
    for (const LegendEntry& entry : scene.legend(frame).entries)
        read(entry.label);
    const QRectF bounds = scene.bounds(frame);
    for (const double share : {0.1, 0.3, 0.5})
        read(scene.spotAt(bounds.topLeft() + QPointF(bounds.width(), bounds.height()) * share, frame).description);
    TextCatcher catcher;
    catcher.setViewport(viewportOf(scene, frame, area));
    scene.paint(catcher, frame);
    for (const auto& drawn : catcher.texts) {
        read(drawn.first);
        if (drawn.second.width() > 0 && !area.adjusted(-1, -1, 1, 1).contains(drawn.second))
            note("clipped in the figure", drawn.first);
    }
}

QString Proofreader::takeFaults() {
    QString lines;
    for (const auto& fault : std::exchange(faults_, {}))
        lines += QString("\n[%1] %2").arg(fault.second, fault.first);
    return lines;
}

} // namespace dominoscope::testing
