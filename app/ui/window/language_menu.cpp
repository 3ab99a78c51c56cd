#include "app/ui/window/language_menu.h"

#include "app/language/language.h"
#include "app/language/phrases.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QProcess>
#include <QSettings>

namespace dominoscope::app {

namespace {

constexpr const char* kLanguageKey = "language";

void restart(const Workbench& bench) {
    // Closing asks about unsaved work, and may give it a path.
    if (!bench.window.close()) return;
    const QString path = bench.workspace.active().path();
    QProcess::startDetached(QCoreApplication::applicationFilePath(),
                            path.isEmpty() || path.startsWith(':') ? QStringList() : QStringList{path});
}

} // namespace

QString windowLanguage() {
    const QString chosen = QSettings().value(kLanguageKey).toString();
    return languages().contains(chosen) ? chosen : languageFor(QLocale::system());
}

void addLanguageMenu(const Workbench& bench, QMenu* menu) {
    QMenu* choices = menu->addMenu(tr("Lan&guage"));
    auto* group = new QActionGroup(choices);
    const QString remembered = QSettings().value(kLanguageKey).toString();
    const auto offer = [&](const QString& code, const QString& name) {
        QAction* action = bench.add(choices, {"language-" + (code.isEmpty() ? "system" : code), name}, [bench, code] {
            QSettings().setValue(kLanguageKey, code);
            QSettings().sync();
            if (windowLanguage() == spokenLanguage()) return bench.banner.hide();
            bench.banner.tell(tr("The language changes when Dominoscope starts again."),
                              {{tr("Restart now"), [bench] { restart(bench); }}});
        });
        action->setCheckable(true);
        action->setChecked(code.isEmpty() || code == remembered);
        group->addAction(action);
    };
    offer({}, tr("As the &system"));
    for (const QString& code : languages())
        offer(code, nameOfLanguage(code));
}

} // namespace dominoscope::app
