#include "core/pieces/cut_count.h"
#include "core/pieces/tray/forms.h"

#include <bitset>
#include <numeric>
#include <set>

namespace dominoscope::pieces {

namespace {

bool isBeforeLine(Cell cell, FaultLine line) {
    return (line.horizontal ? cell.row : cell.column) < line.before;
}

Result<void> checkCutsOfForm(const Shape& cells, const CutCount& count) {
    const int size = static_cast<int>(cells.size());
    if (size % count.unit != 0 || size < count.smallestPiece) return refuse("a piece has another size than is said");
    int lines = 0;
    for (const bool horizontal : {true, false}) {
        const std::vector<int>& parts = horizontal ? count.partsAbove : count.partsLeft;
        for (int before = 1; before < size; ++before) {
            const auto part = std::count_if(cells.begin(), cells.end(), [&](Cell cell) {
                return isBeforeLine(cell, {horizontal, before});
            });
            if (part == size) break;
            if (std::find(parts.begin(), parts.end(), part) == parts.end())
                return refuse("a piece can be cut in a way that is left out");
            ++lines;
        }
    }
    if (lines > count.mostLinesOfAPiece) return refuse("a piece can cross more lines than is said");
    return {};
}

/// Whether from 1 to `most` of the parts can leave the remainder of `cells`.
bool partsCanMakeUp(int cells, const std::vector<int>& parts, int most, int unit) {
    std::bitset<kMaxPieceCells> sums(1);
    for (int taken = 1; taken <= std::min(most, unit); ++taken) {
        std::bitset<kMaxPieceCells> next;
        for (int sum = 0; sum < unit; ++sum) {
            for (std::size_t at = 0; at < parts.size() && sums[sum]; ++at)
                next.set((sum + std::abs(parts[at]) % unit) % unit);
        }
        if ((sums = next)[cells % unit]) return true;
    }
    return false;
}

} // namespace

Result<void> checkCutCount(const Board& board, const Tray& tray, const CutCount& count) {
    if (count.unit < 1 || count.unit > kMaxPieceCells || count.smallestPiece < 1 ||
        count.area != board.count(Square::Free))
        return refuse("the count is for another board or tray");
    for (const Form& form : formsOf(tray)) {
        if (Result<void> checked = checkCutsOfForm(form.cells, count); !checked) return checked;
    }
    std::array<std::vector<int>, 2> cellsBefore{std::vector<int>(board.columns() + 1),
                                                std::vector<int>(board.rows() + 1)};
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (!board.isFree(at)) continue;
        ++cellsBefore[0][board.cellAt(at).column + 1];
        ++cellsBefore[1][board.cellAt(at).row + 1];
    }
    for (std::vector<int>& cells : cellsBefore)
        std::partial_sum(cells.begin(), cells.end(), cells.begin());
    std::set<std::pair<bool, int>> seen;
    std::set<std::tuple<bool, int, int>> confirmed;
    for (const auto& [line, cells, leastCuts] : count.lines) {
        const std::vector<int>& before = cellsBefore[line.horizontal ? 1 : 0];
        if (line.before < 0 || line.before >= std::ssize(before) || before[line.before] != cells || cells == 0 ||
            cells == count.area || !seen.emplace(line.horizontal, line.before).second)
            return refuse("a line does not part the board as is said, or is counted twice");
        if (confirmed.emplace(line.horizontal, cells % count.unit, leastCuts).second && leastCuts > 1 &&
            partsCanMakeUp(cells, line.horizontal ? count.partsAbove : count.partsLeft, leastCuts - 1, count.unit))
            return refuse("a line can do with fewer cuts than is said");
    }
    if (count.cutsNeeded() <= std::int64_t{count.mostPieces()} * count.mostLinesOfAPiece)
        return refuse("the pieces are enough for all the cuts");
    return {};
}

} // namespace dominoscope::pieces
