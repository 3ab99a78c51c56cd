#include "core/tiling/even_sweep.h"
#include "core/tiling/sides.h"

#include <algorithm>

// A run of free cells in a row takes flat dominoes, and if its length is odd, one upright domino. That hands the run's
// surplus of one color down to the next row, and the only choice is where. In the middle, surpluses spread and cancel.
// Moving it aside carries the surplus along the row. That keeps surpluses from crowding, which would freeze the
// dominoes around them, and it evens out the colors of the columns by the time the last row is reached.
// Triangles can hand down only those that point up, and the middle of each run serves them best.

namespace dominoscope {

namespace {

class EvenSweep {
public:
    explicit EvenSweep(Board& board)
        : board_(board), sides_(board), surplusBelow_(board.columns()), handedDown_(board.columns()),
          flow_(board.columns()), seen_(board.slotCount()), searchCredit_(kLongestSearch) {}

    void run(const Job& job) {
        constexpr int kRowsForAPlan = 8;
        for (int row = 0; row < board_.rows(); ++row)
            addSurplusOf(row, 1);
        for (int row = 0; row < board_.rows(); addSurplusOf(row++, -1)) {
            job.poll();
            if (row % kRowsForAPlan == 0 && board_.grid() == kSquares)
                planFlow(row, std::max(board_.rows() - row, kRowsForAPlan));
            searchCredit_ += board_.columns() / 8;
            cover(row);
        }
    }

private:
    static constexpr int kLongestSearch = 2048;

    static int colorSignOf(Index cell) { return 1 - 2 * (cell & 1); }

    void addSurplusOf(int row, int times) {
        const Index first = board_.indexOf({row, 0});
        const Square* squares = &board_[first];
        int* surplus = surplusBelow_.data();
        for (int column = 0, end = board_.columns(); column < end; ++column)
            surplus[column] += squares[column] == Square::Blocked ? 0 : ((first + column) & 1) != 0 ? -times : times;
    }

    void planFlow(int row, int rowsLeft) {
        // Found by trial. Half or twice as much does nearly as well.
        constexpr float kHaste = 2;
        constexpr float kPressure = 0.03F;
        constexpr int kReach = 150;
        const int columns = board_.columns();
        const Index first = board_.indexOf({row, 0});
        int handed = 0;
        int below = 0;
        for (int column = 0; column < columns; ++column) {
            handed -= static_cast<int>(isHalf(board_[first + column])) * colorSignOf(first + column);
            below += surplusBelow_[column];
            handedDown_[column] = handed;
            flow_[column] = static_cast<float>(below + handed);
        }
        const float fairShare = static_cast<float>(below + handed) / static_cast<float>(columns);
        const float haste = kHaste / static_cast<float>(rowsLeft);
        for (int column = 0; column < columns; ++column) {
            const int reach = std::min(kReach, std::min(column, columns - 1 - column));
            const int crowding = 2 * handedDown_[column] - handedDown_[column - reach] - handedDown_[column + reach];
            flow_[column] = haste * (flow_[column] - fairShare * (static_cast<float>(column) + 0.5F)) +
                            kPressure * static_cast<float>(crowding);
        }
    }

    void cover(int row) {
        const Index first = board_.indexOf({row, 0});
        const Square* squares = &board_[0];
        for (Index start = first, rowEnd = first + board_.columns(); start < rowEnd; ++start) {
            if (squares[start] != Square::Free) continue;
            Index end = start + 1;
            while (squares[end] == Square::Free)
                ++end;
            const Index odd = (end - start) % 2 == 0 ? end : placeOfUpright(start, end, first);
            layFlat(start, odd);
            layFlat(odd + 1, end);
            start = end;
            if (odd == end) continue;
            if (board_.isFree(cellBeside(board_, odd, Direction::Down)))
                board_.lay(odd, Direction::Down);
            else
                coverBySliding(odd);
        }
    }

    void layFlat(Index start, Index end) {
        Square* squares = &board_[0];
        for (; start < end; start += 2) {
            squares[start] = Square::LeftHalf;
            squares[start + 1] = Square::RightHalf;
        }
    }

    Index placeOfUpright(Index start, Index end, Index firstOfRow) {
        constexpr float kMostFlow = 0.25F;
        const int flats = (end - start) / 2;
        const float flow = std::clamp(flow_[start - firstOfRow + flats], -kMostFlow, kMostFlow);
        // What rounding leaves over goes to the next run, since short runs would else carry nothing.
        rounding_ += 0.5F * static_cast<float>(flats) + flow * static_cast<float>(colorSignOf(start) * (flats + 1));
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): what is negative becomes 0 either way.
        const int wanted = std::clamp(static_cast<int>(rounding_ + 0.5F), 0, flats);
        rounding_ = std::clamp(rounding_ - static_cast<float>(wanted), -0.5F, 0.5F);
        for (int distance = 0; distance <= 2 * flats; distance += 2) {
            for (const Index place : {start + 2 * wanted + distance, start + 2 * wanted - distance}) {
                if (place >= start && place < end && board_.isFree(place + board_.stride())) return place;
            }
        }
        return start + 2 * wanted;
    }

    /// Looks nearby for an alternating path to a free cell, which is mostly one of the next row.
    void coverBySliding(Index gap) {
        steps_.assign(1, {gap, -1});
        for (int next = 0; next < std::ssize(steps_) && next < std::min(searchCredit_, kLongestSearch); ++next) {
            if (endsOrExtends(next)) break;
        }
        searchCredit_ -= static_cast<int>(steps_.size());
        for (const Step& step : steps_)
            seen_[step.cell] = false;
    }

    bool endsOrExtends(int step) {
        for (Index beside : sides_.of(steps_[step].cell)) {
            if (board_.isFree(beside)) {
                for (; step >= 0; step = steps_[step].before) {
                    const Index cell = steps_[step].cell;
                    const Index oldPartner = board_.partner(cell);
                    board_.lay(cell, board_.directionBetween(cell, beside));
                    beside = oldPartner;
                }
                return true;
            }
            if (!isHalf(board_[beside]) || seen_[board_.partner(beside)]) continue;
            seen_[board_.partner(beside)] = true;
            steps_.push_back({board_.partner(beside), step});
        }
        return false;
    }

    struct Step {
        Index cell;
        int before;
    };

    Board& board_;
    Sides sides_;
    /// Light cells less dark ones in each column, from the current row down.
    std::vector<int> surplusBelow_;
    /// The surplus that the row above handed down, from the first column up to each.
    std::vector<int> handedDown_;
    /// The light surplus that each row should carry to the right past each column.
    std::vector<float> flow_;
    float rounding_ = 0;
    std::vector<Step> steps_;
    std::vector<bool> seen_;
    /// Keeps all searches together to a small share of the cells.
    int searchCredit_;
};

} // namespace

void layEvenly(Board& board, const Job& job) {
    if (board.area() > 0) EvenSweep(board).run(job);
}

} // namespace dominoscope
