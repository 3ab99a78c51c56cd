#include "tests/support/uniformity.h"

#include "tests/support/exhaustive_search.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace dominoscope::testing {

bool looksUniform(const Board& board, const std::function<Board(int)>& draw) {
    std::map<std::string, int> seen;
    for (const Board& tiling : everyTiling(board))
        seen[tiling.text()] = 0;
    const auto kinds = static_cast<int>(seen.size());
    const int expected = std::max(20, 2000 / kinds);
    for (int number = 0; number < expected * kinds; ++number)
        ++seen[draw(number).text()];
    double chiSquare = 0;
    for (const auto& [text, count] : seen)
        chiSquare += std::pow(count - expected, 2) / expected;
    // Wilson and Hilferty: the cube root is nearly normal.
    const double variance = 2.0 / (9 * (kinds - 1));
    return std::ssize(seen) == kinds && std::cbrt(chiSquare / (kinds - 1)) < 1 - variance + 4 * std::sqrt(variance);
}

} // namespace dominoscope::testing
