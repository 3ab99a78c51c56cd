#pragma once

#include "core/pieces/sweeps/count_cache.h"
#include "core/pieces/sweeps/option_matrix.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#define DOMINOSCOPE_COUNTS_BITS __attribute__((target("popcnt,bmi,avx2")))
#endif

namespace dominoscope::pieces {

/// One thread's count of the ways to finish a small cover. It always goes on from the item with the fewest options,
/// and moves those that are left into a shorter matrix as they get fewer.
class Brancher {
public:
    using Cache = CountCache<5>;
    static constexpr int kMostWords = 256;
    /// Thrown for a count that might not fit in a word.
    struct TooMany : std::exception {};

    /// An item, and how many options it has.
    struct Choice {
        static constexpr unsigned kFinished = ~0U;
        unsigned waysAndItem = kFinished;

        [[nodiscard]] bool isFinished() const { return waysAndItem == kFinished; }
        [[nodiscard]] unsigned ways() const { return waysAndItem >> 8; }
        [[nodiscard]] std::size_t item() const { return waysAndItem & 255; }
    };

    /// All three must outlive it.
    Brancher(const SmallCover& cover, Cache& cache, Meter& meter) : cover_(cover), cache_(cache), meter_(meter) {}

    /// Each solution counts as the product of its options' weights, which are 1 unless they hold a `weighted` item.
    /// `alive` tells which options of the matrix still fit.
    [[nodiscard]] std::uint64_t count(const OptionMatrix& matrix, const std::uint64_t* alive, const Rest& rest,
                                      const std::uint8_t* weights, const Items& weighted);

    /// The first of `items` with the fewest options.
    [[nodiscard]] static Choice choose(const OptionMatrix& matrix, const std::uint64_t* alive, const Items& items);

    /// Strikes from `alive` the options that no longer fit once `way` lies and leaves `rest`. `Words` is that of the
    /// matrix, or 0 for any.
    template <int Words>
    [[gnu::always_inline]] static void strike(const OptionMatrix& matrix, const SmallCover::Way& way, const Rest& rest,
                                              std::uint64_t* alive) {
        const std::size_t words = Words != 0 ? Words : matrix.words;
        const std::uint64_t* const rows = matrix.rows.data();
        for (const std::size_t item : way.list) {
            for (std::size_t word = 0; word < words; ++word)
                alive[word] &= ~rows[item * words + word];
        }
        if (!way.endsPiece(rest)) return;
        for (std::size_t word = 0; word < words; ++word)
            alive[word] &= ~rows[way.pieceItem * words + word];
    }

    /// Of a position with a matrix of so many words.
    [[nodiscard]] static constexpr int workOfAPosition(int words) { return 60 + 12 * words; }

private:
    template <int Words, bool Fast>
    std::uint64_t countFrom(const OptionMatrix& matrix, const std::uint64_t* alive, const Rest& rest, Choice choice);
    template <int Words, bool Fast>
    std::uint64_t branch(const OptionMatrix& matrix, const std::uint64_t* alive, const Rest& rest, Choice choice);
    template <int Words, bool Fast>
    std::uint64_t callBranch(const OptionMatrix& matrix, const std::uint64_t* alive, const Rest& rest, Choice choice);
    template <int Words>
    std::uint64_t branchPlainly(const OptionMatrix& matrix, const std::uint64_t* alive, const Rest& rest,
                                Choice choice);
#ifdef DOMINOSCOPE_COUNTS_BITS
    template <int Words>
    DOMINOSCOPE_COUNTS_BITS std::uint64_t branchFast(const OptionMatrix& matrix, const std::uint64_t* alive,
                                                     const Rest& rest, Choice choice);
#endif

    const SmallCover& cover_;
    Cache& cache_;
    Meter& meter_;
    const std::uint8_t* weights_ = nullptr;
    Items weighted_;
    /// The shortest, then others by the logarithm of their words, which falls along each path.
    std::array<OptionMatrix, 10> matrices_;
};

} // namespace dominoscope::pieces
