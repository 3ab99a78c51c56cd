#include "core/document/drawn_pieces.h"

#include "core/document/story_names.h"
#include "core/document/tray_edits.h"
#include "core/formats/reading_note.h"
#include "core/formats/tray_file.h"
#include "core/pieces/faults.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/forms.h"
#include "core/pieces/tray/noun.h"
#include "core/text/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dominoscope {

namespace {

/// Any number of each shape; no pieces if a tray cannot hold them.
pieces::Tray trayForShapes(const std::vector<std::vector<Cell>>& drawn, bool withDominoes, Grid grid) {
    pieces::Tray tray = withDominoes ? pieces::defaultTray(grid) : pieces::defaultTray(grid).with({});
    std::set<pieces::Shape> seen;
    for (const std::vector<Cell>& cells : drawn) {
        if (seen.insert(pieces::shapeOf(cells, grid)).second && !addToTray(tray, cells, 0, pieces::kAnyNumber))
            return {};
    }
    return tray;
}

Phrase wordsForCells(const std::vector<Cell>& cells, Grid grid) {
    const pieces::Tray alone = trayForShapes({cells}, false, grid);
    return alone.count() == 1 ? pieces::nounOfShape(0, alone.pieces[0], grid).one
                              : say("%1-cell piece", {cells.size()});
}

} // namespace

Source sourceOfReading(BoardReading reading, const SourceOptions& options) {
    constexpr std::size_t kMostFaults = 1000;
    Source source{{boardSubject(std::move(reading.board), reading.title)}, reading.notes, reading.guessed};
    Subject& subject = source.document.subject;
    source.likelyGrid = reading.likelyGrid;
    if (!reading.remarks.empty()) source.note = noteOn(subject.board(), reading.remarks);
    if (std::optional<pieces::Tray> tray = options.trayFor(subject.board().grid()))
        subject = withTray(std::move(subject), std::move(*tray));
    if (reading.labelLines.empty()) return source;

    const Grid grid = subject.board().grid();
    FreeBoard& free = *subject.as<FreeBoard>();
    std::vector<std::vector<Cell>>& drawn = reading.otherPieces;
    source.drawnShapes = trayForShapes(drawn, free.board.dominoCount() > 0, grid);
    if (hasTray(subject)) {
        for (pieces::Placement& domino : pieces::dominoesOn(free.board)) {
            free.board.lift(free.board.indexOf(domino.cells[0]));
            drawn.push_back(std::move(domino.cells));
        }
    }
    std::sort(drawn.begin(), drawn.end());

    const pieces::Tray& allowed = trayOf(subject);
    const std::vector<pieces::Form> forms = pieces::formsOf(allowed);
    std::vector<int> used(allowed.count());
    std::vector<Cell> flagged;
    for (std::vector<Cell>& cells : drawn) {
        const pieces::Shape shape = pieces::shapeOf(cells, grid);
        const auto isShape = [&](const pieces::Form& form) { return form.cells == shape; };
        const auto form = std::find_if(forms.begin(), forms.end(), [&](const pieces::Form& each) {
            return isShape(each) && used[each.piece] < allowed.pieces[each.piece].most;
        });
        if (form != forms.end()) {
            ++used[form->piece];
            free.laid.push_back({form->piece, std::move(cells)});
        } else if (source.faults.size() < kMostFaults) {
            const bool isSurplus = std::any_of(forms.begin(), forms.end(), isShape);
            const std::vector named{wordsForCells(cells, grid), verbatim(nameOf(cells[0], grid)),
                                    pieces::nounOfTray(allowed)};
            const Phrase why = isSurplus ? say("the %1 at cell %2 is one more than there are", named)
                               : allowed.flips && allowed.turns
                                   ? say("the %1 at cell %2 is not allowed: the pieces are %3", named)
                                   : say("the %1 at cell %2 is not allowed as it lies: the pieces are %3", named);
            source.faults.push_back(refuse(why, reading.labelLines[cells[0].row]).value());
            flagged.insert(flagged.end(), cells.begin(), cells.end());
        }
    }
    if (flagged.empty()) return source;
    // A proof would draw its own pieces over the faults.
    setting::kStory.set(source.document.view.settings, story::kTry);
    setting::kFlagged.set(source.document.view.settings, flagged);
    return source;
}

} // namespace dominoscope
