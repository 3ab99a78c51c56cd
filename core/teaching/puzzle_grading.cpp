#include "core/teaching/puzzle_grading.h"

#include "core/board/parts.h"
#include "core/counting/count.h"
#include "core/pieces/count.h"
#include "core/questions/parity_rule.h"
#include "core/questions/places.h"
#include "core/teaching/puzzle_boards.h"
#include "core/text/text.h"
#include "core/tiling/forcing_set.h"

#include <set>

namespace dominoscope {

namespace {

constexpr int kFewestWaves = 3;
constexpr int kMostEasyWaves = 5;
constexpr int kMostMediumWaves = 11;
constexpr int kFewestPaintedDominoes = 4;
constexpr int kMostTilingsToDraw = 5;
constexpr int kFewestTilingsForCases = 10;
constexpr int kMostTilingsByHand = 40;

bool reachesAllSides(const Board& board, const std::vector<Cell>& cells) {
    const auto any = [&](auto test) { return std::any_of(cells.begin(), cells.end(), test); };
    return any([](Cell cell) { return cell.row == 0; }) && any([](Cell cell) { return cell.column == 0; }) &&
           any([&](Cell cell) { return cell.row == board.rows() - 1; }) &&
           any([&](Cell cell) { return cell.column == board.columns() - 1; });
}

bool isOneWholeShape(const Board& board) {
    int pieces = 0;
    bool fillsFrame = false;
    forEachPart(board, [&](const std::vector<Index>& piece) {
        fillsFrame = ++pieces == 1 && reachesAllSides(board, cellsAt(board, piece));
    });
    return fillsFrame;
}

/// After forcing, a domino still has room and yet is in no tiling.
bool hasHiddenTrap(const Analysis& analysis) {
    const Board& rest = analysis.forcing.board;
    for (Index at = rest.firstIndex(); at < rest.endIndex(); ++at) {
        for (const Index other : {at + 1, at + rest.stride()}) {
            if (rest.isFree(at) && rest.isFree(other) && !analysis.inSomeTiling(at, other)) return true;
        }
    }
    return false;
}

std::size_t independentPartsOf(const Analysis& analysis) {
    std::set<int> zones;
    for (Index at = analysis.tiling.firstIndex(); at < analysis.tiling.endIndex(); ++at) {
        if (!analysis.inEveryTiling(at)) zones.insert(analysis.freedom.zoneOf(at));
    }
    return zones.size();
}

} // namespace

std::optional<PuzzleLevel> gradeOnlyTiling(const Board& board) {
    const Forcing forcing = force(board);
    const int waves = forcing.waves.count();
    if (forcing.outcome != ForcingOutcome::Complete || waves < kFewestWaves || !isOneWholeShape(board))
        return std::nullopt;
    if (waves <= kMostEasyWaves) return PuzzleLevel::Easy;
    return waves <= kMostMediumWaves ? PuzzleLevel::Medium : PuzzleLevel::Hard;
}

std::optional<PuzzleLevel> gradeCanItBeTiled(const Board& board) {
    if (!isOneWholeShape(board)) return std::nullopt;
    const Analysis analysis = analyze(board);
    if (analysis.verdict == Verdict::Unique || analysis.colors.light != analysis.colors.dark) return PuzzleLevel::Easy;
    if (analysis.verdict == Verdict::Many) return hasHiddenTrap(analysis) ? PuzzleLevel::Hard : PuzzleLevel::Medium;
    return analysis.reason == Impossibility::Hall ? PuzzleLevel::Hard : PuzzleLevel::Medium;
}

std::optional<PuzzleLevel> gradePaintInBalance(const Board& board) {
    const coloring::Solution solution = coloring::solve(board);
    if (std::ssize(solution.dominoes) < kFewestPaintedDominoes ||
        !reachesAllSides(board, cellsWhere(board, [&](Index at) { return isHalf(board[at]); })))
        return std::nullopt;
    if (parityRuleWorksOn(board)) return PuzzleLevel::Easy;
    return solution.groups.stepCount() == 2 * solution.groups.count() ? PuzzleLevel::Medium : PuzzleLevel::Hard;
}

std::optional<PuzzleLevel> gradeCountTheTilings(const Board& board) {
    if (!isOneWholeShape(board)) return std::nullopt;
    const Analysis analysis = analyze(board);
    if (analysis.verdict != Verdict::Many) return std::nullopt;
    const std::int64_t count = parseInteger(countTilings(board, {}, {.threads = 1}).value_or("")).value_or(kHugeNumber);
    if (count > kMostTilingsByHand) return std::nullopt;
    if (count <= kMostTilingsToDraw) return PuzzleLevel::Easy;
    if (independentPartsOf(analysis) > 1) return PuzzleLevel::Medium;
    return count >= kFewestTilingsForCases ? std::optional(PuzzleLevel::Hard) : std::nullopt;
}

std::optional<PuzzleLevel> gradeTileWithPieces(const Board& board) {
    if (4 * board.count(Square::Blocked) > board.area() || !isOneWholeShape(board)) return std::nullopt;
    for (const PuzzleLevel level : kPuzzleLevels) {
        if (pieces::countTilings(board, puzzleTray(level)) == "1") return level;
    }
    return std::nullopt;
}

std::optional<PuzzleLevel> gradeForceTheRest(const Board& board) {
    if (!isOneWholeShape(board)) return std::nullopt;
    const std::size_t fewest = fewestForcingAny(board).value_or(ForcingSet()).dominoes.size();
    if (fewest < 2) return std::nullopt;
    return kPuzzleLevels[std::min<std::size_t>(fewest - 2, 2)];
}

} // namespace dominoscope
