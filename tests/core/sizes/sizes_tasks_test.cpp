#include "core/questions/sizes_question.h"
#include "core/questions/solving.h"
#include "core/teaching/page_views.h"
#include "tests/support/piece_problems.h"
#include "tests/support/shipped_lessons.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

class SizesTasksTest : public QObject {
    Q_OBJECT
private slots:
    void theLessonsAnswersAreThoseOfTheKnownTheorems() {
        int rectangles = 0;
        for (int m = 2; m <= 12; ++m) {
            for (int n = 2; n <= 12; ++n)
                rectangles += m * n % 3 == 0 && (std::min(m, n) != 3 || m * n % 2 == 0) ? 1 : 0;
        }
        std::vector<int> answers;
        for (const LessonPage& page : shippedLesson("12-all-sizes").pages) {
            if (!page.task || page.task->kind != "number") continue;
            const SolvedTask solved = solve(*page.task, page.document.subject).value();
            answers.push_back(std::stoi(solved.solution.right.number));
            QVERIFY(english(judge(solved, solved.solution.right).why).find("exactly when") != std::string::npos);
        }
        // Even lengths, multiples of 4, and 6, 10, … 98.
        QCOMPARE(answers, (std::vector{100 / 2, 100 / 4, (98 - 6) / 4 + 1, rectangles}));
    }

    void theDefaultReasonIsTheTheoremOfTheSameFamily() {
        const Subject strip = withTray(boardSubject(Board(3, 6)), trayOf("L3"));
        const Settings shown = reasonDocument(withTask({{}, {}, {strip}}, {"number", "sizes-columns"})).view.settings;
        QCOMPARE(setting::kStory.in(shown), story::kSizes);
        QCOMPARE(familyOf(strip, shown).value().first, Board(3, 1));
    }

    void aTrayWithLimitsIsRefused() {
        QVERIFY(!solve({"number", "sizes-both"}, withTray(boardSubject(Board(4, 4)), trayOf("T4:4"))));
    }
};

DOMINOSCOPE_SUITE(SizesTasksTest)

} // namespace dominoscope::testing

#include "sizes_tasks_test.moc"
