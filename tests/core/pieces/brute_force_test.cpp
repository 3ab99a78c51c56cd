#include "core/basics/random.h"
#include "core/pieces/coaching.h"
#include "core/pieces/count.h"
#include "core/pieces/cut_count.h"
#include "core/pieces/judging.h"
#include "core/pieces/left_cells.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/removal.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

#include <map>
#include <numeric>

namespace dominoscope::pieces {

using namespace testing;

class BruteForceTest : public QObject {
    Q_OBJECT

    static void verifyTelling(const PieceProblem& problem, const WeightProof& proof) {
        const auto& [board, tray] = problem;
        const std::set<std::int64_t> totals = everyTotal(board, tray, proof.weights);
        QCOMPARE(proof.total, std::reduce(proof.weights.begin(), proof.weights.end()));
        QVERIFY(!totals.contains(proof.total));
        for (Index at = 0; at < board.slotCount() && !proof.coloring.empty(); ++at)
            QVERIFY(!board.isFree(at) || proof.weights[at] == proof.colorWeights[proof.coloring[at]]);
        QCOMPARE(totals.empty(), proof.mismatch == Mismatch::Area || proof.mismatch == Mismatch::NoRoom);
        if (totals.empty()) return;
        QCOMPARE(proof.lowest, *totals.begin());
        QCOMPARE(proof.highest, *totals.rbegin());
        QCOMPARE(proof.mismatch == Mismatch::TooFew, proof.total > proof.highest);
        QCOMPARE(proof.mismatch == Mismatch::TooMany, proof.total < proof.lowest);
        QVERIFY(std::includes(totals.begin(), totals.end(), proof.reachable.begin(), proof.reachable.end()));
        if (proof.mismatch == Mismatch::Modulus) {
            for (const std::int64_t total : totals)
                QVERIFY((total - proof.total) % proof.modulus != 0);
        }
        for (int piece = 0; piece < tray.count(); ++piece) {
            for (const CoveredSum& covered : proof.pieces[piece].sums) {
                QVERIFY(canLay(board, tray, covered.example) && covered.example.piece == piece);
                QCOMPARE(weightUnder(board, proof.weights, covered.example.cells), covered.sum);
            }
        }
    }

    static void verifyChoice(const Tray& tray, const Judgement& judgement) {
        ColorCounts left = judgement.counts;
        std::vector<int> used(tray.count());
        for (const ChosenCover& chosen : judgement.choice) {
            used[chosen.piece] += chosen.times;
            for (int color = 0; color < kMaxColors; ++color)
                left[color] -= chosen.times * judgement.covers[chosen.piece][chosen.cover].counts[color];
        }
        QCOMPARE(left, ColorCounts{});
        for (int piece = 0; piece < tray.count(); ++piece)
            QVERIFY(used[piece] >= tray.pieces[piece].least && used[piece] <= tray.pieces[piece].most);
    }

    /// One of each class, if the selection is up to symmetry.
    static std::multiset<Partition> selectedFrom(const std::set<Partition>& all, const Tray& tray,
                                                 Selection selection) {
        std::set<Partition> selected;
        for (const Partition& partition : all) {
            if (!selection.faultFree || !hasFaultLine(partition))
                selected.insert(selection.upToSymmetry ? leastImageOf(partition, tray) : partition);
        }
        return {selected.begin(), selected.end()};
    }

private slots:
    void verdictsAndProofsAgree() {
        constexpr std::size_t kEnough = 200;
        std::map<std::string_view, int> seen;
        for (int seed = 0; seed < 1200; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed, seed % 8 == 0 ? 6 : 5);
            const auto& [board, tray] = problem;
            // Brute force tries every name for twins, which is too slow on a larger board.
            if (board.area() > 25 && tray.count() > 2) continue;
            const std::set<Partition> all = everyPartition(board, tray, kEnough);
            const auto isTiling = [&](const Tiling& tiling) {
                return all.size() == kEnough || all.contains(partitionOf(tiling));
            };
            const Analysis analysis = analyze(board, tray, kNoHurry);
            const Verdict expected = all.empty() ? Verdict::None : all.size() == 1 ? Verdict::Unique : Verdict::Many;
            QVERIFY2(analysis.verdict == expected, problem.text().c_str());
            ++seen[all.empty() ? wordFor(analysis.reason) : wordFor(expected)];
            if (analysis.hasTiling()) QVERIFY(isTiling(analysis.tiling));
            if (expected == Verdict::Many) {
                QVERIFY(isTiling(analysis.otherTiling));
                QVERIFY(partitionOf(analysis.tiling) != partitionOf(analysis.otherTiling));
            }
            if (analysis.weights) verifyTelling(problem, *analysis.weights);
            QVERIFY2(!QTest::currentTestFailed(), problem.text().c_str());
        }
        for (const char* const kind : {"area", "coloring", "cases", "unique", "many"})
            QVERIFY2(seen[kind] >= 3, kind);
    }

    void countsAndListsAgree() {
        constexpr int kLongestList = 60;
        for (int seed = 2000; seed < 2500; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed);
            const auto& [board, tray] = problem;
            const std::set<Partition> all = everyPartition(board, tray);
            const Selection selection{seed % 2 == 0, seed % 3 == 0};
            const std::multiset<Partition> expected = selectedFrom(all, tray, selection);
            QVERIFY2(countTilings(board, tray, {}, kNoHurry).value() == std::to_string(all.size()),
                     problem.text().c_str());
            QVERIFY2(countTilings(board, tray, selection, kNoHurry).value() == std::to_string(expected.size()),
                     problem.text().c_str());

            const TilingPage page = listTilings(board, tray, 0, kLongestList, selection, kNoHurry);
            QCOMPARE(page.moreFollow, expected.size() > kLongestList);
            QCOMPARE(page.tilings.size(), std::min<std::size_t>(expected.size(), kLongestList));
            std::multiset<Partition> listed;
            for (const Tiling& tiling : page.tilings)
                listed.insert(selection.upToSymmetry ? leastImageOf(partitionOf(tiling), tray) : partitionOf(tiling));
            QVERIFY2(std::includes(expected.begin(), expected.end(), listed.begin(), listed.end()),
                     problem.text().c_str());
            if (page.tilings.size() > 3)
                QVERIFY(listTilings(board, tray, 3, 1, selection, kNoHurry).tilings == std::vector(1, page.tilings[3]));
        }
    }

    void faultLinesAgree() {
        for (int seed = 3000; seed < 3300; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed);
            const auto& [board, tray] = problem;
            const std::multiset<Partition> faultFree =
                selectedFrom(everyPartition(board, tray), tray, {.faultFree = true});
            const FoundTiling found = findFaultFreeTiling(board, tray, kNoHurry);
            QVERIFY2(found.exists == (faultFree.empty() ? Certainty::No : Certainty::Yes), problem.text().c_str());
            QVERIFY(faultFree.empty() || faultFree.contains(partitionOf(found.tiling)));
            for (const Tiling& tiling : listTilings(board, tray, 0, 5, {}, kNoHurry).tilings)
                QCOMPARE(faultLinesOf(tiling).empty(), faultFree.contains(partitionOf(tiling)));
        }
    }

    void noLineCutsFewerPiecesThanIsCounted() {
        int counted = 0;
        for (int seed = 3300; seed < 3700; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed);
            const std::optional<CutCount> count = findCutCount(problem.board, problem.tray);
            if (!count) continue;
            const std::set<Partition> all = everyPartition(problem.board, problem.tray, 200);
            counted += all.empty() ? 0 : 1;
            for (const Partition& partition : all) {
                QVERIFY2(hasFaultLine(partition), problem.text().c_str());
                for (const CutCount::Line& each : count->lines) {
                    const auto isBefore = [&](Cell cell) {
                        return (each.line.horizontal ? cell.row : cell.column) < each.line.before;
                    };
                    const auto cuts =
                        std::count_if(partition.begin(), partition.end(), [&](const std::vector<Cell>& cells) {
                            return std::any_of(cells.begin(), cells.end(), isBefore) &&
                                   !std::all_of(cells.begin(), cells.end(), isBefore);
                        });
                    QVERIFY2(cuts == 0 || cuts >= each.leastCuts, problem.text().c_str());
                }
            }
        }
        QVERIFY2(counted >= 3, QByteArray::number(counted));
    }

    void strikesAndExamplesOfCellsThatAreLeftAgree() {
        int shown = 0;
        for (int seed = 4100; seed < 4130; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed, 5, 1);
            const auto tilingsWithout = [&](Cell cell) {
                Board left = problem.board;
                left[cell] = Square::Blocked;
                return everyPartition(left, problem.tray);
            };
            const LeftCells cells = findLeftCells(problem.board, problem.tray, kNoHurry);
            for (const Strike& strike : cells.strikes) {
                for (Index at = 0; at < problem.board.slotCount(); ++at)
                    QVERIFY(!problem.board.isFree(at) || !strike.strikes(at) ||
                            tilingsWithout(problem.board.cellAt(at)).empty());
            }
            for (const Leaving& example : cells.examples) {
                const std::set<Partition> all = tilingsWithout(example.cell);
                QVERIFY(all.contains(partitionOf(example.tiling)));
                QCOMPARE(example.count, std::to_string(all.size()));
            }
            shown += !cells.strikes.empty() && !cells.examples.empty() ? 1 : 0;
        }
        QVERIFY2(shown >= 3, QByteArray::number(shown));
    }

    void theMapOfRemovableCellsAgrees() {
        for (int seed = 4000; seed < 4100; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed, 5, 1);
            const std::vector<Certainty> answers = removableCells(problem.board, problem.tray, kNoHurry);
            for (Index at = 0; at < problem.board.slotCount(); ++at) {
                Board left = problem.board;
                const bool tiles = std::exchange(left[at], Square::Blocked) == Square::Free &&
                                   !everyPartition(left, problem.tray, 1).empty();
                QVERIFY2(answers[at] == (tiles ? Certainty::Yes : Certainty::No), problem.text().c_str());
            }
        }
    }

    void judgementsOfColoringsAgree() {
        int proofsBeyondArea = 0;
        for (int seed = 5000; seed < 5500; ++seed) {
            const int colors = 2 + seed % 5;
            const PieceProblem problem = randomPieceProblem(seed, colors <= 3 ? 5 : 4);
            const auto& [board, tray] = problem;
            Random random(seed);
            Coloring coloring = presetColoring(board, static_cast<PatternKind>(1 + random.below(7)), colors);
            for (std::uint8_t& color : coloring)
                color = seed % 3 == 0 ? random.below(colors) : color;
            const bool proves = !colorsCanAddUp(board, tray, coloring);
            const Judgement judgement = judgeColoring(board, tray, coloring, kNoHurry);
            QVERIFY2(judgement.proves == (proves ? Certainty::Yes : Certainty::No), problem.text().c_str());
            QCOMPARE(checkColoring(board, tray, coloring).has_value(), proves);
            if (judgement.proof) verifyTelling(problem, *judgement.proof);
            if (!proves) verifyChoice(tray, judgement);
            QVERIFY2(!QTest::currentTestFailed(), problem.text().c_str());
            proofsBeyondArea += judgement.proof && judgement.proof->pattern.kind != PatternKind::Plain ? 1 : 0;
        }
        QVERIFY(proofsBeyondArea >= 20);
    }

    void aFoundColoringIsJudgedAProof() {
        int colorings = 0;
        for (int seed = 6000; seed < 6100; ++seed) {
            const auto [board, tray] = randomPieceProblem(seed);
            if (!everyPartition(board, tray, 1).empty() && seed % 10 != 0) continue;
            const std::optional<WeightProof> proof = findProvingColoring(board, tray, kNoHurry);
            const Analysis analysis = analyze(board, tray, kNoHurry);
            QVERIFY(proof || !analysis.weights || analysis.weights->coloring.empty());
            if (!proof) continue;
            colorings += proof->pattern.kind != PatternKind::Plain ? 1 : 0;
            QVERIFY(!colorsCanAddUp(board, tray, proof->coloring));
            QCOMPARE(judgeColoring(board, tray, proof->coloring, kNoHurry).proves, Certainty::Yes);
        }
        QVERIFY2(colorings >= 10, QByteArray::number(colorings));
    }

    void followingHintsTilesEveryBoardThatCanBeTiled() {
        for (int seed = 7000; seed < 7200; ++seed) {
            const auto [board, tray] = randomPieceProblem(seed);
            Remainder left{board, tray};
            Tiling laid;
            while (const auto hint = findHint(left.board, left.tray, analyze(left.board, left.tray, kNoHurry))) {
                const std::vector<Cell>& cells = hint->placement.cells;
                QVERIFY(std::binary_search(cells.begin(), cells.end(), hint->cell));
                if (hint->forced) {
                    for (const Partition& partition : everyPartition(left.board, left.tray))
                        QVERIFY(std::binary_search(partition.begin(), partition.end(), cells));
                }
                laid.push_back(hint->placement);
                left = remainderAfter(board, tray, laid).value();
            }
            QCOMPARE(checkTiling(board, tray, laid).has_value(), !everyPartition(board, tray, 1).empty());
        }
    }

    void theFatalMoveIsTheFirstThatLeavesNoTiling() {
        for (int seed = 8000; seed < 8300; ++seed) {
            const auto [board, tray] = randomPieceProblem(seed);
            Random random(seed);
            Remainder left{board, tray};
            std::vector<Placement> moves;
            int expected = everyPartition(board, tray, 1).empty() ? 0 : -1;
            for (int tries = seed % 7; tries > 0; --tries) {
                const int piece = static_cast<int>(random.below(tray.count()));
                const std::set<std::vector<Cell>> places = everyPlacement(left.board, left.tray, piece);
                if (places.empty() || left.tray.pieces[piece].most == 0) continue;
                moves.push_back({piece, *std::next(places.begin(), static_cast<int>(random.below(places.size())))});
                left = remainderAfter(board, tray, moves).value();
                if (expected < 0 && everyPartition(left.board, left.tray, 1).empty())
                    expected = static_cast<int>(moves.size());
            }
            QCOMPARE(firstFatalMove(board, tray, moves, kNoHurry),
                     (expected < 0 ? FatalMove{Certainty::No} : FatalMove{Certainty::Yes, expected, true}));
        }
    }
};

DOMINOSCOPE_SUITE(BruteForceTest)

} // namespace dominoscope::pieces

#include "brute_force_test.moc"
