#include "core/document/settings.h"
#include "core/document/story_names.h"
#include "core/heights/flips.h"
#include "core/heights/heights.h"
#include "core/questions/for_lozenges.h"
#include "core/questions/number_task.h"
#include "core/questions/places.h"
#include "core/questions/question.h"

namespace dominoscope {

namespace {

Board withoutDominoes(Board board) {
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at)
        board.lift(at);
    return board;
}

template <Direction Way>
Result<Board> tilingAllToward(const Board& bare) {
    Board board = bare;
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
        if (!board.isFree(at)) continue;
        if (!board.isFree(board.neighbor(at, Way)))
            return refuse(say("the board has no tiling with all dominoes that way"));
        board.lay(at, Way);
    }
    return board;
}

template <Extreme Which>
Result<Board> tilingAtExtreme(const Board& bare) {
    return extremeTiling(bare, Which);
}

Assessment judgeFlips(const SolvedTask& solved, const Attempt& attempt, const Job& /*job*/) {
    const Board& theirs = attempt.subject.board();
    const Result<FlipPath> path =
        shortestFlipPath(withoutDominoes(theirs), theirs, solved.solution.right.subject.board());
    if (!path || !path->exists()) return {Grade::Wrong, say("No flips lead to this tiling. Undo, and only flip.")};
    if (path->blocks.empty()) return {Grade::Right, say("You are there, by flips alone.")};
    return {Grade::Unfinished,
            sayOf(std::ssize(path->blocks), "From here it takes %n more flip.", "From here it takes %n more flips.")};
}

TaskKind flipToTask(std::string_view goal, Phrase label, TaskKind::Needs needs,
                    Result<Board> (*tilingToReach)(const Board& bare)) {
    const auto flipToGoal = [tilingToReach](const Task&, const Subject& start, const Job&) -> Result<Solution> {
        if (start.board().count(Square::Free) > 0)
            return refuse(worded(start.board(), say("it needs a board that dominoes cover"),
                                 say("it needs a board that lozenges cover")));
        const Board bare = withoutDominoes(start.board());
        const Result<Board> reached = tilingToReach(bare);
        const Result<FlipPath> path =
            reached.and_then([&](const Board& end) { return shortestFlipPath(bare, start.board(), end); });
        if (!path) return failureOf(path);
        if (!path->exists()) return refuse(say("no flips lead to its goal"));
        return Solution{attemptWith(start, *reached)};
    };
    return {.name = "flip-to",
            .goal = goal,
            .label = std::move(label),
            .tool = TaskTool::Flip,
            .needs = needs,
            .solve = flipToGoal,
            .judge = judgeFlips,
            .sinceVersion = 1,
            .reasonView = {setting::kStory.is(story::kFlips)},
            .makesTheBoard = true};
}

Result<std::string> flipsFromLowestToHighest(const Subject& subject, const Job& /*job*/) {
    const Result<Board> lowest = extremeTiling(subject.board(), Extreme::Lowest);
    if (!lowest) return failureOf(lowest);
    const Result<FlipPath> path =
        shortestFlipPath(subject.board(), *lowest, extremeTiling(subject.board(), Extreme::Highest).value());
    if (!path || !path->exists()) return refuse(say("no flips lead from the lowest tiling to the highest"));
    return std::to_string(path->blocks.size());
}

TaskKind flipCountTask() {
    const auto count = [](const Subject& start, const Job&) {
        return std::to_string(flippableBlocks(withoutDominoes(start.board()), start.board()).size());
    };
    TaskKind kind =
        alsoForLozenges(numberTask("flips", say("How many pairs can flip?"), say("the number of pairs that can flip"),
                                   TaskKind::Needs::Pairs, count),
                        numberTask("flips", say("How many small hexagons can flip?"),
                                   say("the number of small hexagons that can flip"), TaskKind::Needs::Pairs, count));
    kind.reasonView = {setting::kStory.is(story::kFlips)};
    return std::move(kind).since(1);
}

} // namespace

const Question& flippingQuestion() {
    static const Question kQuestion{
        .name = "flips",
        .asked = say("How many flips apart?"),
        .suits = isForDominoes,
        .story = story::kFlipPath,
        .tryStory = story::kTry,
        .tasks = {flipCountTask(),
                  numberTask("flip-distance", say("How many flips from lowest to highest?"),
                             say("the number of flips needed"), TaskKind::Needs::Pairs, flipsFromLowestToHighest)
                      .since(1),
                  flipToTask("flat", say("Flip until all lie flat"), TaskKind::Needs::Dominoes,
                             tilingAllToward<Direction::Right>),
                  flipToTask("upright", say("Flip until all stand upright"), TaskKind::Needs::Dominoes,
                             tilingAllToward<Direction::Down>),
                  flipToTask("lowest", say("Flip to the lowest tiling"), TaskKind::Needs::Pairs,
                             tilingAtExtreme<Extreme::Lowest>),
                  flipToTask("highest", say("Flip to the highest tiling"), TaskKind::Needs::Pairs,
                             tilingAtExtreme<Extreme::Highest>)}};
    return kQuestion;
}

} // namespace dominoscope
