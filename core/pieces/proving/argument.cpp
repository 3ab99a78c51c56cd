#include "core/pieces/proving/argument.h"

#include <algorithm>
#include <numeric>

namespace dominoscope::pieces {

namespace {

constexpr std::size_t kMostMixes = 3;

/// Lists the numbers of some batches that have an area, as long as they are few.
class MixSearch {
public:
    MixSearch(const std::vector<Batch>& batches, const Tray& tray) : limits_(batches), mix_(batches), tray_(tray) {}

    /// Empty if there are too many.
    std::vector<std::vector<Batch>> mixesOf(int area) { return extend(0, area) ? found_ : decltype(found_)(); }

private:
    bool extend(std::size_t at, int area) {
        const Batch& limit = limits_[at];
        const int size = tray_.pieces[limit.pieces[0]].size();
        const bool isLast = at + 1 == limits_.size();
        const int most = std::min(limit.most, area / size);
        for (int number = std::max(limit.least, isLast ? area / size : 0); number <= most; ++number) {
            if (--stepsLeft_ < 0) return false;
            mix_[at].least = mix_[at].most = number;
            if (isLast && number * size == area) found_.push_back(mix_);
            if (found_.size() > kMostMixes || (!isLast && !extend(at + 1, area - number * size))) return false;
        }
        return true;
    }

    const std::vector<Batch>& limits_;
    std::vector<Batch> mix_;
    const Tray& tray_;
    std::vector<std::vector<Batch>> found_;
    int stepsLeft_ = 100'000;
};

class ArgumentSearch {
public:
    ArgumentSearch(const WeightProof& proof, const Tray& tray) : proof_(proof), tray_(tray) {}

    Argument run() {
        if (proof_.mismatch == Mismatch::Area || proof_.mismatch == Mismatch::NoRoom) return byArea();
        if (byTray({}) || byOneSize() || byRest() || byMixes(1)) return argument_;
        for (const Scoring scoring : scorings()) {
            if (byTray(scoring)) return argument_;
        }
        if (!byMixes(kMostMixes)) score({});
        return argument_;
    }

private:
    Argument byArea() {
        score({0, 1});
        for (int piece = 0; piece < tray_.count(); ++piece) {
            if (tray_.pieces[piece].least > 0 && argument_.values[piece].empty())
                argument_.counting = Argument::Counting::NoneFits;
        }
        if (argument_.counting != Argument::Counting::NoneFits) byTray({0, 1});
        return argument_;
    }

    void score(Scoring scoring) {
        argument_ = {.scoring = scoring, .total = scoring.of(proof_.total, proof_.area)};
        for (int piece = 0; piece < tray_.count(); ++piece) {
            const Piece& kind = tray_.pieces[piece];
            std::vector<std::int64_t>& values = argument_.values.emplace_back();
            for (const CoveredSum& covered : proof_.pieces[piece].sums)
                values.push_back(scoring.of(covered.sum, kind.size()));
            // Where the sizes alone are a proof, it does not matter whether a piece fits.
            if (proof_.mismatch == Mismatch::Area && kind.most > 0) values = {kind.size()};
            std::sort(values.begin(), values.end());
            values.erase(std::unique(values.begin(), values.end()), values.end());
        }
    }

    /// Pieces with the same values, and with `bySize` of the same size.
    [[nodiscard]] std::vector<Batch> batches(bool bySize) const {
        std::vector<Batch> all;
        for (int piece = 0; piece < tray_.count(); ++piece) {
            const Piece& kind = tray_.pieces[piece];
            if (argument_.values[piece].empty()) continue;
            auto batch = std::find_if(all.begin(), all.end(), [&](const Batch& each) {
                return each.values == argument_.values[piece] &&
                       (!bySize || tray_.pieces[each.pieces[0]].size() == kind.size());
            });
            if (batch == all.end()) batch = all.insert(batch, {.values = argument_.values[piece]});
            batch->pieces.push_back(piece);
            batch->least += std::min(kind.least, kAnyNumber - batch->least);
            batch->most += std::min(kind.most, kAnyNumber - batch->most);
        }
        return all;
    }

    void leaveOutIdle(Argument::Case& only) {
        const auto isNegative = [](int weight) { return weight < 0; };
        if (only.clash.kind != Clash::Kind::TooMany || only.clash.terms.empty() || argument_.scoring != Scoring{} ||
            std::any_of(proof_.weights.begin(), proof_.weights.end(), isNegative))
            return;
        argument_.isPartial = std::erase_if(only.batches, [](const Batch& batch) {
                                  return batch.least == 0 || batch.values[0] == 0;
                              }) > 0;
    }

    bool concludes(Argument::Counting counting, std::vector<std::vector<Batch>> cases) {
        std::vector<Argument::Case> refuted;
        for (std::vector<Batch>& each : cases) {
            std::erase_if(each, [](const Batch& batch) { return batch.most == 0; });
            std::optional<Clash> clash = findClash(each, argument_.total);
            if (!clash) return false;
            refuted.push_back({std::move(each), std::move(*clash)});
        }
        if (counting == Argument::Counting::Tray || counting == Argument::Counting::Rest) leaveOutIdle(refuted[0]);
        argument_.counting = counting;
        argument_.cases = std::move(refuted);
        return true;
    }

    bool byTray(Scoring scoring) {
        score(scoring);
        return concludes(Argument::Counting::Tray, {batches(false)});
    }

    bool byOneSize() {
        score({});
        Batch all;
        for (const Batch& batch : batches(true)) {
            all.pieces.insert(all.pieces.end(), batch.pieces.begin(), batch.pieces.end());
            all.values.insert(all.values.end(), batch.values.begin(), batch.values.end());
        }
        if (all.pieces.empty()) return false;
        const int size = tray_.pieces[all.pieces[0]].size();
        const auto differs = [&](int piece) { return tray_.pieces[piece].size() != size; };
        if (std::any_of(all.pieces.begin(), all.pieces.end(), differs)) return false;
        std::sort(all.values.begin(), all.values.end());
        all.values.erase(std::unique(all.values.begin(), all.values.end()), all.values.end());
        all.least = all.most = proof_.area / size;
        return concludes(Argument::Counting::OneSize, {{all}});
    }

    bool byRest() {
        score({});
        const std::vector<Batch> limits = batches(true);
        const auto sizeOf = [&](const Batch& batch) { return std::int64_t{tray_.pieces[batch.pieces[0]].size()}; };
        for (std::size_t first = 0; first < limits.size() && limits.size() > 1; ++first) {
            for (const bool isAtMost : {true, false}) {
                std::vector<Batch> all = limits;
                std::swap(all[0], all[first]);
                std::int64_t rest = 0;
                for (std::size_t at = 1; at < all.size(); ++at)
                    rest += sizeOf(all[at]) * (isAtMost ? all[at].most : all[at].least);
                if (rest >= proof_.area) continue;
                const std::int64_t size = sizeOf(all[0]);
                (isAtMost ? all[0].least : all[0].most) =
                    static_cast<int>((proof_.area - rest + (isAtMost ? size - 1 : 0)) / size);
                const bool isNews = isAtMost ? all[0].least > limits[first].least : all[0].most < limits[first].most;
                if (!isNews || all[0].most == 0 || !concludes(Argument::Counting::Rest, {all})) continue;
                argument_.restArea = rest;
                argument_.restIsAtMost = isAtMost;
                return true;
            }
        }
        return false;
    }

    bool byMixes(std::size_t most) {
        score({});
        std::vector<Batch> limits = batches(true);
        if (limits.empty()) return false;
        // The last batch takes the area that is left, so it should be the one with the most choices.
        std::stable_sort(limits.begin(), limits.end(), [](const Batch& one, const Batch& other) {
            return one.most - one.least < other.most - other.least;
        });
        std::vector<std::vector<Batch>> mixes = MixSearch(limits, tray_).mixesOf(proof_.area);
        return !mixes.empty() && mixes.size() <= most && concludes(Argument::Counting::Mixes, std::move(mixes));
    }

    /// Small points first. Then those under which a piece just breaks even, since the best bound is one of them.
    [[nodiscard]] std::vector<Scoring> scorings() const {
        constexpr int kLargestPoints = 8;
        std::vector<Scoring> all;
        const auto add = [&](int scale, int offset) {
            const int sign = Scoring{scale, offset}.of(proof_.total, proof_.area) < 0 ? -1 : 1;
            const int divisor = sign * std::gcd(scale, offset);
            if (scale != 0 && offset != 0) all.push_back({scale / divisor, offset / divisor});
        };
        for (int largest = 1; largest <= kLargestPoints; ++largest) {
            for (int other = -largest; other <= largest; ++other) {
                if (std::gcd(largest, other) != 1) continue;
                add(other - largest, largest);
                add(largest - other, other);
            }
        }
        for (int piece = 0; piece < tray_.count(); ++piece) {
            const std::vector<CoveredSum>& sums = proof_.pieces[piece].sums;
            if (sums.empty()) continue;
            for (const std::int64_t sum : {sums.front().sum, sums.back().sum})
                add(tray_.pieces[piece].size(), static_cast<int>(-sum));
        }
        return all;
    }

    const WeightProof& proof_;
    const Tray& tray_;
    Argument argument_;
};

} // namespace

int Argument::effort() const {
    constexpr int kOfATrial = 1000;
    constexpr int kOfPoints = 4;
    int effort = !isShort() ? kOfATrial : scoring == Scoring{} ? 0 : kOfPoints;
    for (const Case& each : cases)
        effort += static_cast<int>(each.batches.size());
    return effort;
}

Argument argumentFor(const WeightProof& proof, const Tray& tray) {
    return ArgumentSearch(proof, tray).run();
}

} // namespace dominoscope::pieces
