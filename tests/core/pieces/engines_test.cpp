#include "core/basics/random.h"
#include "core/pieces/analysis.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/proving/case_search.h"
#include "core/pieces/search/balancing.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/search/greedy_packing.h"
#include "core/pieces/search/patchwork.h"
#include "core/pieces/search/sat_search.h"
#include "core/pieces/sweeps/branch_count.h"
#include "core/pieces/sweeps/fixed_count.h"
#include "core/pieces/sweeps/meeting.h"
#include "core/pieces/sweeps/sweep.h"
#include "core/pieces/tray/simplifying.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::pieces {

using namespace testing;

class EnginesTest : public QObject {
    Q_OBJECT
    // Small boards are settled by the first thing that is tried, so here the others get them directly.

private slots:
    void cadicalFindsEachTilingOnce() {
        constexpr std::size_t kMostTilings = 100;
        for (int seed = 0; seed < 300; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed);
            const bool faultFree = seed % 4 == 0;
            std::set<Partition> left = everyPartition(problem.board, problem.tray);
            if (left.size() > kMostTilings) continue;
            if (faultFree) std::erase_if(left, hasFaultLine);
            Meter meter(kNoHurry, {});
            const BoardCover cover(problem.board, withTwinsMerged(problem.tray), faultFree, meter);
            for (SatSearch search(cover, meter); search.next(kAnyNumber) == Outcome::Found;)
                QVERIFY2(left.erase(partitionOf(cover.tilingOf(search.solution()))) == 1, problem.text().c_str());
            QVERIFY2(left.empty(), problem.text().c_str());
        }
    }

    void thereIsATreeOfCasesExactlyIfThereIsNoTiling() {
        for (int seed = 300; seed < 600; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed, 4);
            const auto& [board, tray] = problem;
            Meter meter(kNoHurry, {});
            if (everyTotal(board, tray, Weights(board.slotCount())).empty()) continue;
            QVERIFY2(findCaseTree(board, tray, kMaxCaseSteps, meter).has_value() == everyPartition(board, tray).empty(),
                     problem.text().c_str());
        }
    }

    void sweepsOfEveryWidthAgree() {
        // Two rooms far apart, swept across both: the frontier takes one, two or six words, and there are few.
        for (const int length : {12, 30, 100}) {
            for (const char* const list : {"tetrominoes", "L3,T4:1-2,1x2:2-"}) {
                Board board(3, length);
                for (int at = 0; at < board.area(); ++at) {
                    if (at % length >= 4 && at % length < length - 4)
                        board[Cell{at / length, at % length}] = Square::Blocked;
                }
                const Tray tray = trayOf(list);
                const mpz_class expected = everyPartition(board, tray).size();
                Meter meter(kNoHurry, {});
                QVERIFY(expected > 0);
                QVERIFY(countBySweep(board, tray, vantageOf(board, {}), false, meter) == expected);
                const BoardCover cover(board, tray, false, meter);
                QVERIFY(countFixedBy(cover.identity(), cover, meter) == expected);
            }
        }
    }

    void eachWayToCountAgreesWithBruteForce() {
        constexpr int kMostTilings = 300;
        int met = 0;
        for (int seed = 1000; seed < 1200; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed);
            const Board& board = problem.board;
            if (board.count(Square::Free) == 0) continue;
            const mpz_class expected = everyPartition(board, problem.tray, kMostTilings).size();
            if (expected == kMostTilings) continue;
            const Tray tray = simplified(problem.tray, board.count(Square::Free));
            Meter meter(kNoHurry, {});
            QVERIFY2(BranchCount(board, tray, meter).run() == expected, problem.text().c_str());
            if (!suitsMeeting(tray)) continue;
            QVERIFY2(countByMeeting(board, tray, bestVantageOf(board), 1e12, meter) == expected,
                     problem.text().c_str());
            met += expected > 0 ? 1 : 0;
        }
        QVERIFY(met >= 10);
    }

    void eachWayToCountAgreesFromEverySideOfEveryGrid() {
        const std::vector<std::pair<const char*, const char*>> problems{
            {"hexagon:2x3x2", "lozenge,trapezoid:2"},
            {"triangle:6", "trapezoid,lozenge:0-3"},
            {"rhombus:3x5", "tetriamonds,lozenge:1,trapezoid:0-2"},
            {"hexagons hexagon:3x3x3", "trihexes,dihex:2"},
            {"hexagons triangle:6", "A3,I3:1,V3:1-,dihex:0-2"},
            {"hexagons rhombus:4x7", "tetrahexes:1"},
            {"box:2x3x4", "L3:2,1x1x2,1x2x2:1"},
            {"box:3x3x3", "soma:0-1,1x1x1:0-2"},
            {"box:4x1x6", "tetrominoes,1x1x3:1"}};
        Random random(5);
        for (const auto& [name, list] : problems) {
            bool anyTiled = false;
            for (PieceProblem problem = problemOf(name, list); random.below(8) > 0 || !anyTiled;) {
                Board& board = problem.board;
                QVERIFY2(board.count(Square::Free) > 0, name);
                const Tray tray = simplified(problem.tray, board.count(Square::Free));
                Meter meter(kNoHurry, {});
                const BoardCover cover(board, tray, false, meter);
                const mpz_class expected = countFixedBy(cover.identity(), cover, meter);
                anyTiled = anyTiled || expected > 0;
                const std::span<const Turn> turns = board.grid().turns(true);
                const Vantage view = vantageOf(board, turns[random.below(static_cast<int>(turns.size()))]);
                QVERIFY2(countBySweep(board, tray, view, false, meter) == expected, name);
                QVERIFY2(expected > 300'000 || BranchCount(board, tray, meter).run() == expected, name);
                QVERIFY2(!suitsMeeting(tray) || countByMeeting(board, tray, view, 1e12, meter) == expected, name);
                if (cover.cellCount() < 8) break;
                board[cover.cellAt(random.below(cover.cellCount()))] = Square::Blocked;
            }
            QVERIFY2(anyTiled, name);
        }
    }

    void greedGivesOnlyTrueTilings() {
        int found = 0;
        for (int seed = 700; seed < 900; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed);
            const Tray tray = withTwinsMerged(problem.tray);
            Meter meter(kNoHurry, {});
            const std::optional<Tiling> tiling = tileGreedily(problem.board, tray, meter);
            QVERIFY2(!tiling || checkTiling(problem.board, tray, *tiling), problem.text().c_str());
            found += tiling ? 1 : 0;
        }
        QVERIFY(found >= 20);
    }

    void easyBoardsTakeLittleWork() {
        for (const auto& [name, list] : {std::pair("24x27", kSeventyTwoPieces),
                                         {"24x27", "###/#.#/###:36,###/.#./###:36,1x1"},
                                         {"box:10x10x10", "1x2x5"},
                                         {"box:32x32x32", "1x1x2"},
                                         {"box:9x9x9", "L3"},
                                         {"hexagons hexagon:20x20x20", "trihexes,dihex"},
                                         {"hexagon:20x20x20", "trapezoid"}}) {
            const auto [board, tray] = problemOf(name, list);
            const Budget budget{.seconds = kNoHurry.seconds, .work = 200'000'000};
            QVERIFY2(analyze(board, tray, budget).verdict == Verdict::Many, name);
        }
    }

    void balancingGivesOnlyTrueTilings() {
        int found = 0;
        for (int seed = 600; seed < 700; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed);
            const Tray tray = withTwinsMerged(problem.tray);
            if (everyPartition(problem.board, tray, 1).empty()) continue;
            Meter meter(kNoHurry, {});
            const std::optional<Tiling> tiling = tileByBalancing(problem.board, tray, meter);
            QVERIFY2(!tiling || checkTiling(problem.board, tray, *tiling), problem.text().c_str());
            found += tiling ? 1 : 0;
        }
        QVERIFY(found >= 20);
    }

    void patchesGiveOnlyTrueTilings() {
        int found = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const Tray tray = trayOf(std::array{"L3", "trominoes", "L4,1x1:0-3", "1x2,X5:2,1x1:0-1"}[seed % 4]);
            Board board(14 + seed % 5, 15 + seed % 7);
            for (int hole = 0; hole < board.area() % 3 + 3 * (seed % 2); ++hole)
                board[Cell{2 + 2 * hole, 2 + (seed + 5 * hole) % 11}] = Square::Blocked;
            Meter meter(kNoHurry, {});
            const std::optional<Tiling> tiling =
                tileInPatches(board, simplified(tray, board.count(Square::Free)), meter);
            QVERIFY(!tiling || checkTiling(board, tray, *tiling));
            found += tiling ? 1 : 0;
        }
        QVERIFY(found >= 20);
    }
};

DOMINOSCOPE_SUITE(EnginesTest)

} // namespace dominoscope::pieces

#include "engines_test.moc"
