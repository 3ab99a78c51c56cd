#include "app/input/burr_puzzle.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/document/drawn_pieces.h"
#include "core/formats/voxel_puzzle.h"
#include "core/problems/input_reader.h"

#include <QXmlStreamReader>
#include <zlib.h>

#include <array>

namespace dominoscope::app {

namespace {

constexpr std::string_view kGzipSignature = "\x1f\x8b";

Result<QByteArray> gunzipped(std::string_view bytes) {
    z_stream stream{};
    // zlib only reads through this pointer.
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    constexpr int kWithGzipHeader = 16 + MAX_WBITS;
    int status = inflateInit2(&stream, kWithGzipHeader);
    QByteArray text;
    std::array<char, 1 << 16> chunk{};
    while (status == Z_OK && static_cast<std::size_t>(text.size()) <= kMaxPuzzleBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        text.append(chunk.data(), static_cast<qsizetype>(chunk.size() - stream.avail_out));
    }
    inflateEnd(&stream);
    if (static_cast<std::size_t>(text.size()) > kMaxPuzzleBytes)
        return refuseAsTooLarge(say("this file unpacks to more than the limit of %1 MiB", {kMaxPuzzleBytes >> 20U}));
    if (status != Z_STREAM_END) return refuse(say("this compressed file is damaged or cut short"));
    return text;
}

bool startsAsPuzzle(std::string_view text) {
    QXmlStreamReader xml(QByteArray(text.data(), std::min<qsizetype>(std::ssize(text), 1 << 12)).trimmed());
    return xml.readNextStartElement() && xml.name() == u"puzzle";
}

/// It keeps the first complaint, and stops there.
class PuzzleReader {
public:
    explicit PuzzleReader(const QByteArray& text) : xml_(text) {}

    Result<VoxelPuzzle> read() {
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::StartElement) {
            // Its entities could unfold without bounds.
            if (xml_.isDTD()) complain(say("a BurrTools puzzle has no DOCTYPE"));
        }
        forEachChild([&] {
            if (is("gridType")) checkGrid();
            if (is("shapes")) return forEach("voxel", [&] { readVoxels(); });
            if (is("problems")) return forEach("problem", [&] { readProblem(); });
            xml_.skipCurrentElement();
        });
        if (error_) return Failure(*error_);
        if (xml_.hasError())
            return refuse(say("this BurrTools puzzle is damaged: %1", {verbatim(xml_.errorString().toStdString())}),
                          line(), static_cast<int>(xml_.columnNumber()));
        return std::move(puzzle_);
    }

private:
    [[nodiscard]] bool is(const char* name) const { return xml_.name() == QLatin1String(name); }
    [[nodiscard]] bool has(const char* name) const { return xml_.attributes().hasAttribute(QLatin1String(name)); }
    [[nodiscard]] int line() const { return static_cast<int>(xml_.lineNumber()); }
    [[nodiscard]] std::string text(const char* name) const {
        return xml_.attributes().value(QLatin1String(name)).toString().toStdString();
    }

    void complain(const Phrase& cause) {
        if (!error_ && !xml_.hasError()) error_ = refuse(cause, line()).value();
        if (!xml_.hasError()) xml_.raiseError();
    }

    int number(const char* name) {
        const std::optional<std::int64_t> value = parseInteger(Span{text(name)}.trimmed().text);
        if (value && *value >= 0) return static_cast<int>(std::min(*value, kMaxCells + 1));
        complain(
            say("%1 needs a whole number as its %2", {verbatim(xml_.name().toString().toStdString()), asIs(name)}));
        return 0;
    }

    /// `visit` must read to the end of the child.
    template <class Visit>
    void forEachChild(Visit visit) {
        while (xml_.readNextStartElement())
            visit();
    }
    template <class Visit>
    void forEach(const char* name, Visit visit) {
        forEachChild([&] {
            if (++elements_ > kMaxCases)
                return complain(say("the puzzle is past the limit of %1 shapes and problems", {kMaxCases}));
            is(name) ? visit() : xml_.skipCurrentElement();
        });
    }

    void checkGrid() {
        const std::array names{say("triangular prisms"), say("spheres"), say("rhombic tetrahedra"),
                               say("tetrahedra and octahedra")};
        if (const int type = number("type"); type > 0)
            complain(say("BurrTools' grid of %1 is not supported, only its cubes",
                         {type <= std::ssize(names) ? names[type - 1] : say("type %1", {type})}));
    }

    void readVoxels() {
        VoxelShape shape{{number("z"), number("y"), number("x")}, text("name"), {}, line()};
        if (has("type") && number("type") != 0) complain(say("only voxels of type 0 are supported"));
        shape.voxels = xml_.readElementText().toStdString();
        puzzle_.shapes.push_back(std::move(shape));
    }

    void readProblem() {
        VoxelProblem problem{.name = text("name"), .line = line()};
        if (has("maxHoles")) problem.mostHoles = number("maxHoles");
        forEachChild([&] {
            if (is("shapes")) return forEach("shape", [&] { problem.pieces.push_back(readPiece()); });
            if (is("bitmap")) {
                return forEach("pair", [&] {
                    problem.allowedColors.insert({number("piece"), number("result")});
                    xml_.skipCurrentElement();
                });
            }
            if (is("result")) problem.result = number("id");
            xml_.skipCurrentElement();
        });
        puzzle_.problems.push_back(std::move(problem));
    }

    VoxelProblem::Use readPiece() {
        VoxelProblem::Use use{number("id"), 1, 1};
        if (has("count")) {
            use.least = use.most = number("count");
        } else if (has("min") || has("max")) {
            use.least = number("min");
            use.most = number("max");
        }
        xml_.skipCurrentElement();
        return use;
    }

    QXmlStreamReader xml_;
    VoxelPuzzle puzzle_;
    int elements_ = 0;
    std::optional<Error> error_;
};

Result<Source> caseOfPuzzle(const VoxelPuzzle& puzzle, int number, SourceOptions options) {
    return readProblem(puzzle, number - 1, options.grid).map([&](BoardAndPieces read) {
        options.tray = options.trayFor(read.tray.grid).value_or(read.tray);
        Source source = sourceOfReading(std::move(read.reading), options);
        source.caseNumber = number;
        source.caseCount = static_cast<int>(puzzle.problems.size());
        return source;
    });
}

} // namespace

bool isBurrPuzzle(std::string_view bytes) {
    return bytes.starts_with(kGzipSignature) || startsAsPuzzle(bytes);
}

Result<Source> burrSource(std::string_view bytes, const SourceOptions& options) {
    if (options.invert || !options.free.empty() || !options.blocked.empty() || options.cellSize != 0 ||
        options.piecesAreParts)
        return refuse(say("a BurrTools puzzle says which cells are free, so it takes no option on how to read them"));
    const Result<QByteArray> text =
        bytes.starts_with(kGzipSignature) ? gunzipped(bytes) : QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    if (!text) return failureOf(text);
    if (!startsAsPuzzle({text->constData(), static_cast<std::size_t>(text->size())}))
        return refuse(say("this compressed file is no BurrTools puzzle; unpack it first"));
    const Result<VoxelPuzzle> puzzle = PuzzleReader(text->trimmed()).read();
    if (!puzzle) return failureOf(puzzle);
    if (puzzle->problems.empty())
        return refuse(say("this BurrTools puzzle has no problem; add one there, with its result and its pieces"));
    const int number = std::max(options.caseNumber, 1);
    Result<Source> source = checkCaseNumber(number, std::ssize(puzzle->problems)).and_then([&] {
        return caseOfPuzzle(*puzzle, number, options);
    });
    std::int64_t cells = 0;
    for (int later = 2; source && options.everyCase && later <= source->caseCount; ++later) {
        Result<Source> next = caseOfPuzzle(*puzzle, later, options);
        if (!next) return next;
        if ((cells += next->document.subject.board().area()) > kMaxCells)
            return refuseAsTooLarge(say("the cases together are past the limit of %1 cells", {kMaxCells}));
        source->laterCases.push_back(std::move(*next));
    }
    return source;
}

} // namespace dominoscope::app
