#include "app/input/burr_puzzle.h"
#include "core/document/tray_edits.h"
#include "tests/fuzz/entry.h"

#include <cstdint>

/// It takes the bytes as they are, since they may be compressed.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace dominoscope;
    const std::string bytes(data, data + size);
    if (!app::isBurrPuzzle(bytes)) return 0;
    const Result<Source> source = app::burrSource(bytes, {.everyCase = true});
    testing::require(source ? checkTray(trayOf(source->document.subject), source->document.subject.board()).has_value()
                            : !source.error().cause.empty());
    return 0;
}
