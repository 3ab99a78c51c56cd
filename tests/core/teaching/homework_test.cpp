#include "core/board/shapes.h"
#include "core/document/laying.h"
#include "core/pieces/tray/tray_text.h"
#include "core/teaching/marks.h"
#include "core/teaching/page_views.h"
#include "core/teaching/results_table.h"
#include "core/teaching/scratch.h"
#include "tests/support/exhaustive_search.h"
#include "tests/support/files.h"
#include "tests/support/shipped_lessons.h"
#include "tests/support/sketches.h"
#include "tests/support/students.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

class HomeworkTest : public QObject {
    Q_OBJECT
    static Lesson quiz() {
        return withIds(
            {"Quiz",
             {},
             {},
             {{"Tile", {}, {boardSubject(Board(2, 2))}, Task{"tile"}},
              {"Count", {}, {boardSubject(Board(2, 3))}, Task{"number", "tilings"}},
              {.title = "Odd", .document = {boardSubject(Board(3, 3))}, .task = Task{"tileable"}, .asksWhy = true}}});
    }

    static StudentResult marked(const Lesson& lesson, const HandIn& handIn) {
        return Marker(lesson).mark(readHandIn(writeHandIn(handIn)).value()).value();
    }
    static StudentResult fixtureStudent() {
        return marked(quiz(), readHandIn(repositoryFile("tests/fixtures/hand-in-v2.dominohandin")).value());
    }

    /// Each digit is a number that was checked, and "|" is a look at the reason. The right one is 3.
    static TaskResult afterChecking(std::string_view numbers, int triesThatCount) {
        Lesson lesson = quiz();
        lesson.rules.triesThatCount = triesThatCount;
        PageTry tried{questionsOf(lesson)[1]};
        for (const char each : numbers) {
            if (each == '|') {
                tried.sawReason = true;
                continue;
            }
            tried.number = std::string(1, each);
            tried.changedAfterReason = tried.sawReason;
            noteTry(tried, lesson.pages[1]);
        }
        return marked(lesson, {"Quiz", "A", {tried}, lesson.id, true}).tasks[1];
    }

private slots:
    void rulesAreSavedAndPagesGoByTheirLesson() {
        Lesson lesson = quiz();
        lesson.rules = Rules::homework();
        lesson.pages[0].rules = Rules{.offersHint = false, .triesThatCount = 3};
        QVERIFY(readLesson(writeLesson(lesson)) == lesson);
        QVERIFY(writeLesson(lesson).find("\"version\": 3") != std::string::npos);

        const std::string head =
            R"({"format": "dominoscope-lesson", "version": 3, "rules": {"mode": "homework", "tries": 2},
            "pages": [{"document": {"source": "rect:2x2"}, "rules": )";
        const auto rulesFor = [&](const char* own) {
            return readLesson(head + own + "}]}").map([](const Lesson& read) { return rulesOn(read, read.pages[0]); });
        };
        QVERIFY(rulesFor(R"({"reason": true})") == (Rules{true, true, false, true, false, 2}));
        QVERIFY(rulesFor(R"({"mode": "practice"})") == Rules());
        QCOMPARE(rulesFor(R"({"mode": "exam"})").error().line, 2);
        QCOMPARE(rulesFor(R"({"tries": 11})").error().line, 2);
    }

    void homeworkOnTheWebOffersNoAnswer() {
        Lesson lesson = quiz();
        lesson.pages[0].rules = Rules{.offersHint = false};
        lesson.pages[1].rules = Rules{.isHomework = true};
        lesson = asHomework(lesson);
        for (const LessonPage& page : lesson.pages) {
            const Rules rules = rulesOnWeb(lesson, page);
            QVERIFY(rules.isHomework && !rules.offersShowMe && !rules.offersReason);
            QCOMPARE(rules.offersHint, page.title != "Tile");
        }
    }

    void triesAreCountedAndThoseAfterTheReasonStandApart() {
        const auto words = [](std::string_view numbers, int limit) {
            return english(wordsFor(afterChecking(numbers, limit)));
        };
        QCOMPARE(words("3", 0), "right");
        QCOMPARE(words("443", 0), "right (try 2)");
        QCOMPARE(words("34", 1), "right");
        QCOMPARE(words("453", 2), "wrong (right only at try 3)");
        QCOMPARE(words("45", 0), "wrong (2 tries)");
        QCOMPARE(words("4|3", 0), "wrong (right after the reason)");
        QCOMPARE(words("|3", 0), "right (after the reason)");
        QCOMPARE(afterChecking("|3", 0).outcome, Outcome::AfterReason);
        QVERIFY(afterChecking("34", 0).isRightAtFirstTry() && !afterChecking("43", 0).isRightAtFirstTry());

        std::string many;
        for (int pair = 0; pair < 30; ++pair)
            many += "45";
        QCOMPARE(words(many + "3", 0), "right (try 61)");
        QCOMPARE(words(many + "|" + many + "3", 0), "wrong (60 tries, right after the reason)");
    }

    void theFixtureOfVersion2FillsTheNewColumns() {
        StudentResult student = fixtureStudent();
        student.tasks[2].remark = {"2,5", "=Good; \"odd\""};
        QCOMPARE(resultsCsv(quiz(), {student}, ';'),
                 "name;file;right;wrong;unfinished;not tried;hints used;Show me used;"
                 "\"Page 1: Tile\";\"Page 2: Count\";\"Page 3: Odd\";"
                 "right at first try;right after the reason;only after the reason;not offered;"
                 "Page 1 tries;Page 1 mark;Page 1 comment;Page 2 tries;Page 2 mark;Page 2 comment;"
                 "Page 3 tries;Page 3 why;Page 3 mark;Page 3 comment\n"
                 "\"A student\";\"\";1;1;0;0;0;0;\"not offered\";\"wrong (right after the reason)\";\"right (try 2)\";"
                 "0;1;0;1;0;\"\";\"\";1;\"\";\"\";"
                 "2;\"Nine is odd,\nand each domino takes two.\";\"2,5\";\"'=Good; \"\"odd\"\"\"\n");
    }

    void version1ClaimsNoFirstTry() {
        const std::string text = repositoryFile("tests/fixtures/hand-in-v1.dominohandin");
        const HandIn handIn = readHandIn(text).value();
        QVERIFY(!marked(quiz(), handIn).rightAtFirstTry());
        QVERIFY(writeHandIn(handIn).find("\"version\": 1") != std::string::npos);
    }

    void marksFindTheirAnswersAgain() {
        std::vector students{fixtureStudent(), fixtureStudent()};
        const Marks marks = readMarks(repositoryFile("tests/fixtures/marks-v1.dominomarks")).value();
        students[1].tasks[2].tried.why += " Handed in anew.";
        Lesson reworded = quiz();
        reworded.pages[2].text = "Is there a tiling?";
        addRemarks(students, marks, reworded);
        QVERIFY2(students[0].tasks[2].remark == (Remark{"3", "Well said."}),
                 keyOf(students[0], students[0].tasks[2], reworded).c_str());
        QVERIFY(students[0].tasks[1].remark.empty() && students[1].tasks[2].remark.empty());
        QVERIFY(readMarks(writeMarks(students, reworded)) == marks);
    }

    void scratchChangesNoVerdict() {
        for (const char* name : {"1-coloring", "3-hall", "10-invent-a-coloring"}) {
            for (const LessonPage& page : shippedLesson(name).pages) {
                const std::vector<const char*> tools = toolsOn(page);
                if (!page.task || tools.size() == 1) continue;
                const auto scribbled = [&](Attempt attempt) {
                    const Board board = attempt.subject.board();
                    for (const std::string_view tool : std::span(tools).subspan(1)) {
                        if (tool == "color") attempt.subject.drawing()->colors.assign(board.slotCount(), 2);
                        for (const Cell cell : tool == "lay" ? cellsOf(board) : std::vector<Cell>())
                            lay(attempt.subject, pieces::placementAt(0, trayOf(attempt.subject).pieces[0].cells, cell));
                    }
                    return attempt;
                };
                const Subject& start = page.document.subject;
                QVERIFY(!holdsAnswer(scribbled({start}), page));
                const Attempt right = scribbled(rightAttempt(*page.task, start).value());
                QCOMPARE(judge(*page.task, start, withoutScratch(right, page)).grade, Grade::Right);
            }
        }
    }

    void allTheCellsThatCanBeLeftMustBeMarked() {
        for (const Board& board : {Board(3, 3), Board(3, 5), sketched("..#/.../..#")}) {
            std::vector<Cell> left;
            std::vector<Cell> others;
            for (const Cell cell : cellsOf(board)) {
                Board without = board;
                without[cell] = Square::Blocked;
                (board[cell] == Square::Free && !everyTiling(without).empty() ? left : others).push_back(cell);
            }
            const Subject start = boardSubject(board);
            const auto gradeOf = [&](const std::vector<Cell>& cells) {
                return judge({"mark-left"}, start, {start, cells}).grade;
            };
            QCOMPARE(gradeOf({left.rbegin(), left.rend()}), Grade::Right);
            QCOMPARE(gradeOf({left.begin() + 1, left.end()}), Grade::Unfinished);
            left.push_back(others.front());
            QCOMPARE(gradeOf(left), Grade::Wrong);
        }
        QVERIFY(!rightAttempt({"mark-left"}, boardSubject(Board(2, 2))));
    }

    void workOnAnotherGridIsNotThePages() {
        Lesson lesson = quiz();
        const std::string onSquares = questionsOf(lesson)[0];
        const Subject triangles = boardSubject(Board(2, 2, Square::Free, kTriangles));
        QVERIFY(!attemptOf(CheckedAnswer{triangles}, lesson.pages[0]));
        lesson.pages[0].document.subject = triangles;
        QVERIFY(questionsOf(lesson)[0] != onSquares);
    }
};

DOMINOSCOPE_SUITE(HomeworkTest)

} // namespace dominoscope::testing

#include "homework_test.moc"
