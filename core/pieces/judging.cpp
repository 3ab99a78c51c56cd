#include "core/pieces/judging.h"

#include "core/basics/checked.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/proving/color_choice.h"
#include "core/pieces/proving/explaining.h"
#include "core/pieces/proving/pattern_search.h"
#include "core/pieces/proving/period_search.h"
#include "core/pieces/proving/relaxation.h"
#include "core/pieces/proving/sieve.h"
#include "core/pieces/proving/weight_search.h"

#include <algorithm>
#include <numeric>

namespace dominoscope::pieces {

namespace {

class Judge {
public:
    Judge(const Board& board, const Tray& tray, const Coloring& coloring, Judgement& judgement, Meter& meter)
        : board_(board), tray_(tray), coloring_(coloring), judgement_(judgement), meter_(meter),
          sieve_(tray, board.count(Square::Free), meter) {}

    void run() {
        constexpr std::int64_t kWorkForTheProgram = 200'000'000;
        constexpr std::int64_t kWorkForAGlance = 2'000'000;
        constexpr std::int64_t kWorkForAMargin = 100'000'000;
        listCovers();
        if (provesWith({})) return;
        const RelaxedSolution relaxed = solveRelaxation(relaxation(), tray_, kWorkForTheProgram, meter_);
        if (!relaxed.amounts.empty() && choose(relaxed.amounts, 1, kWorkForAGlance) == Outcome::Found) return;
        if (provesWithSmallWeights()) return;
        if (!relaxed.weights.empty()) {
            ColorCounts weights{};
            const int least = *std::min_element(relaxed.weights.begin(), relaxed.weights.end());
            for (int color = 0; color < kMaxColors; ++color)
                weights[color] = relaxed.weights[color] - least;
            if (provesWith(weights)) return;
        }
        // A choice in whole pieces lies near the one in fractions, if there is one.
        const double most =
            relaxed.amounts.empty() ? 0 : *std::max_element(relaxed.amounts.begin(), relaxed.amounts.end());
        for (int margin = 0; margin < most; margin = 2 * margin + 1) {
            if (choose(relaxed.amounts, margin, kWorkForAMargin) == Outcome::Found) return;
        }
        if (choose({}, 0, kEndlessWork) == Outcome::Exhausted &&
            isConfirmed(checkColoring(board_, tray_, coloring_, meter_.job())))
            judgement_.proves = Certainty::Yes;
    }

private:
    void listCovers() {
        Covered<ColorCounts> covered = coveredColors(board_, tray_, coloring_, meter_.job());
        for (int piece = 0; piece < tray_.count(); ++piece) {
            for (auto& [counts, example] : covered[piece]) {
                judgement_.covers[piece].push_back({counts, std::move(example)});
                uses_.push_back({piece, counts});
            }
        }
    }

    [[nodiscard]] Relaxation relaxation() const {
        Relaxation relaxation{{judgement_.counts.begin(), judgement_.counts.end()}};
        for (const ColorUse& use : uses_) {
            std::vector<int>& colors = relaxation.uses.emplace_back(Relaxation::Use{use.piece}).classes;
            for (int color = 0; color < kMaxColors; ++color)
                colors.insert(colors.end(), use.counts[color], color);
        }
        return relaxation;
    }

    bool provesWith(const ColorCounts& colorWeights) {
        const auto weigh = [&](const ColorCounts& counts) {
            std::int64_t sum = 0;
            for (int color = 0; color < kMaxColors; ++color)
                sum += std::int64_t{counts[color]} * colorWeights[color];
            return sum;
        };
        sieve_.clear();
        meter_.spend(16 * std::ssize(uses_));
        for (const ColorUse& use : uses_)
            sieve_.addSum(use.piece, weigh(use.counts));
        if (!sieve_.excludes(weigh(judgement_.counts))) return false;
        Weights weights(board_.slotCount());
        for (Index at = 0; at < board_.slotCount(); ++at)
            weights[at] = board_.isFree(at) ? colorWeights[coloring_[at]] : 0;
        const Pattern pattern{colorWeights == ColorCounts{} ? PatternKind::Plain : PatternKind::Free};
        std::optional<WeightProof> proof = proofFromWeights(board_, tray_, std::move(weights), pattern, meter_);
        if (!proof) return false;
        recolor(*proof, board_, tray_, coloring_, meter_);
        judgement_.proof = std::move(proof);
        judgement_.proves = Certainty::Yes;
        return true;
    }

    /// All weights from 0 to 1, then to 2, and so on. The same added to each changes nothing, so one of them is 0.
    bool provesWithSmallWeights() {
        constexpr int kLargestWeight = 12;
        constexpr int kMostWeightings = 50'000;
        constexpr std::int64_t kWork = 300'000'000;
        std::vector<int> colors;
        for (int color = kMaxColors - 1; color >= 0; --color) {
            if (judgement_.counts[color] > 0) colors.push_back(color);
        }
        const std::int64_t until = meter_.spent() + kWork;
        for (int largest = 1; largest <= kLargestWeight; ++largest) {
            int weightings = 1;
            for (std::size_t left = colors.size(); left > 0; --left)
                weightings *= largest + 1;
            if (weightings > kMostWeightings) break;
            std::vector<ColorCounts> candidates;
            for (int code = 0; code < weightings; ++code) {
                ColorCounts weights{};
                for (int digits = code; const int color : colors)
                    weights[color] = std::exchange(digits, digits / (largest + 1)) % (largest + 1);
                const auto has = [&](int weight) {
                    return std::any_of(colors.begin(), colors.end(),
                                       [&](int color) { return weights[color] == weight; });
                };
                if (has(0) && has(largest)) candidates.push_back(weights);
            }
            std::stable_sort(candidates.begin(), candidates.end(),
                             [](const ColorCounts& one, const ColorCounts& other) {
                                 return std::reduce(one.begin(), one.end()) < std::reduce(other.begin(), other.end());
                             });
            for (const ColorCounts& weights : candidates) {
                if (meter_.spent() > until) return false;
                if (provesWith(weights)) return true;
            }
        }
        return false;
    }

    /// Starts from `amounts`, each rounded down and less `margin`.
    Outcome choose(const std::vector<double>& amounts, int margin, std::int64_t work) {
        constexpr double kRoundingError = 1e-3;
        std::vector<int> start(uses_.size());
        for (std::size_t at = 0; at < amounts.size(); ++at)
            start[at] = std::max(0, static_cast<int>(amounts[at] + kRoundingError) - margin);
        const ColorChoice choice = completeChoice(tray_, uses_, judgement_.counts, std::move(start), work, meter_);
        if (choice.outcome != Outcome::Found) return choice.outcome;
        for (int at = 0, cover = 0; at < std::ssize(uses_); ++at, ++cover) {
            if (at > 0 && uses_[at].piece != uses_[at - 1].piece) cover = 0;
            if (choice.times[at] > 0) judgement_.choice.push_back({uses_[at].piece, cover, choice.times[at]});
        }
        judgement_.proves = Certainty::No;
        return Outcome::Found;
    }

    const Board& board_;
    const Tray& tray_;
    const Coloring& coloring_;
    Judgement& judgement_;
    Meter& meter_;
    Sieve sieve_;
    std::vector<ColorUse> uses_;
};

} // namespace

Judgement judgeColoring(const Board& board, const Tray& tray, const Coloring& coloring, const Budget& budget,
                        const Job& job) {
    Judgement judgement;
    judgement.covers.resize(tray.count());
    if (!isColoringOf(board, coloring)) return judgement;
    judgement.counts = colorCountsOf(board, coloring);
    Meter meter(budget, job);
    try {
        Judge(board, tray, coloring, judgement, meter).run();
    } catch (const OutOfBudget&) {
        // The answer stays unknown.
    }
    job.report(1);
    return judgement;
}

std::optional<WeightProof> findProvingColoring(const Board& board, const Tray& tray, const Budget& budget,
                                               const Job& job) {
    Meter meter(budget, job);
    try {
        for (const auto find : {proofByArea, findPatternProof, findFractionalProof, findPeriodicProof}) {
            std::optional<WeightProof> proof = find(board, tray, meter);
            if (proof && !proof->coloring.empty()) return proof;
        }
    } catch (const OutOfBudget&) {
        // None was found in time.
    }
    return std::nullopt;
}

} // namespace dominoscope::pieces
