#pragma once

#include "app/workspace/job_runner.h"
#include "core/questions/solving.h"
#include "core/teaching/lesson.h"

#include <deque>

namespace dominoscope::app {

/// Solves each page of a lesson once, off the GUI thread, and keeps the result for as long as its question stays.
class PageSolver : public QObject {
    Q_OBJECT
public:
    using Solved = std::shared_ptr<const Result<SolvedTask>>;

    PageSolver();

    /// Null for a page that has no task, or is not solved yet.
    [[nodiscard]] Solved known(const LessonPage& page) const;
    /// Works through these in order, and stops any other work.
    void want(const std::vector<const LessonPage*>& pages);
    [[nodiscard]] JobRunner& job() { return solving_; }

signals:
    void solved();

private:
    struct Asked {
        Task task;
        Subject start;
        friend bool operator==(const Asked&, const Asked&) = default;
    };

    void solveNext();

    std::deque<std::pair<Asked, Solved>> known_;
    /// The first is being solved.
    std::deque<Asked> waiting_;
    JobRunner solving_;
};

} // namespace dominoscope::app
