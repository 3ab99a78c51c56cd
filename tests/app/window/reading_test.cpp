#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "tests/app/driver/dropping.h"
#include "tests/app/driver/window_driver.h"

#include <QApplication>
#include <QClipboard>

namespace dominoscope::testing {

/// The banner says what the reader assumed, and offers the other readings.
class ReadingTest : public QObject {
    Q_OBJECT
private slots:
    void theBannerSettlesAGuessAndWalksTheCases() {
        WindowDriver driver;
        driver.paste("Two boards\nfff\nfhf\n\n..\n.#\n");
        QCOMPARE(driver.board(), ".../.#.");
        QVERIFY2(driver.banner().contains("2 × 3") && driver.banner().contains("case 1 of 2"),
                 qPrintable(driver.banner()));
        driver.pushLabeled("Next case");
        QCOMPARE(driver.board(), "../.#");
        driver.pushLabeled("Previous case");
        driver.pushLabeled("Swap free and blocked");
        QCOMPARE(driver.board(), "###/#.#");
    }

    void aScaledPictureIsReadAtOneClick() {
        WindowDriver driver;
        QImage image(3, 2, QImage::Format_RGB32);
        image.fill(Qt::black);
        image.setPixel(2, 0, qRgb(255, 255, 255));
        image.scaled(24, 16).save(driver.path("mask.png"));
        driver.open(driver.path("mask.png"));
        QCOMPARE(driver.document.subject().board().columns(), 24);
        driver.pushLabeled("Take 8 pixels a cell");
        QCOMPARE(driver.board(), "..#/...");
    }

    void aTilingOpensLaidAndIsCopiedAsLetters() {
        WindowDriver driver;
        driver.paste("1 1 2\n3 3 2\n4 4 5\n4 5 5\n");
        QCOMPARE(driver.board(), "LRU/LRD/.../...");
        QVERIFY2(driver.banner().startsWith("Line 3: the L tromino at cell (3, 1)"), qPrintable(driver.banner()));
        driver.pushLabeled("Allow these pieces");
        QCOMPARE(driver.verdict(), "Tiled!");
        driver.trigger("copy-letters");
        QCOMPARE(QApplication::clipboard()->text(), "aab\nccb\neef\neff\n");
        driver.paste("aab\nabb\n");
        QCOMPARE(piecesOn(driver.document.subject()).size(), 2U);
    }

    void aStaggeredDrawingBecomesHexagonsAndIsCopiedAsSuch() {
        WindowDriver driver;
        driver.paste("  o\n o o\no o o\n");
        driver.pushLabeled("Read as hexagons");
        const Board board = driver.document.subject().board();
        QVERIFY(board.grid() == kHexagons);
        driver.trigger("copy-text");
        QCOMPARE(QApplication::clipboard()->text(), "grid: hexagons\n  .\n . .\n. . .\n");
        driver.paste(QApplication::clipboard()->text());
        QVERIFY(driver.document.subject().board() == board);
    }

    void piecesComeFromAPasteOrFromBesideTheBoard() {
        WindowDriver driver("rect:2x3");
        const auto list = [&] { return pieces::listOf(trayOf(driver.document.subject())); };
        driver.paste("[(0, 0), (0, 1), (1, 0)]\n[(0, 0), (0, 1), (1, 1)]\n");
        driver.pushLabeled("Use as pieces");
        QCOMPARE(list(), "L3:2");
        QVERIFY2(driver.banner().startsWith("Read as 2 pieces"), qPrintable(driver.banner()));
        driver.paste("###\n\n###\n");
        driver.pushLabeled("Use as pieces");
        QCOMPARE(driver.board(), ".../...");
        QCOMPARE(list(), "I3:2");
        QApplication::clipboard()->setText("xx\nxx\n");
        driver.trigger("paste-pieces");
        QCOMPARE(list(), "O4:1");
        driver.paste("###\n###\n\n## #\n## #\n");
        driver.pushLabeled("Read as a board and its pieces");
        QCOMPARE(list(), "O4:1,2x1:1");
    }

    void theTrayDialogTakesAPasteOfSeveralLines() {
        WindowDriver driver("rect:2x3");
        driver.push("edit-tray");
        QApplication::clipboard()->setText("##\n#\n\n #\n##\n");
        auto& list = driver.find<QLineEdit>("tray-list");
        list.paste();
        QCOMPARE(list.text(), "L3:2");
        QVERIFY(driver.find<QLabel>("tray-note").text().startsWith("Read as 2 pieces"));
    }

    void theTrayDialogTakesADroppedFile() {
        WindowDriver driver("rect:2x3");
        driver.push("edit-tray");
        auto& list = driver.find<QLineEdit>("tray-list");
        dropFile(*list.window(), driver.write("two.txt", "##\n#.\n\n###\n"));
        QCOMPARE(list.text(), "L3:1,I3:1");
    }

    void aCountModuloANumberIsInTheBoardMenu() {
        WindowDriver driver("rect:8x8");
        driver.trigger("count-modulo");
        driver.find<QLineEdit>("modulus").setText("1000");
        driver.pushLabeled("Count");
        QTRY_COMPARE(driver.banner(), "The number of tilings modulo 1000 is 816.");
    }

    void anAnswerThatAJudgeWouldRefuseGetsAWarning() {
        WindowDriver driver;
        driver.window.answers().openFiles(driver.write("in", "1\n2 2\nLR\nLR\n"), driver.write("out", "WB\nB W\n"), 0);
        driver.settle();
        QVERIFY2(driver.banner().startsWith("Line 2: a judge would refuse"), qPrintable(driver.banner()));
    }
};

DOMINOSCOPE_SUITE(ReadingTest)

} // namespace dominoscope::testing

#include "reading_test.moc"
