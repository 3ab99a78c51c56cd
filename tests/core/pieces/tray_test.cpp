#include "core/pieces/analysis.h"
#include "core/pieces/count.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/tray_text.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

#include <set>

namespace dominoscope::pieces {

using namespace testing;

class TrayTest : public QObject {
    Q_OBJECT
private slots:
    void aListReadsBackAsItIsWritten_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* list, const char* written) { QTest::newRow(list) << list << written; };
        row("T4:15,O4:1", "T4:15,O4:1");
        row(" t4:0-2 \t 2X3:1- ,", "T4:0-2,2x3:1-");
        row("2×3", "2x3");
        row("Pentominoes:1", "pentominoes:1");
        row("I3,L3", "trominoes");
        row("I3:1,L3:2", "I3:1,L3:2");
        row("..../.###/.#.#/.#", "###/#.#/#..");
        row("1x64,16x16:16777216", "1x64,16x16:16777216");
    }

    void aListReadsBackAsItIsWritten() {
        QFETCH(QString, list);
        const Result<Tray> tray = readTray(list.toStdString());
        QVERIFY(tray && checkTray(*tray));
        QTEST(QString::fromStdString(listOf(*tray)), "written");
        QCOMPARE(trayOf(listOf(*tray)), *tray);
    }

    void anErrorHasItsCauseAndColumn_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("column");
        QTest::addColumn<bool>("pastLimit");
        const auto row = [](const QString& list, const char* cause, int column, bool pastLimit = false) {
            QTest::newRow(qPrintable(list.left(24))) << list << cause << column << pastLimit;
        };
        row("", "expected a list", 1);
        row(" , ", "expected a list", 1);
        row("T4,Q7", "there is no piece \"Q7\"", 4);
        row("2×3,2x", "there is no piece", 5);
        row(":3", "expected a piece", 1);
        row("T4:", "expected how many", 4);
        row("T4:-1", "expected how many", 4);
        row("T4:1:2", "expected how many", 4);
        row("T4:3-2", "is empty", 4);
        row("##/#o", "a drawing has", 5);
        row("T4,../..", "at least one cell", 4);
        row("0x3", "at least one cell", 1);
        row("#.#", "hang together", 1);
        row("#./.#", "hang together", 1);
        row("#//#", "hang together", 1);
        row("1x65", "at most 64", 1, true);
        row("99999999999999999999x1", "at most 64", 1, true);
        row(QString(65, '#'), "at most 64", 1, true);
        row("17x16", "limit of 256", 1, true);
        row(QString("#####/").repeated(52), "at most 256", 1, true);
        row("T4:16777217", "at most 16,777,216", 4, true);
        row(QString("T4,").repeated(65), "at most 64 pieces", 193, true);
    }

    void anErrorHasItsCauseAndColumn() {
        QFETCH(QString, list);
        QFETCH(QString, cause);
        const Result<Tray> tray = readTray(list.toStdString());
        QVERIFY(!tray);
        QVERIFY2(QString::fromStdString(tray.error().cause).contains(cause), tray.error().cause.c_str());
        QTEST(tray.error().column, "column");
        QTEST(tray.error().pastLimit, "pastLimit");
    }

    void aTrayThatIsBuiltInCodeIsChecked() {
        QVERIFY(!checkTray({}));
        for (const Piece& piece :
             {Piece{"empty"}, Piece{"apart", {{0, 0}, {1, 1}}}, Piece{"adrift", {{1, 1}}},
              Piece{"twice", {{0, 0}, {0, 0}}}, Piece{"owed", {{0, 0}}, -1}, Piece{"crossed", {{0, 0}}, 2, 1}})
            QVERIFY2(!checkTray({{piece}}), piece.name.c_str());
    }

    void theSetsHoldEveryPolyominoOnce() {
        std::vector<std::size_t> fixedPolyominoes;
        for (const PieceSet& set : namedSets()) {
            std::set<Shape> shapes;
            for (const Piece& piece : set.pieces) {
                for (const Shape& shape : orientationsOf(piece.cells, !set.isOneSided))
                    QVERIFY(shapes.insert(shape).second);
            }
            fixedPolyominoes.push_back(shapes.size());
        }
        QCOMPARE(fixedPolyominoes, (std::vector<std::size_t>{6, 19, 63, 216, 19, 63}));
        QCOMPARE(drawingOf(trayOf("L4").pieces[0].cells), "#./#./##");
        QCOMPARE(drawingOf(trayOf("S4").pieces[0].cells), ".##/##.");
    }

    void drawnCellsGetTheirName() {
        QCOMPARE(pieceFromCells({{5, 5}, {6, 5}, {7, 5}, {6, 6}}).value().name, "T4");
        QCOMPARE(pieceFromCells(rectangleShape(3, 2)).value().name, "3x2");
        QVERIFY(!pieceFromCells({}) && !pieceFromCells({{0, 0}, {0, 2}}));
        QCOMPARE(wordsFor(trayOf("T4,1x2,3x3")), "T tetrominoes, dominoes and 3 × 3 squares");
    }

    void twinsShareTheirLimitsAndTheirTilings() {
        QCOMPARE(countTilings(Board(2, 4), trayOf("L4:1,J4:1"), {}, kNoHurry).value(), "2");
        QCOMPARE(countTilings(Board(2, 4), trayOf("L4:1,J4:1", false), {}, kNoHurry).value(), "0");
    }

    void aCoveredBoardHasTheEmptyTilingUnlessPiecesAreDemanded() {
        const Board board(2, 2, Square::Blocked);
        QCOMPARE(analyze(board, trayOf("T4"), kNoHurry).verdict, Verdict::Unique);
        QCOMPARE(countTilings(board, trayOf("T4"), {true, true}, kNoHurry).value(), "1");
        QCOMPARE(analyze(board, trayOf("T4:1"), kNoHurry).verdict, Verdict::None);
    }
};

DOMINOSCOPE_SUITE(TrayTest)

} // namespace dominoscope::pieces

#include "tray_test.moc"
