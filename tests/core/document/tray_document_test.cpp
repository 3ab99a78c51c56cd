#include "core/document/edits.h"
#include "core/document/hand.h"
#include "core/document/settings.h"
#include "core/document/source.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "core/teaching/lesson.h"
#include "core/text/text.h"
#include "tests/support/files.h"
#include "tests/support/retyping.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"
#include <QTest>

namespace dominoscope::testing {

class TrayDocumentTest : public QObject {
    Q_OBJECT
    static std::string fixture() { return repositoryFile("tests/fixtures/pieces-v2.dominoscope"); }
    static Document saved() { return readDocument(fixture()).value(); }
    static QString complaintAfter(const char* old, const char* fresh) {
        const Result<Document> document =
            readDocument(QString::fromStdString(fixture()).replace(old, fresh).toStdString());
        return document ? "accepted" : QString::fromStdString(document.error().message(""));
    }

private slots:
    void versionTwoFilesKeepTheirMeaning() {
        const Subject subject = saved().subject;
        QCOMPARE(trayOf(subject).count(), 2);
        QVERIFY(!trayOf(subject).flips && trayOf(subject).pieces[0].least == 1 && trayOf(subject).pieces[0].most == 2);
        QCOMPARE(sketchOf(restOf(subject).board), "#.../#.../##.#");
        QCOMPARE(colorsOf(subject)[subject.board().indexOf({1, 3})], 5);
        for (const Retyped& form : pastedFormsOf(QString::fromStdString(writeDocument(saved()))))
            QVERIFY2(readSource(decodeText(form.bytes.toStdString()).value()).value().document == saved(),
                     qPrintable(form.how));
        const Lesson lesson = readLesson(repositoryFile("tests/fixtures/pieces-v2.dominolesson")).value();
        QCOMPARE(lesson.pages.size(), 3U);
        QVERIFY(hasTray(lesson.pages[0].document.subject) && readLesson(writeLesson(lesson)) == lesson);
    }

    void versionThreeFilesKeepTheirMeaning() {
        const Document document = readDocument(repositoryFile("tests/fixtures/unturned-v3.dominoscope")).value();
        QVERIFY(trayOf(document.subject).count() == 2 && !trayOf(document.subject).turns);
        QCOMPARE(sketchOf(restOf(document.subject).board), "...#/...#/...#");
        QCOMPARE(document.view.settings.at("story"), "try-pack");
        QVERIFY(readDocument(writeDocument(document)) == document);
    }

    void onlyWhatReleaseOneWouldDropSaysVersionTwo() {
        const auto saysTwo = [](const std::string& text) { return text.find("\"version\": 2") != std::string::npos; };
        Document document{boardSubject(Board(2, 2))};
        Lesson lesson{"", "", {}, {{"", "", document, Task{"tile"}}}};
        QVERIFY(!saysTwo(writeDocument(document)) && !saysTwo(writeLesson(lesson)));
        QVERIFY(!saysTwo(writeDocument({withTray(document.subject, pieces::readTray("1x2").value())})));
        QVERIFY(saysTwo(writeDocument({withTray(document.subject, pieces::readTray("1x2:2").value())})));
        lesson.pages[0].task = {"block-one"};
        QVERIFY(saysTwo(writeLesson(lesson)));
        document.subject.drawing()->colors = pieces::presetColoring(Board(2, 2), pieces::PatternKind::Rows);
        lesson.pages = {{"", "", document}};
        QVERIFY(saysTwo(writeDocument(document)) && saysTwo(writeLesson(lesson)));
    }

    void aDamagedTrayIsRefusedAtItsLine() {
        QVERIFY(complaintAfter("L4:1-2", "Q9").startsWith("6:3: \"pieces\" cannot be used"));
        QVERIFY(complaintAfter("##/#.", "#./.#").startsWith("6:3:"));
        QVERIFY(complaintAfter("3,1 3,2", "3,1 3,3").startsWith("8:"));
        QVERIFY(complaintAfter("1,1 2,1 3,1 3,2", "1,2 2,2 3,1 3,2").startsWith("8:"));
        QVERIFY(complaintAfter("1,1 2,1 3,1 3,2", "").startsWith("8:"));
        QVERIFY(complaintAfter("\"piece\": 1", "\"piece\": 3").startsWith("8:"));
        QVERIFY(complaintAfter("1216", "1217").startsWith("9:"));
        QVERIFY(complaintAfter("\"board\",", "\"crazy\",").contains("needs the kind board"));
    }

    void piecesAndColorsGoWhereTheBoardGoes() {
        const Board board = saved().subject.board();
        const Subject turned = reshaped(saved(), Reshaping::clockwise(board))->subject;
        QCOMPARE(sketchOf(restOf(turned).board), "###/#../.../#..");
        QCOMPARE(colorsOf(turned)[turned.board().indexOf({3, 1})], 5);
        // The mirror image of an L is a J, which this tray lacks; and what is left of a cut L is not an L.
        QVERIFY(piecesOn(reshaped(saved(), Reshaping::leftToRight(board))->subject).empty());
        QVERIFY(piecesOn(resized(saved(), {0, 0, 0, -1})->subject).empty());
        Subject subject = withTray(saved().subject, pieces::readTray("T4, J4").value());
        QCOMPARE(piecesOn(subject).at(0).piece, 1);
        QVERIFY(setCells(subject, {board.indexOf({2, 1})}, Square::Free) && piecesOn(subject).empty());
    }

    void theHandTurnsAndFlipsAsSeenOnTheScreen() {
        const pieces::Tray tray = pieces::readTray("F5").value();
        Settings settings;
        pieces::Shape expected = tray.pieces[0].cells;
        for (const char key : std::string("txttxtxxtttx")) {
            (key == 't' ? turnHand : flipHand)(settings, kSquares);
            expected = key == 't' ? pieces::turned(expected) : pieces::flipped(expected);
            QVERIFY(shapeInHand(tray, settings) == expected);
        }
    }

    void aPieceAtTheEdgeSlidesOntoTheBoard() {
        const pieces::Remainder left{Board(1, 4), pieces::readTray("I4").value()};
        for (int column = 0; column < 4; ++column)
            QVERIFY(pieces::canLay(left.board, left.tray, heldOver(left, {}, {0, column})));
    }
};

DOMINOSCOPE_SUITE(TrayDocumentTest)

} // namespace dominoscope::testing

#include "tray_document_test.moc"
