#include "core/pieces/tray/forms.h"
#include "core/sizes/rules/weighing.h"
#include "core/sizes/words/description.h"
#include "core/sizes/words/statement.h"

#include <map>
#include <set>

namespace dominoscope::sizes {

namespace {

using Claim = PeriodicColoring::Claim;

/// For each size of piece, the weights that one can cover.
std::map<int, std::set<std::int64_t>> coversOf(const PeriodicColoring& coloring, const pieces::Tray& tray) {
    std::map<int, std::set<std::int64_t>> covers;
    for (const pieces::Form& form : pieces::formsOf(tray)) {
        const std::vector<std::int64_t> weights = weightsUnder(coloring, form.cells);
        covers[static_cast<int>(form.cells.size())].insert(weights.begin(), weights.end());
    }
    return covers;
}

Phrase wordsForCovers(const std::map<int, std::set<std::int64_t>>& covers) {
    std::vector<Phrase> each;
    for (const auto& [cells, weights] : covers) {
        const Phrase amounts = oneOf({weights.begin(), weights.end()});
        each.push_back(covers.size() == 1
                           ? say("Wherever it lies, a piece covers %1 of the shaded cells.", {amounts})
                           : say("A piece of %1 cells covers %2 of the shaded cells.", {cells, amounts}));
    }
    return sentences(each);
}

/// How many shaded cells the pieces of a whole tiling would cover.
Phrase wordsForTotal(const PeriodicColoring& coloring, std::int64_t cells, bool exact) {
    const std::int64_t due = coloring.share * cells / coloring.per;
    if (exact) return say("exactly %1", {due});
    if (coloring.claim == Claim::AtMost) return say("at most %1", {due});
    if (coloring.claim == Claim::AtLeast)
        return say("at least %1", {(coloring.share * cells + coloring.per - 1) / coloring.per});
    const std::int64_t remainder = due % coloring.modulus;
    if (coloring.modulus == 2) return remainder == 0 ? say("an even number") : say("an odd number");
    return remainder == 0 ? say("a multiple of %1", {coloring.modulus})
                          : say("%1 more than a multiple of %2", {remainder, coloring.modulus});
}

struct ReasonTeller {
    const Theorem& theorem;
    const Rule& rule;
    Size size;

    Phrase operator()(const Bands& /*bands*/) const {
        const SizeClass& sizes = rule.sizes;
        const Phrase start = wordsFor(sizes.start());
        if (sizes.isOneSize()) return say("%1 has a tiling of its own.", {start});
        const Phrase rows = sayOf(sizes.rows.step, "%n row", "%n rows");
        const Phrase columns = sayOf(sizes.columns.step, "%n column", "%n columns");
        Phrase added = sizes.rows.step == 0 ? columns : rows;
        if (sizes.rows.step > 0 && sizes.columns.step > 0)
            added = theorem.family.growth == Growth::Square ? allOf({rows, columns}) : oneOf({rows, columns});
        if (rule.reason() == Reason::Gluing)
            return say("Take a tiling of %1, and glue in blocks that add %2, as often as you like.", {start, added});
        return say("A tiling of %1 takes in a band of %2. Pieces cross both edges of a band alike, so it can be "
                   "repeated as often as you like.",
                   {start, added});
    }

    Phrase operator()(const PeriodicColoring& coloring) const {
        const Scales::Load load = Scales(theorem.family, coloring).loadAt(size);
        const std::map<int, std::set<std::int64_t>> covers = coversOf(coloring, theorem.tray);
        const bool oneSize = covers.size() == 1;
        if (load.cells % coloring.per != 0 && (oneSize || coloring.claim == Claim::Remainder)) {
            const Phrase board = sayOf(load.cells, "%1 has %n cell, which is no multiple of %2.",
                                       "%1 has %n cells, which is no multiple of %2.", {wordsFor(size), coloring.per});
            return sentences({oneSize ? say("Each piece has %1 cells.", {coloring.per})
                                      : say("The cells of each piece are a multiple of %1.", {coloring.per}),
                              board});
        }
        if (*std::max_element(coloring.weights.begin(), coloring.weights.end()) > 1)
            return say("Wherever a piece lies, the numbers under it add up to a multiple of %1. But all the numbers of "
                       "%2 add up to %3, which is none.",
                       {coloring.modulus, wordsFor(size), load.weight});
        const bool exact = oneSize && covers.begin()->second.size() == 1;
        const Phrase total = wordsForTotal(coloring, load.cells, exact);
        return sentences({wordsForCovers(covers), oneSize
                                                      ? sayOf(load.cells / covers.begin()->first,
                                                              "So the %n piece for %1 covers %2, but the board has %3.",
                                                              "So the %n pieces for %1 cover %2, but the board has %3.",
                                                              {wordsFor(size), total, load.weight})
                                                      : say("So pieces that fill %1 cover %2, but the board has %3.",
                                                            {wordsFor(size), total, load.weight})});
    }

    Phrase operator()(const CornerCases& cases) const {
        const bool near = rule.reason() == Reason::Corner;
        if (cases.tree.steps.size() == 1)
            return near ? say("No piece can cover the marked cell, however the board goes on.")
                        : say("No piece can cover the marked cell.");
        const int ends = cases.tree.deadEndCount();
        if (near)
            return sayOf(ends, "Near this corner the pieces are forced, and leave a cell that nothing covers.",
                         "Near this corner there are %n cases, and each leaves a cell that nothing covers.");
        return sayOf(ends, "The pieces are forced, and leave a cell that nothing covers.",
                     "There are %n cases, and each leaves a cell that nothing covers.");
    }

    Phrase operator()(const Frontiers& frontiers) const {
        const Phrase sweep = rule.reason() == Reason::Frontiers
                                 ? say("Fill the strip from one end, in every possible way.")
                                 : sayOf(frontiers.side.depth, "Cover just the cells along one edge, in every way.",
                                         "Cover just the %n lines along one edge, in every way.");
        if (frontiers.loopsTo < 0 || frontiers.reached.back().empty())
            return sentences({sweep, say("At length %1, no way ends flush with the board.", {size[frontiers.along]})});
        return sentences({sweep, sayOf(std::ssize(frontiers.reached) - frontiers.loopsTo,
                                       "Soon the same ragged ends come up at each step, and at length %1 none of them "
                                       "ends flush with the board.",
                                       "Soon the same ragged ends come round every %n steps, and at length %1 none of "
                                       "them ends flush with the board.",
                                       {size[frontiers.along]})});
    }
};

} // namespace

Size sampleOf(const Theorem& theorem, const Rule& rule) {
    if (rule.tileable()) return rule.sizes.start();
    int room = 4;
    for (const pieces::Form& form : pieces::formsOf(theorem.tray))
        room = std::max({room, pieces::heightOf(form.cells) + 1, pieces::widthOf(form.cells) + 1});
    const auto* cases = std::get_if<CornerCases>(&rule.certificate);
    const auto* frontiers = std::get_if<Frontiers>(&rule.certificate);
    Size steps;
    for (const Axis axis : kAxes) {
        int wanted = room;
        if (rule.reason() == Reason::Coloring) wanted += std::min(2, theorem.family.firstSize()[axis] - 1);
        if (cases != nullptr) wanted += cases->sides[axis].depth;
        if (frontiers != nullptr) wanted += axis == frontiers->along ? room : frontiers->side.depth;
        while (rule.sizes[axis].step > 0 && rule.sizes.after(steps)[axis] < wanted)
            ++steps[axis];
    }
    if (theorem.family.growth == Growth::Square) steps.rows = steps.columns = std::max(steps.rows, steps.columns);
    // A size that a plainer rule settles would be a poor example.
    for (const Size more : {Size{0, 0}, Size{0, 1}, Size{1, 0}, Size{1, 1}, Size{0, 2}, Size{2, 0}, Size{2, 2}}) {
        const Size size = rule.sizes.after({steps.rows + more.rows, steps.columns + more.columns});
        if (theorem.ruleFor(size) == &rule) return size;
    }
    return rule.sizes.after(steps);
}

Phrase tell(const Theorem& theorem, const Rule& rule, Size size) {
    return std::visit(ReasonTeller{theorem, rule, size}, rule.certificate);
}

Phrase tell(const Theorem& theorem, const Rule& rule) {
    Phrase why = tell(theorem, rule, sampleOf(theorem, rule));
    if (rule.tileable() || rule.sizes.isOneSize()) return why;
    return sentences({why, say("The same holds for all these sizes.")});
}

Phrase tell(const Theorem& theorem, Size size) {
    const Rule* rule = theorem.ruleFor(size);
    if (rule == nullptr)
        return theorem.isOnlySeen(size)
                   ? say("A search found no tiling of %1. That is seen, not proved.", {wordsFor(size)})
                   : say("No rule covers %1, so it is open.", {wordsFor(size)});
    if (rule->tileable() && size == rule->sizes.start()) return say("%1 has a tiling.", {wordsFor(size)});
    return sentences(
        {rule->tileable() ? say("%1 has a tiling.", {wordsFor(size)}) : say("%1 has no tiling.", {wordsFor(size)}),
         tell(theorem, *rule, size)});
}

} // namespace dominoscope::sizes
