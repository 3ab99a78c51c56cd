#include "app/paint/board_painter.h"
#include "app/paint/painter_surface.h"
#include "app/paint/piece_painter.h"
#include "app/scenes/catalog.h"
#include "app/scenes/explore/story_list.h"
#include "core/basics/random.h"
#include "core/board/shapes.h"
#include "core/document/source.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "tests/app/driver/window_driver.h"
#include "tests/app/stories/picture.h"

#include <QRegularExpression>
#include <QtMath>

namespace dominoscope::testing {

class GridPicturesTest : public QObject {
    Q_OBJECT
    static std::vector<Board> boardsOfEachGrid() {
        return {Board(7, 9), Board(6, 13, Square::Free, kTriangles), Board(7, 8, Square::Free, kHexagons),
                *boxOfCubes(5, 3, 4)};
    }
    static std::vector<Cell> allCellsOf(const Board& board) {
        std::vector<Cell> cells;
        for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
            if (board.contains(board.cellAt(at))) cells.push_back(board.cellAt(at));
        }
        return cells;
    }
    static QPointF pointIn(const QRectF& area, Random& random) {
        return area.topLeft() + QPointF(area.width() * (static_cast<double>(random.below(9973)) + 0.37) / 9973,
                                        area.height() * (static_cast<double>(random.below(9967)) + 0.61) / 9967);
    }

private slots:
    void cellsAreRegularAndTouchTheirNeighbors() {
        for (const Board& board : boardsOfEachGrid()) {
            const Layout& layout = layoutOf(board);
            const Grid grid = board.grid();
            for (const Cell cell : allCellsOf(board)) {
                std::set<Cell> neighbors;
                for (const Cell step : grid.stepsFrom(cell)) {
                    if (grid.siteOf(step).layer == 0 && board.contains(shifted(cell, step)))
                        neighbors.insert(shifted(cell, step));
                }
                for (const Cell other : allCellsOf(board)) {
                    const double distance = QLineF(layout.centerOf(cell), layout.centerOf(other)).length();
                    QCOMPARE(std::abs(distance - 1) < 1e-9, neighbors.contains(other));
                }
                for (const CellSide& side : layout.sidesOf(cell)) {
                    QCOMPARE(QLineF(side.from, side.to).length(),
                             QLineF(layout.sidesOf({})[0].from, layout.sidesOf({})[0].to).length());
                    QCOMPARE(layout.cellAt(layout.centerOf(cell) + side.outward() * 0.49), cell);
                    if (board.contains(shifted(cell, side.step)))
                        QCOMPARE(layout.cellAt(layout.centerOf(cell) + side.outward() * 0.51),
                                 shifted(cell, side.step));
                }
            }
        }
    }

    void anOutlineHoldsItsCellsAndNoOthers() {
        Random random(5);
        for (const Board& board : boardsOfEachGrid()) {
            const Layout& layout = layoutOf(board);
            for (int round = 0; round < 20; ++round) {
                std::vector<Cell> cells = allCellsOf(board);
                std::erase_if(cells, [&](Cell) { return random.below(20) < round; });
                const std::vector<QPolygonF> outlines = outlinesOf(layout, cells, 0, 0);
                for (int probe = 0; probe < 200; ++probe) {
                    const QPointF point = pointIn(layout.extentOf(board), random);
                    const auto holds = [&](const QPolygonF& each) {
                        return each.containsPoint(point, Qt::OddEvenFill);
                    };
                    const auto isIn = [&](Cell cell) { return holds(layout.outlineOf(cell)); };
                    const bool inside = std::any_of(cells.begin(), cells.end(), isIn);
                    QCOMPARE(std::count_if(outlines.begin(), outlines.end(), holds) % 2 == 1, inside);
                    QCOMPARE(std::binary_search(cells.begin(), cells.end(), layout.cellAt(point)), inside);
                }
            }
        }
    }

    void eachCellHasItsColorAtAnyScale() {
        for (const Board& board : boardsOfEachGrid()) {
            const Layout& layout = layoutOf(board);
            const auto colorOf = [](Index at) { return qRgb(at * 37 % 256, at * 11 % 256, at / 7 % 256); };
            for (const double scale : {1.9, 4.3, 8.0, 13.5, 40.0, 110.0}) {
                // Part of the board is out of view.
                const QRectF extent = layout.extentOf(board);
                QImage image((extent.size() * scale).toSize(), QImage::Format_RGB32);
                image.fill(Qt::white);
                const Viewport viewport{image.rect(), scale, QPointF(-2.3, -1.2) * scale};
                QPainter painter(&image);
                PainterSurface surface(painter, 1);
                surface.setViewport(viewport);
                BoardPainter(surface, lightTheme(), board).cells({false}, [&](Index at) {
                    return CellLook{Square::Free, colorOf(at)};
                });
                int seen = 0;
                for (const Cell cell : allCellsOf(board)) {
                    const QPointF center = viewport.toPixels(layout.centerOf(cell));
                    const QPoint pixel(qFloor(center.x()), qFloor(center.y()));
                    if (!image.rect().contains(pixel)) continue;
                    ++seen;
                    QCOMPARE(image.pixel(pixel), colorOf(board.indexOf(cell)));
                }
                QVERIFY(seen > 20);
            }
        }
    }

    void everyStoryKeepsToItsGrid_data() {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("list");
        QTest::newRow("trapezoids") << "triangles"
                                    << "triangle:3"
                                    << "trapezoid";
        QTest::newRow("lozenges") << "triangles"
                                  << "hexagon:2x2x2"
                                  << "lozenge";
        QTest::newRow("no lozenges") << "triangles"
                                     << "triangle:3"
                                     << "lozenge";
        QTest::newRow("dihexes") << "hexagons"
                                 << "triangle:4"
                                 << "dihex";
        QTest::newRow("weights") << "hexagons"
                                 << "triangle:5"
                                 << "A3";
        QTest::newRow("a mix") << "hexagons"
                               << "triangle:4"
                               << "I3, dihex";
        QTest::newRow("bricks") << "cubes"
                                << "box:2x2x3"
                                << "1x1x2";
    }
    void everyStoryKeepsToItsGrid() {
        QFETCH(QString, grid);
        QFETCH(QString, name);
        QFETCH(QString, list);
        const Grid on = *gridNamed(grid.toStdString());
        const Board board = namedSource(name.toStdString(), {.grid = on})->document.subject.board();
        const Subject subject = withTray(boardSubject(board), *pieces::readTray(list.toStdString(), true, true, on));
        const QRegularExpression foreign("\\b([Dd]omino(es)?|squares?(?! face)|rectangles?|fault)\\b");
        QStringList slips;
        for (const Story& story : stories()) {
            if (!story.suits(subject)) continue;
            Document document{subject};
            document.view.settings = {setting::kStory.is(story.key), setting::kSearchMilliseconds.is(100)};
            const std::unique_ptr<Scene> scene = buildScene(document, {}).value();
            QString words = story.labelOn(on) + " " + scene->card.lines.join(' ');
            for (const Control& control : scene->controls)
                words += " " + control.label + " " + control.tip;
            for (int step = 0; step <= scene->stepCount(); step += 1 + scene->stepCount() / 12) {
                const Picture picture(*scene, document.view, step);
                words += " " + picture.caption;
                QVERIFY2(picture.bodies.empty(), story.key);
                for (const LegendEntry& entry : picture.legend.entries)
                    words += " " + entry.label;
            }
            if (const qsizetype at = words.indexOf(foreign); at >= 0)
                slips << QString(story.key) + ": " + words.mid(std::max<qsizetype>(0, at - 40), 90);
        }
        QVERIFY2(slips.isEmpty(), qPrintable(slips.join('\n')));
    }

    void theLastColumnsNumberIsWhole() {
        const Folder folder;
        for (const char* source : {"rect:1x2000", "rect:3x1000", "rect:2x100000"}) {
            QCOMPARE(folder.run({"render", source, "--no-caption", "--theme", "paper", "-o", "a.png"}).status, 0);
            const QImage picture(folder.path("a.png"));
            const QImage edge = picture.copy(picture.width() - 2, 0, 2, picture.height());
            QCOMPARE(pixelsLike(edge, Qt::white), edge.width() * edge.height());
        }
    }
};

DOMINOSCOPE_SUITE(GridPicturesTest)

} // namespace dominoscope::testing

#include "grid_pictures_test.moc"
