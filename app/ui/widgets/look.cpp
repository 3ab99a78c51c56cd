#include "app/ui/widgets/look.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSettings>
#include <QStyle>
#include <QSvgRenderer>

namespace dominoscope::app {

namespace {

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, QPalette::ColorRole role) : name_(std::move(name)), role_(role) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        QFile file(":/resources/icons/" + name_ + ".svg");
        if (!file.open(QIODevice::ReadOnly)) return;
        const QColor color =
            QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, role_);
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap& made = made_[{size.width(), mode, QApplication::palette().color(role_).rgb()}];
        if (made.isNull()) {
            made = QPixmap(size);
            made.fill(Qt::transparent);
            QPainter painter(&made);
            paint(&painter, made.rect(), mode, state);
        }
        return made;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_, role_); }

private:
    QString name_;
    QPalette::ColorRole role_;
    std::map<std::tuple<int, QIcon::Mode, QRgb>, QPixmap> made_;
};

constexpr const char* kStyleSheet = R"(
QToolBar { border: none; border-bottom: 1px solid %1; padding: 4px 6px; spacing: 4px; }
QToolBar::separator { background: %1; width: 1px; margin: 5px 4px; }
QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 4px 6px; }
QToolButton#qt_toolbar_ext_button { padding: 0; }
QToolButton:hover { background: %2; border-color: %1; }
QToolButton:checked, QToolButton:pressed { background: %3; border-color: %4; }
QToolButton:focus { border-color: %5; }
QToolButton[round="true"] { border: 1px solid %1; border-radius: 16px; padding: 0; background: %6; }
QToolButton[round="true"]:hover, QToolButton[round="true"]:focus { border-color: %4; }
QToolButton#play { border: 2px solid %4; border-radius: 21px; padding: 0; background: %4; }
QToolButton#play:disabled { background: %6; border-color: %1; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QToolButton#play:focus { border-color: %5; }
QListWidget#sidebar { border: none; background: %6; padding: 0 4px; }
QListWidget#sidebar::item { border-radius: 6px; padding-left: 6px; }
QListWidget#sidebar::item:hover:enabled { background: %3; }
QListWidget#sidebar::item:selected:enabled { background: %4; color: %2; }
QListWidget#sidebar::item:disabled { color: %7; }
QListWidget#sidebar QScrollBar { background: %6; width: 7px; }
QListWidget#sidebar QScrollBar::handle { background: %1; border-radius: 3px; min-height: 30px; }
QListWidget#sidebar QScrollBar::add-line, QListWidget#sidebar QScrollBar::sub-line { height: 0; }
QListWidget#sidebar QScrollBar::add-page, QListWidget#sidebar QScrollBar::sub-page { background: none; }
QSplitter::handle { background: %1; }
QCheckBox::indicator:unchecked { width: 12px; height: 12px; border: 1px solid %7; border-radius: 2px; background: %2; }
)";

} // namespace

void prepareLook() {
    constexpr double kSmallestPoints = 10;
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), kSmallestPoints));
    QApplication::setFont(font);
    applyTheme(chosenTheme(QSettings().value("theme", "desktop").toString()));
}

const Theme& chosenTheme(const QString& choice) {
    // The desktop's own palette can be seen only before ours replaces it.
    static const bool kDesktopIsDark = QApplication::palette().window().color().lightness() < 128;
    return choice == "desktop" && kDesktopIsDark ? darkTheme() : themeNamed(choice);
}

void applyTheme(const Theme& theme) {
    QPalette palette(theme.paper, theme.panel);
    const std::initializer_list<std::pair<QPalette::ColorRole, QColor>> roles{
        {QPalette::Base, theme.paper},
        {QPalette::AlternateBase, theme.panel},
        {QPalette::ToolTipBase, theme.paper},
        {QPalette::Highlight, theme.accent},
        {QPalette::HighlightedText, theme.paper},
        {QPalette::Link, theme.accent},
        {QPalette::PlaceholderText, theme.softInk},
        {QPalette::Mid, theme.border}};
    for (const auto& role : roles)
        palette.setColor(role.first, role.second);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, mixed(theme.ink, theme.panel, 0.58));
    }
    if (qApp->property("theme").toString() == theme.name) return;
    if (!qApp->property("theme").isValid()) QApplication::setStyle("Fusion");
    qApp->setProperty("theme", theme.name);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString(kStyleSheet)
                            .arg(theme.border.name(), theme.paper.name(), theme.accentFill.name(), theme.accent.name(),
                                 theme.ink.name(), theme.panel.name(), theme.softInk.name()));
}

const Theme& currentTheme() {
    return themeNamed(qApp->property("theme").toString());
}

QIcon icon(const QString& name, QPalette::ColorRole role) {
    return QIcon(new TintedIcon(name, role));
}

QLabel* plainLabel(const QString& text, double scale, bool bold) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    // A long word of the user's must not widen the panel.
    label->setMinimumWidth(1);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(bold);
    label->setFont(font);
    return label;
}

QLabel* softLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text.toUpper(), 0.88, true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace dominoscope::app
