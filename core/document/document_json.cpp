#include "core/document/document_json.h"

#include "core/basics/limits.h"
#include "core/document/annotation_json.h"
#include "core/document/castle_json.h"
#include "core/document/constructions.h"
#include "core/problems/catalog/catalog.h"
#include "core/text/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/basics/as_is.h"
#include "core/document/colors_json.h"
#include "core/document/rows_json.h"
#include "core/document/settings.h"
#include "core/document/tray_json.h"
#include <charconv>
#include <cmath>
#include <limits>
#include <set>

namespace dominoscope {

namespace {

constexpr int kLargestInt = std::numeric_limits<int>::max();
constexpr double kLeastZoom = 1e-3;
constexpr double kFarthest = 1e9;

const Setting<std::vector<Cell>> kSavedMarks{"marks", {}};
const Setting<std::vector<Cell>> kSavedFlips{"flips", {}};

/// A view must never make a saved file unreadable, so what is written is within what is read.
Json cameraFields(const Camera& camera) {
    const auto within = [](double value, double least, double most) {
        return std::clamp(std::isnan(value) ? 0 : value, least, most);
    };
    return {{"zoom", within(camera.zoom, kLeastZoom, kFarthest)},   {"x", within(camera.x, -kFarthest, kFarthest)},
            {"y", within(camera.y, -kFarthest, kFarthest)},         {"z", within(camera.z, -kFarthest, kFarthest)},
            {"yaw", within(std::fmod(camera.yaw, 360), -360, 360)}, {"pitch", within(camera.pitch, -90, 90)}};
}

Json linesOf(std::string_view text) {
    Json lines = Json::array();
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines.emplace_back(std::string(text.substr(start, end - start)));
        start = end + 1;
    }
    return lines;
}

Painting paintingFrom(const FieldReader& fields, const Board& board) {
    const std::vector<std::string> rows = fields.texts("paint");
    if (rows.empty()) return {};
    Painting painting(board.slotCount(), Paint::None);
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (std::ssize(rows) != board.rows() || std::ssize(rows[row]) != board.columns() ||
            rows[row].find_first_not_of(".WB") != std::string::npos) {
            fields.complain("paint", say("%1 must have the board's shape, with . W B for cells"), row);
            return {};
        }
        for (int column = 0; column < board.columns(); ++column)
            painting[board.indexOf({row, column})] = paintOf(rows[row][column]);
    }
    return painting;
}

std::vector<Domino> movesFrom(const FieldReader& fields, const Board& board) {
    std::vector<Domino> moves;
    std::set<Cell> seen;
    for (const std::string& move : fields.texts("moves")) {
        Span words{move};
        const auto next = [&] {
            return static_cast<int>(
                       std::clamp<std::int64_t>(parseInteger(words.takeWord(" ,").text).value_or(0), 0, kMaxCells)) -
                   1;
        };
        const Cell cell{next(), next()};
        if (!board.contains(cell) || !isFirstHalf(board[cell]) || !seen.insert(cell).second) {
            fields.complain(
                "moves",
                say("%1 names %2, which is not the first half of another domino on the board", {asIs(quote(move))}),
                static_cast<int>(moves.size()));
            return {};
        }
        moves.push_back(board.dominoAt(board.indexOf(cell)));
    }
    return moves;
}

SharedText textFrom(const FieldReader& fields, const char* key) {
    return SharedText(fmt::to_string(fmt::join(fields.texts(key), "\n")));
}

Subject subjectFrom(const FieldReader& fields) {
    const std::string kind = fields.text("kind");
    Subject subject{{}, fields.text("title"), fields.text("note")};
    Drawing drawing{boardFrom(fields)};
    Painting painting = paintingFrom(fields, drawing.board);
    drawing.moves = movesFrom(fields, drawing.board);
    drawing.colors = colorsFrom(fields, drawing.board);
    if (fields.has("pieces") && kind != FreeBoard::kKind) fields.complain("pieces", say("%1 needs the kind board"));
    const int cases = fields.whole("cases", 1, kMaxCases, 1);
    const JudgeCase judgeCase{textFrom(fields, "input"), fields.whole("case", 1, cases, 1), cases};
    if (kind == FreeBoard::kKind) {
        if (drawing.board.area() == 0) fields.complain("board", say("%1 is missing"));
        subject.content = freeBoardFrom(fields, std::move(drawing));
    } else if (kind == CrazyBoard::kKind) {
        subject.content = CrazyBoard{std::move(drawing)};
    } else if (kind == ColoringBoard::kKind) {
        subject.content = ColoringBoard{std::move(drawing), std::move(painting), judgeCase};
    } else if (kind == Castle::kKind) {
        subject.content = castleFrom(fields, judgeCase);
    } else if (kind == JudgedAnswer::kKind) {
        if (findProblem(fields.text("problem")) == nullptr)
            fields.complain("problem", say("%1 must be %2", {asIs(problemNames())}));
        subject.content = JudgedAnswer{fields.text("problem"), textFrom(fields, "answer"), judgeCase};
    } else {
        fields.complain("kind", say("%1 must be board, answer, %2", {asIs(problemNames())}));
    }
    subject.annotations = annotationsFrom(fields, subject.board());
    if (const std::optional<Phrase> flaw = flawOf(subject))
        fields.complain("kind", say("%1 is %2, which needs %3", {asIs(quote(kind)), *flaw}));
    return subject;
}

void addDrawing(Json& json, const Drawing& drawing) {
    addBoard(json, drawing.board);
    for (const Domino& move : drawing.moves)
        json["moves"].push_back(settingText(std::vector{move.first}));
}

void addPainting(Json& json, const ColoringBoard& painted) {
    for (int row = 0; row < painted.board.rows() && !painted.painting.empty(); ++row) {
        std::string line;
        for (int column = 0; column < painted.board.columns(); ++column)
            line += symbolOf(painted.painting[painted.board.indexOf({row, column})]);
        json["paint"].push_back(line);
    }
}

std::uint64_t seedFrom(const FieldReader& fields) {
    const std::string digits = fields.text("seed", "1");
    std::uint64_t seed = 1;
    const std::from_chars_result parsed = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (parsed.ec != std::errc() || parsed.ptr != digits.data() + digits.size())
        fields.complain("seed", say("%1 must hold the digits of a whole number"));
    return seed;
}

} // namespace

Settings settingsFrom(const FieldReader& fields) {
    Settings settings;
    const FieldReader named = fields.object("settings");
    for (const auto& entry : named.json().items())
        settings[entry.key()] = named.text(entry.key().c_str());
    return settings;
}

View viewFrom(const FieldReader& fields) {
    View view;
    view.step = fields.whole("step", 0, kLargestInt, 0);
    view.settings = settingsFrom(fields);
    view.seed = seedFrom(fields);
    const FieldReader camera = fields.object("camera");
    const Camera usual;
    view.camera = {camera.real("zoom", kLeastZoom, kFarthest, 1), camera.real("x", -kFarthest, kFarthest, 0),
                   camera.real("y", -kFarthest, kFarthest, 0),    camera.real("z", -kFarthest, kFarthest, 0),
                   camera.real("yaw", -360, 360, usual.yaw),      camera.real("pitch", -90, 90, usual.pitch)};
    return view;
}

Settings settingsWithHandwork(const Document& document) {
    Settings settings = document.view.settings;
    setting::kByWork.clear(settings);
    const Drawing* drawing = document.subject.drawing();
    if (drawing != nullptr && !drawing->marks.empty()) kSavedMarks.set(settings, drawing->marks);
    if (drawing != nullptr && !drawing->flips.empty()) kSavedFlips.set(settings, drawing->flips);
    return settings;
}

Json fieldsOf(const Document& document) {
    const Subject& subject = document.subject;
    const Settings settings = settingsWithHandwork(document);
    Json json{{"kind", subject.kind()}};
    if (!subject.title.empty()) json["title"] = subject.title;
    if (!subject.note.empty()) json["note"] = subject.note;
    if (const Drawing* drawing = subject.drawing()) addDrawing(json, *drawing);
    addTray(json, subject);
    if (const Drawing* drawing = subject.drawing()) addColors(json, drawing->board, drawing->colors);
    if (const auto* painted = subject.as<ColoringBoard>()) addPainting(json, *painted);
    if (const auto* castle = subject.as<Castle>()) addCastle(json, *castle);
    addAnnotations(json, subject.annotations);
    // As text, because many JSON readers round numbers past 2⁵³.
    if (document.view.seed != 1) json["seed"] = std::to_string(document.view.seed);
    const auto* answer = subject.as<JudgedAnswer>();
    if (answer != nullptr) json["problem"] = answer->problem;
    const JudgeCase& judgeCase = subject.judgeCase();
    if (judgeCase.count != 1) json.update({{"case", judgeCase.number}, {"cases", judgeCase.count}});
    if (!judgeCase.input.empty()) json["input"] = linesOf(judgeCase.input.view());
    if (answer != nullptr && !answer->text.empty()) json["answer"] = linesOf(answer->text.view());

    const Camera& camera = document.view.camera;
    json["step"] = std::max(document.view.step, 0);
    json["settings"] = Json::object();
    for (const auto& [key, value] : settings)
        json["settings"][key] = value;
    if (camera != Camera{}) json["camera"] = cameraFields(camera);
    return json;
}

Document withHandworkFromSettings(Document document) {
    Drawing* drawing = document.subject.drawing();
    if (drawing == nullptr) return document;
    const auto take = [&](const Setting<std::vector<Cell>>& saved) {
        std::vector<Cell> cells = saved.in(document.view.settings);
        std::erase_if(cells, [&](Cell cell) { return !drawing->board.contains(cell); });
        saved.clear(document.view.settings);
        return cells;
    };
    drawing->marks = take(kSavedMarks);
    drawing->flips = take(kSavedFlips);
    return document;
}

Document documentFrom(const FieldReader& fields) {
    return withHandworkFromSettings({subjectFrom(fields), viewFrom(fields)});
}

Result<Json> parseVersioned(std::string_view text, const std::string& format, int newest) {
    Result<Json> json = parseJson(text);
    if (!json) return json;
    std::optional<Error> error;
    const FieldReader fields(text, *json, error);
    if (const std::string found = fields.text("format"); found != format)
        fields.complain("format", say("%1 is %2, but must be %3", {asIs(quote(found)), asIs(quote(format))}));
    const int version = fields.whole("version", 1, kLargestInt, 0);
    if (version == 0) fields.complain("version", say("%1 is missing"));
    if (version > newest)
        fields.complain("version",
                        say("%1 is %2, so a newer Dominoscope saved this file; this one reads up to version %3",
                            {asIs(version), asIs(newest)}));
    if (error) return Failure(*error);
    return json;
}

} // namespace dominoscope
