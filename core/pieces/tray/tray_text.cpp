#include "core/pieces/tray/tray_text.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/drawing.h"
#include "core/pieces/tray/list_words.h"
#include "core/text/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace dominoscope::pieces {

namespace {

constexpr std::string_view kBetweenItems = ", \t\r\n";
constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view beforeLimits(std::string_view item) {
    return item.substr(0, item.find(':'));
}

bool hasEvenRows(std::string_view drawing) {
    const std::size_t width = drawing.find('/');
    for (std::size_t at = 0; at <= drawing.size(); ++at) {
        if ((at == drawing.size() || drawing[at] == '/') != (at % (width + 1) == width)) return false;
    }
    return true;
}

/// Every `part` that it is handed lies within the list, which gives an error its column.
class ListReader {
public:
    ListReader(std::string_view list, Tray empty)
        : list_(list), reading_{std::move(empty)}, grid_(reading_.tray.grid) {}

    Result<TrayReading> read() {
        for (std::string_view rest = list_; !rest.empty();) {
            const std::string_view lines = drawnLinesAt(rest);
            const std::string_view stretch = lines.empty() ? rest.substr(0, rest.find_first_of(",\n")) : lines;
            const Result<void> added = lines.empty() ? addStretch(stretch) : addItem(lines);
            if (!added) return failureOf(added);
            rest.remove_prefix(std::min(stretch.size() + 1, rest.size()));
        }
        if (reading_.tray.pieces.empty()) return refuse(say("expected a list of pieces, such as T4:15,O4:1"), 1, 1);
        noteLikelyMistakes();
        return std::move(reading_);
    }

private:
    /// Two or more whole lines that are the rows of one drawing, with any limits after the last.
    [[nodiscard]] std::string_view drawnLinesAt(std::string_view rest) const {
        if (rest.data() != list_.data() && rest.data()[-1] != '\n') return {};
        LineReader lines(rest);
        std::string_view drawn;
        while (const std::optional<Span> line = lines.next()) {
            const std::string_view row = beforeLimits(line->text.substr(0, line->text.find(',')));
            const std::string_view longer = rest.substr(0, row.data() + row.size() - rest.data());
            if (filledLength(row) == 0 || isOneOf('/', row) || line->line > kMaxPieceSide + 1) break;
            if (line->line > 1 && !isDrawing(longer, grid_)) break;
            if (line->line > 1) drawn = rest.substr(0, rest.find_first_of(kBetweenItems, longer.size()));
            if (row.size() < line->text.size()) break;
        }
        return drawn;
    }

    /// Spaces part items, unless they are plainly the gaps of one drawing.
    [[nodiscard]] bool isSpacedDrawing(std::string_view stretch) const {
        const std::string_view drawing = beforeLimits(stretch);
        if (!isOneOf(' ', drawing) || !isOneOf('/', drawing) || !isDrawing(drawing, grid_)) return false;
        if (drawing.find("/ ") != kNowhere || drawing.find(" /") != kNowhere) return true;
        if (isOneOf('.', drawing)) return false;
        const Result<Shape> shape = shapeOfDrawing(drawing, grid_);
        const bool isIndented = drawing.data() == list_.data() && drawing.starts_with(' ');
        const bool isStaggered = grid_ == kHexagons && filledLength(drawing) > 0 && drawing.find("##") == kNowhere;
        return (hasEvenRows(drawing) || isIndented || isStaggered) && shape && isConnected(*shape, grid_);
    }

    Result<void> addStretch(std::string_view stretch) {
        // The space after a comma is no gap.
        if (stretch.starts_with(' ') && stretch.data() != list_.data()) stretch.remove_prefix(1);
        if (isSpacedDrawing(stretch)) {
            const std::string_view item = stretch.substr(0, stretch.find_first_of(kBetweenItems, stretch.find(':')));
            if (Result<void> added = addItem(item); !added) return added;
            return addStretch(stretch.substr(item.size()));
        }
        Span rest{stretch};
        for (Span word = rest.takeWord(kBetweenItems); !word.empty(); word = rest.takeWord(kBetweenItems)) {
            if (Result<void> added = addItem(word.text); !added) return added;
        }
        return {};
    }

    Result<void> addItem(std::string_view item) {
        const std::string_view name = beforeLimits(item);
        if (name.empty()) return at(name, refuse(say("expected a piece before the colon")));
        const bool isDrawn = name.find_first_of("#./") == 0 || isDrawing(name, grid_);
        Result<std::vector<Piece>> pieces = isDrawn ? readDrawn(name) : readNamed(name);
        if (!pieces) return failureOf(pieces);
        if (name.size() < item.size()) {
            const std::string_view limits = item.substr(name.size() + 1);
            if (const Result<void> set = applyLimits(limits, *pieces); !set) return at(limits, failureOf(set));
        } else if (pieces->size() == 1) {
            ++timesListed_[pieces->front().name];
        }
        Tray& tray = reading_.tray;
        tray.pieces.insert(tray.pieces.end(), pieces->begin(), pieces->end());
        if (tray.count() > kMaxTrayPieces)
            return at(item, refuseAsTooLarge(say("a list may have at most %1 pieces", {asIs(kMaxTrayPieces)})));
        return {};
    }

    Result<std::vector<Piece>> readNamed(std::string_view name) {
        Result<NamedPieces> named = piecesNamed(name, grid_);
        if (!named) return at(name, failureOf(named));
        Tray& tray = reading_.tray;
        if (named->isOneSided && std::exchange(tray.flips, false))
            reading_.notes.push_back(say("%1 are not flipped over, so no piece of this list is", {asIs(named->set)}));
        if (const std::string other = "one-sided-" + named->set;
            !named->set.empty() && tray.turns && !tray.flips && piecesNamed(other, grid_))
            reading_.notes.push_back(
                say("%1 are %2 pieces, which without flipping lack their mirror images; %3 has those too",
                    {asIs(named->set), named->pieces.size(), asIs(other)}));
        return std::move(named->pieces);
    }

    /// Lines may draw several pieces side by side.
    Result<std::vector<Piece>> readDrawn(std::string_view drawing) {
        const Result<Shape> shape = shapeOfDrawing(drawing, grid_);
        if (!shape) return at(drawing.substr(shape.error().column - 1), failureOf(shape));
        std::vector<Piece> pieces;
        for (const Shape& part : isOneOf('\n', drawing) ? partsOf(*shape, grid_) : std::vector(1, *shape)) {
            if (const Result<void> checked = checkShape(part, grid_); !checked) return at(drawing, failureOf(checked));
            pieces.push_back({drawingOf(part, grid_), part});
        }
        if (drawing.find_first_of(" \n") != kNowhere)
            reading_.notes.push_back(say("the drawing was read as %1", {asIs(listOf(reading_.tray.with(pieces)))}));
        return pieces;
    }

    void noteLikelyMistakes() {
        std::vector<Phrase> repeated;
        std::vector<std::string> counted;
        for (const auto& [name, times] : timesListed_) {
            if (times > 1) repeated.push_back(verbatim(name));
            counted.push_back(fmt::format("{}:{}", name, times));
        }
        if (repeated.empty()) return;
        reading_.notes.push_back(
            say("a piece without a number may be used any number of times, so listing %1 again changes nothing; for "
                "exactly as many as are listed, write %2",
                {allOf(std::move(repeated)), asIs(fmt::format("{}", fmt::join(counted, ",")))}));
    }

    [[nodiscard]] Failure at(std::string_view part, Failure failure) const {
        failure.value().line = 1;
        failure.value().column = Span{list_}.columnAt(part.data() - list_.data());
        return failure;
    }

    std::string_view list_;
    TrayReading reading_;
    Grid grid_;
    /// Of the pieces that have no limits.
    std::map<std::string, int> timesListed_;
};

std::string limitsOf(const Piece& piece) {
    if (piece.most == kAnyNumber) return piece.least == 0 ? "" : fmt::format(":{}-", piece.least);
    return piece.least == piece.most ? fmt::format(":{}", piece.least) : fmt::format(":{}-{}", piece.least, piece.most);
}

std::string listWithSets(const Tray& tray, bool withNewSets) {
    std::string list;
    for (int at = 0; at < tray.count();) {
        const PieceSet* set = setAt(tray, at);
        if (set != nullptr && !withNewSets && (set->isOneSided || set->pieces[0].size() > 5)) set = nullptr;
        list.append(at == 0 ? "" : ",").append(set != nullptr ? set->name : tray.pieces[at].name);
        list.append(limitsOf(tray.pieces[at]));
        at += set != nullptr ? static_cast<int>(set->pieces.size()) : 1;
    }
    return list;
}

} // namespace

Result<TrayReading> readList(std::string_view list, bool flips, bool turns, Grid grid) {
    return ListReader(list, {{}, flips, turns, grid}).read();
}

Result<Tray> readTray(std::string_view list, bool flips, bool turns, Grid grid) {
    return readList(list, flips, turns, grid).map([](TrayReading reading) { return std::move(reading.tray); });
}

Result<void> applyLimits(std::string_view limits, std::vector<Piece>& pieces) {
    const std::size_t dash = limits.find('-');
    const std::optional<int> least = numberInList(limits.substr(0, dash));
    std::optional<int> most = least;
    if (dash != kNowhere) most = dash + 1 == limits.size() ? kAnyNumber : numberInList(limits.substr(dash + 1));
    if (!least || !most) return refuse(say("expected how many after the colon, such as 3, 0-2 or 1-"));
    if (*least > kMaxCells || (*most > kMaxCells && *most != kAnyNumber))
        return refuseAsTooLarge(say("a number of pieces may be at most %1", {kMaxCells}));
    if (*least > *most) return refuse(say("the range from %1 to %2 is empty", {asIs(*least), asIs(*most)}));
    for (Piece& piece : pieces) {
        piece.least = *least;
        piece.most = *most;
    }
    return {};
}

std::string listOf(const Tray& tray) {
    return listWithSets(tray, tray.grid != kSquares);
}

std::string shortListOf(const Tray& tray) {
    return listWithSets(tray, true);
}

} // namespace dominoscope::pieces
