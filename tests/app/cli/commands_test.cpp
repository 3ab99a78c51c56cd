#include "app/cli/command.h"
#include "tests/app/driver/optional_libraries.h"
#include "tests/app/driver/window_driver.h"
#include "tests/support/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <csignal>

namespace dominoscope::testing {

class CommandsTest : public QObject {
    Q_OBJECT
private slots:
    void commandsEndAsScriptsExpect_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("printed");
        const auto row = [](const char* call, const QByteArray& input, int status, const QByteArray& printed) {
            QTest::newRow(call) << input << status << printed;
        };
        row("solve crazy", "3\r\n", 0, "...\n##.\n#..\n");
        row("solve castle", "1\n1\n", 0, "Case #1:\nYES\n1 1 1 1 1 1 2 1\n");
        row("solve coloring", "1\n1 2\nUD\n", 2, "<stdin>:3:1: ");
        row("solve chess", "", 2, "crazy, coloring or castle");
        row("trace crazy:3", "", 0, R"({"step":1,"wave":1,"cell":[1,1],"partner":[1,2]})");
        row("trace rect:2x2", "", 0, R"({"outcome":"stalled"})");
        row("trace rect:1x1", "", 0, R"({"outcome":"dead_end","cell":[1,1]})");
        row("analyze - --json", "#.#\n...\n", 0, R"("verdict":"none")");
        row("analyze rect:1x3 --json", "", 0, R"("obstruction":["XoX"])");
        row("analyze rect:1x2 --json", "", 0, R"("tiling":["LR"],"forced":["LR"]})");
        row("analyze rect:2x2 --json", "", 0, R"("forced":["..",".."])");
        row("analyze -", "10\n11\n", 0, "--invert");
        row("analyze rect:5000x5000", "", 2, "16,777,216");
        row("analyze castle:3", "", 2, "no board");
        row("analyze missing.txt", "", 2, "missing.txt: cannot be opened");
        row("count rect:8x8", "", 0, "12988816\n");
        row("count rect:8x8 --approx", "", 0, "1.29888e+7\n");
        row("count rect:8x8 --mod 1000", "", 0, "816\n");
        row("count rect:8x8 --mod 9223372036854775808", "", 0, "12988816\n");
        row("count rect:8x8 --mod 9223372036854775809", "", 2, "--mod takes");
        row("count rect:8x8 --mod -7", "", 2, "--mod takes");
        row("count rect:5x6 --fault-free --mod 4", "", 0, "2\n");
        row("count - --case all", "..\n..\n\n...\n...\n\n.\n", 0, "2\n3\n0\n");
        row("count - --case 2", "..\n..\n\n...\n...\n", 0, "3\n");
        row("count - --seed 2", "2\n1 2\nLR\n2 2\n..\n..\n", 0, "1 × 2 cells; there are 2 cases");
        row("analyze - --case all --json", "LR\n\nLR\n", 0, "]}\n{\"verdict\"");
        row("trace - --case all", "..\n", 2, "for count and analyze");
        row("count - --free 0", "0 0 1\n0 0 1\n", 0, "2\n");
        row("count - --cell-size 2", "..\n", 2, "picture");
        row("sample - --seed 1", "P1\r\n# a mask\r\n3 2\r\n110\r\n0 0 0\r\n", 0, "LR#\n###\n");
        row("sample - --cell-size 2", "P1 6 2 1 1 1 1 0 0 1 1 1 1 0 0\n", 0, "LR#\n");
        row("count - --seed 3", "P1 6 2 1 1 1 1 0 0 1 1 1 1 0 0\n", 0, "--cell-size 2 reads it as 1 × 3");
        row("count - --seed 4", "P1\n2 1\n11\n11\n", 2, "<stdin>:2:1: this PBM has 4 pixels");
        row("count - --seed 7", "P4 8 9 \xFF", 2, "cut short");
        row("count - --seed 5", "<?xml version=\"1.0\"?>\n<level/>\n", 2, "<stdin>:1:1: this looks like XML");
        row("count - --seed 6", "aab\nabb\n", 2, "<stdin>:1: the L tromino at cell (1, 1) is not allowed");
        row("count - --pieces L3", "aab.\nabb.\n##..\n", 0, "0\n");
        row("sample rect:1x4 --letters", "", 0, "aabb\n");
        const QByteArray fullRow = QByteArray(500, '.') + "\n";
        row("count - --seed 400", fullRow.repeated(499) + "##" + fullRow.mid(2), 2, "400");
        row("count rect:6x10 --pieces pentominoes:1 --up-to-symmetry", "", 0, "2339\n");
        row("count rect:5x6 --fault-free", "", 0, "6\n");
        row("count rect:2x4 --pieces L4 --no-flip", "", 0, "1\n");
        row("count rect:2x4 --pieces L4", "", 0, "2\n");
        row("count rect:60x60 --pieces pentominoes --seconds 0.01", "", 2, "rect:60x60: ");
        row("count rect:4096x4096 --pieces 1x2 --seconds 0.01", "", 2, "--seconds");
        row("ask ways rect:4096x4096 --seconds 0.01", "", 2, "--seconds");
        row("count rect:8x8 --seconds 500", "", 0, "12988816\n");
        row("count rect:4x4 --pieces T4 --approx", "", 2, "--approx");
        row("count rect:4x4 --no-flip", "", 2, "needs --pieces");
        row("analyze rect:2x2 --pieces O4 --json", "", 0,
            R"("pieces":[{"cells":[[1,1],[1,2],[2,1],[2,2]],"name":"O4"}],"verdict":"unique")");
        row("analyze rect:2x2 --pieces 1x2 --json", "", 0, R"("other_pieces":[{)");
        row("analyze rect:1x2 --pieces L3 --json", "", 0, R"("reason":"area","verdict":"none","weights":[[0,0]])");
        row("analyze rect:6x6 --pieces T4 --json", "", 0, R"("reason":"coloring")");
        row("analyze rect:6x8 --pieces T4 --json", "", 0, R"("reason":"cases")");
        row("analyze rect:45x45 --pieces Y5 --seconds 0 --json", "", 0, R"("verdict":"unknown")");
        row("analyze rect:2x3 --pieces L3", "", 0, "Many tilings");
        row("analyze rect:2x2 --pieces T4,#./.#", "", 2, "--pieces:1:4: ");
        row("analyze rect:2x2 --pieces Q7", "", 2, "Q7");
        row("render castle:3 --pieces T4 -o a.png", "", 2, "no board");
        row("render rect:6x6 --story golomb -o a.png", "", 1, "one cell missing");
        row("sample -", R"({"format":"dominoscope","version":2,"kind":"board","board":[".."],"pieces":"1x1"})", 2,
            "other pieces");
        row("sample mutilated:8", "", 1, "light");
        row("sample rect:1x2 --count 2", "", 0, "LR\n\nLR\n");
        row("sample rect:2x2 --seed -1", "", 2, "--seed");
        row("check crazy four.in -", "##.#\n.#..\n....\n....\n", 0, "accepted");
        row("check crazy four.in - four.in", "....\n....\n....\n....\n", 1, "case 1: several tilings");
        row("check crazy four.in - --json", "debug here\n#..#\n....\n#..#\n....\n", 2,
            R"("kind":"stray_text","line":1)");
        row("check crazy - four.in", "four\n", 3, "<stdin>");
        row("check crazy", "", 3, "required");
        row("render crazy:4 -o a.bmp", "", 2, ".png .svg .pdf .tex .gif");
        row("render crazy:4 -o a.png --step 7", "", 2, "0 to 6");
        row("render crazy:4 -o a.png --size 20000x10", "", 2, "16,384");
        row("render crazy:4 -o no/a.png", "", 1, "cannot be written");
        row("render crazy:4 -o a.png --show nothing", "", 2, "numbers");
        row("render crazy:4 -o a.png --answer -", "####\n", 0, "");
        row("anaylze", "", 2, "anaylze");
        row("crazy:4", "", 1, "no display");
        row("--version", "", 0, "Dominoscope 1.");
    }
    void commandsEndAsScriptsExpect() {
        QFETCH(QByteArray, input);
        QFETCH(int, status);
        QFETCH(QByteArray, printed);
        const Folder folder;
        folder.write("four.in", "4\n");
        const Folder::Run run = folder.run(QString(QTest::currentDataTag()).split(' '), input);
        QVERIFY2(run.status == status && (run.out + run.err).contains(printed),
                 QByteArray::number(run.status) + run.out + run.err);
    }

    void thousandsOfFaultsAreCounted() {
        const Folder folder;
        folder.write("in", "3000\n" + QByteArray("2 2\nUU\nDD\n").repeated(3000));
        const QJsonObject report =
            QJsonDocument::fromJson(
                folder.run({"check", "coloring", "in", "-", "--json"}, QByteArray("WW\nBB\n").repeated(3000)).out)
                .object();
        QCOMPARE(report["faults"].toArray().size(), 1);
        QCOMPARE(report["counts"]["unbalanced_row"].toInt(), 6000);
    }

    void aPngIsABoardAndAHugeFileIsRefused() {
        const Folder folder;
        QImage image(3, 1, QImage::Format_ARGB32);
        image.fill(Qt::black);
        image.setPixel(2, 0, 0);
        image.save(folder.path("доска 板.png"));
        QCOMPARE(folder.run({"sample", "доска 板.png"}).out, "LR#\n");
        QVERIFY(QFile::resize(folder.write("huge", ""), 300 << 20));
        QVERIFY(folder.run({"count", "huge"}).err.contains("256 MiB"));
    }

    void probabilitiesGoToCsv() {
        const Folder folder;
        folder.run({"render", "rect:2x4", "--story", "probabilities", "-o", "p.csv"});
        QVERIFY(folder.read("p.csv").startsWith(
            "row1,column1,row2,column2,probability\n1,1,1,2,0.400000000\n1,1,2,1,0.600000000\n"));
    }

    void stressShrinksTheParityPaintingToTwoDominoes() {
        const Folder folder;
        // It answers -1 where that is right, so only its painting can be wrong.
        folder.write("parity.awk", R"(FNR == NR { right[FNR] = $0; next }
            FNR == 1 { next }
            NF == 2 { row = 0; skip = right[++line] == "-1"; if (skip) print -1; else line += $1 - 1; next }
            !skip { row++; out = ""
                for (c = 1; c <= length($0); c++) { s = substr($0, c, 1)
                    out = out (s == "." ? "." : ((s ~ /[LR]/ ? row : c) + (s ~ /[RD]/)) % 2 ? "W" : "B") }
                print out })");
        const Folder::Run run =
            folder.run({"stress", "coloring", "--fail", "--", "sh", "-c",
                        "cat > in; dominoscope solve coloring in > right; awk -f parity.awk right in"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.out.contains("dominoscope ./stress-coloring.in --answer ./stress-coloring.out"));
        QCOMPARE(folder.read("stress-coloring.in").count('U') + folder.read("stress-coloring.in").count('L'), 2);
        QCOMPARE(folder.run({"check", "coloring", "stress-coloring.in", "stress-coloring.out"}).status, 1);
    }

    void stressHoldsItsLimits() {
        const Folder folder;
        QVERIFY(folder.run({"stress", "crazy", "--runs", "5", "--", DOMINOSCOPE_PROGRAM, "solve", "crazy"})
                    .out.startsWith("accepted: 5"));
        QVERIFY(folder.run({"stress", "crazy", "--time-limit", "0.1", "--", "sleep", "60"}).out.contains("time limit"));
        QVERIFY(folder.run({"stress", "crazy", "--output-limit", "1", "--time-limit", "60", "--", "yes"})
                    .out.contains("output limit"));
        QCOMPARE(folder.run({"stress", "crazy", "--", "./missing"}).status, 2);
    }

    void interruptingStressLeavesNoChild() {
        const Folder folder;
        QProcess stress;
        stress.setWorkingDirectory(folder.path());
        stress.start(DOMINOSCOPE_PROGRAM,
                     {"stress", "crazy", "--time-limit", "100", "--", "sh", "-c", "sleep 100 & echo $! > child; wait"});
        QTRY_VERIFY_WITH_TIMEOUT(folder.read("child").endsWith('\n'), 60'000);
        const auto isSleeping = [&] {
            return folder.runTool("cat", {"/proc/" + folder.read("child").trimmed() + "/cmdline"})
                .out.startsWith("sleep");
        };
        QTRY_VERIFY(isSleeping());
        kill(static_cast<pid_t>(stress.processId()), SIGINT);
        QVERIFY(stress.waitForFinished());
        QTRY_VERIFY(!isSleeping());
    }

    /// Every `sh` block of the docs that needs no build runs, in order, in one folder for each page.
    void theCommandsInTheDocsWork() {
        int ran = 0;
        for (const QString& page :
             QStringList{"../README.md"} + QDir(DOMINOSCOPE_SOURCE_DIR "/docs").entryList({"*.md"})) {
            const Folder folder;
            for (const QRegularExpressionMatch& block :
                 QRegularExpression("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                     .globalMatch(toQString(repositoryFile("docs/" + page.toStdString())))) {
                if (block.captured(1).contains("./dev")) continue;
                if (!kHasCgif && block.captured(1).contains(".gif")) continue;
                const Folder::Run run = folder.runTool("bash", {"-e", "-o", "pipefail", "-c", block.captured(1)});
                QVERIFY2(run.status == 0, qPrintable(page + ": " + block.captured(1) + run.err));
                ++ran;
            }
        }
        QVERIFY(ran >= 6);
    }

    void theCompletionOffersEveryCommandAndOption() {
        const auto offers = [](const QStringList& words) {
            const QString script = R"(. "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _dominoscope "$1"
                                      echo "${COMPREPLY[@]}")";
            const QString completion = DOMINOSCOPE_SOURCE_DIR "/resources/desktop/completion.bash";
            const QStringList call{"-c", script, "bash", completion, DOMINOSCOPE_PROGRAM};
            return QString(Folder().runTool("bash", call + words).out).simplified().split(' ');
        };
        const QStringList names = offers({""});
        QCOMPARE(names.size(), std::ssize(commands()));
        for (const Command& command : commands()) {
            QVERIFY2(names.contains(toQString(command.name)), command.name.c_str());
            const QStringList options = offers({toQString(command.name), "--"});
            for (const Parameter& parameter : command.parameters) {
                const QString name = toQString(parameter.name).section(',', -1);
                QVERIFY2(options.contains(name) == name.startsWith("--"), parameter.name.c_str());
            }
        }
        QCOMPARE(offers({"count", "--grid", "h"}), QStringList{"hexagons"});
        QCOMPARE(offers({"ask", "w"}), QStringList{"ways"});
    }

    void theManPageNamesEveryCommandAndOption() {
        const QString page = toQString(repositoryFile("resources/desktop/dominoscope.1")).remove('\\');
        for (const Command& command : commands()) {
            QVERIFY2(page.contains(".SS " + toQString(command.name)), command.name.c_str());
            for (const Parameter& parameter : command.parameters)
                QVERIFY2(page.contains(toQString(parameter.name).section(',', -1)), parameter.name.c_str());
        }
    }
};

DOMINOSCOPE_SUITE(CommandsTest)

} // namespace dominoscope::testing

#include "commands_test.moc"
