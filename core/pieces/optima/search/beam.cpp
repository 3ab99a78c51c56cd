#include "core/pieces/optima/search/beam.h"

#include "core/basics/random.h"
#include "core/pieces/optima/search/frontiers.h"

namespace dominoscope::pieces::optima {

namespace {

constexpr int kWordBits = 64;

std::uint64_t bitOf(int slot) {
    return std::uint64_t{1} << slot % kWordBits;
}

/// A frontier's bits are counters for the limited kinds, then a slot for each item that is taken and each target
/// that is touched. A slot is lent when a move first needs it, and returned once the sweep is past.
class BeamSweep {
public:
    BeamSweep(const Model& model, const Prices& prices, Beam beam, Meter& meter)
        : model_(model), prices_(prices), beam_(beam), meter_(meter), ceiling_((beam.below - 1) * Prices::kUnit),
          itemSlots_(model.items, -1), targetSlots_(model.targets.count(), -1), random_(beam.seed) {
        for (const Model::Kind& kind : model.kinds) {
            const int highest = kind.most == kAnyNumber ? kind.least : kind.most;
            const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(highest)));
            if (slots_ % kWordBits + bits + 1 > kWordBits) slots_ += kWordBits - slots_ % kWordBits;
            counters_.push_back({slots_, bits, highest});
            if (kind.most != kAnyNumber || kind.least > 0) slots_ += bits + 1;
        }
    }

    Swept run() {
        now_.reset(0, 1);
        const Frontiers::Way start{prices_.floorOf(model_)};
        if (start.promise <= ceiling_) now_.add(nullptr, start);
        for (int item = 0; item < model_.items && now_.count() > 0; ++item)
            decide(item);

        const Frontiers::Way* best = nullptr;
        for (int at = 0; at < now_.count(); ++at) {
            const Frontiers::Way& way = now_.ways()[at];
            load(at, words());
            if (way.cost < (best != nullptr ? best->cost : beam_.below) && keepsLimits()) best = &way;
        }
        Swept swept{std::nullopt, best != nullptr ? best->cost : beam_.below};
        const std::int64_t dropped = std::min(now_.dropped(), next_.dropped());
        if (dropped != Frontiers::kNoneDropped) swept.floor = std::min(swept.floor, wholeCostOf(dropped));
        if (best == nullptr) return swept;
        swept.moves.emplace();
        for (int link = best->trail; link >= 0; link = trail_[link].before)
            swept.moves->push_back(trail_[link].move);
        return swept;
    }

private:
    /// The bit after its own says that the kind must be used up in the end.
    struct Counter {
        int slot = 0;
        int bits = 0;
        int highest = 0;
    };
    struct Mask {
        int word = 0;
        std::uint64_t items = 0;
        std::uint64_t targets = 0;
    };
    struct Step {
        int move = 0;
        int luck = 0;
        std::int64_t price = 0;
        int firstMask = 0;
        int endMask = 0;
    };
    struct Link {
        int before = 0;
        int move = 0;
    };

    [[nodiscard]] int words() const { return slots_ / kWordBits + 1; }
    [[nodiscard]] bool has(int slot) const { return (bits_[slot / kWordBits] & bitOf(slot)) != 0; }
    [[nodiscard]] int usedOf(int kind) const {
        const Counter& counter = counters_[kind];
        return static_cast<int>(bits_[counter.slot / kWordBits] >> counter.slot % kWordBits &
                                (bitOf(counter.bits) - 1));
    }

    [[nodiscard]] bool keepsLimits() const {
        for (int kind = 0; kind < std::ssize(counters_); ++kind) {
            const Model::Kind& limits = model_.kinds[kind];
            const bool excuses = limits.most != kAnyNumber && has(counters_[kind].slot + counters_[kind].bits);
            if (usedOf(kind) < (excuses ? limits.most : limits.least)) return false;
        }
        return true;
    }

    void load(int at, int length) {
        bits_.resize(length);
        for (int word = 0; word < length; ++word)
            bits_[word] = word < now_.words() ? now_.bitsOf(at)[word] : 0;
    }

    int lend(int& slot) {
        if (slot >= 0) return slot;
        if (spareSlots_.empty()) return slot = slots_++;
        slot = spareSlots_.back();
        spareSlots_.pop_back();
        return slot;
    }

    Mask& maskFor(int slot, int firstMask) {
        const auto isThis = [&](const Mask& mask) { return mask.word == slot / kWordBits; };
        const auto known = std::find_if(masks_.begin() + firstMask, masks_.end(), isThis);
        return known != masks_.end() ? *known : masks_.emplace_back(Mask{slot / kWordBits});
    }

    void prepare(int item) {
        constexpr int kLuck = 1024;
        steps_.clear();
        masks_.clear();
        for (const int move : model_.movesFrom[item]) {
            Step step{move, random_.below(kLuck) - kLuck / 2, 0, static_cast<int>(masks_.size())};
            step.price =
                model_.costOf(move) * Prices::kUnit + prices_.supply[model_.kindOf[move]] * model_.copiesOf[move];
            for (const int taken : model_.moves[move]) {
                const int slot = lend(itemSlots_[taken]);
                maskFor(slot, step.firstMask).items |= bitOf(slot);
                step.price += prices_.items[taken];
                meter_.spend(10 + 6 * std::ssize(model_.targetsOn[taken]));
                for (const int target : model_.targetsOn[taken]) {
                    const int its = lend(targetSlots_[target]);
                    maskFor(its, step.firstMask).targets |= bitOf(its);
                    if (std::ssize(priceAtSlot_) <= its) priceAtSlot_.resize(its + 1);
                    priceAtSlot_[its] = prices_.targets[target];
                }
            }
            step.endMask = static_cast<int>(masks_.size());
            steps_.push_back(step);
        }
        std::vector<int> ending{lend(itemSlots_[item])};
        excusable_.clear();
        for (const int target : model_.targetsOn[item]) {
            if (model_.targets[target].back() != item) continue;
            ending.push_back(lend(targetSlots_[target]));
            if (model_.excuseOf[target] != Model::kNoExcuse)
                excusable_.emplace_back(ending.back(), model_.excuseOf[target]);
        }
        ending_.assign(words(), 0);
        for (const int slot : ending)
            ending_[slot / kWordBits] |= bitOf(slot);
        due_ = ending_;
        due_[ending[0] / kWordBits] ^= bitOf(ending[0]);
        for (const auto& [slot, kind] : excusable_)
            due_[slot / kWordBits] ^= bitOf(slot);
        spareSlots_.insert(spareSlots_.end(), ending.begin(), ending.end());
    }

    /// Leaves the item behind with `child_` as the frontier.
    void pass(const Frontiers::Way& way) {
        for (const auto& [slot, kind] : excusable_) {
            const int flag = counters_[kind].slot + counters_[kind].bits;
            if ((child_[slot / kWordBits] & bitOf(slot)) == 0) child_[flag / kWordBits] |= bitOf(flag);
        }
        for (std::size_t word = 0; word < child_.size(); ++word) {
            if ((due_[word] & ~child_[word]) != 0) return;
            child_[word] &= ~ending_[word];
        }
        constexpr int kFitsInCache = 1 << 14;
        meter_.spend((next_.count() < kFitsInCache ? 50 : 110) + 6 * std::ssize(child_));
        next_.add(child_.data(), way);
        if (next_.count() / 2 > beam_.width) next_.trim(beam_.width, true);
    }

    void take(const Step& step, Frontiers::Way way) {
        for (int at = step.firstMask; at < step.endMask; ++at) {
            if ((bits_[masks_[at].word] & masks_[at].items) != 0) return;
        }
        const int kind = model_.kindOf[step.move];
        const int copies = model_.copiesOf[step.move];
        const int used = usedOf(kind);
        if (used + copies > model_.kinds[kind].most) return;
        way.promise += step.price - prices_.demand[kind] * std::clamp(model_.kinds[kind].least - used, 0, copies);
        for (int at = step.firstMask; at < step.endMask; ++at) {
            for (std::uint64_t fresh = masks_[at].targets & ~bits_[masks_[at].word]; fresh != 0; fresh &= fresh - 1)
                way.promise -= priceAtSlot_[masks_[at].word * kWordBits + std::countr_zero(fresh)];
        }
        way.luck += step.luck;
        if (way.promise > ceiling_ || !next_.admits(way)) return;
        way.cost += model_.costOf(step.move);
        way.move = step.move;
        child_ = bits_;
        for (int at = step.firstMask; at < step.endMask; ++at)
            child_[masks_[at].word] |= masks_[at].items | masks_[at].targets;
        const Counter& counter = counters_[kind];
        child_[counter.slot / kWordBits] += bitOf(counter.slot) * std::min(copies, counter.highest - used);
        pass(way);
    }

    void decide(int item) {
        prepare(item);
        next_.reset(words(), now_.count());
        for (int at = 0; at < now_.count(); ++at) {
            meter_.spend(10 + 2 * words());
            load(at, words());
            Frontiers::Way way = now_.ways()[at];
            if (!has(itemSlots_[item])) {
                meter_.spend(8 * std::ssize(masks_));
                for (const Step& step : steps_)
                    take(step, way);
                way.promise += prices_.items[item];
            }
            if (way.promise > ceiling_ || !next_.admits(way)) continue;
            child_ = bits_;
            pass(way);
        }
        next_.trim(beam_.width, false);
        std::swap(now_, next_);
        for (Frontiers::Way& way : now_.ways()) {
            if (way.move < 0) continue;
            trail_.push_back({way.trail, std::exchange(way.move, -1)});
            way.trail = static_cast<int>(trail_.size()) - 1;
        }
        if (trail_.size() > nextTidying_) tidyTrail();
        meter_.require(2 * (now_.bytes() + next_.bytes()) + 20 * std::ssize(trail_));
    }

    /// Forgets the moves that lead to no frontier.
    void tidyTrail() {
        meter_.spend(8 * std::ssize(trail_));
        std::vector<int> places(trail_.size(), -1);
        for (const Frontiers::Way& way : now_.ways()) {
            for (int link = way.trail; link >= 0 && places[link] < 0; link = trail_[link].before)
                places[link] = 0;
        }
        const auto moved = [&](int link) { return link < 0 ? link : places[link]; };
        int kept = 0;
        for (std::size_t link = 0; link < trail_.size(); ++link) {
            if (places[link] < 0) continue;
            trail_[kept] = {moved(trail_[link].before), trail_[link].move};
            places[link] = kept++;
        }
        trail_.resize(kept);
        for (Frontiers::Way& way : now_.ways())
            way.trail = moved(way.trail);
        nextTidying_ = std::max(nextTidying_, 2 * trail_.size());
    }

    const Model& model_;
    const Prices& prices_;
    Beam beam_;
    Meter& meter_;
    std::int64_t ceiling_;
    std::vector<Counter> counters_;
    int slots_ = 0;
    std::vector<int> itemSlots_;
    std::vector<int> targetSlots_;
    std::vector<int> spareSlots_;
    std::vector<std::int64_t> priceAtSlot_;
    Random random_;

    // At the item in hand:
    std::vector<Step> steps_;
    std::vector<Mask> masks_;
    std::vector<std::uint64_t> ending_;
    std::vector<std::uint64_t> due_;
    std::vector<std::pair<int, int>> excusable_;
    std::vector<std::uint64_t> bits_;
    std::vector<std::uint64_t> child_;

    Frontiers now_;
    Frontiers next_;
    std::vector<Link> trail_;
    std::size_t nextTidying_ = 1 << 16;
};

} // namespace

Swept sweepModel(const Model& model, const Prices& prices, Beam beam, Meter& meter) {
    meter.spend(1000 + model.items + model.targets.count());
    return BeamSweep(model, prices, beam, meter).run();
}

} // namespace dominoscope::pieces::optima
