#include "app/tools/tools.h"
#include "app/workspace/list_patch.h"
#include "core/basics/random.h"
#include "core/document/laying.h"
#include "core/pieces/tray/tray_text.h"
#include "core/questions/question.h"
#include "tests/app/driver/window_driver.h"

#include <QSpinBox>

namespace dominoscope::testing {

class HandlingTest : public QObject {
    Q_OBJECT

    static Subject withPieces(const Board& board, const char* list, bool flips = true) {
        return withTray(boardSubject(board), pieces::readTray(list, flips).value());
    }

    static QStringList foundFor(WindowDriver& driver, const QString& words) {
        driver.trigger("find");
        QTest::keyClicks(&driver.find<QLineEdit>("finder"), words);
        const QAbstractItemModel& rows = *qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget())->model();
        QStringList names;
        for (int row = 0; row < rows.rowCount(); ++row)
            names << rows.index(row, 0).data().toString();
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        driver.settle();
        return names;
    }

private slots:
    void whatAnEditLiftsIsToldAndColorsStay() {
        WindowDriver driver;
        Subject subject = withPieces(Board(4, 4), "L4", false);
        QVERIFY(lay(subject, pieces::placementAt(0, trayOf(subject).pieces[0].cells, {0, 0})));
        subject.drawing()->colors = pieces::presetColoring(subject.board(), pieces::PatternKind::Rows);
        driver.window.workspace().open({subject});
        driver.settle();
        driver.trigger("rotate");
        QCOMPARE(driver.banner(), "");
        driver.trigger("mirror");
        QVERIFY2(driver.banner().startsWith("1 piece no longer fits"), qPrintable(driver.banner()));
        const pieces::Coloring colors = driver.document.subject().drawing()->colors;
        driver.trigger("invert");
        driver.trigger("invert");
        QVERIFY(!colors.empty() && driver.document.subject().drawing()->colors == colors);
    }

    void aStaleScenesToolAndKeysSuitTheNewSubject() {
        WindowDriver driver;
        Subject slow = withPieces(Board(15, 15), "Y5");
        const pieces::Placement laid = pieces::placementAt(0, trayOf(slow).pieces[0].cells, {5, 5});
        QVERIFY(lay(slow, laid));
        driver.window.workspace().open({slow});
        Editor& editor = driver.document.editor();
        editor.apply({withTray(slow, {})}, "Pieces");
        driver.settle();
        driver.trigger("lay");
        editor.undo();
        QVERIFY(driver.document.isStale());
        QVERIFY(editor.beginStroke(*driver.canvas.tool(), laid.cells[1]));
        editor.dragTo(laid.cells[2]);
        editor.endStroke();
        QVERIFY(laidOn(driver.document.subject()).empty() && driver.document.subject().board().dominoCount() == 0);
        QVERIFY(!editor.beginStroke(paintTool(), {0, 0}));
        for (const Control& control : driver.document.scene()->controls)
            QCOMPARE(driver.document.applies(control), control.group == Control::Group::Subject);
    }

    void theControlsOfAColoringStayAsTheyAreSet() {
        WindowDriver driver("rect:6x6");
        driver.choose("story", "colors");
        for (const char* preset : {"plain", "own", "chessboard", "rising"}) {
            driver.choose("preset", preset);
            for (const int colors : {4, 2}) {
                driver.find<QSpinBox>("pattern-colors").setValue(colors);
                driver.settle();
                QCOMPARE(driver.find<QSpinBox>("pattern-colors").value(), colors);
                QCOMPARE(driver.find<QComboBox>("preset").currentData(), preset);
            }
        }
    }

    void anUndoStepKeepsOnlyThePiecesThatItLifted() {
        Random random(1);
        std::vector<pieces::Placement> all;
        all.reserve(1000);
        for (int column = 0; column < 1000; ++column)
            all.push_back({0, {{0, column}}});
        for (int round = 0; round < 20; ++round) {
            std::vector<pieces::Placement> after = all;
            for (int lifted = 0; lifted < round; ++lifted)
                after.erase(after.begin() + random.below(static_cast<int>(after.size())));
            after.push_back({1, {{0, round}, {1, round}}});
            std::vector<pieces::Placement> before = all;
            const ListPatch patch(after, before);
            QVERIFY(before.empty() && std::cmp_equal(patch.size(), round));
            patch.restore(after, before);
            QVERIFY(before == all);
        }
    }

    void fillLiftsAllThatLiesInItsArea() {
        WindowDriver driver;
        Subject subject = withPieces(sketched("..#../..#.."), "1x1");
        for (const Cell cell : {Cell{0, 0}, Cell{0, 3}, Cell{1, 1}})
            lay(subject, {0, {cell}});
        driver.window.workspace().open({subject});
        driver.settle();
        driver.trigger("fill");
        driver.clickCell(1, 2);
        QCOMPARE(driver.board(), "###../###..");
        QVERIFY((laidOn(driver.document.subject()) == pieces::Tiling{{0, {{0, 3}}}}));
        driver.trigger("undo");
        QVERIFY(driver.document.subject() == subject);
    }

    void exploreListsEachQuestionUnderAsk() {
        WindowDriver driver("rect:4x4");
        const auto& explore = driver.find<QComboBox>("story");
        const auto rowOf = [&](const QString& text) {
            return explore.findText(text, Qt::MatchExactly | Qt::MatchCaseSensitive);
        };
        QVERIFY(rowOf("ASK") == 0 && rowOf("TRY") < rowOf("Try it yourself") &&
                rowOf("Try it yourself") < rowOf("WATCH"));
        for (const Question* question : questions()) {
            if (question->story == nullptr || !question->suits(driver.document.subject())) continue;
            const int row = rowOf(toQString(question->asked));
            QVERIFY2(row > 0 && row < rowOf("TRY"), question->story);
        }
    }

    void oneFieldFindsAnExampleALessonAQuestionAndACommand() {
        WindowDriver driver;
        QCOMPARE(foundFor(driver, "mutil chess").front(), "Mutilated chessboard");
        QCOMPARE(driver.verdict(), "No tiling");
        foundFor(driver, "invert");
        QCOMPARE(driver.document.subject().board().count(Square::Free), 2);
        foundFor(driver, "which cell");
        QCOMPARE(setting::kStory.in(driver.document.view().settings), "removal");
        QVERIFY(foundFor(driver, "lesson hall").contains("Hall's condition"));
        QCOMPARE(driver.window.lessons().lesson().title, "Hall's condition");
        QCOMPARE(foundFor(driver, "xyzzy"), QStringList{"Nothing has those words"});
    }
};

DOMINOSCOPE_SUITE(HandlingTest)

} // namespace dominoscope::testing

#include "handling_test.moc"
