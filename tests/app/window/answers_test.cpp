#include "app/ui/widgets/row_list.h"
#include "tests/app/driver/window_driver.h"

#include <cstdio>

namespace dominoscope::testing {

class AnswersTest : public QObject {
    Q_OBJECT
    static void inspect(WindowDriver& driver, const QByteArray& input, const QByteArray& answer) {
        driver.window.answers().openFiles(driver.write("in.txt", input), driver.write("out.txt", answer));
        driver.settle();
    }
    static void pickRow(WindowDriver& driver, const char* list, int row) {
        auto& rows = driver.find<RowList>(list);
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualRect(rows.model()->index(row, 0)).center());
        driver.settle();
    }
    static int markedLine(const WindowDriver& driver) { return driver.find<RowList>("text").currentIndex().row() + 1; }
    static int marksNear(const WindowDriver& driver, const QRectF& units, const QColor& color) {
        return pixelsLike(driver.picture().copy(driver.canvas.viewport().toPixels(units).toRect()), color);
    }

private slots:
    void aCheckerTooManyIsMarkedOnItsCell() {
        WindowDriver driver;
        inspect(driver, "4\n", "#..#\n##..\n#..#\n....\n");
        QCOMPARE(driver.verdict(), "1 fault");
        QVERIFY(marksNear(driver, {0, 2, 1, 1}, lightTheme().bad) > 100);
        QCOMPARE(marksNear(driver, {0, 0, 4, 1}, lightTheme().bad), 0);
        driver.clickCell(4, 2);
        QCOMPARE(markedLine(driver), 4);
    }

    void tenThousandCasesOpenOnTheFirstThatFails() {
        WindowDriver driver;
        inspect(driver, "10000\n" + QByteArray("2 2\nUU\nDD\n").repeated(10'000),
                QByteArray("WB\nBW\n").repeated(9000) + "WB\nWW\n" + QByteArray("WB\nBW\n").repeated(999));
        QCOMPARE(driver.find<RowList>("cases").currentIndex().row(), 9000);
        QVERIFY(marksNear(driver, {0, 0, 1, 1}, lightTheme().bad) > 100);
        pickRow(driver, "faults", 1);
        QCOMPARE(markedLine(driver), 18'002);
        pickRow(driver, "cases", 9001);
        QCOMPARE(driver.verdict(), "Case 9,001 fails");
    }

    void aPieceABillionAwayIsShownAndFindsItsLine() {
        WindowDriver driver;
        driver.paste("Case #1:\nYES\n1 1 0 0 0 0 1 0\n1 2 0 0 1 0 1 1\n2 2 999999999 1 1 1000000000 1 1\n");
        QCOMPARE(driver.verdict(), "2 faults");
        pickRow(driver, "faults", 0);
        QCOMPARE(markedLine(driver), 4);
        QCOMPARE(driver.canvas.frame().options[setting::kIsolate], 2);
        QVERIFY(pixelsLike(driver.picture(), lightTheme().bad) > 100);
        pickRow(driver, "faults", 1);
        QCOMPARE(markedLine(driver), 5);
        const QPointF stray = driver.document.scene()->solid()->projection(driver.canvas.frame())(
            *driver.document.scene()->inspection.findings.back().place);
        QVERIFY(driver.document.scene()
                    ->spotAt(stray, driver.canvas.frame())
                    .description.contains(QRegularExpression(R"(\((999999999|1000000000), 1, 1\))")));
    }

    void aMendedCastleIsNoLongerShownByOneColor() {
        WindowDriver driver;
        inspect(driver, "1\n2\n", "Case #1:\nYES\n1 1 0 0 0 0 1 0\n1 2 0 0 1 0 1 1\n2 2 1 0 0 2 0 0\n");
        pickRow(driver, "faults", 0);
        QCOMPARE(driver.canvas.frame().options[setting::kIsolate], 2);
        driver.write("out.txt", "Case #1:\nYES\n1 1 0 0 0 0 1 0\n1 2 0 0 1 0 1 1\n2 2 1 1 1 2 1 1\n");
        QTRY_COMPARE(driver.verdict(), "Accepted");
        QCOMPARE(driver.canvas.frame().options[setting::kIsolate], 0);
    }

    void aPaintingPastedOntoItsInputIsJudged() {
        WindowDriver driver;
        driver.paste("1\n3 2\nLR\n..\nLR\n");
        driver.paste("WB\n..\nWB\n");
        QCOMPARE(driver.verdict(), "2 faults");
    }

    void aRewrittenFileReloadsAndKeepsTheCamera() {
        WindowDriver driver;
        inspect(driver, "1\n2 2\nUU\nDD\n", "WW\nBB\n");
        driver.trigger("zoom-in");
        const Camera camera = driver.document.view().camera;
        driver.write("out.txt", "WB\nBW\n");
        QTRY_COMPARE(driver.verdict(), "Accepted");
        driver.write("out.txt", "");
        QTRY_VERIFY(!driver.banner().isEmpty());
        QCOMPARE(driver.verdict(), "Not judged");
        QCOMPARE(driver.document.subject().as<JudgedAnswer>()->text.view(), "WB\nBW\n");
        for (const auto& round : {std::pair{"BB\nWW\n", "2 faults"}, std::pair{"BW\nWB\n", "Accepted"}}) {
            QCOMPARE(std::rename(qPrintable(driver.write("next.txt", round.first)), qPrintable(driver.path("out.txt"))),
                     0);
            QTRY_COMPARE(driver.verdict(), round.second);
        }
        QVERIFY(driver.document.view().camera == camera);
    }
};

DOMINOSCOPE_SUITE(AnswersTest)

} // namespace dominoscope::testing

#include "answers_test.moc"
