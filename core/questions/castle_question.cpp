#include "core/document/story_names.h"
#include "core/problems/castle/building.h"
#include "core/questions/number_task.h"
#include "core/questions/question.h"

namespace dominoscope {

namespace {

Result<Solution> buildTheConstruction(const Task& /*task*/, const Subject& start, const Job& /*job*/) {
    Solution solution{{start}};
    Castle& built = *solution.right.subject.as<Castle>();
    if (built.colors > castle::kMostBuiltColors)
        return refuse(say("it needs a castle of at most %1 colors", {castle::kMostBuiltColors}));
    built.blocks = castle::constructOnTable(built.colors);
    return solution;
}

Assessment judgeBuilding(const SolvedTask& solved, const Attempt& attempt, const Job& /*job*/) {
    const auto* built = attempt.subject.as<Castle>();
    if (built == nullptr || built->colors != solved.start.as<Castle>()->colors)
        return {Grade::Wrong, say("The number of colors has changed. Undo that, and try again.")};
    const castle::Shortfall shortfall = castle::shortfallOf({built->colors, built->blocks});
    if (shortfall.isNone()) return {Grade::Right, say("Every block is placed, and every color is in one piece.")};
    const auto broken = std::ssize(shortfall.colorsInPieces);
    const Phrase colors = allOf({shortfall.colorsInPieces.begin(), shortfall.colorsInPieces.end()});
    // Any two colors share a block, so once all are placed, a castle in pieces has a color in pieces.
    if (shortfall.unplaced == 0)
        return {Grade::Wrong,
                sayOf(broken, "Every block is placed, but color %1 is in pieces. Lift a block, and move it.",
                      "Every block is placed, but colors %1 are in pieces. Lift a block, and move it.", {colors})};
    return {Grade::Unfinished,
            sentences({sayOf(shortfall.unplaced, "%n block left to place.", "%n blocks left to place."),
                       broken == 0 ? Phrase()
                                   : sayOf(broken, "So far, color %1 is in pieces.", "So far, colors %1 are in pieces.",
                                           {colors})})};
}

std::string blocksOfCastle(const Subject& start, const Job& /*job*/) {
    return std::to_string(castle::blockCountFor(start.as<Castle>()->colors));
}

std::string cubesOfOneColor(const Subject& start, const Job& /*job*/) {
    const int colors = start.as<Castle>()->colors;
    return std::to_string(2 * castle::blockCountFor(colors) / colors);
}

} // namespace

const Question& castleQuestion() {
    constexpr TaskKind::Needs kNeeds = TaskKind::Needs::ACastle;
    static const Question kQuestion{
        .name = "castle",
        .asked = say("Can the castle be built?"),
        .suits = [](const Subject& subject) { return subject.is<Castle>(); },
        .story = story::kSolution,
        .tryStory = story::kSolution,
        .tasks = {
            {.name = "build-castle",
             .label = say("Build the castle"),
             .tool = TaskTool::PlaceBlocks,
             .needs = kNeeds,
             .solve = buildTheConstruction,
             .judge = judgeBuilding,
             .sinceVersion = 2},
            numberTask("blocks", say("Count the blocks"), say("the number of blocks"), kNeeds, blocksOfCastle).since(1),
            numberTask("cubes-per-color", say("Count the cubes of one color"), say("the number of cubes of each color"),
                       kNeeds, cubesOfOneColor)
                .since(1)}};
    return kQuestion;
}

} // namespace dominoscope
