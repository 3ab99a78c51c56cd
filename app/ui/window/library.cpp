#include "app/ui/window/library.h"

#include "app/input/reading.h"
#include "app/language/shipped_texts.h"
#include "app/scenes/catalog.h"
#include "app/ui/window/library_pictures.h"
#include "app/workspace/open_lesson.h"
#include "core/document/edits.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace dominoscope::app {

namespace {

/// Only the names are read at start-up.
QJsonObject peek(const QFileInfo& resource) {
    QFile file(resource.filePath());
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

/// In the order of the numbers that their names begin with.
QFileInfoList numberedFiles(const QString& folder) {
    QFileInfoList files = QDir(folder).entryInfoList(QDir::Files);
    const auto numberOf = [](const QFileInfo& file) { return file.fileName().section('-', 0, 0).toInt(); };
    std::stable_sort(files.begin(), files.end(),
                     [&](const QFileInfo& one, const QFileInfo& other) { return numberOf(one) < numberOf(other); });
    return files;
}

/// The lessons that were last saved or opened stay at hand, in this run and the next.
void listOwnLessons(const Workbench& bench, Sidebar& sidebar, LibraryPictures* pictures, QMenu* menu,
                    FileActions& files) {
    constexpr int kMostOwnLessons = 12;
    const auto list = [bench, &sidebar, pictures, menu, &files,
                       listed = std::make_shared<QStringList>()](const QString& path) {
        if (!QFileInfo::exists(path)) return;
        QStringList paths = QSettings().value("own-lessons").toStringList();
        paths.removeAll(path);
        paths << path;
        QSettings().setValue("own-lessons", paths.last(std::min<qsizetype>(paths.size(), kMostOwnLessons)));
        if (listed->contains(path)) return;
        *listed << path;
        QString name = peek(QFileInfo(path))["title"].toString().simplified();
        if (name.isEmpty() || name == tr("My lesson")) name = QFileInfo(path).completeBaseName();
        name.replace('&', "&&");
        QAction* action = bench.add(menu, {"own-lesson", name, {}, tr("One of your own lessons")},
                                    [&files, path] { files.open(path); });
        sidebar.addEntryUnder("lessons", action);
        pictures->add(action, path);
    };
    for (const QString& path : QSettings().value("own-lessons").toStringList())
        list(path);
    QObject::connect(&bench.workspace, &Workspace::added, &sidebar, [&sidebar, list](OpenDocument* document) {
        if (qobject_cast<OpenLesson*>(document) == nullptr) return;
        list(document->path());
        QObject::connect(document, &OpenDocument::saved, &sidebar, list);
    });
}

} // namespace

void fillLibrary(const Workbench& bench, Sidebar& sidebar, QMenu* menu, QMenu* lessonMenu, FileActions& files,
                 AnswerSession& answers) {
    QString group;
    const auto add = [&](QMenu* parent, const Workbench::Entry& entry, const Tool* tool,
                         const std::function<void()>& action, const QString& title = {}) {
        QAction* added = bench.add(parent, entry, [bench, tool, action] {
            action();
            bench.canvas.setTool(tool);
            bench.canvas.setFocus();
        });
        added->setProperty("group", group);
        sidebar.addEntry(added, title.isEmpty() ? entry.text : title);
        return added;
    };
    auto* pictures = new LibraryPictures(sidebar);
    const auto addFile = [&](QMenu* parent, const Workbench::Entry& entry, const QString& path) {
        pictures->add(add(parent, entry, &pointerTool(), [&files, path] { files.open(path); }), path);
    };
    int number = 0;
    const auto nextKeys = [&] { return QList<QKeySequence>{Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + number++)}; };
    sidebar.addHeading(group = tr("Constructions"));
    for (const Construction& construction : constructions())
        add(menu, {toQString(construction.name), construction.title, nextKeys(), construction.blurb}, &pointerTool(),
            [&files, &construction] { files.open(toQString(construction.firstSource)); });
    menu->addSeparator();
    sidebar.addHeading(group = tr("Yours"));
    add(
        menu,
        {"draw", tr("Draw a board"), nextKeys(), tr("Start from an empty board; File > New board has other shapes")},
        &brushTool(), [bench] { bench.workspace.open({boardSubject(Board(8, 8))}); }, titleOf({FreeBoard()}));
    add(
        menu, {"inspect", tr("Inspect an answer"), nextKeys(), tr("See where a program's output is wrong")},
        &pointerTool(), [&answers] { answers.begin(); }, titleOf({JudgedAnswer()}));
    sidebar.listWorkHere();
    menu->addSeparator();

    sidebar.addFoldingHeading(group = tr("Lessons"), "lessons", true);
    for (const QFileInfo& file : numberedFiles(":/resources/lessons")) {
        const QJsonObject lesson = peek(file);
        const QString title = lesson["title"].toString();
        addFile(lessonMenu,
                {"lesson-" + file.baseName(),
                 lessonText(title, title),
                 {},
                 lessonText(title, lesson["summary"].toString())},
                file.filePath());
    }
    listOwnLessons(bench, sidebar, pictures, lessonMenu, files);
    sidebar.addFoldingHeading(group = tr("Examples"), "examples", false);
    for (const QFileInfo& file : numberedFiles(":/resources/examples/boards")) {
        const QJsonObject example = peek(file);
        addFile(menu,
                {"example-" + file.baseName(),
                 exampleText(example["title"].toString()),
                 {},
                 exampleText(example["note"].toString())},
                file.filePath());
    }
    sidebar.refresh();
}

} // namespace dominoscope::app
