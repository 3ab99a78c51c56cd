#include "core/document/edits.h"

#include "core/board/shapes.h"
#include "core/document/annotation_edits.h"
#include "core/document/constructions.h"

#include "core/document/laying.h"
#include "core/document/tray_edits.h"
#include <algorithm>
#include <utility>

namespace dominoscope {

namespace {

/// A board that its problem's rules no longer fit is still a board.
Document edited(Document document) {
    Subject subject = std::move(document.subject);
    if (flawOf(subject)) subject = {FreeBoard{std::move(*subject.drawing())}, {}, {}, std::move(subject.annotations)};
    document.view.step = kLastStep;
    return withSubject(std::move(document), std::move(subject));
}

/// Something for each index of `before`, at its place on `after`.
template <class Value>
std::vector<Value> carried(const std::vector<Value>& values, const Board& before, const Board& after,
                           const Reshaping& reshaping) {
    std::vector<Value> moved(values.empty() ? 0 : after.slotCount());
    for (Index at = before.firstIndex(); at < before.endIndex() && !values.empty(); ++at) {
        if (const std::optional<Cell> cell = values[at] != Value() ? reshaping.moved(before.cellAt(at)) : std::nullopt)
            moved[after.indexOf(*cell)] = values[at];
    }
    return moved;
}

template <class Item>
void carry(std::vector<Item>& items, const Reshaping& reshaping) {
    for (const Item& item : std::exchange(items, {})) {
        if (const std::optional<Item> moved = reshaping.moved(item)) items.push_back(*moved);
    }
}

Result<Document> withBoardReshaped(Document document, const Reshaping& reshaping) {
    if (const Result<void> size = checkBoardSize(reshaping.grid(), reshaping.size()); !size) return failureOf(size);
    Drawing& drawing = *document.subject.drawing();
    const Board before = std::exchange(drawing.board, reshaping.applied(drawing.board));
    carry(drawing.moves, reshaping);
    carry(drawing.marks, reshaping);
    document.subject.annotations = reshaped(std::move(document.subject.annotations), reshaping);
    drawing.colors = carried(drawing.colors, before, drawing.board, reshaping);
    if (auto* free = document.subject.as<FreeBoard>()) {
        // A piece that is cut is lifted, even if the tray has one like its remains.
        std::vector<pieces::Placement> whole;
        for (pieces::Placement& placement : free->laid) {
            const std::size_t size = placement.cells.size();
            carry(placement.cells, reshaping);
            std::sort(placement.cells.begin(), placement.cells.end());
            if (placement.cells.size() == size) whole.push_back(std::move(placement));
        }
        free->laid = std::move(whole);
        refit(*free);
    }
    if (auto* painted = document.subject.as<ColoringBoard>()) {
        painted->painting = carried(painted->painting, before, drawing.board, reshaping);
        for (Index at = 0; at < std::ssize(painted->painting); ++at) {
            if (!isHalf(drawing.board[at])) painted->painting[at] = Paint::None;
        }
    }
    return document;
}

} // namespace

Document withSubject(Document document, Subject subject, ResetBy cause) {
    document.subject = std::move(subject);
    View& view = document.view;
    view.step = view.step > 0 ? kLastStep : 0;
    view.camera = view.camera.fitted();
    reset(view.settings, cause);
    return document;
}

Document followUp(const Document& before, Document after) {
    const Settings& old = before.view.settings;
    View& view = after.view;
    if (Drawing* drawing = after.subject.drawing();
        drawing != nullptr && !drawing->flips.empty() &&
        (view.seed != before.view.seed || setting::kTiling.in(view.settings) != setting::kTiling.in(old) ||
         drawing->board != before.subject.board()))
        drawing->flips.clear();
    const bool otherStory = setting::kStory.in(view.settings) != setting::kStory.in(old);
    if (otherStory) {
        if (view.step == before.view.step) view.step = 0;
        view.camera = view.camera.fitted();
    }
    if (!otherStory && after.subject.content == before.subject.content) return after;
    Settings lasting = old;
    reset(lasting, ResetBy::Edit);
    // What this very change has set is new, and stays.
    std::erase_if(view.settings, [&](const auto& each) {
        return !lasting.contains(each.first) && old.contains(each.first) && old.at(each.first) == each.second;
    });
    return after;
}

bool setCells(Subject& subject, const std::vector<Index>& cells, Square square) {
    bool changed = lift(subject, cells);
    Board& board = subject.drawing()->board;
    for (const Index at : cells)
        changed |= std::exchange(board[at], square) != square;
    return changed;
}

Phrase lossBetween(const Subject& before, const Subject& after) {
    const auto laid = [](const Subject& each) { return std::ssize(piecesOn(each)) + each.board().dominoCount(); };
    const auto marks = [](const Subject& each) {
        return each.drawing() != nullptr ? std::ssize(each.drawing()->marks) : 0;
    };
    std::vector<Phrase> losses;
    if (const auto lost = laid(before) - laid(after); lost > 0)
        losses.push_back(
            sayOf(lost, "%n piece no longer fits, and was lifted.", "%n pieces no longer fit, and were lifted."));
    if (const auto lost = marks(before) - marks(after); lost > 0)
        losses.push_back(sayOf(lost, "%n mark was taken off.", "%n marks were taken off."));
    if (const auto lost = std::ssize(before.annotations) - std::ssize(after.annotations); lost > 0)
        losses.push_back(sayOf(lost, "%n annotation was cut off.", "%n annotations were cut off."));
    return sentences(std::move(losses));
}

Result<Document> reshaped(Document document, const Reshaping& reshaping) {
    return withBoardReshaped(std::move(document), reshaping).map(edited);
}

Result<Document> resized(Document document, const std::array<int, 4>& amounts, const std::array<int, 2>& layers) {
    Result<Document> result = std::move(document);
    // Growing first lets a side be cut by more than the board was wide.
    for (const bool growing : {true, false}) {
        for (const int end : {0, 1}) {
            if (!result || layers[end] == 0 || (layers[end] > 0) != growing) continue;
            const Reshaping reshaping = Reshaping::layers(result->subject.board(), end == 1, layers[end]);
            result = withBoardReshaped(std::move(*result), reshaping);
        }
        for (const Direction side : kDirections) {
            const int amount = amounts[static_cast<int>(side)];
            if (!result || amount == 0 || (amount > 0) != growing) continue;
            const Reshaping reshaping = Reshaping::side(result->subject.board(), side, amount);
            result = withBoardReshaped(std::move(*result), reshaping);
        }
    }
    return std::move(result).map(edited);
}

Result<Document> trimmed(Document document) {
    for (const bool atFirst : {false, true}) {
        if (const int layers = blockedLayers(document.subject.board(), atFirst); layers > 0) {
            const Reshaping reshaping = Reshaping::layers(document.subject.board(), atFirst, -layers);
            document = *withBoardReshaped(std::move(document), reshaping);
        }
    }
    std::array<int, 4> amounts{};
    for (const Direction side : kDirections)
        amounts[static_cast<int>(side)] = -blockedMargin(document.subject.board(), side);
    return resized(std::move(document), amounts);
}

Result<Document> invertedBoard(Document document) {
    Drawing& drawing = *document.subject.drawing();
    drawing = {.board = inverted(std::move(drawing.board)), .colors = std::move(drawing.colors)};
    return lifted(std::move(document));
}

Result<Document> cleared(Document document) {
    Drawing& drawing = *document.subject.drawing();
    drawing = {drawing.board.blank()};
    return lifted(std::move(document));
}

Result<Document> lifted(Document document) {
    Drawing& drawing = *document.subject.drawing();
    for (Index at = drawing.board.firstIndex(); at < drawing.board.endIndex(); ++at)
        drawing.board.lift(at);
    drawing.moves = {};
    if (auto* free = document.subject.as<FreeBoard>()) free->laid = {};
    if (auto* painted = document.subject.as<ColoringBoard>()) painted->painting = {};
    return edited(std::move(document));
}

} // namespace dominoscope
