#include "app/workspace/page_solver.h"

#include "core/teaching/hand_in.h"

namespace dominoscope::app {

PageSolver::PageSolver() {
    connect(&solving_, &JobRunner::abandoned, this, [this] { waiting_.clear(); });
}

PageSolver::Solved PageSolver::known(const LessonPage& page) const {
    if (!page.task) return nullptr;
    // One that does not suit its page is refused at once, and may be too large to copy.
    if (const Result<void> suits = checkSuits(*page.task, page.document.subject); !suits)
        return std::make_shared<const Result<SolvedTask>>(failureOf(suits));
    const Asked asked{*page.task, bareWork(page.document.subject)};
    const auto found =
        std::find_if(known_.rbegin(), known_.rend(), [&](const auto& each) { return each.first == asked; });
    return found != known_.rend() ? found->second : nullptr;
}

void PageSolver::want(const std::vector<const LessonPage*>& pages) {
    std::deque<Asked> wanted;
    for (const LessonPage* page : pages) {
        if (!page->task || known(*page)) continue;
        Asked asked{*page->task, bareWork(page->document.subject)};
        if (std::find(wanted.begin(), wanted.end(), asked) == wanted.end()) wanted.push_back(std::move(asked));
    }
    const bool goesOn = solving_.busy() && !wanted.empty() && !waiting_.empty() && wanted.front() == waiting_.front();
    waiting_ = std::move(wanted);
    if (goesOn) return;
    solving_.cancel();
    solveNext();
    solving_.finishWithin(std::chrono::milliseconds(8));
}

void PageSolver::solveNext() {
    if (waiting_.empty()) return;
    solving_.start(
        tr("Solving the page"),
        [asked = waiting_.front()](const Job& job) { return solve(asked.task, asked.start, job); },
        [this](Result<SolvedTask> result) {
            if (std::ssize(known_) > 2 * kMaxLessonPages) known_.pop_front();
            known_.emplace_back(std::move(waiting_.front()),
                                std::make_shared<const Result<SolvedTask>>(std::move(result)));
            waiting_.pop_front();
            solveNext();
            emit solved();
        });
}

} // namespace dominoscope::app
