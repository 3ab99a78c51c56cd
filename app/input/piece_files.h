#pragma once

#include "app/input/import.h"
#include "core/pieces/tray/tray_text.h"

#include <QString>

namespace dominoscope::app {

/// The pieces of a file's bytes: those of a text, of a BurrTools puzzle or of a saved document. They move as those of
/// `like` do, on its grid.
[[nodiscard]] Result<pieces::TrayReading> trayOfBytes(std::string bytes, const pieces::Tray& like);

/// The pieces of something that was opened as a board, if it is likely to hold some.
[[nodiscard]] std::optional<pieces::TrayReading> likelyPiecesOf(const Import& imported, const pieces::Tray& like);
/// For something that was given as pieces.
[[nodiscard]] Result<pieces::TrayReading> piecesOf(const Import& imported, const pieces::Tray& like);

/// What `--pieces` was given: a list, in which an item may be a file. Each file is read once, so it may be a pipe.
/// The causes of errors, and the notes, begin with the name of the file or the option.
class PieceOrder {
public:
    [[nodiscard]] static Result<PieceOrder> of(const QString& given);

    struct Filled {
        pieces::Tray tray;
        std::vector<std::string> notes;
    };
    [[nodiscard]] Result<Filled> fill(const pieces::Tray& like) const;

private:
    struct File {
        std::string name;
        std::string bytes;
        std::optional<std::string> limits;
    };

    /// False if the item is no file.
    [[nodiscard]] Result<bool> addFile(const QString& item);

    std::vector<File> files_;
    /// With commas in place of the files, so that its columns stay.
    QString list_;
};

} // namespace dominoscope::app
