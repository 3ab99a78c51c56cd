#include "core/board/shapes.h"
#include "core/questions/task.h"
#include "tests/support/exhaustive_search.h"
#include "tests/support/sketches.h"
#include "tests/support/students.h"
#include "tests/support/suites.h"

#include <QTest>

#include <bit>
#include <set>

namespace dominoscope::testing {

namespace {

Subject coloringSubject(const Board& board) {
    return {ColoringBoard{{board}}};
}

Assessment assessed(const Task& task, const Board& start, const Board& theirs) {
    return judge(task, boardSubject(start), {boardSubject(theirs)});
}

Grade gradeOfMarks(const char* kind, const Subject& start, const std::vector<Cell>& marked) {
    return judge({kind}, start, {start, marked}).grade;
}

} // namespace

class TaskTest : public QObject {
    Q_OBJECT
private slots:
    void everyTilingIsRightAndEveryDeadEndIsWrong() {
        for (const Board& layout : everyLayout(Board(3, 4))) {
            const Grade open = layout.count(Square::Free) == 0 ? Grade::Right : Grade::Unfinished;
            QCOMPARE(assessed({"tile"}, Board(3, 4), layout).grade, everyTiling(layout).empty() ? Grade::Wrong : open);
        }
    }

    void everyLargestLayoutIsRight() {
        const Board board = sketched("#.../..../..#.");
        for (const Board& layout : everyLayout(board))
            QCOMPARE(assessed({"lay-most"}, board, layout).grade == Grade::Right,
                     layout.dominoCount() == mostDominoes(board));
    }

    void aForcedMoveMayBeFollowedByThoseItForces() {
        QCOMPARE(assessed({"forced-move"}, Board(1, 8), sketched("......LR")).grade, Grade::Right);
        QCOMPARE(assessed({"forced-move"}, Board(1, 8), sketched("LRLR..LR")).grade, Grade::Right);
        const Assessment guess = assessed({"forced-move"}, Board(1, 8), sketched("LR..LR.."));
        QCOMPARE(guess.grade, Grade::Wrong);
        QVERIFY((guess.marks == std::vector<Cell>{{0, 4}, {0, 5}}));
    }

    void blockingIsJudgedByTheTilingsThatAreLeft() {
        for (unsigned mask = 0; mask < 65536; ++mask) {
            const int blocked = std::popcount(mask);
            if (blocked > 5) continue;
            const Board board = fourByFour(mask);
            const std::size_t tilings = everyTiling(board).size();
            const bool even = 2 * std::popcount(mask & 0xA5A5U) == blocked;
            const auto isRight = [&](const char* kind) {
                return assessed({kind}, Board(4, 4), board).grade == Grade::Right;
            };
            QCOMPARE(isRight("block-pair"), blocked == 2 && tilings > 0);
            QCOMPARE(isRight("block-unique"), blocked <= 4 && tilings == 1);
            QCOMPARE(isRight("block-impossible"), even && tilings == 0);
        }
    }

    void exactlyTheCrowdedSetsAreRight() {
        const Board board = sketched(".#.#/..../.#..");
        int rightSets = 0;
        for (unsigned mask = 0; mask < 4096; ++mask) {
            std::vector<Cell> marked = cellsOf(board);
            std::erase_if(marked, [&](Cell cell) { return (mask >> (cell.row * 4 + cell.column) & 1U) == 0; });
            std::set<Cell> partners;
            std::set<int> colors;
            for (const Cell cell : marked) {
                colors.insert(board[cell] == Square::Free ? (cell.row + cell.column) % 2 : 2);
                for (const Cell other : freeNeighborsOf(board, cell))
                    partners.insert(other);
            }
            const bool crowded = colors.size() == 1 && !colors.contains(2) && partners.size() < marked.size();
            QCOMPARE(gradeOfMarks("mark-crowded", boardSubject(board), marked) == Grade::Right, crowded);
            rightSets += crowded ? 1 : 0;
        }
        QVERIFY(rightSets > 1);
    }

    void anyOddLineIsAProof() {
        const Subject start = coloringSubject(sketched("LRU./..D./LR.."));
        QCOMPARE(gradeOfMarks("mark-odd-line", start, {{0, 0}, {0, 1}, {0, 2}}), Grade::Right);
        QCOMPARE(gradeOfMarks("mark-odd-line", start, {{0, 0}, {0, 1}, {0, 2}, {0, 3}}), Grade::Right);
        QCOMPARE(gradeOfMarks("mark-odd-line", start, {{1, 2}}), Grade::Right);
        QCOMPARE(gradeOfMarks("mark-odd-line", start, {{0, 0}, {0, 1}}), Grade::Unfinished);
        QCOMPARE(gradeOfMarks("mark-odd-line", start, {{0, 0}, {2, 0}}), Grade::Wrong);
        QCOMPARE(gradeOfMarks("mark-odd-line", start, {{0, 0}, {1, 2}}), Grade::Wrong);
    }

    void everyBalancedPaintingIsRight() {
        const Subject start = coloringSubject(sketched("UULR/DDLR"));
        Attempt attempt{start};
        for (const Painting& painting : everyBalancedPainting(start.board())) {
            attempt.subject.as<ColoringBoard>()->painting = painting;
            QCOMPARE(judge({"paint"}, start, attempt).grade, Grade::Right);
        }
        attempt.subject.as<ColoringBoard>()->painting = sketchedPainting(start.board(), "WW../BB..");
        QCOMPARE(judge({"paint"}, start, attempt).grade, Grade::Unfinished);
        attempt.subject.as<ColoringBoard>()->painting = sketchedPainting(start.board(), "WBWB/BWWB");
        QVERIFY((judge({"paint"}, start, attempt).marks == std::vector<Cell>{{0, 2}, {1, 2}}));
    }

    void onlyAPaintableBoardBreaksTheParityRule() {
        const auto gradeOf = [](const char* rows) {
            return judge({"break-parity"}, coloringSubject(Board(3, 3)), {coloringSubject(sketched(rows))}).grade;
        };
        QCOMPARE(gradeOf("U.U/D.D/..."), Grade::Right);
        QCOMPARE(gradeOf("UU./DD./..."), Grade::Wrong);
        QCOMPARE(gradeOf("U../D../..."), Grade::Unfinished);
    }

    void flipsAreCountedDown() {
        QCOMPARE(english(assessed({"flip-to", "flat"}, sketched("UUUU/DDDD"), sketched("ULRU/DLRD")).why),
                 "From here it takes 3 more flips.");
        QCOMPARE(assessed({"flip-to", "flat"}, sketched("UUUU/DDDD"), sketched("LRLR/LRLR")).grade, Grade::Right);
    }

    void aNumberMayBeTypedInAnyUsualWay() {
        const Subject start = boardSubject(Board(8, 8));
        const auto assess = [&](const char* typed) { return judge({"number", "tilings"}, start, {start, {}, typed}); };
        for (const char* typed :
             {"12988816", " 12,988,816 ", "12 988 816", "12.988.816", "12\u202F988\u202F816", "012988816"})
            QCOMPARE(assess(typed).grade, Grade::Right);
        for (const char* typed : {"", "many", "1298881.6", "-12988816"})
            QCOMPARE(assess(typed).grade, Grade::Unfinished);
        QVERIFY(english(assess("9").why).find("larger") != std::string::npos);
        QVERIFY(english(assess("100000000000000000000000").why).find("smaller") != std::string::npos);
    }

    void verdictsComeFromTheBoard() {
        const auto rightChoice = [](const Task& task, const Subject& start) {
            return english(choicesOf(task).at(rightAttempt(task, start).value().choice));
        };
        QCOMPARE(rightChoice({"verdict"}, boardSubject(Board(1, 3))), "No tiling");
        QCOMPARE(rightChoice({"verdict"}, boardSubject(Board(1, 4))), "Exactly one");
        QCOMPARE(rightChoice({"verdict"}, boardSubject(Board(2, 4))), "More than one");
        QCOMPARE(rightChoice({"tileable"}, boardSubject(mutilatedSquare(4))), "No");
        QCOMPARE(rightChoice({"tileable"}, boardSubject(Board(4, 4))), "Yes");
        QCOMPARE(rightChoice({"paintable"}, coloringSubject(sketched("LR/.."))), "No");
        QCOMPARE(rightChoice({"paintable"}, coloringSubject(sketched("LR/LR"))), "Yes");
    }

    void changingTheQuestionIsNoAnswer() {
        QCOMPARE(assessed({"tile"}, Board(2, 2), sketched("LR/##")).grade, Grade::Wrong);
        QCOMPARE(assessed({"tile"}, Board(2, 2), sketched("LR")).grade, Grade::Wrong);
        QCOMPARE(assessed({"tile"}, sketched("LR/.."), sketched("UU/DD")).grade, Grade::Wrong);
    }

    void aTaskWithNoRightAnswerIsRefused() {
        for (const char* kind : {"", "tile", "forced-move", "block-pair", "block-unique", "paint", "flip-to", "choice"})
            QVERIFY2(!rightAttempt({kind}, boardSubject(mutilatedSquare(4))), kind);
        QVERIFY(!rightAttempt({"mark-crowded"}, boardSubject(Board(2, 2))));
        QCOMPARE(toolFor({}), TaskTool::None);
    }
};

DOMINOSCOPE_SUITE(TaskTest)

} // namespace dominoscope::testing

#include "task_test.moc"
