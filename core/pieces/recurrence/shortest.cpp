#include "core/pieces/recurrence/shortest.h"

#include "core/counting/modulus.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace dominoscope::pieces {

namespace {

using Residues = std::vector<Modulus::Word>;

/// Small enough that 128 bits hold the sum of millions of products, and that GMP takes a prime as a `long`, which has
/// 32 bits on Windows.
constexpr unsigned kBitsOfAPrime = std::min(52, std::numeric_limits<long>::digits - 1);

/// The shortest 1, q₁, …, q_L for which each term from place L on, plus q₁ times the one before and so on, is 0.
Residues connectionOf(const Residues& terms, Modulus::Word prime, Meter& meter) {
    const Modulus ring(prime);
    Residues current{1};
    Residues earlier{1};
    Modulus::Word earlierInverse = 1;
    std::size_t gap = 1;
    for (std::size_t at = 0; at < terms.size(); ++at, ++gap) {
        meter.spend(100 + 4 * std::ssize(current));
        __extension__ unsigned __int128 sum = 0;
        for (std::size_t back = 0; back < current.size(); ++back)
            sum += static_cast<decltype(sum)>(current[back]) * terms[at - back];
        const auto miss = static_cast<Modulus::Word>(sum % prime);
        if (miss == 0) continue;
        const bool grows = 2 * (current.size() - 1) <= at;
        Residues before = grows ? current : Residues{};
        if (grows) current.resize(at + 3 - current.size());
        ring.addMultiple(&current[gap], earlier.data(), static_cast<int>(earlier.size()),
                         ring.negated(ring.times(miss, earlierInverse)));
        if (!grows) continue;
        earlier = std::move(before);
        earlierInverse = ring.inverseOf(miss);
        gap = 0;
    }
    return current;
}

/// Changes each number by the least multiple of `product` that gives it its residue. False if none needed to change.
bool liftTo(const Residues& residues, Modulus::Word prime, const mpz_class& product, std::vector<mpz_class>& numbers) {
    const Modulus ring(prime);
    const Modulus::Word inverse = ring.inverseOf(mpz_fdiv_ui(product.get_mpz_t(), prime));
    bool changed = false;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        const Modulus::Word own = mpz_fdiv_ui(numbers[at].get_mpz_t(), prime);
        const Modulus::Word times = ring.times(ring.plus(residues[at], ring.negated(own)), inverse);
        changed = changed || times != 0;
        if (times > prime / 2)
            mpz_submul_ui(numbers[at].get_mpz_t(), product.get_mpz_t(), prime - times);
        else
            mpz_addmul_ui(numbers[at].get_mpz_t(), product.get_mpz_t(), times);
    }
    return changed;
}

} // namespace

int periodOf(const std::vector<mpz_class>& terms) {
    int period = 0;
    for (int at = 0; at < std::ssize(terms); ++at)
        period = terms[at] == 0 ? period : std::gcd(period, at);
    return period;
}

std::optional<std::vector<mpz_class>> guessRecurrence(const std::vector<mpz_class>& terms, Meter& meter) {
    constexpr std::size_t kTermsToSpare = 4;
    const std::size_t period = periodOf(terms);
    if (period == 0) return std::vector<mpz_class>{};
    Residues residues((terms.size() - 1) / period + 1);
    // No root is larger than the rate of growth, so true coefficients are shorter than this.
    const std::size_t mostBits =
        mpz_sizeinbase(std::max_element(terms.begin(), terms.end())->get_mpz_t(), 2) + residues.size() + 256;
    std::vector<mpz_class> connection;
    mpz_class product = 1;
    for (mpz_class next = mpz_class(1) << kBitsOfAPrime;;) {
        if (mpz_sizeinbase(product.get_mpz_t(), 2) > mostBits) return std::nullopt;
        mpz_nextprime(next.get_mpz_t(), next.get_mpz_t());
        const Modulus::Word prime = next.get_ui();
        meter.spend(20'000 + static_cast<std::int64_t>(residues.size() * (20 + mostBits / 32)));
        for (std::size_t at = 0; at < residues.size(); ++at)
            residues[at] = mpz_fdiv_ui(terms[at * period].get_mpz_t(), prime);
        const Residues found = connectionOf(residues, prime, meter);
        if (2 * found.size() + kTermsToSpare > residues.size()) return std::nullopt;
        // A rare prime makes the recurrence look shorter than it is, and is of no use.
        if (found.size() < connection.size()) continue;
        if (found.size() > connection.size()) {
            connection.assign(found.size(), 0);
            product = 1;
        }
        if (!liftTo(found, prime, product, connection)) break;
        product *= next;
    }
    while (connection.back() == 0)
        connection.pop_back();
    std::vector<mpz_class> coefficients((connection.size() - 1) * period);
    for (std::size_t at = 1; at < connection.size(); ++at)
        coefficients[at * period - 1] = -connection[at];
    return coefficients;
}

} // namespace dominoscope::pieces
