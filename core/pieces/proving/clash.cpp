#include "core/pieces/proving/clash.h"

#include "core/pieces/proofs/totals.h"

#include <algorithm>
#include <numeric>

namespace dominoscope::pieces {

namespace {

using Sums = std::vector<std::int64_t>;

Sums risingOnce(Sums sums) {
    std::sort(sums.begin(), sums.end());
    sums.erase(std::unique(sums.begin(), sums.end()), sums.end());
    return sums;
}

/// Each of `sums`, with what the pieces of a small batch can add, each one of `values`.
Sums withBatch(Sums sums, const Batch& batch, const Sums& values) {
    for (int taken = 0; taken < batch.most; ++taken) {
        Sums next = taken < batch.least ? Sums() : sums;
        for (const std::int64_t before : sums) {
            for (const std::int64_t added : values)
                next.push_back(before + added);
        }
        sums = risingOnce(std::move(next));
    }
    return sums;
}

void addTerm(Clash& clash, int times, std::int64_t value) {
    if (times == 0 || value == 0) return;
    clash.needsNumbers = true;
    clash.sum += times * value;
    const auto alike = std::find_if(clash.terms.begin(), clash.terms.end(),
                                    [&](const Clash::Term& term) { return term.value == value; });
    if (alike == clash.terms.end())
        clash.terms.push_back({times, value});
    else
        alike->times += times;
}

std::optional<Clash> boundAgainst(const std::vector<Batch>& batches, std::int64_t total, Clash::Kind kind) {
    const int sign = kind == Clash::Kind::TooFew ? 1 : -1;
    Clash clash{kind};
    for (const Batch& batch : batches) {
        const std::int64_t extreme = sign > 0 ? batch.values.back() : batch.values.front();
        if (sign * extreme > 0 && batch.most == kAnyNumber) return std::nullopt;
        addTerm(clash, sign * extreme > 0 ? batch.most : batch.least, extreme);
    }
    return sign * total > sign * clash.sum ? std::optional(clash) : std::nullopt;
}

std::optional<Clash> remainderAgainst(const std::vector<Batch>& batches, std::int64_t total, int modulus) {
    Clash clash{.kind = Clash::Kind::Remainder, .modulus = modulus};
    std::vector<std::int64_t> varying{0};
    int triedOut = 0;
    for (const Batch& batch : batches) {
        const std::vector<std::int64_t> each = remaindersOf(batch.values, modulus);
        if (each.size() == 1 && (each[0] == 0 || batch.isExact())) {
            addTerm(clash, batch.most, each[0]);
            continue;
        }
        if (batch.most > kMostPiecesTriedOut - triedOut) return std::nullopt;
        triedOut += batch.most;
        varying = remaindersOf(withBatch(varying, batch, each), modulus);
    }
    for (std::int64_t& left : varying)
        left += clash.sum;
    for (const std::int64_t left : remaindersOf(varying, modulus)) {
        if (left == remainderOf(total, modulus)) return std::nullopt;
        clash.remainders.push_back(static_cast<int>(left));
    }
    clash.needsNumbers = clash.needsNumbers || triedOut > 0;
    return clash;
}

std::optional<Clash> gapAgainst(const std::vector<Batch>& batches, std::int64_t total) {
    constexpr std::size_t kMostListed = 12;
    Clash clash{.kind = Clash::Kind::Gap, .others = {0}, .needsNumbers = true};
    int triedOut = 0;
    for (const Batch& batch : batches) {
        if (batch.isFixed()) {
            addTerm(clash, batch.most, batch.values[0]);
            continue;
        }
        if (batch.most > kMostPiecesTriedOut - triedOut || batch.values.size() > kMostListed) return std::nullopt;
        triedOut += batch.most;
        clash.others = withBatch(clash.others, batch, batch.values);
    }
    const bool isMet = std::binary_search(clash.others.begin(), clash.others.end(), total - clash.sum);
    return isMet || clash.others.size() > kMostListed ? std::nullopt : std::optional(clash);
}

} // namespace

std::vector<std::int64_t> remaindersOf(const std::vector<std::int64_t>& values, int modulus) {
    std::vector<std::int64_t> left;
    left.reserve(values.size());
    for (const std::int64_t value : values)
        left.push_back(remainderOf(value, modulus));
    return risingOnce(std::move(left));
}

std::optional<Clash> findClash(const std::vector<Batch>& batches, std::int64_t total) {
    for (const Clash::Kind kind : {Clash::Kind::TooFew, Clash::Kind::TooMany}) {
        if (std::optional<Clash> clash = boundAgainst(batches, total, kind)) return clash;
    }
    // A modulus must divide whatever can change in more pieces than are tried out.
    std::int64_t step = 0;
    for (const Batch& batch : batches) {
        for (const std::int64_t value : batch.values) {
            if (batch.most > kMostPiecesTriedOut)
                step = std::gcd(step, value - (batch.isExact() ? batch.values[0] : 0));
        }
    }
    const std::int64_t largest = step == 0 ? kMaxModulus : std::min<std::int64_t>(step, kMaxPieceCells);
    std::optional<Clash> ofSeveral;
    for (int modulus = 2; modulus <= largest; ++modulus) {
        std::optional<Clash> clash = step % modulus == 0 ? remainderAgainst(batches, total, modulus) : std::nullopt;
        if (clash && clash->remainders.size() == 1) return clash;
        if (!ofSeveral && step != 0) ofSeveral = std::move(clash);
    }
    std::optional<Clash> gap = gapAgainst(batches, total);
    return gap ? gap : ofSeveral;
}

} // namespace dominoscope::pieces
