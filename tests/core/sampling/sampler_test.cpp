#include "core/board/shapes.h"
#include "core/heights/flips.h"
#include "core/heights/heights.h"
#include "core/sampling/conditioning.h"
#include "core/sampling/coupling.h"
#include "core/sampling/sampler.h"
#include "core/tiling/any_tiling.h"
#include "tests/support/awkward_boards.h"
#include "tests/support/certificates.h"
#include "tests/support/exhaustive_search.h"
#include "tests/support/plain_sampling.h"
#include "tests/support/sketches.h"
#include "tests/support/stopping.h"
#include "tests/support/suites.h"
#include "tests/support/uniformity.h"

#include <QTest>

namespace dominoscope::testing {

namespace {

/// FNV-1a.
quint32 fingerprintOf(const Board& board) {
    quint32 hash = 2166136261U;
    for (const char symbol : board.text())
        hash = (hash ^ static_cast<quint32>(symbol)) * 16777619U;
    return hash;
}

Board conditioned(Board board, const Board& pairs, std::uint64_t key) {
    return sampleByConditioning(board, Zones(pairs, {}), key, {}) ? board : Board();
}

} // namespace

class SamplerTest : public QObject {
    Q_OBJECT

    static void verifyUniform(const Board& board, SamplingMethod method) {
        const Sampler sampler = Sampler::prepare(board).value();
        QVERIFY2(sampler.method() == method, qPrintable(sketchOf(board)));
        QVERIFY2(looksUniform(board, [&](int number) { return sampler.sample(7, number).value(); }),
                 qPrintable(sketchOf(board)));
    }

private slots:
    void shufflingIsUniform() {
        for (const Board& board :
             {aztecDiamond(1), aztecDiamond(2), aztecDiamond(3), aztecDiamond(4), sketched("LR..#/#..../#..../##..#")})
            verifyUniform(board, SamplingMethod::Shuffling);
    }

    void couplingIsUniform() {
        for (const Board& board : {Board(2, 3), Board(4, 4), Board(4, 6), Board(9, 2), sketched("..##../....../..##.."),
                                   sketched("#..../.#.../...../#...#"), sketched("LR.../...../...../.....")})
            verifyUniform(board, SamplingMethod::CouplingFromThePast);
    }

    void conditioningIsUniformAroundHoles() {
        for (const char* rows :
             {".../.#./...", "..../.##./....", "...../...../..#../...../.....", "....../.#..#./....../......",
              "....../..LR../....../......", "......./.#####./.#...#./.#.#.#./.#...#./.#####./......."})
            verifyUniform(sketched(rows), SamplingMethod::ConditionalProbabilities);
    }

    void biasedSamplersFailTheSameTest() {
        const auto afterFlips = [](const Board& board, int flips, int number) {
            Random random(number);
            Board tiling = anyTiling(board).value();
            for (int left = flips; left > 0; --left) {
                const std::vector<Index> blocks = flippableBlocks(board, tiling);
                if (!blocks.empty()) flip(tiling, blocks[random.below(static_cast<int>(blocks.size()))]);
            }
            return tiling;
        };
        // Picking among the blocks that can turn favors tilings with many, and no flip leads around a ring.
        for (const Board& board : {Board(4, 4), sketched(".../.#./...")})
            QVERIFY(!looksUniform(board, [&](int number) { return afterFlips(board, 40 + number % 2, number); }));
    }

    void shufflingEqualsThePlainVersion() {
        for (const int order : {1, 2, 5, 63, 64, 65, 130})
            QVERIFY(Sampler::prepare(aztecDiamond(order))->sample(3, order) == plainShuffle(order, Random(3, order)));
    }

    void couplingEqualsThePlainVersion() {
        for (const Board& board : {Board(2, 3), Board(16, 20), Board(2, 300), Board(301, 4), aztecDiamond(7)}) {
            const Board lowest = extremeTiling(board, Extreme::Lowest).value();
            const Board highest = extremeTiling(board, Extreme::Highest).value();
            for (std::uint64_t key = 0; key < 5; ++key) {
                Board fast = board;
                Coupling(highest, {}).sampleOn(fast, key, {});
                QVERIFY(fast == plainCoupling(lowest, highest, key));
            }
        }
    }

    void conditioningDoesNotDependOnTheMatchingOrOnRetries() {
        for (const Board& board : {freeCellsOf(pinnedDiamond(36)), boardWithHoles(40, 40, 4, 2)}) {
            const Board first = conditioned(board, extremeTiling(board, Extreme::Lowest).value(), 5);
            QCOMPARE(flawInTiling(board, first), "");
            QVERIFY(conditioned(board, first, 5) == first);
        }
    }

    void everySampleIsATilingThatKeepsFixedDominoes() {
        std::vector<Board> boards = awkwardBoards();
        boards.insert(boards.end(), {sketched("##"), sketched("LR"), Board(1, 50), Board(50, 50)});
        for (int seed = 0; seed < 60; ++seed)
            boards.push_back(tileableBoardWithOddHoles(5 + seed % 11, 6 + seed % 7, seed));
        for (const Board& board : boards)
            QCOMPARE(flawInTiling(board, Sampler::prepare(board)->sample(1).value()), "");
    }

    // These were recorded from this code. They guard what users have saved by its seed.
    void aSeedKeepsItsTiling() {
        const auto sampled = [](const Board& board) {
            return fingerprintOf(Sampler::prepare(board)->sample(2026, 1).value());
        };
        QCOMPARE(sampled(aztecDiamond(70)), 1009608687U);
        QCOMPARE(sampled(Board(30, 30)), 695727091U);
        QCOMPARE(sampled(pinnedDiamond(20)), 1851560893U);
    }

    void onlyAWholeDiamondIsOne() {
        QVERIFY(findDiamond(sketched("#####/LR..#/#..../#..../##..#")) == (Diamond{2, {3, 3}}));
        for (const Board& board :
             {Board(3, 4), Board(1, 4), Board(4, 1), pinnedDiamond(3), sketched("..##/..../..../#..#")})
            QVERIFY(!findDiamond(board));
    }

    void refusalsGiveTheReasonOrTheLimit() {
        const Error none = Sampler::prepare(mutilatedSquare(8)).error();
        QVERIFY(!none.pastLimit && QString::fromStdString(none.cause).contains("30 light and 32 dark"));
        const Error large = Sampler::prepare(Board(kMaxSampledSide, kMaxSampledSide + 2)).error();
        QVERIFY(large.pastLimit && QString::fromStdString(large.cause).contains("360,000"));
    }

    void eachMethodReportsAndStops() {
        for (const Board& board : {aztecDiamond(50), Board(100, 100), pinnedDiamond(40)}) {
            const Sampler sampler = Sampler::prepare(board).value();
            const auto work = [&](const Job& job) { return sampler.sample(1, 0, job); };
            QVERIFY(reportsRisingProgress(work));
            QVERIFY(stopsWhenAskedAt(0.1, work));
        }
    }
};

DOMINOSCOPE_SUITE(SamplerTest)

} // namespace dominoscope::testing

#include "sampler_test.moc"
