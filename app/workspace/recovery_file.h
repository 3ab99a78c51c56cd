#pragma once

#include "app/workspace/job_runner.h"
#include "app/workspace/origin.h"

#include <QLockFile>
#include <QTimer>

namespace dominoscope::app {

/// Holds a copy of some work, and turns it into a file's text on any thread.
using Snapshot = std::function<std::string()>;

/// Where one document's unsaved work outlives a crash: a saved file like any other, with its name and path in a second
/// file beside it. It is locked for as long as a window has it; the lock of a process that has died does not count,
/// on whichever machine it ran.
class RecoveryFile : public QObject {
    Q_OBJECT

public:
    /// Those that no window has, oldest first, and now claimed.
    [[nodiscard]] static std::vector<std::unique_ptr<RecoveryFile>> orphansIn(const QString& folder);

    explicit RecoveryFile(const QString& path);
    /// Leaves the file, with the latest work in it.
    ~RecoveryFile() override;

    [[nodiscard]] const QString& path() const { return path_; }
    /// Release 1.0 kept no name or path.
    [[nodiscard]] Origin origin() const;
    [[nodiscard]] bool isUpToDate() const { return !take_ && !writing_.busy(); }

    /// Writes at once, or after a pause if the last write was slow. `take` is called then, on this thread.
    void keep(std::function<Snapshot()> take, const Origin& origin);
    void remove();

signals:
    void failed(const QString& message);

private:
    void write();

    QString path_;
    QLockFile lock_;
    std::function<Snapshot()> take_;
    Origin origin_;
    QTimer pause_;
    bool complained_ = false;
    JobRunner writing_;
};

} // namespace dominoscope::app
