#include "core/questions/solving.h"
#include "core/questions/strip_practice.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

class StripTasksTest : public QObject {
    Q_OBJECT

    static Result<SolvedTask> solvedOn(const Task& task, const char* board, const char* list) {
        return solve(task, withTray(boardSubject(rectangleLess(board)), trayOf(list)));
    }
    static Assessment given(const SolvedTask& solved, const char* typed) {
        return judge(solved, {solved.start, {}, typed});
    }

private slots:
    void theNextTermIsThatOfTheBoardOrTheNearestBelow() {
        const Task task{"number", "next-term"};
        const SolvedTask solved = solvedOn(task, "3x12", "1x2").value();
        QCOMPARE(given(solved, "2,131").grade, Grade::Right);
        QCOMPARE(english(given(solved, "999").why), "No, a(12) is larger than that.");
        QCOMPARE(given(solved, "many").grade, Grade::Unfinished);
        QCOMPARE(solvedOn(task, "3x9", "1x2")->solution.right.number, "153");
        QCOMPARE(solvedOn(task, "4x1", "T4")->solution.right.number, "2");
        QCOMPARE(solvedOn(task, "2x500", "1x2")->solution.right.number, "701408733");
    }

    void theNumbersAreReadAsPeopleTypeThem() {
        const SolvedTask solved = solvedOn({"recurrence"}, "3x8", "1x2").value();
        QCOMPARE(solved.solution.right.number, "4, -1");
        for (const char* const typed : {"4, -1", "4 −1", " +04;-1 ", "0, 4, 0, -1"})
            QVERIFY2(given(solved, typed).grade == Grade::Right, typed);
        for (const char* const typed : {"", "4", "4, -", "4, 1.5", "4, -1, 0", "four"})
            QVERIFY2(given(solved, typed).grade == Grade::Unfinished, typed);
        // These fit a(6) = 41, and fail only at the next value.
        QCOMPARE(english(given(solved, "1, 10").why), "No, these numbers make a(8) = 151, but it is 153.");
    }

    void aTaskWithNoAnswerSaysWhy() {
        const auto causeOn = [](const char* board, const char* list) {
            return QString::fromStdString(solvedOn({"recurrence"}, board, list).error().cause);
        };
        QVERIFY(causeOn("3x8 -1,1", "1x2").contains("no blocked cell"));
        QVERIFY(causeOn("3x8", "L3:8").contains("limited"));
        QVERIFY(causeOn("5x8", "X5").contains("no strip"));
        QVERIFY(causeOn("8x8", "1x2").contains("16 numbers"));
    }
};

DOMINOSCOPE_SUITE(StripTasksTest)

} // namespace dominoscope::testing

#include "strip_tasks_test.moc"
