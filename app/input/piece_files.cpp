#include "app/input/piece_files.h"

#include "app/input/burr_puzzle.h"
#include "app/input/picture_source.h"
#include "app/input/reading.h"
#include "app/language/phrases.h"
#include "core/basics/limits.h"
#include "core/document/tray_edits.h"
#include "core/formats/tray_file.h"
#include "core/pieces/tray/drawing.h"
#include "core/text/format_name.h"
#include "core/text/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dominoscope::app {

namespace {

constexpr const char* kPiecesOption = "--pieces";

Result<pieces::TrayReading> trayOfSource(const Source& source, const pieces::Tray& like) {
    const pieces::Tray& own = trayOf(source.document.subject);
    if (own.grid != like.grid && (own.grid != kSquares || like.grid != kCubes))
        return refuse(say("these pieces are on the grid of %1, and the board is on that of %2",
                          {verbatim(nameOf(own.grid)), verbatim(nameOf(like.grid))}));
    pieces::Tray tray{{}, like.flips && own.flips, like.turns && own.turns, like.grid};
    for (const pieces::Piece& piece : own.pieces) {
        if (const Result<void> added = addToTray(tray, piece.cells, piece.least, piece.most); !added)
            return failureOf(added);
    }
    return pieces::TrayReading{tray, {say("read as the list %1", {shortenedListOf(tray)})}};
}

/// A word of a list keeps its meaning, even where a file has its name.
bool namesAFile(const QString& path) {
    if (path == "-") return true;
    const QFileInfo file(path);
    if (!file.exists() || file.isDir()) {
        static const QRegularExpression kExtension(R"(\w\.[a-zA-Z]{3,}$)");
        return path.contains(kExtension) && !pieces::isDrawing(path.toStdString(), kTriangles);
    }
    const auto isListOn = [&](Grid grid) { return pieces::readTray(path.toStdString(), true, true, grid).has_value(); };
    return path.contains('/') || std::none_of(kGrids.begin(), kGrids.end(), isListOn);
}

} // namespace

Result<pieces::TrayReading> trayOfBytes(std::string bytes, const pieces::Tray& like) {
    if (isPicture(bytes) || isBurrPuzzle(bytes) || formatNamedIn(bytes) == "dominoscope") {
        return sourceOfBytes(std::move(bytes), {}).and_then([&](const Source& source) -> Result<pieces::TrayReading> {
            if (source.guessed) return refuse(say("pieces are read from text, and this is a picture"));
            return trayOfSource(source, like);
        });
    }
    return decodeText(std::move(bytes)).and_then([&](const std::string& text) { return readTrayFile(text, like); });
}

std::optional<pieces::TrayReading> likelyPiecesOf(const Import& imported, const pieces::Tray& like) {
    const std::string_view text = imported.text.view();
    const Result<Source>& source = imported.source;
    constexpr std::size_t kLongestText = 1 << 16;
    if (text.empty() || text.size() > kLongestText || imported.isBuiltIn() ||
        (source &&
         (source->saved || source->holdsPieces || source->likelyGrid || !source->document.subject.is<FreeBoard>())))
        return std::nullopt;
    // A board is mostly dots.
    const bool isDotted =
        2 * std::count(text.begin(), text.end(), '.') > filledLength(text) - std::count(text.begin(), text.end(), '\n');
    const bool isOneBoard = source && !source->guessed && source->caseCount == 1 && source->drawnShapes.count() == 0;
    if (isOneBoard || isDotted) return std::nullopt;
    Result<pieces::TrayReading> reading = readTrayFile(text, like);
    if (!reading || (reading->tray.count() == 1 && reading->tray.pieces[0].most == 1 && (source || isOneOf('.', text))))
        return std::nullopt;
    return std::move(*reading);
}

Result<pieces::TrayReading> piecesOf(const Import& imported, const pieces::Tray& like) {
    if (!imported.pieceBytes.empty()) return trayOfBytes(std::string(imported.pieceBytes.view()), like);
    if (!imported.source) return failureOf(imported.source);
    return failureOf(checkPieceFileSize(kMaxFileBytes));
}

Result<bool> PieceOrder::addFile(const QString& item) {
    const bool hasLimits = item.contains(':') && !QFileInfo::exists(item);
    const QString path = hasLimits ? item.section(':', 0, -2) : item;
    if (!namesAFile(path)) return false;
    Result<std::string> bytes =
        checkPieceFileSize(QFileInfo(path).size()).and_then([&] { return readBytes(path, false); });
    if (!bytes) return placedIn(displayName(path), bytes.error());
    files_.push_back({displayName(path), std::move(*bytes), {}});
    if (hasLimits) files_.back().limits = item.section(':', -1).toStdString();
    return true;
}

Result<PieceOrder> PieceOrder::of(const QString& given) {
    PieceOrder order;
    QStringList items = QFileInfo::exists(given.section(':', 0, 0)) && !given.section(':', 1).contains(',')
                            ? QStringList(given)
                            : given.split(',');
    for (QString& item : items) {
        const Result<bool> isFile = order.addFile(item.trimmed());
        if (!isFile) return failureOf(isFile);
        if (*isFile) item.fill(',');
    }
    order.list_ = items.join(',');
    return order;
}

Result<PieceOrder::Filled> PieceOrder::fill(const pieces::Tray& like) const {
    Filled filled{like.with({}), {}};
    const auto add = [&](const std::string& name, const Result<pieces::TrayReading>& reading) -> Result<void> {
        if (!reading) return placedIn(name, reading.error());
        pieces::Tray& tray = filled.tray;
        tray.pieces.insert(tray.pieces.end(), reading->tray.pieces.begin(), reading->tray.pieces.end());
        tray.flips = tray.flips && reading->tray.flips;
        tray.turns = tray.turns && reading->tray.turns;
        for (const Phrase& note : reading->notes)
            filled.notes.push_back(name + ": note: " + english(note));
        return pieces::checkTray(tray).or_else(
            [&](const Error& error) -> Result<void> { return placedIn(name, error); });
    };
    for (const File& file : files_) {
        Result<pieces::TrayReading> reading = trayOfBytes(file.bytes, like);
        if (reading && file.limits) {
            if (const Result<void> set = pieces::applyLimits(*file.limits, reading->tray.pieces); !set)
                return placedIn(kPiecesOption, set.error());
            reading->notes.front() =
                say("%1; :%2 sets how many of each there are", {reading->notes.front(), verbatim(*file.limits)});
        }
        if (const Result<void> added = add(file.name, reading); !added) return failureOf(added);
    }
    if (!files_.empty() && holdsOnly(list_.toStdString(), ", ")) return filled;
    const Result<pieces::TrayReading> listed = decodeText(list_.toStdString()).and_then([&](const std::string& list) {
        return pieces::readList(list, like.flips, like.turns, like.grid);
    });
    return add(kPiecesOption, listed).map([&] { return std::move(filled); });
}

} // namespace dominoscope::app
