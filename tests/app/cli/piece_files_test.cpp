#include "tests/app/driver/calls.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dominoscope::testing {

class PieceFilesTest : public QObject {
    Q_OBJECT

    static QByteArray puzzleOf(const QByteArray& piece, const QByteArray& result,
                               const QByteArray& use = R"(count="2")", const QByteArray& more = {}) {
        return R"(<?xml version="1.0"?><puzzle version="2"><gridType type="0"/><shapes><voxel type="0" )" + piece +
               R"(</voxel><voxel type="0" )" + result +
               R"(</voxel></shapes><problems><problem><shapes><shape id="0" )" + use +
               R"(/></shapes><result id="1"/>)" + more + "</problem></problems></puzzle>";
    }

    static QByteArray gzipped(const QByteArray& bytes) { return Folder().runTool("gzip", {"-1"}, bytes).out; }

private slots:
    void commandsEndAsScriptsExpect_data() {
        addCalls({
            {"count hexagon:3x3x3", 0, "980\n"},
            {"count triangle:7 --grid hexagons", 0, "2196\n"},
            {"count rhombus:4x7 --grid hexagons --pieces tetrahexes:1", 0, "18\n"},
            {"count box:2x2x2", 0, "9\n"},
            {"count rect:2x2 --grid hexagons", 2, "hexagon, triangle and rhombus"},
            {"count rect:3xN --grid triangles", 2, "of squares"},
            {"count hexagon:2x2", 2, "such as 2x3x4"},
            {"count box:2x2x2 --pieces lozenge", 2, "grid of triangles"},
            {"sample box:2x2x2", 2, "this board is of cubes"},
            {"list triangle:2 --grid hexagons --pieces A3", 0, " a\na a\n"},
            {"list box:2x1x1", 0, "a  a\n"},
            {"list rect:3x3", 0, "note: there is no such tiling"},
            {"list box:2x2x2 --fault-free", 2, "--fault-free"},
            {"analyze triangle:2", 0, " X\nXo^\n"},
            {"block box:2x1x1", 0, "X"},
            {"ask cell-left box:3x1x1", 0, "cells: (1, 1, 1) (3, 1, 1)"},

            {"count rect:3x4 --pieces two.txt:0-", 0, "23\n"},
            {"count rect:2x4 --pieces two.txt,1x1", 0, "note: read as 2 pieces: L3:1,I3:1"},
            {"count rect:3x4 --pieces two.txt,Q9", 2, "--pieces:1:"},
            {"count rect:3x4 --pieces two.txt:many", 2, "how many"},
            {"count rect:3x4 --pieces missing.txt", 2, "missing.txt: cannot be opened"},
            {"count rect:3x4 --pieces parts", 2, "this is a name"},
            {"count two.txt --blocked . --free #", 2, "not both"},
        });
    }

    void commandsEndAsScriptsExpect() {
        const Folder folder;
        folder.write("two.txt", "##\n#.\n\n###\n");
        checkCall(folder);
    }

    void listPrintsEachTilingOnce() {
        const Folder folder;
        const QStringList all = QString(folder.run({"list", "rect:4x7"}).out).split("\n\n");
        QCOMPARE(QSet(all.begin(), all.end()).size(), 781);
        QCOMPARE(all.size(), 781);
        QCOMPARE(folder.run({"count", "-", "--case", "all"}, folder.run({"list", "rect:4x7", "--count", "3"}).out).out,
                 "1\n1\n1\n");
        const QByteArrayList lines =
            folder.run({"list", "rect:2x3", "--pieces", "L3", "--json"}).out.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QCOMPARE(QJsonDocument::fromJson(lines[1]).object()["pieces"].toArray().size(), 2);
    }

    void aBurrToolsPuzzleOpensOrSaysWhatItLacks() {
        const QByteArray pair = R"(x="2" y="1" z="1">##)";
        const QByteArray square = R"(x="2" y="2" z="1">####)";
        const QByteArray plain = puzzleOf(pair, square);
        const std::vector<std::tuple<QByteArray, int, QByteArray>> puzzles{
            {plain, 0, "2\n"},
            {gzipped(plain), 0, "2\n"},
            {puzzleOf(R"(x="1" y="1" z="2">##)", R"(x="3" y="1" z="2">_##_##)"), 0, "2 × 2 cells"},
            {puzzleOf(pair, R"(x="2" y="2" z="2">########)", R"(min="0" max="4")"), 0, "9\n"},
            {puzzleOf(pair, R"(x="3" y="2" z="1">##+##+)"), 0, "stay empty"},
            {puzzleOf(pair, R"(x="3" y="2" z="1">++++++)"), 0, "11\n"},
            {puzzleOf(pair, R"(x="3" y="2" z="1">#+++++)"), 2, "optional cells"},
            {puzzleOf(R"(x="2" y="1" z="1">#1#)", R"(x="2" y="2" z="1">#2###)"), 2, "color constraints"},
            {puzzleOf(R"(x="2" y="1" z="1">#1#)", R"(x="2" y="2" z="1">#2###)", R"(count="2")",
                      R"(<bitmap><pair piece="1" result="2"/></bitmap>)"),
             0, "2\n"},
            {puzzleOf(R"(x="3" y="1" z="1">#_#)", square), 2, "hang together"},
            {puzzleOf(pair, R"(x="99999999999" y="99999999" z="9999999">####)"), 2, "4 voxels"},
            {QByteArray(plain).replace(R"(gridType type="0")", R"(gridType type="2")"), 2, "spheres"},
            {plain.left(120), 2, "damaged"},
            {gzipped(plain).left(60), 2, "cut short"},
            {gzipped("..\n"), 2, "no BurrTools puzzle"},
            {gzipped(QByteArray(65 << 20, ' ')), 2, "64 MiB"}};
        for (const auto& [bytes, status, printed] : puzzles) {
            const Folder::Run run = Folder().run({"count", "-"}, bytes);
            QVERIFY2(run.status == status && (run.out + run.err).contains(printed), printed + ": " + run.out + run.err);
        }
    }

    void anExportedPuzzleHasTheSameTilings() {
        const Folder folder;
        const QString file = folder.path("a.xmpuzzle");
        for (const char* puzzle :
             {"aztec:3", "rect:3x5 --pieces P5:1,U5:1,V5:1", "box:2x2x3 --pieces A4:1,B4:0-1,1x1x2"}) {
            const QStringList words = QString(puzzle).split(' ');
            QCOMPARE(folder.run(QStringList{"render", "-o", file} + words).status, 0);
            QCOMPARE(folder.run({"count", file}).out, folder.run(QStringList("count") + words).out);
        }
        QVERIFY(folder.run({"render", "rect:4x4", "--pieces", "L4", "--no-flip", "-o", file}).err.contains("flipping"));
        QVERIFY(folder.run({"render", "hexagon:2x2x2", "-o", file}).err.contains("squares or cubes"));
    }
};

DOMINOSCOPE_SUITE(PieceFilesTest)

} // namespace dominoscope::testing

#include "piece_files_test.moc"
