#include "core/board/shapes.h"
#include "core/counting/determinant_count.h"
#include "core/counting/modular_count.h"
#include "core/counting/probabilities.h"
#include "core/counting/tiling_list.h"
#include "core/heights/cube_surface.h"
#include "core/heights/flips.h"
#include "core/sampling/conditioning.h"
#include "core/sampling/coupling.h"
#include "core/sampling/lattice_paths.h"
#include "core/sampling/sampler.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/augmenting.h"
#include "core/tiling/coaching.h"
#include "core/tiling/forcing_set.h"
#include "core/tiling/matching.h"
#include "core/tiling/verdict_words.h"
#include "tests/support/certificates.h"
#include "tests/support/exhaustive_search.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"
#include "tests/support/triangle_boards.h"
#include "tests/support/uniformity.h"

#include <QTest>

#include <cmath>
#include <map>
#include <set>

namespace dominoscope::testing {

namespace {

mpz_class macMahon(int a, int b, int c) {
    mpq_class product = 1;
    for (int i = 1; i <= a; ++i) {
        for (int j = 1; j <= b; ++j)
            product = product * (i + j + c - 1) / (i + j - 1);
    }
    return product.get_num();
}

/// How many flips lead from `start` to each tiling, where a flip is any change of just six triangles.
std::map<std::string, int> flipDistances(const std::vector<Board>& tilings, const Board& start) {
    std::map<std::string, int> distances{{start.text(), 0}};
    std::vector<const Board*> queue{&start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Board& other : tilings) {
            int differing = 0;
            for (Index at = 0; at < other.slotCount(); ++at)
                differing += other[at] != (*queue[next])[at] ? 1 : 0;
            if (differing == 6 && distances.try_emplace(other.text(), distances[queue[next]->text()] + 1).second)
                queue.push_back(&other);
        }
    }
    return distances;
}

} // namespace

class LozengesTest : public QObject {
    Q_OBJECT
private slots:
    void verdictsAgreeWithBruteForceAndCarryTheirProofs() {
        std::set<Verdict> verdicts;
        std::set<Impossibility> reasons;
        for (const Board& board : smallTriangleBoards(1500)) {
            const Analysis analysis = analyze(board);
            QCOMPARE(flawInProof(board, analysis), "");
            QCOMPARE(static_cast<std::size_t>(analysis.verdict), std::min<std::size_t>(everyTiling(board).size(), 2));
            QCOMPARE(analysis.dominoesThatFit, mostDominoes(board));
            QCOMPARE(augment(board).uncovered, analysis.colors.total() - 2 * analysis.dominoesThatFit);
            const std::string words = english(tell(analysis)) + english(tellAside(analysis));
            for (const char* wrong : {"domino", "cell", "dark", "light", "color"})
                QVERIFY2(words.find(wrong) == std::string::npos, words.c_str());
            verdicts.insert(analysis.verdict);
            if (analysis.verdict == Verdict::None) reasons.insert(analysis.reason);
            if (const std::optional<Hint> hint = findHint(analysis)) {
                Board hinted = board;
                hinted.lay({board.cellAt(hint->cell), board.cellAt(hint->partner)});
                QCOMPARE(flawInLayout(board, hinted), "");
                QVERIFY(hasTiling(hinted));
            }
        }
        QCOMPARE(verdicts.size(), 3U);
        QCOMPARE(reasons.size(), 5U);
    }

    void largerBoardsGetALargestMatching() {
        for (int seed = 0; seed < 12; ++seed) {
            const Board board = withRandomHoles(lozengeHexagon(9 + seed, 14, 11), 2 * seed, seed);
            const Analysis analysis = analyze(board);
            QCOMPARE(flawInProof(board, analysis), "");
            QCOMPARE(analysis.dominoesThatFit, mostDominoes(board));
        }
    }

    void aTriangleTakesOneLozengeForEachDownTriangle() {
        for (int side = 1; side < 30; ++side) {
            const Analysis analysis = analyze(triangleOf(kTriangles, side).value());
            QVERIFY(analysis.verdict == Verdict::None);
            QCOMPARE(analysis.dominoesThatFit, side * (side - 1) / 2);
        }
    }

    void countsListsAndProbabilitiesAgreeWithBruteForce() {
        for (const Board& board : smallTriangleBoards(500)) {
            const std::vector<Board> all = everyTiling(board);
            QCOMPARE(countTilings(board).value(), std::to_string(all.size()));
            QCOMPARE(countByDeterminants(board)->get_ui(), all.size());
            for (const std::uint64_t modulus : {2, 12, 101})
                QCOMPARE(countTilingsModulo(board, modulus).value(), all.size() % modulus);
            const TilingList list = TilingList::prepare(board).value();
            QVERIFY(list.page(0, 2000)->tilings == all);
            if (all.empty()) continue;
            QVERIFY(list.page(std::ssize(all) - 1, 1)->tilings.front() == all.back());
            QVERIFY(std::abs(estimateTilings(board)->log10 - std::log10(all.size())) < 1e-9);
            const Probabilities chances = dominoProbabilities(board).value();
            for (const Cell cell : cellsOf(board)) {
                for (const Direction direction : {Direction::Right, Direction::Down}) {
                    const auto with = std::count_if(
                        all.begin(), all.end(), [&](const Board& each) { return each[cell] == halfToward(direction); });
                    QVERIFY(std::abs(chances.of(board, board.indexOf(cell), direction) -
                                     static_cast<double>(with) / static_cast<double>(all.size())) < 1e-9);
                }
            }
        }
    }

    void hexagonsHaveMacMahonsCount() {
        QCOMPARE(countTilings(lozengeHexagon(3, 3, 3)).value(), "980");
        for (const auto& [a, b, c] :
             std::vector<Coordinates>{{1, 1, 1}, {1, 5, 2}, {7, 2, 4}, {3, 9, 14}, {20, 20, 20}}) {
            const Board board = lozengeHexagon(a, b, c);
            const mpz_class expected = macMahon(a, b, c);
            QCOMPARE(countTilings(board).value(), expected.get_str());
            QCOMPARE(countByDeterminants(board)->get_str(), expected.get_str());
            QCOMPARE(countTilingsModulo(board, 1'000'000'007).value(), mpz_class(expected % 1'000'000'007).get_ui());
            QVERIFY(std::abs(estimateTilings(board)->log10 - std::log10(expected.get_d())) < 1e-9);
        }
    }

    void floatingPointSurvivesFrozenCornersAndOddHoles() {
        const Board board = hexagonWithOddHoles(24, 5);
        const ShortForm exact = shortFormOf(countTilings(board).value(), 5);
        const ShortForm estimate = estimateTilings(board)->shortForm(5);
        QCOMPARE(estimate.exponent, exact.exponent);
        QCOMPARE(estimate.mantissa, exact.mantissa);
        QVERIFY(dominoProbabilities(board).has_value());
        QCOMPARE(flawInTiling(board, Sampler::prepare(board)->sample(1).value()), "");
    }

    void eachSamplerIsUniform() {
        Board clipped = lozengeHexagon(2, 3, 2);
        clipped.lay(everyTiling(clipped).back().dominoAt(clipped.indexOf({2, 4})));
        Board cornerless = lozengeHexagon(2, 3, 3);
        cornerless.lay(everyTiling(cornerless).front().dominoAt(cornerless.indexOf({0, 2})));
        using enum SamplingMethod;
        for (const auto& [board, method] :
             std::vector<std::pair<Board, SamplingMethod>>{{lozengeHexagon(1, 1, 1), HexagonShuffling},
                                                           {lozengeHexagon(2, 2, 2), HexagonShuffling},
                                                           {lozengeHexagon(4, 1, 3), HexagonShuffling},
                                                           {lozengeHexagon(2, 4, 2), HexagonShuffling},
                                                           {lozengeHexagon(3, 3, 3), HexagonShuffling},
                                                           {cornerless, CouplingFromThePast},
                                                           {hexagonWithOddHoles(3, 1), ConditionalProbabilities}}) {
            const Sampler sampler = Sampler::prepare(board).value();
            QVERIFY2(sampler.method() == method, qPrintable(sketchOf(board)));
            QVERIFY2(looksUniform(board, [&](int number) { return sampler.sample(7, number).value(); }),
                     qPrintable(sketchOf(board)));
        }
        for (const Board& board : smallTriangleBoards(40)) {
            const std::size_t tilings = everyTiling(board).size();
            if (tilings < 2 || tilings > 100) continue;
            const Sampler sampler = Sampler::prepare(board).value();
            QVERIFY2(looksUniform(board, [&](int number) { return sampler.sample(7, number).value(); }),
                     qPrintable(sketchOf(board)));
        }
    }

    // By symmetry a stack fills half its box on average, and the variance is abc (a + b + c) / 12.
    void largeSamplesHaveTheRightVolume() {
        constexpr int kSamples = 200;
        const Board board = lozengeHexagon(9, 12, 7);
        const Coupling coupling(anyTiling(board).value(), {});
        const Sampler sampler = Sampler::prepare(board).value();
        for (const bool coupled : {false, true}) {
            double sum = 0;
            double squares = 0;
            for (int number = 0; number < kSamples; ++number) {
                Board tiling = coupled ? board : sampler.sample(3, number).value();
                if (coupled) coupling.sampleOn(tiling, number, {});
                QCOMPARE(flawInTiling(board, tiling), "");
                const double off = (static_cast<double>(CubeSurface(tiling, heightsOf(tiling)).cubeCount()) - 378) / 42;
                sum += off;
                squares += off * off;
            }
            QVERIFY(std::abs(sum) < 4 * std::sqrt(kSamples));
            QVERIFY(std::abs(squares - kSamples) < 4 * std::sqrt(2 * kSamples));
        }
    }

    void flipPathsAreShortestAndExtremesAreExtreme() {
        int blocked = 0;
        for (const Board& board : smallTriangleBoards(250)) {
            const std::vector<Board> all = everyTiling(board);
            if (all.empty() || all.size() > 200) continue;
            const std::map<std::string, int> distances = flipDistances(all, all.front());
            QCOMPARE(std::ssize(flippableBlocks(board, all.front())),
                     std::count_if(distances.begin(), distances.end(), [](const auto& to) { return to.second == 1; }));
            const Board lowest = extremeTiling(board, Extreme::Lowest).value();
            const Board highest = extremeTiling(board, Extreme::Highest).value();
            QCOMPARE(flawInTiling(board, lowest) + flawInTiling(board, highest), "");
            for (const Board& goal : all) {
                for (const std::vector<int>& gaps : {heightGaps(lowest, goal), heightGaps(goal, highest)})
                    QVERIFY(*std::min_element(gaps.begin(), gaps.end()) >= 0);
                const FlipPath path = shortestFlipPath(board, all.front(), goal).value();
                QCOMPARE(path.exists(), distances.contains(goal.text()));
                blocked += path.exists() ? 0 : 1;
                if (!path.exists()) continue;
                QCOMPARE(std::ssize(path.blocks), distances.at(goal.text()));
                Board walked = all.front();
                for (const Index block : path.blocks)
                    flip(walked, block);
                QVERIFY(walked == goal);
            }
        }
        QVERIFY(blocked > 0);
    }

    void aHexagonsTilingsAreTheStacksInABox() {
        const Board board = lozengeHexagon(2, 3, 4);
        std::set<std::map<Cell, int>> stacks;
        for (const Board& tiling : everyTiling(board)) {
            const CubeSurface surface(tiling, heightsOf(tiling));
            QVERIFY(surface.counts() == (std::array{12, 8, 6}));
            std::map<Cell, int> stack;
            for (const CubeSurface::Face& face : surface.faces()) {
                if (face.axis == 2)
                    stack[{face.corner[0] - surface.low()[0], face.corner[1] - surface.low()[1]}] =
                        face.corner[2] - surface.low()[2];
            }
            for (const auto& [place, height] : stack) {
                QVERIFY(place.row < 2 && place.column < 3 && height <= 4);
                QVERIFY(place.row == 0 || stack.at(shifted(place, {-1, 0})) >= height);
                QVERIFY(place.column == 0 || stack.at(shifted(place, {0, -1})) >= height);
            }
            stacks.insert(stack);
            for (const Index block : flippableBlocks(board, tiling)) {
                Board flipped = tiling;
                flip(flipped, block);
                const CubeSurface after(flipped, heightsOf(flipped));
                QCOMPARE(after.cubeCount() - surface.cubeCount(), flipAddsCube(tiling, block) ? 1 : -1);
                QVERIFY(after.cubeOfFlip(flipped, block) == surface.cubeOfFlip(tiling, block));
            }
            QCOMPARE(latticePathsOf(tiling, Compass(tiling)).size(), 3U);
        }
        QCOMPARE(stacks.size(), macMahon(2, 3, 4).get_ui());
        const Board empty = extremeTiling(board, Extreme::Lowest).value();
        QCOMPARE(CubeSurface(empty, heightsOf(empty)).cubeCount(), 0);
    }

    void anOddHoleMakesHeightsManyValued() {
        const Heights heights = heightsOf(anyTiling(hexagonWithOddHoles(6, 2)).value());
        QCOMPARE(heights.hole.size(), 4U);
        QCOMPARE(heights.risePerTurn, 6);
        for (const Board& board : smallTriangleBoards(400)) {
            const std::optional<Board> tiling = anyTiling(board);
            if (!tiling || heightsOf(*tiling).manyValued()) continue;
            const Heights found = heightsOf(*tiling);
            for (const Cell cell : cellsOf(*tiling)) {
                if (!isHalf((*tiling)[cell])) continue;
                std::set<int> around;
                for (const Cell corner : cornersOfTriangle(cell))
                    around.insert(found.at(corner).value());
                QVERIFY2(around.size() == 3 && *around.rbegin() - *around.begin() == 2, qPrintable(sketchOf(*tiling)));
            }
        }
    }

    void forcingSetsAreSmallest() {
        for (const Board& board : smallTriangleBoards(120)) {
            const std::vector<Board> all = everyTiling(board);
            if (all.empty() || all.size() > 200) continue;
            std::size_t fewest = board.area();
            for (const Board& tiling : all) {
                const ForcingSet set = fewestForcing(board, tiling).value();
                QVERIFY(everyTiling(set.laidOn(board)) == std::vector{tiling});
                // As many cycles side by side need one lozenge each.
                std::set<Index> seen;
                QCOMPARE(set.cycles.size(), set.dominoes.size());
                for (const Cycle& cycle : set.cycles) {
                    QVERIFY(cycle.size() >= 6);
                    QCOMPARE(flawInTiling(board, slideAlong(tiling, cycle)), "");
                    for (const Index at : cycle)
                        QVERIFY(seen.insert(at).second);
                }
                fewest = std::min(fewest, set.dominoes.size());
            }
            const ForcingSet any = fewestForcingAny(board).value();
            QCOMPARE(any.dominoes.size(), fewest);
            QCOMPARE(everyTiling(any.laidOn(board)).size(), 1U);
        }
    }

    void hexagonsAndCubesAreRefused() {
        for (const Board& board : {Board(4, 4, Square::Free, kHexagons), boxOfCubes(2, 2, 2).value()}) {
            QVERIFY(!countTilings(board) && !estimateTilings(board) && !countTilingsModulo(board, 7));
            QVERIFY(!dominoProbabilities(board) && !TilingList::prepare(board) && !Sampler::prepare(board));
            QVERIFY(!extremeTiling(board, Extreme::Lowest) && !shortestFlipPath(board, board, board));
            QVERIFY(!fewestForcingAny(board) && !fewestForcing(board, board) && !checkForcedTilingSize(board));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)analyze(board));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)hasTiling(board));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)force(board));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)maximumMatching(board));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)augment(board));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)countingEffort(board));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)heightsOf(board));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)flippableBlocks(board, board));
        }
    }
};

DOMINOSCOPE_SUITE(LozengesTest)

} // namespace dominoscope::testing

#include "lozenges_test.moc"
