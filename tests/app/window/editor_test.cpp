#include "app/input/reading.h"
#include "app/scene/construction.h"
#include "core/tiling/analysis.h"
#include "tests/app/driver/dropping.h"
#include "tests/app/driver/optional_libraries.h"
#include "tests/app/driver/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>
#include <QSpinBox>

namespace dominoscope::testing {

class EditorTest : public QObject {
    Q_OBJECT
private slots:
    void drawVerdictUndoSaveReopen() {
        WindowDriver driver("rect:3x3");
        QCOMPARE(driver.verdict(), "No tiling");
        driver.press(Qt::Key_B);
        driver.clickCell(2, 2);
        QCOMPARE(driver.verdict(), "Many tilings");
        driver.drag({1, 1}, {1, 3});
        QCOMPARE(driver.board(), "###/.#./...");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.board(), ".../.#./...");
        driver.press(Qt::Key_D);
        driver.drag({1, 1}, {1, 2});
        QCOMPARE(driver.verdict(), "Exactly one tiling");
        driver.push("causes");
        driver.trigger("zoom-in");
        driver.press(Qt::Key_Left);
        QVERIFY(driver.window.isWindowModified());
        driver.active().saveTo(driver.path("ring ü.dominoscope"));
        driver.settle();
        QVERIFY(!driver.window.isWindowModified());

        const WindowDriver again(driver.path("ring ü.dominoscope"));
        QCOMPARE(again.board(), "LR./.#./...");
        QCOMPARE(again.document.step(), 2);
        QVERIFY(again.document.document() == driver.document.document());
    }

    void toolsAndReshapingCanAllBeUndone() {
        WindowDriver driver("rect:3x4");
        QStringList boards{driver.board()};
        const auto became = [&](const char* expected) {
            boards << driver.board();
            return driver.board() == expected;
        };
        driver.trigger("rectangle");
        driver.drag({1, 2}, {3, 2});
        QVERIFY(became(".#../.#../.#.."));
        driver.trigger("fill");
        driver.clickCell(1, 1);
        QVERIFY(became("##../##../##.."));
        driver.trigger("eraser");
        driver.drag({3, 1}, {3, 2});
        QVERIFY(became("##../##../...."));
        driver.trigger("lay");
        driver.drag({1, 4}, {2, 4});
        QVERIFY(became("##.U/##.D/...."));
        driver.trigger("rotate");
        QVERIFY(became(".##/.##/.../.LR"));
        driver.trigger("mirror");
        QVERIFY(became("##./##./.../LR."));
        driver.trigger("resize");
        driver.find<QSpinBox>("Top").setValue(-1);
        driver.find<QSpinBox>("Left").setValue(1);
        driver.pushLabeled("Resize");
        QVERIFY(became(".##./..../.LR."));
        driver.trigger("invert");
        QVERIFY(became("#..#/####/####"));
        driver.trigger("clear");
        QVERIFY(became("..../..../...."));
        for (qsizetype at = boards.size() - 2; at >= 0; --at) {
            driver.trigger("undo");
            QCOMPARE(driver.board(), boards[at]);
        }
        driver.trigger("redo");
        QCOMPARE(driver.board(), boards[1]);
    }

    void theKeyboardAloneDraws() {
        WindowDriver driver("rect:2x3");
        driver.press(Qt::Key_B);
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_D);
        driver.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(driver.board(), "#LR/...");
        QVERIFY(driver.canvas.accessibleDescription().startsWith("Cell (1, 3)"));
    }

    void paintingByHandIsJudged() {
        WindowDriver driver;
        driver.paste("1\n2 2\nUU\nDD\n");
        driver.trigger("paint");
        driver.clickCell(1, 1);
        driver.clickCell(1, 2);
        QCOMPARE(driver.verdict(), "Out of balance");
        driver.clickCell(1, 2);
        QCOMPARE(driver.verdict(), "In balance");
    }

    void tryingHintsAndFindsTheFirstMistake() {
        WindowDriver driver("rect:2x6");
        driver.choose("story", "try");
        QCOMPARE(driver.verdict(), "Try it yourself");
        driver.drag({1, 2}, {1, 3});
        driver.push("hint");
        QVERIFY(driver.caption().startsWith("Only this domino can cover cell (1, 1)"));
        driver.drag({2, 1}, {2, 2});
        driver.drag({1, 6}, {2, 6});
        driver.push("mistake");
        QCOMPARE(driver.board(), ".LR.../LR....");
        QVERIFY2(driver.caption().startsWith("Your move number 2"), qPrintable(driver.caption()));
    }

    void aGuessedReadingSaysSoAndCanBeTurned() {
        WindowDriver driver;
        driver.paste("1\t1\t0\n1\t1\t1\n");
        QCOMPARE(driver.board(), "..#/...");
        driver.pushLabeled("Swap free and blocked");
        QCOMPARE(driver.board(), "##./###");
        driver.trigger("copy-text");
        QCOMPARE(QApplication::clipboard()->text(), "##.\n###\n");
    }

    void aFailedSaveSaysSoAndStaysUnsaved() {
        WindowDriver driver;
        driver.clickCell(2, 2);
        driver.active().saveTo(driver.path("missing/board.dominoscope"));
        driver.settle();
        QVERIFY(driver.banner().startsWith("Not saved"));
        QVERIFY(driver.active().isUnsaved());
    }

    void aWriteThatRunsOutOfRoomLeavesTheOldFile() {
        const Folder folder;
        for (const char* name : {"a.svg", kHasCgif ? "a.gif" : "a.png", "a.obj"}) {
            folder.write(name, "old");
            const Folder::Run run = folder.runTool(
                "bash", {"-c", QString("trap '' XFSZ; ulimit -f 1; dominoscope render castle:4 -o %1").arg(name)});
            QVERIFY2(run.status == 1 && run.err.contains("File too large"), run.err);
            QCOMPARE(folder.read(name), "old");
        }
    }

    void workComesBackAfterAKillButNotWhileItsWindowLives() {
        const Folder data;
        const QString recovery = data.path("Dominoscope/dominoscope/recovery");
        QProcess other;
        other.start("env", {"XDG_DATA_HOME=" + data.path(), DOMINOSCOPE_PROGRAM, "-"});
        other.write("#..\n...\n");
        other.closeWriteChannel();
        QTRY_COMPARE_WITH_TIMEOUT(QDir(recovery).entryList({"*.dominoscope"}).size(), 1, 60'000);
        QCOMPARE(WindowDriver({}, recovery).find<Banner>("recovery").message(), "");
        other.kill();
        QVERIFY(other.waitForFinished());

        WindowDriver driver({}, recovery);
        QCOMPARE(WindowDriver({}, recovery).find<Banner>("recovery").message(), "");
        driver.pushLabeled("Restore it");
        QCOMPARE(driver.board(), "#../...");
        QVERIFY(driver.active().isUnsaved());
    }

    void everyUnsavedBoardHasARecoveryFile() {
        WindowDriver driver;
        const auto kept = [&] {
            QStringList boards;
            for (const QFileInfo& file : QDir(driver.path("recovery")).entryInfoList({"*.dominoscope"})) {
                if (const Result<Source> source = loadSource(file.filePath()))
                    boards << sketchOf(source->document.subject.board());
            }
            boards.sort();
            return boards;
        };
        driver.paste("#..\n...\n");
        driver.paste("..\n..\n");
        QTRY_COMPARE_WITH_TIMEOUT(kept(), QStringList({"#../...", "../.."}), 60'000);
        driver.active().saveTo(driver.path("a.dominoscope"));
        QTRY_COMPARE_WITH_TIMEOUT(kept(), QStringList("#../..."), 60'000);
    }

    void aStrokeMayStartBesideTheBoardAndGoOnByKeys() {
        WindowDriver driver("rect:2x4");
        driver.press(Qt::Key_B);
        driver.drag({2, 0}, {2, 1});
        QCOMPARE(driver.board(), "..../#...");
        QVERIFY(driver.document.view().camera.isFitted());
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_Space);
        for (int moves = 0; moves < 2; ++moves)
            driver.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(driver.board(), "###./#...");

        driver.trigger("castle");
        driver.press(Qt::Key_Home);
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.document.step(), 1);
        driver.pick("● Board");
        QCOMPARE(driver.board(), "###./#...");
    }

    void draggingByKeysMarksEachCellOnItsWay() {
        WindowDriver driver("rect:2x4");
        driver.choose("story", "try");
        for (const Qt::Key key : {Qt::Key_M, Qt::Key_Return})
            driver.press(key);
        for (int moves = 0; moves < 2; ++moves)
            driver.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(settingText(driver.document.subject().drawing()->marks), "1,1 1,2 1,3");
    }

    void aDroppedFileOpensAndIsRemembered() {
        WindowDriver driver;
        dropFile(driver.window, driver.write("a board.txt", "#..\n...\n"));
        driver.settle();
        QCOMPARE(driver.board(), "#../...");
        QCOMPARE(QSettings().value("recent").toStringList().value(0), driver.path("a board.txt"));
    }

    void startingOverLiftsOnlyTheUsersDominoes() {
        WindowDriver driver;
        driver.paste("LR..\n....\n");
        driver.choose("story", "try");
        driver.drag({2, 1}, {2, 2});
        QCOMPARE(driver.board(), "LR../LR..");
        driver.push("restart");
        QCOMPARE(driver.board(), "LR../....");
    }

    void undoingAfterASaveKeepsTheFilesName() {
        WindowDriver driver;
        driver.paste("####\n#..#\n#..#\n####\n####\n");
        driver.trigger("trim");
        QCOMPARE(driver.board(), "../..");
        driver.active().saveTo(driver.path("a.dominoscope"));
        driver.settle();
        driver.trigger("undo");
        QCOMPARE(driver.active().path(), driver.path("a.dominoscope"));
        QVERIFY(driver.active().isUnsaved());
    }

    void examplesAreWhatTheirNotesSay() {
        const auto analysisOf = [](const char* name) {
            return analyze(
                loadSource(QString(":/resources/examples/boards/%1.dominoscope").arg(name))->document.subject.board());
        };
        QVERIFY(analysisOf("01-mutilated").reason == Impossibility::UnequalColors);
        QVERIFY(analysisOf("02-balanced").verdict == Verdict::None &&
                analysisOf("02-balanced").forcing.stepCount() == 0);
        QVERIFY(analysisOf("03-dead-end").reason == Impossibility::DeadEnd);
        QVERIFY(analysisOf("04-island").reason == Impossibility::UnequalColorsInPiece);
        const Analysis trap = analysisOf("05-trap");
        QVERIFY(trap.reason == Impossibility::Hall);
        QCOMPARE(trap.obstruction.crowded.size() + trap.obstruction.partners.size(), 9U);
        const Analysis bridge = analysisOf("07-bridge");
        QVERIFY(bridge.forcing.stepCount() == 0 && bridge.certainDominoes().dominoCount() == 2);
        QVERIFY(analysisOf("08-thin-diamond").verdict == Verdict::Unique);
    }
};

DOMINOSCOPE_SUITE(EditorTest)

} // namespace dominoscope::testing

#include "editor_test.moc"
