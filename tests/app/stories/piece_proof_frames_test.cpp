#include "app/paint/piece_painter.h"
#include "app/scenes/board/board_break.h"
#include "core/document/tray_edits.h"
#include "tests/app/stories/picture.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

using namespace app;

/// The frames of the proofs for any pieces, against what their captions claim.
class PieceProofFramesTest : public QObject {
    Q_OBJECT

    static Telling tellingOf(const char* board, const char* list, const char* story = "proof") {
        return {withTray(boardSubject(rectangleLess(board)), trayOf(list)), {setting::kStory.is(story)}};
    }

    static int countOf(const Picture& picture, const QString& text) {
        return static_cast<int>(std::count_if(picture.texts.begin(), picture.texts.end(),
                                              [&](const Picture::Text& each) { return each.text == text; }));
    }

private slots:
    void thePointsInTheCellsAddUpAsTheCaptionSays() {
        const Picture picture = tellingOf("13x13", "2x2,3x3").at(2);
        QVERIFY2(picture.says("91 − 78 = 13 points"), qPrintable(picture.caption));
        QCOMPARE(countOf(picture, "−1"), 78);
        QCOMPARE(countOf(picture, "1"), 91);
    }

    void noStepIsEmpty() {
        for (const auto& [board, list] :
             {std::pair("10x10", "I4"), {"5x5", "T4"}, {"2x30", "pentominoes:1"}, {"1x4", "O4"}, {"5x5", "Y5"}}) {
            const Telling telling = tellingOf(board, list);
            for (int step = 1; step <= telling.last(); ++step)
                QVERIFY2(!telling.at(step).caption.isEmpty() &&
                             telling.at(step).caption != telling.at(step - 1).caption,
                         list);
        }
    }

    void theStillOfATreeShowsEveryCaseWithItsLabel() {
        const Telling telling = tellingOf("6x8", "T4");
        const Picture still = telling.at(telling.last());
        int ends = 0;
        for (int step = 1; step < telling.last(); ++step) {
            const Picture picture = telling.at(step);
            if (!picture.says("This case fails")) continue;
            ++ends;
            QVERIFY(countOf(still, picture.caption.section(':', 0, 0)) > 0);
        }
        QVERIFY(ends > 1);
        QCOMPARE(still.numbers(), std::vector{ends});
        const auto isArmOfACross = [](const QPolygonF& line) { return line.size() == 2; };
        QCOMPARE(std::count_if(still.lines.begin(), still.lines.end(), isArmOfACross), 2 * ends);
    }

    void theLastTilingsCaptionStandsAlone() {
        const Telling telling = tellingOf("4x4", "T4");
        QCOMPARE(telling.at(telling.last()).caption, "A tiling of 16 cells by T tetrominoes. It is not the only one.");
    }

    void eachColoringStrikesOutAsManyCellsAsItSays() {
        for (const auto& [board, list] : {std::pair("8x8", "I3"), {"7x7", "I4"}, {"5x5", "L3"}, {"8x8", "T4"}}) {
            const Telling telling = tellingOf(board, (std::string(list) + ",1x1:1").c_str(), "removal");
            int struck = 0;
            for (int step = 1; step <= telling.last(); ++step) {
                if (telling.at(step).says("strikes out")) struck += telling.at(step).numbers().back();
            }
            int impossible = 0;
            for (Index at = 0; at < rectangleLess(board).slotCount(); ++at) {
                Board left = rectangleLess(board);
                if (std::exchange(left[at], Square::Blocked) == Square::Free)
                    impossible += everyPartition(left, trayOf(list), 1).empty() ? 1 : 0;
            }
            QCOMPARE(struck, impossible);
        }
    }

    void theLinesCarryTheCutsThatAreAddedUp() {
        const Telling telling(Board(4, 7), "fault-free");
        const Picture picture = telling.at(telling.last());
        QVERIFY2(picture.says("7 × 2 + 2 = 16 dominoes"), qPrintable(picture.caption));
        QCOMPARE(picture.discs.size(), 9U);
        int cuts = 0;
        for (const Picture::Disc& disc : picture.discs)
            cuts += picture.textAt(disc.at).toInt();
        QCOMPARE(cuts, 16);
    }

    void aBreakHidesNothingThatDiffers() {
        QVERIFY(BoardBreak::of(rectangleLess("3x200 -2,2"), {{0, 199}}));
        QVERIFY(!BoardBreak::of(rectangleLess("3x200 -2,100"), {}));
        QVERIFY(!BoardBreak::of(Board(200, 3), {{100, 1}}));
        QVERIFY(!BoardBreak::of(Board(3, 40), {}));
        for (const Board& board : {Board(3, 200), Board(200, 3)}) {
            const std::optional<BoardBreak> broken = BoardBreak::of(board, {});
            for (const Cell cell : {Cell{0, 0}, Cell{board.rows() - 1, board.columns() - 1}})
                QVERIFY(broken && broken->cellAt(broken->centerOf(cell)) == cell &&
                        broken->extentOf(board).contains(broken->boxOf(cell)));
        }
    }
};

DOMINOSCOPE_SUITE(PieceProofFramesTest)

} // namespace dominoscope::testing

#include "piece_proof_frames_test.moc"
