#include "core/pieces/proving/clash.h"

#include "core/pieces/proofs/totals.h"

#include <algorithm>
#include <numeric>

namespace dominoscope::pieces {

namespace {

/// The remainders of so many pieces can be tried out in one's head.
constexpr int kMostPiecesTriedOut = 3;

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
        for (int taken = 0; taken < batch.most; ++taken) {
            std::vector<std::int64_t> next = taken < batch.least ? std::vector<std::int64_t>() : varying;
            for (const std::int64_t before : varying) {
                for (const std::int64_t added : each)
                    next.push_back(before + added);
            }
            varying = remaindersOf(next, modulus);
        }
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

} // namespace

std::vector<std::int64_t> remaindersOf(const std::vector<std::int64_t>& values, int modulus) {
    std::vector<std::int64_t> left;
    left.reserve(values.size());
    for (const std::int64_t value : values)
        left.push_back(remainderOf(value, modulus));
    std::sort(left.begin(), left.end());
    left.erase(std::unique(left.begin(), left.end()), left.end());
    return left;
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
    return ofSeveral;
}

} // namespace dominoscope::pieces
