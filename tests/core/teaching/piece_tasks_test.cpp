#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "core/questions/task.h"
#include "tests/support/exhaustive_search.h"
#include "tests/support/sketches.h"
#include "tests/support/students.h"
#include "tests/support/suites.h"
#include <QTest>

namespace dominoscope::testing {

class PieceTasksTest : public QObject {
    Q_OBJECT
    static Subject asked(const Board& board, const char* list) {
        return withTray(boardSubject(board), pieces::readTray(list).value());
    }

private slots:
    void aColoringIsRightExactlyWhenItsCountsCannotBeMet() {
        // Both dominoes of this T would cover its middle, so it is a proof when no two of the three pairs add up.
        const Subject start = boardSubject(sketched(".../#.#"));
        const std::array<Cell, 4> cells{{{0, 1}, {0, 0}, {0, 2}, {1, 1}}};
        int proofs = 0;
        for (int bits = 1; bits < 15; ++bits) {
            Attempt attempt{start};
            attempt.subject.drawing()->colors.resize(start.board().slotCount());
            std::array<int, 4> color{};
            for (int at = 0; at < 4; ++at)
                attempt.subject.drawing()->colors[start.board().indexOf(cells[at])] = color[at] = bits >> at & 1;
            bool met = false;
            for (int one = 1; one < 4; ++one) {
                for (int other = 1; other < 4; ++other)
                    met |= 2 * color[0] + color[one] + color[other] == color[0] + color[1] + color[2] + color[3];
            }
            QCOMPARE(judge({"color-proof"}, start, attempt).grade, met ? Grade::Wrong : Grade::Right);
            proofs += met ? 0 : 1;
        }
        QVERIFY(proofs > 0);
    }

    void onlyFourCellsMayGo() {
        const Subject start = asked(Board(8, 8), "I3");
        for (const Cell cell : cellsOf(start.board())) {
            Attempt attempt{start};
            attempt.subject.drawing()->board[cell] = Square::Blocked;
            const bool mayGo = (cell.row == 2 || cell.row == 5) && (cell.column == 2 || cell.column == 5);
            QCOMPARE(judge({"block-one"}, start, attempt).grade, mayGo ? Grade::Right : Grade::Wrong);
        }
    }

    void aSingleCellOfTheTrayIsTheCellLeftUnlessTheAreaNeedsBoth() {
        const auto gradeWithout = [](const Subject& start, Cell cell) {
            Attempt attempt{start};
            attempt.subject.drawing()->board[cell] = Square::Blocked;
            return judge({"block-one"}, start, attempt).grade;
        };
        QCOMPARE(gradeWithout(asked(Board(8, 8), "I3,1x1:1"), {2, 2}), Grade::Right);
        QCOMPARE(gradeWithout(asked(Board(8, 8), "I3,1x1:1"), {0, 0}), Grade::Wrong);
        QCOMPARE(gradeWithout(asked(Board(1, 5), "I3,1x1:1"), {0, 0}), Grade::Right);
        QCOMPARE(gradeWithout(asked(Board(1, 5), "I3,1x1:1"), {0, 2}), Grade::Wrong);
    }

    void questionsAreAboutTheTray() {
        QCOMPARE(rightAttempt({"tileable"}, asked(Board(6, 6), "T4"))->choice, 1);
        QCOMPARE(rightAttempt({"verdict"}, asked(Board(2, 2), "O4"))->choice, 1);
        QCOMPARE(rightAttempt({"number", "tilings"}, asked(Board(4, 4), "tetrominoes"))->number, "117");
        QCOMPARE(piecesOn(rightAttempt({"tile"}, asked(Board(4, 4), "T4"))->subject).size(), 4U);
        QVERIFY(!rightAttempt({"number", "most-dominoes"}, asked(Board(4, 4), "T4")));
        QVERIFY(!rightAttempt({"tile-pieces"}, asked(Board(6, 6), "T4")));
        QVERIFY(!rightAttempt({"color-proof"}, asked(Board(4, 4), "T4")));
    }
};

DOMINOSCOPE_SUITE(PieceTasksTest)

} // namespace dominoscope::testing

#include "piece_tasks_test.moc"
