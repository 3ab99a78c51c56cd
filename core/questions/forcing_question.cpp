#include "core/document/laying.h"
#include "core/document/settings.h"
#include "core/document/story_names.h"
#include "core/questions/coach.h"
#include "core/questions/for_lozenges.h"
#include "core/questions/question.h"
#include "core/tiling/forcing_set.h"

namespace dominoscope {

namespace {

/// This search counts no work, so a task keeps to boards on which it is quick.
constexpr int kMostCellsToForce = 48;

Result<Reply> answerHowFewForce(const Subject& subject, const pieces::Budget& /*budget*/, const Job& job) {
    return fewestForcingAny(subject.board(), job).map([&](const ForcingSet& set) {
        const auto fewest = std::ssize(set.dominoes);
        Reply reply{std::to_string(fewest),
                    fewest == 0 ? say("The board has only one tiling as it is.")
                                : worded(subject.board(),
                                         sayOf(fewest, "%n domino can force all the others.",
                                               "%n dominoes can force all the others, and fewer cannot."),
                                         sayOf(fewest, "%n lozenge can force all the others.",
                                               "%n lozenges can force all the others, and fewer cannot."))};
        for (const Domino& domino : set.dominoes)
            reply.cells.insert(reply.cells.end(), {domino.first, domino.second});
        return reply;
    });
}

Result<Solution> layFewestThatForce(const Task& /*task*/, const Subject& start, const Job& job) {
    const Board& board = start.board();
    if (board.count(Square::Free) > kMostCellsToForce && board != Board(board.rows(), board.rows()))
        return refuseAsTooLarge(say("it needs an empty square, or at most %1 free cells", {kMostCellsToForce}));
    return fewestForcingAny(board, job).and_then([&](const ForcingSet& set) -> Result<Solution> {
        if (set.dominoes.empty()) return refuse(say("the board has only one tiling as it is"));
        Solution solution{{start}};
        for (const Domino& domino : set.dominoes)
            lay(solution.right.subject, {0, {domino.first, domino.second}});
        return solution;
    });
}

Assessment judgeFewestThatForce(const SolvedTask& solved, const Attempt& attempt, const Job& job) {
    const int given = solved.start.board().dominoCount();
    const int fewest = solved.solution.right.subject.board().dominoCount() - given;
    const int laid = attempt.subject.board().dominoCount() - given;
    const Outlook rest = outlookOf(attempt.subject, kMoveBudget, job);
    if (!rest.hasTiling())
        return {Grade::Wrong,
                sentences({say("Now there is no tiling."), rest.why,
                           worded(solved.start.board(), say("Lift a domino."), say("Lift a lozenge."))}),
                rest.cells};
    if (laid > fewest) return {Grade::Wrong, say("You laid %1, but it can be done with %2.", {laid, fewest})};
    if (rest.verdict == pieces::Verdict::Unique)
        return {Grade::Right, say("The rest is forced, and nobody can do it with fewer.")};
    if (laid < fewest)
        return {Grade::Unfinished, say("There is more than one tiling. You may lay %1 more.", {fewest - laid})};
    return {Grade::Wrong,
            sentences({say("There is still a choice."), rest.why,
                       worded(solved.start.board(), say("Move a domino."), say("Move a lozenge."))}),
            rest.cells};
}

} // namespace

const Question& forcingQuestion() {
    static const Question kQuestion{.name = "force",
                                    .asked = say("How few force the rest?"),
                                    .suits = isForDominoes,
                                    .story = story::kForcingSet,
                                    .tryStory = story::kTry,
                                    .answer = answerHowFewForce,
                                    .tasks = {{.name = "force-rest",
                                               .label = say("Force the rest with fewest dominoes"),
                                               .tool = TaskTool::Lay,
                                               .needs = TaskKind::Needs::Pairs,
                                               .solve = layFewestThatForce,
                                               .judge = judgeFewestThatForce,
                                               .sinceVersion = 2,
                                               .reasonView = {setting::kForcing.is("any")},
                                               .labelOnTriangles = say("Force the rest with fewest lozenges")}}};
    return kQuestion;
}

} // namespace dominoscope
