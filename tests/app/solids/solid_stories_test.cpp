#include "app/output/figures/figure.h"
#include "app/scene/framing.h"
#include "app/scenes/catalog.h"
#include "core/document/source.h"
#include "tests/app/driver/window_driver.h"

#include <QCheckBox>
#include <QRegularExpression>

#include <set>

namespace dominoscope::testing {

namespace {

/// A source as the painter draws it, without a window.
struct Drawn {
    Drawn(const std::string& source, const Settings& settings)
        : document{namedSource(source).value().document.subject, {kLastStep, settings}},
          scene(buildScene(document, {}).value()) {}

    void look(int step, double yaw, double pitch) {
        document.view.step = step;
        document.view.camera = {.yaw = yaw, .pitch = pitch};
        image = Figure(*scene, document, {.size = {500, 500}, .caption = false}).picture({step});
    }
    [[nodiscard]] Frame frame() const {
        return Figure(*scene, document, {.size = {500, 500}, .caption = false}).frameOf({document.view.step});
    }
    [[nodiscard]] QPoint pixelOf(QVector3D point) const {
        return viewportOf(*scene, frame(), image.rect()).toPixels(scene->solid()->projection(frame())(point)).toPoint();
    }

    Document document;
    std::unique_ptr<Scene> scene;
    QImage image;
};

/// The colors of a castle's front or back, read from its pixels: by x and then by height, with 0 for no cube.
using Wall = std::vector<std::vector<int>>;

Wall wallOf(Drawn& drawn, int n, int step, bool front) {
    drawn.look(step, front ? 0 : 180, 0);
    Wall wall(n, std::vector<int>(n, 0));
    for (int at = 0; at < n * n; ++at) {
        const int x = at / n;
        const QPoint pixel = drawn.pixelOf(QVector3D(x + 0.5F - n / 2.0F, front ? -1 : 1, at % n + 0.5F - n / 2.0F));
        for (int color = 1; color <= n; ++color) {
            if (drawn.image.pixelColor(pixel) == lightTheme().castleColor(color)) wall[x][at % n] = color;
        }
    }
    return wall;
}

/// The distance in CIE Lab, where about 2 is just noticeable.
double unlikeness(const QColor& one, const QColor& other) {
    const auto lab = [](const QColor& color) {
        const auto linear = [](float value) {
            return value < 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        };
        const QVector3D rgb(linear(color.redF()), linear(color.greenF()), linear(color.blueF()));
        const auto part = [&](QVector3D weights) { return std::cbrt(QVector3D::dotProduct(rgb, weights)); };
        const float y = part({0.2126F, 0.7152F, 0.0722F});
        return QVector3D(116 * y, 500 * (part({0.4339F, 0.3762F, 0.1899F}) - y),
                         200 * (y - part({0.0177F, 0.1095F, 0.8728F})));
    };
    return lab(one).distanceToPoint(lab(other));
}

} // namespace

class SolidStoriesTest : public QObject {
    Q_OBJECT
private slots:
    void everyCastleStepShowsWhatItsCaptionSays_data() {
        QTest::addColumn<QString>("projection");
        for (const char* projection : {"parallel", "perspective"})
            QTest::newRow(projection) << projection;
    }
    void everyCastleStepShowsWhatItsCaptionSays() {
        QFETCH(QString, projection);
        constexpr int kColors = 5;
        Drawn drawn("castle:5", {{"numbers", "off"}, {"projection", projection.toStdString()}});
        Wall front(kColors, std::vector<int>(kColors, 0));
        Wall back = front;
        QVERIFY(wallOf(drawn, kColors, 0, true) == front);
        for (int step = 1; step <= drawn.scene->stepCount(); ++step) {
            const Wall newFront = wallOf(drawn, kColors, step, true);
            const Wall newBack = wallOf(drawn, kColors, step, false);
            const QString caption = drawn.scene->caption(drawn.frame());
            if (step == drawn.scene->stepCount()) {
                QVERIFY(caption.startsWith("Each color is a column in front and a row behind"));
                for (int color = 1; color <= kColors; ++color) {
                    for (int along = 0; along < kColors; ++along) {
                        QCOMPARE(newFront[color - 1][along], along <= kColors - color ? color : 0);
                        QCOMPARE(newBack[along][kColors - color], along < color ? color : 0);
                    }
                }
                break;
            }
            const QRegularExpressionMatch named = QRegularExpression("^Block \\((\\d), (\\d)\\)").match(caption);
            const int low = named.captured(1).toInt();
            const int high = named.captured(2).toInt();
            QVERIFY2(caption.contains(QString("row of color %1").arg(high)), qPrintable(caption));
            // The named block lands on the ground or on its own column, and nothing else changes.
            std::vector<int>& column = front[low - 1];
            const auto level = std::count(column.begin(), column.end(), low);
            column[level] = low;
            back[low - 1][level] = high;
            QVERIFY2(newFront == front && newBack == back, qPrintable(caption));
            QVERIFY(low == 1 || back[low - 2][level] == high);
            QCOMPARE(caption.contains(QString("starts the column of color %1").arg(low)), low != high && level == 0);
            QCOMPARE(caption.contains(QString("column of color %1 taller").arg(low)), low != high && level > 0);
            QCOMPARE(caption.contains("joins the two"), low == high);
        }
    }

    void everyLayerShowsWhatItsCaptionSays() {
        constexpr int kColors = 4;
        Drawn drawn("castle:4", {{"numbers", "off"}, {"pace", "layer"}});
        Wall front(kColors, std::vector<int>(kColors, 0));
        Wall back = front;
        for (int step = 1; step < drawn.scene->stepCount(); ++step) {
            const Wall newFront = wallOf(drawn, kColors, step, true);
            const QString caption = drawn.scene->caption(drawn.frame());
            const int color = QRegularExpression("pairs color (\\d)").match(caption).captured(1).toInt();
            for (int other = 1; other <= color; ++other) {
                front[other - 1][step - 1] = other;
                back[other - 1][step - 1] = color;
            }
            QVERIFY2(newFront == front && wallOf(drawn, kColors, step, false) == back, qPrintable(caption));
            QCOMPARE(caption.contains("foot of each column"), step == 1);
        }
    }

    void eachLineOfAnAnswerAddsTheCubesThatItsCaptionNames() {
        WindowDriver driver;
        driver.paste("Case #1:\nYES\n2 2 7 0 4 7 0 5\n1 2 5 0 4 6 0 4\n1 1 5 0 5 6 0 5\n");
        driver.document.setSettings({setting::kPlan.is(false)});
        std::set<QString> named;
        for (const int step : {1, 2}) {
            driver.document.setStep(step);
            for (const QRegularExpressionMatch& cube :
                 QRegularExpression("color \\d at \\(.*?\\)").globalMatch(driver.caption()))
                named.insert(cube.captured());
            std::set<QString> seen;
            const QImage picture = driver.picture();
            for (int at = 0; at < 40 * 40; ++at) {
                const int row = at / 40;
                const QPointF point(at % 40 / 10.0 - 2, row / 10.0 - 2);
                const QString cube =
                    driver.document.scene()->spotAt(point, driver.canvas.frame()).description.section(": ", 1);
                if (!cube.isEmpty() &&
                    picture.pixelColor(driver.pixelOf(point)) == lightTheme().castleColor(cube[6].digitValue()))
                    seen.insert(cube);
            }
            QVERIFY(std::ssize(named) == 2 * step && seen == named);
        }
    }

    void aStrayPieceKeepsItsColorAndIsTheOneThatIsMarked() {
        // Color 2 has one cube at the left, which comes first, and two far to the right.
        const Folder folder;
        folder.write("a.txt", "Case #1:\nYES\n1 2 1 0 0 0 0 0\n1 1 2 0 0 3 0 0\n2 2 4 0 0 5 0 0\n");
        for (const char* name : {"a.png", "a.svg"})
            folder.run({"render", "a.txt", "--view", "front", "--no-caption", "--size", "600x300", "-o", name});
        const QImage left = QImage(folder.path("a.png")).copy(0, 0, 300, 300);
        const QImage right = QImage(folder.path("a.png")).copy(300, 0, 300, 300);
        QVERIFY(pixelsLike(left, lightTheme().castleColor(2)) > 1500 &&
                pixelsLike(right, lightTheme().castleColor(2)) > 3000);
        QVERIFY(pixelsLike(left, lightTheme().bad) > 100 && pixelsLike(right, lightTheme().bad) == 0);
        const auto placeOf = [&](const QString& tag) {
            return QRegularExpression("<text x=\"([\\d.]+)[^>]*>" + tag + "<").match(folder.read("a.svg")).captured(1);
        };
        QVERIFY(placeOf("piece 1").toDouble() > 300);
        QVERIFY(!placeOf("✕ piece 2").isEmpty() && placeOf("✕ piece 2").toDouble() < 300);
    }

    void theWindowIsInPerspectiveAndRenderIsParallel() {
        WindowDriver driver("castle:4");
        const QImage usual = driver.picture();
        driver.choose("projection", "parallel");
        QVERIFY(shareThatDiffers(usual, driver.picture()) > 0.01);
        driver.choose("projection", "perspective");
        QCOMPARE(shareThatDiffers(usual, driver.picture()), 0);
        driver.run({"render", "castle:4", "-o", "usual.png"});
        for (const QString projection : {"parallel", "perspective"}) {
            QCOMPARE(driver.run({"render", "castle:4", "--set", "projection=" + projection, "-o", "a.png"}).status, 0);
            QCOMPARE(QImage(driver.path("a.png")) == QImage(driver.path("usual.png")), projection == "parallel");
        }
    }

    void frontAndBackStandSideBySide() {
        WindowDriver driver("castle:6");
        driver.find<QCheckBox>("sides").setChecked(true);
        const QImage both = driver.picture();
        const int half = both.width() / 2;
        for (const int side : {0, 1}) {
            const QImage one = both.copy(side * half, 0, half, both.height());
            // Color 1 is the tallest column, and color 6 the longest row.
            QVERIFY(pixelsLike(one, lightTheme().castleColor(side == 0 ? 1 : 6)) >
                    3 * pixelsLike(one, lightTheme().castleColor(side == 0 ? 6 : 1)));
        }
        const QPointF behind = driver.canvas.viewport().toUnits(QPointF(half * 1.55, both.height() / 2.0));
        QVERIFY(driver.document.scene()->spotAt(behind, driver.canvas.frame()).description.contains(", 2, "));
    }

    void pointingAtASmallCubeWritesItsNumber() {
        WindowDriver driver("castle:30");
        const int before = pixelsLike(driver.picture(), lightTheme().ink);
        driver.hover({-5, 5});
        QVERIFY(pixelsLike(driver.picture(), lightTheme().ink) > before + 150);
    }

    void noTwoOfTwelveColorsLookAlikeNorAnyTwoNeighbors() {
        for (int color = 2; color <= kMaxCastleColors; ++color) {
            for (int other = color <= 12 ? 1 : color - 1; other < color; ++other)
                QVERIFY2(unlikeness(lightTheme().castleColor(color), lightTheme().castleColor(other)) > 30,
                         qPrintable(QString("%1 and %2").arg(other).arg(color)));
        }
    }

    void eachDominoOfTheSurfaceLiesAtItsHeight() {
        // Seen from the side in parallel, a terrace's place on the screen is its level.
        const auto levelsOf = [](const char* source, const char* tiling) {
            const Drawn drawn(source, {{"story", "surface"}, {"tiling", tiling}, {"projection", "parallel"}});
            const Board& board = drawn.document.subject.board();
            Frame above = drawn.frame();
            above.camera = {.yaw = 0, .pitch = 90};
            Frame aside = above;
            // The last column is seen from the right, with nothing before it.
            aside.camera = {.yaw = 90, .pitch = 0};
            std::vector<std::pair<double, double>> levels;
            for (int row = 0; row < board.rows(); ++row) {
                const double y = row + 0.5 - board.rows() / 2.0;
                const QString said = drawn.scene->spotAt({board.columns() / 2.0 - 0.5, y}, above).description;
                double top = 3;
                while (top > -3 && drawn.scene->spotAt({-y, -top}, aside).description != said)
                    top -= 0.002;
                levels.emplace_back(said.section("height ", 1).toDouble(), top);
            }
            return levels;
        };
        std::set<double> heights;
        for (const char* tiling : {"lowest", "highest", "random"}) {
            const auto levels = levelsOf("rect:6x6", tiling);
            for (const auto& [height, top] : levels) {
                heights.insert(height);
                QVERIFY(std::abs(top - levels[0].second - 0.24 * (height - levels[0].first)) < 0.01);
            }
        }
        QVERIFY(heights.size() > 1);
        // The two tilings of a square are one flip apart, and both dominoes move.
        const auto low = levelsOf("rect:2x2", "lowest");
        const auto high = levelsOf("rect:2x2", "highest");
        QVERIFY(high[0].first > low[0].first && high[1].first > low[1].first);
    }

    void theSurfaceIsCroppedAndShowsMoreDominoThanWall() {
        const Folder folder;
        folder.run({"render", "aztec:8", "--story", "surface", "--no-caption", "-o", "a.png"});
        const QImage image(folder.path("a.png"));
        QRect inked;
        for (int at = 0; at < image.width() * image.height(); ++at) {
            const QPoint pixel(at % image.width(), at / image.width());
            if (image.pixelColor(pixel) != lightTheme().ground) inked |= QRect(pixel, QSize(1, 1));
        }
        QVERIFY(inked.width() > image.width() - 50 && inked.height() > image.height() - 50);
        int tops = 0;
        for (const QColor& color : lightTheme().compass)
            tops += pixelsLike(image, color);
        QVERIFY(2 * tops > image.width() * image.height() - pixelsLike(image, lightTheme().ground));
    }
};

DOMINOSCOPE_SUITE(SolidStoriesTest)

} // namespace dominoscope::testing

#include "solid_stories_test.moc"
