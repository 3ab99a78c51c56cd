#include "core/pieces/analysis.h"
#include "core/pieces/count.h"
#include "tests/bench/comparison.h"
#include "tests/bench/comparisons.h"
#include "tests/bench/dancing_links.h"
#include "tests/support/piece_problems.h"

namespace dominoscope::testing {

namespace {

Contender countingPieces(const char* board, const char* list, pieces::Selection selection = {}) {
    return {"ours", [=]() -> Work {
                return [selection, problem = PieceProblem{rectangleLess(board), trayOf(list)}] {
                    return pieces::countTilings(problem.board, problem.tray, selection, kNoHurry).value_or("");
                };
            }};
}

/// It gives up unless the verdict, or with no tiling the reason, is `expected`.
Contender analyzingPieces(const char* board, const char* list, std::string_view expected) {
    return {"ours", [=]() -> Work {
                return [expected, problem = PieceProblem{rectangleLess(board), trayOf(list)}] {
                    const pieces::Analysis analysis = pieces::analyze(problem.board, problem.tray);
                    const std::string_view word = analysis.verdict == pieces::Verdict::None ? wordFor(analysis.reason)
                                                                                            : wordFor(analysis.verdict);
                    return std::string(word == expected ? word : "");
                };
            }};
}

void comparePentominoes(const std::string& name, const char* board, double target) {
    const auto prepareLinks = [board]() -> Work {
        return [links = DancingLinks(rectangleLess(board), trayOf("pentominoes:1"))]() mutable {
            return std::to_string(links.countCovers());
        };
    };
    compare({"pieces/pentominoes/" + name,
             {countingPieces(board, "pentominoes:1"), {"dancing-links", prepareLinks}},
             Goal::TimesFaster,
             target});
}

void compareProof(const std::string& name, const char* board, const char* list) {
    compare({"pieces/proof/" + name, {analyzingPieces(board, list, "coloring")}, Goal::SecondsAtMost, 0.1});
}

} // namespace

void comparePieces() {
    comparePentominoes("6x10", "6x10", 30);
    comparePentominoes("8x8-center", "8x8 -4,4 -4,5 -5,4 -5,5", 5);
    comparePentominoes("8x8-holes", "8x8 -2,3 -3,7 -6,2 -7,5", 5);
    comparePentominoes("9x7-holes", "9x7 -2,2 -5,5 -8,3", 5);

    compareProof("T4", "30x30", "T4");
    compareProof("L4", "30x30", "L4");
    compareProof("I4", "30x30", "I4");
    compareProof("1x9", "30x30", "1x9");
    compareProof("I3", "29x29 -1,1", "I3");
    compareProof("squares", "29x29", "2x2,3x3");
    compareProof("T4-and-O4", "28x28", "T4:195,O4:1");
    compareProof("L3-and-S4", "29x29", "L3:0-55,S4");
    compareProof("F5-by-Clp", "30x30", "F5");
    compareProof("I3-and-L3", "6x6", "I3:11,L3:1");
    compareProof("L3-and-O4-101", "101x101", "L3:0-202,2x2");
    compare(
        {"pieces/proof/squares-2015", {analyzingPieces("2015x2015", "2x2,3x3", "coloring")}, Goal::SecondsAtMost, 2});

    compare({"pieces/tiling/T4-40", {analyzingPieces("40x40", "T4", "many")}, Goal::SecondsAtMost, 2});
    compare({"pieces/tiling/L3-32", {analyzingPieces("32x32 -5,7", "L3", "many")}, Goal::SecondsAtMost, 2});
    compare({"pieces/tiling/T4-1000", {analyzingPieces("1000x1000", "T4", "many")}});
    compare({"pieces/count/tetrominoes-8", {countingPieces("8x8", "tetrominoes")}, Goal::SecondsAtMost, 0.3});
    compare({"pieces/count/tetrominoes-10", {countingPieces("10x10", "tetrominoes")}});
    compare({"pieces/count/L3-15", {countingPieces("15x15", "L3")}});
    compare({"pieces/count/Y5-15", {countingPieces("15x15", "Y5")}});
    compare({"pieces/count/fault-free-10", {countingPieces("10x10", "1x2", {.faultFree = true})}});
}

} // namespace dominoscope::testing
