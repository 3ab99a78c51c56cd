#include "core/questions/coach.h"

#include "core/counting/count.h"
#include "core/pieces/count.h"
#include "core/pieces/inquiry.h"
#include "core/pieces/words/verdict_words.h"
#include "core/questions/places.h"
#include "core/tiling/coaching.h"
#include "core/tiling/verdict_words.h"

namespace dominoscope {

namespace {

Outlook outlookOfDominoes(const Board& board, const Job& job) {
    Analysis analysis = analyze(board, job);
    constexpr std::array kVerdicts{pieces::Verdict::None, pieces::Verdict::Unique, pieces::Verdict::Many};
    Outlook outlook{kVerdicts[static_cast<int>(analysis.verdict)], tell(analysis), cellsOfProof(analysis)};
    if (const std::optional<Hint> hint = findHint(analysis)) {
        const std::vector ends{board.cellAt(std::min(hint->cell, hint->partner)),
                               board.cellAt(std::max(hint->cell, hint->partner))};
        outlook.hint = {{0, ends}, board.cellAt(hint->cell), hint->forced};
    }
    if (analysis.verdict == Verdict::None) outlook.picture = std::move(analysis.obstruction);
    return outlook;
}

Outlook outlookOfPieces(const pieces::Remainder& rest, const pieces::Budget& budget, const Job& job) {
    pieces::Analysis analysis = pieces::analyze(rest.board, rest.tray, budget, job);
    Outlook outlook{analysis.verdict, tell(analysis, rest.tray), {}, pieces::findHint(rest.board, rest.tray, analysis)};
    if (analysis.reason == pieces::Reason::Coloring) outlook.picture = std::move(*analysis.weights);
    if (analysis.cases.deadEndCount() == 1) {
        outlook.cells = {analysis.cases.steps.back().cell};
        outlook.picture = outlook.cells.front();
    }
    return outlook;
}

} // namespace

Phrase Outlook::whyInBrief() const {
    return std::holds_alternative<pieces::WeightProof>(picture) ? say("A coloring proves it.") : why;
}

Outlook outlookOf(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    return hasTray(subject) ? outlookOfPieces(restOf(subject), budget, job) : outlookOfDominoes(subject.board(), job);
}

pieces::FoundTiling tilingOfRest(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    const pieces::Remainder rest = restOf(subject);
    pieces::Meter meter(budget, job);
    try {
        pieces::Decision decision = pieces::decide(rest.board, rest.tray, pieces::kAnyNumber, meter);
        return {decision.hasTiling, std::move(decision.tiling)};
    } catch (const pieces::OutOfBudget&) {
        return {};
    }
}

std::optional<int> firstFatalMove(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    if (!hasTray(subject)) return firstFatalMove(subject.board(), subject.drawing()->moves, job);
    const pieces::FatalMove fatal =
        pieces::firstFatalMove(subject.board(), trayOf(subject), piecesOn(subject), budget, job);
    return fatal.stuck == pieces::Certainty::Yes ? std::optional(fatal.moves) : std::nullopt;
}

Result<std::string> countOfRest(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    if (!hasTray(subject)) return countTilings(subject.board(), job);
    const pieces::Remainder rest = restOf(subject);
    return pieces::countTilings(rest.board, rest.tray, {}, budget, job);
}

} // namespace dominoscope
