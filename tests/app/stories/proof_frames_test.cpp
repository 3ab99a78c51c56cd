#include "app/scenes/board/board_scene.h"
#include "core/board/shapes.h"
#include "core/document/constructions.h"
#include "core/tiling/forcing.h"
#include "tests/app/stories/picture.h"
#include "tests/support/awkward_boards.h"
#include "tests/support/certificates.h"
#include "tests/support/exhaustive_search.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QTest>

#include <cmath>

namespace dominoscope::testing {

using namespace app;

/// Every frame of the stories about proofs, against what its caption claims.
class ProofFramesTest : public QObject {
    Q_OBJECT

    static double contrastOf(QRgb one, QRgb other) {
        const auto luminance = [](QRgb color) {
            const auto linear = [](int channel) { return std::pow((channel / 255.0 + 0.055) / 1.055, 2.4); };
            return 0.2126 * linear(qRed(color)) + 0.7152 * linear(qGreen(color)) + 0.0722 * linear(qBlue(color)) + 0.05;
        };
        return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
    }

    static std::vector<Board> boardsOfEveryVerdict() {
        std::vector<Board> boards{mutilatedSquare(4),
                                  Board(3, 3),
                                  Board(2, 3),
                                  sketched("...##.../......../...##..."),
                                  sketched("...#.../...#.../...#.../#######/..#####"),
                                  sketched("LR../..../....")};
        for (std::uint64_t seed = 0; seed < 60; ++seed)
            boards.push_back(randomBoard(5, 6, 20, seed));
        return boards;
    }

    static std::set<Cell> cellsInside(const QPolygonF& outline) {
        std::set<Cell> cells;
        for (const Cell cell : cellsOf(Board(8, 8))) {
            if (outline.containsPoint(squareLayout().centerOf(cell), Qt::OddEvenFill)) cells.insert(cell);
        }
        return cells;
    }

    static void checkForcedMove(const Picture& picture) {
        const std::vector<Cell> named = picture.namedCells();
        Board before = picture.board();
        QVERIFY(holdsDomino(before, named.at(0), named.at(1)));
        before.lift(before.indexOf(named[0]));
        QVERIFY(freeNeighborsOf(before, named[0]) == std::vector{named[1]});
    }

    static void checkCount(const Picture& picture) {
        std::map<QRgb, std::set<int>> counted;
        const bool byColor = picture.says("light");
        for (const Picture::Text& each : picture.texts)
            counted[byColor ? picture.fillAt(app::squareLayout().cellAt(each.at)) : 0].insert(each.text.toInt());
        for (std::size_t color = 0; color < picture.numbers().size(); ++color) {
            const std::set<int>& numbers = counted[byColor ? picture.legend.entries.at(color).color.rgb() : 0];
            QCOMPARE(std::ssize(numbers), picture.numbers()[color]);
            QVERIFY(numbers.empty() || *numbers.rbegin() == std::ssize(numbers));
        }
        if (!picture.says("piece")) QCOMPARE(std::ssize(picture.texts), picture.board().count(Square::Free));
        QVERIFY(byColor ? picture.numbers().at(0) != picture.numbers().at(1) : picture.numbers().at(0) % 2 == 1);
    }

    static void checkCrowding(const Picture& picture) {
        const std::set<Cell> crowded = picture.cellsUnder(3);
        std::set<Cell> neighbors;
        for (const Cell cell : crowded) {
            for (const Cell neighbor : freeNeighborsOf(picture.board(), cell))
                neighbors.insert(neighbor);
        }
        std::set<Cell> ringed;
        for (const Picture::Disc& disc : picture.discs) {
            if (disc.ink.line == lightTheme().accent) ringed.insert(app::squareLayout().cellAt(disc.at));
        }
        QVERIFY(ringed == neighbors && neighbors.size() < crowded.size());
        if (neighbors.empty()) return;
        QCOMPARE(picture.numbers().end()[-2], std::ssize(crowded));
        QCOMPARE(picture.numbers().back(), std::ssize(neighbors));
    }

    /// Gives the kind of claim, so that a caption which no check knows is found.
    static QString checkProofFrame(const Board& board, const Telling& telling, int step) {
        const Picture picture = telling.at(step);
        const Board seen = picture.board();
        const std::vector<std::pair<const char*, std::function<void()>>> claims{
            {"must pair", [&] { checkForcedMove(picture); }},
            {"Can you see one",
             [&] {
                 QVERIFY(seen == board && force(board).stepCount() > 0);
                 for (const Picture::Disc& disc : picture.discs)
                     QVERIFY(board[(Cell{static_cast<int>(disc.at.y()), static_cast<int>(disc.at.x())})] !=
                             Square::Free);
             }},
            {"Can dominoes cover", [&] { QCOMPARE(picture.numbers().at(0), seen.count(Square::Free)); }},
            {"Dead end",
             [&] {
                 const Cell dead = picture.namedCells().at(0);
                 QVERIFY(seen[dead] == Square::Free && freeNeighborsOf(seen, dead).empty());
             }},
            {"Forcing stalls",
             [&] {
                 for (const Cell cell : cellsOf(seen))
                     QVERIFY(seen[cell] != Square::Free || freeNeighborsOf(seen, cell).size() > 1);
                 QCOMPARE(everyTiling(seen).size(), everyTiling(board).size());
             }},
            {"The most that fit",
             [&] {
                 QCOMPARE(flawInLayout(board, seen), "");
                 QCOMPARE(seen.dominoCount() - board.dominoCount(), mostDominoes(board));
                 QCOMPARE(picture.numbers(), (std::vector{mostDominoes(board), seen.count(Square::Free)}));
                 QCOMPARE(std::ssize(picture.crosses), seen.count(Square::Free));
             }},
            {"like a chessboard",
             [&] {
                 for (const Domino& domino : picture.outlines)
                     QVERIFY(contrastOf(picture.fillAt(domino.first), picture.fillAt(domino.second)) > 3);
             }},
            {"cover an even number", [&] { QCOMPARE(picture.outlines.size(), 1U); }},
            {"No tiling. ", [&] { checkCount(picture); }},
            {"No tiling: ", [&] { checkCrowding(picture); }},
            {"one way to finish", [&] { QCOMPARE(flawInTiling(board, seen), ""); }},
            {"end to end on a cycle",
             [&] {
                 QVERIFY(seen == telling.at(step - 1).board() && alternatesOn(seen, picture.trails().at(0)));
                 QCOMPARE(2 * picture.numbers().at(0) + 1, std::ssize(picture.trails()[0]));
             }},
            {"a second tiling", [&] {
                 const std::vector<Cell> trail = picture.trails().at(0);
                 const Board first = telling.at(step - 1).board();
                 QCOMPARE(flawInTiling(board, seen), "");
                 QVERIFY(cellsThatDiffer(seen, first) == std::set(trail.begin(), trail.end()));
                 QCOMPARE(picture.outlines.size(), trail.size() / 2);
                 for (const Domino& dashed : picture.outlines)
                     QVERIFY(holdsDomino(first, dashed.first, dashed.second));
             }}};
        for (const auto& claim : claims) {
            if (!picture.says(claim.first)) continue;
            claim.second();
            return claim.first;
        }
        return {};
    }

private slots:
    void theProofShowsWhatItSays() {
        std::set<QString> claims;
        std::vector<Subject> subjects{crazySubject(5), {CrazyBoard{{sketched("...#/..../#..#/....")}}}};
        for (const Board& board : boardsOfEveryVerdict())
            subjects.push_back(boardSubject(board));
        for (const Subject& subject : subjects) {
            const Telling telling(subject, {});
            for (int step = 0; step <= telling.last(); ++step) {
                const QString claim = checkProofFrame(subject.board(), telling, step);
                QVERIFY2(!claim.isEmpty() && !QTest::currentTestFailed(),
                         qPrintable(sketchOf(subject.board()) + ": " + telling.at(step).caption));
                claims.insert(claim);
            }
        }
        QCOMPARE(claims.size(), 13U);
    }

    void theMutilatedBoardEndsOnItsColorsInEveryTheme() {
        const Telling telling(mutilatedSquare(8), "proof");
        for (const Theme* theme : {&lightTheme(), &darkTheme(), &grayTheme()}) {
            const Picture picture = telling.at(telling.last(), *theme);
            QCOMPARE(picture.numbers(), (std::vector{30, 32}));
            QVERIFY(contrastOf(picture.fillAt({3, 3}), picture.fillAt({3, 4})) > 3);
            QCOMPARE(picture.crosses, (std::vector<QPointF>{{0.5, 0.5}, {7.5, 7.5}}));
        }
    }

    void theWaveLegendHasTheShadesOfTheBoard() {
        for (const int n : {4, 8, 13}) {
            const Telling telling(crazySubject(n), {});
            const Picture end = telling.at(telling.last());
            const Stages& waves = telling.scene().stages;
            QCOMPARE(std::ssize(end.legend.rampShades), waves.count());
            for (int step = 1; step <= telling.last(); ++step)
                QCOMPARE(end.fillAt(telling.at(step).namedCells().at(0)),
                         end.legend.rampShades[waves.stageOf(step)].rgb());
        }
    }

    void hintsAndMistakesAreDrawnAsTheyAreTold() {
        const auto asked = [](const Drawing& drawing, const char* question) {
            return Telling({FreeBoard{drawing}}, {setting::kStory.is("try"), setting::kAsked.is(question)}).at(0);
        };
        // A hint is a dashed piece, on the cell that its caption names.
        const auto boardAfter = [](const Picture& hint) {
            const std::set<Cell> cells = cellsInside(hint.polygons.back().first);
            Board board = hint.board();
            for (const Cell cell : cells)
                board[cell] = Square::Blocked;
            return cells.size() == 2 && cells.contains(hint.namedCells().at(0)) ? board : Board(1, 1);
        };
        const Picture forced = asked({sketched("#..#/....")}, "hint");
        QVERIFY(forced.says("Only this") && freeNeighborsOf(forced.board(), forced.namedCells().at(0)).size() == 1);
        QVERIFY(!everyTiling(boardAfter(forced)).empty());
        const Picture safe = asked({sketched("..##../......")}, "hint");
        QVERIFY(safe.says("is safe") && !everyTiling(boardAfter(safe)).empty());
        const Picture mistake = asked({sketched("..##../.LR..."), {{{1, 1}, {1, 2}}}}, "why");
        checkCrowding(mistake);
        QVERIFY(cellsInside(mistake.lines.back()) == (std::set<Cell>{{1, 1}, {1, 2}}));
    }

    void eachAugmentingPathJoinsTwoGapsAndAddsADomino() {
        int paths = 0;
        std::vector<Board> boards = boardsOfEveryVerdict();
        for (std::uint64_t seed = 0; seed < 40; ++seed)
            boards.push_back(randomBoard(6, 6, 15, seed));
        for (const Board& board : boards) {
            const Telling telling(board, "augmenting");
            QVERIFY(telling.at(0).board() == board);
            QCOMPARE(mostDominoes(telling.at(1).board()), 0);
            for (int step = 2; step < telling.last(); step += 2, ++paths) {
                const Picture found = telling.at(step);
                const Board before = found.board();
                const Board after = telling.at(step + 1).board();
                const std::vector<Cell> path = found.trails().at(0);
                QVERIFY(before == telling.at(step - 1).board());
                QVERIFY(found.namedCells() == (std::vector{path.front(), path.back()}));
                QVERIFY(before[path.front()] == Square::Free && before[path.back()] == Square::Free);
                QCOMPARE(2 * found.numbers().at(0) + 2, std::ssize(path));
                for (std::size_t at = 0; at + 1 < path.size(); ++at)
                    QVERIFY(holdsDomino(at % 2 == 0 ? after : before, path[at], path[at + 1]));
                QCOMPARE(cellsThatDiffer(before, after).size(), path.size());
            }
            const Picture end = telling.at(telling.last());
            QCOMPARE(end.board().dominoCount() - board.dominoCount(), mostDominoes(board));
            QCOMPARE(end.says("No gap is left"), end.board().count(Square::Free) == 0);
        }
        QVERIFY(paths > 20);
    }

    void gomorysDominoesFollowTheTourInStretchesOfTheLengthTold() {
        for (const char* sketch : {"#..../....#/...../.....", "##../..../..../....", "....../.#..../...#../......"}) {
            Board board = sketched(sketch);
            const Telling telling(board, "gomory");
            const std::vector<Cell> tour = telling.at(1).trails().at(0);
            QCOMPARE(std::ssize(tour), board.area() + 1);
            QCOMPARE(std::ssize(std::set(tour.begin(), tour.end())), board.area());
            for (int step = 2; step <= telling.last(); ++step) {
                const Picture picture = telling.at(step);
                const std::set<Cell> added = cellsThatDiffer(std::exchange(board, picture.board()), picture.board());
                const auto first = std::adjacent_find(tour.begin(), tour.end(), [&](Cell one, Cell next) {
                    return added == std::set{one, next};
                });
                QVERIFY(first != tour.end());
                if (step == telling.last()) continue;
                int stretch = 1;
                for (const int way : {1, board.area() - 1}) {
                    for (auto at = first - tour.begin() + way; board[tour[at % board.area()]] != Square::Blocked;
                         at += way)
                        ++stretch;
                }
                QCOMPARE(picture.numbers().at(1), stretch);
            }
            QCOMPARE(board.count(Square::Free), 0);
        }
    }

    void aForcingSetIsShownToBeNeededAndThenToBeEnough() {
        for (const Board& board : {Board(6, 6), aztecDiamond(4), tileableBoardWithOddHoles(7, 7, 1)}) {
            for (const char* goal : {"tiling", "any"}) {
                const Telling telling(boardSubject(board),
                                      {setting::kStory.is("forcing-set"), setting::kForcing.is(goal)});
                const Picture end = telling.at(telling.last());
                const int count = end.numbers().at(0);
                QCOMPARE(flawInTiling(board, end.board()), "");
                QCOMPARE(std::ssize(end.cellsUnder(10)), count);
                int step = 1;
                if (goal == std::string("tiling")) {
                    QVERIFY(telling.at(0).board() == end.board() &&
                            end.board() == Telling(board, "sample").at(0).board());
                    std::set<Cell> used;
                    const Picture cycles = telling.at(1);
                    QCOMPARE(std::ssize(cycles.trails()), cycles.numbers().at(0));
                    QCOMPARE(cycles.numbers().at(1), count);
                    const std::set<Cell> stars = telling.at(2).cellsUnder(10);
                    for (const std::vector<Cell>& trail : cycles.trails()) {
                        QVERIFY(alternatesOn(cycles.board(), trail));
                        QVERIFY(std::all_of(trail.begin() + 1, trail.end(),
                                            [&](Cell at) { return used.insert(at).second; }));
                        QCOMPARE(
                            std::count_if(trail.begin() + 1, trail.end(), [&](Cell at) { return stars.contains(at); }),
                            1);
                    }
                    step = 3;
                }
                const Picture chosen = telling.at(step);
                QCOMPARE(chosen.board().dominoCount() - board.dominoCount(), chosen.numbers().at(0));
                QVERIFY(everyTiling(chosen.board()) == std::vector{end.board()});
                while (++step < telling.last())
                    checkForcedMove(telling.at(step));
            }
        }
    }

    void placedCheckersShowWhatTheyForce() {
        for (const char* sketch : {"##../.#../..../....", "#..#/..../#..#/....", "#..#/.#../#.../...."}) {
            const Picture picture = Telling({CrazyBoard{{sketched(sketch)}}}, {setting::kStory.is("placing")}).at(0);
            const Board seen = picture.board();
            QCOMPARE(flawInLayout(sketched(sketch), seen), "");
            QCOMPARE(std::count_if(picture.discs.begin(), picture.discs.end(),
                                   [](const Picture::Disc& disc) { return disc.ink.fill == lightTheme().checker; }),
                     4);
            if (picture.says("stalls"))
                QCOMPARE(picture.numbers(), (std::vector{seen.dominoCount(), seen.count(Square::Free)}));
            else if (picture.says("Dead end"))
                QVERIFY(freeNeighborsOf(seen, picture.namedCells().at(0)).empty());
            else
                QVERIFY(everyTiling(sketched(sketch)) == std::vector{seen});
        }
    }

    void everyPatternThatIsKeptAddsUpToZeroAroundEachFreeCell() {
        for (const Subject& subject : {crazySubject(2), crazySubject(7), crazySubject(8),
                                       Subject{CrazyBoard{{sketched("#..../.#.../..#../....#/.....")}}}}) {
            const Telling telling(subject, {setting::kStory.is("patterns")});
            const int n = subject.board().rows();
            QCOMPARE(telling.at(0).board().count(Square::Blocked), n - 1);
            int left = n;
            for (int step = 1; step <= telling.last(); ++step) {
                const Picture picture = telling.at(step);
                const Board seen = picture.board();
                const auto signAt = [&](Cell cell) {
                    const QColor fill =
                        picture.discAt(app::squareLayout().centerOf(cell)).value_or(Picture::Disc{}).ink.fill;
                    return static_cast<int>(fill == lightTheme().accent) - static_cast<int>(fill == lightTheme().bad);
                };
                if (picture.says("The checker at")) {
                    QCOMPARE(seen[picture.namedCells().at(0)], Square::Blocked);
                    QCOMPARE(seen.count(Square::Blocked), step - n);
                    left -= picture.says("costs nothing") ? 0 : 1;
                    QCOMPARE(picture.numbers().back(), left);
                    if (!picture.says("their sum")) continue;
                }
                int signs = 0;
                for (const Cell cell : cellsOf(seen)) {
                    int sum = 0;
                    for (const Cell neighbor : freeNeighborsOf(seen, cell))
                        sum += signAt(neighbor);
                    QVERIFY2(seen[cell] != Square::Free || sum == 0, qPrintable(picture.caption));
                    signs += seen[cell] == Square::Free ? std::abs(signAt(cell)) : 0;
                }
                QVERIFY2(signs > 0, qPrintable(picture.caption));
                if (step <= n) QCOMPARE(signAt({0, step - 1}), 1);
                if (!picture.says("one free neighbor")) continue;
                const std::vector<Cell> named = picture.namedCells();
                QVERIFY(freeNeighborsOf(seen, named.at(0)) == std::vector{named.at(1)} && signAt(named[1]) == 0);
            }
        }
    }
};

DOMINOSCOPE_SUITE(ProofFramesTest)

} // namespace dominoscope::testing

#include "proof_frames_test.moc"
