#include "core/basics/limits.h"
#include "core/document/source.h"
#include "core/formats/board_text.h"
#include "core/problems/catalog/catalog.h"
#include "core/tiling/analysis.h"
#include "tests/bench/boards.h"
#include "tests/bench/comparison.h"
#include "tests/bench/comparisons.h"

#include <fmt/format.h>

#include <sstream>

namespace dominoscope::testing {

namespace {

/// Work on a million cells beside the same on a tenth of them, and where asked on ten times as many.
void compareSizes(const std::string& name, const std::function<Work(int side)>& prepare, bool tenMillion = false) {
    const auto on = [&](int side) {
        return Contender{std::to_string(side), [prepare, side] { return prepare(side); }};
    };
    compare({"scaling/" + name, {on(1000), on(316)}, Goal::TimesSlowerAtMost, 15});
    if (tenMillion) compare({"scaling/large-" + name, {on(3162), on(1000)}, Goal::TimesSlowerAtMost, 15});
}

Work checking(std::string_view name, const std::string& input) {
    const Problem* problem = findProblem(name);
    std::ostringstream answer;
    if (!problem->solve(input, answer)) return [] { return ""; };
    return [problem, input, text = answer.str()] { return problem->check(input, text, {}) ? "checked" : ""; };
}

std::string coloringInput(int side) {
    std::string row;
    for (int column = 0; column < side; column += 2)
        row += "LR";
    std::string input = fmt::format("1\n{0} {0}\n", side);
    for (int left = side; left > 0; --left)
        input += row + '\n';
    return input;
}

} // namespace

void compareScaling() {
    compareSizes("read", [](int side) -> Work {
        return
            [text = squareWithoutDominoes(side, 0.05).text()] { return std::to_string(readBoard(text)->board.area()); };
    });
    const auto readingOneColumn = []() -> Work {
        return [] {
            // The text counts too.
            std::string text(2 * kMaxCells, '\n');
            for (std::size_t at = 0; at < text.size(); at += 2)
                text[at] = '.';
            return std::to_string(readSource(std::move(text))->document.subject.board().rows());
        };
    };
    compare({"memory/read-one-column", {{"ours", readingOneColumn}}, Goal::MegabytesAtMost, 200});
    compareSizes("check-crazy", [](int side) { return checking("crazy", std::to_string(side)); });
    compareSizes("check-coloring", [](int side) { return checking("coloring", coloringInput(side)); });
    compareSizes("check-castle", [](int side) { return checking("castle", fmt::format("1\n{}\n", side)); });
    for (const BoardKind& kind : boardKinds()) {
        if (kind.name == "crazy" || kind.name == "spiral-1") {
            compareSizes("force-" + kind.name, [&kind](int side) -> Work {
                return [board = kind.make(side)] { return std::to_string(force(board).stepCount()); };
            });
        }
        const auto analyzing = [&kind](int side) -> Work {
            return [board = kind.make(side)] { return std::to_string(analyze(board).dominoesThatFit); };
        };
        compareSizes("analyze-" + kind.name, analyzing, kind.hasTarget || kind.name == "square");
    }
}

} // namespace dominoscope::testing
