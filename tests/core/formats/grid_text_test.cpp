#include "core/basics/random.h"
#include "core/board/grid_text.h"
#include "core/board/shapes.h"
#include "core/document/source.h"
#include "core/document/tray_edits.h"
#include "core/formats/label_text.h"
#include "core/formats/line_list.h"
#include "core/pieces/count.h"
#include "core/pieces/tray/tray_text.h"
#include "tests/support/piece_problems.h"
#include "tests/support/retyping.h"
#include "tests/support/suites.h"

#include <QTest>

#include <set>

namespace dominoscope::testing {

/// Boards of triangles, hexagons and cubes, as they are typed and copied.
class GridTextTest : public QObject {
    Q_OBJECT

    static Result<Source> read(const QByteArray& bytes, const SourceOptions& options = {}) {
        return decodeText(bytes.toStdString()).and_then([&](const std::string& text) {
            return readSource(text, options);
        });
    }

    static pieces::Shape openCellsOf(const Board& board) {
        std::vector<Cell> cells;
        for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
            if (board[at] != Square::Blocked) cells.push_back(board.cellAt(at));
        }
        return pieces::shapeOf(std::move(cells), board.grid());
    }

    static Board named(const std::string& name, Grid grid) {
        return namedSource(name, {.grid = grid}).value().document.subject.board();
    }

private slots:
    void eachFormGivesTheNamedBoard_data() {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("name");
        const auto rows = [](const char* grid, const char* name, std::initializer_list<const char*> texts) {
            for (const char* text : texts)
                QTest::newRow(text) << grid << name;
        };
        rows("hexagons", "triangle:3",
             {"  o\n o o\no o o\n", "    .\n  .   .\n.   .   .\n", "#\n# #\n# # #\n", "  o\n oo\nooo\n",
              "##.\n#..\n...\n", "My board\n\n  1\n 1 1\n1 1 1\n", "  a\n a b\nc c b\n",
              "    1\n  1  12\n10  10  12\n"});
        rows("hexagons", "rhombus:2x3", {"# # #\n # # #\n", "...\n...\n", "1,1,1\n1,1,1\n", "# # #\n\n # # #\n"});
        rows("triangles", "hexagon:1x1x1",
             {"^v^\nv^v\n", "△▽△\n▽△▽\n", "AVA\nVAV\n", "^ v ^\nv ^ v\n", "###\n###\n", "aab\nccb\n", "LRU\nLRD\n",
              "aa^\nv^v\n"});
        rows("triangles", "hexagon:2x2x2",
             {" .....\n.......\n.......\n .....\n", "#.....#\n.......\n.......\n#.....#\n"});
        rows("triangles", "triangle:2", {" o\nooo\n", ".^.\n^v^\n"});
        rows("cubes", "box:2x2x3",
             {"...\n...\n\n...\n...\n", "...  ...\n...  ...\n", "... ...\n... ...\n", ". . . | . . .\n. . . | . . .\n",
              "Layer 1\n###\n###\nLayer 2\n###\n###\n", "z=0\n1 1 1\n1 1 1\n\nz=1\n1 1 1\n1 1 1\n",
              "Box one\n... ...\n... ...\n", "a a b   c c b\nd e e   d f f\n",
              "[[[1,1,1],[1,1,1]],\n [[1,1,1],[1,1,1]]]\n"});
    }

    void eachFormGivesTheNamedBoard() {
        QFETCH(QString, grid);
        QFETCH(QString, name);
        const Grid on = gridNamed(grid.toStdString()).value();
        for (const Retyped& form : respacedFormsOf(QTest::currentDataTag())) {
            const Result<Source> source = read(form.bytes, {.grid = on});
            if (form.bytes.contains('?')) continue;
            QVERIFY2(source, form.how);
            QVERIFY2(openCellsOf(source->document.subject.board()) == openCellsOf(named(name.toStdString(), on)),
                     form.how);
        }
    }

    void faultsAreNamedWithTheirPlace() {
        const auto message = [](const char* text, Grid grid) {
            return QString::fromStdString(read(text, {.grid = grid}).error().message(""));
        };
        QVERIFY(message(" o o\no o o\no o\n", kHexagons).startsWith("3:1: each row of hexagons"));
        QVERIFY(message("^v^\n^v^\n", kTriangles).startsWith("2:1: triangles point"));
        QVERIFY(message(" /\\\n/\\/\\\n", kTriangles).contains("drawn with lines"));
        QVERIFY(message("..\n..\n\n..\n", kCubes).startsWith("4:1: this layer has 1 row"));
        QVERIFY(message("..\n..\n\n3 4\n", kCubes).startsWith("4:1: \"3 4\" looks like a size"));
        QVERIFY(message("grid: cubes\n..\n", kHexagons).startsWith("1:1: this line says"));
        QVERIFY(read(QByteArray(33, '.'), {.grid = kCubes}).error().pastLimit);
    }

    void aStaggeredDrawingOffersHexagons() {
        const Source squares = read("  o\n o o\no o o\n").value();
        QVERIFY(squares.document.subject.board().grid() == kSquares && squares.likelyGrid == kHexagons);
        QVERIFY(squares.notes.at(0).find("--grid hexagons") != std::string::npos);
        QVERIFY(read(" . .\n. . .\n . .\n").value().document.subject.board().grid() == kHexagons);
        QVERIFY(!read("[0 1 1; 1 1 0]\n").value().likelyGrid);
        QVERIFY(!read("o o o\no o o\n").value().likelyGrid);
        QVERIFY(!read("  o\n o o\no o o\n", {.grid = kSquares}).value().likelyGrid);
    }

    void aCopiedBoardOpensAsItWas() {
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            Random random(seed);
            const Grid grid = kGrids[1 + seed % 3];
            Board board(grid, {grid == kCubes ? 1 + random.below(4) : 1, 1 + random.below(5), 1 + random.below(6)});
            for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
                if (random.below(4) == 0) board[at] = Square::Blocked;
            }
            if (board.count(Square::Free) == 0) continue;
            const std::string text = withGridLine(grid, typedTextOf(board));
            const Result<Source> source = readSource(text);
            QVERIFY2(source, text.c_str());
            const Board& again = source->document.subject.board();
            QVERIFY2(again.grid() == grid && openCellsOf(again) == openCellsOf(board), text.c_str());
        }
    }

    void aListedTilingOpensWithItsPieces() {
        const std::vector<std::tuple<const char*, Grid, const char*>> puzzles{
            {"hexagon:2x2x2", kTriangles, "trapezoid"},
            {"hexagon:2x3x2", kTriangles, "hexiamonds,tetriamonds"},
            {"rhombus:4x7", kHexagons, "tetrahexes:1"},
            {"triangle:7", kHexagons, "dihex"},
            {"box:3x3x3", kCubes, "soma:1"},
            {"box:4x2x1", kCubes, "1x1x2"}};
        for (const auto& [name, grid, list] : puzzles) {
            const Board board = named(name, grid);
            const pieces::Tray tray = pieces::readTray(list, true, true, grid).value();
            const pieces::TilingPage page = pieces::listTilings(board, tray, 0, 12, {}, kNoHurry);
            QVERIFY2(!page.tilings.empty(), name);
            for (const pieces::Tiling& tiling : page.tilings) {
                const std::string text = withGridLine(grid, labelTextOf(board, tiling));
                const Result<Source> source = readSource(text, {.tray = tray});
                QVERIFY2(source && source->faults.empty() && piecesOn(source->document.subject) == tiling,
                         text.c_str());
            }
        }
    }

    void aBoxWithSomePiecesLosesNoRow() {
        QCOMPARE(read("grid: cubes\naab  ..b\n#..  ...\n").value().document.subject.board().rows(),
                 named("box:2x2x3", kCubes).rows());
        for (std::uint64_t seed = 0; seed < 900; ++seed) {
            Random random(seed);
            Board board(kCubes, {1 + random.below(4), 1 + random.below(4), 2 + random.below(4)});
            pieces::Tiling laid;
            std::set<Cell> taken;
            for (const Cell cell : openCellsOf(board)) {
                const std::span<const Cell> steps = kCubes.stepsFrom(cell);
                const Cell other = shifted(cell, steps[random.below(static_cast<int>(steps.size()))]);
                if (taken.contains(cell) || taken.contains(other) || !board.contains(other)) continue;
                taken.insert({cell, other});
                if (random.below(6) == 0 && !laid.empty())
                    board[cell] = board[other] = Square::Blocked;
                else
                    laid.push_back({0, {std::min(cell, other), std::max(cell, other)}});
            }
            const std::string text = withGridLine(kCubes, labelTextOf(board, laid));
            const Result<Source> source = readSource(text);
            QVERIFY2(source && openCellsOf(source->document.subject.board()) == openCellsOf(board), text.c_str());
        }
    }

    void aListOfLinesGivesBackEachLine() {
        Random random(5);
        std::string text;
        for (int line = 0; line < 2000; ++line)
            text.append(random.below(9) == 0 ? random.below(3) : 2, '.').append(line % 400 < 50 ? "\n\n" : "\n");
        std::vector<Span> lines;
        for (LineReader reader(text); const std::optional<Span> line = reader.nextFilled();)
            lines.push_back(*line);
        const auto isSame = [](const Span& one, const Span& other) {
            return one.text.data() == other.text.data() && one.text.size() == other.text.size() &&
                   one.line == other.line;
        };
        Rows rows(lines);
        QVERIFY(std::equal(rows.begin(), rows.end(), lines.begin(), lines.end(), isSame));
        for (; !lines.empty(); lines.pop_back(), rows.dropLast())
            QVERIFY(isSame(rows.back(), lines.back()) && isSame(rows[lines.size() / 2], lines[lines.size() / 2]));
        QVERIFY(rows.empty());
    }
};

DOMINOSCOPE_SUITE(GridTextTest)

} // namespace dominoscope::testing

#include "grid_text_test.moc"
