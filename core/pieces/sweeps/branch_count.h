#pragma once

#include "core/pieces/search/board_cover.h"
#include "core/pieces/sweeps/option_matrix.h"
#include "core/pieces/sweeps/symmetry_breaking.h"

#include <gmpxx.h>

#include <optional>

namespace dominoscope::pieces {

/// Counts the tilings of a small board by backtracking, with the board's symmetries, a cache and every core. It suits
/// pieces that fit in few ways, on boards too wide for a sweep.
class BranchCount {
public:
    /// Whether the board and the tray are small enough. O(cells).
    [[nodiscard]] static bool takes(const Board& board, const Tray& tray);

    /// `tray` must be `simplified`, and `meter` must outlive it.
    BranchCount(const Board& board, const Tray& tray, Meter& meter);

    /// What `run` would spend without its cache, from random paths through its tree (Knuth's estimate).
    [[nodiscard]] double estimatedWork() const;
    /// Nothing if the count is too large for it.
    [[nodiscard]] std::optional<mpz_class> run() const;

private:
    /// A subtree.
    struct Task {
        const Sector* sector = nullptr;
        int factor = 1;
        Rest rest;
        std::vector<std::uint64_t> alive;
    };

    void lay(Task& task, int option) const;
    /// Those of the tightest item. Nothing once all is covered.
    [[nodiscard]] std::optional<std::vector<int>> optionsFor(const Task& task) const;
    [[nodiscard]] std::vector<Task> splitTasks(std::size_t enough) const;

    Meter& meter_;
    BoardCover cover_;
    SmallCover small_;
    /// With all options, each at its own number.
    OptionMatrix matrix_;
    std::vector<Sector> sectors_;
    std::vector<Task> roots_;
};

} // namespace dominoscope::pieces
