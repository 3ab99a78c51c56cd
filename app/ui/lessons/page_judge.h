#pragma once

#include "app/workspace/page_solver.h"

#include <QPointer>

namespace dominoscope::app {

/// Gets the verdict on one try at a time, without keeping the window waiting. A newer request replaces an older.
class PageJudge : public QObject {
    Q_OBJECT
public:
    using Then = std::function<void(const Result<SolvedTask>& solved, const Assessment& found)>;

    /// `then` is called at once if that is quick, and otherwise later. False in that case.
    bool judge(PageSolver& solver, const LessonPage& page, Attempt attempt, Then then);
    void cancel();
    [[nodiscard]] JobRunner& job() { return judging_; }

private:
    struct Request {
        QPointer<PageSolver> solver;
        LessonPage page;
        Attempt attempt;
        Then then;
    };

    void judgeIfSolved();

    /// While its page is being solved.
    std::optional<Request> waiting_;
    JobRunner judging_;
};

} // namespace dominoscope::app
