#include "app/ui/window/view_actions.h"

#include "app/scene/framing.h"
#include "app/ui/widgets/look.h"
#include "app/ui/workbench/control_menu.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>

namespace dominoscope::app {

void addViewActions(const Workbench& bench, QMenu* menu, QToolBar* strip) {
    offerControls(bench, menu->addMenu(tr("This &board")));
    menu->addSeparator();
    bench.add(menu, {"fit", tr("&Fit"), {Qt::Key_F, Qt::CTRL | Qt::Key_0}, tr("Show the whole figure")},
              [bench] { bench.canvas.fit(); });
    bench.add(menu, {"zoom-in", tr("Zoom &in"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn}},
              [bench] { bench.canvas.zoomBy(1.4); });
    bench.add(menu, {"zoom-out", tr("Zoom &out"), {Qt::Key_Minus, QKeySequence::ZoomOut}},
              [bench] { bench.canvas.zoomBy(1 / 1.4); });
    QMenu* moves = menu->addMenu(tr("&Move the camera"));
    struct Way {
        QString name;
        QString orbit;
        QString pan;
        Qt::Key key;
        QPoint steps;
    };
    const std::initializer_list<Way> ways{{"left", tr("Orbit or pan left"), tr("Pan left"), Qt::Key_Left, {-1, 0}},
                                          {"right", tr("Orbit or pan right"), tr("Pan right"), Qt::Key_Right, {1, 0}},
                                          {"up", tr("Orbit or pan up"), tr("Pan up"), Qt::Key_Up, {0, -1}},
                                          {"down", tr("Orbit or pan down"), tr("Pan down"), Qt::Key_Down, {0, 1}}};
    for (const auto& way : ways)
        bench.add(moves, {"orbit-" + way.name, way.orbit, {Qt::CTRL | way.key}},
                  [bench, steps = way.steps] { bench.canvas.orbit(steps); });
    for (const auto& way : ways)
        bench.add(moves, {"pan-" + way.name, way.pan, {Qt::CTRL | Qt::SHIFT | way.key}},
                  [bench, steps = way.steps] { bench.canvas.pan(steps); });

    QMenu* sides = menu->addMenu(tr("&Look from"));
    QList<QAction*> solidOnly{sides->menuAction()};
    for (const Viewpoint& viewpoint : viewpoints()) {
        const auto number = static_cast<int>(&viewpoint - viewpoints().data());
        solidOnly << bench.add(
            sides, {QString("view-") + viewpoint.key, viewpoint.label, {static_cast<Qt::Key>(Qt::Key_0 + number)}},
            [bench, &viewpoint] { bench.document.setCamera({.yaw = viewpoint.yaw, .pitch = viewpoint.pitch}); });
        if (!QString(viewpoint.key).contains('-')) strip->addAction(solidOnly.back());
    }
    solidOnly << bench.add(sides, {"turn", tr("Other side"), {Qt::Key_T}, tr("Turn it half around")}, [bench] {
        bench.canvas.orbit({12, 0});
    });
    strip->addAction(solidOnly.back());
    const auto refresh = [bench, solidOnly] {
        for (QAction* action : solidOnly)
            action->setVisible(bench.document.shown().isSolid());
    };
    QObject::connect(&bench.document, &ActiveDocument::sceneChanged, menu, refresh);
    refresh();
}

void addThemeActions(const Workbench& bench, QMenu* menu, const std::function<void(const Theme&)>& changed) {

    QMenu* themes = menu->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(themes);
    const std::initializer_list<std::pair<QString, QString>> choices{
        {"desktop", tr("As the d&esktop")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}};
    const auto apply = [changed](const QString& name) {
        const Theme& theme = chosenTheme(name);
        applyTheme(theme);
        changed(theme);
    };
    const QString remembered = QSettings().value("theme", "desktop").toString();
    for (const auto& choice : choices) {
        QAction* action = bench.add(themes, {"theme-" + choice.first, choice.second}, [apply, name = choice.first] {
            QSettings().setValue("theme", name);
            apply(name);
        });
        action->setCheckable(true);
        action->setChecked(choice.first == remembered);
        group->addAction(action);
    }
    apply(remembered);
}

} // namespace dominoscope::app
