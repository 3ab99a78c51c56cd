#include "tests/app/driver/window_driver.h"
#include "tests/support/exhaustive_search.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSpinBox>
#include <QStatusBar>

namespace dominoscope::testing {

class ForcingByHandTest : public QObject {
    Q_OBJECT

    static Board forcingSetOf(const QString& source, const QByteArray& input = {}) {
        const QByteArray printed = Folder().run({"analyze", source, "--forcing-set", "--json"}, input).out;
        return sketched(
            QJsonDocument::fromJson(printed)["forcing_set"].toVariant().toStringList().join('/').toStdString());
    }

private slots:
    void findingYourOwnHasALiveVerdict() {
        WindowDriver driver("crazy:6");
        driver.push("own");
        driver.find<QSpinBox>("n").setValue(4);
        driver.settle();
        QCOMPARE(driver.board(), "..../..../..../....");
        QCOMPARE(driver.verdict(), "Many tilings");
        driver.clickCell(1, 1);
        QCOMPARE(driver.verdict(), "No tiling");
        driver.clickCell(2, 2);
        // Both lie on the main diagonal, but on different rising ones.
        QVERIFY(!driver.find<CardView>("verdict").card().lines.join(' ').contains("wasted"));
        driver.clickCell(4, 4);
        QVERIFY(driver.find<CardView>("verdict").card().lines.join(' ').contains("wasted"));
        driver.trigger("undo");
        driver.clickCell(1, 2);
        driver.clickCell(1, 4);
        QCOMPARE(driver.verdict(), "Exactly one tiling!");
        driver.clickCell(4, 4);
        QCOMPARE(driver.verdict(), "Too many checkers");
        driver.push("restart");
        QCOMPARE(driver.board(), "..../..../..../....");
        driver.push("construction");
        QCOMPARE(driver.board(), "#..#/..../#..#/....");
    }

    void aClickMovesACheckerAndAPatternIsStillLeft() {
        WindowDriver driver("crazy:4");
        driver.choose("story", "patterns");
        QCOMPARE(driver.verdict(), "4 checkers are needed");
        driver.press(Qt::Key_Right);
        driver.hover({1.5, 2.5});
        QCOMPARE(driver.window.statusBar()->currentMessage(), "Cell (3, 2): holds 0, and around it is 1 − 1 = 0");
        driver.clickCell(4, 2);
        QCOMPARE(driver.board(), "#..#/..../..../.#..");
        QVERIFY(driver.caption().startsWith("So a pattern is left"));
    }

    void aStaircaseForcesASquare() {
        WindowDriver driver("rect:4x4");
        driver.choose("story", "force-it");
        driver.choose("forcing", "any");
        driver.trigger("lay");
        driver.drag({1, 1}, {1, 2});
        QCOMPARE(driver.verdict(), "Force the rest");
        driver.drag({2, 2}, {2, 3});
        QCOMPARE(driver.verdict(), "Forced!");
        driver.drag({1, 3}, {1, 4});
        QCOMPARE(driver.verdict(), "Forced, but with too many");
        driver.push("restart");
        driver.drag({1, 2}, {1, 3});
        driver.drag({2, 1}, {2, 2});
        QCOMPARE(driver.verdict(), "No tiling is left");
    }

    void theDominoesOfTheTilingOnScreenAreChosenByClicks() {
        WindowDriver driver;
        driver.paste("LRLR\nULRU\nDLRD\nLRLR\n");
        driver.choose("story", "forcing-set");
        QCOMPARE(driver.verdict(), "2 dominoes are enough");
        driver.choose("story", "force-it");
        driver.clickCell(1, 1);
        driver.clickCell(2, 3);
        QCOMPARE(driver.verdict(), "Forced!");
        driver.clickCell(2, 2);
        QCOMPARE(driver.verdict(), "Force the rest");
        driver.trigger("undo");
        QCOMPARE(driver.verdict(), "Forced!");
        QVERIFY(toQString(writeDocument(driver.document.document())).contains("\"version\": 2"));
    }

    void anotherTilingStartsWithNothingChosen() {
        WindowDriver driver("rect:6x6");
        driver.choose("story", "force-it");
        driver.clickCell(1, 1);
        QCOMPARE(driver.document.subject().drawing()->marks.size(), 1U);
        driver.push("shuffle");
        QVERIFY(driver.caption().startsWith("Click as few"));
    }

    void aRefusalLeavesTheOtherQuestionInReach() {
        WindowDriver driver("rect:30x30");
        driver.choose("story", "forcing-set");
        QCOMPARE(driver.verdict(), "Nothing to show");
        driver.choose("forcing", "any");
        QCOMPARE(driver.verdict(), "15 dominoes are enough");
    }

    void thePuzzleCanBeStartedSolvedAndPrinted() {
        WindowDriver driver;
        driver.trigger("puzzle");
        driver.find<QComboBox>("kind").setCurrentText("Force the rest");
        driver.pushLabeled("Start");
        driver.push("lesson-show");
        QCOMPARE(everyTiling(driver.document.subject().board()).size(), 1U);
        QCOMPARE(driver.run({"worksheet", "--kinds", "force-the-rest", "--count", "3", "-o", "a.pdf"}).status, 0);
        QVERIFY(driver.runTool("pdftotext", {"a.pdf", "-"}).out.contains("3 dominoes are enough"));
    }

    void analyzePrintsTheFewestOfAnyTilingOrOfTheGivenOne() {
        const Board any = forcingSetOf("rect:4x4");
        QVERIFY(any.dominoCount() == 2 && everyTiling(any).size() == 1);
        const Board bricks = forcingSetOf("-", "LRLR\nLRLR\nLRLR\nLRLR\n");
        QVERIFY(bricks.dominoCount() == 4 && everyTiling(bricks) == std::vector{sketched("LRLR/LRLR/LRLR/LRLR")});
        const Folder::Run none = Folder().run({"analyze", "mutilated:4", "--forcing-set", "--json"});
        QVERIFY(none.status == 0 && none.out.contains("none") && !none.out.contains("forcing_set"));
        const Folder::Run large = Folder().run({"analyze", "rect:10x12", "--forcing-set", "--json"});
        QVERIFY(large.status == 2 && large.out.isEmpty() && large.err.contains("limit of 64"));
    }
};

DOMINOSCOPE_SUITE(ForcingByHandTest)

} // namespace dominoscope::testing

#include "forcing_by_hand_test.moc"
