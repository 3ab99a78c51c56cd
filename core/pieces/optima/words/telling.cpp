#include "core/pieces/optima/words/telling.h"

#include "core/pieces/optima/words/amounts.h"
#include "core/pieces/optima/words/reasons.h"
#include "core/pieces/words/piece_names.h"

namespace dominoscope::pieces::optima {

namespace {

std::optional<int> countedPieceOf(const Tray& tray, Goal goal) {
    return goal.piece != kAllPieces ? firstTwinsOf(tray)[goal.piece] : onlyPieceOf(tray);
}

Phrase tellDesign(Design design) {
    switch (design) {
    case Design::None: break;
    case Design::Repeating: return say("The pattern repeats.");
    case Design::Bricks: return say("It is put together from small rectangles.");
    case Design::QuarterTurn: return say("It looks the same after a quarter turn.");
    case Design::ThirdTurn: return say("It looks the same after a third of a turn.");
    case Design::HalfTurn: return say("It looks the same after a half turn.");
    case Design::Mirror: return say("It is its own mirror image.");
    }
    return {};
}

Phrase tellBuilt(int best, const Tray& tray, Goal goal) {
    const std::vector amount{amountOf(best, tray, goal)};
    if (best == 0 && !goal.tiles())
        return goal.aim == Aim::Pack ? say("No piece is laid.") : say("No piece fits as it is.");
    switch (goal.aim) {
    case Aim::Pack: return say("There is room for %1.", amount);
    case Aim::Block: return say("With %1 blocked, no %2 fits.", {amount[0], anyPieceOf(tray)});
    case Aim::Jam: return say("With %1 laid like this, no more can be laid.", amount);
    default: return say("This tiling has %1.", amount);
    }
}

Phrase tellBoundItself(int bound, const Tray& tray, Goal goal) {
    const std::vector amount{amountOf(bound, tray, goal)};
    switch (goal.aim) {
    case Aim::Pack: return say("So the most that can fit is %1.", {bound});
    case Aim::Block: return say("So it takes at least %1.", amount);
    case Aim::Jam: return say("So a jam takes at least %1.", amount);
    case Aim::Most: return say("So a tiling has at most %1.", amount);
    default: return say("So a tiling has at least %1.", amount);
    }
}

Phrase builtTitleOf(int best, const Tray& tray, Goal goal) {
    switch (goal.aim) {
    case Aim::Pack: return sayOf(best, "%n fits", "%n fit");
    case Aim::Block: return sayOf(best, "%n leaves no room", "%n leave no room");
    case Aim::Jam: return sayOf(best, "%n jams it", "%n jam it");
    default: return amountOf(best, tray, goal);
    }
}

Phrase headlineOf(const Optimum& optimum, const Tray& tray) {
    const Goal goal = optimum.goal;
    const int bound = optimum.bound.number;
    if (!optimum.best) return optimum.impossible ? say("No tiling") : say("Unknown");
    const int best = *optimum.best;
    if (best != bound) return say("Between %1 and %2", {std::min(best, bound), std::max(best, bound)});
    switch (goal.aim) {
    case Aim::Pack: return best == 0 ? say("None fits") : sayOf(best, "%n fits, and no more", "%n fit, and no more");
    case Aim::Block: return sayOf(best, "%n cell blocks it", "%n cells block it");
    case Aim::Jam: return sayOf(best, "%n piece jams it", "%n pieces jam it");
    case Aim::Most: return say("At most %1", {amountOf(best, tray, goal)});
    default: return say("At least %1", {amountOf(best, tray, goal)});
    }
}

Phrase boundTitleOf(const Optimum& optimum) {
    const Goal goal = optimum.goal;
    if (optimum.impossible) return say("Why not");
    if (!optimum.isSettled())
        return goal.maximizes() ? say("At most %1", {optimum.bound.number})
                                : say("At least %1", {optimum.bound.number});
    if (goal.tiles()) return goal.maximizes() ? say("No tiling has more") : say("No tiling has fewer");
    return goal.maximizes() ? say("No more do") : say("No fewer do");
}

Phrase tellShortage(const Optimum& optimum) {
    if (optimum.isSettled() || optimum.impossible) return {};
    Phrase ended = optimum.shortage == Shortage::Memory ? say("The search ran out of memory.")
                                                        : say("The search ran out of time.");
    if (!optimum.best) return ended;
    const auto [least, most] = std::minmax(*optimum.best, optimum.bound.number);
    return sentences({ended, say("The answer is between %1 and %2.", {least, most})});
}

} // namespace

Phrase amountOf(int number, const Tray& tray, Goal goal) {
    if (goal.aim == Aim::Block) return cellsInAll(number);
    const std::optional<int> piece = countedPieceOf(tray, goal);
    return piece ? numberOf(number, tray, *piece) : piecesInAll(number);
}

Phrase questionFor(const Tray& tray, Goal goal) {
    const std::optional<int> piece = countedPieceOf(tray, goal);
    const std::vector counted{piece ? pluralOf(tray, *piece) : say("pieces")};
    switch (goal.aim) {
    case Aim::Pack: return say("How many %1 fit on this board?", counted);
    case Aim::Block: return say("How few cells must be blocked, so that no %1 fits?", {anyPieceOf(tray)});
    case Aim::Jam: return say("How few %1 can lie so that there is no room for another?", counted);
    case Aim::Most: return say("How many %1 can a tiling have?", counted);
    default: return say("How few %1 can a tiling have?", counted);
    }
}

Telling tell(const Optimum& optimum, const Tray& tray) {
    const Goal goal = optimum.goal;
    Telling telling{questionFor(tray, goal), headlineOf(optimum, tray),
                    optimum.impossible ? say("No tiling") : say("None found"), boundTitleOf(optimum)};
    Phrase built = optimum.impossible ? Phrase() : say("No way to do it was found.");
    if (optimum.best) {
        built = tellBuilt(*optimum.best, tray, goal);
        telling.builtTitle = builtTitleOf(*optimum.best, tray, goal);
    }
    telling.construction = optimum.impossible
                               ? say("No tiling can be made at all.")
                               : sentences({built, optimum.best > 2 ? tellDesign(optimum.design) : Phrase()});

    ToldReason told =
        optimum.impossible ? tellReason(*optimum.impossible, tray) : tellReason(optimum.bound, tray, goal);
    const bool isOpen = !optimum.best && !optimum.impossible && std::holds_alternative<Searched>(optimum.bound.proof);
    if (isOpen) {
        told = {{{say("No bound was found either."), false}}};
        telling.boundTitle = say("No bound found");
    }
    const bool goesWithoutSaying = isOpen || (optimum.bound.number == 0 && !goal.maximizes());
    const Phrase ending = optimum.impossible  ? say("So there is no tiling.")
                          : goesWithoutSaying ? Phrase()
                                              : tellBoundItself(optimum.bound.number, tray, goal);
    std::vector summary{built, told.inShort};
    for (const Beat& beat : told.inShort.empty() ? told.beats : std::vector<Beat>())
        summary.push_back(beat.words);
    summary.insert(summary.end(), {ending, tellShortage(optimum)});
    telling.summary = sentences(std::move(summary));
    const Phrase meet =
        optimum.isSettled() ? say("Nothing does better, so the answer is %1.", {optimum.bound.number}) : Phrase();
    telling.upshot = optimum.impossible ? ending : sentences({built, meet, tellShortage(optimum)});
    told.beats.back().words = sentences({told.beats.back().words, ending});
    telling.reason = std::move(told.beats);
    return telling;
}

} // namespace dominoscope::pieces::optima
