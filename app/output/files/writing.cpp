#include "app/output/files/writing.h"

#include "app/language/phrases.h"

#include <QFileInfo>
#include <QSaveFile>

#include <csignal>

namespace dominoscope::app {

namespace {

#ifdef SIGPIPE
/// While it lives, a reader that goes away fails this thread's writes, and does not end the program.
class BrokenPipeShield {
public:
    BrokenPipeShield() {
        sigemptyset(&pipe_);
        sigaddset(&pipe_, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &pipe_, &before_);
    }
    BrokenPipeShield(const BrokenPipeShield&) = delete;
    BrokenPipeShield& operator=(const BrokenPipeShield&) = delete;
    ~BrokenPipeShield() {
        sigset_t pending;
        int taken = 0;
        if (sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE) == 1) sigwait(&pipe_, &taken);
        pthread_sigmask(SIG_SETMASK, &before_, nullptr);
    }

private:
    sigset_t pipe_{};
    sigset_t before_{};
};
#else
struct BrokenPipeShield {};
#endif

} // namespace

Result<void> writeFile(const QString& path, const std::function<Result<void>(const Sink&)>& write) {
    const QFileInfo target(path);
    const bool isStream = target.exists() && !target.isFile() && !target.isDir();
    [[maybe_unused]] const BrokenPipeShield shield;
    QSaveFile replacement(path);
    QFile stream(path);
    QFileDevice& file = isStream ? static_cast<QFileDevice&>(stream) : replacement;
    // Qt commits a file whose buffer or last write did not fit on the disk, so each write is checked here.
    bool sound = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    const Sink sink = [&](std::string_view bytes) {
        while (sound && !bytes.empty()) {
            const qint64 done = file.write(bytes.data(), std::ssize(bytes));
            sound = done > 0;
            if (sound) bytes.remove_prefix(done);
        }
        return sound;
    };
    Result<void> written = sound ? write(sink) : Result<void>();
    if (sound && (!written || isStream || replacement.commit())) return written;
    return refuse(tr("cannot be written (%1); choose a folder that exists, has room and may be written to")
                      .arg(file.errorString())
                      .toStdString());
}

Result<void> writeFile(const QString& path, std::string_view bytes) {
    return writeFile(path, [&](const Sink& sink) {
        sink(bytes);
        return Result<void>();
    });
}

} // namespace dominoscope::app
