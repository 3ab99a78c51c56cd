// A program written against the public headers that release 1.1 added. It never changes, and must keep working.
#include <dominoscope/counting/modular_count.h>
#include <dominoscope/pieces/analysis.h>
#include <dominoscope/pieces/coaching.h>
#include <dominoscope/pieces/count.h>
#include <dominoscope/pieces/faults.h>
#include <dominoscope/pieces/golomb.h>
#include <dominoscope/pieces/judging.h>
#include <dominoscope/pieces/proofs/case_tree.h>
#include <dominoscope/pieces/proofs/checkers.h>
#include <dominoscope/pieces/proofs/coloring.h>
#include <dominoscope/pieces/proofs/weight_proof.h>
#include <dominoscope/pieces/removal.h>
#include <dominoscope/pieces/search/budget.h>
#include <dominoscope/pieces/tray/catalog.h>
#include <dominoscope/pieces/tray/placement.h>
#include <dominoscope/pieces/tray/shape.h>
#include <dominoscope/pieces/tray/tray.h>
#include <dominoscope/pieces/tray/tray_text.h>
#include <dominoscope/problems/castle/castle.h>
#include <dominoscope/problems/crazy/crazy.h>

#include <algorithm>
#include <iostream>

using namespace dominoscope::pieces;
using dominoscope::Board;
using dominoscope::Cell;
using dominoscope::Square;

namespace {

int failures = 0;

void expect(bool holds, const char* what) {
    if (holds) return;
    std::cerr << "no longer true: " << what << '\n';
    ++failures;
}

void useTrays() {
    const Tray tray = readTray("L3:2,2x2", false).value();
    expect(tray.count() == 2 && !tray.flips && tray.pieces[0].least == 2 && tray.pieces[1].most == kAnyNumber,
           "limits");
    expect(readTray(listOf(tray), false) == tray && checkTray(tray) && !checkShape({}), "lists");
    expect(isPlainDominoes(Tray{{Piece{"1x2", rectangleShape(1, 2), 0, kAnyNumber}}, true}), "dominoes");
    const Shape ell = shapeOf({{5, 5}, {6, 5}, {6, 6}});
    expect(drawingOf(ell) == "#./##" && heightOf(ell) == 2 && widthOf(ell) == 2 && isConnected(ell), "shapes");
    expect(orientationsOf(ell, true).size() == 4 && turned(ell) != ell && flipped(flipped(ell)) == ell, "turns");
    expect(pieceFromCells(ell)->name == "L3" && !wordsFor(tray).empty() && !wordsFor(tray.pieces[0], true).empty(),
           "names");
    const Tray twins = readTray("L4,J4").value();
    expect(firstTwinsOf(twins) == std::vector{0, 0} && withTwinsMerged(twins).pieces[1].most == 0, "twins");
    expect(setAt(readTray("pentominoes").value(), 0)->pieces.size() == 12 && !namedSets().empty() &&
               !namedPieces().empty(),
           "sets");
}

void useProofs() {
    const Board board(10, 10);
    const Tray tray = readTray("T4").value();
    const Analysis none = analyze(board, tray, Budget{60, 1 << 30, 1});
    expect(wordFor(none.verdict) == "none" && none.reason == Reason::Coloring && none.shortage == Shortage::None, "T4");
    const WeightProof& proof = none.weights.value();
    expect(checkWeights(board, tray, proof.weights) && proof.area == 100 && proof.piecesNeeded == 25 &&
               proof.mismatch == Mismatch::Modulus && proof.modulus == 2 &&
               proof.pattern.kind == PatternKind::Chessboard,
           "weights");
    const CoveredSum& covered = proof.pieces[0].sums[0];
    expect(weightUnder(board, proof.weights, covered.example.cells) == covered.sum, "sums");
    const Coloring colors = presetColoring(board, PatternKind::Chessboard);
    expect(judgeColoring(board, tray, colors).proves == Answer::Yes && checkColoring(board, tray, colors) &&
               colorCountsOf(board, colors)[0] == 50 && findProvingColoring(board, tray),
           "colorings");
    const CaseTree tree{{CaseStep{CaseStep::Kind::DeadEnd, Cell{0, 0}}}};
    expect(checkCases(Board(1, 4), tray, tree) && tree.deadEndCount() == 1 && tree.lyingAt(0).empty(), "cases");
}

void useTilings() {
    const Board board(2, 3);
    const Tray tray = readTray("L3").value();
    const Analysis many = analyze(board, tray);
    expect(many.verdict == Verdict::Many && checkTiling(board, tray, many.otherTiling), "tilings");
    expect(countTilings(board, tray) == "2" && countTilings(board, tray, Selection{true, false}) == "1", "counts");
    expect(listTilings(board, tray, 1, 5).tilings.size() == 1 && faultLinesOf(many.tiling).empty(), "lists");
    expect(findFaultFreeTiling(board, tray).exists == Answer::Yes && dominoesOn(board).empty(), "faults");
    const Placement middle = placementAt(0, tray.pieces[0].cells, {0, 1});
    expect(canLay(board, tray, middle) && remainderAfter(board, tray, {middle})->board.count(Square::Free) == 3,
           "laying");
    expect(firstFatalMove(board, tray, {middle}) == FatalMove{Answer::Yes, 1, true} && findHint(board, tray, many),
           "coaching");
    const std::vector<Answer> mayGo = removableCells(Board(8, 8), readTray("I3").value());
    expect(std::count(mayGo.begin(), mayGo.end(), Answer::Yes) == 4, "removal");
    Board deficient(4, 4);
    deficient[Cell{0, 0}] = Square::Blocked;
    expect(golombPieceOf(tray, deficientSquareOf(deficient).value()) == 0 &&
               golombInduction(deficient)->tiling(0).size() == 5,
           "Golomb");
}

} // namespace

int main() {
    useTrays();
    useProofs();
    useTilings();
    expect(dominoscope::countTilingsModulo(Board(8, 8), 1000) == 816, "a remainder");
    const dominoscope::crazy::Answer checkers{Board(2, 2), {}};
    const dominoscope::castle::Answer castle{1, {}};
    expect(checkers.board.area() == 4 && castle.colorCount == 1, "answers");
    return failures;
}
