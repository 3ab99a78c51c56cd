#include "core/pieces/optima/words/weighing_words.h"

#include "core/pieces/optima/words/amounts.h"
#include "core/pieces/words/clash_words.h"
#include "core/pieces/words/color_words.h"
#include "core/pieces/words/piece_names.h"

#include <algorithm>

namespace dominoscope::pieces::optima {

namespace {

class WeighingTeller {
public:
    WeighingTeller(const Weighing& weighing, const Tray& tray, Goal goal, int bound)
        : weighing_(weighing), tray_(tray), goal_(goal), better_(goal.beyond(bound)), reason_(reasonOf(weighing)) {
        if (reason_ != BoundReason::Area)
            measure_.unit = reason_ == BoundReason::Shading ? Measure::Unit::ShadedCells : Measure::Unit::Sum;
        for (int piece = 0; piece < tray.count(); ++piece) {
            if (const std::optional<CoveredSum>& covers = weighing.covers[piece]) kinds_.push_back(&*covers);
        }
        std::stable_sort(kinds_.begin(), kinds_.end(), [&](const CoveredSum* one, const CoveredSum* other) {
            return goal.maximizes() ? one->sum < other->sum : one->sum > other->sum;
        });
    }

    [[nodiscard]] std::vector<Beat> beats() const {
        if (kinds_.empty()) return {{say("No piece of the tray fits anywhere on this board."), false}};
        std::int64_t supply = 0;
        for (const CoveredSum* kind : kinds_)
            supply += mostOf(*kind);
        if (goal_.maximizes() && supply < better_)
            return {{say("The tray has only %1 that can lie on this board.", {piecesInAll(supply)}), false}};
        const CoveredSum& first = *kinds_[0];
        const std::int64_t surplus = better_ * first.sum - weighing_.total;
        const bool isEnough = goal_.maximizes() ? surplus > 0 : surplus < 0;
        std::vector<Beat> all{{marks()}};
        all.push_back({isEnough ? eachCovers(first.sum) : kindsCover(), true, first.example.cells, first.sum});
        all.push_back(all.back());
        all.back().words = isEnough ? together(productOf(better_, first.sum), better_ * first.sum) : bestChoice();
        return all;
    }

private:
    [[nodiscard]] int mostOf(const CoveredSum& kind) const { return tray_.pieces[kind.example.piece].most; }

    [[nodiscard]] Phrase marks() const {
        if (reason_ == BoundReason::Area) return say("The board has %1.", {cellsInAll(weighing_.total)});
        if (reason_ == BoundReason::Weights)
            return say("Write these numbers in the cells. They add up to %1.", {weighing_.total});
        return sentences({tellShading(weighing_.pattern), say("That makes %1.", {measure_.of(weighing_.total)})});
    }

    [[nodiscard]] Phrase limited(Phrase number, std::int64_t last) const {
        const std::vector one{std::move(number)};
        return measure_.of(goal_.maximizes() ? say("at least %1", one) : say("at most %1", one), last);
    }

    [[nodiscard]] bool isExact() const { return reason_ == BoundReason::Area && kinds_[0]->sum == kinds_.back()->sum; }

    [[nodiscard]] Phrase eachCovers(std::int64_t sum) const {
        const std::vector words{anyPieceOf(tray_), isExact() ? measure_.of(sum) : limited(sum, sum)};
        return reason_ == BoundReason::Area ? say("Each %1 covers %2.", words)
                                            : say("Wherever it lies, each %1 covers %2.", words);
    }

    [[nodiscard]] Phrase kindsCover() const {
        std::vector<Phrase> each;
        for (const CoveredSum* kind : kinds_) {
            const Phrase covered =
                reason_ == BoundReason::Area ? measure_.of(kind->sum) : limited(kind->sum, kind->sum);
            each.push_back(say("Each %1 covers %2.", {nameOf(tray_, kind->example.piece), covered}));
        }
        return sentences(std::move(each));
    }

    [[nodiscard]] Phrase together(const Phrase& sum, std::int64_t last) const {
        const std::vector words{piecesInAll(better_), isExact() ? measure_.of(sum, last) : limited(sum, last),
                                Phrase(weighing_.total)};
        return goal_.maximizes() ? say("So %1 would cover %2, but the board has only %3.", words)
                                 : say("So %1 would cover %2, but the board has %3.", words);
    }

    /// Where the pieces that suit a better number run out.
    [[nodiscard]] Phrase bestChoice() const {
        std::vector<Phrase> taken;
        std::int64_t sum = 0;
        int wanted = better_;
        for (const CoveredSum* kind : kinds_) {
            const int number = std::min(wanted, mostOf(*kind));
            if (number > 0) taken.push_back(numberOf(number, tray_, kind->example.piece));
            wanted -= number;
            sum += number * kind->sum;
        }
        const std::vector choice{piecesInAll(better_), allOf(std::move(taken))};
        return sentences({goal_.maximizes() ? say("Of all choices of %1 from the tray, %2 cover the least.", choice)
                                            : say("Of all choices of %1 from the tray, %2 cover the most.", choice),
                          together(sum, sum)});
    }

    const Weighing& weighing_;
    const Tray& tray_;
    Goal goal_;
    int better_;
    BoundReason reason_;
    Measure measure_;
    /// Those that suit a better number come first.
    std::vector<const CoveredSum*> kinds_;
};

} // namespace

std::vector<Beat> tellWeighing(const Weighing& weighing, const Tray& tray, Goal goal, int bound) {
    return WeighingTeller(weighing, tray, goal, bound).beats();
}

} // namespace dominoscope::pieces::optima
