#include "core/pieces/cut_count.h"

#include "core/basics/checked.h"
#include "core/pieces/tray/forms.h"

#include <numeric>
#include <set>

namespace dominoscope::pieces {

namespace {

std::vector<int> partsBeforeACut(const std::vector<Form>& forms, bool horizontal) {
    std::set<int> parts;
    for (const Form& form : forms) {
        std::vector<int> inLine(horizontal ? heightOf(form.cells) : widthOf(form.cells));
        for (const Cell cell : form.cells)
            ++inLine[horizontal ? cell.row : cell.column];
        std::partial_sum(inLine.begin(), inLine.end(), inLine.begin());
        parts.insert(inLine.begin(), inLine.end() - 1);
    }
    return {parts.begin(), parts.end()};
}

/// For each remainder, the fewest parts, but at least one, that add up to it. Where none do, more than `unit`.
std::vector<int> fewestPartsFor(const std::vector<int>& parts, int unit) {
    std::vector<int> fewest(unit, unit + 1);
    std::vector<int> newest{0};
    for (int taken = 1; !newest.empty(); ++taken) {
        for (const int before : std::exchange(newest, {})) {
            for (const int part : parts) {
                if (fewest[(before + part) % unit] <= taken) continue;
                fewest[(before + part) % unit] = taken;
                newest.push_back((before + part) % unit);
            }
        }
    }
    return fewest;
}

void addCountedLines(const Board& board, bool horizontal, CutCount& count) {
    const std::vector<int> fewest = fewestPartsFor(horizontal ? count.partsAbove : count.partsLeft, count.unit);
    std::vector<int> inLine(horizontal ? board.rows() : board.columns());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column)
            inLine[horizontal ? row : column] += board[Cell{row, column}] == Square::Free ? 1 : 0;
    }
    for (int line = 0, before = 0; before < count.area; before += inLine[line++]) {
        if (before > 0) count.lines.push_back({{horizontal, line}, before, fewest[before % count.unit]});
    }
}

} // namespace

std::int64_t CutCount::cutsNeeded() const {
    std::int64_t needed = 0;
    for (const Line& each : lines)
        needed += each.leastCuts;
    return needed;
}

std::optional<CutCount> findCutCount(const Board& board, const Tray& tray) {
    const std::vector<Form> forms = formsOf(tray);
    if (forms.empty() || board.grid() != kSquares) return std::nullopt;
    CutCount count{.unit = 0,
                   .partsAbove = partsBeforeACut(forms, true),
                   .partsLeft = partsBeforeACut(forms, false),
                   .area = board.count(Square::Free),
                   .smallestPiece = kMaxPieceCells};
    for (const Form& form : forms) {
        const int size = static_cast<int>(form.cells.size());
        count.unit = std::gcd(count.unit, size);
        count.smallestPiece = std::min(count.smallestPiece, size);
        count.mostLinesOfAPiece = std::max(count.mostLinesOfAPiece, heightOf(form.cells) + widthOf(form.cells) - 2);
    }
    addCountedLines(board, true, count);
    addCountedLines(board, false, count);
    if (count.cutsNeeded() <= std::int64_t{count.mostPieces()} * count.mostLinesOfAPiece) return std::nullopt;
    insistOn(checkCutCount(board, tray, count));
    return count;
}

} // namespace dominoscope::pieces
