#include "app/ui/window/save_actions.h"

#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>

namespace dominoscope::app {

SaveActions::SaveActions(const Workbench& bench, FileActions& files) : bench_(bench), files_(files) {
    const auto follow = [this](OpenDocument* document) {
        bench_.jobs.watch(&document->savingJob());
        bench_.jobs.watch(&document->editor().job());
        connect(document, &OpenDocument::failed, this, [this](const QString& message) {
            // It may still tell of an earlier save.
            bench_.say({});
            bench_.banner.complain(message);
        });
        connect(document, &OpenDocument::noted, this, [this](const QString& note) { bench_.banner.tell(note); });
        if (auto* lesson = qobject_cast<OpenLesson*>(document)) bench_.jobs.watch(&lesson->solver().job());
        connect(document, &OpenDocument::saved, this, [this](const QString& path) {
            files_.remember(path);
            bench_.banner.hide();
            bench_.say(tr("Saved %1").arg(path));
        });
    };
    follow(&bench_.workspace.active());
    bench_.jobs.watch(&reading_);
    connect(&bench_.workspace, &Workspace::added, this, follow);
    connect(&bench_.workspace, &Workspace::changedOutside, this, [this](const OpenDocument* document) {
        if (document == &bench_.workspace.active()) tellOfChange();
    });
    connect(&bench_.document, &ActiveDocument::switched, this, [this] {
        bench_.banner.hide();
        tellOfChange();
    });
}

void SaveActions::addEntries(QMenu* fileMenu, QMenu* goMenu) {
    bench_.add(fileMenu,
               {"save",
                tr("&Save"),
                {QKeySequence::Save},
                tr("Save the lesson, or the board with its step, overlays and camera")},
               [this] { save(bench_.workspace.active()); });
    bench_.add(fileMenu, {"save-as", tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [this] { save(bench_.workspace.active(), true); });
    bench_.add(fileMenu, {"close-document", tr("&Close"), {Qt::CTRL | Qt::Key_W}},
               [this] { close(bench_.workspace.active()); });
    const auto cycle = [&workspace = bench_.workspace](int by) {
        const QList<OpenDocument*>& all = workspace.documents();
        workspace.activate(*all[(all.indexOf(&workspace.active()) + by + all.size()) % all.size()]);
    };
    bench_.add(goMenu, {"next-document", tr("&Next of yours"), {Qt::CTRL | Qt::Key_Tab}}, [cycle] { cycle(1); });
    bench_.add(goMenu, {"previous-document", tr("&Previous of yours"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab}},
               [cycle] { cycle(-1); });
    goMenu->addSeparator();
}

void SaveActions::tellOfChange() {
    OpenDocument& document = bench_.workspace.active();
    if (!document.fileHasChanged() || document.savingJob().busy()) return;
    if (!QFileInfo::exists(document.path()))
        return bench_.banner.tell(tr("%1 is gone from its folder. Save to keep what you see.").arg(document.name()));
    bench_.banner.tell(
        tr("%1 was changed by another program.").arg(document.name()),
        {{document.hasEdits() ? tr("Open that too") : tr("Reload"), [this] { reload(bench_.workspace.active()); }}});
}

void SaveActions::reload(OpenDocument& document) {
    reading_.start(
        tr("Reading"), [importer = fileImporter(document.path())](const Job&) { return Result<Import>(importer({})); },
        [this, earlier = QPointer<OpenDocument>(&document), path = document.path()](const Result<Import>& read) {
            if (!read || !read->source)
                return bench_.banner.complain(messageOf(read ? read->source.error() : read.error(), path));
            const Origin origin{Origin::Kind::Saved, QFileInfo(path).fileName(), path, path, read->stamp};
            if (read->lesson)
                bench_.workspace.open(*read->lesson, origin);
            else
                bench_.workspace.open(read->source->document, origin);
            if (earlier && !earlier->hasEdits()) bench_.workspace.close(*earlier);
        });
}

QString SaveActions::askForPath(OpenDocument& document) const {
    static const QRegularExpression kSeparators(R"([/\\:])");
    const QString name =
        document.origin().key.startsWith('/') ? QFileInfo(document.name()).completeBaseName() : document.name();
    return askToSave(&bench_.window, tr("Save"), name.left(60).replace(kSeparators, "-"), document.extension());
}

void SaveActions::save(OpenDocument& document, bool askForName) {
    // Jobs go on behind a dialog, and may close an example.
    const QPointer<OpenDocument> alive(&document);
    document.finishSaving();
    QString path = askForName ? QString() : document.path();
    if (document.fileHasChanged() && QFileInfo::exists(path)) {
        QMessageBox box(QMessageBox::Warning, tr("The file has changed"),
                        tr("%1 was changed by another program. Saving would overwrite that.").arg(document.name()),
                        QMessageBox::Cancel, &bench_.window);
        box.setTextFormat(Qt::PlainText);
        const QPushButton* reloading =
            document.hasEdits() ? nullptr : box.addButton(tr("Reload"), QMessageBox::ActionRole);
        const QPushButton* overwriting = box.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
        QPushButton* renaming = box.addButton(tr("Save as…"), QMessageBox::AcceptRole);
        box.setDefaultButton(renaming);
        box.exec();
        if (alive && reloading != nullptr && box.clickedButton() == reloading) reload(document);
        if (box.clickedButton() == renaming)
            path.clear();
        else if (box.clickedButton() != overwriting)
            return;
    }
    if (alive && path.isEmpty()) path = askForPath(document);
    if (alive && !path.isEmpty()) document.saveTo(path);
}

SaveActions::Leave SaveActions::mayLeave(OpenDocument& document, bool moreFollow) {
    document.editor().endStroke();
    while (document.editor().job().busy())
        document.editor().job().finishWithin(std::chrono::hours(1));
    document.finishSaving();
    if (!document.isUnsaved()) return Leave::Yes;
    // The user should see what is asked about.
    bench_.workspace.activate(document);
    const QString why =
        document.hasEdits() ? QString() : " " + tr("Its file was changed or removed by another program.");
    QMessageBox box(QMessageBox::Warning, tr("Unsaved work"),
                    tr("Save \"%1\" before closing?").arg(document.name()) + why,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &bench_.window);
    box.setTextFormat(Qt::PlainText);
    if (moreFollow) box.addButton(QMessageBox::NoToAll)->setText(tr("Discard &all"));
    const QPointer<OpenDocument> alive(&document);
    const int answer = box.exec();
    if (answer == QMessageBox::NoToAll) return Leave::All;
    if (answer != QMessageBox::Save || !alive) return answer == QMessageBox::Discard ? Leave::Yes : Leave::No;
    save(document);
    if (alive) document.finishSaving();
    return alive && !document.isUnsaved() ? Leave::Yes : Leave::No;
}

void SaveActions::close(OpenDocument& document) {
    const QPointer<OpenDocument> alive(&document);
    if (mayLeave(document) != Leave::No && alive) bench_.workspace.close(document);
}

bool SaveActions::mayQuit() {
    QList<QPointer<OpenDocument>> left(bench_.workspace.documents().begin(), bench_.workspace.documents().end());
    while (!left.isEmpty()) {
        const QPointer<OpenDocument> next = left.takeLast();
        if (!next) continue;
        const Leave answer =
            mayLeave(*next, std::any_of(left.begin(), left.end(),
                                        [](const QPointer<OpenDocument>& each) { return each && each->isUnsaved(); }));
        if (answer == Leave::No) return false;
        if (answer == Leave::All) break;
    }
    for (OpenDocument* document : bench_.workspace.documents())
        document->discard();
    return true;
}

} // namespace dominoscope::app
