#include "core/document/source.h"
#include "core/document/tray_edits.h"
#include "core/formats/tray_file.h"
#include "core/pieces/tray/catalog.h"
#include "core/text/text.h"
#include "tests/support/retyping.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QTest>

#include <map>

namespace dominoscope::testing {

/// Pieces as people name them, draw them and keep them in files.
class PieceTextTest : public QObject {
    Q_OBJECT

    /// The list, or the message.
    static QString outcomeOf(const Result<pieces::TrayReading>& reading) {
        return QString::fromStdString(reading ? pieces::shortListOf(reading->tray) : reading.error().message(""));
    }

    static QString noteOrMessageOf(const std::string& text, const SourceOptions& options = {}) {
        const Result<Source> source = readSource(text, options);
        return QString::fromStdString(source ? english(source->note) : source.error().message(""));
    }

private slots:
    void theSetsHaveTheirPublishedSizes() {
        const std::map<std::string, int> sizes{{"trominoes", 2},
                                               {"tetrominoes", 5},
                                               {"pentominoes", 12},
                                               {"hexominoes", 35},
                                               {"tetriamonds", 3},
                                               {"pentiamonds", 4},
                                               {"hexiamonds", 12},
                                               {"trihexes", 3},
                                               {"tetrahexes", 7},
                                               {"pentahexes", 22},
                                               {"soma", 7},
                                               {"tetracubes", 8},
                                               {"pentacubes", 29},
                                               {"one-sided-tetrominoes", 7},
                                               {"one-sided-pentominoes", 18}};
        for (const Grid grid : kGrids) {
            for (const pieces::PieceSet& set : pieces::namedSets(grid)) {
                const pieces::Tray tray = pieces::readTray(set.name, true, true, grid).value();
                QCOMPARE(tray.count(), sizes.at(set.name));
                QCOMPARE(pieces::shortListOf(tray), set.name);
                QVERIFY2(checkTray(tray) && withTwinsMerged(tray) == tray, set.name.c_str());
                for (const pieces::Piece& piece : tray.pieces)
                    QVERIFY2(pieces::readTray(piece.name, true, true, grid).value().pieces.at(0) == piece,
                             piece.name.c_str());
            }
            QVERIFY(pieces::readTray(listOf(pieces::defaultTray(grid)), true, true, grid) == pieces::defaultTray(grid));
        }
    }

    void aSavedListHasNoWordThatAReleaseLacks() {
        QCOMPARE(listOf(pieces::readTray("one-sided-tetrominoes,dominoes").value()), "I4,O4,T4,L4,J4,S4,Z4,1x2");
    }

    void eachSpellingGivesItsPieces_data() {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* list, const char* outcome, const char* grid = "squares") {
            QTest::newRow(list) << grid << outcome;
        };
        row("##/ #", "##/.#");
        row(" ##/##", ".##/##.");
        row("# #/###:2, T4", "#.#/###:2,T4");
        row("xx/x.", "##/#.");
        row("11/10", "##/#.");
        row("##\n#:4", "##/#.:4");
        row("## #\n#  #\n\nT4", "##/#.,#/#,T4");
        row("## #", "##,#");
        row("##/## ##/#.", "##/##,##/#.");
        row("T4, #/##", "T4,#./##");
        row("monomino Domino dominoes pentominos", "1x1,1x2,1x2,pentominoes");
        row("P:1", R"(1:1: there is no piece "P": a letter needs its number of cells, so write P5)");
        row("lozenges,v^v,###/.#", "lozenge,v^v,v^v/.v.", "triangles");
        row("^^", "1:2: triangles point up and down in turn, along a row and down a column", "triangles");
        row("o o/ o", "##/#.", "hexagons");
        row("2x3, 1×2×4, ##|#", "1x2x3,1x2x4,##//#.", "cubes");
    }

    void eachSpellingGivesItsPieces() {
        QFETCH(QString, grid);
        QTEST(outcomeOf(pieces::readList(QTest::currentDataTag(), true, true, gridNamed(grid.toStdString()).value())),
              "outcome");
    }

    void aLikelyMistakeGetsANote() {
        const auto notesOf = [](const char* list, bool flips) {
            return QString::fromStdString(english(sentences(pieces::readList(list, flips, true, {}).value().notes)));
        };
        QVERIFY(notesOf("T4,T4,L4", true).contains("L4:1,T4:2"));
        QVERIFY(notesOf("pentominoes:1", false).contains("one-sided-pentominoes"));
        QVERIFY(notesOf("one-sided-tetrominoes", true).contains("not flipped"));
        QCOMPARE(notesOf("T4:1,T4:1,tetrominoes", true) + notesOf("trominoes,one-sided-tetrominoes", false), "");
    }

    void eachFileGivesItsPieces_data() {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("outcome");
        const auto rows = [](const char* outcome, std::initializer_list<const char*> texts,
                             const char* grid = "squares") {
            for (const char* text : texts)
                QTest::newRow(text) << grid << outcome;
        };
        rows("L3:1,I3:1", {"##\n#.\n\n###\n",
                           "## ###\n#\n",
                           "L3\n#.\n##\nI3\n###\n",
                           "# my pieces\nXX\nX\n\nXXX\n",
                           "0:\noo\no.\n1:\nooo\n",
                           "AA\nA\n\nBBB\n",
                           "aab\na.b\n..b\n",
                           "1 1\n1 0\n\n1 1 1\n",
                           "2 2\n11\n10\n1 3\n111\n",
                           "■■\n■□\n\n■■■\n",
                           "x,x\nx,\n\nx,x,x\n",
                           "# #\n#\n\n# # #\n",
                           "[\"##\", \"#.\"]\n[\"###\"]\n",
                           "pieces = [\n  [[1,1],[1,0]],\n  [[1,1,1]],\n]\n",
                           "[(0, 0), (0, 1), (1, 0)]\n[(0, 0), (0, 1), (0, 2)]\n",
                           "{\"L\": [[0,0],[0,1],[1,0]], \"I\": [[5,-1],[5,0],[5,1]]}\n",
                           "Pieces,,\n,,\n(0; 0) (0; 1) (1; 0)\n(0; 0) (0; 1) (0; 2)\n",
                           "A: 0,0 0,1 1,0\nB: 0,0 0,1 0,2\n",
                           "0 0\n0 1\n1 0\n\n0 0\n0 1\n0 2\n",
                           "0 0 0, 0 1 0, 1 1 0\n0 0 0, 1 0 0, 2 0 0\n",
                           "L3:1\nI3:1\n"});
        rows("L3:2", {"@@\n@\n\n @\n@@\n", "L x2\n#\n##\n", "1 1 2\n1 2 2\n"});
        rows("P4:1", {"##|#.\n#.|..\n", "(0,0,0) (0,0,1) (0,1,0) (1,0,0)\n", "layer 1\n##\n#.\nlayer 2\n#.\n..\n"},
             "cubes");
        rows("trapezoid:2,lozenge:1", {"^v^\n\nv^v\n\nv^\n"}, "triangles");
        rows("A3:1,I3:1", {"o o\n o\n\no o o\n"}, "hexagons");
    }

    void eachFileGivesItsPieces() {
        QFETCH(QString, grid);
        QFETCH(QString, outcome);
        for (const Retyped& form : respacedFormsOf(QTest::currentDataTag())) {
            const QString read = outcomeOf(readTrayFile(decodeText(form.bytes.toStdString()).value(),
                                                        {.grid = gridNamed(grid.toStdString()).value()}));
            QVERIFY2(form.bytes.contains('?') ? read.contains("unexpected") : read == outcome,
                     qPrintable(form.how + (": " + read)));
        }
    }

    void aBadFileOfPiecesIsRefusedAtItsLine() {
        const auto message = [](const std::string& text) { return outcomeOf(readTrayFile(text, {})); };
        QVERIFY(message("T4\nQ9\n").startsWith("2:1: there is no piece"));
        QVERIFY(message("(0,0) (0,1)\n(0,0) (0,2)\n").startsWith("2: a piece's cells must hang together"));
        QVERIFY(message("(0,0,0) (0,0,1) (0,1,0) (1,0,0)").startsWith("1: this piece is not flat"));
        QVERIFY(message("##\n\n#x#\n###\n").startsWith("3:2: unexpected"));
        QVERIFY(message("[(0, 0), (0, 1)]\n[(0, 0), (0, 1.5)]\n").startsWith("2: expected cells"));
        QVERIFY(message("\n").contains("no pieces"));
        QVERIFY(readTrayFile(std::string(kMaxPieceFileBytes + 1, '#'), {}).error().pastLimit);
        QCOMPARE(outcomeOf(readTrayFile(".##\n##.\n\n##.\n.##\n", {.flips = false})), "S4:1,Z4:1");
    }

    void aBoardIsReadWithItsPieces() {
        for (const char* text :
             {"####\n####\n####\n\n### #  ##\n##  #  #\n    ##\n", "oooo\noooo\noooo\n\nooo\noo\n\no\no\noo\n\noo\no\n",
              "....\n....\n....\n\n###\n##.\n\n#.\n#.\n##\n\n##\n#.\n",
              "####.###.#..##\n####.##..#..#.\n####.....##...\n"}) {
            QVERIFY2(readSource(text).value().holdsPieces && noteOrMessageOf(text).contains("--pieces parts"), text);
            const Subject subject = readSource(text, {.piecesAreParts = true}).value().document.subject;
            QCOMPARE(sketchOf(subject.board()), "..../..../....");
            QCOMPARE(listOf(trayOf(subject)), "P5:1,L4:1,L3:1");
        }
        QVERIFY(!readSource("XX XX\nXX XX\n").value().holdsPieces);
        QVERIFY(!readSource("##...\n..#..\n....#\n").value().holdsPieces);
    }

    void blockedNamesTheBlockedSymbols() {
        const auto boardOf = [](const char* text, const char* blocked) {
            return sketchOf(readSource(text, {.blocked = blocked}).value().document.subject.board());
        };
        QCOMPARE(boardOf("##.\n###\n", "."), "..#/...");
        QCOMPARE(boardOf("0 0 1\n0 0 0\n", "1"), "..#/...");
        QCOMPARE(boardOf("a a X\nb b X\n", "X"), "LR#/LR#");
        QCOMPARE(boardOf("Mo Tu We\nTh XX Sa\n", "XX"), ".../.#.");
        QCOMPARE(boardOf("Jan Feb Mar\n  1   2   3   4\n      5   6   7\n", "Feb,3"), ".#.#/..#./#...");
        QVERIFY(noteOrMessageOf("ab\ncd\n", {.blocked = "z"}).contains("no cell has"));
    }

    void anEmptyRowOfATilingIsBlocked() {
        for (const char* text :
             {"a,a\n,\ne,e\n", "\"e\",\"e\"\n\"\",\"\"\n\"f\",\"f\"\n", "1;1\n;\n2;2\n", "a\ta\n\t\ne\te\n"})
            QCOMPARE(sketchOf(readSource(text).value().document.subject.board()), "LR/##/LR");
    }

    void otherToolsAreRefusedByName() {
        const std::vector<std::pair<const char*, const char*>> files{
            {"Two\nSquare\nBoard ((1,1))\ntile flip 2 2((0,0)(1,0))\n", "PolySolver"},
            {"# two\nD:xDim=2:yDim=2:zDim=1\nC:name=A:type=M:layout=0 0 0, 1 0 0\n~D\n", "polycube"},
            {"[0-1][0-1]\nA 00 01\n", "Knuth"},
            {"| two dominoes\n00 01 10 11\nA 00 01\n", "Knuth"},
            {"PIECE 2,1,1\nXX\n", "PuzzleSolver3D"},
            {"0:\n##\n\n2x2: 2\n", "--pieces"},
            {"2 2\n**\n\n**\n", "rect:2x2, and this file to --pieces"},
            {"[(0,0),(0,1)]\n[(0,0),(1,0),(1,1)]\n", "--pieces"}};
        for (const auto& [text, words] : files)
            QVERIFY2(!readSource(text) && noteOrMessageOf(text).contains(words),
                     qPrintable(text + noteOrMessageOf(text)));
    }
};

DOMINOSCOPE_SUITE(PieceTextTest)

} // namespace dominoscope::testing

#include "piece_text_test.moc"
