#include "app/input/figure_source.h"
#include "app/output/figures/formats.h"
#include "app/output/files/scratch_file.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QImageWriter>

namespace dominoscope::app {

namespace {

/// Pillow refuses a picture with a text of more than 1 MiB.
constexpr qsizetype kLongestPngText = 1'000'000;
/// Tells our frames from someone's own pictures of the same name.
constexpr const char* kFrameKey = "Software";
constexpr const char* kFrameMark = "Dominoscope frame";

QString framePath(const QFileInfo& target, qsizetype number) {
    return target.dir().filePath(target.completeBaseName() + QString("-%1.png").arg(number, 4, 10, QChar('0')));
}

/// A video tool would take the frames of an earlier, longer run for the end of this one.
void removeFramesAfter(qsizetype count, const QFileInfo& target, const Figure& figure) {
    qsizetype number = count + 1;
    while (QFileInfo(framePath(target, number)).isFile() &&
           QImageReader(framePath(target, number), "png").text(kFrameKey) == kFrameMark &&
           QFile::remove(framePath(target, number)))
        ++number;
    if (number > count + 1)
        figure.note(tr("removed %1 of an earlier, longer run, from %2 on")
                        .arg(plural(number - count - 1, "%1 frame", "%1 frames"),
                             QFileInfo(framePath(target, count + 1)).fileName()));
    if (QFileInfo::exists(framePath(target, number)))
        figure.note(tr("%1 and any that follow it are from an earlier run or another program, and are left as they are")
                        .arg(QFileInfo(framePath(target, number)).fileName()));
}

QByteArray encodedPng(const QImage& image, const char* key, const QString& text) {
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    // Light compression is three times faster, and flat colors hardly need more.
    writer.setQuality(70);
    if (!text.isEmpty()) writer.setText(key, text);
    if (!writer.write(image)) throw std::bad_alloc();
    return buffer.data();
}

} // namespace

QByteArray pngOf(const Figure& figure) {
    return encodedPng(figure.picture(figure.shots().back()), kEmbeddedKey, figure.packedDocument(kLongestPngText));
}

Result<void> writePng(const Figure& figure, const QString& path, const Job& job) {
    if (Result<void> fits = Figure::checkSize(figure.size()); !fits) return fits;
    const std::string bytes = pngOf(figure).toStdString();
    job.poll();
    return writeFile(path, bytes);
}

Result<void> writeFrames(const Figure& figure, const QString& path, const Job& job) {
    const QFileInfo target(path);
    if (!QFileInfo(target.absolutePath()).isDir() || !QFileInfo(target.absolutePath()).isWritable())
        return refuse(tr("cannot be written; choose a folder that exists and may be written to").toStdString());
    // Frames gather out of sight, so that an export that is cancelled or killed leaves none.
    ScratchFile gathered;
    Result<void> sound = Figure::checkSize(figure.size()).and_then([&] { return gathered.open(); });
    std::vector<qint64> ends{0};
    for (const Shot& shot : figure.shots()) {
        if (!sound) return sound;
        // Video tools give every frame the same time, so the frames between steps would only stutter.
        if (shot.progress < 1) continue;
        job.report(static_cast<double>(&shot - figure.shots().data()) / static_cast<double>(figure.shots().size()));
        sound = gathered.append(encodedPng(figure.picture(shot), kFrameKey, kFrameMark));
        ends.push_back(gathered.size());
    }
    job.poll();
    for (qsizetype number = 1; sound && number < std::ssize(ends); ++number) {
        const QString frame = framePath(target, number);
        sound = gathered.copyTo(frame, ends[number - 1], ends[number] - ends[number - 1]);
        if (!sound)
            return refuse(QFileInfo(frame).fileName().toStdString() + " " +
                          toQString(sound.error().why()).toStdString());
    }
    return sound.map([&] { removeFramesAfter(std::ssize(ends) - 1, target, figure); });
}

} // namespace dominoscope::app
