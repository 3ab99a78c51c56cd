#include "core/pieces/sweeps/brancher.h"

namespace dominoscope::pieces {

namespace {

template <int Words>
[[gnu::always_inline]] inline Brancher::Choice tightest(const OptionMatrix& matrix, const std::uint64_t* alive,
                                                        const Items& items) {
    const std::size_t words = Words != 0 ? Words : matrix.words;
    unsigned best = Brancher::Choice::kFinished;
    for (unsigned part = 0; part < items.words.size(); ++part) {
        for (std::uint64_t left = items.words[part]; left != 0; left &= left - 1) {
            const unsigned item = 64 * part + std::countr_zero(left);
            const std::uint64_t* row = matrix.rows.data() + item * words;
            unsigned ways = 0;
            for (std::size_t word = 0; word < words; ++word)
                ways += std::popcount(row[word] & alive[word]);
            if (ways == 0) return {0};
            best = std::min(best, ways << 8 | item);
        }
    }
    return {best};
}

#ifdef DOMINOSCOPE_COUNTS_BITS
bool countsBitsFast() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
}

DOMINOSCOPE_COUNTS_BITS Brancher::Choice tightestFast(const OptionMatrix& matrix, const std::uint64_t* alive,
                                                      const Items& items) {
    return tightest<0>(matrix, alive, items);
}
#endif

} // namespace

Brancher::Choice Brancher::choose(const OptionMatrix& matrix, const std::uint64_t* alive, const Items& items) {
#ifdef DOMINOSCOPE_COUNTS_BITS
    if (countsBitsFast()) return tightestFast(matrix, alive, items);
#endif
    return tightest<0>(matrix, alive, items);
}

template <int Words, bool Fast>
[[gnu::always_inline]] inline std::uint64_t Brancher::callBranch(const OptionMatrix& matrix, const std::uint64_t* alive,
                                                                 const Rest& rest, Choice choice) {
#ifdef DOMINOSCOPE_COUNTS_BITS
    if constexpr (Fast) return branchFast<Words>(matrix, alive, rest, choice);
#endif
    return branchPlainly<Words>(matrix, alive, rest, choice);
}

template <int Words, bool Fast>
[[gnu::always_inline]] inline std::uint64_t Brancher::countFrom(const OptionMatrix& matrix, const std::uint64_t* alive,
                                                                const Rest& rest, Choice choice) {
    constexpr int kFewestOptionsCached = 320;
    constexpr int kShortest = OptionMatrix::kBlock;
    const int words = Words != 0 ? Words : matrix.words;
    int options = 0;
    for (int word = 0; word < words; ++word)
        options += std::popcount(alive[word]);
    const bool cached = options >= kFewestOptionsCached && choice.ways() > 1 && !(rest.open & weighted_).any();
    if (Words != 0 && !cached) return callBranch<Words, Fast>(matrix, alive, rest, choice);

    const auto& open = rest.open.words;
    const Cache::Key key{open[0], open[1], open[2], open[3], rest.tally};
    if (const std::optional<std::uint64_t> known = cached ? cache_.find(key) : std::nullopt) return *known;
    const std::int64_t before = meter_.spent();
    const int needed = OptionMatrix::wordsFor(options);
    std::uint64_t total = 0;
    // Rows of one or two blocks have loops of their own, and are too quick for shortening them to pay.
    const bool isShort = needed <= 2 * kShortest;
    if (Words != 0 || choice.ways() == 1 || (!isShort && 3 * needed > words)) {
        total = callBranch<Words, Fast>(matrix, alive, rest, choice);
    } else {
        meter_.spend(std::int64_t{3} * options);
        OptionMatrix& shorter = matrices_[isShort ? 0 : std::bit_width(static_cast<unsigned>(needed))];
        shorter.gather(cover_, matrix.options, {alive, alive + words}, needed);
        const std::uint64_t* all = shorter.all.data();
        total = needed == kShortest       ? callBranch<kShortest, Fast>(shorter, all, rest, choice)
                : needed == 2 * kShortest ? callBranch<2 * kShortest, Fast>(shorter, all, rest, choice)
                                          : callBranch<0, Fast>(shorter, all, rest, choice);
    }
    if (cached) cache_.add(key, total, meter_.spent() - before);
    return total;
}

template <int Words, bool Fast>
[[gnu::always_inline]] inline std::uint64_t Brancher::branch(const OptionMatrix& matrix, const std::uint64_t* alive,
                                                             const Rest& rest, Choice choice) {
    // With 14 bits for the options and 6 for their weights, a sum of such counts fits.
    constexpr int kCountBits = 43;
    const int words = Words != 0 ? Words : matrix.words;
    meter_.spend(std::int64_t{workOfAPosition(words)} * choice.ways());
    constexpr int kRoom = Words != 0 ? Words : kMostWords;
    std::array<std::uint64_t, kRoom> untried;
    for (int word = 0; word < words; ++word)
        untried[word] = matrix.rows[choice.item() * words + word] & alive[word];
    // A loop over the words would be mispredicted more often than one over the ways.
    std::uint64_t wordsLeft = 0;
    for (int word = 0; word < Words; ++word)
        wordsLeft |= std::uint64_t{untried[word] != 0} << word;
    std::uint64_t total = 0;
    int word = 0;
    for (unsigned ways = choice.ways(); ways > 0; --ways) {
        if (Words != 0) word = std::countr_zero(wordsLeft);
        while (Words == 0 && untried[word] == 0)
            ++word;
        const int option = matrix.options[64 * word + std::countr_zero(untried[word])];
        untried[word] &= untried[word] - 1;
        if (Words != 0) wordsLeft ^= std::uint64_t{untried[word] == 0} << word;

        const SmallCover::Way& way = cover_.ways[option];
        const Rest next = way.after(rest);
        std::array<std::uint64_t, kRoom> left;
        std::copy_n(alive, words, left.begin());
        strike<Words>(matrix, way, next, left.data());
        const Choice tight = tightest<Words>(matrix, left.data(), next.open & cover_.due);
        if (tight.ways() == 0) continue;
        if (tight.isFinished())
            total += cover_.tally.meetsDemands(next.tally) ? weights_[option] : 0;
        else
            total += weights_[option] * countFrom<Words, Fast>(matrix, left.data(), next, tight);
    }
    if (total >> kCountBits != 0) throw TooMany();
    return total;
}

template <int Words>
std::uint64_t Brancher::branchPlainly(const OptionMatrix& matrix, const std::uint64_t* alive, const Rest& rest,
                                      Choice choice) {
    return branch<Words, false>(matrix, alive, rest, choice);
}

#ifdef DOMINOSCOPE_COUNTS_BITS
template <int Words>
DOMINOSCOPE_COUNTS_BITS std::uint64_t Brancher::branchFast(const OptionMatrix& matrix, const std::uint64_t* alive,
                                                           const Rest& rest, Choice choice) {
    return branch<Words, true>(matrix, alive, rest, choice);
}
#endif

std::uint64_t Brancher::count(const OptionMatrix& matrix, const std::uint64_t* alive, const Rest& rest,
                              const std::uint8_t* weights, const Items& weighted) {
    weights_ = weights;
    weighted_ = weighted;
    const Choice choice = choose(matrix, alive, rest.open & cover_.due);
    if (choice.isFinished()) return cover_.tally.meetsDemands(rest.tally) ? 1 : 0;
    if (choice.ways() == 0) return 0;
#ifdef DOMINOSCOPE_COUNTS_BITS
    if (countsBitsFast()) return countFrom<0, true>(matrix, alive, rest, choice);
#endif
    return countFrom<0, false>(matrix, alive, rest, choice);
}

} // namespace dominoscope::pieces
