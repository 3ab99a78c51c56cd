#include "core/formats/tray_file.h"
#include "tests/fuzz/entry.h"

namespace dominoscope::testing {

void fuzz(const std::string& text) {
    const Grid grid = kGrids[text.size() % kGrids.size()];
    (void)readBoardAndPieces(text, {.grid = grid}, {});
    const Result<pieces::TrayReading> reading = readTrayFile(text, {.grid = grid});
    if (!reading) return require(!reading.error().cause.empty());
    const pieces::Tray& tray = reading->tray;
    const Result<pieces::Tray> again = pieces::readTray(listOf(tray), tray.flips, true, grid);
    require(checkTray(tray) && !reading->notes.empty() && again && *again == tray);
}

} // namespace dominoscope::testing
