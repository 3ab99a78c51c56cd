#include "core/pieces/inquiry.h"

#include "core/basics/checked.h"
#include "core/pieces/faults.h"
#include "core/pieces/golomb.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/proving/argument.h"
#include "core/pieces/proving/case_search.h"
#include "core/pieces/proving/explaining.h"
#include "core/pieces/proving/pattern_search.h"
#include "core/pieces/proving/period_search.h"
#include "core/pieces/proving/weight_search.h"
#include "core/pieces/search/balancing.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/search/greedy_packing.h"
#include "core/pieces/search/patchwork.h"
#include "core/pieces/search/retiling.h"
#include "core/pieces/tray/simplifying.h"
#include "core/tiling/analysis.h"

namespace dominoscope::pieces {

namespace {

bool isLimitedToSeveral(const Piece& piece) {
    return isLimited(piece) && (piece.most == kAnyNumber ? piece.least : piece.most) > 1;
}

bool isOneOfAFew(const Piece& piece) {
    return piece.most > 0 && piece.most <= kMostPiecesTriedOut;
}

bool fillsAnyGap(const Piece& piece) {
    return piece.size() == 1 && piece.most == kAnyNumber;
}

bool demandsMany(const Tray& tray) {
    constexpr int kFew = 12;
    std::int64_t demanded = 0;
    for (const Piece& piece : tray.pieces)
        demanded += piece.least;
    return demanded > kFew;
}

} // namespace

Inquiry::Inquiry(const Board& board, const Tray& tray, Meter& meter)
    : board_(board), tray_(tray), meter_(meter), area_(board.count(Square::Free)), simple_(simplified(tray, area_)) {}

void Inquiry::construct() {
    if (isPlainDominoes(simple_)) {
        const dominoscope::Analysis dominoes = dominoscope::analyze(freeCellsOf(board_), meter_.job());
        const auto isThere = [](const Piece& piece) { return piece.most > 0; };
        const auto piece = std::find_if(simple_.pieces.begin(), simple_.pieces.end(), isThere) - simple_.pieces.begin();
        const auto add = [&](const Board& tiled) {
            meter_.require((std::ssize(findings_.tilings) + 1) * bytesOfTiling(simple_, area_));
            Tiling tiling;
            tiling.reserve(area_ / 2);
            for (Index at = 0; at < tiled.slotCount(); ++at) {
                if (!isFirstHalf(tiled[at])) continue;
                meter_.spend(30);
                tiling.push_back({static_cast<int>(piece), {tiled.cellAt(at), tiled.cellAt(tiled.partner(at))}});
            }
            findings_.add(std::move(tiling));
        };
        if (dominoes.verdict != dominoscope::Verdict::None) add(dominoes.tiling);
        if (dominoes.verdict == dominoscope::Verdict::Many && wanted_ > 1) add(dominoes.otherTiling());
        findings_.complete = dominoes.verdict != dominoscope::Verdict::Many;
    } else if (const std::optional<DeficientSquare> square =
                   board_.grid() == kSquares ? deficientSquareOf(board_) : std::nullopt) {
        const std::optional<int> piece = golombPieceOf(simple_, *square);
        if (!piece) return;
        meter_.require(bytesOfTiling(simple_, area_));
        Tiling tiling = golombInduction(board_, meter_.job())->tiling(*piece);
        std::sort(tiling.begin(), tiling.end(), beginsBefore);
        findings_.add(std::move(tiling));
    }
}

bool Inquiry::mayImprove(Trial trial) const {
    constexpr std::size_t kCasesBetterThanAnyWeights = 12;
    if (trial != Cases && trial != Periods) return false;
    if (cases_) return cases_->steps.size() > kCasesBetterThanAnyWeights;
    if (!weights_ || weights_->pattern.kind == PatternKind::Plain || weights_->coversColorsEqually) return false;
    return weights_->coloring.empty() || !argumentFor(*weights_, tray_).isShort();
}

void Inquiry::attempt(Trial trial) {
    constexpr int kCasesBetterThanHardWeights = 40;
    // Retiling needs a tiling, and all else is for a board that has none so far.
    if (findings_.tilings.empty() == (trial == Retiling) || std::exchange(tried_[trial], true)) return;
    if ((weights_ || cases_) && !mayImprove(trial)) return;
    switch (trial) {
    case Area: weights_ = proofByArea(board_, tray_, meter_); break;
    case Patterns: weights_ = findPatternProof(board_, tray_, meter_); break;
    case Periods:
        if (std::optional<WeightProof> proof = findPeriodicProof(board_, tray_, meter_)) {
            weights_ = std::move(proof);
            cases_.reset();
            isRough_ = false;
        }
        break;
    case Fractions:
        weights_ = findRoughProof(board_, tray_, meter_);
        isRough_ = weights_.has_value();
        break;
    case Cases:
        cases_ = findCaseTree(board_, tray_, weights_ ? kCasesBetterThanHardWeights : kMaxCaseSteps, meter_);
        break;
    case Constructions: construct(); break;
    case Greed:
        if (findings_.complete) break;
        if (std::optional<Tiling> tiling = tileGreedily(board_, simple_, meter_)) findings_.add(std::move(*tiling));
        break;
    case Patches:
        if (findings_.complete || !meter_.affords(bytesOfTiling(simple_, area_))) break;
        if (std::optional<Tiling> tiling = tileInPatches(board_, simple_, meter_)) findings_.add(std::move(*tiling));
        break;
    case Balancing:
        if (findings_.complete || std::none_of(simple_.pieces.begin(), simple_.pieces.end(), isLimitedToSeveral)) break;
        if (std::optional<Tiling> tiling = tileByBalancing(board_, simple_, meter_)) findings_.add(std::move(*tiling));
        break;
    case Retiling:
        if (findings_.settle(wanted_)) break;
        meter_.require(2 * bytesOf(findings_.tilings[0]));
        if (std::optional<Tiling> other = retileLocally(simple_, findings_.tilings[0], meter_))
            findings_.add(std::move(*other));
        break;
    case TrialCount: break;
    }
    if (weights_ || cases_) findings_.complete = true;
}

void Inquiry::searchUpTo(int rounds) {
    for (attempt(Retiling); !findings_.settle(wanted_); attempt(Retiling)) {
        if (!exact_) exact_.emplace(board_, simple_, false, meter_);
        if (exact_->roundsRun() >= rounds) return;
        exact_->runRound(findings_, wanted_);
    }
}

void Inquiry::search(int wanted, int rounds) {
    constexpr int kSmallArea = 200;
    constexpr int kLargeArea = 800;
    constexpr int kRoundsBeforeProofs = 2;
    wanted_ = wanted;
    attempt(Area);
    attempt(Constructions);
    if (area_ <= kSmallArea) searchUpTo(1);
    if (findings_.settle(wanted)) return;
    const auto hasAny = [&](auto test) { return std::any_of(simple_.pieces.begin(), simple_.pieces.end(), test); };
    if (board_.grid() != kSquares || hasAny(fillsAnyGap)) attempt(Greed);
    attempt(Patterns);
    // One search can use up the budget, most of all where limits rule out a tiling.
    if (area_ > kLargeArea ? hasAny(isLimited) : area_ > kSmallArea && hasAny(isOneOfAFew)) attempt(Periods);
    // Patches put all demanded pieces in one place, which suits a few.
    if (rounds > 1 && demandsMany(simple_)) attempt(Balancing);
    if (area_ > kSmallArea) attempt(Patches);
    if (area_ > kLargeArea) attempt(Periods);
    if (rounds > 1) attempt(Balancing);
    searchUpTo(std::min(rounds, kRoundsBeforeProofs));
    if (findings_.settle(wanted) || rounds <= kRoundsBeforeProofs) return;
    attempt(Fractions);
    attempt(Periods);
    searchUpTo(rounds);
}

void Inquiry::explain() {
    exact_.reset();
    attempt(Patterns);
    attempt(Fractions);
    attempt(Cases);
    if (weights_ && !cases_ && isRough_) shrinkWeights(*weights_, board_, tray_, meter_);
    attempt(Periods);
}

bool Inquiry::isPlainlyImpossible() {
    constexpr int kQuickerToSearch = 64;
    attempt(Area);
    if (area_ > kQuickerToSearch) attempt(Patterns);
    return weights_.has_value();
}

Proof Inquiry::takeProof() {
    if (!findings_.tilings.empty()) {
        const bool isSettled = findings_.complete || findings_.tilings.size() > 1;
        for (Tiling& tiling : findings_.tilings)
            tiling = withTwinsNamed(tray_, std::move(tiling));
        Proof found = FoundTilings{std::move(findings_.tilings), isSettled ? Shortage::None : Shortage::Time};
        insistOn(check(board_, tray_, found));
        return found;
    }
    // These two passed their checkers when they were found.
    if (cases_) return std::move(*cases_);
    if (weights_) return std::move(*weights_);
    return findings_.complete ? Proof(ExhaustedSearch{}) : Unsettled{};
}

Analysis Inquiry::conclude() {
    return analysisOf(takeProof());
}

Decision decide(const Board& board, const Tray& tray, int rounds, Meter& meter) {
    Inquiry inquiry(board, tray, meter);
    try {
        inquiry.search(1, rounds);
    } catch (const OutOfBudget& out) {
        if (out.shortage == Shortage::Time) throw;
    }
    Analysis analysis = inquiry.conclude();
    if (analysis.hasTiling()) return {Certainty::Yes, std::move(analysis.tiling)};
    return {analysis.verdict == Verdict::None ? Certainty::No : Certainty::Unknown};
}

std::optional<Tiling> findTiling(const Board& board, const Tray& tray, bool faultFree, Meter& meter) {
    Inquiry inquiry(board, tray, meter);
    if (!faultFree) {
        inquiry.search(1);
        Analysis analysis = inquiry.conclude();
        if (!analysis.hasTiling()) return std::nullopt;
        return std::move(analysis.tiling);
    }
    if (inquiry.isPlainlyImpossible()) return std::nullopt;
    ExactSearch search(board, simplified(tray, board.count(Square::Free)), true, meter);
    Findings findings;
    while (!findings.settle(1))
        search.runRound(findings, 1);
    if (findings.tilings.empty()) return std::nullopt;
    Tiling tiling = withTwinsNamed(tray, std::move(findings.tilings[0]));
    insistOn(checkTiling(board, tray, tiling));
    if (!faultLinesOf(tiling).empty()) throw FailedCheck("the tiling has a fault line");
    return tiling;
}

} // namespace dominoscope::pieces
