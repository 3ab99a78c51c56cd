#include "core/formats/other_tools.h"

#include "core/basics/as_is.h"
#include "core/formats/header_line.h"

#include <algorithm>

namespace dominoscope {

namespace {

bool hasText(const Span& line, std::string_view text) {
    return line.text.find(text) != std::string_view::npos;
}

bool startsWithWord(Span line, std::string_view word) {
    return equalsIgnoringCase(line.takeWord(" \t(").text, word);
}

/// `tile flip 1 1((0,0)(1,0))`, `Board ((4,2))`
bool isPolySolverLine(const Span& line) {
    return (startsWithWord(line, "tile") || startsWithWord(line, "board")) && !hasText(line, "=") &&
           std::count(line.text.begin(), line.text.end(), '(') > 1 && hasText(line, ",") && hasDigit(line.text);
}

/// `D:xDim=5:yDim=3`, `C:name=A:layout=0 0 0`
bool isPolycubeLine(const Span& line) {
    return (line.text.starts_with("D:") && hasText(line, "Dim")) ||
           (line.text.starts_with("C:") && hasText(line, "layout"));
}

/// `[0-2][0-4]`, or a piece such as `A 00 01 10` or `2|A 0[0-2] 10`.
bool isKnuthLine(const Span& line) {
    const std::size_t range = line.text.find('[');
    const std::string_view rest = line.text.substr(std::min(range, line.text.size()));
    return rest.size() > 4 && rest[2] == '-' && rest[4] == ']' && isDigit(rest[1]) && !hasText(line, ",") &&
           holdsOnly(rest, "0123456789abcdefghijklmnopqrstuvwxyz[]- \t");
}

/// The name of a piece and then its cells, as two or three digits each.
bool isKnuthPiece(Span line) {
    const std::string_view name = line.takeWord().text;
    int cells = 0;
    for (Span word = line.takeWord(); !word.empty(); word = line.takeWord(), ++cells) {
        if (word.text.size() < 2 || word.text.size() > 3 || !holdsOnly(word.text, "0123456789")) return false;
    }
    return cells > 1 && !holdsOnly(name, "0123456789");
}

bool isPuzzleSolver3DLine(const Span& line) {
    Span rest = line;
    const std::string_view word = rest.takeWord().text;
    return (word == "PIECE" || word == "RESULT") && hasText(rest, ",") && numbersOn(rest, 3).size() == 3;
}

/// `12x5: 1 0 2`
bool isRegionWithCounts(const Span& line) {
    const std::size_t colon = line.text.find(':');
    return colon != std::string_view::npos && isOneOf('x', line.text.substr(0, colon)) &&
           numbersOn({line.text.substr(0, colon)}, 2, "x").size() == 2 &&
           !numbersOn({line.text.substr(colon + 1)}, 1000).empty();
}

std::optional<Phrase> toolOf(const Span& line, bool followsBarComment) {
    if (isPolySolverLine(line)) return say("a PolySolver puzzle");
    if (isPolycubeLine(line)) return say("a definition for the polycube solver");
    if (isKnuthLine(line) || (followsBarComment && isKnuthPiece(line)))
        return say("input for Knuth's polyomino and exact cover programs");
    if (isPuzzleSolver3DLine(line)) return say("a PuzzleSolver3D puzzle");
    if (line.text.starts_with("from puzzler") || line.text.starts_with("import puzzler"))
        return say("a Polyform Puzzler script");
    if (hasText(line, "burr_plate(") || hasText(line, "burr_piece(") || hasText(line, "<puzzlecad.scad>"))
        return say("a puzzlecad model");
    if (line.text.starts_with("p cnf ")) return say("a DIMACS formula");
    return std::nullopt;
}

} // namespace

Result<void> refuseOtherTools(std::string_view text, bool asPieces) {
    LineReader lines(text.substr(0, 1 << 16));
    bool hasBarComment = false;
    bool hasNumberedShape = false;
    while (const std::optional<Span> line = lines.nextFilled()) {
        if (const std::optional<Phrase> tool = toolOf(*line, hasBarComment))
            return refuse(
                say("this looks like %1, which is not read; give the board as rows or as a name such as rect:3x5, "
                    "and give --pieces a file of drawings or of lists such as (0,0) (0,1) (1,0)",
                    {*tool}),
                line->line, line->column);
        if (hasNumberedShape && !asPieces && isRegionWithCounts(*line))
            return refuse(
                say("this looks like numbered shapes, and then regions with how many of each; give one region "
                    "as rect:%1 and its shapes to --pieces, as in '#.#/###:1,##/#.:2'; pack fits them with gaps",
                    {asIs(line->text.substr(0, line->text.find(':')))}),
                line->line, line->column);
        hasBarComment = hasBarComment || (line->text.starts_with('|') && isProse(line->text));
        hasNumberedShape = hasNumberedShape || line->text.ends_with(':');
    }
    return {};
}

} // namespace dominoscope
