#include "core/pieces/optima/rivalry.h"

#include "core/pieces/inquiry.h"
#include "core/pieces/proofs/totals.h"
#include "core/pieces/proving/case_search.h"
#include "core/pieces/proving/explaining.h"
#include "core/pieces/proving/pattern_search.h"
#include "core/pieces/proving/weight_search.h"

namespace dominoscope::pieces::optima {

std::optional<Tray> Rivalry::trayAgainst(int bound) const {
    return trayToBeat(standing_.tray, standing_.goal, standing_.area, bound);
}

void Rivalry::offer(int bound, Tray tray, WeightProof proof) {
    Analysis analysis;
    analysis.verdict = Verdict::None;
    analysis.reason = proof.pattern.kind == PatternKind::Plain ? Reason::Area : Reason::Coloring;
    analysis.weights = std::move(proof);
    standing_.offer(Bound{bound, NoTiling{std::move(tray), std::move(analysis)}});
}

void Rivalry::measure() {
    std::vector<Supply> supplies = weightlessSuppliesOf(standing_.tray);
    const std::vector<int> points = pointsOf(standing_.tray, standing_.goal);
    for (std::size_t piece = 0; piece < supplies.size(); ++piece)
        supplies[piece].sums = {points[piece]};
    const std::optional<Extremes> range = Totals(supplies, standing_.area, standing_.meter.job()).extremes();
    if (!range) return;
    const int bound = static_cast<int>(standing_.goal.maximizes() ? range->highest : range->lowest);
    // A tray that falls short can be told step by step.
    if (std::optional<Tray> tray = trayAgainst(bound)) {
        if (std::optional<WeightProof> proof = proofByArea(standing_.board, *tray, standing_.meter))
            offer(bound, std::move(*tray), std::move(*proof));
    }
    standing_.offer(Bound{bound, AreaChoice()});
}

bool Rivalry::colorAgainst(int bound) {
    std::optional<Tray> tray = colored_.insert(bound).second ? trayAgainst(bound) : std::nullopt;
    if (!tray) return false;
    std::optional<WeightProof> proof = proofByArea(standing_.board, *tray, standing_.meter);
    if (!proof) proof = findPatternProof(standing_.board, *tray, standing_.meter);
    if (proof) offer(bound, std::move(*tray), std::move(*proof));
    return proof.has_value();
}

void Rivalry::color() {
    if (!standing_.wants(BoundReason::Coloring) || colorAgainst(standing_.best())) return;
    // Most colorings gain little, so the steps begin small.
    for (int step = 1; step > 0 && !standing_.isSettled();) {
        const int bound = standing_.bound() + standing_.signedFor(step);
        step = standing_.goal.prefers(bound, standing_.best()) && colorAgainst(bound) ? 2 * step : step / 2;
    }
}

void Rivalry::reach(int rounds) {
    constexpr int kMostGaps = 8;
    if (standing_.isSettled() || isLoose_) return;
    const int next = standing_.bound() + standing_.signedFor(1);
    const std::optional<Tray> tray = trayAgainst(next);
    const int kinds = standing_.tray.count();
    if (!tray || (tray->count() > kinds && tray->pieces.back().most > kMostGaps)) return;
    Decision decision = decide(standing_.board, *tray, rounds, standing_.meter);
    if (decision.hasTiling == Certainty::No) standing_.offer(Bound{next});
    if (decision.hasTiling != Certainty::Yes) return;
    std::erase_if(decision.tiling, [&](const Placement& placement) { return placement.piece == kinds; });
    standing_.offer(std::move(decision.tiling), Design::None);
    isLoose_ = !standing_.isSettled();
}

void Rivalry::explain() {
    const int bound = standing_.bound();
    std::optional<Tray> tray = standing_.wants(BoundReason::Cases) ? trayAgainst(bound) : std::nullopt;
    if (!tray) return;
    if (std::optional<WeightProof> proof = findFractionalProof(standing_.board, *tray, standing_.meter))
        return offer(bound, std::move(*tray), std::move(*proof));
    std::optional<CaseTree> cases = findCaseTree(standing_.board, *tray, kMaxCaseSteps, standing_.meter);
    if (!cases) return;
    Analysis analysis;
    analysis.verdict = Verdict::None;
    analysis.reason = Reason::Cases;
    analysis.cases = std::move(*cases);
    standing_.offer(Bound{bound, NoTiling{std::move(*tray), std::move(analysis)}});
}

} // namespace dominoscope::pieces::optima
