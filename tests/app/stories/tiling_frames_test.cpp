#include "app/scenes/board/board_scene.h"
#include "core/board/shapes.h"
#include "tests/app/stories/picture.h"
#include "tests/support/certificates.h"
#include "tests/support/exhaustive_search.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

using namespace app;

/// Every frame of the stories about many tilings, against what its caption and its legend claim.
class TilingFramesTest : public QObject {
    Q_OBJECT

    /// The way that the legend gives for the color of the domino on `cell`.
    static Direction wayOf(const Picture& picture, Cell cell) {
        const std::map<QString, Direction> ways{{"north", Direction::Up},
                                                {"south", Direction::Down},
                                                {"east", Direction::Right},
                                                {"west", Direction::Left}};
        for (const LegendEntry& entry : picture.legend.entries) {
            if (entry.color.rgb() == picture.fillAt(cell)) return ways.at(entry.label);
        }
        throw std::runtime_error("a domino has a color that the legend lacks");
    }

    static QPointF middleOf(const Domino& domino) {
        return (app::squareLayout().centerOf(domino.first) + app::squareLayout().centerOf(domino.second)) / 2;
    }

    static std::optional<Direction> arrowOn(const Picture& picture, const Domino& domino) {
        for (const QLineF& arrow : picture.arrows) {
            for (const Direction way : kDirections) {
                if (arrow.center() == middleOf(domino) &&
                    app::squareLayout().cellAt(QPointF(0.5, 0.5) + (arrow.p2() - arrow.p1()) * 2.5) ==
                        neighborOf({}, way))
                    return way;
            }
        }
        return {};
    }

    static std::map<Cell, int> heightsIn(const Picture& picture) {
        std::map<Cell, int> heights;
        for (const Picture::Text& each : picture.texts)
            heights[app::squareLayout().cellAt(each.at)] = QString(each.text).replace("−", "-").toInt();
        return heights;
    }

    static bool canTurnAt(const Board& tiling, Cell block) {
        const Cell far{block.row + 1, block.column + 1};
        return tiling.contains(far) && ((tiling[block] == Square::LeftHalf && tiling[far] == Square::RightHalf) ||
                                        (tiling[block] == Square::UpperHalf && tiling[far] == Square::LowerHalf));
    }

private slots:
    void shuffledDominoesGoWhereTheirArrowsAndColorsPoint() {
        int collisions = 0;
        for (const int size : {4, 7}) {
            const Telling telling(aztecDiamond(size), "shuffling");
            for (int order = 2; order <= size; ++order) {
                const Picture before = telling.at(3 * order - 5);
                const Picture destroy = telling.at(3 * order - 4);
                const Picture slide = telling.at(3 * order - 3);
                const Picture create = telling.at(3 * order - 2);
                QVERIFY(destroy.says("destroy") && slide.says("slide") && create.says("create"));
                QVERIFY(destroy.board() == before.board() && slide.numbers() == std::vector{order});
                int doomed = 0;
                for (const Picture::Body& body : before.bodies) {
                    const Cell first = body.domino.first;
                    const Direction way = wayOf(before, first);
                    QVERIFY(arrowOn(before, body.domino) == way && arrowOn(destroy, body.domino) == way);
                    const Domino moved{neighborOf(first, way), neighborOf(body.domino.second, way)};
                    const bool faces = holdsDomino(before.board(), moved.first, moved.second) &&
                                       wayOf(before, moved.first) == opposite(way);
                    QCOMPARE(std::count(destroy.crosses.begin(), destroy.crosses.end(),
                                        (middleOf(body.domino) + middleOf(moved)) / 2),
                             faces ? 1 : 0);
                    doomed += faces ? 1 : 0;
                    if (faces) continue;
                    QVERIFY(holdsDomino(slide.board(), moved.first, moved.second));
                    QVERIFY(wayOf(slide, moved.first) == way && wayOf(create, moved.first) == way);
                }
                QCOMPARE(slide.bodies.size() + doomed, before.bodies.size());
                QCOMPARE(destroy.numbers(), (doomed > 0 ? std::vector{order, doomed / 2} : std::vector{order}));
                QCOMPARE(4 * create.numbers().at(1), slide.board().count(Square::Free));
                QCOMPARE(create.board().dominoCount(), order * (order + 1));
                collisions += doomed;
            }
        }
        QVERIFY(collisions > 0);
    }

    void probabilitiesAreTheSharesOfAllTilings() {
        for (const Board& board : {Board(3, 4), sketched("..##../......"), sketched("LR../..../....")}) {
            const std::vector<Board> all = everyTiling(board);
            const Picture picture = Telling(board, "probabilities").at(0);
            for (const Cell cell : cellsOf(board)) {
                for (const Cell other :
                     board[cell] == Square::Free ? freeNeighborsOf(board, cell) : std::vector<Cell>()) {
                    const auto with = std::count_if(all.begin(), all.end(),
                                                    [&](const Board& each) { return holdsDomino(each, cell, other); });
                    QCOMPARE(picture.textAt(middleOf({cell, other})),
                             QString::number(qRound(100.0 * with / std::ssize(all))));
                }
            }
        }
    }

    // The top two cells of a diamond of order n are apart in one of 2ⁿ tilings.
    void whatIsNearlyCertainIsNotCalledCertain() {
        for (const int order : {10, 60}) {
            const Telling telling(aztecDiamond(order), "probabilities");
            const Picture picture = telling.at(0);
            QCOMPARE(picture.textAt(QPointF(order, 0.5)), ">99");
            QCOMPARE(picture.textAt(QPointF(order - 0.5, 1)), "<1");
            for (const Picture::Text& each : picture.texts)
                QVERIFY(each.text != "0" && each.text != "100");
            const QString told =
                telling.scene().spotAt({order - 0.1, 0.5}, telling.scene().frameOf({}, lightTheme())).description;
            QVERIFY2(told.contains(order == 10 ? " 99.9023% " : "not in every one"), qPrintable(told));
        }
    }

    void heightsRiseWithADarkCellOnTheLeft() {
        const Board board = aztecDiamond(3);
        const Picture picture =
            Telling(boardSubject(board), {setting::kStory.is("sample"), setting::kHeights.is(true)}).at(0);
        QVERIFY(picture.says("up 1 with a dark cell on the left"));
        QCOMPARE(flawInTiling(board, picture.board()), "");
        const std::map<Cell, int> heights = heightsIn(picture);
        for (const Cell cell : cellsOf(board)) {
            if (board[cell] == Square::Blocked) continue;
            // Walking down its left side, or right along its lower side, has the cell on the left.
            const int rise = picture.ground.at(cell) == lightTheme().darkCell.rgb() ? 1 : -1;
            const int corner = heights.at({cell.row + 1, cell.column});
            if (picture.board()[cell] != Square::RightHalf) QCOMPARE(corner - heights.at(cell), rise);
            if (picture.board()[cell] != Square::UpperHalf)
                QCOMPARE(heights.at({cell.row + 1, cell.column + 1}) - corner, rise);
        }
    }

    void aLegendSpeaksOfHeightsOnlyWhereTheyAreShaded() {
        for (const char* story : {"sample", "flips", "flip-path"}) {
            const Settings settings{setting::kStory.is(story), setting::kShading.is(true)};
            QCOMPARE(Telling(boardSubject(Board(4, 4)), settings).at(0).legend.rampFrom, "low");
            const Picture ring = Telling(boardSubject(sketched(".../.#./...")), settings).at(0);
            QCOMPARE(ring.legend.entries.size(), 4U);
            QVERIFY(ring.legend.rampFrom.isEmpty());
        }
    }

    void theGalleryHoldsEachTilingOnceAndCountsThemRightly() {
        for (const Board& board : {Board(2, 5), Board(4, 5), sketched(".../.#./...")}) {
            const Telling telling(board, "gallery");
            std::vector<Board> shown;
            for (int step = 0; step <= telling.last(); ++step) {
                const Picture page = telling.at(step);
                const auto skipped = static_cast<int>(shown.size());
                for (std::size_t panel = 0; panel + 1 < page.panelStarts.size(); ++panel) {
                    Board& tiling = shown.emplace_back(board);
                    for (std::size_t at = page.panelStarts[panel]; at < page.panelStarts[panel + 1]; ++at)
                        tiling.lay(page.bodies[at].domino);
                    QCOMPARE(page.texts.at(panel).text.toInt(), std::ssize(shown));
                }
                if (telling.last() == 0) continue;
                QCOMPARE(page.numbers().at(3), skipped + 1);
                QCOMPARE(page.numbers().at(4), std::ssize(shown));
            }
            const std::vector<Board> all = everyTiling(board);
            QVERIFY(std::is_permutation(all.begin(), all.end(), shown.begin(), shown.end()));
            const Picture first = telling.at(0);
            QCOMPARE(first.numbers().at(0), std::ssize(all));
            for (const Square half : {Square::LeftHalf, Square::UpperHalf})
                QCOMPARE(first.numbers().at(half == Square::LeftHalf ? 1 : 2),
                         std::count_if(all.begin(), all.end(),
                                       [&](const Board& each) { return each[first.namedCells().at(0)] == half; }));
        }
    }

    void exactlyThePairsThatCanTurnAreMarked() {
        const Picture picture = Telling(Board(6, 6), "flips").at(0);
        for (const Cell block : cellsOf(picture.board()))
            QCOMPARE(picture.textAt(app::squareLayout().boxOf(block).bottomRight()) == "↻",
                     canTurnAt(picture.board(), block));
    }

    void eachFlipOfAPathTurnsThePairItNamesAndMovesOneHeightByFour() {
        const Telling telling(boardSubject(aztecDiamond(3)),
                              {setting::kStory.is("flip-path"), setting::kHeights.is(true)});
        QCOMPARE(telling.last(), 14);
        for (int step = 1; step <= telling.last(); ++step) {
            const Picture before = telling.at(step - 1);
            const Picture after = telling.at(step);
            const Cell block = after.namedCells().at(0);
            const std::set<Cell> turned = cellsThatDiffer(before.board(), after.board());
            QVERIFY(canTurnAt(after.board(), block) && turned.size() == 4 && *turned.begin() == block);
            QCOMPARE(after.numbers(), (std::vector{step, 14}));
            std::map<Cell, int> raised = heightsIn(before);
            raised.at({block.row + 1, block.column + 1}) += 4;
            QVERIFY(raised == heightsIn(after));
        }
    }
};

DOMINOSCOPE_SUITE(TilingFramesTest)

} // namespace dominoscope::testing

#include "tiling_frames_test.moc"
