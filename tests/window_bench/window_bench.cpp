#include "app/output/files/writing.h"
#include "app/ui/widgets/look.h"
#include "core/basics/random.h"
#include "tests/window_bench/stage.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QProcess>
#include <QTest>
#include <benchmark/benchmark.h>

#include <ctime>

namespace dominoscope::testing {

namespace {

using Move = std::function<void(Stage&, int frame)>;
using Measure = std::function<void(const char* counter, const std::function<void()>& begin)>;

void add(const QString& name, const std::function<void(benchmark::State&)>& run, int iterations) {
    benchmark::RegisterBenchmark(qPrintable("window/" + name), run)
        ->Iterations(iterations)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

double residentMegabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmHWM:", 1).simplified().section(' ', 0, 0).toDouble() / 1024
               : 0;
}

QString sourceFor(const Stage& stage, const QString& name) {
    if (name != "crumpled:200") return name;
    QString path = stage.folder.filePath("castle.out");
    (void)app::writeFile(path, crumpledCastle(200).toStdString());
    return path;
}

void frames(const QString& motion, const QString& source, const Settings& settings, const Move& move) {
    add(
        motion + "/" + source,
        [=](benchmark::State& state) {
            Stage stage;
            stage.open(sourceFor(stage, source), settings);
            int frame = 0;
            move(stage, frame++);
            stage.present();
            Lapse worst;
            const std::clock_t started = std::clock();
            while (state.KeepRunning()) {
                const Lapse start = Lapse::now();
                move(stage, frame++);
                stage.present();
                worst.raiseTo(start.untilNow());
            }
            state.counters = {{"fps", {static_cast<double>(state.iterations()), benchmark::Counter::kIsRate}},
                              {"worst_ms", worst.wall},
                              {"worst_cpu_ms", worst.cpu},
                              // Of all threads, so it holds on a busy machine too.
                              {"cpu_ms",
                               {1e3 * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC,
                                benchmark::Counter::kAvgIterations}},
                              {"peak_MB", residentMegabytes()}};
        },
        60);
}

void pan(Stage& stage, int frame) {
    stage.canvas.pan({frame % 2 == 0 ? 1 : -1, 0});
}

void play(Stage& stage, int frame) {
    const int steps = stage.document.scene()->stepCount();
    stage.window.player().seek(steps * 3 / 4 + frame * std::max(1, steps / 3600));
}

void orbit(Stage& stage, int frame) {
    stage.document.setCamera({.yaw = 3.0 * frame});
}

Move atTheEnd(const Move& move) {
    return [move](Stage& stage, int frame) {
        stage.document.setStep(kLastStep);
        move(stage, frame);
    };
}

void addOtherGrids() {
    // A million triangles, all of whose lozenges are forced one by one.
    frames("pan", "rhombus:708x708", {}, atTheEnd(pan));
    frames("play", "rhombus:708x708", {}, play);
    frames("pan", "hexagon:100x100x100", {{"story", "sample"}}, pan);
    // What plays on a random tiling is its turning into cubes.
    frames("play", "hexagon:100x100x100", {{"story", "surface"}}, [](Stage& stage, int frame) {
        stage.window.player().seek(frame % (stage.document.scene()->stepCount() + 1));
    });
    frames("orbit", "hexagon:100x100x100", {{"story", "surface"}}, atTheEnd(orbit));
    frames("orbit", "box:10x10x10", {}, atTheEnd(orbit));
    frames("orbit-apart", "box:10x10x10", {{"apart", "5"}}, atTheEnd(orbit));
    frames("play", "box:10x10x10", {}, play);
}

void addMotions() {
    const Move zoom = [](Stage& stage, int frame) { stage.canvas.zoomBy(frame < 45 ? 1.15 : 1 / 1.15); };
    const Move scrub = [](Stage& stage, int frame) {
        stage.window.player().seek(Random(frame).below(stage.document.scene()->stepCount()));
    };
    // The least that any frame costs on this machine.
    frames("baseline", "rect:1x2", {}, pan);
    // The first has gaps, a shadow and numbers, and the last none of them.
    for (const char* source : {"castle:12", "castle:40", "castle:200"}) {
        frames("orbit", source, {}, orbit);
        frames("play", source, {}, play);
    }
    for (const char* source : {"crumpled:200", "castle:1000"})
        frames("orbit", source, {}, orbit);
    frames("play", "castle:1000", {}, play);
    for (const char* source : {"crazy:100", "coloring:500x500", "crazy:4096"}) {
        frames("play", source, {}, play);
        frames("scrub", source, {}, scrub);
    }
    for (const auto& each : {std::pair{"pan", Move(pan)}, std::pair{"zoom", zoom}}) {
        frames(each.first, "crazy:4096", {}, atTheEnd(each.second));
        frames(each.first, "aztec:1000", {{"story", "sample"}}, each.second);
    }
}

void addStrokes() {
    for (const int side : {100, 1000}) {
        add(
            QString("stroke/%1").arg(side),
            [side](benchmark::State& state) {
                Stage stage;
                stage.open(QString("rect:%1x%1").arg(side));
                Random random(1);
                Lapse painted;
                while (state.KeepRunning()) {
                    const Lapse start = Lapse::now();
                    // Two cells, so that the colors stay even and only a matching can give the verdict.
                    const Cell cell{random.below(side), random.below(side - 1)};
                    stage.document.editor().beginStroke(app::brushTool(), cell);
                    stage.document.editor().dragTo({cell.row, cell.column + 1});
                    stage.document.editor().endStroke();
                    stage.present();
                    const Lapse taken = start.untilNow();
                    painted = {painted.wall + taken.wall, painted.cpu + taken.cpu};
                    stage.document.job().finishWithin(std::chrono::seconds(10));
                    stage.present();
                }
                state.counters["painted_ms"] = {painted.wall, benchmark::Counter::kAvgIterations};
                state.counters["painted_cpu_ms"] = {painted.cpu, benchmark::Counter::kAvgIterations};
            },
            20);
    }
}

/// From the request until the page is on the display.
void addGalleryJumps() {
    add(
        "gallery/8x8",
        [](benchmark::State& state) {
            Stage stage;
            stage.open("rect:8x8", {{"story", "gallery"}});
            int first = 12'988'816;
            while (state.KeepRunning()) {
                stage.document.setSettings({setting::kFirstListed.is(first -= 250'007)});
                stage.document.job().finishWithin(std::chrono::seconds(60));
                stage.present();
            }
        },
        10);
}

/// Each stall is a counter of its row.
void stalls(const QString& name, const std::function<void(Stage&, const Measure&)>& run) {
    add(
        "stalls/" + name,
        [run](benchmark::State& state) {
            Stage stage;
            while (state.KeepRunning())
                run(stage, [&](const char* counter, const std::function<void()>& begin) {
                    const Lapse stall = stage.longestStall(begin);
                    state.counters[counter] = stall.wall;
                    state.counters[std::string(counter) + "_cpu"] = stall.cpu;
                });
        },
        1);
}

void exportPicture(Stage& stage) {
    stage.window.exports().exportTo(
        stage.folder.filePath("a.png"),
        {stage.document.scene(), stage.document.document(), {.size = {3840, 2160}}, app::formatNamed("png").value()});
}

void addStalls() {
    stalls("board", [](Stage& stage, const Measure& measure) {
        measure("open_board", [&] { stage.window.files().open("crazy:4096"); });
        measure("save", [&] { stage.window.workspace().active().saveTo(stage.folder.filePath("a.dominoscope")); });
        measure("export_board", [&] { exportPicture(stage); });
        measure("rotate", [&] { stage.window.findChild<QAction*>("rotate")->trigger(); });
        QApplication::clipboard()->setText(QString("..\n").repeated(1'000'000));
        measure("paste", [&] { stage.window.findChild<QAction*>("paste")->trigger(); });
    });
}

/// It must come before any other row with a castle, or the driver would be loaded already.
void addCastleStalls() {
    stalls("castle", [](Stage& stage, const Measure& measure) {
        stage.settle();
        measure("first_castle", [&] { stage.window.files().open("castle:6"); });
        measure("open_castle", [&] { stage.window.files().open("castle:1000"); });
        measure("export_castle", [&] { exportPicture(stage); });
        measure("isolate", [&] { stage.document.setSettings({setting::kIsolate.is(500)}); });
    });
}

void addStarts() {
    const QString program = QCoreApplication::applicationDirPath() + "/dominoscope";
    const auto command = [](const QString& name, const QString& path, const QStringList& arguments,
                            const QByteArray& input) {
        add(
            "start/" + name,
            [=](benchmark::State& state) {
                const QTemporaryDir folder;
                while (state.KeepRunning()) {
                    QProcess process;
                    process.setWorkingDirectory(folder.path());
                    process.start(path, arguments);
                    process.write(input);
                    process.closeWriteChannel();
                    if (!process.waitForFinished() || process.exitCode() != 0)
                        state.SkipWithError("the command failed");
                }
            },
            10);
    };
    command("baseline", "true", {}, {});
    command("solve", program, {"solve", "crazy"}, "6\n");
    command("first-frame", QCoreApplication::applicationFilePath(), {"first-frame"}, {});
    for (const char* source : {"crazy:100", "castle:200"})
        command(QString("png/") + source, program, {"render", source, "--size", "1920x1080", "-o", "a.png"}, {});
    add(
        "idle",
        [](benchmark::State& state) {
            Stage stage;
            stage.open("castle:200");
            QEventLoop loop;
            const auto rest = [&] {
                QTimer::singleShot(2000, &loop, &QEventLoop::quit);
                loop.exec();
            };
            rest();
            const std::clock_t before = std::clock();
            while (state.KeepRunning())
                rest();
            state.counters["cpu_percent"] = 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 2;
        },
        1);
}

/// Ends the process once the window's first picture has reached the display.
class FirstFrame : public QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Paint) return false;
        QTimer::singleShot(0, [] {
            QGuiApplication::sync();
            std::_Exit(0);
        });
        return false;
    }
};

} // namespace

int benchmarkWindow(int argc, char** argv) {
    const QTemporaryDir home;
    const bool isChild = argc > 1 && argv[1] == std::string_view("first-frame");
    // The child ends without cleaning up, so it shares its parent's folder.
    if (isChild) QDir().rmdir(home.path());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        if (!isChild) qputenv(name, home.path().toLocal8Bit());
    }
    const QApplication application(argc, argv);
    app::prepareLook();
    if (isChild) {
        app::MainWindow window(home.path());
        FirstFrame watcher;
        window.canvas().installEventFilter(&watcher);
        window.show();
        return QApplication::exec();
    }
    benchmark::Initialize(&argc, argv);
    addCastleStalls();
    addMotions();
    addOtherGrids();
    addStrokes();
    addGalleryJumps();
    addStalls();
    addStarts();
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}

} // namespace dominoscope::testing

int main(int argc, char** argv) {
    return dominoscope::testing::benchmarkWindow(argc, argv);
}
