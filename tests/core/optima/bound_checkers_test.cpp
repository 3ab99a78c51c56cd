#include "core/pieces/optima/bounds/checkers.h"
#include "core/pieces/optima/optimum.h"
#include "tests/core/optima/optimum_oracle.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::pieces::optima {

using namespace testing;

class BoundCheckersTest : public QObject {
    Q_OBJECT
    /// The place of the first spoiler that the checker lets pass, or -1.
    template <class Kind>
    static int firstUnnoticed(const char* rectangle, const char* list, Goal goal,
                              const std::vector<std::function<void(Kind&)>>& spoilers) {
        const Board board = rectangleLess(rectangle);
        const Bound bound = optimize(board, trayOf(list), goal, kNoHurry).bound;
        for (int at = 0; at < std::ssize(spoilers); ++at) {
            Bound spoiled = bound;
            spoilers[at](std::get<Kind>(spoiled.proof));
            if (checkBound(board, trayOf(list), goal, spoiled)) return at;
        }
        return -1;
    }

private slots:
    void noProofPassesForABoundThatIsBeaten() {
        for (std::uint64_t seed = 400; seed < 430; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed, 4);
            const std::vector<Goal> goals = goalsFor(problem.tray, seed);
            std::vector<BoundProof> proofs{AreaChoice()};
            for (const Goal goal : goals)
                proofs.push_back(optimize(problem.board, problem.tray, goal, kNoHurry).bound.proof);
            for (const Goal goal : goals) {
                const std::optional<int> truth = bruteOptimum(problem, goal);
                for (const BoundProof& proof : truth ? proofs : std::vector<BoundProof>()) {
                    const Bound beaten{*truth + (goal.maximizes() ? -1 : 1), proof};
                    QVERIFY2(!checkBound(problem.board, problem.tray, goal, beaten), problem.text().c_str());
                }
            }
        }
    }

    void whateverBeatsABoundTilesTheBoardWithItsTray() {
        int trays = 0;
        for (std::uint64_t seed = 500; seed < 535; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed, 4);
            for (const Goal goal : goalsFor(problem.tray, seed)) {
                const std::optional<int> truth = bruteOptimum(problem, goal);
                const int beaten = truth.value_or(0) + (goal.maximizes() ? -1 : 1) * static_cast<int>(1 + seed % 2);
                const std::optional<Tray> tray =
                    trayToBeat(problem.tray, goal, problem.board.count(Square::Free), beaten);
                if (!truth || !tray) continue;
                ++trays;
                QVERIFY2(!everyPartition(problem.board, *tray, 1).empty(), problem.text().c_str());
            }
        }
        QVERIFY(trays > 30);
    }

    void spoiledWeightsAreRefused() {
        const Index middle = Board(9, 9).indexOf({1, 1});
        QCOMPARE(firstUnnoticed<Weighing>(
                     "9x9", "S4", {Aim::Pack},
                     {[](Weighing& it) { --it.total; },
                      [&](Weighing& it) { it.total -= std::exchange(it.weights[middle], 0); },
                      [&](Weighing& it) { it.weights[middle + 1] = -1, ++it.weights[middle]; },
                      [](Weighing& it) { it.weights[0] = 1, ++it.total; }, [](Weighing& it) { it.weights.pop_back(); },
                      [](Weighing& it) { it.covers[0]->sum = 2; }, [](Weighing& it) { it.covers[0].reset(); },
                      [](Weighing& it) { it.covers.clear(); }, [](Weighing& it) { it.pattern = {}; }}),
                 -1);
    }

    void spoiledPlacesAreRefused() {
        QCOMPARE(
            firstUnnoticed<Places>("10x10", "I4", {Aim::Block},
                                   {[](Places& it) { it.placements[1] = it.placements[0]; },
                                    [](Places& it) { it.placements[1] = it.placements[0], it.apart = false; },
                                    [](Places& it) { it.placements[0].cells.pop_back(); },
                                    [](Places& it) { it.placements[0].cells[0].row = -5; },
                                    [](Places& it) { it.placements[0].piece = 9; },
                                    [](Places& it) { it.placements.pop_back(), it.weights.pop_back(), --it.total; },
                                    [](Places& it) { it.weights.pop_back(); }, [](Places& it) { ++it.total; },
                                    [](Places& it) { it.reach = 0; }}),
            -1);
    }

    void spoiledRegionsAreRefused() {
        QCOMPARE(firstUnnoticed<Regions>("8x8", "L3", {Aim::Jam},
                                         {[](Regions& it) {
                                              it.parts[0].need = 3, it.total = 48, it.parts[0].tooFew.push_back({1, 1});
                                          },
                                          [](Regions& it) {
                                              it.parts[0].corners[1] = {1, 1};
                                          },
                                          [](Regions& it) {
                                              it.parts[0].corners[1] = {7, 7};
                                          },
                                          [](Regions& it) {
                                              it.parts[0].corners[1] = {kAnyNumber, 0};
                                          },
                                          [](Regions& it) { it.parts[0].corners.pop_back(), it.total -= 2; },
                                          [](Regions& it) { it.parts[0].cells.pop_back(); },
                                          [](Regions& it) { it.parts[0].cells.clear(); },
                                          [](Regions& it) { it.parts[0].tooFew = {it.parts[0].room.cells[0]}; },
                                          [](Regions& it) { ++it.total; }, [](Regions& it) { it.reach = 2; }}),
                 -1);
    }

    void aSpoiledColoringIsRefused() {
        QCOMPARE(firstUnnoticed<NoTiling>(
                     "10x10", "T4", {Aim::Pack},
                     {[](NoTiling& it) { it.tray.pieces[0].most = 3; },
                      [](NoTiling& it) { it.analysis.weights->weights.assign(it.analysis.weights->weights.size(), 0); },
                      [](NoTiling& it) { it.analysis.weights.reset(); }}),
                 -1);
    }

    void aJamThatOnlyEmptiesTheTrayIsNotOverlooked() {
        const Bound bound = optimize(Board(8, 8), trayOf("L3"), {Aim::Jam}, kNoHurry).bound;
        QVERIFY(checkBound(Board(8, 8), trayOf("L3:11"), {Aim::Jam}, bound));
        QVERIFY(!checkBound(Board(8, 8), trayOf("L3:10"), {Aim::Jam}, bound));
    }

    void spoiledConstructionsAreRefused() {
        const Board board(6, 6);
        const Tray tray = trayOf("L3");
        std::vector<Cell> cells = optimize(board, tray, {Aim::Block}, kNoHurry).cells;
        for (const Cell wrong : {cells[1], Cell{6, 0}}) {
            cells.push_back(wrong);
            QVERIFY(!checkBlocking(board, tray, cells));
            cells.pop_back();
        }
        cells.pop_back();
        QVERIFY(!checkBlocking(board, tray, cells));

        std::vector<Placement> jam = optimize(board, tray, {Aim::Jam}, kNoHurry).pieces;
        QVERIFY(checkPieces(board, tray, {Aim::Pack}, jam) && !checkPieces(board, tray, {Aim::Most}, jam));
        QVERIFY(!checkPieces(board, trayOf("L3:2"), {Aim::Pack}, jam));
        jam.back() = jam.front();
        QVERIFY(!checkPieces(board, tray, {Aim::Pack}, jam));
        jam.pop_back();
        QVERIFY(!checkPieces(board, tray, {Aim::Jam}, jam));
    }
};

DOMINOSCOPE_SUITE(BoundCheckersTest)

} // namespace dominoscope::pieces::optima

#include "bound_checkers_test.moc"
