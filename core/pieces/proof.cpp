#include "core/pieces/proof.h"

#include "core/pieces/proofs/checkers.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

struct ProofChecker {
    const Board& board;
    const Tray& tray;
    const Job& job;

    Result<void> operator()(const Unsettled& /*proof*/) const { return refuse("nothing was found to check"); }
    Result<void> operator()(const ExhaustedSearch& /*proof*/) const { return refuse("a search has no certificate"); }
    Result<void> operator()(const WeightProof& proof) const { return checkWeights(board, tray, proof.weights, job); }
    Result<void> operator()(const CaseTree& proof) const { return checkCases(board, tray, proof); }

    Result<void> operator()(const FoundTilings& proof) const {
        if (proof.each.empty()) return refuse("there is no tiling to check");
        for (const Tiling& tiling : proof.each) {
            if (Result<void> checked = checkTiling(board, tray, tiling); !checked) return checked;
        }
        if (proof.each.size() > 1 && areAlike(proof.each[0], proof.each[1])) return refuse("both tilings are the same");
        return {};
    }

    /// In any order, and whatever the names of twins.
    [[nodiscard]] bool areAlike(const Tiling& one, const Tiling& other) const {
        std::vector<int> beginningAt(board.slotCount(), -1);
        for (int at = 0; at < std::ssize(one); ++at)
            beginningAt[board.indexOf(one[at].cells[0])] = at;
        return std::all_of(other.begin(), other.end(), [&](const Placement& placement) {
            const int at = beginningAt[board.indexOf(placement.cells[0])];
            return at >= 0 && one[at].cells == placement.cells;
        });
    }
};

struct AnalysisMaker {
    Analysis operator()(Unsettled proof) const { return {.shortage = proof.shortage}; }
    Analysis operator()(ExhaustedSearch proof) const { return {Verdict::None, proof.shortage}; }

    Analysis operator()(CaseTree proof) const {
        return {.verdict = Verdict::None, .reason = Reason::Cases, .cases = std::move(proof)};
    }

    Analysis operator()(WeightProof proof) const {
        const Reason reason = proof.pattern.kind == PatternKind::Plain ? Reason::Area : Reason::Coloring;
        return {.verdict = Verdict::None, .reason = reason, .weights = std::move(proof)};
    }

    Analysis operator()(FoundTilings proof) const {
        const Verdict ofOne = proof.shortage == Shortage::None ? Verdict::Unique : Verdict::Some;
        Analysis analysis{proof.each.size() > 1 ? Verdict::Many : ofOne, proof.shortage, std::move(proof.each.at(0))};
        if (proof.each.size() > 1) analysis.otherTiling = std::move(proof.each[1]);
        return analysis;
    }
};

} // namespace

Proof proofOf(Analysis analysis) {
    const Shortage cut = analysis.shortage == Shortage::None ? Shortage::Time : analysis.shortage;
    if (analysis.verdict == Verdict::Unknown) return Unsettled{cut};
    if (analysis.hasTiling()) {
        FoundTilings found{.shortage = analysis.verdict == Verdict::Some ? cut : Shortage::None};
        found.each.push_back(std::move(analysis.tiling));
        if (analysis.verdict == Verdict::Many) found.each.push_back(std::move(analysis.otherTiling));
        return found;
    }
    if (analysis.weights) return std::move(*analysis.weights);
    if (analysis.reason == Reason::Cases) return std::move(analysis.cases);
    return ExhaustedSearch{analysis.shortage};
}

Analysis analysisOf(Proof proof) {
    return std::visit(AnalysisMaker{}, std::move(proof));
}

Result<void> check(const Board& board, const Tray& tray, const Proof& proof, const Job& job) {
    return std::visit(ProofChecker{board, tray, job}, proof);
}

} // namespace dominoscope::pieces
