#include "core/pieces/words/case_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dominoscope::pieces {

namespace {

Phrase tellWays(const CaseStep& step, bool isInACase, Grid grid) {
    const Phrase cell = verbatim(nameOf(step.cell, grid));
    if (step.kind == CaseStep::Kind::DeadEnd)
        return isInACase ? say("Cell %1 cannot be covered by any piece. This case fails.", {cell})
                         : say("Cell %1 cannot be covered by any piece. So there is no tiling.", {cell});
    if (step.kind == CaseStep::Kind::Forced)
        return say("Cell %1 can be covered in only one way, so this piece is forced.", {cell});
    if (step.branches == 1)
        return say("Cell %1 can be covered in %2 ways, but they are all alike by symmetry.", {cell, step.ways});
    if (step.ways == step.branches)
        return say("Cell %1 can be covered in %2 ways. Suppose it is way %3.", {cell, step.ways, step.branch});
    return say("Cell %1 can be covered in %2 ways, or %3 up to symmetry. Suppose it is way %4.",
               {cell, step.ways, step.branches, step.branch});
}

} // namespace

std::string caseLabelAt(const CaseTree& tree, int step) {
    // Ways that are all alike by symmetry make no cases.
    std::vector<int> numbers;
    for (; step >= 0; step = tree.steps[step].parent) {
        if (tree.steps[step].branches > 1) numbers.insert(numbers.begin(), tree.steps[step].branch);
    }
    return fmt::format("{}", fmt::join(numbers, "."));
}

Phrase tellStep(const CaseTree& tree, int step, Grid grid) {
    const std::string label = caseLabelAt(tree, step);
    return sentences({label.empty() ? Phrase() : say("Case %1:", {verbatim(label)}),
                      tellWays(tree.steps[step], !label.empty(), grid)});
}

} // namespace dominoscope::pieces
