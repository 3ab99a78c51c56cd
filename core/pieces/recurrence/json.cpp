#include "core/pieces/recurrence/words.h"
#include "core/text/json_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dominoscope::pieces {

std::string jsonOf(const StripCount& count) {
    const Recurrence& recurrence = count.recurrence;
    // The coefficients are numbers of any size, which a `Json` would round.
    return fmt::format(R"({{"height":{},"terms":{},"recurrence":[{}],"from":{},"ends":{},"statement":{}}})",
                       count.height, Json(recurrence.terms).dump(), fmt::join(recurrence.coefficients, ","),
                       recurrence.from, count.ends.size() - 1, Json(english(statementOf(count))).dump());
}

} // namespace dominoscope::pieces
