#include "app/ui/tray/piece_editor.h"
#include "core/board/shapes.h"
#include "core/document/laying.h"
#include "core/document/tray_edits.h"
#include "tests/app/driver/window_driver.h"

#include <QApplication>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace dominoscope::testing {

/// Whole jobs in the window on triangles, hexagons and cubes.
class GridsTest : public QObject {
    Q_OBJECT
    static void accept(WindowDriver& driver, const QString& label) {
        driver.pushLabeled(label);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    static void create(WindowDriver& driver, const QString& grid, const QString& outline,
                       const std::map<QString, int>& numbers) {
        driver.trigger("new");
        driver.find<QComboBox>("grid").setCurrentText(grid);
        driver.find<QComboBox>("outline").setCurrentText(outline);
        for (const auto& [name, value] : numbers) {
            QVERIFY2(driver.find<QSpinBox>(name).isVisible(), qPrintable(name));
            driver.find<QSpinBox>(name).setValue(value);
        }
        accept(driver, "Create");
    }
    static void drawPiece(WindowDriver& driver, const std::vector<Cell>& cells) {
        driver.push("edit-tray");
        auto& editor = driver.find<PieceEditor>("piece-editor");
        for (const Cell cell : cells)
            QTest::mouseClick(&editor, Qt::LeftButton, {},
                              editor.viewport().toPixels(layoutOf(editor.room()).centerOf(cell)).toPoint());
        driver.push("add-piece");
        accept(driver, "Use these pieces");
    }
    static const Board& boardIn(const WindowDriver& driver) { return driver.document.subject().board(); }
    static QPointF centerOf(const WindowDriver& driver, Cell cell) { return layoutOf(boardIn(driver)).centerOf(cell); }
    static void click(WindowDriver& driver, Cell cell) { driver.click(centerOf(driver, cell)); }
    static void drag(WindowDriver& driver, Cell from, Cell to) {
        const QPoint end = driver.pixelOf(centerOf(driver, to));
        QTest::mousePress(&driver.canvas, Qt::LeftButton, {}, driver.pixelOf(centerOf(driver, from)));
        QMouseEvent move(QEvent::MouseMove, end, driver.canvas.mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.canvas, &move);
        QTest::mouseRelease(&driver.canvas, Qt::LeftButton, {}, end);
        driver.settle();
    }
    static int cellsLeft(const WindowDriver& driver) {
        return restOf(driver.document.subject()).board.count(Square::Free);
    }
    static QString count(const WindowDriver& driver) { return driver.find<QLabel>("count").text(); }
    static QStringList storiesOffered(const WindowDriver& driver) {
        QStringList keys;
        for (const Control::Option& option : findControl(driver.document.shown().controls, "story")->options)
            keys << toQString(option.value);
        return keys;
    }
    static void checkSaving(WindowDriver& driver) {
        driver.active().saveTo(driver.path("a.dominoscope"));
        driver.settle();
        QVERIFY(driver.read("a.dominoscope").contains("\"version\": 3"));
        QVERIFY(WindowDriver(driver.path("a.dominoscope")).document.subject() == driver.document.subject());
    }

private slots:
    void cleanup() { QSettings().remove("new"); }

    void aHexagonOfTrianglesIsMadeTiledAndTurned() {
        WindowDriver driver;
        create(driver, "Triangles", "Hexagon", {{"top", 2}, {"upper-right", 2}, {"lower-right", 2}});
        QCOMPARE(cellsLeft(driver), 24);
        QCOMPARE(count(driver), "20 tilings");
        QVERIFY(storiesOffered(driver).contains("sample") && !storiesOffered(driver).contains("fault-free"));

        const Cell up = pointsUp({1, 3}) ? Cell{1, 3} : Cell{1, 4};
        click(driver, up);
        QCOMPARE(driver.verdict(), "No tiling");
        driver.trigger("undo");

        // Two triangles that meet only in a corner are no lozenge.
        driver.trigger("lay");
        drag(driver, up, shifted(up, {-1, 0}));
        QCOMPARE(cellsLeft(driver), 24);
        drag(driver, up, shifted(up, {1, 0}));
        QCOMPARE(boardIn(driver)[up], Square::UpperHalf);
        const Subject laid = driver.document.subject();
        const QString tilingsLeft = count(driver);
        for (int turn = 1; turn <= 6; ++turn) {
            driver.trigger("rotate");
            QCOMPARE(count(driver), tilingsLeft);
            QCOMPARE(driver.document.subject() == laid, turn == 6);
        }
        driver.trigger("lift");

        drawPiece(driver, {{3, 6}, {3, 7}, {3, 8}});
        QCOMPARE(trayOf(driver.document.subject()).pieces.at(0).name, "trapezoid");
        click(driver, up);
        QCOMPARE(cellsLeft(driver), 21);
        checkSaving(driver);
    }

    void aTriangleOfHexagonsIsTiledByKeyboardAndColored() {
        WindowDriver driver;
        create(driver, "Hexagons", "Triangle", {{"side", 4}});
        QCOMPARE(count(driver), "6 tilings");
        QVERIFY(!storiesOffered(driver).contains("sample") && !storiesOffered(driver).contains("any-length"));

        // The cursor starts left of the tip, and goes down into the board.
        driver.trigger("lay");
        driver.trigger("cursor");
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Space);
        QCOMPARE(piecesOn(driver.document.subject()).at(0).cells, (std::vector<Cell>{{1, 2}, {1, 3}}));
        QCOMPARE(driver.verdict(), "No tiling");
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_T);
        driver.press(Qt::Key_Space);
        const std::vector<Cell> turned = piecesOn(driver.document.subject()).at(0).cells;
        QCOMPARE(shiftBetween(turned[0], turned[1]), (Cell{1, 0}));
        driver.press(Qt::Key_Escape);
        driver.trigger("mirror");
        const std::vector<Cell> mirrored = piecesOn(driver.document.subject()).at(0).cells;
        QCOMPARE(shiftBetween(mirrored[0], mirrored[1]), (Cell{1, -1}));
        driver.trigger("lift");

        driver.choose("story", "colors");
        drag(driver, {3, 0}, {3, 3});
        const std::vector<std::uint8_t>& colors = driver.document.subject().drawing()->colors;
        QCOMPARE(std::count(colors.begin(), colors.end(), 1), 4);
        QCOMPARE(driver.verdict(), "Not a proof");

        driver.trigger("annotate");
        driver.trigger(toolThatDraws(Annotation::Kind::Tint).name);
        drag(driver, {0, 3}, {3, 0});
        QCOMPARE(driver.document.subject().annotations.at(0).anchors.size(), 4);
        checkSaving(driver);
    }

    void hexagonsStayPutUnderAStroke() {
        WindowDriver driver;
        create(driver, "Hexagons", "Triangle", {{"side", 5}});
        const QPoint corner = driver.pixelOf(centerOf(driver, {4, 0}));
        QTest::mousePress(&driver.canvas, Qt::LeftButton, {}, corner);
        QCOMPARE(cellsLeft(driver), 14);
        QCOMPARE(driver.pixelOf(centerOf(driver, {4, 0})), corner);
        QTest::mouseRelease(&driver.canvas, Qt::LeftButton, {}, corner);
        QCOMPARE(cellsLeft(driver), 14);
    }

    void aBoxIsCarvedResizedAndPacked() {
        WindowDriver driver;
        create(driver, "Cubes", "Hexagon", {{"layers", 2}, {"box-rows", 2}, {"box-columns", 2}});
        QCOMPARE(count(driver), "9 tilings");

        driver.trigger("resize");
        driver.find<QSpinBox>("above").setValue(1);
        accept(driver, "Resize");
        QVERIFY(boardIn(driver).size() == (Site{3, 2, 2}));
        QCOMPARE(count(driver), "32 tilings");

        // From one layer to another, the brush touches nothing between them, and the rectangle all.
        drag(driver, cellOf({0, 0, 0}), cellOf({2, 0, 0}));
        QCOMPARE(cellsLeft(driver), 10);
        driver.trigger("undo");
        driver.trigger("rectangle");
        drag(driver, cellOf({0, 0, 0}), cellOf({2, 0, 1}));
        QCOMPARE(cellsLeft(driver), 6);
        driver.trigger("undo");
        driver.trigger("tip");
        QVERIFY(boardIn(driver).size() == (Site{2, 3, 2}));
        driver.trigger("undo");

        drawPiece(driver, {cellOf({0, 0, 0}), cellOf({0, 0, 1}), cellOf({0, 1, 0}), cellOf({1, 0, 0})});
        driver.trigger("lay");
        driver.trigger("cursor");
        driver.press(Qt::Key_PageUp);
        driver.press(Qt::Key_Space);
        std::set<int> layers;
        for (const Cell cell : piecesOn(driver.document.subject()).at(0).cells)
            layers.insert(cubeOf(cell).layer);
        QCOMPARE(layers, (std::set{1, 2}));
        QVERIFY(driver.canvas.accessibleDescription().contains("(2, 1, 1)"));
        checkSaving(driver);
    }

    void theSomaButtonGivesThePuzzle() {
        WindowDriver driver("box:3x3x3");
        driver.push("edit-tray");
        driver.push("set-soma");
        accept(driver, "Use these pieces");
        // 240 up to the cube's 48 symmetries.
        QCOMPARE(count(driver), "11,520 tilings");
    }

    void aCaptionCountsOnlyTheCellsThatAreLeft() {
        WindowDriver driver("box:1x2x3");
        driver.press(Qt::Key_End);
        QVERIFY2(!driver.caption().contains("left"), qPrintable(driver.caption()));
        driver.trigger("lay");
        click(driver, cellOf({0, 0, 0}));
        driver.press(Qt::Key_End);
        QVERIFY2(driver.caption().contains("the 4 cells that are left"), qPrintable(driver.caption()));
    }

    void aTableOfSizesStartsOnTheBoardsOwn() {
        WindowDriver driver;
        create(driver, "Hexagons", "Triangle", {{"side", 3}});
        Settings settings = driver.document.view().settings;
        setting::kSearchMilliseconds.set(settings, 100);
        driver.document.setSettings(settings);
        driver.choose("story", "sizes");
        driver.push("open-size");
        QCOMPARE(cellsLeft(driver), 6);
    }

    void theExamplesAreWhatTheirNotesSay() {
        const QString folder = DOMINOSCOPE_SOURCE_DIR "/resources/examples/boards/";
        WindowDriver driver(folder + "22-hexiamonds.dominoscope");
        QCOMPARE(count(driver), "624 tilings");
        driver.open(folder + "23-three-hexagons.dominoscope");
        QCOMPARE(count(driver), "2 tilings");
        // Conway and Lagarias: the sides that can be tiled are 0, 2, 9 and 11 modulo 12.
        Settings settings = driver.document.view().settings;
        setting::kSearchMilliseconds.set(settings, 100);
        driver.document.setSettings(settings);
        driver.choose("story", "sizes");
        QVERIFY2(driver.caption().contains("a tiling for N = 2"), qPrintable(driver.caption()));
    }

    void aCommandSaysWhatAGridLacks() {
        const Folder folder;
        const Folder::Run run = folder.run({"render", "box:2x2x2", "--story", "fault-free", "-o", "a.png"});
        QVERIFY2(run.status != 0 && run.err.contains("only of boards of squares"), run.err);
        QVERIFY(folder.run({"render", "box:2x2x2", "--story", "sample", "-o", "a.png"}).err.contains("lozenges"));
    }
};

DOMINOSCOPE_SUITE(GridsTest)

} // namespace dominoscope::testing

#include "grids_test.moc"
