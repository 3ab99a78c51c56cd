#include "app/output/figures/formats.h"
#include "app/output/files/scratch_file.h"

#include <QPainter>
#include <QProcess>
#include <QStandardPaths>

namespace dominoscope::app {

namespace {

constexpr int kFramesPerSecond = 30;
constexpr int kPollMilliseconds = 50;

/// Ends the program if the export is given up.
class Encoder {
public:
    Encoder(const QString& program, const QStringList& arguments, const Job& job) : job_(job) {
        process_.setStandardOutputFile(QProcess::nullDevice());
        process_.start(program, arguments);
        process_.waitForStarted();
    }
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() {
        process_.kill();
        process_.waitForFinished();
    }

    /// False once it takes no more.
    bool feed(const QByteArray& frame) {
        if (isRunning()) process_.write(frame);
        while (isRunning() && process_.bytesToWrite() > 0 && process_.error() != QProcess::WriteError) {
            job_.poll();
            process_.waitForBytesWritten(kPollMilliseconds);
        }
        return isRunning() && process_.error() != QProcess::WriteError;
    }

    [[nodiscard]] Result<void> finish(bool tookAll) {
        process_.closeWriteChannel();
        while (isRunning() && !process_.waitForFinished(kPollMilliseconds))
            job_.poll();
        if (tookAll && process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == 0) return {};
        const QString said = QString::fromLocal8Bit(process_.readAllStandardError()).trimmed().section('\n', 0, 1);
        const QString why = process_.error() == QProcess::FailedToStart ? process_.errorString() : tr("it ended early");
        return refuse(
            tr("ffmpeg could not write the video: %1").arg(said.isEmpty() ? why : said.simplified()).toStdString());
    }

private:
    [[nodiscard]] bool isRunning() const { return process_.state() != QProcess::NotRunning; }

    QProcess process_;
    const Job& job_;
};

/// Red, green and blue of each pixel of `size`, which may be larger than the picture.
QByteArray rawFrame(const QImage& picture, QSize size, const QColor& ground) {
    QImage frame(size, QImage::Format_RGBX8888);
    if (frame.isNull()) throw std::bad_alloc();
    frame.fill(ground);
    QPainter(&frame).drawImage(0, 0, picture);
    return {reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes()};
}

struct Codec {
    const char* encoder;
    const char* options;
};

/// The call's part for the first of `codecs` that this ffmpeg was built with.
Result<QString> encodingWith(const QString& ffmpeg, const std::vector<Codec>& codecs, const Job& job) {
    QProcess listing;
    listing.start(ffmpeg, {"-hide_banner", "-encoders"});
    while (listing.state() != QProcess::NotRunning && !listing.waitForFinished(kPollMilliseconds))
        job.poll();
    const QStringList words = QString::fromLatin1(listing.readAllStandardOutput()).simplified().split(' ');
    QStringList wanted;
    for (const Codec& codec : codecs) {
        // An ffmpeg that lists nothing is broken, and will say how.
        if (words.contains(codec.encoder) || words.size() < 2)
            return QString("-c:v %1 %2").arg(codec.encoder, codec.options);
        wanted << codec.encoder;
    }
    return refuse(tr("this ffmpeg has no encoder for this format (%1); install one that has (on Debian or Ubuntu: "
                     "sudo apt install ffmpeg), or write another kind of video or a GIF")
                      .arg(wanted.join(", "))
                      .toStdString());
}

Result<void> writeVideo(const Figure& figure, const QString& path, const Job& job, const std::vector<Codec>& codecs,
                        const QString& container) {
    const Result<QString> ffmpeg = findFfmpeg();
    if (!ffmpeg) return failureOf(ffmpeg);
    const Result<QString> encoding = encodingWith(*ffmpeg, codecs, job);
    if (!encoding) return failureOf(encoding);
    // yuv420p keeps one color for each square of four pixels.
    const QSize size((figure.size().width() + 1) / 2 * 2, (figure.size().height() + 1) / 2 * 2);
    ScratchFile video;
    if (Result<void> ready = Figure::checkSize(figure.size()).and_then([&] { return video.open(); }); !ready)
        return ready;
    // Players guess at the colors of a video that does not name them. Newer versions take the names from the frames.
    const QString call =
        QString("-v error -y -f rawvideo -pix_fmt rgb0 -s %1x%2 -r %3 -i pipe:0 "
                "-vf scale=out_color_matrix=bt709:flags=accurate_rnd,"
                "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv "
                "-pix_fmt yuv420p -colorspace bt709 "
                "-color_primaries bt709 -color_trc iec61966-2-1 -color_range tv -fflags +bitexact %4 %5")
            .arg(size.width())
            .arg(size.height())
            .arg(kFramesPerSecond)
            .arg(*encoding, container);
    Encoder encoder(*ffmpeg, call.split(' ') << "file:" + video.path(), job);
    const std::vector<TimedShot> timed = timedShots(figure, kFramesPerSecond, 1);
    bool tookAll = true;
    for (std::size_t at = 0; tookAll && at < timed.size(); ++at) {
        job.report(static_cast<double>(at) / static_cast<double>(timed.size()));
        const QByteArray frame = rawFrame(figure.picture(timed[at].shot), size, figure.spec().theme->ground);
        for (int tick = 0; tookAll && tick < timed[at].ticks; ++tick)
            tookAll = encoder.feed(frame);
    }
    return encoder.finish(tookAll).and_then([&] { return video.copyTo(path, 0, video.size()); }).map([&] {
        if (size != figure.size())
            figure.note(tr("players need even sides, so %1 × %2 is padded to %3 × %4")
                            .arg(figure.size().width())
                            .arg(figure.size().height())
                            .arg(size.width())
                            .arg(size.height()));
    });
}

} // namespace

Result<QString> findFfmpeg() {
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (!program.isEmpty()) return program;
    return refuse(tr("a video needs the program ffmpeg, which is not on the PATH; install it (on Debian or Ubuntu: "
                     "sudo apt install ffmpeg), or write a GIF")
                      .toStdString());
}

Result<void> writeMp4(const Figure& figure, const QString& path, const Job& job) {
    return writeVideo(figure, path, job,
                      // Builds under the LGPL have only the second, which knows no constant quality.
                      {{"libx264", "-preset veryfast -crf 17"}, {"libopenh264", "-qmin 16 -qmax 20"}},
                      "-movflags +faststart -f mp4");
}

Result<void> writeWebm(const Figure& figure, const QString& path, const Job& job) {
    return writeVideo(figure, path, job, {{"libvpx-vp9", "-crf 24 -b:v 0 -deadline realtime -cpu-used 6"}}, "-f webm");
}

} // namespace dominoscope::app
