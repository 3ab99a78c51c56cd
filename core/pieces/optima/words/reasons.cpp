#include "core/pieces/optima/words/reasons.h"

#include "core/pieces/optima/words/amounts.h"
#include "core/pieces/optima/words/weighing_words.h"
#include "core/pieces/tray/simplifying.h"
#include "core/pieces/words/case_words.h"
#include "core/pieces/words/piece_names.h"
#include "core/pieces/words/verdict_words.h"
#include "core/pieces/words/weight_words.h"

#include <algorithm>

namespace dominoscope::pieces::optima {

namespace {

struct ReasonTeller {
    const Tray& tray;
    Goal goal;
    int bound;

    ToldReason operator()(const Searched& /*proof*/) const {
        return {{{say("A search ruled out anything better than %1, but found no short reason.", {bound}), false}}};
    }

    ToldReason operator()(const AreaChoice& /*proof*/) const {
        const std::vector amount{amountOf(bound, tray, goal)};
        return {{{goal.maximizes()
                      ? say("No choice from the tray that has just the board's area holds more than %1.", amount)
                      : say("No choice from the tray that has just the board's area holds fewer than %1.", amount),
                  false}}};
    }

    ToldReason operator()(const Weighing& weighing) const { return {tellWeighing(weighing, tray, goal, bound)}; }

    ToldReason operator()(const Places& places) const {
        const auto count = std::ssize(places.placements);
        const Phrase shown =
            places.apart ? sayOf(count, "Here is %n place for a piece.",
                                 "Here are %n places for a piece, and no two share a cell.")
                         : say("Give these places for a piece the numbers shown. They add up to %1.", {places.total});
        if (goal.aim == Aim::Block && places.apart)
            return {{{shown},
                     {sayOf(count, "It needs a blocked cell.", "Each of the %n needs a blocked cell of its own.")}}};
        const std::vector most{amountOf(bound - 1, tray, goal), productOf(bound - 1, places.reach),
                               Phrase(places.total)};
        Beat spoils{{}, true, places.example, places.reach};
        Beat falls = places.apart ? spoils : Beat();
        if (goal.aim == Aim::Block) {
            spoils.words = say("Each place needs a blocked cell, and the places on any one cell add up to at most %1.",
                               {places.reach});
            falls.words = say("So %1 would spoil places worth at most %2, and not all %3.", most);
        } else if (places.apart) {
            spoils.words =
                say("In a jam, some piece overlaps each place. One piece overlaps at most %1.", {places.reach});
            falls.words = say("So %1 would overlap at most %2, and not all %3.", most);
        } else {
            spoils.words =
                say("In a jam, some piece overlaps each place. Those that one piece overlaps add up to at most %1.",
                    {places.reach});
            falls.words = say("So %1 would spoil places worth at most %2, and not all %3.", most);
        }
        return {{{sentences({shown, lasts()})}, std::move(spoils), std::move(falls)}};
    }

    ToldReason operator()(const Regions& regions) const {
        constexpr std::size_t kMostShapesInShort = 3;
        std::int64_t count = 0;
        std::vector<Phrase> terms;
        for (const Part& part : regions.parts) {
            count += std::ssize(part.corners);
            const std::vector<Phrase> factors{part.corners.size(), part.need};
            terms.push_back(part.corners.size() == 1 ? Phrase(part.need) : say("%1 × %2", factors));
        }
        ToldReason told{
            {{sentences({sayOf(count, "Look at this part of the board.", "Mark off these %n parts."), lasts()})}}};
        for (const Part& part : regions.parts) {
            told.beats.push_back({needOf(part),
                                  true,
                                  placementAt(0, part.room.cells, part.corners[0]).cells,
                                  {},
                                  placementAt(0, part.tooFew, part.corners[0]).cells});
        }
        Phrase sum = terms[0];
        for (std::size_t at = 1; at < terms.size(); ++at)
            sum = say("%1 + %2", {sum, terms[at]});
        const bool isShort = regions.parts.size() <= kMostShapesInShort;
        Beat last = told.beats.back();
        last.words = count == 1 ? Phrase()
                                : say("Together they need %1.",
                                      {isShort ? say("%1 = %2", {sum, regions.total}) : regions.total});
        if (goal.aim == Aim::Jam) {
            last.words = sentences(
                {last.words, say("A piece covers at most %1, so %2 would cover at most %3.",
                                 {cellsInAll(regions.reach), piecesInAll(bound - 1), (bound - 1) * regions.reach})});
        }
        told.beats.push_back(last);
        if (!isShort)
            told.inShort =
                sentences({told.beats[0].words,
                           say("With fewer cells taken than its number, each still holds a piece."), last.words});
        return told;
    }

    ToldReason operator()(const NoTiling& none) const {
        ToldReason told = tellReason(none.analysis, none.tray);
        const Phrase supposed =
            sentences({suppose(none.tray), none.tray != tray ? say("Let the tray ask for that.") : Phrase()});
        told.beats.insert(told.beats.begin(), {supposed, false});
        if (!told.inShort.empty()) told.inShort = sentences({supposed, told.inShort});
        return told;
    }

    [[nodiscard]] Phrase suppose(const Tray& rival) const {
        const Phrase better = amountOf(goal.beyond(bound), tray, goal);
        if (goal.aim == Aim::Most && goal.piece != kAllPieces)
            return say("Suppose that a tiling had at least %1.", {better});
        if (goal.aim == Aim::Fewest && goal.piece != kAllPieces)
            return bound == 1 ? say("Suppose that a tiling had no %1.", {nameOf(tray, goal.piece)})
                              : say("Suppose that a tiling had at most %1.", {better});
        if (goal.tiles()) {
            // The area turns the number of all pieces into a limit on one.
            const int piece =
                static_cast<int>(std::mismatch(tray.pieces.begin(), tray.pieces.end(), rival.pieces.begin()).first -
                                 tray.pieces.begin());
            Phrase supposed = goal.maximizes() ? say("Suppose that a tiling had at least %1.", {better})
                                               : say("Suppose that a tiling had at most %1.", {better});
            if (piece == tray.count()) return supposed;
            const Piece& limited = rival.pieces[piece];
            return sentences(
                {std::move(supposed), limited.least > tray.pieces[piece].least
                                          ? say("To have just the board's area, it would need at least %1.",
                                                {numberOf(limited.least, tray, piece)})
                                          : say("To have just the board's area, it could hold at most %1.",
                                                {numberOf(limited.most, tray, piece)})});
        }
        if (rival.count() == tray.count())
            return say("If there were room for %1, they would tile the board.", {better});
        const Piece& gaps = rival.pieces.back();
        return gaps.least == gaps.most
                   ? sayOf(gaps.most,
                           "If there were room for %1, they would tile the board along with %n monomino in the gap.",
                           "If there were room for %1, they would tile the board along with %n monominoes in the gaps.",
                           {better})
                   : sayOf(gaps.most,
                           "If there were room for %1, they would tile the board along with at most %n monomino in the "
                           "gap.",
                           "If there were room for %1, they would tile the board along with at most %n monominoes in "
                           "the gaps.",
                           {better});
    }

    [[nodiscard]] Phrase needOf(const Part& part) const {
        const bool isBox = heightOf(part.cells) * widthOf(part.cells) == std::ssize(part.cells);
        const Phrase name =
            isBox ? say("a part of %1 × %2", {heightOf(part.cells), widthOf(part.cells)}) : say("a part of this shape");
        const std::vector<Phrase> words{name, part.need};
        if (goal.aim == Aim::Block)
            return part.need == 1
                       ? say("A piece fits into %1, so that needs a blocked cell.", {name})
                       : sayOf(part.need - 1, "With any one cell blocked, %1 still holds a piece, so it needs %2.",
                               "With any %n cells blocked, %1 still holds a piece, so it needs %2.", words);
        return part.need == 1
                   ? say("A piece fits into %1, so a jam covers a cell of it.", {name})
                   : sayOf(part.need - 1,
                           "With any one cell covered, %1 still holds a piece, so a jam covers %2 of its cells.",
                           "With any %n cells covered, %1 still holds a piece, so a jam covers %2 of its cells.",
                           words);
    }

    /// A jam could also come from an empty tray.
    [[nodiscard]] Phrase lasts() const {
        if (std::none_of(tray.pieces.begin(), tray.pieces.end(), isLimited)) return {};
        return say("Until %1 are laid, the tray still has each piece that is shown.", {piecesInAll(bound)});
    }
};

} // namespace

ToldReason tellReason(const Bound& bound, const Tray& tray, Goal goal) {
    if (bound.number == 0 && !goal.maximizes()) return {{{say("Nothing is less than none."), false}}};
    return std::visit(ReasonTeller{trayFor(tray, goal), goal, bound.number}, bound.proof);
}

ToldReason tellReason(const Analysis& none, const Tray& tray) {
    ToldReason told;
    if (none.weights) {
        const ToldWeights parts = tellInParts(*none.weights, tray);
        Beat beat{sentences({parts.colors, parts.points})};
        if (!beat.words.empty()) told.beats.push_back(beat);
        for (const PieceSums& piece : none.weights->pieces) {
            if (piece.sums.empty() || !beat.example.empty() || parts.leavesOut(piece.sums[0].example.piece)) continue;
            beat.example = piece.sums.back().example.cells;
            if (!none.weights->coversColorsEqually)
                beat.amount = parts.scoring.of(piece.sums.back().sum, std::ssize(beat.example));
        }
        for (const Phrase& words : {parts.covers, parts.pieceCount, parts.conclusion}) {
            beat.words = words;
            if (!words.empty()) told.beats.push_back(beat);
        }
        return told;
    }
    for (int step = 0; step < std::ssize(none.cases.steps); ++step)
        told.beats.push_back({.words = tellStep(none.cases, step, tray.grid), .caseStep = step});
    told.inShort = pieces::tell(none, tray);
    told.beats.push_back({.words = told.inShort, .caseStep = static_cast<int>(none.cases.steps.size()) - 1});
    return told;
}

} // namespace dominoscope::pieces::optima
