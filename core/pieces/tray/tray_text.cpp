#include "core/pieces/tray/tray_text.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/pieces/tray/catalog.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace dominoscope::pieces {

namespace {

constexpr std::string_view kSeparators = ", \t\r\n";
constexpr std::size_t kNowhere = std::string_view::npos;

bool isSameWord(std::string_view one, std::string_view other) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [&](char left, char right) { return lower(left) == lower(right); });
}

bool startsCharacter(char byte) {
    return (byte & 0xC0) != 0x80;
}

/// Numbers past the limit of cells all read as one more than it.
std::optional<int> numberIn(std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != kNowhere) return std::nullopt;
    std::int64_t number = 0;
    for (const char digit : digits)
        number = std::min(10 * number + (digit - '0'), kMaxCells + 1);
    return static_cast<int>(number);
}

/// Every `part` that it is handed lies within the list, which gives an error its column.
class ListReader {
public:
    explicit ListReader(std::string_view list) : list_(list) {}

    [[nodiscard]] Result<std::vector<Piece>> readItem(std::string_view item) const {
        const std::size_t colon = item.find(':');
        Result<std::vector<Piece>> pieces = readPieces(item.substr(0, colon));
        if (!pieces || colon == kNowhere) return pieces;
        const std::string_view limits = item.substr(colon + 1);
        const std::size_t dash = limits.find('-');
        const std::optional<int> least = numberIn(limits.substr(0, dash));
        std::optional<int> most = least;
        if (dash != kNowhere) most = dash + 1 == limits.size() ? kAnyNumber : numberIn(limits.substr(dash + 1));
        if (!least || !most) return at(limits, refuse(say("expected how many after the colon, such as 3, 0-2 or 1-")));
        if (*least > kMaxCells || (*most > kMaxCells && *most != kAnyNumber))
            return at(limits, refuseAsTooLarge(say("a number of pieces may be at most %1", {kMaxCells})));
        if (*least > *most)
            return at(limits, refuse(say("the range from %1 to %2 is empty", {asIs(*least), asIs(*most)})));
        for (Piece& piece : *pieces) {
            piece.least = *least;
            piece.most = *most;
        }
        return pieces;
    }

    [[nodiscard]] Failure at(std::string_view part, Failure failure) const {
        failure.value().line = 1;
        failure.value().column = 1 + static_cast<int>(std::count_if(list_.data(), part.data(), startsCharacter));
        return failure;
    }

private:
    [[nodiscard]] Result<std::vector<Piece>> readPieces(std::string_view name) const {
        if (name.empty()) return at(name, refuse(say("expected a piece before the colon")));
        for (const PieceSet& set : namedSets()) {
            if (isSameWord(name, set.name)) return set.pieces;
        }
        for (const Piece& piece : namedPieces()) {
            if (isSameWord(name, piece.name)) return std::vector{piece};
        }
        const Result<Piece> piece = name.find_first_of("#./") == 0 ? readDrawing(name) : readRectangle(name);
        if (!piece) return failureOf(piece);
        return std::vector{*piece};
    }

    [[nodiscard]] Result<Piece> readRectangle(std::string_view name) const {
        for (const std::string_view times : {"x", "X", "×"}) {
            const std::size_t place = name.find(times);
            if (place == kNowhere) continue;
            const std::optional<int> rows = numberIn(name.substr(0, place));
            const std::optional<int> columns = numberIn(name.substr(place + times.size()));
            if (!rows || !columns) continue;
            if (*rows > kMaxPieceSide || *columns > kMaxPieceSide)
                return at(name, refuseAsTooLarge(
                                    say("a piece may be at most %1 cells high and wide", {asIs(kMaxPieceSide)})));
            return checked(name, {fmt::format("{}x{}", *rows, *columns), rectangleShape(*rows, *columns)});
        }
        constexpr std::size_t kLongestQuote = 24;
        std::size_t length = std::min(name.size(), kLongestQuote);
        while (length > 0 && length < name.size() && !startsCharacter(name[length]))
            --length;
        return at(
            name,
            refuse(say(
                R"(there is no piece "%1%2": write a name such as T4, a set such as pentominoes, a rectangle such as 2x3, or a drawing such as #./##)",
                {asIs(name.substr(0, length)), length < name.size() ? verbatim("…") : Phrase()})));
    }

    [[nodiscard]] Result<Piece> readDrawing(std::string_view drawing) const {
        if (const std::size_t stray = drawing.find_first_not_of("#./"); stray != kNowhere)
            return at(drawing.substr(stray),
                      refuse(say("a drawing has # for a cell, . for a gap and / between its rows")));
        if (std::count(drawing.begin(), drawing.end(), '#') > kMaxPieceCells)
            return at(drawing, refuseAsTooLarge(say("a piece may have at most %1 cells", {asIs(kMaxPieceCells)})));
        std::vector<Cell> cells;
        Cell next;
        for (const char symbol : drawing) {
            if (symbol == '#') cells.push_back(next);
            next = symbol == '/' ? Cell{next.row + 1, 0} : Cell{next.row, next.column + 1};
        }
        Result<Piece> piece = checked(drawing, {{}, shapeOf(std::move(cells))});
        if (piece) piece->name = drawingOf(piece->cells);
        return piece;
    }

    [[nodiscard]] Result<Piece> checked(std::string_view name, Piece piece) const {
        if (const Result<void> shape = checkShape(piece.cells); !shape) return at(name, failureOf(shape));
        return piece;
    }

    std::string_view list_;
};

std::string limitsOf(const Piece& piece) {
    if (piece.most == kAnyNumber) return piece.least == 0 ? "" : fmt::format(":{}-", piece.least);
    return piece.least == piece.most ? fmt::format(":{}", piece.least) : fmt::format(":{}-{}", piece.least, piece.most);
}

} // namespace

Result<Tray> readTray(std::string_view list, bool flips, bool turns) {
    const ListReader reader(list);
    Tray tray{{}, flips, turns};
    for (std::size_t start = list.find_first_not_of(kSeparators); start != kNowhere;) {
        const std::size_t end = std::min(list.find_first_of(kSeparators, start), list.size());
        const std::string_view item = list.substr(start, end - start);
        const Result<std::vector<Piece>> pieces = reader.readItem(item);
        if (!pieces) return failureOf(pieces);
        tray.pieces.insert(tray.pieces.end(), pieces->begin(), pieces->end());
        if (tray.count() > kMaxTrayPieces)
            return reader.at(item, refuseAsTooLarge(say("a list may have at most %1 pieces", {asIs(kMaxTrayPieces)})));
        start = list.find_first_not_of(kSeparators, end);
    }
    if (tray.pieces.empty()) return refuse(say("expected a list of pieces, such as T4:15,O4:1"), 1, 1);
    return tray;
}

std::string listOf(const Tray& tray) {
    std::string list;
    for (int at = 0; at < tray.count();) {
        const PieceSet* set = setAt(tray, at);
        list.append(at == 0 ? "" : ",").append(set != nullptr ? set->name : tray.pieces[at].name);
        list.append(limitsOf(tray.pieces[at]));
        at += set != nullptr ? static_cast<int>(set->pieces.size()) : 1;
    }
    return list;
}

} // namespace dominoscope::pieces
