#include "app/ui/lessons/presenter_bar.h"

#include "app/ui/widgets/look.h"
#include "app/ui/workbench/control_menu.h"

#include <QApplication>
#include <QMenu>
#include <QToolButton>

namespace dominoscope::app {

PresenterBar::PresenterBar(const Workbench& bench) : bench_(bench), keys_(softLabel()), buttons_(new QToolBar) {
    setObjectName("presenter-bar");

    setFixedHeight(std::max(40, 2 * fontMetrics().height() + 6));
    keys_->setAlignment(Qt::AlignCenter);
    buttons_->setIconSize({20, 20});
    buttons_->setStyleSheet("QToolBar { border: none; spacing: 0; }");
    addWidget(keys_);
    addWidget(buttons_);
}

void PresenterBar::addButton(const QString& action, const QString& label) {
    const QList<QAction*> all = bench_.window.actions();
    QAction* entry =
        *std::find_if(all.begin(), all.end(), [&](const QAction* each) { return each->objectName() == action; });
    if (!label.isEmpty()) entry->setIconText(label);
    buttons_->addAction(entry);
    qobject_cast<QToolButton*>(buttons_->widgetForAction(entry))->setToolButtonStyle(Qt::ToolButtonTextOnly);
}

void PresenterBar::addMenu(const QString& label, const std::vector<Control::Group>& groups) {
    auto* button = described(new QToolButton, label, label);
    button->setText(label + "  ");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(label, button));
    offerControls(bench_, button->menu(), groups);
    buttons_->addWidget(button);
}

void PresenterBar::fill(const QList<QAction*>& tools) {
    const auto addSpring = [this] {
        auto* spring = new QWidget;
        spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        buttons_->addWidget(spring);
    };
    addSpring();
    addButton("backward", tr("Back"));
    addButton("play", {});
    addButton("forward", tr("Forward"));
    buttons_->addSeparator();
    for (QAction* tool : tools) {
        if (tool->isCheckable()) buttons_->addAction(tool);
    }
    addMenu(tr("Explore"), {Control::Group::Subject});
    addMenu(tr("Board"), {Control::Group::Hand, Control::Group::Story});
    hand_ = buttons_->actions().back();
    addMenu(tr("Overlays"), {Control::Group::Show});
    buttons_->addSeparator();
    addButton("lesson-nudge", tr("Hint"));
    addButton("lesson-answer", tr("Show me"));
    addButton("ask", tr("Ask"));
    addButton("spotlight", {});
    addButton("pen", {});
    buttons_->addSeparator();
    addButton("stop", tr("Leave"));
    addSpring();
}

void PresenterBar::remind(const QString& keys, int pixels) {
    keys_->setText(keys);
    QFont small = keys_->font();
    small.setPixelSize(pixels);
    keys_->setFont(small);
}

void PresenterBar::enterEvent(QEnterEvent* /*event*/) {
    const std::vector<Control>& controls = bench_.document.scene()->controls;
    hand_->setVisible(std::any_of(controls.begin(), controls.end(), [](const Control& each) {
        return each.group == Control::Group::Hand || each.group == Control::Group::Story;
    }));
    setCurrentIndex(1);
}

void PresenterBar::leaveEvent(QEvent* /*event*/) {
    if (QApplication::activePopupWidget() == nullptr) setCurrentIndex(0);
}

} // namespace dominoscope::app
