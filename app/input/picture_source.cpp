#include "app/input/picture_source.h"

#include "app/input/figure_source.h"
#include "app/language/phrases.h"
#include "core/document/drawn_pieces.h"
#include "core/formats/mask.h"
#include "core/problems/input_reader.h"

#include <QBuffer>
#include <QImageReader>

namespace dominoscope::app {

namespace {

/// Netpbm's plain formats are typed and pasted as any text is. Empty if the bytes are none of its formats.
std::string_view netpbmIn(std::string_view bytes) {
    if (bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);
    bytes.remove_prefix(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()));
    const std::size_t next = bytes.find_first_not_of(" \t\r\n", 2);
    const bool fits = next > 2 && next < bytes.size() && bytes[0] == 'P' && isOneOf(bytes[1], "123456") &&
                      (isDigit(bytes[next]) || bytes[next] == '#');
    return fits ? bytes : std::string_view();
}

/// Qt 6.4 needs a space after each pixel of a plain PBM, which Netpbm does not write, and it takes any digit and any
/// number of rows.
Result<QByteArray> spacedBitmapOf(std::string_view bytes) {
    QByteArray spaced;
    std::vector<Span> header;
    std::int64_t pixels = 0;
    LineReader lines(bytes);
    while (std::optional<Span> line = lines.next()) {
        line->text = line->text.substr(0, line->text.find('#'));
        for (Span word = line->takeWord(); !word.empty(); word = line->takeWord()) {
            if (header.size() < 3) {
                header.push_back(word);
                spaced.append(word.text.data(), std::ssize(word.text)).append('\n');
                continue;
            }
            if (!holdsOnly(word.text, "01"))
                return refuse(tr("a pixel of a PBM is 0 or 1").toStdString(), word.line, word.column);
            for (const char pixel : word.text)
                spaced.append(pixel).append(' ');
            pixels += std::ssize(word.text);
        }
    }
    const auto side = [&](int at) { return static_cast<double>(parseInteger(header[at].text).value_or(0)); };
    if (header.size() == 3 && side(1) * side(2) == static_cast<double>(pixels)) return spaced;
    return refuse(tr("this PBM has %1 pixels, which is not its width times its height").arg(pixels).toStdString(),
                  header.back().line, 1);
}

Result<Source> maskSource(QImageReader& reader, const SourceOptions& options) {
    if (!options.free.empty())
        return refuse(tr("--free is for rows of symbols; --invert swaps the colors of a picture").toStdString());
    if (!options.blocked.empty() || options.piecesAreParts || options.grid.value_or(kSquares) != kSquares)
        return refuse(
            say("a picture is a board of squares, so it takes no --blocked, no --pieces parts and no other grid"));
    const int cellSize = std::max(options.cellSize, 1);
    const Result<void> fits = checkCaseNumber(std::max(options.caseNumber, 1), 1).and_then([&] {
        return reader.size().isValid() ? checkMaskSize(reader.size().height(), reader.size().width(), cellSize)
                                       : Result<void>();
    });
    if (!fits) return failureOf(fits);
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull())
        return refuse(
            tr("this picture is damaged, cut short or too large: %1").arg(reader.errorString()).toStdString());
    const auto isDark = [&](Cell at) {
        const QRgb pixel = reinterpret_cast<const QRgb*>(image.constScanLine(at.row))[at.column];
        return qAlpha(pixel) >= 128 && qGray(pixel) < 128;
    };
    Source source =
        sourceOfReading(readMask({image.height(), image.width(), isDark}, cellSize, options.invert), options);
    if (const int scale = scaleOf(source.document.subject.board()); scale > 1) source.likelyCellSize = scale * cellSize;
    return source;
}

} // namespace

bool isPicture(std::string_view bytes) {
    // Other XML is left to the reader of text, which names it.
    const bool isOtherXml =
        bytes.starts_with("<?xml") && bytes.substr(0, 1 << 16).find("<svg") == std::string_view::npos;
    return !netpbmIn(bytes).empty() || (isFigure(bytes) && !isOtherXml);
}

Result<Source> pictureSource(std::string_view bytes, const SourceOptions& options) {
    const bool isPng = bytes.starts_with("\x89PNG");
    const std::string_view picture = isPng ? bytes : netpbmIn(bytes);
    if (picture.empty()) return figureSource(bytes, options);
    QByteArray shared = QByteArray::fromRawData(picture.data(), std::ssize(picture));
    if (picture.starts_with("P1")) {
        Result<QByteArray> spaced = decodeText(std::string(bytes)).and_then(spacedBitmapOf);
        if (!spaced) return failureOf(spaced);
        shared = std::move(*spaced);
    }
    QBuffer buffer(&shared);
    QImageReader reader(&buffer, isPng ? "png" : "");
    return reader.text(kEmbeddedKey).isEmpty() ? maskSource(reader, options) : figureSource(bytes, options);
}

} // namespace dominoscope::app
