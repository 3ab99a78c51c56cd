#include "app/ui/workbench/control_menu.h"

#include "app/ui/widgets/form_dialog.h"
#include "app/workspace/open_lesson.h"

#include <QMenu>

namespace dominoscope::app {

namespace {

void askForNumber(const Workbench& bench, const Control& control, int value) {
    auto* dialog = new FormDialog(&bench.window, control.label, tr("Set"));
    QSpinBox* box = dialog->addNumber("value", control.label, control.tip, value, control.least, control.most);
    box->selectAll();
    QObject::connect(dialog, &QDialog::accepted, &bench.window,
                     [bench, control, box] { bench.document.use(control, box->value()); });
    dialog->open();
}

void listControls(const Workbench& bench, QMenu* menu, const std::vector<Control::Group>& groups) {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    if (bench.document.isStale()) return;
    const std::vector<Control>& controls = bench.document.scene()->controls;
    const Options options(bench.document.view().settings, controls);
    const auto* lesson = qobject_cast<const OpenLesson*>(&bench.workspace.active());
    for (const Control& control : controls) {
        if (lesson != nullptr && !lesson->offers(control)) continue;
        if (!groups.empty() && std::count(groups.begin(), groups.end(), control.group) == 0) continue;
        const auto addEntry = [&](QMenu* parent, const QString& text, int value) {
            return parent->addAction(text, &bench.window,
                                     [bench, control, value] { bench.document.use(control, value); });
        };
        const auto tick = [](QAction* action, bool on) {
            action->setCheckable(true);
            action->setChecked(on);
        };
        if (control.kind == Control::Kind::Toggle)
            tick(addEntry(menu, control.label, options.valueOf(control) == "on" ? 0 : 1),
                 options.valueOf(control) == "on");
        if (control.kind == Control::Kind::Button) addEntry(menu, control.label, 0);
        if (control.kind == Control::Kind::Number)
            menu->addAction(control.label + "…", &bench.window,
                            [bench, control, value = toQString(options.valueOf(control)).toInt()] {
                                askForNumber(bench, control, value);
                            });
        if (control.kind != Control::Kind::Choice) continue;
        QMenu* choices = control.label == menu->title() ? menu : menu->addMenu(control.label);
        for (int at = 0; at < std::ssize(control.options); ++at) {
            const Control::Option& option = control.options[at];
            if (option.heading != (at > 0 ? control.options[at - 1].heading : QString()))
                choices->addSection(option.heading);
            tick(addEntry(choices, option.label, at), option.value == options.valueOf(control));
        }
    }
}

} // namespace

void offerControls(const Workbench& bench, QMenu* menu, const std::vector<Control::Group>& groups) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [bench, menu, groups] { listControls(bench, menu, groups); });
}

} // namespace dominoscope::app
