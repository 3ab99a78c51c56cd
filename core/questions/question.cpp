#include "core/questions/question.h"

#include <algorithm>

namespace dominoscope {

namespace {

std::pair<const Question*, const TaskKind*> homeOf(const Task& task) {
    for (const Question* question : questions()) {
        for (const TaskKind& kind : question->tasks) {
            const bool isNamed = kind.name == task.kind || (!task.kind.empty() && kind.nameWithTray == task.kind);
            if (isNamed && (kind.goal.empty() || kind.goal == task.goal)) return {question, &kind};
        }
    }
    return {};
}

} // namespace

const Question* questionNamed(std::string_view name) {
    const auto found =
        std::find_if(questions().begin(), questions().end(), [&](const Question* each) { return each->name == name; });
    return found != questions().end() ? *found : nullptr;
}

const Question* questionOf(const Task& task) {
    return homeOf(task).first;
}

const TaskKind* kindOf(const Task& task) {
    return homeOf(task).second;
}

bool isToBeTiled(const Subject& subject) {
    return subject.is<FreeBoard>() || subject.is<CrazyBoard>();
}

bool isOfSquares(const Subject& subject) {
    return isToBeTiled(subject) && subject.board().grid() == kSquares;
}

bool isForDominoes(const Subject& subject) {
    return isToBeTiled(subject) && !hasTray(subject);
}

} // namespace dominoscope
