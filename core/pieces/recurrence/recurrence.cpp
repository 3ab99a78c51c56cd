#include "core/pieces/recurrence/recurrence.h"

#include "core/basics/checked.h"
#include "core/pieces/recurrence/checkers.h"
#include "core/pieces/recurrence/ragged_ends.h"
#include "core/pieces/recurrence/series.h"
#include "core/pieces/recurrence/shortest.h"
#include "core/pieces/tray/simplifying.h"

#include <algorithm>
#include <span>

namespace dominoscope::pieces {

namespace {

/// The counts of a strip from length 0 on, as far as they are asked for.
class Terms {
public:
    Terms(const std::vector<RaggedEnd>& ends, Meter& meter)
        : meter_(meter), series_(ends, meter), bytes_(bytesOf(ends)) {}

    const std::vector<mpz_class>& upTo(int length) {
        while (std::ssize(known_) <= length) {
            known_.push_back(series_.next(known_.empty() ? 1 : 0));
            // With room for its digits.
            meter_.require(bytes_ += 64 + 32 * static_cast<std::int64_t>(mpz_size(known_.back().get_mpz_t())));
        }
        return known_;
    }
    [[nodiscard]] std::int64_t unknowns() const { return series_.unknowns(); }

private:
    Meter& meter_;
    Series series_;
    std::vector<mpz_class> known_;
    std::int64_t bytes_;
};

std::vector<std::string> digitsOf(std::span<const mpz_class> numbers, Meter& meter) {
    std::vector<std::string> all;
    for (const mpz_class& number : numbers) {
        meter.spend(100 + 200 * static_cast<std::int64_t>(mpz_size(number.get_mpz_t())));
        all.push_back(number.get_str());
    }
    return all;
}

/// Guesses from more and more terms, until a guess is proved.
void addRecurrence(StripCount& count, int leastTerms, Meter& meter) {
    constexpr int kFewestTerms = 24;
    constexpr int kFewestPeriods = 12;
    Terms terms(count.ends, meter);
    for (int length = kFewestTerms;; length += length / 4) {
        const std::optional<std::vector<mpz_class>> guess = guessRecurrence(terms.upTo(length), meter);
        const std::optional<int> from = guess ? holdsFrom(count.ends, *guess, length, meter) : std::nullopt;
        if (from) {
            count.period = periodOf(terms.upTo(length));
            const int given = std::max({*from + count.period, kFewestTerms, kFewestPeriods * count.period, leastTerms});
            count.recurrence = {digitsOf(*guess, meter), *from,
                                digitsOf(std::span(terms.upTo(given)).subspan(1, given), meter)};
            return;
        }
        // Neither the order nor the period is above the number of unknowns, so these terms were more than enough.
        if (length > 16 * (terms.unknowns() + 1)) throw FailedCheck("no recurrence holds");
    }
}

} // namespace

Result<void> checkStrip(int height, const Tray& tray) {
    if (height < 1) return refuse(say("a strip needs at least one row"));
    if (height > kMaxStripHeight) return refuseAsTooLarge(say("a strip may have at most %1 rows", {kMaxStripHeight}));
    if (tray.grid != kSquares) return refuse(say("only a strip of squares can be counted at any length"));
    if (Result<void> checked = checkTray(tray); !checked) return checked;
    for (const Piece& piece : withTwinsMerged(tray).pieces) {
        if (isLimited(piece))
            return refuse(
                say("a count at any length needs any number of each piece, but %1 is limited", {verbatim(piece.name)}));
    }
    return {};
}

Result<StripCount> countAtAnyLength(int height, const Tray& tray, int terms, const Budget& budget, const Job& job) {
    if (const Result<void> strip = checkStrip(height, tray); !strip) return failureOf(strip);
    Meter meter(budget, job);
    try {
        StripCount count{height, findEnds(height, withTwinsMerged(tray), meter)};
        insistOn(checkEnds(height, tray, count.ends, meter));
        addRecurrence(count, terms, meter);
        job.report(1);
        return count;
    } catch (const OutOfBudget& out) {
        return refuseForLackOf(out.shortage);
    }
}

} // namespace dominoscope::pieces
