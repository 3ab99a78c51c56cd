#include "core/document/source.h"
#include "core/text/text.h"
#include "tests/support/files.h"
#include "tests/support/retyping.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QTest>

#include <cmath>

namespace dominoscope::testing {

namespace {

Result<Document> reopened(const std::string& bytes) {
    return decodeText(bytes)
        .and_then([](const std::string& text) { return readSource(text); })
        .map([](const Source& source) { return source.document; });
}

std::string savedFixture(const std::string& kind) {
    return repositoryFile("tests/fixtures/" + kind + "-v1.dominoscope");
}

QString complaintAfter(const char* kind, const char* old, const char* fresh) {
    const Result<Document> document =
        reopened(QString::fromStdString(savedFixture(kind)).replace(old, fresh).toStdString());
    return document ? "accepted" : QString::fromStdString(document.error().message(""));
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT
private slots:
    void versionOneFilesKeepTheirMeaning() {
        const Document board = reopened(savedFixture("board")).value();
        QCOMPARE(sketchOf(board.subject.board()), "LRU#/..D.");
        QVERIFY((board.subject.drawing()->moves == std::vector<Domino>{{{0, 2}, {1, 2}}, {{0, 0}, {0, 1}}}));
        QVERIFY((board.view == View{1, {{"chessboard", "on"}}, {2, 0.5, -1}}));
        QCOMPARE(sketchOf(reopened(savedFixture("crazy"))->subject.board()), ".../##./#..");
        const Document painted = reopened(savedFixture("coloring")).value();
        const ColoringBoard& coloring = *painted.subject.as<ColoringBoard>();
        QVERIFY(coloring.painting == sketchedPainting(coloring.board, "W./B."));
        QCOMPARE(painted.view.seed, ~std::uint64_t{0});
        QCOMPARE(sketchOf(readSource(savedFixture("coloring"), {.caseNumber = 1})->document.subject.board()), "LR");
        QCOMPARE(reopened(savedFixture("castle"))->subject.as<Castle>()->colors, 6);
        QCOMPARE(reportOn(*reopened(savedFixture("answer"))->subject.as<JudgedAnswer>())->judgement(),
                 Judgement::WrongAnswer);
    }

    void everyKindSurvivesSavingAndRetyping() {
        for (const char* kind : {"board", "crazy", "coloring", "castle", "answer"}) {
            const Document document = reopened(savedFixture(kind)).value();
            for (const Retyped& form : pastedFormsOf(QString::fromStdString(writeDocument(document))))
                QVERIFY2(reopened(form.bytes.toStdString()) == document, qPrintable(QString(kind) + ": " + form.how));
        }
    }

    void textComesBackLetterForLetter() {
        Document document{boardSubject(Board(1, 2), "1–2 − … \u00A0 доска 🁣"), {}};
        document.subject.note = "\"quoted\" \\ [{\n```\ttab";
        QVERIFY(reopened(writeDocument(document)) == document);
    }

    void anyViewCanBeReopened() {
        const Document document{boardSubject(Board(1, 2)), {-1, {}, {1e-9, NAN, 1e30, 0, 725, 100}}};
        QCOMPARE(reopened(writeDocument(document)).value().view.camera.yaw, 5.0);
    }

    void aFileCutShortAnywhereIsRefused() {
        const std::string whole = savedFixture("coloring");
        for (std::size_t length = 0; length < whole.rfind('}'); ++length) {
            const Result<Document> document = reopened(whole.substr(0, length));
            QVERIFY(!document && document.error().line > 0);
        }
    }

    void aNewerVersionSaysSo() {
        QCOMPARE(complaintAfter("board", "\"version\": 1", "\"version\" : 4"),
                 "3:3: \"version\" is 4, so a newer Dominoscope saved this file; this one reads up to version 3");
    }

    void unknownFieldsAreIgnored() {
        QCOMPARE(complaintAfter("board", "\"step\"", "\"later\": [{}], \"step\""), "accepted");
    }

    void damageIsToldAtItsPlace() {
        QCOMPARE(complaintAfter("board", "..D.", "..D"), "8:5: \"board\" needs 4 cells of . # L R U D in row 2");
        QVERIFY(complaintAfter("board", "..D.", "...D").startsWith("7:5: \"board\" has half a domino"));
        QVERIFY(complaintAfter("board", "\"1,1\"", "\"1,3\"").startsWith("10:20: \"moves\" names \"1,3\""));
        QCOMPARE(complaintAfter("board", "\"step\": 1", "\"step\": \"x\""), "11:3: \"step\" must be a whole number");
        QCOMPARE(complaintAfter("board", "\"y\": -1", "\"y\": null"), "13:35: \"y\" must be a number");
        QCOMPARE(complaintAfter("board", "\"step\": 1", "\"step\": ;"),
                 "11:11: the file is damaged: this is not valid JSON");
        QVERIFY(complaintAfter("board", "\"kind\": \"board\"", "\"kind\": \"crazy\"").contains("needs a square board"));
        QVERIFY(complaintAfter("castle", "\"size\": 6", "\"size\": 1001").contains("from 1 to 1000"));
        QVERIFY(complaintAfter("coloring", "W.", "W").contains("the board's shape"));
        QVERIFY(complaintAfter("answer", "\"castle\"", "\"moat\"").contains("crazy, coloring or castle"));
        QVERIFY(
            complaintAfter("board", "\"dominoscope\"", "\"dominoscope-lesson\"").contains("is \"dominoscope-lesson\""));
    }
};

DOMINOSCOPE_SUITE(DocumentTest)

} // namespace dominoscope::testing

#include "document_test.moc"
