#include "core/teaching/puzzle.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/board/editing.h"
#include "core/teaching/puzzle_boards.h"
#include "core/teaching/puzzle_grading.h"
#include "core/tiling/analysis.h"

#include <set>

namespace dominoscope {

namespace {

struct Recipe {
    std::string_view name;
    const char* task;
    const char* goal;
    Board (*draw)(PuzzleLevel level, Random& random);
    std::optional<PuzzleLevel> (*grade)(const Board& board);
};

/// In the order of `PuzzleKind`.
constexpr std::array kRecipes{
    Recipe{"only-tiling", "tile", "", drawOnlyTilingBoard, gradeOnlyTiling},
    Recipe{"can-it-be-tiled", "tileable", "", drawDoubtfulBoard, gradeCanItBeTiled},
    Recipe{"paint-in-balance", "paint", "", drawPaintingBoard, gradePaintInBalance},
    Recipe{"count-the-tilings", "number", "tilings", drawCountingBoard, gradeCountTheTilings},
    Recipe{"force-the-rest", "force-rest", "", drawForcingBoard, gradeForceTheRest},
    Recipe{"tile-with-pieces", "tile-pieces", "", drawPieceBoard, gradeTileWithPieces},
};

/// The same text for all eight turned and mirrored copies of a board.
std::string fingerprintOf(Board board) {
    std::string least = board.text();
    for (int turn = 0; turn < 4; ++turn) {
        board = Reshaping::clockwise(board).applied(board);
        least = std::min({least, board.text(), Reshaping::leftToRight(board).applied(board).text()});
    }
    return least;
}

Puzzle drawPuzzle(PuzzleKind kind, PuzzleLevel level, Random& random, const Job& job) {
    const Recipe& recipe = kRecipes[static_cast<int>(kind)];
    // A coin settles the answer first, or the commoner one would be a safe bet.
    const bool tileable = random.below(2) == 0;
    while (true) {
        job.poll();
        Board board = recipe.draw(level, random);
        if (recipe.grade(board) != level || (kind == PuzzleKind::CanItBeTiled && hasTiling(board) != tileable))
            continue;
        Subject subject = boardSubject(std::move(board), english(questionOf(kind)));
        if (kind == PuzzleKind::PaintInBalance) subject.content = ColoringBoard{{subject.board()}};
        if (kind == PuzzleKind::TileWithPieces) subject.as<FreeBoard>()->tray = puzzleTray(level);
        subject.note = english(rulesOf(kind));
        return {std::move(subject), kind, level, {recipe.task, recipe.goal}};
    }
}

} // namespace

Result<std::vector<Puzzle>> makePuzzles(const PuzzleOrder& order, const Job& job) {
    if (order.kinds.empty() || order.levels.empty() || order.count < 1)
        return refuse(say("ask for at least one puzzle, of at least one kind and level"));
    if (order.count > kMaxPuzzles)
        return refuseAsTooLarge(
            say("%1 are past the limit of %2", {sayOf(order.count, "%n puzzle", "%n puzzles"), asIs(kMaxPuzzles)}));
    std::vector<Puzzle> puzzles;
    std::set<std::string> seen;
    Random random(order.seed);
    const auto count = static_cast<std::size_t>(order.count);
    while (puzzles.size() < count) {
        const std::size_t done = puzzles.size();
        job.report(static_cast<double>(done) / order.count);
        Puzzle puzzle = drawPuzzle(order.kinds[done % order.kinds.size()],
                                   order.levels[done * order.levels.size() / count], random, job);
        if (seen.insert(fingerprintOf(puzzle.subject.board())).second) puzzles.push_back(std::move(puzzle));
    }
    return puzzles;
}

Puzzle makePuzzle(PuzzleKind kind, PuzzleLevel level, std::uint64_t seed) {
    Random random(seed);
    return drawPuzzle(kind, level, random, {});
}

Phrase questionOf(PuzzleKind kind) {
    return std::array{
        say("Find the only tiling"), say("Can it be tiled?"), say("Paint in balance"),
        say("Count the tilings"),    say("Force the rest"),   say("Tile with pieces")}[static_cast<int>(kind)];
}

Phrase rulesOf(PuzzleKind kind) {
    return std::array{
        say("Cover every free cell with dominoes. You never need to guess."),
        say("Find a tiling, or a reason why there is none."),
        say("Paint each domino half white, half black. Every row and column needs as much white as black."),
        say("In how many ways can dominoes cover the free cells?"),
        say("Lay as few dominoes as you can, so that the rest has exactly one tiling."),
        say("Cover every free cell with copies of this piece. It may turn and flip. There is only one way.")}
        [static_cast<int>(kind)];
}

std::string_view nameOf(PuzzleKind kind) {
    return kRecipes[static_cast<int>(kind)].name;
}

std::string_view nameOf(PuzzleLevel level) {
    return std::array{"easy", "medium", "hard"}[static_cast<int>(level)];
}

} // namespace dominoscope
