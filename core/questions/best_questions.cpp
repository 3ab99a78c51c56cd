#include "core/document/laying.h"
#include "core/document/settings.h"
#include "core/document/story_names.h"
#include "core/pieces/optima/words/telling.h"
#include "core/questions/best_attempt.h"
#include "core/questions/best_views.h"
#include "core/questions/number_task.h"
#include "core/questions/question.h"

namespace dominoscope {

namespace optima = pieces::optima;

namespace {

/// A goal, once the tray is known.
using GoalFor = std::function<optima::Goal(const pieces::Tray& tray)>;

GoalFor aimingAt(optima::Aim aim) {
    return [aim](const pieces::Tray&) { return optima::Goal{aim}; };
}

template <optima::Aim kAim>
Result<Reply> answerBest(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    const pieces::Remainder opening = openingOf(subject);
    const optima::Goal goal = optima::Goal{kAim}.tiles() ? mixFrom("", opening.tray) : optima::Goal{kAim};
    const optima::Optimum optimum = optima::optimize(opening.board, opening.tray, goal, budget, job);
    const std::string value = optimum.impossible    ? "no"
                              : optimum.isSettled() ? std::to_string(optimum.bound.number)
                                                    : "unknown";
    return Reply{value, optima::tell(optimum, opening.tray).summary, optimum.cells};
}

Result<optima::Optimum> settleForTask(const Subject& start, const GoalFor& goalFor, const Job& job) {
    if (!laidOn(start).empty()) return refuse(say("it needs a board with nothing laid on it"));
    const pieces::Remainder opening = restOf(start);
    optima::Optimum optimum = optima::optimize(opening.board, opening.tray, goalFor(opening.tray), kTaskBudget, job);
    if (optimum.impossible) return refuse(say("the board has no tiling"));
    if (!optimum.isSettled())
        return refuseAsTooLarge(say("the best was not settled within the work that a page may take"));
    return optimum;
}

TaskKind bestByHand(std::string_view name, std::string_view goal, Phrase label, TaskTool tool, const GoalFor& goalFor) {
    const auto build = [goalFor](const Task&, const Subject& start, const Job& job) {
        return settleForTask(start, goalFor, job).and_then([&](optima::Optimum optimum) -> Result<Solution> {
            if (optimum.pieces.empty() && optimum.cells.empty()) return refuse(say("no piece fits on this board"));
            Solution solution{{start, optimum.cells}};
            for (const pieces::Placement& placement : optimum.pieces)
                lay(solution.right.subject, placement);
            solution.known = std::move(optimum);
            return solution;
        });
    };
    const auto compare = [](const SolvedTask& solved, const Attempt& attempt, const Job&) {
        const auto& optimum = std::any_cast<const optima::Optimum&>(solved.solution.known);
        return assess(scoreOf(attempt.subject, attempt.marked, optimum.goal), optimum, trayOf(solved.start));
    };
    return {.name = name,
            .goal = goal,
            .label = std::move(label),
            .tool = tool,
            .solve = build,
            .judge = compare,
            .keyShowsReason = true};
}

TaskKind bestNumber(std::string_view goal, Phrase label, Phrase quantity, optima::Aim aim) {
    const auto reckon = [aim](const Subject& start, const Job& job) {
        return settleForTask(start, aimingAt(aim), job).map([](const optima::Optimum& optimum) {
            return std::to_string(optimum.bound.number);
        });
    };
    TaskKind kind = numberTask(goal, std::move(label), std::move(quantity), TaskKind::Needs::AnyPieces, reckon);
    // In this story, pieces can be tried out beside any question.
    kind.tryView = {setting::kStory.is(story::kTry)};
    return kind;
}

TaskKind mixTask(const char* word, Phrase label) {
    TaskKind kind = bestByHand("mix", word, std::move(label), TaskTool::Lay,
                               [word](const pieces::Tray& tray) { return mixFrom(word, tray); });
    kind.tryView = kind.reasonView = {setting::kMix.is(word)};
    return kind;
}

bool hasSeveralPieces(const Subject& subject) {
    return isToBeTiled(subject) && trayOf(subject).count() > 1;
}

} // namespace

const Question& packingQuestion() {
    constexpr optima::Aim kAim = optima::Aim::Pack;
    static const Question kQuestion{
        .name = "pack",
        .asked = say("How many fit?"),
        .suits = isToBeTiled,
        .story = story::kPack,
        .tryStory = story::kTryPack,
        .answer = answerBest<kAim>,
        .tasks = {bestByHand("pack", {}, say("Lay as many pieces as fit"), TaskTool::Lay, aimingAt(kAim)),
                  bestNumber("most-that-fit", say("Say how many pieces fit"), say("the most that fit"), kAim)}};
    return kQuestion;
}

const Question& blockingQuestion() {
    constexpr optima::Aim kAim = optima::Aim::Block;
    static const Question kQuestion{
        .name = "block",
        .asked = say("How few cells block it?"),
        .suits = isToBeTiled,
        .story = story::kBlock,
        .tryStory = story::kTryBlock,
        .answer = answerBest<kAim>,
        .tasks = {
            bestByHand("block-all", {}, say("Mark the fewest cells that leave no room"), TaskTool::MarkCells,
                       aimingAt(kAim)),
            bestNumber("fewest-that-block", say("Say how few cells block it"), say("the fewest that block it"), kAim)}};
    return kQuestion;
}

const Question& jammingQuestion() {
    constexpr optima::Aim kAim = optima::Aim::Jam;
    static const Question kQuestion{
        .name = "jam",
        .asked = say("How few pieces jam it?"),
        .suits = isToBeTiled,
        .story = story::kJam,
        .tryStory = story::kTryJam,
        .answer = answerBest<kAim>,
        .tasks = {
            bestByHand("jam", {}, say("Lay the fewest pieces that leave no room"), TaskTool::Lay, aimingAt(kAim)),
            bestNumber("fewest-that-jam", say("Say how few pieces jam it"), say("the fewest that jam it"), kAim)}};
    return kQuestion;
}

const Question& mixingQuestion() {
    static const Question kQuestion{
        .name = "mix",
        .asked = say("What is the best mix?"),
        .suits = hasSeveralPieces,
        .story = story::kMix,
        .tryStory = story::kTryMix,
        .answer = answerBest<optima::Aim::Most>,
        .tasks = {mixTask("fewest:all", say("Tile with the fewest pieces")),
                  mixTask("most:all", say("Tile with the most pieces")),
                  mixTask("fewest:first", say("Tile with the fewest of the tray's first piece")),
                  mixTask("most:first", say("Tile with the most of the tray's first piece"))}};
    return kQuestion;
}

} // namespace dominoscope
