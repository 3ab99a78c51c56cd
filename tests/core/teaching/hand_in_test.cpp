#include "core/board/shapes.h"
#include "core/document/constructions.h"
#include "core/document/settings.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "core/teaching/page_views.h"
#include "core/teaching/results_table.h"
#include "tests/support/files.h"
#include "tests/support/shipped_lessons.h"
#include "tests/support/sketches.h"
#include "tests/support/students.h"
#include "tests/support/suites.h"

#include <QTest>

#include <set>

namespace dominoscope::testing {

class HandInTest : public QObject {
    Q_OBJECT
    static Lesson quiz() {
        return {"Quiz",
                {},
                {},
                {{"Tile", {}, {boardSubject(Board(2, 2))}, Task{"tile"}},
                 {"Look", {}, {boardSubject(Board(1, 2))}},
                 {"Count", {}, {boardSubject(Board(2, 3))}, Task{"number", "tilings"}},
                 {"Odd", {}, {boardSubject(Board(3, 3))}, Task{"tileable"}}}};
    }

    static std::string outcomesOf(const HandIn& handIn, const Lesson& lesson) {
        const Result<StudentResult> student = Marker(lesson).mark(readHandIn(writeHandIn(handIn)).value());
        if (!student) return student.error().cause;
        std::string words;
        for (const TaskResult& task : student->tasks)
            words += english(wordsFor(task)) + ";";
        return words;
    }

    static HandIn byStudent(const Lesson& lesson, const std::function<Attempt(const Task&, const Subject&)>& answer) {
        HandIn handIn{lesson.title, "A student", {}};
        for (std::size_t at = 0; at < lesson.pages.size(); ++at) {
            const LessonPage& page = lesson.pages[at];
            if (!page.task) continue;
            Attempt attempt = answer(*page.task, page.document.subject);
            if (!attempt.marked.empty()) attempt.subject.drawing()->marks = attempt.marked;
            handIn.tries.push_back(
                {questionsOf(lesson)[at], bareWork(attempt.subject), attempt.number, attempt.choice});
        }
        return handIn;
    }

    static Attempt rightOne(const Task& task, const Subject& start) { return rightAttempt(task, start).value(); }

private slots:
    void theFixtureOfVersion1IsJudged() {
        const HandIn handIn = readHandIn(repositoryFile("tests/fixtures/hand-in-v1.dominohandin")).value();
        QCOMPARE(handIn.student, "=1+1");
        QCOMPARE(outcomesOf(handIn, quiz()), "right (hint);wrong (after the reason);right (Show me);");
    }

    void everyShippedTaskSurvivesTheTrip() {
        for (const char* name : kShippedLessons) {
            const Lesson lesson = shippedLesson(name);
            const auto judged = [&](const auto& answer) {
                return Marker(lesson).mark(readHandIn(writeHandIn(byStudent(lesson, answer))).value()).value();
            };
            const StudentResult good = judged(rightOne);
            QCOMPARE(good.count(Outcome::Right), std::ssize(good.tasks));
            QCOMPARE(judged(mistakenAttempt).count(Outcome::Right), 0);
            QCOMPARE(judged([](const Task&, const Subject& start) { return Attempt{start}; }).count(Outcome::NotTried),
                     std::ssize(good.tasks));
        }
    }

    void anEditedFileGainsNothing() {
        const std::vector<std::string> questions = questionsOf(quiz());
        const auto with = [&](const Subject& work) { return outcomesOf({"Quiz", {}, {{questions[0], work}}}, quiz()); };
        QCOMPARE(with(boardSubject(sketched("##/##"))), "wrong;not tried;not tried;");
        QCOMPARE(with(boardSubject(sketched("LR/.."))), "unfinished;not tried;not tried;");
        QVERIFY(with(boardSubject(sketched("LR"))).starts_with("the answer to page 1 is damaged"));
        QVERIFY(with({Castle{2}}).starts_with("the answer to page 1 is damaged"));
        QCOMPARE(outcomesOf({"Quiz", {}, {{questions[3], {}, {}, 7}}}, quiz()), "not tried;not tried;not tried;");

        const Lesson trominoes{
            "T",
            {},
            {},
            {{{}, {}, {withTray(boardSubject(Board(2, 3)), *pieces::readTray("L3"))}, Task{"tile-pieces"}}}};
        const Subject easier = withTray(boardSubject(Board(2, 3)), *pieces::readTray("2x3"));
        QVERIFY(!Marker(trominoes).mark(
            {"T", {}, {{questionsOf(trominoes)[0], rightOne({"tile-pieces"}, easier).subject}}}));
    }

    void answersFollowTheirPagesThroughEdits() {
        const HandIn handIn = byStudent(quiz(), rightOne);
        Lesson edited = quiz();
        std::reverse(edited.pages.begin(), edited.pages.end());
        edited.pages[0].text = "Reworded";
        edited.title = "Renamed";
        QCOMPARE(outcomesOf(handIn, edited), "right;right;right;");
        edited.pages[0].document.subject = boardSubject(Board(5, 5));
        QVERIFY(outcomesOf(handIn, edited).starts_with("it answers another lesson"));
        edited.title = "Quiz";
        QCOMPARE(outcomesOf(handIn, edited), "not tried;right;right;");
        QCOMPARE(Marker(edited).mark(handIn)->strayAnswers, 1);
        QVERIFY(!answersLesson(handIn, shippedLesson("1-coloring")));
    }

    void twinPagesAreAnsweredApart() {
        Lesson twins = quiz();
        twins.pages = {twins.pages[2], twins.pages[2]};
        QCOMPARE(outcomesOf({"Quiz", {}, {{questionsOf(twins)[1], {}, "3"}}}, twins), "not tried;right;");
    }

    void idsKeepTwinsApartWhenTheyMoveAndLessonsWhenTheyShareATitle() {
        Lesson twins = quiz();
        twins.pages = {twins.pages[2], twins.pages[2], twins.pages[3]};
        twins = withIds(twins);
        const std::vector<std::string> asked = questionsOf(twins);
        const HandIn handIn{"Quiz",
                            {},
                            {{.question = asked[1], .number = "3", .page = twins.pages[1].id},
                             {.question = asked[2], .page = twins.pages[2].id}},
                            twins.id};
        std::swap(twins.pages[0], twins.pages[1]);
        twins.pages.pop_back();
        twins.title = "Renamed";
        twins.id += ".copy";
        QCOMPARE(outcomesOf(handIn, twins), "right;not tried;");
        twins.title = "Quiz";
        twins.id = "another";
        QVERIFY(outcomesOf(handIn, twins).starts_with("it answers another lesson, also named"));
    }

    void aPageIsSolvedOnceForAWholeClass() {
        const Lesson lesson{"Count",
                            {},
                            {},
                            {{{},
                              {},
                              {withTray(boardSubject(Board(6, 6)), *pieces::readTray("tetrominoes"))},
                              Task{"number", "tilings"}}}};
        Marker marker(lesson);
        const auto reportsFor = [&](const char* number, Outcome outcome) {
            int reports = 0;
            const StudentResult student =
                marker.mark({"Count", {}, {{questionsOf(lesson)[0], {}, number}}}, {{}, [&](double) { ++reports; }})
                    .value();
            return student.tasks.at(0).outcome == outcome ? reports : -1;
        };
        // A search reports its progress. The number is OEIS A230031.
        QVERIFY(reportsFor("178939", Outcome::Right) > 0);
        QCOMPARE(reportsFor("178,939", Outcome::Right), 0);
        QCOMPARE(reportsFor("178938", Outcome::Wrong), 0);
    }

    void namesStayTextInTheTable() {
        for (const auto& [name, field] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"=1+1", "\"'=1+1\""}, {" @x", "\"' @x\""}, {"-2", "\"'-2\""}, {"a \"b\", c", "\"a \"\"b\"\", c\""}}) {
            const std::string csv = resultsCsv(quiz(), {{name, "f", {}}});
            QVERIFY2(csv.substr(csv.find('\n') + 1).starts_with(std::string(field) + ",\"f\",0,"), csv.c_str());
        }
    }

    void aDamagedFileIsRefusedWithItsLine() {
        const std::string head = "{\"format\": \"dominoscope-hand-in\",\n\"version\": ";
        QCOMPARE(readHandIn(head + "3}").error().line, 2);
        QCOMPARE(readHandIn(head + "1,\n\"answers\": [\n{\"question\": \"q\", \"choice\": 0}]}").error().line, 4);
        QVERIFY(!readHandIn(head + "1, \"answers\": []}"));
        QVERIFY(readHandIn(std::string(kMaxHandInBytes + 1, ' ')).error().pastLimit);
    }

    void aTaskThatDoesNotSuitItsPageIsSavedAsADraft() {
        Lesson lesson = quiz();
        lesson.pages[3].task = Task{"tile"};
        lesson.pages[0].task = Task{"choice", {}, {{"", "", true}, {"b", ""}}};
        const std::string text = writeLesson(lesson);
        QVERIFY(text.find("\"version\": 2") != std::string::npos && readLesson(text) == withIds(lesson));
        // Whether a task has an answer is not asked, since that may take long.
        lesson.pages[0].task.reset();
        QVERIFY(writeLesson(lesson).find("draft") == std::string::npos && readLesson(writeLesson(lesson)));
        QVERIFY(writeLesson(quiz()).find("\"version\": 1") != std::string::npos);
    }

    void everyKindIsOfferedWithAViewThatKeepsTheSecret() {
        std::set<std::string> offered;
        for (const Subject& subject :
             {boardSubject(Board(4, 4)), withTray(boardSubject(Board(4, 4)), *pieces::readTray("T4")),
              withTray(boardSubject(Board(4, 4)), *pieces::readTray("L3,2x2")), randomColoringSubject(4, 4, 1),
              Subject{Castle{3}}}) {
            for (const Question* question : questions()) {
                for (const TaskKind* kind : tasksOffered(*question, subject)) {
                    offered.emplace(kind->name);
                    const LessonPage page = withTask({{}, {}, {subject, {kLastStep}}}, kind->task());
                    const std::string shown = setting::kStory.in(page.document.view.settings);
                    QVERIFY(kind->name == "choice" || (page.reason && shown != "proof" && !shown.empty()));
                }
            }
        }
        const QString known = QString::fromStdString(rightAttempt({"?"}, {}).error().cause).section("one of ", 1);
        for (const QString& kind : known.split(", "))
            QVERIFY2(offered.contains(kind.toStdString()), qPrintable(kind));
    }

    void aWrongYesOrNoGetsANudgeAndNoProof() {
        const Subject board = boardSubject(mutilatedSquare(4));
        for (const auto& [kind, wrong] : {std::pair{"tileable", 0}, {"verdict", 1}, {"verdict", 2}}) {
            const Assessment found = judge({kind}, board, {board, {}, {}, wrong});
            QVERIFY(found.grade == Grade::Wrong && found.marks.empty() &&
                    english(found.why).find("light") == std::string::npos);
        }
        QVERIFY(english(judge({"tileable"}, board, {board, {}, {}, 1}).why).find("6 light") != std::string::npos);
    }
};

DOMINOSCOPE_SUITE(HandInTest)

} // namespace dominoscope::testing

#include "hand_in_test.moc"
