#pragma once

#include "core/pieces/optima/bounds/goal.h"
#include "core/pieces/search/board_cover.h"

namespace dominoscope::pieces::optima {

/// Many short lists of numbers, in one block of memory.
class Lists {
public:
    /// The list is kept in rising order, with each number once.
    void add(std::span<const int> list);
    [[nodiscard]] int count() const { return static_cast<int>(starts_.size()) - 1; }
    [[nodiscard]] std::int64_t size() const { return std::ssize(numbers_); }
    [[nodiscard]] std::span<const int> operator[](int list) const {
        return {numbers_.data() + starts_[list], numbers_.data() + starts_[list + 1]};
    }
    /// For each number below `numbers`, the lists that hold it, or only those that begin with it.
    [[nodiscard]] Lists inverted(int numbers, bool firstOnly) const;

private:
    std::vector<int> starts_{0};
    std::vector<int> numbers_;
};

/// All four questions in one form, with no geometry: choose moves that share no item and touch every target, at the
/// least cost. A packing has no targets, and a tiling has one on each item. Blocking's moves are single items, and
/// its targets are placements. In a jam, both are placements.
struct Model {
    struct Kind {
        /// Negative where the most are wanted.
        int cost = 0;
        int least = 0;
        int most = kAnyNumber;
    };
    static constexpr int kNoExcuse = -1;

    int items = 0;
    std::vector<Kind> kinds;
    Lists moves;
    std::vector<int> kindOf;
    /// How many pieces a move stands for.
    std::vector<std::uint8_t> copiesOf;
    Lists targets;
    /// A target may stay untouched if this kind is used up.
    std::vector<int> excuseOf;

    Lists movesFrom;
    Lists targetsOn;

    void addMove(std::span<const int> list, int kind, int copies = 1);
    void addTarget(std::span<const int> list, int excuse);
    /// Fills `movesFrom` and `targetsOn`, once all is added.
    void index(Meter& meter);

    [[nodiscard]] int costOf(int move) const { return kinds[kindOf[move]].cost * copiesOf[move]; }
    [[nodiscard]] int costOf(const std::vector<int>& chosen) const;
    /// Puts the targets that a move touches into `touched`, each once.
    void listTouched(int move, std::vector<int>& touched, Meter& meter) const;
};

/// Items keep their numbers, and moves and targets have those of their options or items. The cover's tray must be
/// `trayFor` the goal. The model of a jam is true only of those with fewer than `below` pieces.
[[nodiscard]] Model modelOf(const BoardCover& cover, Goal goal, int below, Meter& meter);

} // namespace dominoscope::pieces::optima
