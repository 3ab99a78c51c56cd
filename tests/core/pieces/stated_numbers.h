#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace dominoscope::testing {

/// What a story has said so far about the kinds of pieces, and what follows from that alone.
struct StatedNumbers {
    using Number = std::int64_t;
    using Numbers = std::set<Number>;
    static constexpr Number kEndless = 1'000'000'000;

    struct Kind {
        /// 0 until it is stated.
        Number size = 0;
        Number lowest = -kEndless;
        Number highest = kEndless;
        /// Empty until they are stated.
        Numbers values;
        std::map<Number, Numbers> remainders;
    };
    struct Group {
        std::set<int> kinds;
        Number least = 0;
        Number most = kEndless;
    };

    std::map<int, Kind> kinds;
    /// Each kind that may be used is in one.
    std::vector<Group> groups;

    static Number modulo(Number number, Number modulus) {
        return modulus == 0 ? number : (number % modulus + modulus) % modulus;
    }

    /// The most that all pieces cover for `sign` 1, and the least for -1.
    [[nodiscard]] Number extreme(int sign) const {
        Number sum = 0;
        for (const Group& group : groups) {
            Number each = -kEndless;
            for (const int kind : group.kinds)
                each = std::max(each, sign > 0 ? kinds.at(kind).highest : -kinds.at(kind).lowest);
            sum = std::min(kEndless * kEndless, sum + each * (each > 0 ? group.most : group.least));
        }
        return sign * sum;
    }

    /// What one piece of a group can cover, modulo `modulus` unless that is 0. Where that is not stated, anything.
    [[nodiscard]] Numbers valuesOf(const Group& group, Number modulus) const {
        Numbers all;
        for (const int at : group.kinds) {
            const Kind& kind = kinds.at(at);
            const Numbers& known = kind.remainders.contains(modulus) ? kind.remainders.at(modulus) : kind.values;
            for (const Number value : known)
                all.insert(modulo(value, modulus));
            for (Number any = -64; known.empty() && any <= 64; ++any)
                all.insert(modulo(any, modulus));
        }
        return all;
    }

    /// What some groups can cover together. The area plays no part.
    [[nodiscard]] Numbers totalsOf(const std::vector<Group>& some, Number modulus) const {
        constexpr Number kEnoughExtras = 40;
        Numbers totals{0};
        for (const Group& group : some) {
            const Numbers values = valuesOf(group, modulus);
            for (Number taken = 0; taken < std::min(group.most, group.least + kEnoughExtras); ++taken) {
                Numbers next = taken < group.least ? Numbers() : totals;
                for (const Number total : totals) {
                    for (const Number value : values)
                        next.insert(modulo(total + value, modulus));
                }
                if (std::exchange(totals, next) == next) break;
            }
        }
        return totals;
    }

    /// Calls `visit` with each choice of numbers for the kinds that has `area`. All sizes must have been stated.
    void forEachMix(Number area, const std::function<void(const std::vector<Group>&)>& visit,
                    std::vector<Group> mix = {}) const {
        if (mix.size() == groups.size()) {
            if (area == 0) visit(mix);
            return;
        }
        const Group& group = groups[mix.size()];
        const Number size = kinds.at(*group.kinds.begin()).size;
        mix.push_back(group);
        for (Number number = group.least; number <= std::min(group.most, area / size); ++number) {
            mix.back().least = mix.back().most = number;
            forEachMix(area - number * size, visit, mix);
        }
    }

    [[nodiscard]] bool knowsSizes() const {
        return std::all_of(kinds.begin(), kinds.end(), [](const auto& kind) { return kind.second.size > 0; });
    }
};

} // namespace dominoscope::testing
