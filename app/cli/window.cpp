#include "app/cli/command.h"
#include "app/language/language.h"
#include "app/ui/widgets/look.h"
#include "app/ui/window/language_menu.h"
#include "app/ui/window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>
#include <iostream>
#include <iterator>

namespace dominoscope::app {

namespace {

int runWindow(const Arguments& arguments) {
    const QString source = arguments.text("SOURCE");
    const SourceOptions options = arguments.sourceOptions();
    if (options.trayOn &&
        std::none_of(kGrids.begin(), kGrids.end(), [&](Grid grid) { return options.trayOn(grid).has_value(); }))
        (void)arguments.tray(options.grid.value_or(kSquares));
    // A mistyped command must not open a window.
    if (!source.isEmpty() && source != "-" && !QFileInfo::exists(source)) (void)arguments.source();
    const QStringList all = arguments.all("SOURCE");
    for (const QString& other : all.mid(1)) {
        if (!QFileInfo::exists(other)) arguments.reject(tr("there is no file %1").arg(other));
        if (arguments.has("--answer")) arguments.reject(tr("--answer goes with one input"));
    }
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        if (all.size() == 1 && !source.isEmpty()) (void)arguments.source();
        throw Exit{
            kCannotBeDone,
            tr("dominoscope: there is no display for the window; \"dominoscope render SOURCE -o FILE\" needs none")
                .toStdString()};
    }
#endif
    int count = 1;
    std::string name = "dominoscope";
    char* words = name.data();
    QApplication::setOrganizationName("Dominoscope");
    QApplication::setApplicationName("dominoscope");
    QApplication::setDesktopFileName("io.dominoscope.Dominoscope");
    const QApplication application(count, &words);
    if (!speak(arguments.has("--language") ? arguments.oneOf("--language", languages()) : windowLanguage()))
        std::cerr << "dominoscope: the file of that language is damaged, so the window is in English\n";
    prepareLook();
    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    std::vector<Importer> importers;
    if (!source.isEmpty()) std::transform(all.begin(), all.end(), std::back_inserter(importers), fileImporter);
    if (arguments.has("--answer"))
        window.answers().openFiles(source, arguments.text("--answer"), options.caseNumber);
    else if (!importers.empty())
        window.files().bring(importers, options);
    window.show();
    return QApplication::exec();
}

} // namespace

Command windowCommand() {
    std::vector<Parameter> parameters =
        withSource({{"--answer", "FILE", "Inspect this answer to the judge input SOURCE, and watch the file"},
                    {"--pieces", "LIST", "The pieces to tile a board with, and that a grid of labels may hold"},
                    {"--language", "CODE", "The window's language for this run, such as es"},
                    {"--no-flip", "", "The pieces turn, but do not flip over"},
                    {"--no-turn", "", "The pieces of --pieces lie only as they are drawn"}});
    parameters.front().use = Parameter::Use::Repeated;
    return {"",
            "Dominoscope shows why a board has no domino tiling, exactly one, or many.\nWithout a command it opens the "
            "window.",
            parameters, runWindow};
}

} // namespace dominoscope::app
