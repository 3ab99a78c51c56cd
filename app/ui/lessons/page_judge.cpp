#include "app/ui/lessons/page_judge.h"

#include "app/language/phrases.h"

namespace dominoscope::app {

bool PageJudge::judge(PageSolver& solver, const LessonPage& page, Attempt attempt, Then then) {
    cancel();
    solver.want({&page});
    waiting_ = {&solver, page, std::move(attempt), std::move(then)};
    connect(&solver, &PageSolver::solved, this, &PageJudge::judgeIfSolved, Qt::UniqueConnection);
    judgeIfSolved();
    return !waiting_ && judging_.finishWithin(std::chrono::milliseconds(12));
}

void PageJudge::cancel() {
    waiting_.reset();
    judging_.cancel();
}

void PageJudge::judgeIfSolved() {
    const PageSolver::Solved solved = waiting_ && waiting_->solver ? waiting_->solver->known(waiting_->page) : nullptr;
    if (!solved) return;
    Request request = *std::exchange(waiting_, std::nullopt);
    judging_.start(
        tr("Judging"),
        [solved, attempt = std::move(request.attempt)](const Job& job) {
            return Result<Assessment>(dominoscope::judge(*solved, attempt, job));
        },
        [solved, then = std::move(request.then)](const Result<Assessment>& found) {
            then(*solved,
                 found ? *found
                       : Assessment{Grade::Unfinished, say("This could not be judged: %1.", {found.error().why()})});
        });
}

} // namespace dominoscope::app
