#include "core/pieces/proving/period_search.h"

#include "core/pieces/proving/census.h"
#include "core/pieces/proving/explaining.h"
#include "core/pieces/proving/shrinking.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

constexpr int kLargestPeriodicWeight = kMaxColors - 1;

/// Lists the weightings of a lattice under which each piece always covers the same, but for a few single pieces.
/// The total then comes down to what those few cover.
class EvenWeightings {
public:
    EvenWeightings(const Relaxation& classes, const Tray& tray, Sieve& sieve, Meter& meter)
        : classes_(classes), tray_(tray), sieve_(sieve), meter_(meter), weights_(classes.classSizes.size()),
          rules_(weights_.size()), until_(meter.spent() + kWork) {
        std::int64_t singles = 0;
        for (const Piece& piece : tray.pieces)
            singles += piece.most <= kMostPiecesTriedOut ? piece.most : 0;
        const Relaxation::Use* first = nullptr;
        for (const Relaxation::Use& use : classes.uses) {
            if (singles <= kMostPiecesTriedOut && tray.pieces[use.piece].most <= kMostPiecesTriedOut) continue;
            if (first == nullptr || first->piece != use.piece) first = &use;
            std::vector<std::int64_t> difference(weights_.size());
            for (std::size_t cell = 0; cell < use.classes.size(); ++cell) {
                ++difference[use.classes[cell]];
                --difference[first->classes[cell]];
            }
            addRule(std::move(difference));
        }
    }

    /// The smallest that are a proof. "The same" may also mean the same remainder.
    std::optional<std::vector<int>> findProof() {
        for (largest_ = 1; largest_ <= kLargestPeriodicWeight; ++largest_) {
            for (const int modulus : {0, largest_ + 1}) {
                modulus_ = modulus;
                if (fillFrom(0)) return weights_;
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::int64_t kWork = 12'000'000;

    /// Euclid's steps bring it into the rules, so that the last class of each decides whether it holds.
    void addRule(std::vector<std::int64_t> rule) {
        constexpr std::int64_t kLargestFactor = 1 << 20;
        const auto isHuge = [](std::int64_t factor) { return std::abs(factor) > kLargestFactor; };
        for (auto last = rule.size(); last-- > 0;) {
            std::vector<std::int64_t>& held = rules_[last];
            while (rule[last] != 0) {
                meter_.spend(20 + 4 * std::ssize(rule));
                // To drop a rule only adds weightings, and each is tested before it counts.
                if (std::any_of(rule.begin(), rule.end(), isHuge)) return;
                held.resize(rule.size());
                const std::int64_t times = held[last] / rule[last];
                for (std::size_t at = 0; at <= last; ++at)
                    held[at] -= times * rule[at];
                std::swap(held, rule);
            }
        }
    }

    [[nodiscard]] bool keepsRule(std::size_t last) const {
        std::int64_t sum = 0;
        for (std::size_t at = 0; at <= last && !rules_[last].empty(); ++at)
            sum += rules_[last][at] * weights_[at];
        return (modulus_ == 0 ? sum : sum % modulus_) == 0;
    }

    bool fillFrom(std::size_t at) {
        if (at == weights_.size()) return proves();
        // Weights that are turned upside down, or all raised modulo the modulus, prove the same.
        const int most = at > 0 ? largest_ : modulus_ == 0 ? largest_ / 2 : 0;
        for (weights_[at] = 0; weights_[at] <= most && meter_.spent() < until_; ++weights_[at]) {
            meter_.spend(16);
            if (keepsRule(at) && fillFrom(at + 1)) return true;
        }
        return false;
    }

    bool proves() {
        const auto [least, most] = std::minmax_element(weights_.begin(), weights_.end());
        if (*least > 0 || *most == 0 || (modulus_ == 0 && *most < largest_)) return false;
        const std::int64_t total = weighClasses(classes_, weights_, sieve_, meter_);
        return sieve_.excludes(total) && sieve_.argumentAgainst(total, tray_).isDirect();
    }

    const Relaxation& classes_;
    const Tray& tray_;
    Sieve& sieve_;
    Meter& meter_;
    std::vector<int> weights_;
    /// Rule k, if there is one, has factors for the classes up to k, under which the weights add up to 0.
    std::vector<std::vector<std::int64_t>> rules_;
    std::int64_t until_;
    int largest_ = 0;
    int modulus_ = 0;
};

/// Weights under which the pieces cover too much, even in fractions.
std::optional<std::vector<int>> findPeriodicBound(const Relaxation& classes, const Tray& tray, Sieve& sieve,
                                                  Meter& meter) {
    constexpr std::int64_t kWork = 5'000'000;
    if (solveRelaxation(classes, tray, kWork, meter).weights.empty()) return std::nullopt;
    std::optional<std::vector<int>> weights = findSmallestWeights(classes, tray, kLargestPeriodicWeight, kWork, meter);
    if (!weights || !sieve.argumentAgainst(weighClasses(classes, *weights, sieve, meter), tray).isDirect())
        return std::nullopt;
    return weights;
}

} // namespace

std::optional<WeightProof> findPeriodicProof(const Board& board, const Tray& tray, Meter& meter) {
    constexpr int kMostClassesWeighed = 16;
    constexpr int kMostClassesOfABound = 9;
    Census census(board, tray, meter);
    Sieve sieve(tray, board.count(Square::Free), meter);
    for (const Motif& motif : allMotifs(board.grid())) {
        const int count = motif.lattice.classCount();
        if (count > kMostClassesWeighed || count < 3 || motif.pattern.kind == PatternKind::Blocks ||
            !census.turnTo(motif))
            continue;
        const Relaxation classes = census.relaxation();
        std::optional<std::vector<int>> weights = EvenWeightings(classes, tray, sieve, meter).findProof();
        if (!weights && count <= kMostClassesOfABound) weights = findPeriodicBound(classes, tray, sieve, meter);
        if (weights)
            return proofFromWeights(board, tray, weightsOf(board, motif.lattice, *weights), motif.pattern, meter);
    }
    return std::nullopt;
}

} // namespace dominoscope::pieces
