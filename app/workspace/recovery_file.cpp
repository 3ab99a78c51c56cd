#include "app/workspace/recovery_file.h"

#include "app/language/phrases.h"
#include "app/output/files/writing.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

namespace dominoscope::app {

namespace {

QString originFileOf(const QString& path) {
    return path + ".origin";
}

} // namespace

RecoveryFile::RecoveryFile(const QString& path) : path_(path), lock_(path + ".lock") {
    lock_.setStaleLockTime(0);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &RecoveryFile::write);
}

RecoveryFile::~RecoveryFile() {
    disconnect();
    while (!isUpToDate()) {
        write();
        writing_.finishWithin(std::chrono::hours(1));
    }
}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::orphansIn(const QString& folder) {
    std::vector<std::unique_ptr<RecoveryFile>> orphans;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.dominoscope", "*.dominolesson"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto found = std::make_unique<RecoveryFile>(file.filePath());
        // Qt cannot ask whether a process on another machine lives. But the file server holds a lock for one that
        // does, and then the lock's file cannot be removed.
        QLockFile& lock = found->lock_;
        const bool claimed = lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
        if (claimed && QFile::exists(found->path())) orphans.push_back(std::move(found));
    }
    return orphans;
}

Origin RecoveryFile::origin() const {
    QFile file(originFileOf(path_));
    const QJsonDocument fields =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()) : QJsonDocument();
    return {Origin::Kind::Made,
            fields["name"].toString(),
            fields["path"].toString(),
            fields["path"].toString(),
            {fields["size"].toInteger(-1), fields["modified"].toInteger()}};
}

void RecoveryFile::keep(std::function<Snapshot()> take, const Origin& origin) {
    take_ = std::move(take);
    origin_ = origin;
    if (!pause_.isActive()) pause_.start(0);
}

void RecoveryFile::write() {
    if (!take_ || writing_.busy()) return;
    QDir().mkpath(QFileInfo(path_).path());
    if (!lock_.isLocked()) lock_.tryLock();
    const QJsonObject fields{{"name", origin_.name},
                             {"path", origin_.path},
                             {"size", origin_.stamp.size},
                             {"modified", origin_.stamp.modified}};
    QElapsedTimer clock;
    clock.start();
    writing_.start(
        {},
        [snapshot = std::exchange(take_, {})(), path = path_, fields](const Job&) {
            return writeFile(originFileOf(path), QJsonDocument(fields).toJson().toStdString()).and_then([&] {
                return writeFile(path, snapshot());
            });
        },
        [this, clock](const Result<void>& written) {
            // A huge board must not keep a core busy while the user draws.
            pause_.start(static_cast<int>(std::min<qint64>(3 * clock.elapsed(), 2000)));
            if (!written && !std::exchange(complained_, true))
                emit failed(tr("Autosave does not work, so save by hand. %1").arg(messageOf(written.error(), path_)));
        });
}

void RecoveryFile::remove() {
    take_ = {};
    writing_.finishWithin(std::chrono::hours(1));
    if (!lock_.isLocked()) return;
    for (const QString& file : {path_, originFileOf(path_)})
        QFile::remove(file);
    lock_.unlock();
}

} // namespace dominoscope::app
