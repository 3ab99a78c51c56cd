#include "core/pieces/analysis.h"
#include "core/pieces/count.h"
#include "tests/bench/comparison.h"
#include "tests/bench/comparisons.h"
#include "tests/bench/dancing_links.h"
#include "tests/bench/usage.h"
#include "tests/support/piece_problems.h"

namespace dominoscope::testing {

namespace {

Contender countingPieces(const char* board, const char* list, pieces::Selection selection = {}) {
    return {"ours", [=]() -> Work {
                return [selection, problem = problemOf(board, list)] {
                    return pieces::countTilings(problem.board, problem.tray, selection, kNoHurry).value_or("");
                };
            }};
}

/// It gives up unless the verdict, or with no tiling the reason, is `expected`.
Contender analyzingPieces(const char* board, const char* list, std::string_view expected) {
    return {"ours", [=]() -> Work {
                return [expected, problem = problemOf(board, list)] {
                    const pieces::Analysis analysis = pieces::analyze(problem.board, problem.tray);
                    const std::string_view word = analysis.verdict == pieces::Verdict::None ? wordFor(analysis.reason)
                                                                                            : wordFor(analysis.verdict);
                    return std::string(word == expected ? word : "");
                };
            }};
}

Contender dancingLinksOn(const char* board, const char* list, const char* name = "dancing-links") {
    return {name, [=]() -> Work {
                const PieceProblem problem = problemOf(board, list);
                return [links = DancingLinks(problem.board, problem.tray)]() mutable {
                    return std::to_string(links.countCovers());
                };
            }};
}

void compareWithLinks(const std::string& name, const char* board, const char* list, double target) {
    compare({"pieces/" + name, {countingPieces(board, list), dancingLinksOn(board, list)}, Goal::TimesFaster, target});
}

/// It gives up unless its result is the published one.
Contender expecting(const char* published, const Contender& contender) {
    return {contender.name, [=]() -> Work {
                return [published, work = contender.prepare()] { return work() == published ? published : ""; };
            }};
}

void compareProof(const std::string& name, const char* board, const char* list) {
    compare({"pieces/proof/" + name, {analyzingPieces(board, list, "coloring")}, Goal::SecondsAtMost, 0.1});
}

} // namespace

void comparePieces() {
    compareWithLinks("pentominoes/6x10", "6x10", "pentominoes:1", 150);
    compareWithLinks("pentominoes/8x8-center", "8x8 -4,4 -4,5 -5,4 -5,5", "pentominoes:1", 20);
    compareWithLinks("pentominoes/8x8-holes", "8x8 -2,3 -3,7 -6,2 -7,5", "pentominoes:1", 20);
    compareWithLinks("pentominoes/9x7-holes", "9x7 -2,2 -5,5 -8,3", "pentominoes:1", 20);
    compareWithLinks("hexiamonds", "rhombus:6x6", "hexiamonds:1", 10);
    compareWithLinks("soma", "box:3x3x3", "soma:1", 10);
    // The fastest other solver that was found takes 1.4 times as long as this baseline.
    compare({"pieces/pentominoes/3x4x5",
             {expecting("3940", countingPieces("box:3x4x5", "pentominoes:1", {.upToSymmetry = true})),
              dancingLinksOn("6x10", "pentominoes:1", "dancing-links-6x10")},
             Goal::TimesSlowerAtMost,
             0.7});
    const Contender oneSided =
        expecting("2567183", countingPieces("6x15", "one-sided-pentominoes:1", {.upToSymmetry = true}));
    compare({"pieces/one-sided/6x15", {oneSided}, Goal::SecondsAtMost, 120});
    compare({"pieces/one-sided/6x15-memory", {oneSided}, Goal::MegabytesAtMost, 1024});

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
    compare(
        {"pieces/tiling/72-and-gaps", {analyzingPieces("24x27", kSeventyTwoPieces, "many")}, Goal::SecondsAtMost, 0.1});
    compare({"pieces/tiling/T4-1000", {analyzingPieces("1000x1000", "T4", "many")}});
    compare({"pieces/count/tetrominoes-8", {countingPieces("8x8", "tetrominoes")}, Goal::SecondsAtMost, 0.3});
    compare({"pieces/count/tetrominoes-10", {countingPieces("10x10", "tetrominoes")}});
    compare({"pieces/count/L3-15", {countingPieces("15x15", "L3")}});
    compare({"pieces/count/Y5-15", {countingPieces("15x15", "Y5")}});
    compare({"pieces/count/dominoes-4x4x8", {countingPieces("box:4x4x8", "1x1x2")}});
    compare({"pieces/count/fault-free-10", {countingPieces("10x10", "1x2", {.faultFree = true})}});
}

void comparePieceCommands(const std::filesystem::path& program, const std::filesystem::path& folder) {
    const auto running = [=](std::vector<std::string> words, bool succeeds) {
        words.insert(words.begin(), program);
        return Contender{"command", [=]() -> Work {
                             return [=] { return runProgram(words, folder / "output") == succeeds ? "ran" : ""; };
                         }};
    };
    compare({"pieces/command/analyze-2048",
             {running({"analyze", "rect:2048x2048", "--pieces", "1x1,L3", "--json"}, true)},
             Goal::MegabytesAtMost,
             400});
    // These two have a second for reading the board and for drawing.
    compare({"pieces/command/count-2-seconds",
             {running({"count", "rect:4096x4096", "--pieces", "1x2", "--seconds", "2"}, false)},
             Goal::SecondsAtMost,
             3});
    const Contender rendering = running(
        {"render", "rect:4096x4096", "--story", "fault-free", "--seconds", "2", "-o", folder / "faults.png"}, true);
    compare({"pieces/command/fault-free-2-seconds", {rendering}, Goal::SecondsAtMost, 3});
    compare({"pieces/command/fault-free-memory", {rendering}, Goal::MegabytesAtMost, 1024});
}

} // namespace dominoscope::testing
