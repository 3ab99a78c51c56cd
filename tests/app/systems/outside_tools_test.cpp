#include "tests/app/driver/window_driver.h"

#include <QDirIterator>
#include <QLockFile>
#include <QRegularExpression>
#include <QStatusBar>

#include <map>

namespace dominoscope::testing {

/// Other builds of the programs that we call, other machines, and the limits of those that read our files.
class OutsideToolsTest : public QObject {
    Q_OBJECT

    /// Renders with an ffmpeg that lists these encoders, and otherwise only notes its call.
    static Folder::Run encodeWith(const Folder& folder, const QByteArray& encoders) {
        QFile::setPermissions(
            folder.write("ffmpeg", "#!/bin/sh\ncase \"$*\" in *-encoders*) echo 'Encoders: " + encoders +
                                       "';; *) echo \"$*\" >call; cat >/dev/null;; esac\n"),
            QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return folder.runTool("env", {"PATH=" + folder.path() + ":" + qEnvironmentVariable("PATH"), DOMINOSCOPE_PROGRAM,
                                      "render", "crazy:2", "--size", "64x64", "-o", "a.mp4"});
    }

private slots:
    void aVideoTakesTheEncoderThatIsThere() {
        const Folder folder;
        const Folder::Run none = encodeWith(folder, "h264_vaapi libx264rgb");
        QVERIFY2(none.status == 1 && none.err.contains("libx264, libopenh264") && none.err.contains("GIF"), none.err);
        QVERIFY(!QFile::exists(folder.path("a.mp4")));
        encodeWith(folder, "h264_vaapi libopenh264");
        QVERIFY2(folder.read("call").contains("-c:v libopenh264") && !folder.read("call").contains("-crf"),
                 folder.read("call"));
        encodeWith(folder, "libopenh264 libx264");
        QVERIFY(folder.read("call").contains("-c:v libx264"));
    }

    void aVideoNamesItsColors() {
        const Folder folder;
        for (const char* name : {"a.mp4", "a.webm"}) {
            QCOMPARE(folder.run({"render", "crazy:2", "--size", "64x64", "--speed", "8", "-o", name}).status, 0);
            const QByteArray stream = folder.runTool("ffprobe", {"-show_streams", name}).out;
            for (const char* tag :
                 {"color_range=tv", "color_space=bt709", "color_transfer=iec61966-2-1", "color_primaries=bt709"})
                QVERIFY2(stream.contains(tag), tag);
        }
    }

    void texPrintsWhatItHasWithNoPackageAndNoBitmapFont() {
        const Folder folder;
        const QString title = "Ş ı ğ ů ň Ț ă ǧ ṣ ¿ ¡ 90° ±1 n² aₙ₊₁ ½ ÷ « » º § • µ π Ω ≠ ∞ → ′ e\u0301";
        QCOMPARE(folder.run({"render", "rect:2x2", "--no-caption", "--title", title, "-o", "a.tex"}).status, 0);
        QVERIFY2(!folder.read("a.tex").contains("[U+"), folder.read("a.tex"));
        QVERIFY2(folder.runTool("pdflatex", {"-interaction=nonstopmode", "a.tex"}).status == 0, folder.read("a.log"));
        QVERIFY(!folder.read("a.log").contains("Missing character"));
        QVERIFY(folder.runTool("pdftotext", {"a.pdf", "-"}).out.contains("±"));
        QVERIFY(!folder.runTool("pdffonts", {"a.pdf"}).out.contains("Type 3"));
        // These need another font encoding.
        folder.run({"render", "rect:2x2", "--title", "ą þ", "-o", "b.tex"});
        QCOMPARE(folder.read("b.tex").count("[U+"), 2);
    }

    void everyPdfThatIsWrittenCanBeIncluded() {
        const Folder folder;
        for (const char* size : {"16384x200", "200x14401"}) {
            const Folder::Run run = folder.run({"render", "rect:2x2", "--size", size, "-o", "a.pdf"});
            QVERIFY2(run.status == 2 && run.err.contains("at most 14,400 points"), run.err);
        }
        QCOMPARE(folder.run({"render", "rect:2x2", "--size", "14400x200", "-o", "a.pdf"}).status, 0);
        folder.write("paper.tex", R"(\documentclass{article}\usepackage{graphicx}
\begin{document}\noindent\includegraphics[width=\linewidth]{a.pdf}\end{document})");
        QCOMPARE(folder.runTool("pdflatex", {"-interaction=nonstopmode", "paper.tex"}).status, 0);
    }

    void workFromAnotherMachineComesBackOnceItsWindowIsGone() {
        const Folder home;
        home.write("left.dominoscope",
                   QByteArray::fromStdString(writeDocument(WindowDriver("rect:2x3").document.document())));
        const QByteArray foreign = "4242\ndominoscope\nlab-17\n0123456789abcdef0123456789abcdef\nboot\n";
        {
            QLockFile living(home.path("left.dominoscope.lock"));
            QVERIFY(living.tryLock());
            home.write("left.dominoscope.lock", foreign);
            QCOMPARE(WindowDriver({}, home.path()).find<Banner>("recovery").message(), "");
        }
        home.write("left.dominoscope.lock", foreign);
        WindowDriver driver({}, home.path());
        driver.pushLabeled("Restore it");
        QCOMPARE(driver.board(), ".../...");
        QVERIFY(driver.active().isUnsaved());
    }

    void thePackageHasANoticeForEachLibraryThatIsBuiltIn() {
        // By how their headers' names begin. Those with no package here are the system's, or linked at run time.
        const std::map<QString, QByteArray> packages{{"cadical", "libcadical-dev"},
                                                     {"CLI/", "libcli11-dev"},
                                                     {"tl/", "libexpected-dev"},
                                                     {"fmt/", "libfmt-dev"},
                                                     {"nlohmann/", "nlohmann-json3-dev"},
                                                     {"Qt", ""},
                                                     {"Clp", ""},
                                                     {"Coin", ""},
                                                     {"cgif", ""},
                                                     {"gmp", ""},
                                                     {"zlib", ""},
                                                     {"iconv", ""},
                                                     {"immintrin", ""},
                                                     {"io.h", ""},
                                                     {"unistd", ""},
                                                     {"sys/", ""}};
        const auto textOf = [](const QString& path) {
            QFile file(path);
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const QByteArray script = textOf(DOMINOSCOPE_SOURCE_DIR "/resources/desktop/package.sh");
        const QRegularExpression include("#include <([^>]*[./][^>]*)>");
        int builtIn = 0;
        for (const char* folder : {DOMINOSCOPE_SOURCE_DIR "/core", DOMINOSCOPE_SOURCE_DIR "/app"}) {
            for (QDirIterator files(folder, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString text = textOf(files.next());
                for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                    const auto library = std::find_if(packages.begin(), packages.end(), [&](const auto& each) {
                        return match.captured(1).startsWith(each.first);
                    });
                    QVERIFY2(library != packages.end() && script.contains(library->second),
                             qPrintable(match.captured()));
                    builtIn += library->second.isEmpty() ? 0 : 1;
                }
            }
        }
        QVERIFY(builtIn > 0);
    }

    void aFailedSaveTakesBackTheWordSaved() {
        WindowDriver driver("rect:2x3");
        driver.active().saveTo(driver.path("a.dominoscope"));
        driver.settle();
        QVERIFY(driver.window.statusBar()->currentMessage().startsWith("Saved"));
        driver.active().saveTo(driver.path("missing/a.dominoscope"));
        driver.settle();
        QVERIFY(driver.banner().startsWith("Not saved"));
        QVERIFY(!driver.window.statusBar()->currentMessage().contains("Saved"));
    }
};

DOMINOSCOPE_SUITE(OutsideToolsTest)

} // namespace dominoscope::testing

#include "outside_tools_test.moc"
