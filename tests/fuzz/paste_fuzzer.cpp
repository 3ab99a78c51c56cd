#include "app/input/piece_files.h"
#include "tests/fuzz/entry.h"

#include <cstdint>

/// Any bytes, as the window takes them from the clipboard or a file: pictures and figures too.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace dominoscope;
    QMimeData pasted;
    pasted.setData("image/png", QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    for (const app::Importer& importer : app::importersOf(&pasted)) {
        const app::Import imported = importer({});
        testing::require(imported.source || !imported.source.error().cause.empty());
        const Result<pieces::TrayReading> read = app::piecesOf(imported, {});
        testing::require(read || !read.error().cause.empty());
    }
    return 0;
}
