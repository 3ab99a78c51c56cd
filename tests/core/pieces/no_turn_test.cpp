#include "core/basics/random.h"
#include "core/pieces/analysis.h"
#include "core/pieces/count.h"
#include "core/pieces/faults.h"
#include "core/pieces/golomb.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/removal.h"
#include "core/pieces/search/patchwork.h"
#include "core/pieces/tray/tray_text.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

#include <map>

namespace dominoscope::pieces {

using namespace testing;

class NoTurnTest : public QObject {
    Q_OBJECT

    static Tray asDrawn(std::string_view list) { return readTray(list, true, false).value(); }

    static Partition movedBy(int bits, Partition parts) {
        Cell least{kAnyNumber, kAnyNumber};
        for (std::vector<Cell>& cells : parts) {
            for (Cell& cell : cells) {
                cell = {(bits & 1) != 0 ? -cell.row : cell.row, (bits & 2) != 0 ? -cell.column : cell.column};
                if ((bits & 4) != 0) std::swap(cell.row, cell.column);
                least = {std::min(least.row, cell.row), std::min(least.column, cell.column)};
            }
        }
        for (std::vector<Cell>& cells : parts) {
            for (Cell& cell : cells)
                cell = {cell.row - least.row, cell.column - least.column};
            std::sort(cells.begin(), cells.end());
        }
        std::sort(parts.begin(), parts.end());
        return parts;
    }

    static std::size_t classesAmong(const std::set<Partition>& all, const Tray& tray) {
        const auto limitsAfter = [&](int bits) {
            std::map<Partition, std::pair<std::int64_t, std::int64_t>> limits;
            for (const Piece& piece : tray.pieces) {
                if (piece.most == 0) continue;
                auto& [least, most] = limits[movedBy(bits, {piece.cells})];
                least += piece.least;
                most = std::min<std::int64_t>(most + piece.most, kAnyNumber);
            }
            return limits;
        };
        std::set<Partition> cornered;
        for (const Partition& partition : all)
            cornered.insert(movedBy(0, partition));
        std::set<Partition> classes;
        for (const Partition& partition : cornered) {
            Partition least = partition;
            for (int bits = 1; bits < 8; ++bits) {
                const Partition image = movedBy(bits, partition);
                if (image < least && cornered.contains(image) && limitsAfter(bits) == limitsAfter(0)) least = image;
            }
            classes.insert(least);
        }
        return classes.size();
    }

    /// Pieces that only slide seldom tile, so some come with some of their images.
    static PieceProblem slidingProblem(int seed, int extraCells = 0) {
        PieceProblem problem = randomPieceProblem(seed, seed % 2 == 0 ? 4 : 5, extraCells);
        problem.tray.turns = false;
        Random random(seed);
        const int bits = 1 + random.below(7);
        for (int rounds = random.below(3); rounds > 0 && problem.tray.count() <= 4; --rounds) {
            for (Piece piece : std::vector(problem.tray.pieces)) {
                piece.cells = movedBy(rounds == 1 ? bits : 3, {piece.cells})[0];
                piece.name = drawingOf(piece.cells);
                const auto isAlike = [&](const Piece& other) { return other.cells == piece.cells; };
                // Brute force tries every name for twins.
                if (std::none_of(problem.tray.pieces.begin(), problem.tray.pieces.end(), isAlike))
                    problem.tray.pieces.push_back(piece);
            }
        }
        return problem;
    }

private slots:
    void aRectangleLiesAsItIsWritten() {
        QCOMPARE(countTilings(Board(3, 4), asDrawn("1x2")).value(), "1");
        QCOMPARE(countTilings(Board(3, 4), asDrawn("2x1")).value(), "0");
        QVERIFY(!isPlainDominoes(asDrawn("1x2")));
        QCOMPARE(firstTwinsOf(asDrawn("1x2,2x1,##,L4,J4")), (std::vector{0, 1, 0, 3, 4}));
        QCOMPARE(countTilings(Board(24, 24), asDrawn("1x2,2x1")).value(),
                 countTilings(Board(24, 24), trayOf("1x2")).value());
    }

    void golombNeedsTurns() {
        const Board board = rectangleLess("4x4 -1,2");
        QVERIFY(!golombPieceOf(asDrawn("L3"), *deficientSquareOf(board)));
        QVERIFY(analyze(board, asDrawn("L3"), kNoHurry).verdict == Verdict::None);
    }

    void patchesSuitAStripEitherWayRound() {
        for (const auto& [board, list] : {std::pair(Board(3, 200), "3x5"), std::pair(Board(200, 3), "5x3")}) {
            Meter meter(kNoHurry, {});
            const std::optional<Tiling> tiling = tileInPatches(board, asDrawn(list), meter);
            QVERIFY(tiling && checkTiling(board, asDrawn(list), *tiling));
        }
    }

    void verdictsCountsAndListsAgreeWithBruteForce() {
        int tiled = 0;
        int merged = 0;
        for (int seed = 0; seed < 700; ++seed) {
            const PieceProblem problem = slidingProblem(seed);
            const auto& [board, tray] = problem;
            const std::string text = problem.text();
            const std::set<Partition> all = everyPartition(board, tray);
            const Analysis analysis = analyze(board, tray, kNoHurry);
            const Verdict expected = all.empty() ? Verdict::None : all.size() == 1 ? Verdict::Unique : Verdict::Many;
            QVERIFY2(analysis.verdict == expected, text.c_str());
            QVERIFY2(all.empty() || all.contains(partitionOf(analysis.tiling)), text.c_str());
            QVERIFY2(countTilings(board, tray, {}, kNoHurry).value() == std::to_string(all.size()), text.c_str());
            std::set<Partition> selected = all;
            const Selection selection{true, seed % 3 == 0};
            if (selection.faultFree) std::erase_if(selected, hasFaultLine);
            const std::size_t classes = classesAmong(selected, tray);
            QVERIFY2(countTilings(board, tray, selection, kNoHurry).value() == std::to_string(classes), text.c_str());
            const TilingPage page = listTilings(board, tray, 0, 20, selection, kNoHurry);
            QVERIFY2(page.tilings.size() == std::min<std::size_t>(classes, 20), text.c_str());
            tiled += all.empty() ? 0 : 1;
            merged += classes < selected.size() ? 1 : 0;
        }
        QVERIFY2(tiled >= 50 && merged >= 10, qPrintable(QString("%1 %2").arg(tiled).arg(merged)));
    }

    void aCountThatIsSplitByOnePieceAgrees() {
        const Tray tray = asDrawn("1x3:1,3x1:1,#./##:1,##/.#:1,1x2:1,2x1:1");
        const std::size_t expected = everyPartition(Board(4, 4), tray).size();
        QVERIFY(expected > 0);
        QCOMPARE(countTilings(Board(4, 4), tray).value(), std::to_string(expected));
    }

    void cellsThatCanBeLeftAgree() {
        for (int seed = 2000; seed < 2080; ++seed) {
            const PieceProblem problem = slidingProblem(seed, 1);
            const std::vector<Certainty> mayGo = removableCells(problem.board, problem.tray, kNoHurry);
            for (Index at = 0; at < problem.board.slotCount(); ++at) {
                if (!problem.board.isFree(at)) continue;
                Board less = problem.board;
                less[at] = Square::Blocked;
                QVERIFY2((mayGo[at] == Certainty::No) == everyPartition(less, problem.tray).empty(),
                         problem.text().c_str());
            }
        }
    }
};

DOMINOSCOPE_SUITE(NoTurnTest)

} // namespace dominoscope::pieces

#include "no_turn_test.moc"
