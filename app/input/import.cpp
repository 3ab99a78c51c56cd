#include "app/input/import.h"

#include "app/input/burr_puzzle.h"
#include "app/input/picture_source.h"
#include "app/input/reading.h"
#include "app/language/phrases.h"
#include "app/language/shipped_texts.h"
#include "core/formats/tray_file.h"
#include "core/problems/answer_reader.h"
#include "core/teaching/hand_in.h"
#include "core/text/text.h"

#include <QBuffer>
#include <QImage>
#include <QUrl>

namespace dominoscope::app {

namespace {

Import importFrom(Import imported, Result<std::string> bytes, const SourceOptions& options) {
    if (bytes && bytes->size() <= kMaxPieceFileBytes) imported.pieceBytes = SharedText(*bytes);
    if (bytes && (isPicture(*bytes) || isBurrPuzzle(*bytes))) {
        imported.source = sourceOfBytes(std::move(*bytes), options);
        return imported;
    }
    if (bytes) imported.encodingWarning = encodingWarningOf(*bytes);
    Result<std::string> text = std::move(bytes).and_then(decodeText);
    if (!text) {
        imported.source = failureOf(text);
    } else if (isHandIn(*text)) {
        imported.isHandIn = true;
        imported.source = refuse(tr("this is a hand-in; the class results read it from its file").toStdString());
    } else if (isLesson(*text)) {
        Result<Lesson> lesson = readLesson(*text);
        if (lesson)
            imported.lesson = inSpokenLanguage(std::move(*lesson));
        else
            imported.source = failureOf(lesson);
    } else {
        imported.inputOf = problemOfInput(*text);
        imported.answerOf = problemOfAnswer(*text);
        imported.text = SharedText(*text);
        imported.source = readSource(std::move(*text), options);
        // A tiling without a single domino is plainly about other pieces.
        if (const Result<Source>& read = imported.source; read && !options.tray && !options.trayOn &&
                                                          read->drawnShapes.count() > 0 &&
                                                          read->document.subject.board().dominoCount() == 0) {
            SourceOptions withShapes = options;
            withShapes.tray = read->drawnShapes;
            imported.source = readSource(std::string(imported.text.view()), withShapes);
        }
        imported.source = std::move(imported.source).map(withExampleTranslated);
    }
    return imported;
}

} // namespace

Importer fileImporter(const QString& path) {
    return [path](const SourceOptions& options) {
        if (!isSourceName(path.toStdString()) || QFile::exists(path)) {
            const Import file{.path = path == "-" ? "" : QFileInfo(path).absoluteFilePath(),
                              .name = toQString(displayName(path)),
                              .stamp = FileStamp::of(path)};
            return importFrom(file, readBytes(path), options);
        }
        return Import{{}, path, loadSource(path, options), {}, SharedText(loadInput(path, options.seed).value_or(""))};
    };
}

std::vector<Importer> importersOf(const QMimeData* data) {
    std::vector<Importer> importers;
    if (data == nullptr) return importers;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile()) importers.push_back(fileImporter(url.toLocalFile()));
    }
    if (!importers.empty()) return importers;
    // A spreadsheet offers a picture of its cells too, so text comes first.
    QByteArray bytes = data->hasText() ? data->text().toUtf8() : data->data("image/png");
    if (bytes.isEmpty() && data->hasImage()) {
        QBuffer buffer(&bytes);
        qvariant_cast<QImage>(data->imageData()).save(&buffer, "png");
    }
    if (bytes.isEmpty()) return importers;
    return {[bytes](const SourceOptions& options) {
        return importFrom({{}, tr("Pasted text")}, checkFileSize(bytes.size()).map([&] { return bytes.toStdString(); }),
                          options);
    }};
}

} // namespace dominoscope::app
