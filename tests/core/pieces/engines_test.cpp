#include "core/pieces/proofs/checkers.h"
#include "core/pieces/proving/case_search.h"
#include "core/pieces/search/balancing.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/search/patchwork.h"
#include "core/pieces/search/sat_search.h"
#include "core/pieces/sweeps/fixed_count.h"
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
