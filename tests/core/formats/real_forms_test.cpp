#include "core/document/source.h"
#include "core/document/tray_edits.h"
#include "core/formats/label_text.h"
#include "core/formats/mask.h"
#include "core/pieces/analysis.h"
#include "core/pieces/tray/tray_text.h"
#include "core/sampling/sampler.h"
#include "core/text/text.h"
#include "tests/support/awkward_boards.h"
#include "tests/support/retyping.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

/// Boards in the forms that repositories, puzzle sites and contest statements give them.
class RealFormsTest : public QObject {
    Q_OBJECT

    static Result<Source> read(const QByteArray& bytes, const SourceOptions& options = {}) {
        return decodeText(bytes.toStdString()).and_then([&](const std::string& text) {
            return readSource(text, options);
        });
    }

    /// The board of each case, or the message.
    static QString casesOf(const QByteArray& bytes, SourceOptions options = {}) {
        options.everyCase = true;
        const Result<Source> source = read(bytes, options);
        if (!source) return QString::fromStdString(source.error().message(""));
        QString all = sketchOf(source->document.subject.board());
        for (const Source& later : source->laterCases)
            all += " " + sketchOf(later.document.subject.board());
        return all;
    }

    static QString noteOf(const QByteArray& bytes) { return QString::fromStdString(read(bytes).value().notes.at(0)); }

    static SourceOptions withPieces(const char* list, bool flips = true) {
        return {.tray = pieces::readTray(list, flips).value()};
    }

private slots:
    void eachFormGivesItsBoard_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("boards");
        QTest::addColumn<QString>("free");
        const auto row = [](const char* name, const char* text, const char* boards = "..#../#..../....#",
                            const char* free = "") { QTest::newRow(name) << text << boards << free; };
        const char* const holed = "..#../#..../....#";
        row("x on dots", "..x..\nx....\n....x\n");
        row("o and x", "ooxoo\nxoooo\noooox\n");
        row("o and x, chosen", "xxoxx\noxxxx\nxxxxo\n", holed, "x");
        row("any two letters", "ffhff\nhffff\nffffh\n");
        row("W and B", "WWBWW\nBWWWW\nWWWWB\n");
        row("digits", "2 2 7 2 2\n7 2 2 2 2\n2 2 2 2 7\n");
        row("0 and -1", "0 0 -1 0 0\n-1 0 0 0 0\n0 0 0 0 -1\n");
        row("0 and 255", "255,255,0,255,255\n0,255,255,255,255\n255,255,255,255,0\n");
        row("0 and #", "00#00\n#0000\n0000#\n");
        row("zero is free", "0 0 1 0 0\n1 0 0 0 0\n0 0 0 0 1\n", holed, "0");
        row("shape on dots", "##.##\n.####\n####.\n", holed, "#");
        row("spaces are free", "  #\n#\n   ##\n", "..#../#..../...##", " ");
        row("two free symbols", "S.#..\n#..E.\n....T\n", holed, ".SE");
        row("a free word", "10 10 1 10 10\n2 10 10 10 10\n10 10 10 10 1\n", holed, "10");
        row("squares", "□□■□□\n■□□□□\n□□□□■\n");
        row("spaced squares", "□ □ ■ □ □\n■ □ □ □ □\n□ □ □ □ ■\n");
        row("mostly dark squares", "■■■\n■□□\n", "###/#..");
        row("emoji", "⬜⬜⬛⬜⬜\n⬛⬜⬜⬜⬜\n⬜⬜⬜⬜⬛\n");
        row("emoji with selectors", "⬜\uFE0F⬜⬛\uFE0F⬜⬜\n⬛⬜⬜⬜⬜\uFE0F\n⬜⬜⬜⬜⬛\n");
        row("colored emoji", "🟩🟩🟥🟩🟩\n🟥🟩🟩🟩🟩\n🟩🟩🟩🟩🟥\n");
        row("percent signs", "..%..\n%....\n....%\n");
        row("tildes", "~~#~~\n#~~~~\n~~~~#\n");
        row("bars between", "|.|.|#|.|.|\n|#|.|.|.|.|\n|.|.|.|.|#|\n");
        row("truth values", "True,True,False,True,True\nFalse,True,True,True,True\nTrue,True,True,True,False\n");
        row("spaced X", "X X   X X\n  X X X X\nX X X X\n");
        row("drawn with o", "oo oo\n oooo\noooo\n");
        row("drawn with blocks", "██ ██\n ████\n████\n");
        row("drawn with dots", ".. ..\n ....\n....\n");
        row("comment on the first row", "XX XX % the top row\n XXXX\nXXXX\n");
        row("comment on a dotted row", "..#.. % the top row\n#....\n....#\n");
        row("Markdown heading", "### 输入\n\n```\n3 5\n..#..\n#....\n....#\n```\n");
        row("underlined title", "My board\n========\n..#..\n#....\n....#\n");
        row("title as long as a row", "Board\n..#..\n#....\n....#\n");
        row("caption below", "..#..\n#....\n....#\nFigure 2: three holes\n");
        row("fence on the last row", "```\n..#..\n#....\n....#```\n");
        row("fence on the first row", "```..#..\n#....\n....#\n```\n");
        row("size on two lines", "3\n5\n..#..\n#....\n....#\n");
        row("size and a count", "3 5 3\n..#..\n#....\n....#\n");
        row("MATLAB line", "[1 1 0 1 1; 0 1 1 1 1; 1 1 1 1 0]\n");
        row("MATLAB without brackets", "1 1 0 1 1; 0 1 1 1 1; 1 1 1 1 0\n");
        row("MATLAB's display", "R =\n\n   1   1   0   1   1\n   0   1   1   1   1\n   1   1   1   1   0\n");
        row("size with a cross", "3x5\n..#..\n#....\n....#\n");
        row("comment glued to a digit", "11011% the top row\n01111\n11110\n");
        row("comment after slashes", "..#.. // the top row\n#....\n....#\n");
        row("titles that begin alike", "Problem 1\nProblem set two\n50% done\n..#..\n#....\n....#\n");
        row("short Chinese title", "棋盘\n3 5\n..#..\n#....\n....#\n");
        row("MATLAB rows", "A = [1 1 0 1 1\n     0 1 1 1 1\n     1 1 1 1 0];\n");
        row("MATLAB block",
            "shape = [ ...\n 1, 1, 0, ... % more\n 1, 1; ...\n 0, 1, 1, 1, 1; ...\n 1, 1, 1, 1, 0 ];\n");
        row("NumPy",
            "b = np.array([[1, 1, 0, 1, 1],  # the top row\n [0, 1, 1, 1, 1],\n [1, 1, 1, 1, 0]], dtype=int)\n");
        row("C", "int b[3][5] = {\n {1,1,0,1,1}, // top\n {0,1,1,1,1},\n {1,1,1,1,0},\n};\n");
        row("a list for each row", "['.', '.', '#', '.', '.']\n['#', '.', '.', '.', '.']\n['.', '.', '.', '.', '#']\n");
        row("quoted drawing", "rows = [\"XX XX\", \\\n \" XXXX\", \"XXXX \"]\n");

        const char* const tiled = "LR#LR/#ULRU/#DLRD";
        row("letters", "aa#bb\n#baac\n#bccc\n", "LR#LR/#ULR./#D...");
        row("three letters", "aa#bb\n#baac\n#bbbc\n", "LR#LR/#.LRU/#...D");
        row("letters used again", "aa#bb\n#baac\n#bddc\n", tiled);
        row("spaced letters", "a a # b b\n# c d d e\n# c f f e\n", tiled);
        row("letters with spaces for holes", "aa bb\n cdde\n cffe\n", tiled);
        row("numbers", " 8  8  0  9  9\n 0 10 11 11 12\n 0 10 13 13 12\n", tiled);
        row("numbers from 0", "0 0 -1 1 1\n-1 2 3 3 4\n-1 2 5 5 4\n", tiled);
        row("numbers in a sheet", "1,1,,2,2\n,3,4,4,10\n,3,6,6,10\n", tiled);
        row("numbers in an array", "[[1. 1. 0. 2. 2.]\n [0. 3. 4. 4. 5.]\n [0. 3. 6. 6. 5.]]\n", tiled);
        row("no holes, from 0", "0 0 1\n2 2 1\n", "LRU/LRD");
        row("a hole like a domino", "1 1 2\n0 0 2\n", "LRU/##D");
        row("eight numbers a row", "1 1 2 2 3 4 5 5\n6 6 7 7 3 4 8 8\n", "LRLRUULR/LRLRDDLR");
        row("two numbers a row", "1 1\n2 3\n2 3\n", "LR/UU/DD");
        row("upright letters", "abcd\nabcd\n", "UUUU/DDDD");
        row("two letters", "YES\naabb\nbbaa\n", "LRLR/LRLR");
        row("one letter on dots", "aa.\n..a\n..a\n", "LR./..U/..D");

        row("two samples", "LR\nLR\n\nUU\nDD\n", "LR/LR UU/DD");
        row("two samples of one row", "LR#\n\nLR#\n", "LR# LR#");
        row("a count and sizes", "2\n1 2\n.#\n2 1\n.\n.\n", ".# ./.");
        row("a count and bits", "2\n2 2\n1 0\n1 1\n2 3\n1 1 1\n0 1 1\n", ".#/.. .../#..");
        row("a count alone", "2\n#.\n..\n..\n\n..\n.#\n", "#./../.. ../.#");
        row("sizes and an end mark", "1 2\n.#\n2 1\n.\n.\n0 0\n", ".# ./.");
        row("verdicts", "YES\naa\nbb\nNO\nYES\nab\nab\n", "LR/LR UU/DD");
        row("headings", "Solution 1\naab\nccb\nSolution 2\nabb\nacc\n", "LRU/LRD ULR/DLR");
        row("two matrices", "a = [1 0; 1 1];\nb = [1 1; 0 1];\n", ".#/.. ../#.");
        row("two drawings", "XX\nX\n\n X\nXX\n", "../.# #./..");
        row("a coloring input", "2\n1 2\nLR\n2 1\nU\nD\n", "LR U/D");
    }
    void eachFormGivesItsBoard() {
        QFETCH(QString, text);
        QFETCH(QString, boards);
        QFETCH(QString, free);
        for (const Retyped& form : pastedFormsOf(text)) {
            // Latin-1 has no way to hold the other symbols.
            if (form.bytes.contains('?')) continue;
            const QString found = casesOf(form.bytes, {.free = free.toStdString()});
            QVERIFY2(found == boards, qPrintable(form.how + (": " + found)));
        }
    }

    void whatIsNotReadIsNamedAtItsLine_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* bytes, int line, const char* words) {
            QTest::newRow(QByteArray(bytes).replace('\n', '/')) << QByteArray(bytes) << line << words;
        };
        row("10 11\n", 1, "rect:10x11");
        row("6 6\n", 1, "rect:6x6");
        row("AVA\nXXX\nXXX\n", 1, "VAX letter");
        row("AAAAAA\nXXXX\n", 1, "VAX letter");
        row("8 8\n1 1\n8 8\n", 2, "list of holes");
        row("4 4\n2 2\n3 3\n", 1, "list of holes");
        row("6 6\n2\n1 4\n3 2\n", 3, "list of holes");
        row("4 4 2\n1 1\n4 4\n", 2, "list of holes");
        row("Holes here\n(0, 0), (1, 1)\n", 2, "list of holes");
        row("[[0, 2], [3, 1], [4, 4]]\n", 1, "coordinates");
        row("1 1 1 2\n2 1 2 2\n", 1, "coordinates");
        row("A tiling\n+--+--+\n|     |\n+--+--+\n", 2, "picture drawn with lines");
        row("┌───┐\n│   │\n└───┘\n", 1, "picture drawn with lines");
        row("Level two\n3 2\n...\n..#\n", 2, "width before the height; write \"2 3\"");
        row("<?xml version=\"1.0\"?>\n<board rows=\"2\"/>\n", 1, "XML");
        row("\n<board>\n<row>..</row>\n</board>\n", 2, "XML");
        row("x,y\n0,0\n2,1\n", 2, "coordinates");
        row("[1 1 0; 1 1 1]'\n", 1, "transposed");
        row("XXXX -- the first row\nXXXX\n", 1, "unexpected");
        row("[x][ ]\n[x][x]\n", 1, "brackets for each cell");
        row("3\n1 2\n.#\n1 2\n#.\n", 5, "number of cases");
        row("2\n1 2\n.#\n1 2\n?.\n", 5, "unexpected \"?\"");
        row("LRUU\nLRDD\nLRE.\n", 3, "unexpected \"E\"");
        row("..\nsome debug text\n..\n", 2, "unexpected");
        row("XX\tXX\nXXXXX\n", 1, "tab");
        row("[1 0; 1 1]\n..\n", 2, "after the end of the list");
    }
    void whatIsNotReadIsNamedAtItsLine() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, line);
        QFETCH(QString, words);
        const QString told = casesOf(bytes);
        QVERIFY2(told.startsWith(QString::number(line) + ":") && told.contains(words), qPrintable(told));
    }

    void aNoteGivesTheSizeAndEveryLineLeftOut() {
        QCOMPARE(noteOf("A title\nand more words\n```\n110\n% why\n111\n```\n"),
                 "read as 2 × 3 cells; lines 1 to 3, 5, 7 were left out; \"1\" was read as a free cell");
        QVERIFY(read("#.\n..\n")->notes.empty());
        QCOMPARE(read("#.\n..\n\n..\n..\n")->caseCount, 2);
        QVERIFY(readBoard("#.\n..\n\n..\n..\n")->notes.at(0).ends_with("case 1 of 2"));
    }

    void anEmptyLineInADrawingIsARowUnlessACaseIsAskedFor() {
        QCOMPARE(sketchOf(read("XX\n\nXX\nXX\n")->document.subject.board()), "../##/../..");
        QCOMPARE(sketchOf(read("XX\n\nXX\nXX\n", {.caseNumber = 2})->document.subject.board()), "../..");
    }

    void aTitleFromOldNotepadKeepsItsQuotes() {
        QCOMPARE(read("\x93Prize\x94 board, 5 \x80\r\n#.\r\n..\r\n")->document.subject.title.c_str(),
                 "“Prize” board, 5 €");
    }

    void judgeTextsAreNotTakenForGrids() {
        QVERIFY(read("2\n3\n4\n")->document.subject.is<Castle>());
        QVERIFY(read("1\n2 2\nUU\nDD\n")->document.subject.is<ColoringBoard>());
        QVERIFY(read("Case #1:\nYES\n1 1 0 0 0 0 1 0\n")->document.subject.is<JudgedAnswer>());
        QVERIFY(read("1 1 1 1 1 1 2 1\n1 2 1 1 2 1 2 2\n2 2 2 1 2 2 2 2\n")->document.subject.is<JudgedAnswer>());
        QVERIFY(!read("-1\n") && !read("-1\n-1\n") && !read("3\n4\n5\n"));
        QVERIFY(casesOf("WWBB\nBBWW\n").contains("painting"));
        QCOMPARE(casesOf("WWBB\nBBWW\n", {.free = "W"}), "..##/##..");
    }

    void aPieceThatIsNotAllowedIsAFaultWhereItLies() {
        const Source plain = read("My tiling\naab\nccb\ndde\ndee\n").value();
        QCOMPARE(sketchOf(plain.document.subject.board()), "LRU/LRD/.../...");
        QCOMPARE(plain.faults.size(), 2U);
        QCOMPARE(plain.faults[1].message("").c_str(),
                 "4: the L tromino at cell (3, 3) is not allowed: the pieces are dominoes");
        QCOMPARE(setting::kFlagged.in(plain.document.view.settings).size(), 6U);

        const Source mixed = read("aab\nccb\ndde\ndee\n", {.tray = plain.drawnShapes}).value();
        QVERIFY(mixed.faults.empty());
        QCOMPARE(piecesOn(mixed.document.subject).size(), 5U);
        QCOMPARE(restOf(mixed.document.subject).board.count(Square::Free), 0);

        QCOMPARE(read("aab\nccb\ndde\ndee\n", withPieces("L3"))->faults.size(), 3U);
        QVERIFY(read("aab\nabb\n", withPieces("L3:1"))->faults.at(0).cause.ends_with("one more than there are"));
        QCOMPARE(read("aaab\nabbb\n", withPieces("L4"))->faults.size(), 0U);
        QCOMPARE(read("aaab\nabbb\n", withPieces("J4", false))->faults.size(), 2U);
    }

    void aTilingCopiedAsLettersReadsBack() {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const Board board = tileableBoardWithOddHoles(5 + seed % 9, 6 + seed % 13, seed);
            const Board tiling = Sampler::prepare(board).value().sample(seed, 0).value();
            QCOMPARE(casesOf(QByteArray::fromStdString(labelTextOf(tiling))), sketchOf(tiling));
        }
        const SourceOptions pentominoes = withPieces("pentominoes:1");
        const pieces::Tiling tiling = pieces::analyze(Board(6, 10), *pentominoes.tray).tiling;
        QCOMPARE(tiling.size(), 12U);
        const Source again = read(QByteArray::fromStdString(labelTextOf(Board(6, 10), tiling)), pentominoes).value();
        QVERIFY(piecesOn(again.document.subject) == tiling);
    }

    void aScaledMaskIsNoticedAndRead() {
        const Board board = sketched("..#../#..../....#");
        const Mask mask{21, 35, [&](Cell at) { return board[Cell{at.row / 7, at.column / 7}] == Square::Free; }};
        QVERIFY(readMask(mask, 7, false).board == board);
        QCOMPARE(scaleOf(readMask(mask, 1, false).board), 7);
        QCOMPARE(scaleOf(board), 1);
        QCOMPARE(scaleOf(Board(8, 8)), 1);
        QVERIFY(checkMaskSize(21, 35, 7) && checkMaskSize(22, 36, 7) && !checkMaskSize(21, 35, 5));
        QVERIFY(checkMaskSize(5000, 5000, 10) && checkMaskSize(5000, 5000, 1).error().pastLimit);
    }
};

DOMINOSCOPE_SUITE(RealFormsTest)

} // namespace dominoscope::testing

#include "real_forms_test.moc"
