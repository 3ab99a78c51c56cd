#include "core/questions/task.h"

#include "core/document/tray_edits.h"
#include "core/questions/question.h"
#include "core/text/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dominoscope {

namespace {

Failure refuseUnknown(const Task& task) {
    std::vector<std::string_view> names;
    std::vector<std::string_view> goals;
    for (const Question* question : questions()) {
        for (const TaskKind& kind : question->tasks) {
            if (std::count(names.begin(), names.end(), kind.name) == 0) names.push_back(kind.name);
            if (kind.name == task.kind) goals.push_back(kind.goal);
        }
    }
    const Phrase known = verbatim(fmt::to_string(fmt::join(goals.empty() ? names : goals, ", ")));
    return refuse(goals.empty() ? say("the kind %1 is not one of %2", {verbatim(quote(task.kind)), known})
                                : say("its goal must be one of %1", {known}));
}

Result<void> checkOwnChoices(const std::vector<Choice>& choices) {
    if (choices.size() < 2 ||
        std::none_of(choices.begin(), choices.end(), [](const Choice& each) { return each.right; }))
        return refuse(say("it needs two or more choices, and a right one among them"));
    if (std::any_of(choices.begin(), choices.end(), [](const Choice& each) { return each.text.empty(); }))
        return refuse(say("one of its choices has no text"));
    return {};
}

} // namespace

Result<void> checkPieces(TaskKind::Needs needs, const Subject& start) {
    using enum TaskKind::Needs;
    if ((needs == Dominoes || needs == Squares) && start.board().grid() != kSquares)
        return refuse(say("it needs a board of squares"));
    if ((needs == Dominoes || needs == Pairs) && hasTray(start))
        return refuse(say("it needs a board without a tray of pieces"));
    return {};
}

Result<void> checkSuits(const Task& task, const Subject& start) {
    using enum TaskKind::Needs;
    const TaskKind* kind = kindOf(task);
    if (kind == nullptr) return refuseUnknown(task);
    if (kind->needs == OwnChoices) return checkOwnChoices(task.choices);
    if (kind->needs == ACastle) return start.is<Castle>() ? Result<void>() : refuse(say("it needs a castle"));
    if (start.board().area() == 0) return refuse(say("it needs a board"));
    if (kind->needs == AColoringBoard && !start.is<ColoringBoard>())
        return refuse(say("it needs a board of the kind coloring"));
    if (Result<void> tiled = checkPieces(kind->needs, start); !tiled) return tiled;
    if (start.board().cellCount() > kMaxTaskCells)
        return refuseAsTooLarge(say("its board is past the limit of %1 cells", {kMaxTaskCells}));
    return {};
}

int versionNeeded(const Task& task) {
    const TaskKind* kind = kindOf(task);
    return kind != nullptr ? kind->sinceVersion : 1;
}

Task asStored(Task task, const Subject& start) {
    if (const TaskKind* kind = kindOf(task); kind != nullptr && !kind->nameWithTray.empty())
        task.kind = hasTray(start) ? kind->nameWithTray : kind->name;
    return task;
}

TaskTool toolFor(const Task& task) {
    const TaskKind* kind = kindOf(task);
    return kind != nullptr ? kind->tool : TaskTool::None;
}

std::vector<Phrase> choicesOf(const Task& task) {
    const TaskKind* kind = kindOf(task);
    if (kind == nullptr || kind->tool != TaskTool::Choice) return {};
    if (kind->needs != TaskKind::Needs::OwnChoices) return kind->choices;
    std::vector<Phrase> texts;
    texts.reserve(task.choices.size());
    for (const Choice& choice : task.choices)
        texts.push_back(verbatim(choice.text));
    return texts;
}

Phrase answerInWords(const Task& task, const Attempt& attempt) {
    const std::vector<Phrase> choices = choicesOf(task);
    if (attempt.choice >= 0 && attempt.choice < std::ssize(choices)) return choices[attempt.choice];
    return toolFor(task) == TaskTool::Number ? verbatim(attempt.number) : Phrase();
}

} // namespace dominoscope
