#include "core/document/tray_json.h"

#include "core/document/setting.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include <algorithm>

namespace dominoscope {

FreeBoard freeBoardFrom(const FieldReader& fields, Drawing drawing) {
    FreeBoard board{std::move(drawing)};
    const Grid grid = board.board.grid();
    if (!grid.hasDominoes()) board.tray = pieces::defaultTray(grid);
    if (fields.has("pieces")) {
        const Result<pieces::Tray> tray =
            pieces::readTray(fields.text("pieces"), fields.flag("flip", true), fields.flag("turn", true), grid);
        if (!tray)
            fields.complain("pieces", say("%1 cannot be used: %2", {tray.error().why()}));
        else if (!pieces::isPlainDominoes(*tray))
            board.tray = *tray;
    }
    if (!fields.has("pieces") && !fields.flag("turn", true)) fields.complain("turn", say(R"(%1 needs "pieces")"));
    const auto count = static_cast<int>(fields.list("laid").size());
    if (count == 0) return board;
    if (board.tray.count() == 0) fields.complain("laid", say(R"(%1 needs "pieces" other than dominoes)"));
    Result<pieces::Remainder> left = pieces::Remainder{board.board, board.tray};
    for (int at = 0; at < count && !fields.failed(); ++at) {
        const FieldReader entry = fields.element("laid", at);
        pieces::Placement placement{entry.whole("piece", 1, board.tray.count(), 1) - 1, {}};
        readSetting(entry.text("cells"), placement.cells);
        std::sort(placement.cells.begin(), placement.cells.end());
        left = pieces::remainderAfter(std::move(left->board), std::move(left->tray), {placement});
        if (!left)
            fields.complain("laid", say("%1 holds a piece that the tray does not have, or that is not on free cells"),
                            at);
        board.laid.push_back(std::move(placement));
    }
    return board;
}

void addTray(Json& json, const Subject& subject) {
    if (hasTray(subject)) json["pieces"] = pieces::listOf(trayOf(subject));
    if (!trayOf(subject).flips) json["flip"] = false;
    if (!trayOf(subject).turns) json["turn"] = false;
    for (const pieces::Placement& placement : piecesOn(subject))
        json["laid"].push_back({{"piece", placement.piece + 1}, {"cells", settingText(placement.cells)}});
}

} // namespace dominoscope
