#pragma once

#include "app/input/file_stamp.h"
#include "core/document/source.h"
#include "core/pieces/tray/tray_text.h"
#include "core/teaching/lesson.h"

#include <QMimeData>
#include <QString>

namespace dominoscope::app {

/// Something that the user opened, pasted or dropped, read as everything that it could be.
struct Import {
    /// Empty for a paste.
    QString path;
    /// How messages name it.
    QString name;
    Result<Source> source = Source{};
    std::optional<Lesson> lesson = {};
    SharedText text = {};
    const Problem* inputOf = nullptr;
    const Problem* answerOf = nullptr;
    /// The file as it was before it was read.
    FileStamp stamp = {};
    /// Why a judge would refuse its bytes as an answer.
    std::optional<Error> encodingWarning = {};

    /// A student's answers, which are read along with those of the class.
    bool isHandIn = false;
    /// All of it, if it is short enough to be a file of pieces.
    SharedText pieceBytes = {};
    /// It may be meant as these pieces, for the board that was open.
    std::optional<pieces::TrayReading> likelyPieces = {};

    /// One of the program's own files, or a name such as `crazy:6`.
    [[nodiscard]] bool isBuiltIn() const {
        return path.startsWith(':') || (path.isEmpty() && isSourceName(name.toStdString()));
    }
};

/// Reads off the GUI thread.
using Importer = std::function<Import(const SourceOptions&)>;

[[nodiscard]] Importer fileImporter(const QString& path);
/// Files, text or a picture from the clipboard or a drop; none if there is nothing to read.
[[nodiscard]] std::vector<Importer> importersOf(const QMimeData* data);

} // namespace dominoscope::app
