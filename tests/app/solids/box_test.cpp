#include "app/scenes/box/box_scene.h"
#include "core/document/hand.h"
#include "core/document/tray_edits.h"
#include "tests/app/driver/window_driver.h"

#include <QSpinBox>

#include <cstdlib>
#include <map>
#include <set>

namespace dominoscope::testing {

class BoxTest : public QObject {
    Q_OBJECT

    static constexpr int kFront = 2;
    static constexpr int kBottom = 4;
    static constexpr int kTop = 5;

    static void openBox(WindowDriver& driver, const QString& name, const QString& pieces, const QString& story) {
        driver.open(driver.write("box.dominoscope", QString(R"({"format": "dominoscope", "version": 3, "kind": "board",
            "grid": "cubes", "board": [%1], "pieces": "%2", "step": 100000, "settings": {"story": "%3"}})")
                                                        .arg(rowsOf(name), pieces, story)
                                                        .toUtf8()));
    }
    static QString rowsOf(const QString& size) {
        const QStringList sides = size.split('x');
        const QString layer = QStringList(sides[1].toInt(), '"' + QString(sides[2].toInt(), '.') + '"').join(',');
        return QStringList(sides[0].toInt(), layer).join(R"(,"",)");
    }
    static const BoxScene& boxIn(const WindowDriver& driver) {
        return dynamic_cast<const BoxScene&>(driver.document.shown());
    }
    static QPointF faceOf(const WindowDriver& driver, Site cube, int side) {
        return boxIn(driver).pointOf(cellOf(cube), side, driver.canvas.frame());
    }
    static std::size_t partsIn(const WindowDriver& driver) { return boxIn(driver).parts(driver.canvas.frame()).size(); }

private slots:
    void everyStoryOfABoxHasItsSolid() {
        WindowDriver driver;
        openBox(driver, "2x2x3", "L3", "proof");
        const Control stories = *findControl(driver.document.scene()->controls, "story");
        QVERIFY(stories.options.size() > 5);
        for (const Control::Option& story : stories.options) {
            if (story.value == "sizes") continue;
            driver.choose("story", toQString(story.value));
            QVERIFY2(driver.document.shown().isSolid(), story.value.c_str());
        }
    }

    void theLegendExplainsArrowheadsOnlyWhereAPieceHasThem() {
        WindowDriver driver;
        for (const auto& [size, entries] : {std::pair{"2x1x1", 1}, {"1x2x1", 0}}) {
            openBox(driver, size, "1x1x2", "proof");
            const Legend legend = driver.document.shown().legend(driver.canvas.frame());
            QCOMPARE(std::ranges::count(legend.entries, LegendEntry::Shape::Arrowheads, &LegendEntry::shape), entries);
        }
    }

    void aLongEntryOfALegendWraps() {
        const Legend legend{{{Qt::black, "goes on in the layer before or after"}}};
        const LegendLayout wide(legend, 600, 14, false);
        const LegendLayout narrow(legend, 150, 14, false);
        QVERIFY(narrow.height() > 1.5 * wide.height());
        QVERIFY(narrow.entryAt({140, narrow.height() - 1}) != nullptr && narrow.entryAt({160, 5}) == nullptr);
    }

    void aFlatPieceKeepsItsNameInABox() {
        WindowDriver driver;
        openBox(driver, "3x1x1", "L3", "proof");
        driver.press(Qt::Key_Home);
        QString told;
        for (int step = 0; step <= driver.document.scene()->stepCount(); ++step, driver.press(Qt::Key_Right))
            told += driver.caption();
        QVERIFY2(told.contains("No L tromino of the tray fits"), qPrintable(told));
    }

    void bothPicturesNameTheSameCube() {
        WindowDriver driver;
        openBox(driver, "2x3x4", "1x1x2", "proof");
        driver.press(Qt::Key_V);
        driver.press(Qt::Key_Home);
        const auto nameAt = [&](QPointF point) {
            return driver.document.shown().spotAt(point, driver.canvas.frame()).description;
        };
        for (const int apart : {0, 10}) {
            driver.find<QSpinBox>("apart").setValue(apart);
            for (int column = 0; column < 4; ++column) {
                for (const auto& face : {std::pair{Site{0, 2, column}, kFront}, {Site{1, 0, column}, kTop}}) {
                    const QString name = nameAt(faceOf(driver, face.first, face.second));
                    QVERIFY2(name.contains(toQString(nameOf(cellOf(face.first), kCubes))), qPrintable(name));
                    QCOMPARE(nameAt(driver.document.shown().layout().centerOf(cellOf(face.first))), name);
                }
            }
        }
    }

    void aPieceIsLaidOnTheFloorAgainstAFaceAndOnALayer() {
        WindowDriver driver;
        openBox(driver, "3x3x3", "1x1x1", "try");
        const auto laid = [&] {
            QStringList names;
            for (const pieces::Placement& placement : piecesOn(driver.document.subject()))
                names << toQString(nameOf(placement.cells.front(), kCubes));
            names.sort();
            return names.join(' ');
        };
        driver.click(faceOf(driver, {0, 1, 1}, kBottom));
        QCOMPARE(laid(), "(1, 2, 2)");
        driver.click(faceOf(driver, {0, 1, 1}, kTop));
        driver.click(faceOf(driver, {1, 1, 1}, kFront));
        driver.click(driver.document.shown().layout().centerOf(cellOf({2, 0, 0})));
        QCOMPARE(laid(), "(1, 2, 2) (2, 2, 2) (2, 3, 2) (3, 1, 1)");
        // Nothing can lie against the outside, so a click there lifts. Elsewhere that takes Shift.
        driver.click(faceOf(driver, {1, 2, 1}, kFront));
        QTest::mouseClick(&driver.canvas, Qt::LeftButton, Qt::ShiftModifier,
                          driver.pixelOf(faceOf(driver, {1, 1, 1}, kTop)));
        driver.settle();
        QCOMPARE(laid(), "(1, 2, 2) (3, 1, 1)");
    }

    void aDragOnTheSolidTurnsItAndLaysNothing() {
        WindowDriver driver;
        openBox(driver, "3x3x3", "1x1x1", "try");
        const Viewport before = driver.canvas.viewport();
        const QPoint start = driver.pixelOf(faceOf(driver, {0, 1, 1}, kBottom));
        QTest::mousePress(&driver.canvas, Qt::LeftButton, {}, start);
        QTest::mouseMove(&driver.canvas, start + QPoint(60, 10));
        QTest::mouseRelease(&driver.canvas, Qt::LeftButton, {}, start + QPoint(60, 10));
        driver.settle();
        QVERIFY(driver.document.view().camera.yaw != Camera().yaw);
        QVERIFY(piecesOn(driver.document.subject()).empty());
        QCOMPARE(driver.canvas.viewport().origin, before.origin);
    }

    void keysAndButtonsReachAllTurns() {
        WindowDriver driver;
        openBox(driver, "4x4x4", "L4", "try");
        const auto held = [&] {
            return shapeInHand(trayOf(driver.document.subject()), driver.document.view().settings);
        };
        std::set<pieces::Shape> seen;
        // Each side comes to the top once, and is turned round there.
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Y, Qt::Key_X, Qt::Key_Y, Qt::Key_X, Qt::Key_Y}) {
            for (int turn = 0; turn < 4; ++turn) {
                driver.press(Qt::Key_T);
                seen.insert(held());
            }
            driver.press(key);
        }
        QCOMPARE(seen.size(), 24);
        for (const char* button : {"turn", "tip", "roll"}) {
            const pieces::Shape before = held();
            driver.push(button);
            QVERIFY2(held() != before, button);
        }
    }

    void aTilingAssemblesPieceByPieceFromTheBottom() {
        WindowDriver driver(":/resources/examples/boards/24-soma.dominoscope");
        QCOMPARE(partsIn(driver), 7);
        float level = -10;
        for (int step = 1; step <= 7; ++step) {
            driver.document.setStep(step);
            const std::vector<Mesh> parts = boxIn(driver).parts(driver.canvas.frame());
            QCOMPARE(std::ssize(parts), step);
            float top = -10;
            for (const Mesh& part : parts) {
                for (const Face& face : part)
                    top = std::max(top, face.corner.z());
            }
            QVERIFY(top >= std::exchange(level, top));
            QVERIFY2(step == 7 || driver.caption().contains(QString("%1 of 7").arg(step)),
                     qPrintable(driver.caption()));
        }
    }

    void aModelHasOneClosedBodyForEachPiece_data() {
        QTest::addColumn<QString>("apart");
        QTest::newRow("packed") << "apart=0";
        QTest::newRow("pulled apart") << "apart=7";
    }
    void aModelHasOneClosedBodyForEachPiece() {
        QFETCH(QString, apart);
        const Folder folder;
        QCOMPARE(folder.run({"render", "box:3x3x3", "--pieces", "soma:1", "--set", apart, "-o", "a.obj"}).err, "");
        std::vector<QVector3D> corners;
        std::vector<double> volumes;
        std::map<std::pair<int, int>, int> edges;
        for (const QString& line : QString(folder.read("a.obj")).split('\n')) {
            const QStringList words = line.split(' ');
            if (words[0] == "o") volumes.push_back(0);
            if (words[0] == "v") corners.emplace_back(words[1].toFloat(), words[2].toFloat(), words[3].toFloat());
            const auto corner = [&](int at) { return corners.at(words[at].toInt() - 1); };
            for (int at = 1; words[0] == "f" && at < words.size(); ++at) {
                const int next = at % static_cast<int>(words.size() - 1) + 1;
                ++edges[{words[at].toInt(), words[next].toInt()}];
                volumes.back() +=
                    QVector3D::dotProduct(corner(1), QVector3D::crossProduct(corner(at), corner(next))) / 6;
            }
        }
        std::multiset<int> hundredths;
        for (const double volume : volumes)
            hundredths.insert(qRound(volume * 100));
        QVERIFY(hundredths == std::multiset<int>({300, 400, 400, 400, 400, 400, 400}));
        for (const auto& edge : edges)
            QVERIFY(edge.second == 1 && edges.contains({edge.first.second, edge.first.first}));
    }

    void aColoringShowsOnTheSolidAsOnTheLayers() {
        WindowDriver driver;
        openBox(driver, "6x6x6", "1x2x4", "proof");
        driver.document.setStep(1);
        driver.find<QSpinBox>("apart").setValue(5);
        const BoxScene& box = boxIn(driver);
        const Frame frame = driver.canvas.frame();
        const QImage picture = driver.picture();
        // Once the layers are apart, each cube has a top.
        std::map<QRgb, int> onSolid;
        for (const Face& face : box.model(frame))
            onSolid[face.color] += face.side == kTop ? 1 : 0;
        std::map<QRgb, int> onLayers;
        for (int cube = 0; cube < 216; ++cube)
            ++onLayers[picture.pixel(driver.pixelOf(box.layout().centerOf(cellOf({cube / 36, cube / 6 % 6, cube % 6})) +
                                                    QPointF(0.28, 0.28)))];
        QVERIFY(onSolid.size() > 1 && onSolid == onLayers);
    }

    void piecesThatAreApartHideEachOtherInVectorsAsInPixels() {
        const Folder folder;
        for (const char* apart : {"apart=3", "apart=6"}) {
            for (const char* name : {"a.png", "a.svg"})
                folder.run({"render", "box:3x3x3", "--pieces", "soma:1", "--set", apart, "--size", "1400x600",
                            "--no-caption", "-o", name});
            folder.runTool("rsvg-convert", {"a.svg", "-o", "b.png"});
            const QImage pixels(folder.path("a.png"));
            const QImage vectors(folder.path("b.png"));
            // Lines are drawn in different ways, so only the insides of faces are compared.
            int inside = 0;
            int wrong = 0;
            for (int y = 3; y < 597; ++y) {
                for (int x = 3; x < 450; ++x) {
                    bool isInside = pixels.pixel(x, y) != pixels.pixel(0, 0);
                    for (int near = 0; isInside && near < 49; ++near)
                        isInside = pixels.pixel(x + near % 7 - 3, y + near / 7 - 3) == pixels.pixel(x, y);
                    inside += isInside ? 1 : 0;
                    wrong += isInside && std::abs(qGray(vectors.pixel(x, y)) - qGray(pixels.pixel(x, y))) > 4 ? 1 : 0;
                }
            }
            QVERIFY2(inside > 10'000 && wrong < inside / 500, qPrintable(QString("%1 of %2").arg(wrong).arg(inside)));
        }
    }

    void aClickInTheGalleryPicksTheTilingThatIsShownInSpace() {
        WindowDriver driver;
        openBox(driver, "2x2x2", "1x1x2", "gallery");
        driver.document.setStep(0);
        const Mesh first = boxIn(driver).model(driver.canvas.frame());
        QCOMPARE(partsIn(driver), 4);
        const QRectF all = driver.document.shown().bounds(driver.canvas.frame());
        driver.click({all.right() - 0.5, 1.5});
        QVERIFY(boxIn(driver).model(driver.canvas.frame()) != first);
    }
};

DOMINOSCOPE_SUITE(BoxTest)

} // namespace dominoscope::testing

#include "box_test.moc"
