#include "app/paint/piece_painter.h"
#include "app/ui/tray/piece_editor.h"
#include "app/ui/tray/tray_dialog.h"
#include "core/document/tray_edits.h"
#include "tests/app/driver/window_driver.h"
#include "tests/support/exhaustive_search.h"
#include <QSpinBox>

namespace dominoscope::testing {

class PiecesTest : public QObject {
    Q_OBJECT
    static void useTray(WindowDriver& driver, const QString& list) {
        driver.push("edit-tray");
        auto& line = driver.find<QLineEdit>("tray-list");
        line.selectAll();
        QTest::keyClicks(&line, list);
        QTest::keyClick(&line, Qt::Key_Return);
        driver.settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    static QString left(const WindowDriver& driver) { return sketchOf(restOf(driver.document.subject()).board); }
    /// Off the center, which may hold a pattern or a label.
    static QColor colorOf(const WindowDriver& driver, const QImage& picture, Cell cell) {
        return picture.pixelColor(driver.pixelOf({cell.column + 0.73, cell.row + 0.73}));
    }
    static int cellsIn(const WindowDriver& driver, const std::function<bool(const QColor&)>& test) {
        const QImage picture = driver.picture();
        const std::vector<Cell> cells = cellsOf(driver.document.subject().board());
        return static_cast<int>(
            std::count_if(cells.begin(), cells.end(), [&](Cell cell) { return test(colorOf(driver, picture, cell)); }));
    }
    static int cellsIn(const WindowDriver& driver, const QColor& color) {
        return cellsIn(driver, [&](const QColor& each) { return each == color; });
    }
    static void seek(WindowDriver& driver, int step) {
        driver.document.setStep(step);
        driver.settle();
    }

private slots:
    void aTeacherAsksAboutTwentyFiveTs() {
        WindowDriver driver("rect:10x10");
        useTray(driver, "T4");
        QCOMPARE(driver.verdict(), "No tiling");
        const QColor shade = brushColor(lightTheme(), 1);
        seek(driver, 0);
        QCOMPARE(driver.caption(), "Can T tetrominoes cover these 100 cells?");
        QCOMPARE(cellsIn(driver, shade), 0);
        seek(driver, 1);
        QVERIFY(driver.caption().endsWith("50 shaded cells."));
        QCOMPARE(cellsIn(driver, shade), 50);
        seek(driver, 2);
        QVERIFY(driver.caption().contains("1 or 3 shaded cells"));

        // A drag moves the piece and not the board, and is no edit.
        const QImage before = driver.picture();
        driver.trigger("pointer");
        driver.drag({2, 2}, {8, 8});
        QVERIFY(driver.document.view().camera.isFitted() && driver.picture() != before);
        QCOMPARE(driver.active().history().count(), 1);
        driver.trigger("undo");
        QCOMPARE(driver.verdict(), "Many tilings");
    }

    void theBoardStaysPutWhenTheVerdictChanges() {
        WindowDriver driver("rect:4x4");
        useTray(driver, "T4");
        const QPoint corner = driver.pixelOf({4, 4});
        driver.trigger("brush");
        driver.clickCell(1, 1);
        QCOMPARE(driver.verdict(), "No tiling");
        QCOMPARE(driver.pixelOf({4, 4}), corner);
    }

    void piecesAreLaidTurnedFlippedLiftedAndSaved() {
        WindowDriver driver("rect:2x4");
        useTray(driver, "L4");
        QCOMPARE(driver.find<QLabel>("count").text(), "2 tilings");
        QCOMPARE(driver.find<QLabel>("further-counts").text(), "1 up to symmetry");
        driver.trigger("lay");
        driver.clickCell(1, 2);
        QCOMPARE(left(driver), "..../....");
        driver.press(Qt::Key_T);
        driver.clickCell(1, 1);
        QCOMPARE(left(driver), "###./#...");
        QCOMPARE(driver.verdict(), "Exactly one tiling");
        driver.clickCell(2, 1);
        driver.press(Qt::Key_X);
        driver.clickCell(1, 1);
        QCOMPARE(left(driver), "###./..#.");
        QCOMPARE(driver.verdict(), "No tiling");
        driver.active().saveTo(driver.path("a.dominoscope"));
        driver.settle();
        QCOMPARE(driver.run({"count", "a.dominoscope"}).out, "0\n");
        QVERIFY(WindowDriver(driver.path("a.dominoscope")).document.subject() == driver.document.subject());
        driver.trigger("undo");
        driver.trigger("undo");
        QCOMPARE(left(driver), "###./#...");
    }

    void aStudentGetsHintsAndFindsTheMistake() {
        WindowDriver driver("rect:4x4");
        useTray(driver, "O4");
        driver.choose("story", "try");
        driver.push("hint");
        QVERIFY(driver.caption().startsWith("Only this O tetromino can cover cell"));
        for (const Cell cell : {Cell{1, 1}, Cell{3, 2}, Cell{1, 3}})
            driver.clickCell(cell.row, cell.column);
        QCOMPARE(left(driver), "####/####/.##./.##.");
        QCOMPARE(driver.verdict(), "Try it yourself");
        driver.push("mistake");
        QCOMPARE(left(driver), "##../##../.##./.##.");
        QVERIFY(driver.caption().startsWith("Your move number 2"));
        driver.push("restart");
        for (const Cell cell : {Cell{1, 1}, Cell{3, 1}, Cell{1, 3}, Cell{3, 3}})
            driver.clickCell(cell.row, cell.column);
        QCOMPARE(driver.verdict(), "Tiled!");
    }

    void aPieceIsDrawnAndBadOnesAreRefused() {
        WindowDriver driver("rect:2x4");
        driver.push("edit-tray");
        auto& editor = driver.find<PieceEditor>("piece-editor");
        const auto fill = [&](int row, int column) {
            QTest::mouseClick(&editor, Qt::LeftButton, {},
                              QPoint(2 * column + 1, 2 * row + 1) * editor.width() / (2 * PieceEditor::kSide));
        };
        fill(3, 3);
        fill(4, 4);
        driver.push("add-piece");
        QVERIFY(!driver.find<QLabel>("tray-complaint").text().isEmpty());
        fill(3, 4);
        driver.push("add-piece");
        driver.push("catalog-1x2");
        driver.find<QSpinBox>("least-1").setValue(2);
        driver.find<QSpinBox>("most-1").setValue(1);
        QVERIFY(!driver.find<QLabel>("tray-complaint").text().isEmpty());
        driver.find<QSpinBox>("most-1").setValue(2);
        QCOMPARE(driver.find<QLineEdit>("tray-list").text().remove(' '), "L3:2,1x2");
        driver.pushLabeled("Use these pieces");
        // An upright domino at either end of a 2 × 3 block of two, or a flat one between them.
        QCOMPARE(driver.find<QLabel>("count").text(), "6 tilings");
    }

    void eachStepOfTheCasesShowsWhatItSays() {
        WindowDriver driver("rect:6x8");
        useTray(driver, "T4");
        const QRegularExpression named(R"(ell \((\d+),\W(\d+)\))");
        int deadEnds = 0;
        for (int step = 1; step < driver.document.scene()->stepCount(); ++step) {
            seek(driver, step);
            const QRegularExpressionMatch match = named.match(driver.caption());
            const QColor color =
                colorOf(driver, driver.picture(), {match.captured(1).toInt() - 1, match.captured(2).toInt() - 1});
            const bool dead = driver.caption().contains("cannot be covered");
            deadEnds += dead ? 1 : 0;
            QCOMPARE(color == lightTheme().domino, driver.caption().contains("forced"));
            QCOMPARE(color == pieceColor(lightTheme(), 1), !dead && !driver.caption().contains("forced"));
        }
        seek(driver, kLastStep);
        QVERIFY(driver.caption().startsWith(QString("Each of %1 cases").arg(deadEnds)));
    }

    void aStudentsColoringIsJudged() {
        WindowDriver driver("mutilated:4");
        driver.choose("story", "colors");
        driver.choose("preset", "columns");
        QCOMPARE(driver.verdict(), "Not a proof");
        QCOMPARE(cellsIn(driver, brushColor(lightTheme(), 1)), 7);
        driver.choose("preset", "chessboard");
        QCOMPARE(driver.verdict(), "A proof: no tiling");
        QVERIFY(driver.caption().contains("6 plain and 8 dotted"));
        driver.choose("brush", "ringed");
        driver.clickCell(2, 2);
        QCOMPARE(cellsIn(driver, brushColor(lightTheme(), 4)), 1);
        QCOMPARE(driver.find<QComboBox>("preset").currentData(), "own");
        driver.trigger("undo");
        driver.trigger("undo");
        QCOMPARE(driver.verdict(), "Not a proof");
        driver.push("find-colors");
        QCOMPARE(driver.verdict(), "A proof: no tiling");
    }

    void aClickOnTheMapGivesATilingOrAProof() {
        WindowDriver driver("rect:8x8");
        useTray(driver, "I3,1x1:1");
        driver.choose("story", "removal");
        QCOMPARE(driver.verdict(), "4 cells can be left");
        seek(driver, kLastStep);
        QCOMPARE(cellsIn(driver, lightTheme().lightCell), 60);
        driver.clickCell(3, 6);
        QCOMPARE(driver.verdict(), "Many tilings");
        driver.push("map");
        driver.clickCell(1, 1);
        QCOMPARE(driver.verdict(), "No tiling");
        QCOMPARE(driver.document.subject().board().count(Square::Blocked), 0);
    }

    void golombLaysOneTrominoAStep() {
        WindowDriver driver("rect:8x8");
        driver.trigger("brush");
        driver.clickCell(2, 7);
        driver.choose("story", "golomb");
        driver.clickCell(6, 3);
        QCOMPARE(driver.board().indexOf('#'), 5 * 9 + 2);
        QTest::mouseMove(&driver.window, {1, 1});
        const auto isPiece = [](const QColor& color) {
            return color == pieceColor(lightTheme(), 0) || color == pieceColor(lightTheme(), 1) ||
                   color == pieceColor(lightTheme(), 2) || color == pieceColor(lightTheme(), 3);
        };
        for (int step = 0; step <= 21; ++step) {
            seek(driver, step);
            QCOMPARE(cellsIn(driver, isPiece), 3 * step);
            QVERIFY(driver.caption().contains(
                QRegularExpression(QString("%1.×.%1 square ").arg(step <= 1 ? 8 : (step <= 5 ? 4 : 2)))));
        }
    }

    void faultLinesAreFoundAndCounted() {
        WindowDriver driver("rect:5x6");
        driver.choose("story", "fault-free");
        QCOMPARE(driver.find<QLabel>("further-counts").text(), "6 without a fault line");
        seek(driver, 1);
        QCOMPARE(pixelsLike(driver.picture(), lightTheme().bad), 0);
        driver.open("rect:6x6");
        driver.choose("story", "fault-free");
        QCOMPARE(driver.verdict(), "Always a fault line");
        seek(driver, 0);
        QVERIFY(pixelsLike(driver.picture(), lightTheme().bad) > 0);
        seek(driver, kLastStep);
        QVERIFY(driver.caption().contains("20 dominoes"));
    }

    void theFarEndOfALongBoardCanBeDrawnOn() {
        WindowDriver driver("rect:3x2013");
        useTray(driver, "L3");
        const Cell last{2, 2012};
        const QPointF shown = driver.document.scene()->shownLayout().centerOf(last);
        QVERIFY(driver.pixelOf(shown).x() - driver.pixelOf(shown - QPointF(1, 0)).x() >= 20);
        driver.trigger("brush");
        driver.click(shown);
        QVERIFY(driver.document.subject().board()[last] == Square::Blocked);
        driver.push("whole-length");
        QCOMPARE(driver.document.scene()->shownLayout().centerOf(last), QPointF(2012.5, 2.5));
    }

    void theGalleryCanLeaveOutCopies() {
        WindowDriver driver("rect:3x20");
        useTray(driver, "pentominoes:1");
        driver.choose("story", "gallery");
        QCOMPARE(driver.caption(), "There are 8 tilings.");
        driver.push("up-to-symmetry");
        QCOMPARE(driver.caption(), "There are 2 tilings, up to symmetry.");
    }

    void anOutlineEnclosesItsCellsAndNoHole() {
        const Board board = sketched("...#/.#../....");
        std::vector<Cell> ring = cellsOf(board);
        std::erase_if(ring, [&](Cell cell) { return board[cell] != Square::Free; });
        const std::vector<QPolygonF> outlines = outlinesOf(squareLayout(), ring, 0.1, 0.2);
        QCOMPARE(outlines.size(), 2U);
        for (const Cell cell : cellsOf(Board(3, 4))) {
            const QPointF center(cell.column + 0.5, cell.row + 0.5);
            QCOMPARE(outlines[0].containsPoint(center, Qt::OddEvenFill) &&
                         !outlines[1].containsPoint(center, Qt::OddEvenFill),
                     std::count(ring.begin(), ring.end(), cell) == 1);
        }
    }
};

DOMINOSCOPE_SUITE(PiecesTest)

} // namespace dominoscope::testing

#include "pieces_test.moc"
