#include "core/document/settings.h"
#include "core/teaching/hand_in.h"
#include "core/teaching/lesson.h"
#include "core/teaching/page_views.h"
#include "core/text/text.h"
#include "tests/support/files.h"
#include "tests/support/retyping.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

namespace {

std::string lessonFixture() {
    return repositoryFile("tests/fixtures/lesson-v1.dominolesson");
}

QString lessonComplaint(const char* old, const char* fresh) {
    const Result<Lesson> lesson = readLesson(QString::fromStdString(lessonFixture()).replace(old, fresh).toStdString());
    return lesson ? "accepted" : QString::fromStdString(lesson.error().message(""));
}

} // namespace

class LessonFormatTest : public QObject {
    Q_OBJECT
private slots:
    void aVersionOneFileKeepsItsMeaning() {
        const Subject strip = boardSubject(Board(2, 3));

        Lesson expected{"Two pages",
                        "<b>Plain</b> text",
                        {"The ring"},
                        {{"Count",
                          "How many tilings?",
                          {strip, {2, {{"story", "try"}}, {}}},
                          Task{"number", "tilings"},
                          "Draw them.",
                          Reason{"Here they are.", {{"story", "gallery"}}, true, false}},
                         {"Choose",
                          "Is there a hole?",
                          {boardSubject(sketched(".../.#./...")), {}},
                          Task{"choice", "", {{"No", "Look again.", false}, {"Yes", "", true}}}}}};
        expected.pages[0].document.view.seed = 7;
        expected = withIds(expected);
        QVERIFY(readLesson(lessonFixture()) == expected);
        for (const Retyped& form : pastedFormsOf(QString::fromStdString(writeLesson(expected)))) {
            const std::string text = decodeText(form.bytes.toStdString()).value();
            QVERIFY2(isLesson(text) && readLesson(text) == expected, form.how);
        }
        QVERIFY(!isLesson(writeDocument({strip, {}})));
    }

    void aFaultIsToldOnItsOwnPage_data() {
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* old, const char* fresh, const char* message) {
            QTest::newRow(message) << lessonComplaint(old, fresh) << message;
        };
        row("\"version\": 1", "\"version\": 9", "3:3: \"version\" is 9, so a newer");
        row("\"Is there a hole?\"", "5", "18:7: \"text\" must be text");
        row("\".#.\"", "\".#\"", "19:54: \"board\" needs 3 cells");
        row("rect:2x3", "../boards/ring.txt", "11:20: \"source\" must be a name");
        row("rect:2x3", "rect:9999x9999",
            "11:20: \"source\" must be a name such as crazy:6 or rect:4x5, but is \"rect:9999x9999\"");
        row("rect:2x3", "rect:40x40", "12:7: \"task\" cannot be done: its board is past the limit of 1,024 cells");
        row("rect:2x3", "castle:3", "12:7: \"task\" cannot be done: it needs a board");
        row("\"number\"", "\"sing\"", "12:7: \"task\" cannot be done: the kind \"sing\" is not one of tile, ");
        row("\"goal\": \"tilings\"", "\"goal\": \"\"",
            "12:7: \"task\" cannot be done: its goal must be one of light-cells, ");
        row("true}]", "false}]", "20:7: \"task\" cannot be done: it needs two or more choices");
        row("true}]", "1}]", "20:102: \"right\" must be true or false");
        row("\"page\"}", "\"driver\"}", "14:92: \"on\" must be page or student");
        row("\"document\": {\"kind\"", "\"paper\": {\"kind\"", "16:5: \"document\" is missing");
        row("\"pages\": [", "\"pages\": [3,", "7:13: \"pages\" must be a list of objects");
        row("\"pages\"", "\"leaves\"", "1:1: \"pages\" must hold from 1 to 200 pages");
    }

    void aFaultIsToldOnItsOwnPage() {
        QFETCH(QString, found);
        QFETCH(QString, message);
        QCOMPARE(found.left(message.size()), message);
    }

    void shortNamesCannotAskForUnboundedMemory() {
        const QByteArray pages = QByteArray("{\"document\": {\"source\": \"rect:4096x4096\"}},").repeated(100);
        QVERIFY(lessonComplaint("\"pages\": [", "\"pages\": [" + pages).contains("limit of 16,777,216 cells"));
    }

    void aReasonStaysOnAStudentsRightBoard() {
        const Subject start = boardSubject(Board(4, 4));
        const LessonPage page{
            "", "", {start, {}}, Task{"block-pair"}, "", Reason{"", {{"story", "gomory"}}, true, true}};
        const Attempt theirs{boardSubject(sketched("#..#/..../..../...."))};
        const Document shown = reasonDocument(page, &theirs);
        QVERIFY(shown.subject == theirs.subject && shown.view.step == 0);
        QCOMPARE(setting::kStory.in(shown.view.settings), "gomory");
    }

    void onlyTheOutermostFormatDecides() {
        for (const char* title : {"dominoscope-lesson", "dominoscope-hand-in", R"("format": "dominoscope-lesson")"}) {
            const std::string text = writeDocument({boardSubject(Board(1, 2), title), {0, {{"format", title}}}});
            QVERIFY2(!isLesson(text) && !isHandIn(text), title);
        }
        QVERIFY(isLesson(
            R"({"title": "dominoscope-hand-in", "pages": [{"format": "x"}], "format": "dominoscope-lesson", oops)"));
        QVERIFY(isHandIn(R"({"lesson": "dominoscope-lesson", "format": "dominoscope-hand-in"})"));
    }

    void aReasonHadThePagesAnnotationsUntilVersionThree() {
        Lesson lesson = readLesson(repositoryFile("tests/fixtures/lesson-v3.dominolesson")).value();
        QCOMPARE(lesson.id, "5c1d0e9a7b3f2468");
        LessonPage& page = lesson.pages.at(0);
        QCOMPARE(questionDocument(page, {page.document.subject}).subject.annotations.at(0).text, "asked");
        const Subject reason = reasonDocument(page).subject;
        QCOMPARE(reason.annotations.at(0).text, "told");
        QCOMPARE(reason.drawing()->colors.at(reason.board().indexOf({0, 1})), 1);
        QVERIFY(page.document.subject.drawing()->colors.empty());
        QVERIFY(writeLesson(lesson).find("\"version\": 3") != std::string::npos &&
                readLesson(writeLesson(lesson)) == lesson);
        page.reason->annotations.clear();
        page.reason->colors.clear();
        QVERIFY(writeLesson(lesson).find("\"version\": 3") != std::string::npos &&
                readLesson(writeLesson(lesson)) == lesson);
        page.reason->annotations = page.document.subject.annotations;
        QVERIFY(writeLesson(lesson).find("\"version\": 2") != std::string::npos &&
                readLesson(writeLesson(lesson)) == lesson);
    }

    void copiedPagesGetIdsOfTheirOwn() {
        Lesson lesson = readLesson(lessonFixture()).value();
        lesson.pages.push_back(lesson.pages[0]);
        const Lesson again = readLesson(writeLesson(lesson)).value();
        QVERIFY(again.pages[0].id == lesson.pages[0].id && again.pages[2].id != again.pages[0].id);
    }
};

DOMINOSCOPE_SUITE(LessonFormatTest)

} // namespace dominoscope::testing

#include "lesson_format_test.moc"
