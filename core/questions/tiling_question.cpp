#include "core/document/story_names.h"
#include "core/questions/choice_task.h"
#include "core/questions/coach.h"
#include "core/questions/for_lozenges.h"
#include "core/questions/number_task.h"
#include "core/questions/question.h"
#include "core/questions/tiling_tasks.h"
#include "core/tiling/analysis.h"

namespace dominoscope {

namespace {

Phrase withVerdict(const Outlook& outlook) {
    switch (outlook.verdict) {
    case pieces::Verdict::None: return sentences({say("There is no tiling."), outlook.why});
    case pieces::Verdict::Unique: return sentences({say("There is exactly one tiling."), outlook.why});
    case pieces::Verdict::Many: return sentences({say("There is more than one tiling."), outlook.why});
    default: return outlook.why;
    }
}

Result<Reply> answerWhetherTiled(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    if (tilingOfRest(subject, budget, job.part(0, 0.5)).exists == pieces::Certainty::Yes)
        return Reply{"yes", sayOf(restOf(subject).board.count(Square::Free), "The %n cell can be covered.",
                                  "All %n cells can be covered.")};
    const Outlook outlook = outlookOf(subject, budget, job.part(0.5, 1));
    const char* value = outlook.verdict == pieces::Verdict::None ? "no" : (outlook.hasTiling() ? "yes" : "unknown");
    return Reply{value, withVerdict(outlook), outlook.cells};
}

Failure refuseAsUnsettled() {
    return refuseAsTooLarge(say("the search did not settle it within the work that a page may take"));
}

Phrase nudgeToGoOn() {
    return say("Do not give up yet. Start where there is least room.");
}

TaskKind tileableTask() {
    return choiceTask("tileable", say("Can it be tiled?"), TaskKind::Needs::AnyPieces,
                      {{say("Yes"), say("Then show it: try to cover the board, and watch where you get stuck.")},
                       {say("No"), nudgeToGoOn()}},
                      [](const Subject& start, const Job& job) -> Result<Truth> {
                          const Reply reply = answerWhetherTiled(start, kTaskBudget, job).value();
                          if (reply.value == "unknown") return refuseAsUnsettled();
                          return Truth{reply.value == "yes" ? 0 : 1, reply.words, reply.cells};
                      });
}

TaskKind verdictTask() {
    return choiceTask(
        "verdict", say("No tiling, one, or more?"), TaskKind::Needs::AnyPieces,
        {{say("No tiling"), nudgeToGoOn()},
         {say("Exactly one"), say("Try to cover the board. Do you get stuck, or do you ever have a choice?")},
         {say("More than one"), say("Then show it: try to cover the board in two different ways.")}},
        [](const Subject& start, const Job& job) -> Result<Truth> {
            const Outlook outlook = outlookOf(start, kTaskBudget, job);
            if (outlook.verdict > pieces::Verdict::Many) return refuseAsUnsettled();
            return Truth{static_cast<int>(outlook.verdict), withVerdict(outlook), outlook.cells};
        });
}

/// A number task's label and quantity.
using CensusWords = std::array<Phrase, 2>;

TaskKind censusTask(std::string_view goal, const CensusWords& onSquares, const CensusWords& onTriangles,
                    int (*countIn)(const Analysis&), bool ofColors) {
    const auto taskIn = [&](const CensusWords& words) {
        return numberTask(goal, words[0], words[1], TaskKind::Needs::Pairs,
                          [countIn](const Subject& start, const Job& job) {
                              return std::to_string(countIn(analyze(start.board(), job)));
                          });
    };
    TaskKind kind = alsoForLozenges(taskIn(onSquares), taskIn(onTriangles));
    kind.speaksOfColors = ofColors;
    return std::move(kind).since(1);
}

} // namespace

const Question& tilingQuestion() {
    static const Question kQuestion{
        .name = "tiled",
        .asked = say("Can it be tiled?"),
        .suits = isToBeTiled,
        .story = story::kProof,
        .tryStory = story::kTry,
        .answer = answerWhetherTiled,
        .tasks = {tileTask(), tileableTask().since(1), verdictTask().since(1), colorProofTask(), layMostTask(),
                  forcedMoveTask(), blockPairTask(), blockUniqueTask(), blockImpossibleTask(), markCrowdedTask(),
                  censusTask(
                      "light-cells", {say("Count the light cells"), say("the number of light cells")},
                      {say("Count the up triangles"), say("the number of up triangles")},
                      [](const Analysis& analysis) { return analysis.colors.light; }, true),
                  censusTask(
                      "dark-cells", {say("Count the dark cells"), say("the number of dark cells")},
                      {say("Count the down triangles"), say("the number of down triangles")},
                      [](const Analysis& analysis) { return analysis.colors.dark; }, true),
                  censusTask(
                      "most-dominoes", {say("How many dominoes fit?"), say("the number of dominoes that fit")},
                      {say("How many lozenges fit?"), say("the number of lozenges that fit")},
                      [](const Analysis& analysis) { return analysis.dominoesThatFit; }, false)}};
    return kQuestion;
}

} // namespace dominoscope
