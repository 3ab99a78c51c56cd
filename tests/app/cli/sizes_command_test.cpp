#include "tests/app/driver/calls.h"

namespace dominoscope::testing {

class SizesCommandTest : public QObject {
    Q_OBJECT
private slots:
    void itEndsAsScriptsExpect_data() {
        addCalls({
            {"sizes rect:NxN --pieces T4", 0,
             "Proved for all sizes. N × N can be tiled with T tetrominoes exactly when"},
            {"sizes rect:5xN --pieces L3 --json", 0,
             R"({"rows":[5,0],"columns":[9,6],"tileable":true,"reason":"gluing"})"},
            {"sizes rect:MxN --pieces T4 --json", 0, R"("complete":false)"},
            {"sizes rect:MxN --pieces 1x2 --no-turn", 0, "exactly when N is even."},
            {"sizes rect:4x4 --grow square --pieces L3", 0, "exactly when 3 divides N."},
            {"sizes mutilated:4 --grow rows --row 1", 0, "grown to N × 4"},
            {"sizes rect:2xN --pieces L3 --size 3", 0, "2 × 3 has a tiling.\n\nA tiling"},
            {"sizes rect:NxN --pieces T4 --size 2014", 0, "the board has 2,028,098"},
            {"sizes rect:NxN --pieces L3 --size 999999 --json", 0, R"("tileable":true)"},
            {"sizes rect:NxN --size 3x4", 2, "no size of this family"},
            {"sizes rect:NxN --pieces T4,O4:1", 2, "a limit does not grow"},
            {"sizes rect:NxN --grow rows", 2, "already says"},
            {"sizes rect:0xN", 2, "from 1 to 128"},
            {"sizes rect:3x3 --grow up", 2, "--grow"},
            {"sizes rect:3x3 --row 4", 2, "--row"},
            {"ask sizes rect:MxN", 2, "ask takes one board"},
            {"ask sizes rect:8x8 --pieces I4", 0, "4 divides M or N"},
            {"analyze rect:8x2014 --pieces T4 --seconds 2 --json", 0,
             R"("reason":"search","rule":"frontiers","verdict":"none")"},
        });
    }

    void itEndsAsScriptsExpect() { checkCall(Folder()); }

    void theStoryIsExported() {
        const Folder folder;
        for (const QString name : {"a.png", "a.svg", "a.pdf", "a.tex", "a.html", "a.csv"}) {
            const Folder::Run run = folder.run({"render", "rect:3xN", "--pieces", "L3", "--set", "n=2014", "-o", name});
            QVERIFY2(run.status == 0 && folder.read(name).size() > 500, run.err);
        }
        QVERIFY(folder.read("a.svg").contains("Columns: 2014 = 2 + 1006 × 2"));
        QVERIFY(folder.read("a.csv").contains("\n3,4,yes,gluing\n3,5,no,coloring\n"));
    }
};

DOMINOSCOPE_SUITE(SizesCommandTest)

} // namespace dominoscope::testing

#include "sizes_command_test.moc"
