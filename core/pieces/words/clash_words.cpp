#include "core/pieces/words/clash_words.h"

#include "core/pieces/proofs/totals.h"
#include "core/pieces/words/piece_names.h"

#include <algorithm>
#include <numeric>

namespace dominoscope::pieces {

namespace {

/// Each batch has one remainder, and is counted unless that is 0.
bool isRegular(const Clash& clash, const std::vector<Batch>& batches) {
    return std::all_of(batches.begin(), batches.end(), [&](const Batch& batch) {
        const std::vector<std::int64_t> left = remaindersOf(batch.values, clash.modulus);
        return left.size() == 1 && (left[0] == 0 || batch.isExact());
    });
}

std::int64_t divisorOf(const std::vector<Batch>& batches) {
    std::int64_t divisor = 0;
    for (const Batch& batch : batches) {
        for (const std::int64_t value : batch.values)
            divisor = std::gcd(divisor, value);
    }
    return divisor;
}

Phrase tellBound(const Clash& clash, const std::vector<Batch>& batches, std::int64_t total, const Measure& measure) {
    const bool isFixed =
        std::all_of(batches.begin(), batches.end(), [](const Batch& batch) { return batch.isFixed(); });
    const std::vector sum{workedOut(clash.terms)};
    Phrase bound = say("exactly %1", sum);
    if (!isFixed) bound = clash.kind == Clash::Kind::TooFew ? say("at most %1", sum) : say("at least %1", sum);
    return say("Together the pieces cover %1, but the board has %2.",
               {measure.of(bound, clash.sum), signedNumber(total)});
}

Phrase tellGap(const Clash& clash, std::vector<Batch> batches, std::int64_t total, const Measure& measure,
               const Tray& tray) {
    if (std::erase_if(batches, [](const Batch& batch) { return batch.isFixed(); }) == 0)
        return say("Together the pieces can cover only %1, but the board has %2.",
                   {measure.ofAny(clash.others), signedNumber(total)});
    const Phrase fixed = measure.of(workedOut(clash.terms), clash.sum);
    const Phrase rest = signedNumber(total - clash.sum);
    const Batch& first = batches.at(0);
    if (batches.size() == 1 && first.pieces.size() == 1 && first.isExact() && first.most == 1)
        return say("The other pieces cover %1. Of the board's %2, that leaves %3 for the %4, which never covers that.",
                   {fixed, signedNumber(total), rest, nameOf(tray, first.pieces[0])});
    return say("The pieces that always cover the same add up to %1. Of the board's %2, that leaves %3 for the others, "
               "which can cover only %4.",
               {fixed, signedNumber(total), rest, anyOf(clash.others)});
}

Phrase tellParity(const Clash& clash, const std::vector<Batch>& batches, const Phrase& board) {
    std::int64_t evens = 0;
    bool evensAreCounted = true;
    for (const Batch& batch : batches) {
        if (batch.values[0] % 2 != 0) continue;
        evens += batch.least;
        evensAreCounted = evensAreCounted && batch.isExact();
    }
    std::vector numbers{sayOf(clash.sum, "%n odd number", "%n odd numbers")};
    if (!evensAreCounted)
        numbers.push_back(say("any even ones"));
    else if (evens > 0)
        numbers.push_back(sayOf(evens, "an even one", "%n even ones"));
    if (numbers.size() == 1 && clash.sum == 1) return say("That is an odd number, but the board has %1.", {board});
    const std::vector both{allOf(std::move(numbers)), board};
    return clash.sum % 2 == 0 ? say("%1 add up to an even number, but the board has %2.", both)
                              : say("%1 add up to an odd number, but the board has %2.", both);
}

} // namespace

Phrase Measure::of(Phrase numbers, std::int64_t last) const {
    const std::int64_t count = std::abs(last);
    const std::vector arguments{std::move(numbers)};
    switch (unit) {
    case Unit::Cells: return sayOf(count, "%1 cell", "%1 cells", arguments);
    case Unit::ShadedCells: return sayOf(count, "%1 shaded cell", "%1 shaded cells", arguments);
    case Unit::ColoredCells: return sayOf(count, "%1 %2 cell", "%1 %2 cells", {arguments[0], colors});
    case Unit::Points: return sayOf(count, "%1 point", "%1 points", arguments);
    case Unit::Sum: break;
    }
    return say("a sum of %1", arguments);
}

Phrase Measure::of(std::int64_t number) const {
    return of(signedNumber(number), number);
}

Phrase Measure::ofAny(const std::vector<std::int64_t>& numbers) const {
    return of(anyOf(numbers), numbers.size() == 1 ? numbers[0] : 2);
}

Phrase signedNumber(std::int64_t number) {
    return number < 0 ? say("−%1", {-number}) : Phrase(number);
}

Phrase anyOf(const std::vector<std::int64_t>& rising) {
    constexpr int kLongRun = 4;
    std::vector<Phrase> items;
    for (int first = 0, end = 0; first < std::ssize(rising); first = end) {
        while (end < std::ssize(rising) && rising[end] - rising[first] == end - first)
            ++end;
        if (end - first < kLongRun) end = first + 1;
        const Phrase from = signedNumber(rising[first]);
        items.push_back(end == first + 1 ? from : say("%1 to %2", {from, signedNumber(rising[end - 1])}));
    }
    return oneOf(std::move(items));
}

Phrase workedOut(const std::vector<Clash::Term>& terms) {
    Phrase line;
    std::int64_t sum = 0;
    for (const Clash::Term& term : terms) {
        const std::int64_t size = std::abs(term.value);
        const Phrase product =
            term.times == 1 || size == 1 ? Phrase(term.times * size) : say("%1 × %2", {term.times, size});
        if (line.empty())
            line = term.value < 0 ? say("−%1", {product}) : product;
        else
            line = term.value < 0 ? say("%1 − %2", {line, product}) : say("%1 + %2", {line, product});
        sum += term.times * term.value;
    }
    const bool isPlain = terms.empty() || (terms.size() == 1 && (terms[0].times == 1 || std::abs(terms[0].value) == 1));
    return isPlain ? signedNumber(sum) : say("%1 = %2", {line, signedNumber(sum)});
}

bool needsRemainders(const Clash& clash, const std::vector<Batch>& batches) {
    return clash.kind == Clash::Kind::Remainder && clash.needsNumbers &&
           (clash.modulus > 2 || !isRegular(clash, batches));
}

Phrase tellOfSome(const Clash& clash, std::int64_t total, const Measure& measure) {
    return say("These alone cover %1, but the whole board has only %2.",
               {measure.of(say("at least %1", {workedOut(clash.terms)}), clash.sum), total});
}

Phrase tell(const Clash& clash, const std::vector<Batch>& batches, std::int64_t total, const Measure& measure,
            const Tray& tray) {
    if (batches.empty()) return say("No piece is left that could cover the board's %1.", {measure.of(total)});
    if (clash.kind == Clash::Kind::Gap) return tellGap(clash, batches, total, measure, tray);
    if (clash.kind != Clash::Kind::Remainder) return tellBound(clash, batches, total, measure);
    const int modulus = clash.modulus;
    const Phrase board = measure.of(total);
    if (!clash.needsNumbers) {
        if (measure.unit == Measure::Unit::Cells)
            return say("The pieces cover a multiple of %1 cells, but the board has %2.", {divisorOf(batches), total});
        if (modulus == 2) return say("Even numbers add up to an even number, but the board has %1.", {board});
        return say("Multiples of %1 add up to a multiple of %1, but the board has %2.", {modulus, board});
    }
    if (!needsRemainders(clash, batches)) return tellParity(clash, batches, board);
    const Phrase left = anyOf({clash.remainders.begin(), clash.remainders.end()});
    const Phrase together = isRegular(clash, batches) && clash.sum >= modulus
                                ? say("The remainders add up to %1, which leaves %2.", {workedOut(clash.terms), left})
                                : say("Together the pieces can leave only the remainder %1.", {left});
    return sentences({together, say("But the board has %1, which leaves %2.", {board, remainderOf(total, modulus)})});
}

} // namespace dominoscope::pieces
