#include "core/document/laying.h"
#include "core/pieces/optima/optimum.h"
#include "core/questions/solving.h"
#include "core/teaching/page_views.h"
#include "tests/support/piece_problems.h"
#include "tests/support/shipped_lessons.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

class BestTasksTest : public QObject {
    Q_OBJECT
    static Subject subjectOf(const char* board, const char* list) {
        return withTray(boardSubject(rectangleLess(board)), testing::trayOf(list));
    }
    static Grade gradeOf(const Task& task, const Subject& start, const std::vector<pieces::Placement>& laid,
                         const std::vector<Cell>& marked = {}) {
        Attempt attempt{start, marked};
        for (const pieces::Placement& placement : laid) {
            if (!lay(attempt.subject, placement)) qFatal("the attempt cannot be laid");
        }
        return judge(solve(task, start), attempt).grade;
    }
    static pieces::Placement barAt(int column, int length, int piece = 0) {
        return pieces::placementAt(piece, pieces::rectangleShape(1, length), {0, column});
    }

private slots:
    void everyBestAnswerIsAcceptedAndNoOther() {
        const Subject row = subjectOf("1x7", "I3");
        QCOMPARE(gradeOf({"pack"}, row, {barAt(0, 3)}), Grade::Unfinished);
        QCOMPARE(gradeOf({"pack"}, row, {barAt(2, 3)}), Grade::Wrong);
        QCOMPARE(gradeOf({"jam"}, row, {barAt(2, 3)}), Grade::Right);
        for (const int second : {3, 4}) {
            QCOMPARE(gradeOf({"pack"}, row, {barAt(0, 3), barAt(second, 3)}), Grade::Right);
            QCOMPARE(gradeOf({"jam"}, row, {barAt(0, 3), barAt(second, 3)}), Grade::Wrong);
            QCOMPARE(gradeOf({"block-all"}, row, {}, {{0, 2}, {0, second + 1}}), Grade::Right);
        }
        QCOMPARE(gradeOf({"block-all"}, row, {}, {{0, 2}, {0, 2}, {9, 9}}), Grade::Unfinished);
        QCOMPARE(gradeOf({"block-all"}, row, {}, {{0, 0}, {0, 2}, {0, 4}}), Grade::Wrong);

        const Subject mixed = subjectOf("1x6", "I3,1x2");
        QCOMPARE(gradeOf({"mix", "most:first"}, mixed, {barAt(0, 3), barAt(3, 3)}), Grade::Right);
        QCOMPARE(gradeOf({"mix", "most:all"}, mixed, {barAt(0, 3), barAt(3, 3)}), Grade::Wrong);
        QCOMPARE(gradeOf({"mix", "fewest:first"}, mixed, {barAt(0, 2, 1)}), Grade::Unfinished);
    }

    void aPageWithoutAnAnswerIsRefused() {
        QVERIFY(!solve({"pack"}, subjectOf("2x2", "I3")));
        QVERIFY(!solve({"mix", "most:all"}, subjectOf("5x5", "2x2,L3")));
        Subject begun = subjectOf("1x7", "I3");
        QVERIFY(lay(begun, barAt(0, 3)) && !solve({"jam"}, begun));
    }

    void theKeyShowsTheReasonToo() {
        const Subject start = subjectOf("4x4", "L3");
        const LessonPage page = withTask({"", "", {start}}, {"jam"});
        QCOMPARE(page.document.view.settings.at("story"), "try-jam");
        QCOMPARE(keyDocument(page, solve(*page.task, start)->solution.right).view.settings.at("story"), "jam");
    }

    void theLessonSaysWhatItsPicturesShow() {
        using enum pieces::optima::Aim;
        const std::vector<std::tuple<pieces::optima::Goal, int, std::string_view>> claims{
            {{Pack}, 5, "area"},     {{Pack}, 9, "shading"}, {{Pack}, 16, "shading"},   {{Block}, 8, "disjoint"},
            {{Block}, 8, "regions"}, {{Jam}, 3, "regions"},  {{Most, 0}, 3, "coloring"}};
        const Lesson lesson = shippedLesson("11-as-many-as-fit");
        QCOMPARE(lesson.pages.size(), claims.size());
        for (std::size_t page = 0; page < claims.size(); ++page) {
            const pieces::Remainder rest = restOf(lesson.pages[page].document.subject);
            const auto& [goal, best, reason] = claims[page];
            const pieces::optima::Optimum optimum = pieces::optima::optimize(rest.board, rest.tray, goal, kTaskBudget);
            QVERIFY2(optimum.best == best && wordFor(reasonOf(optimum.bound.proof)) == reason,
                     lesson.pages[page].title.c_str());
        }
    }
};

DOMINOSCOPE_SUITE(BestTasksTest)

} // namespace dominoscope::testing

#include "best_tasks_test.moc"
