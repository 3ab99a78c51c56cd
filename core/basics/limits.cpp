#include "core/basics/limits.h"

#include "core/basics/as_is.h"

#include <fmt/format.h>

namespace dominoscope {

Result<void> checkBoardSize(std::int64_t rows, std::int64_t columns, int line, int column) {
    if (rows < 1 || columns < 1) return refuse(say("a board needs at least one row and one column"), line, column);
    if (rows > kMaxCells || columns > kMaxCells || rows * columns > kMaxCells) {
        return refuseAsTooLarge(say("a board of %1 × %2 is past the limit of %3 cells (4096 × 4096)",
                                    {asIs(rows), asIs(columns), kMaxCells}),
                                line, column);
    }
    return {};
}

std::string withCommas(std::int64_t number) {
    std::string text = std::to_string(number);
    const int sign = number < 0 ? 1 : 0;
    for (int at = static_cast<int>(text.size()) - 3; at > sign; at -= 3)
        text.insert(at, ",");
    return text;
}

std::string counted(std::int64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", withCommas(number), noun, number == 1 ? "" : "s");
}

} // namespace dominoscope
