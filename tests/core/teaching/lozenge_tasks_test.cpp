#include "core/heights/heights.h"
#include "core/questions/question.h"
#include "core/questions/solving.h"
#include "tests/support/suites.h"
#include "tests/support/triangle_boards.h"

#include <QTest>

namespace dominoscope::testing {

class LozengeTasksTest : public QObject {
    Q_OBJECT
private slots:
    void eachTaskForPairsIsSolvedAndWordedForLozenges() {
        std::vector<Board> boards = smallTriangleBoards(20);
        for (const Extreme extreme : {Extreme::Lowest, Extreme::Highest})
            boards.push_back(extremeTiling(lozengeHexagon(2, 2, 3), extreme).value());
        for (const Question* question : questions()) {
            for (const TaskKind& kind : question->tasks) {
                if (kind.needs != TaskKind::Needs::Pairs) continue;
                std::string words = english(kind.labelOn(kTriangles));
                int solvable = 0;
                for (const Board& board : boards) {
                    const Result<SolvedTask> solved = solve(kind.task(), boardSubject(board));
                    words += solved ? english(judge(*solved, {solved->start}).why) : solved.error().cause;
                    if (!solved) continue;
                    ++solvable;
                    const Assessment right = judge(*solved, solved->solution.right);
                    QVERIFY2(right.grade == Grade::Right, english(kind.label).c_str());
                    words += english(right.why);
                }
                QVERIFY2(solvable > 0, english(kind.label).c_str());
                for (const char* wrong : {"domino", "pairs", "color", "dark"})
                    QVERIFY2(words.find(wrong) == std::string::npos, words.c_str());
            }
        }
    }
};

DOMINOSCOPE_SUITE(LozengeTasksTest)

} // namespace dominoscope::testing

#include "lozenge_tasks_test.moc"
