#include "app/paint/lozenge.h"
#include "app/scenes/catalog.h"
#include "core/board/shapes.h"
#include "core/heights/cube_surface.h"
#include "core/sampling/sampler.h"
#include "tests/app/stories/picture.h"
#include "tests/support/certificates.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"
#include "tests/support/triangle_boards.h"

#include <QRegularExpression>
#include <QTest>

#include <cmath>
#include <numbers>

namespace dominoscope::testing {

using namespace app;

/// The domino stories on triangles, against what their captions claim.
class LozengeFramesTest : public QObject {
    Q_OBJECT

    static double areaOf(const QPolygonF& polygon) {
        double twice = 0;
        for (int at = 0; at < polygon.size(); ++at) {
            const QPointF next = polygon[(at + 1) % polygon.size()];
            twice += polygon[at].x() * next.y() - polygon[at].y() * next.x();
        }
        return std::abs(twice) / 2;
    }

    static QPointF middleOf(const QPolygonF& polygon) { return polygon.boundingRect().center(); }

    static QString wordsOf(const Telling& telling) {
        QStringList words = telling.scene().card.lines;
        words << telling.scene().card.headline;
        for (const Control& control : telling.scene().controls)
            words << control.label << control.tip;
        for (int step = 0; step <= telling.last(); ++step) {
            const Picture picture = telling.at(step);
            words << picture.caption;
            for (const LegendEntry& entry : picture.legend.entries)
                words << entry.label;
        }
        return words.join('\n');
    }

    static std::int64_t cubesIn(const Board& tiling) { return CubeSurface(tiling, heightsOf(tiling)).cubeCount(); }

private slots:
    void noStorySpeaksOfDominoesOrColors() {
        const QRegularExpression wrong(".*(domino|chessboard|(dark|light) cell|2 × 2 block|%\\d).*",
                                       QRegularExpression::CaseInsensitiveOption);
        for (const Board& board : smallTriangleBoards(24)) {
            std::vector stories{"proof", "augmenting", "try"};
            if (hasTiling(board))
                stories.insert(stories.end(), {"gallery", "sample", "double", "flips", "flip-path", "probabilities",
                                               "forcing-set", "force-it"});
            for (const char* story : stories)
                QCOMPARE(wrong.match(wordsOf(Telling(board, story))).captured(), QString());
        }
    }

    void aForcedTriangleHasItsTwoOtherSidesCrossed() {
        const Board board = rhombusOf(kTriangles, 3, 4).value();
        const Telling telling(board, "proof");
        QCOMPARE(telling.last(), 12);
        for (int step = 1; step < telling.last(); ++step) {
            const Picture picture = telling.at(step);
            const std::vector<Cell> named = picture.namedCells();
            QVERIFY(trianglesShareASide(named[0], named[1]));
            QCOMPARE(picture.crosses.size(), 2U);
            for (const QPointF cross : picture.crosses) {
                const Cell beyond = triangleLayout().cellAt(2 * cross - triangleLayout().centerOf(named[0]));
                QVERIFY(beyond != named[1] && trianglesShareASide(named[0], beyond));
            }
        }
    }

    void theArcticEllipseTouchesAllSixSides() {
        const Board board = lozengeHexagon(5, 8, 3);
        const Picture picture =
            Telling(boardSubject(board), {setting::kStory.is("sample"), setting::kCircle.is(true)}).at(0);
        for (int side = 0; side < 6; ++side) {
            const QPointF outward(std::sin(side * std::numbers::pi / 3), std::cos(side * std::numbers::pi / 3));
            const auto reachOf = [&](const QPolygonF& points) {
                double reach = -1e9;
                for (const QPointF point : points)
                    reach = std::max(reach, QPointF::dotProduct(point, outward));
                return reach;
            };
            QPolygonF corners;
            for (const Cell cell : cellsOf(board))
                corners += board[cell] == Square::Free ? triangleLayout().outlineOf(cell) : QPolygonF();
            QVERIFY(std::abs(reachOf(picture.lines.back()) - reachOf(corners)) < 0.01);
        }
    }

    void theCubesStartAsTheFlatTiling() {
        const Board board = lozengeHexagon(2, 3, 4);
        const Board tiling = Sampler::prepare(board)->sample(1).value();
        const Picture flat = Telling(board, "surface").at(0);
        QCOMPARE(std::ssize(flat.polygons), tiling.dominoCount());
        QRectF onBoard;
        for (const Cell cell : cellsOf(board))
            onBoard |= board[cell] == Square::Free ? triangleLayout().boxOf(cell) : QRectF();
        QRectF drawn;
        for (const auto& [outline, fill] : flat.polygons)
            drawn |= outline.boundingRect();
        for (const auto& [outline, fill] : flat.polygons) {
            const QPointF inside = (middleOf(outline) * 3 + outline[0] + (outline[1] - outline[0]) / 2) / 4;
            const Cell cell = triangleLayout().cellAt(onBoard.topLeft() +
                                                      (inside - drawn.topLeft()) * onBoard.width() / drawn.width());
            QCOMPARE(fill, lozengeColor(lightTheme(), lozengeKindOf(board.indexOf(cell), tiling[cell])).rgb());
        }
    }

    void eachStraightViewShowsOneKindCoveringItsWall() {
        for (std::uint64_t seed = 1; seed < 4; ++seed) {
            const Telling telling(boardSubject(lozengeHexagon(2, 3, 4)), {setting::kStory.is("surface")}, seed);
            for (int view = 0; view < 3; ++view) {
                const Picture picture = telling.at(3 + view);
                const std::vector<int> said = picture.numbers();
                QCOMPARE(said[0] * said[1], said[2]);
                QCOMPARE(std::ssize(picture.polygons), said[2]);
                const LegendEntry& kind = picture.legend.entries[view];
                QVERIFY(kind.label.endsWith(QString(": %1").arg(said[2])));
                QRectF wall;
                for (const auto& [outline, fill] : picture.polygons) {
                    QVERIFY(std::abs(areaOf(outline) - 1) < 1e-4);
                    QVERIFY(std::abs(QColor(fill).hue() - kind.color.hue()) < 15);
                    wall |= outline.boundingRect();
                }
                QVERIFY(std::abs(wall.width() * wall.height() - said[2]) < 1e-3);
            }
        }
    }

    void aClickAddsOrTakesTheCubeThatItPromises() {
        const Board tiling = Sampler::prepare(lozengeHexagon(3, 3, 3))->sample(2).value();
        const Document document{boardSubject(tiling), {kLastStep, {setting::kStory.is("surface")}}};
        const std::unique_ptr<Scene> scene = buildScene(document).value();
        const Frame frame = scene->frameOf(document.view, lightTheme());
        const QRectF bounds = scene->bounds(frame);
        std::array<std::set<std::string>, 2> reached;
        for (int at = 0; at < 40 * 20; ++at) {
            const int row = at / 40;
            const QPointF point = bounds.topLeft() + QPointF(at % 40 * bounds.width() / 40, row * bounds.height() / 20);
            const std::optional<Document> changed = scene->clicked(document, point, frame);
            if (!changed) continue;
            const Board& after = changed->subject.board();
            QCOMPARE(flawInTiling(lozengeHexagon(3, 3, 3), after), "");
            QCOMPARE(cubesIn(after) - cubesIn(tiling),
                     scene->spotAt(point, frame).description.contains("add") ? 1 : -1);
            reached[point.x() < bounds.left() + bounds.width() / 3 ? 0 : 1].insert(after.text());
        }
        // The flat picture and the solid both take clicks.
        QVERIFY(reached[0].size() > 2 && reached[1].size() > 2);
        for (const auto& [key, change] : {std::pair{"add-cube", 1}, {"take-cube", -1}})
            QCOMPARE(cubesIn(findControl(scene->controls, key)->change(document, 0, {})->subject.board()),
                     cubesIn(tiling) + change);
    }

    void anOddHoleHasNoCubes() {
        const Document document{boardSubject(hexagonWithOddHoles(4, 1)), {0, {setting::kStory.is("surface")}}};
        QVERIFY(buildScene(document).value()->refusal.value().cause.find("3 higher or lower") != std::string::npos);
    }
};

DOMINOSCOPE_SUITE(LozengeFramesTest)

} // namespace dominoscope::testing

#include "lozenge_frames_test.moc"
