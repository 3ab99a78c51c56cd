#include "core/basics/random.h"
#include "core/counting/count.h"
#include "core/sampling/sampler.h"
#include "core/tiling/analysis.h"
#include "tests/bench/boards.h"
#include "tests/bench/comparison.h"
#include "tests/bench/comparisons.h"
#include "tests/support/triangle_boards.h"

namespace dominoscope::testing {

namespace {

/// It has 1,003,686 triangles.
constexpr int kMillionHexagonSide = 409;

Board millionTriangles() {
    return lozengeHexagon(kMillionHexagonSide, kMillionHexagonSide, kMillionHexagonSide);
}

Board millionWithoutLozenges(double share) {
    return withoutDominoes(Sampler::prepare(millionTriangles())->sample(1).value(), share);
}

/// The six triangles around its middle are blocked.
Board hexagonWithAHole(int side) {
    Board board = lozengeHexagon(side, side, side);
    const int first = findHexagon(board)->first.column + side - 1;
    for (const int row : {side - 1, side}) {
        for (int column = first; column < first + 3; ++column)
            board[Cell{row, column}] = Square::Blocked;
    }
    return board;
}

void compareOn(const std::string& name, const std::function<Board()>& make, std::string (*work)(const Board&),
               double seconds) {
    compare({"lozenges/" + name,
             {{"ours", [=]() -> Work { return [work, board = make()] { return work(board); }; }}},
             seconds > 0 ? Goal::SecondsAtMost : Goal::None,
             seconds});
}

} // namespace

void compareLozenges() {
    const auto verdict = [](const Board& board) { return std::to_string(analyze(board).dominoesThatFit); };
    const auto count = [](const Board& board) { return countTilings(board).value(); };
    const auto sample = [](const Board& board) { return Sampler::prepare(board)->sample(1).value().text(); };
    compareOn("verdict-whole", millionTriangles, verdict, 0.2);
    compareOn(
        "verdict-two-holes", [] { return hexagonWithOddHoles(kMillionHexagonSide, 41); }, verdict, 0.2);
    compareOn(
        "verdict-triangles-0.1%", [] { return withRandomHoles(millionTriangles(), 500, 1); }, verdict, 0.2);
    compareOn(
        "verdict-triangles-1%", [] { return withRandomHoles(millionTriangles(), 5'000, 1); }, verdict, 0.2);
    compareOn(
        "verdict-triangles-10%", [] { return withRandomHoles(millionTriangles(), 50'000, 1); }, verdict, 0.2);
    compareOn(
        "verdict-lozenges-5%", [] { return millionWithoutLozenges(0.05); }, verdict, 0.2);
    compareOn(
        "count-50-hole", [] { return hexagonWithAHole(50); }, count, 1);
    compareOn(
        "count-50-odd-holes", [] { return hexagonWithOddHoles(50, 5); }, count, 1);
    compareOn(
        "sample-100", [] { return lozengeHexagon(100, 100, 100); }, sample, 2);
    compareOn(
        "sample-100-hole", [] { return hexagonWithAHole(100); }, sample, 0);
}

} // namespace dominoscope::testing
