#include "core/tiling/forcing.h"
#include "core/tiling/sides.h"

#include <set>

namespace dominoscope {

namespace {

// Waves read best in reading order. Sorting only short ones keeps the whole linear.
constexpr std::size_t kLongestSortedWave = 512;

template <bool OnTriangles>
std::uint8_t freeNeighborCount(const Square* at, Index stride, bool dark) {
    const auto below = static_cast<int>(at[stride] == Square::Free);
    const auto above = static_cast<int>(at[-stride] == Square::Free);
    const int sideways = static_cast<int>(at[1] == Square::Free) + static_cast<int>(at[-1] == Square::Free);
    if constexpr (OnTriangles) return sideways + (dark ? above : below);
    return sideways + below + above;
}

template <bool OnTriangles>
class Propagation {
public:
    explicit Propagation(Forcing& forcing)
        : forcing_(forcing), squares_(&forcing.board[0]), stride_(forcing.board.stride()),
          offsets_(forcing.board.offsets()) {}

    void run(const Job& job) {
        examineAll(job);
        std::vector<Index> wave;
        while (!next_.empty() && forcing_.deadEnd == kNoCell) {
            wave.swap(next_);
            next_.clear();
            if (wave.size() <= kLongestSortedWave) std::sort(wave.begin(), wave.end());
            for (const Index cell : wave) {
                job.poll();
                if (squares_[cell] == Square::Free && forcing_.deadEnd == kNoCell) cover(cell);
            }
            forcing_.waves.closeAt(forcing_.stepCount());
        }
    }

private:
    // Few cells are forced at the start, so a pass on vectors first rules out whole runs of them.
    void examineAll(const Job& job) {
        constexpr Index kRun = 32;
        const Index end = forcing_.board.endIndex();
        Index at = forcing_.board.firstIndex();
        for (; at + kRun <= end; at += kRun) {
            job.poll();
            std::uint8_t tight = 0;
            const Square* run = squares_ + at;
            for (std::ptrdiff_t step = 0; step < kRun; ++step)
                tight |=
                    static_cast<std::uint8_t>(run[step] == Square::Free) &
                    static_cast<std::uint8_t>(freeNeighborCount<OnTriangles>(run + step, stride_, step % 2 != 0) < 2);
            for (Index cell = at; tight != 0 && cell < at + kRun; ++cell)
                examine(cell);
        }
        for (; at < end; ++at)
            examine(at);
    }

    void examine(Index cell) {
        if (squares_[cell] != Square::Free) return;
        const int open = freeNeighborCount<OnTriangles>(squares_ + cell, stride_, Board::isDark(cell));
        if (open == 1) next_.push_back(cell);
        if (open == 0 && forcing_.deadEnd == kNoCell) forcing_.deadEnd = cell;
    }

    void cover(Index cell) {
        int side = 0;
        while (squares_[cell + offsets_[side]] != Square::Free || !hasSide(cell, side))
            ++side;
        forcing_.board.lay(cell, kDirections[side]);
        forcing_.cells.push_back(cell);
        // The forced cell had no other free neighbor, so only the partner's neighbors lose one.
        const Index partner = cell + offsets_[side];
        for (side = 0; side < 4; ++side) {
            if (hasSide(partner, side)) examine(partner + offsets_[side]);
        }
    }

    [[nodiscard]] bool hasSide(Index cell, int side) const {
        return !OnTriangles || forcing_.board.touches(cell, kDirections[side]);
    }

    Forcing& forcing_;
    Square* squares_;
    Index stride_;
    std::array<Index, 4> offsets_;
    std::vector<Index> next_;
};

} // namespace

Forcing force(const Board& board, const Job& job) {
    requireDominoGrid(board);
    Forcing forcing;
    forcing.board = board;
    if (board.area() == 0) return forcing;
    if (board.grid() == kTriangles)
        Propagation<true>(forcing).run(job);
    else
        Propagation<false>(forcing).run(job);
    if (forcing.deadEnd != kNoCell)
        forcing.outcome = ForcingOutcome::DeadEnd;
    else if (forcing.board.count(Square::Free) > 0)
        forcing.outcome = ForcingOutcome::Stalled;
    return forcing;
}

std::vector<int> stepOfEachCell(const Forcing& forcing) {
    std::vector<int> stepOf(forcing.board.slotCount(), 0);
    int step = 0;
    for (const Index cell : forcing.cells)
        stepOf[cell] = stepOf[forcing.board.partner(cell)] = ++step;
    return stepOf;
}

std::vector<Cause> chainOfCauses(const Forcing& forcing, const std::vector<int>& stepOf, Index cell, std::size_t most) {
    std::vector<Cause> causes;
    std::set<int> seen;
    std::vector<Index> queue{cell};
    for (std::size_t next = 0; next < queue.size() && causes.size() < most; ++next) {
        const Index closed = queue[next];
        const int later = stepOf[closed] > 0 ? stepOf[closed] : forcing.stepCount() + 1;
        for (const Index beside : Sides(forcing.board).of(closed)) {
            const int earlier = stepOf[beside];
            if (earlier == 0 || earlier >= later || causes.size() == most) continue;
            causes.push_back({earlier, later, beside, closed});
            if (seen.insert(earlier).second) queue.push_back(forcing.cells[earlier - 1]);
        }
    }
    return causes;
}

} // namespace dominoscope
