#include "app/input/reading.h"

#include "app/input/burr_puzzle.h"
#include "app/input/picture_source.h"
#include "app/language/phrases.h"
#include "app/language/shipped_texts.h"
#include "core/document/constructions.h"
#include "core/problems/catalog/catalog.h"
#include "core/text/text.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryFile>

#include <cstdio>

namespace dominoscope::app {

namespace {

constexpr qint64 kSniffedBytes = 1 << 16;
/// A little more than the largest board, so that a larger one shows itself within these.
constexpr qint64 kProbedBytes = 18 << 20;

Failure fileTooLarge() {
    return refuseAsTooLarge(tr("the file is past the limit of %1 MiB").arg(kMaxFileBytes >> 20).toStdString());
}

Result<std::string> take(QFile& file, qint64 most) {
    std::string bytes;
    if (!file.isSequential()) bytes.reserve(std::min(most, file.size()));
    std::array<char, kSniffedBytes> chunk{};
    while (std::ssize(bytes) < most) {
        const qint64 got = file.read(chunk.data(), std::min<qint64>(chunk.size(), most - std::ssize(bytes)));
        if (got < 0) return refuse(tr("cannot be read: %1").arg(file.errorString()).toStdString());
        if (got == 0) break;
        bytes.append(chunk.data(), got);
    }
    return bytes;
}

/// Refuses a large input by its start, where that is enough.
Result<void> probeStart(std::string start, bool asSource) {
    Result<std::string> text = decodeText(std::move(start));
    if (!text) return failureOf(text);
    if (!asSource) return {};
    const Result<Source> part = readSource(std::move(*text));
    return !part && part.error().pastLimit ? failureOf(part) : Result<void>();
}
Result<void> probe(QFile& file, bool asSource) {
    if (file.size() > kMaxFileBytes) return fileTooLarge();
    if (file.size() <= kSniffedBytes) return {};
    const std::string start = file.peek(kSniffedBytes).toStdString();
    if (isPicture(start) || isBurrPuzzle(start)) return {};
    Result<void> sound = probeStart(start, false);
    if (!sound || !asSource || file.size() <= kProbedBytes) return sound;
    sound = take(file, kProbedBytes).and_then([](std::string bytes) { return probeStart(std::move(bytes), true); });
    file.seek(0);
    return sound;
}

/// A pipe has no size to ask for, so a long one goes through a temporary file.
Result<std::string> readPipe(QFile& pipe, bool asSource) {
    Result<std::string> bytes = take(pipe, kProbedBytes);
    if (!bytes || std::ssize(*bytes) < kProbedBytes) return bytes;
    if (const Result<void> start =
            isPicture(*bytes) || isBurrPuzzle(*bytes) ? Result<void>() : probeStart(*bytes, asSource);
        !start)
        return failureOf(start);
    QTemporaryFile spool;
    for (; bytes && !bytes->empty(); bytes = take(pipe, kSniffedBytes * 16)) {
        if ((!spool.isOpen() && !spool.open()) || spool.write(bytes->data(), std::ssize(*bytes)) < 0)
            return refuse(tr("cannot be held in a temporary file: %1").arg(spool.errorString()).toStdString());
        if (spool.pos() > kMaxFileBytes) return fileTooLarge();
    }
    if (!bytes) return bytes;
    spool.seek(0);
    return take(spool, kMaxFileBytes);
}

bool isName(const QString& source) {
    return isSourceName(source.toStdString()) && !QFileInfo::exists(source);
}

} // namespace

Result<void> checkFileSize(std::int64_t bytes) {
    return bytes > kMaxFileBytes ? fileTooLarge() : Result<void>();
}

Result<std::string> readBytes(const QString& path, bool asSource) {
    QFile file(path);
    if (QFileInfo(path).isDir()) return refuse(tr("this is a folder, not a file").toStdString());
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return refuse(tr("cannot be opened: %1").arg(file.errorString()).toStdString());
    if (file.isSequential() || file.size() == 0) return readPipe(file, asSource);
    return probe(file, asSource).and_then([&] { return take(file, kMaxFileBytes); });
}

std::string displayName(const QString& path) {
    return path == "-" ? "<stdin>" : path.toStdString();
}

Result<std::string> readText(const QString& path, bool asSource) {
    return readBytes(path, asSource).and_then(decodeText);
}

Source withExampleTranslated(Source source) {
    source.document.subject = inSpokenLanguage(std::move(source.document.subject));
    return source;
}

Result<Source> sourceOfBytes(std::string bytes, const SourceOptions& options) {
    if (isPicture(bytes)) return pictureSource(bytes, options);
    if (isBurrPuzzle(bytes)) return burrSource(bytes, options);
    return decodeText(std::move(bytes)).and_then([&](std::string text) {
        return readSource(std::move(text), options).map(withExampleTranslated);
    });
}

Result<Source> loadSource(const QString& source, const SourceOptions& options) {
    if (isName(source)) return namedSource(source.toStdString(), options);
    if (source.indexOf(':') > 1 && !source.contains('/') && !QFileInfo::exists(source)) {
        return refuse(tr("there is no such file, and the names are crazy:N, castle:N, coloring:ROWSxCOLUMNS, "
                         "rect:ROWSxCOLUMNS, aztec:N, mutilated:N, hexagon:AxBxC, triangle:N, rhombus:AxB and "
                         "box:AxBxC")
                          .toStdString());
    }
    return readBytes(source, true).and_then([&](std::string bytes) {
        return sourceOfBytes(std::move(bytes), options);
    });
}

Result<std::string> loadInput(const QString& source, std::uint64_t seed) {
    if (!isName(source)) return readText(source);
    return namedSource(source.toStdString(), {.seed = seed}).and_then([](const Source& named) -> Result<std::string> {
        if (named.document.subject.is<FreeBoard>())
            return refuse(tr("an answer needs a judge input of %1").arg(toQString(problemNames())).toStdString());
        return inputFor(named.document.subject);
    });
}

} // namespace dominoscope::app
