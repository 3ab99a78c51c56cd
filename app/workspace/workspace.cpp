#include "app/workspace/workspace.h"

#include "app/scenes/catalog.h"
#include "core/document/constructions.h"

#include <QUuid>

namespace dominoscope::app {

namespace {

bool givesWay(OpenDocument& earlier, const Origin& later) {
    const Origin& origin = earlier.origin();
    return !origin.key.isEmpty() && origin.key == later.key && origin.kind == later.kind &&
           !earlier.editor().wasEdited() && earlier.history().count() == 0 &&
           (origin.kind == Origin::Kind::Pasted || !earlier.isUnsaved());
}

} // namespace

Workspace::Workspace(const QString& recoveryFolder) : recoveryFolder_(recoveryFolder) {
    // A file that is being rewritten is missing or short for a moment.
    settling_.setSingleShot(true);
    settling_.setInterval(100);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&watcher_, signal, this, [this] {
            if (!settling_.isActive()) settling_.start();
        });
    }
    connect(&settling_, &QTimer::timeout, this, &Workspace::watchFiles);
    open({crazySubject(8)});
}

Workspace::~Workspace() {
    disconnect();
    for (OpenDocument* document : documents_) {
        document->disconnect();
        document->finishSaving();
    }
    qDeleteAll(documents_);
}

OpenDocument* Workspace::find(const QString& key) const {
    const auto found = std::find_if(documents_.rbegin(), documents_.rend(),
                                    [&](const OpenDocument* each) { return each->origin().key == key; });
    return key.isEmpty() || found == documents_.rend() ? nullptr : *found;
}

QString Workspace::unusedName(const Origin& origin) const {
    QString name = origin.name;
    const auto isTaken = [&](OpenDocument* each) {
        return each->name() == name && each->isUsers() && !givesWay(*each, origin);
    };
    for (int number = 2; std::any_of(documents_.begin(), documents_.end(), isTaken); ++number)
        name = origin.name + " " + QString::number(number);
    return name;
}

void Workspace::adopt(OpenDocument& document, std::unique_ptr<RecoveryFile> recovery) {
    Origin origin = document.origin();
    const auto* lesson = qobject_cast<OpenLesson*>(&document);
    if (origin.name.isEmpty())
        origin.name = lesson != nullptr ? toQString(lesson->lesson().title) : titleOf(document.subject());
    if (origin.path.isEmpty()) origin.name = unusedName(origin);
    if (origin.kind == Origin::Kind::Pasted || origin.kind == Origin::Kind::Made) document.history().resetClean();
    document.setOrigin(std::move(origin));
    document.setParent(this);
    documents_ << &document;
    emit added(&document);
    connect(&document, &OpenDocument::stateChanged, this, &Workspace::listChanged);
    connect(&document, &OpenDocument::saved, this, &Workspace::watchFiles);
    document.keepIn(recovery ? std::move(recovery)
                             : std::make_unique<RecoveryFile>(recoveryFolder_ + "/" +
                                                              QUuid::createUuid().toString(QUuid::Id128) + "." +
                                                              document.extension()));
    watchFiles();
}

void Workspace::show(OpenDocument& added) {
    activate(added);
    for (OpenDocument* earlier : QList(documents_)) {
        if (earlier != &added && givesWay(*earlier, added.origin())) close(*earlier);
    }
}

OpenDocument& Workspace::open(Document document, Origin origin) {
    OpenDocument& opened = add(std::make_unique<OpenDocument>(std::move(document), std::move(origin)));
    show(opened);
    return opened;
}

OpenLesson& Workspace::open(Lesson lesson, Origin origin) {
    OpenLesson& opened = add(std::make_unique<OpenLesson>(std::move(lesson), std::move(origin)));
    show(opened);
    return opened;
}

void Workspace::browse(OpenDocument& from, Document next, const QString& stepName) {
    if (&from != active_) return;
    if (const auto* lesson = qobject_cast<OpenLesson*>(&from); lesson != nullptr && lesson->isBeingEdited())
        return from.editor().apply(std::move(next), stepName);
    const SharedText& input = from.subject().judgeCase().input;
    const bool sameInput = !input.empty() && input == next.subject.judgeCase().input;
    const Origin::Kind kind = from.origin().kind;
    // An answer's cases are all in it. A saved case may have been worked on.
    const bool losesNothing = (from.subject().is<JudgedAnswer>() && from.subject().annotations.empty()) ||
                              kind == Origin::Kind::Example ||
                              (sameInput && (kind == Origin::Kind::Read || kind == Origin::Kind::Pasted));
    if (losesNothing && !from.editor().wasEdited())
        from.editor().restart(std::move(next));
    else
        open(std::move(next));
}

void Workspace::activate(OpenDocument& document) {
    OpenDocument* left = std::exchange(active_, &document);
    if (left == &document) return;
    if (left != nullptr) left->editor().endStroke();
    emit activeChanged();
    if (documents_.contains(left) && !left->isUsers() && !left->isUnsaved() && !left->editor().job().busy())
        close(*left);
    emit listChanged();
}

void Workspace::close(OpenDocument& document) {
    const qsizetype place = documents_.indexOf(&document);
    if (place < 0) return;
    documents_.removeAt(place);
    document.discard();
    document.editor().job().cancel();
    document.deleteLater();
    if (documents_.isEmpty()) {
        open({crazySubject(8)});
    } else if (active_ == &document) {
        activate(*documents_[std::min(place, documents_.size() - 1)]);
    }
    emit listChanged();
}

void Workspace::watchFiles() {
    QStringList paths;
    std::map<QString, FileStamp> now;
    for (OpenDocument* document : QList(documents_)) {
        const QString path = document->path();
        if (path.isEmpty()) continue;
        paths << path;
        now[path] = FileStamp::of(path);
        if (now[path] == seen_[path] || document->savingJob().busy()) continue;
        document->noteChange();
        if (document->fileHasChanged()) emit changedOutside(document);
    }
    seen_ = std::move(now);
    watchOnly(watcher_, paths);
}

void watchOnly(QFileSystemWatcher& watcher, const QStringList& files) {
    QStringList wanted;
    for (const QString& file : files) {
        if (!file.isEmpty()) wanted << QFileInfo(file).absoluteFilePath() << QFileInfo(file).absolutePath();
    }
    wanted.removeDuplicates();
    const QStringList watched = watcher.files() + watcher.directories();
    for (const QString& path : watched) {
        if (!wanted.contains(path)) watcher.removePath(path);
    }
    for (const QString& path : wanted) {
        if (!watched.contains(path) && QFileInfo::exists(path)) watcher.addPath(path);
    }
}

} // namespace dominoscope::app
