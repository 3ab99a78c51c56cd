#include "core/pieces/recurrence/checkers.h"
#include "core/pieces/recurrence/series.h"

#include <fmt/format.h>

namespace dominoscope::pieces {

std::optional<int> holdsFrom(const std::vector<RaggedEnd>& ends, const std::vector<mpz_class>& coefficients, int latest,
                             Meter& meter) {
    // By how much each end misses the recurrence obeys the same equations, fed with 1, -c₁, …, -c_d. The straight
    // end's misses are 0 for good once all ends' are, or once they have been for as long as there are unknowns.
    Series misses(ends, meter);
    const int order = static_cast<int>(coefficients.size());
    int from = order + 1;
    misses.next(1);
    for (const mpz_class& coefficient : coefficients)
        misses.next(-coefficient);
    for (int length = from; !misses.hasDiedOut() && length <= from + misses.unknowns(); ++length) {
        if (misses.next(0) == 0) continue;
        if (length >= latest) return std::nullopt;
        from = length + 1;
    }
    return from;
}

Result<void> checkRecurrence(const std::vector<RaggedEnd>& ends, const Recurrence& recurrence, const Budget& budget,
                             const Job& job) {
    std::vector<mpz_class> coefficients;
    for (const std::string& digits : recurrence.coefficients) {
        if (coefficients.emplace_back().set_str(digits, 10) != 0) return refuse("a coefficient is no whole number");
    }
    if (recurrence.from <= std::ssize(coefficients) || recurrence.from > std::ssize(recurrence.terms))
        return refuse("the recurrence must start after its first terms, and within those that are given");
    Meter meter(budget, job);
    try {
        Series counts(ends, meter);
        counts.next(1);
        for (std::size_t at = 0; at < recurrence.terms.size(); ++at) {
            if (counts.next(0).get_str() != recurrence.terms[at]) return refuse(fmt::format("a({}) is wrong", at + 1));
        }
        if (holdsFrom(ends, coefficients, recurrence.from, meter)) return {};
        return refuse(fmt::format("the recurrence does not hold for every n from {} on", recurrence.from));
    } catch (const OutOfBudget& out) {
        return refuseForLackOf(out.shortage);
    }
}

} // namespace dominoscope::pieces
