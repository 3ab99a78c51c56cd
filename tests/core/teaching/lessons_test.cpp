#include "core/teaching/gomory.h"
#include "core/teaching/page_views.h"
#include "tests/support/shipped_lessons.h"
#include "tests/support/students.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTest>

namespace dominoscope::testing {

class LessonsTest : public QObject {
    Q_OBJECT
private slots:
    void everyShippedFileIsTested() {
        QCOMPARE(QDir(DOMINOSCOPE_SOURCE_DIR "/resources/lessons").entryList({"*.dominolesson"}).size(),
                 std::ssize(kShippedLessons));
    }

    void everyLessonFitsAClassAndASidePanel() {
        for (const char* name : kShippedLessons) {
            const Lesson lesson = shippedLesson(name);
            QVERIFY2(lesson.pages.size() >= 5 && lesson.pages.size() <= 10 && !lesson.sources.empty(), name);
            QVERIFY(readLesson(writeLesson(lesson)) == lesson);
            for (const LessonPage& page : lesson.pages) {
                QVERIFY2(!page.task || (!page.hint.empty() && page.reason), page.title.c_str());
                for (const std::string& text : textsOf(page))
                    QVERIFY2(std::count(text.begin(), text.end(), ' ') < 60, text.c_str());
            }
        }
    }

    void everyTaskTellsRightFromWrong_data() {
        QTest::addColumn<LessonPage>("page");
        for (const char* name : kShippedLessons) {
            for (const LessonPage& page : shippedLesson(name).pages) {
                if (page.task) QTest::addRow("%s: %s", name, page.title.c_str()) << page;
            }
        }
    }

    void everyTaskTellsRightFromWrong() {
        QFETCH(LessonPage, page);
        const Task& task = *page.task;
        const Subject& start = page.document.subject;
        const SolvedTask solved = solve(task, start).value();
        const Attempt& right = solved.solution.right;
        const Attempt wrong = mistakenAttempt(task, start);
        QCOMPARE(dominoscope::judge(solved, {start}).grade, Grade::Unfinished);
        QCOMPARE(dominoscope::judge(solved, right).grade, Grade::Right);
        // A flip is never a mistake, since it can be flipped back.
        QCOMPARE(dominoscope::judge(solved, wrong).grade,
                 toolFor(task) == TaskTool::Flip ? Grade::Unfinished : Grade::Wrong);
        for (const Attempt& attempt : {Attempt{start}, right, wrong}) {
            QVERIFY(!dominoscope::judge(solved, attempt).why.empty());
            const Document shown = reasonDocument(page, &right);
            QVERIFY(shown.subject.board() == (page.reason->onStudentsBoard ? right.subject : start).board());
            const auto story = shown.view.settings.find("story");
            if (story != shown.view.settings.end() && story->second == "gomory")
                QVERIFY(gomoryTiling(shown.subject.board()).has_value());
        }
    }
};

DOMINOSCOPE_SUITE(LessonsTest)

} // namespace dominoscope::testing

#include "lessons_test.moc"
