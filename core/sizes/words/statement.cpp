#include "core/sizes/words/statement.h"

#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/noun.h"
#include "core/pieces/words/piece_names.h"
#include "core/sizes/words/conditions.h"
#include "core/sizes/words/description.h"

#include <fmt/format.h>

namespace dominoscope::sizes {

namespace {

std::vector<SizeClass> classesWhere(const Theorem& theorem, bool tileable) {
    std::vector<SizeClass> classes;
    for (const Rule& rule : theorem.rules) {
        if (rule.tileable() == tileable) classes.push_back(rule.sizes);
    }
    return classes;
}

/// What follows "when". Empty if no size is in the set, or if `always` holds.
Phrase clauseOf(const Description& set) {
    Phrase clause = set.when.empty() || set.unless.empty() ? set.when : say("%1, unless %2", {set.when, set.unless});
    if (set.besides.empty()) return clause;
    if (set.unless.empty()) return eitherOf({clause, set.besides});
    return clause.empty() ? set.besides : say("%1, and otherwise when %2", {set.besides, clause});
}

/// Empty if the classes hold no size. Lists of single sizes are left out when they are long and need not be complete.
Phrase clauseOf(const Family& family, const std::vector<SizeClass>& classes, bool complete) {
    constexpr int kMostListed = 8;
    constexpr std::size_t kLongestForAPart = 200;
    Phrase byRules =
        sayOf(std::ssize(classes), "its size is in %n proved class", "its size is in one of %n proved classes");
    std::optional<Description> set = describe(family, classes);
    if (!set) return byRules;
    if (!complete && set->listedBesides > kMostListed && !set->when.empty()) set->besides = {};
    if (set->always) set->when = say("it has any size");
    return complete || english(clauseOf(*set)).size() <= kLongestForAPart ? clauseOf(*set) : byRules;
}

Phrase piecesOf(const pieces::Tray& tray) {
    constexpr int kMostNamed = 3;
    if (tray.count() > kMostNamed) return pieces::nounOfTray(tray);
    std::vector<Phrase> names;
    for (int piece = 0; piece < tray.count(); ++piece) {
        if (tray.pieces[piece].most > 0) names.push_back(pieces::pluralOf(tray, piece));
    }
    return allOf(names);
}

Phrase boardsOf(const Family& family) {
    return family.isOfRectangles() ? wordsFor(family) : say("This board, grown to %1,", {wordsFor(family)});
}

Phrase completeStatement(const Theorem& theorem, const Phrase& boards, const Phrase& tray) {
    const std::vector<SizeClass> classes = classesWhere(theorem, true);
    if (classes.empty()) return say("%1 can never be tiled with %2.", {boards, tray});
    if (const auto set = describe(theorem.family, classes); set && set->always && set->besides.empty()) {
        return set->unless.empty() ? say("%1 can always be tiled with %2.", {boards, tray})
                                   : say("%1 can be tiled with %2, except when %3.", {boards, tray, set->unless});
    }
    return say("%1 can be tiled with %2 exactly when %3.", {boards, tray, clauseOf(theorem.family, classes, true)});
}

Phrase wordsForTheRest(const Theorem& theorem) {
    const std::optional<Size> last = theorem.seenUpTo;
    const auto isReached = [&](Size size) { return last && size.rows <= last->rows && size.columns <= last->columns; };
    if (std::any_of(theorem.seen.begin(), theorem.seen.end(), isReached))
        return say("No other size has a tiling as far as it was tried: that is seen up to %1, not proved.",
                   {wordsFor(*last)});
    if (last) return say("That settles every size up to %1; the rest is not proved.", {wordsFor(*last)});
    return say("The other sizes are not proved.");
}

std::string lengthsOf(Progression lengths) {
    if (lengths.step == 0) return std::to_string(lengths.start);
    return fmt::format("{}, {}, {}, …", lengths.start, lengths.start + lengths.step, lengths.start + 2 * lengths.step);
}

} // namespace

Phrase statementOf(const Theorem& theorem) {
    const Phrase boards = boardsOf(theorem.family);
    const Phrase tray = piecesOf(theorem.tray);
    if (theorem.complete) return completeStatement(theorem, boards, tray);
    const Phrase yes = clauseOf(theorem.family, classesWhere(theorem, true), false);
    const Phrase no = clauseOf(theorem.family, classesWhere(theorem, false), false);
    if (yes.empty() && no.empty()) return say("No size of %1 was settled.", {wordsFor(theorem.family)});
    if (yes.empty())
        return sentences({say("%1 cannot be tiled with %2 when %3.", {boards, tray, no}), wordsForTheRest(theorem)});
    return sentences({say("%1 can be tiled with %2 when %3.", {boards, tray, yes}),
                      no.empty() ? Phrase() : say("It cannot when %1.", {no}), wordsForTheRest(theorem)});
}

Phrase headlineOf(const Theorem& theorem) {
    if (theorem.complete) return say("Proved for all sizes");
    return theorem.rules.empty() ? say("Not proved") : say("Proved for some sizes");
}

Phrase wordsFor(const Family& family) {
    const Size first = family.firstSize();
    const int wider = first.columns - first.rows;
    switch (family.growth) {
    case Growth::Both: return verbatim("M × N");
    case Growth::Rows: return verbatim(fmt::format("N × {}", first.columns));
    case Growth::Columns: return verbatim(fmt::format("{} × N", first.rows));
    case Growth::Square: break;
    }
    return verbatim(wider == 0 ? "N × N" : fmt::format("N × (N {} {})", wider > 0 ? "+" : "−", std::abs(wider)));
}

Phrase wordsFor(const Family& family, const SizeClass& sizes) {
    if (sizes.isOneSize()) return wordsFor(sizes.start());
    if (family.growth != Growth::Both) return verbatim("N = " + lengthsOf(sizes[family.mainAxis()]));
    return allOf({verbatim("M = " + lengthsOf(sizes.rows)), verbatim("N = " + lengthsOf(sizes.columns))});
}

} // namespace dominoscope::sizes
