#include "app/output/figures/style.h"
#include "tests/fuzz/entry.h"

namespace dominoscope::testing {

void fuzz(const std::string& text) {
    const Result<app::Style> style = app::readStyle(text);
    require(style ? app::readStyle(app::writeStyle(*style)) == *style : !style.error().cause.empty());
}

} // namespace dominoscope::testing
