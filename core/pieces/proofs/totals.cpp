#include "core/pieces/proofs/totals.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace dominoscope::pieces {

namespace {

// An algebra is a view of a set of totals. `either` is the union of two sets, and `both` adds each to each.

struct Existence {
    using Value = std::uint8_t;
    static constexpr Value kNone = 0;
    static constexpr Value kZero = 1;
    static Value of(const std::vector<std::int64_t>&) { return 1; }
    static Value either(Value one, Value other) { return one | other; }
    static Value both(Value one, Value other) { return one & other; }
};

/// The highest total, after multiplying by `sign`.
struct Highest {
    using Value = std::int64_t;
    static constexpr Value kNone = std::numeric_limits<Value>::min();
    static constexpr Value kZero = 0;
    int sign = 1;
    [[nodiscard]] Value of(const std::vector<std::int64_t>& sums) const { return sign > 0 ? sums.back() : -sums[0]; }
    static Value either(Value one, Value other) { return std::max(one, other); }
    static Value both(Value one, Value other) { return one == kNone ? kNone : one + other; }
};

struct Remainders {
    using Value = std::uint64_t;
    static constexpr Value kNone = 0;
    static constexpr Value kZero = 1;
    int modulus = 2;
    [[nodiscard]] Value of(const std::vector<std::int64_t>& sums) const {
        Value bits = 0;
        for (const std::int64_t sum : sums)
            bits |= Value{1} << remainderOf(sum, modulus);
        return bits;
    }
    static Value either(Value one, Value other) { return one | other; }
    [[nodiscard]] Value both(Value one, Value other) const {
        Value bits = 0;
        for (; other != 0; other &= other - 1) {
            const int shift = std::countr_zero(other);
            bits |= shift == 0 ? one : one << shift | one >> (modulus - shift);
        }
        return bits & ~Value{0} >> (64 - modulus);
    }
};

template <class Algebra>
typename Algebra::Value repeated(const Algebra& algebra, typename Algebra::Value each, int times) {
    typename Algebra::Value result = Algebra::kZero;
    for (; times > 0; times /= 2) {
        if (times % 2 == 1) result = algebra.both(result, each);
        if (times > 1) each = algebra.both(each, each);
    }
    return result;
}

/// `to` gets each bit of `from`, moved up by each of `shifts`.
void spreadBits(const std::vector<std::uint64_t>& from, const std::vector<std::int64_t>& shifts,
                std::vector<std::uint64_t>& to) {
    to.resize(from.size());
    for (const std::int64_t shift : shifts) {
        const int bits = static_cast<int>(shift % 64);
        for (std::size_t word = shift / 64, source = 0; word < to.size(); ++word, ++source)
            to[word] |= from[source] << bits | (bits > 0 && source > 0 ? from[source - 1] >> (64 - bits) : 0);
    }
}

} // namespace

std::vector<Supply> suppliesOf(const Tray& tray, const Covered<std::int64_t>& covered) {
    std::vector<Supply> supplies = weightlessSuppliesOf(tray);
    for (int piece = 0; piece < tray.count(); ++piece) {
        supplies[piece].sums.clear();
        for (const auto& [sum, example] : covered[piece])
            supplies[piece].sums.push_back(sum);
    }
    return supplies;
}

std::vector<Supply> weightlessSuppliesOf(const Tray& tray) {
    std::vector<Supply> supplies;
    supplies.reserve(tray.pieces.size());
    for (const Piece& piece : tray.pieces)
        supplies.push_back({piece.size(), piece.least, piece.most, {0}});
    return supplies;
}

Totals::Totals(const std::vector<Supply>& supplies, int area, const Job& job) : area_(area), job_(job) {
    std::int64_t spare = area;
    for (const Supply& supply : supplies) {
        if (supply.least == 0) continue;
        spare -= std::int64_t{supply.least} * supply.size;
        if (supply.sums.empty() || spare < 0) return;
        demanded_.push_back({supply.size, supply.least, supply.least, supply.sums});
    }
    int unit = 0;
    for (const Supply& supply : supplies) {
        const int room = static_cast<int>(spare / supply.size);
        const int most = std::min(supply.most - supply.least, room);
        if (supply.sums.empty() || most == 0) continue;
        unit = std::gcd(unit, supply.size);
        // Pieces of one size that cannot run out are as good as one piece with all their sums.
        const auto endless = std::find_if(optional_.begin(), optional_.end(), [&](const Supply& other) {
            return most == room && other.size == supply.size && other.most == room;
        });
        if (endless == optional_.end()) {
            optional_.push_back({supply.size, 0, most, supply.sums});
            continue;
        }
        std::vector<std::int64_t> sums;
        std::set_union(endless->sums.begin(), endless->sums.end(), supply.sums.begin(), supply.sums.end(),
                       std::back_inserter(sums));
        endless->sums = std::move(sums);
    }
    if (unit == 0 ? spare != 0 : spare % unit != 0) return;
    unit_ = std::max(unit, 1);
    spare_ = static_cast<int>(spare / unit_);
}

int Totals::widestCarry() const {
    int widest = 0;
    for (const Supply& supply : optional_)
        widest += 4 * (supply.size / unit_);
    return widest;
}

std::int64_t Totals::cost() const {
    constexpr std::int64_t kForEachPiece = 64;
    std::int64_t steps = kForEachPiece * std::ssize(demanded_) + kForEachPiece;
    if (spare_ < 0 || optional_.size() < 2) return steps;
    for (int left = spare_; left > 0; left /= 2)
        steps += 2 * std::ssize(optional_) * std::min(left, widestCarry());
    return steps;
}

template <class Algebra>
typename Algebra::Value Totals::fold(const Algebra& algebra) const {
    using Value = typename Algebra::Value;
    constexpr int kWorthAReport = 1 << 12;
    if (spare_ < 0) return Algebra::kNone;
    Value start = Algebra::kZero;
    for (const Supply& supply : demanded_)
        start = algebra.both(start, repeated(algebra, algebra.of(supply.sums), supply.most));
    if (optional_.size() == 1) {
        if (spare_ > optional_[0].most) return Algebra::kNone;
        return algebra.both(start, repeated(algebra, algebra.of(optional_[0].sums), spare_));
    }
    // The numbers of pieces are chosen in binary, from the lowest digit. Digits of 0 to 1 or of 0 to 2 make up every
    // number up to a limit. `byArea` is the area so far in units of the digit, less what the lower digits settled.
    std::vector<Value> byArea{start};
    std::vector<Value> bundles;
    std::vector<int> limits;
    for (const Supply& supply : optional_) {
        bundles.push_back(algebra.of(supply.sums));
        limits.push_back(supply.most);
    }
    for (int left = spare_; left > 0; left /= 2) {
        byArea.resize(std::min(left, widestCarry()) + 1, Algebra::kNone);
        for (std::size_t piece = 0; piece < optional_.size(); ++piece) {
            if (limits[piece] == 0) continue;
            const int step = optional_[piece].size / unit_;
            const int digit = 2 - limits[piece] % 2;
            for (int taken = 0; taken < digit; ++taken) {
                for (auto to = std::ssize(byArea) - 1; to >= step; --to)
                    byArea[to] = algebra.either(byArea[to], algebra.both(byArea[to - step], bundles[piece]));
            }
            if (std::ssize(byArea) >= kWorthAReport) job_.report(1);
            limits[piece] = (limits[piece] - digit) / 2;
            bundles[piece] = algebra.both(bundles[piece], bundles[piece]);
        }
        std::size_t kept = 0;
        for (std::size_t at = left % 2; at < byArea.size(); at += 2)
            byArea[kept++] = byArea[at];
        byArea.resize(kept);
    }
    return byArea[0];
}

bool Totals::exist() const {
    return fold(Existence{}) != Existence::kNone;
}

std::optional<Extremes> Totals::extremes() const {
    const std::int64_t highest = fold(Highest{1});
    if (highest == Highest::kNone) return std::nullopt;
    return Extremes{-fold(Highest{-1}), highest};
}

std::uint64_t Totals::remainders(int modulus) const {
    return fold(Remainders{modulus});
}

std::optional<int> Totals::modulusAgainst(std::int64_t total, int largest) const {
    for (int modulus = 2; modulus <= largest; ++modulus) {
        if ((remainders(modulus) >> remainderOf(total, modulus) & 1) == 0) return modulus;
    }
    return std::nullopt;
}

std::optional<std::vector<std::int64_t>> Totals::all(std::int64_t work) const {
    constexpr std::int64_t kMaxTableWords = std::int64_t{1} << 22;
    constexpr std::int64_t kWorthAReport = 1 << 16;
    const std::optional<Extremes> range = extremes();
    if (!range) return std::vector<std::int64_t>{};
    if (range->lowest == range->highest) return std::vector{range->lowest};

    // Taking `base` off each cell leaves no sum negative, so that a set of totals is a row of bits.
    std::int64_t base = std::numeric_limits<std::int64_t>::max();
    for (const std::vector<Supply>* supplies : {&demanded_, &optional_}) {
        for (const Supply& supply : *supplies)
            base = std::min(base, (supply.sums[0] - remainderOf(supply.sums[0], supply.size)) / supply.size);
    }
    const std::int64_t words = (range->highest - base * area_) / 64 + 1;
    if (words > std::min(kMaxTableWords, work) / (spare_ + 1)) return std::nullopt;
    const auto shiftsOf = [&](const Supply& supply) {
        std::vector<std::int64_t> shifts = supply.sums;
        for (std::int64_t& shift : shifts)
            shift -= base * supply.size;
        return shifts;
    };
    const auto affords = [&](std::int64_t steps) {
        if ((work - steps) / kWorthAReport != work / kWorthAReport) job_.report(1);
        return (work -= steps) >= 0;
    };

    std::vector<std::vector<std::uint64_t>> byArea(spare_ + 1);
    byArea[0].resize(words);
    byArea[0][0] = 1;
    for (const Supply& supply : demanded_) {
        const std::vector<std::int64_t> shifts = shiftsOf(supply);
        for (int left = supply.most; left > 0; --left) {
            if (!affords(words * std::ssize(shifts))) return std::nullopt;
            spreadBits(std::exchange(byArea[0], {}), shifts, byArea[0]);
        }
    }
    for (const Supply& supply : optional_) {
        const std::vector<std::int64_t> shifts = shiftsOf(supply);
        const int step = supply.size / unit_;
        const bool endless = supply.most == spare_ / step;
        for (int passes = endless ? 1 : supply.most; passes > 0; --passes) {
            for (int turn = 0; turn + step <= spare_; ++turn) {
                const int from = endless ? turn : spare_ - step - turn;
                if (!affords(1 + std::ssize(byArea[from]) * std::ssize(shifts))) return std::nullopt;
                if (!byArea[from].empty()) spreadBits(byArea[from], shifts, byArea[from + step]);
            }
        }
    }
    std::vector<std::int64_t> totals;
    for (std::int64_t word = 0; word < words; ++word) {
        for (std::uint64_t bits = byArea[spare_][word]; bits != 0; bits &= bits - 1)
            totals.push_back(base * area_ + 64 * word + std::countr_zero(bits));
    }
    return totals;
}

} // namespace dominoscope::pieces
