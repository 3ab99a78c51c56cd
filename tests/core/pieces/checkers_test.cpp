#include "core/basics/random.h"
#include "core/pieces/analysis.h"
#include "core/pieces/cut_count.h"
#include "core/pieces/proofs/checkers.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

#include <numeric>

namespace dominoscope::pieces {

using namespace testing;

class CheckersTest : public QObject {
    Q_OBJECT
private slots:
    void aSpoiledTilingIsRefused() {
        const Board board(4, 4);
        const Tray tray = trayOf("T4,O4");
        const Tiling tiling = analyze(board, trayOf("T4"), kNoHurry).tiling;
        QVERIFY(checkTiling(board, tray, tiling));
        const std::vector<std::function<void(Tiling&)>> spoilers{
            [](Tiling& spoiled) { spoiled.pop_back(); },
            [](Tiling& spoiled) { spoiled.push_back(spoiled[0]); },
            [](Tiling& spoiled) { spoiled[0].piece = 1; },
            [](Tiling& spoiled) { spoiled[0].piece = 2; },
            [](Tiling& spoiled) { spoiled[0].piece = -1; },
            [](Tiling& spoiled) { spoiled[0].cells.clear(); },
            [](Tiling& spoiled) { spoiled[0].cells[0].row = -kAnyNumber; },
            [](Tiling& spoiled) { std::swap(spoiled[0].cells[0], spoiled[3].cells[3]); }};
        for (const auto& spoil : spoilers) {
            Tiling spoiled = tiling;
            spoil(spoiled);
            QVERIFY(!checkTiling(board, tray, spoiled));
        }
        QVERIFY(!checkTiling(board, trayOf("T4:0-3,O4"), tiling));
        QVERIFY(!checkTiling(board, trayOf("T4,O4:1"), tiling));
        QVERIFY(!checkTiling(rectangleLess("4x4 -2,2"), tray, tiling));
    }

    void aSpoiledCountOfCutsIsRefused() {
        const Board board(6, 6);
        const Tray tray = trayOf("1x2");
        const CutCount count = findCutCount(board, tray).value_or(CutCount{});
        QVERIFY(checkCutCount(board, tray, count));
        const std::vector<std::function<void(CutCount&)>> spoilers{
            [](CutCount& spoiled) { spoiled.lines.pop_back(); },
            [](CutCount& spoiled) { spoiled.lines.push_back(spoiled.lines[0]); },
            [](CutCount& spoiled) {
                spoiled.lines.push_back({{true, 6}, 36, 2});
            },
            [](CutCount& spoiled) { spoiled.lines[0].leastCuts = 3; },
            [](CutCount& spoiled) { spoiled.lines[0].cellsBefore = 8; },
            [](CutCount& spoiled) { spoiled.partsLeft.clear(); },
            [](CutCount& spoiled) { spoiled.unit = 4; },
            [](CutCount& spoiled) { spoiled.smallestPiece = 3; },
            [](CutCount& spoiled) { spoiled.mostLinesOfAPiece = 0; }};
        for (const auto& spoil : spoilers) {
            CutCount spoiled = count;
            spoil(spoiled);
            QVERIFY(!checkCutCount(board, tray, spoiled));
        }
    }

    void aFlippedPieceNeedsFlips() {
        const Tiling tiling = analyze(Board(2, 4), trayOf("J4", false), kNoHurry).tiling;
        QVERIFY(checkTiling(Board(2, 4), trayOf("L4"), tiling));
        QVERIFY(!checkTiling(Board(2, 4), trayOf("L4", false), tiling));
    }

    void weightsPassExactlyIfNoChoiceHasTheirTotal() {
        for (int seed = 0; seed < 1500; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed);
            const auto& [board, tray] = problem;
            Random random(seed);
            const int spread = std::array{2, 3, 9, 40}[seed % 4];
            Weights weights(board.slotCount());
            for (Index at = 0; at < board.slotCount(); ++at)
                weights[at] = board.isFree(at) ? static_cast<int>(random.below(spread)) - spread / 3 : 0;
            const bool proves = !everyTotal(board, tray, weights).contains(std::reduce(weights.begin(), weights.end()));
            QVERIFY2(checkWeights(board, tray, weights).has_value() == proves, problem.text().c_str());
        }
    }

    void spoiledWeightsAndColoringsAreRefused() {
        const Board board(10, 10);
        const Tray tray = trayOf("T4");
        WeightProof proof = analyze(board, tray, kNoHurry).weights.value_or(WeightProof{});
        QVERIFY(checkWeights(board, tray, proof.weights) && checkColoring(board, tray, proof.coloring));
        QVERIFY(!checkWeights(board, trayOf("T4,O4"), proof.weights));
        QVERIFY(!checkColoring(board, trayOf("T4,O4"), proof.coloring));
        QVERIFY(!checkWeights(board, tray, {}) && !checkColoring(board, tray, {}));

        Weights outside = proof.weights;
        outside[kNoCell] = 2;
        QVERIFY(!checkWeights(board, tray, outside));
        const Index middle = board.indexOf({4, 4});
        proof.weights[middle] ^= 1;
        QVERIFY(!checkWeights(board, tray, proof.weights));
        for (const int color : {proof.coloring[middle] ^ 1, kMaxColors}) {
            proof.coloring[middle] = color;
            QVERIFY(!checkColoring(board, tray, proof.coloring));
        }
    }

    void aTreeWithAnyStepSpoiledIsRefused() {
        const Board board(6, 8);
        const Tray tray = trayOf("T4");
        const CaseTree tree = analyze(board, tray, kNoHurry).cases;
        QVERIFY(checkCases(board, tray, tree));
        QVERIFY(!checkCases(board, tray, {}));
        QVERIFY(!checkCases(Board(8, 8), tray, tree));
        QVERIFY(!checkCases(board, trayOf("T4,L4"), tree));
        const std::vector<std::function<void(CaseStep&)>> spoilers{
            [](CaseStep& step) {
                step.cell = {-1, 0};
            },
            [](CaseStep& step) { ++step.ways; },
            [](CaseStep& step) { ++step.branch; },
            [](CaseStep& step) { step.parent = kMaxCaseSteps; },
            [](CaseStep& step) { step.kind = step.ways == 0 ? CaseStep::Kind::Forced : CaseStep::Kind::DeadEnd; },
            [](CaseStep& step) {
                step.placement.cells.push_back({5, 7});
            },
            [](CaseStep& step) { step.skipped.push_back(step.placement); }};
        for (std::size_t at = 0; at < tree.steps.size(); ++at) {
            for (const auto& spoil : spoilers) {
                CaseTree spoiled = tree;
                spoil(spoiled.steps[at]);
                QVERIFY(!checkCases(board, tray, spoiled));
            }
            QVERIFY(!checkCases(board, tray, {{tree.steps.begin(), tree.steps.begin() + at}}));
        }
    }

    void aCaseIsSkippedOnlyByATrueSymmetry() {
        const Tray tray = trayOf("S4");
        CaseTree tree = analyze(Board(8, 8), tray, kNoHurry).cases;
        QVERIFY(checkCases(Board(8, 8), tray, tree));
        QVERIFY(!checkCases(rectangleLess("8x8 -5,6"), tray, tree));
        tree.steps[0].skipped.clear();
        QVERIFY(!checkCases(Board(8, 8), tray, tree));
    }
};

DOMINOSCOPE_SUITE(CheckersTest)

} // namespace dominoscope::pieces

#include "checkers_test.moc"
