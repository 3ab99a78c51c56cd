#include "tests/app/driver/window_driver.h"

#include <QRegularExpression>

namespace dominoscope::testing {

class TikzTest : public QObject {
    Q_OBJECT

    static bool compiles(const Folder& folder, const QString& name) {
        return folder.runTool("pdflatex", {"-interaction=nonstopmode", "-halt-on-error", name}).status == 0;
    }
    static Folder::Run render(const Folder& folder, const QString& call) {
        return folder.run(QStringList{"render"} + call.split(' '));
    }
    /// How much of the figure's PDF pdflatex gets wrong.
    static double shareWrong(const Folder& folder, const QString& call) {
        render(folder, call + " -o b.pdf");
        for (const QString name : {"a", "b"})
            folder.runTool("pdftoppm", {"-png", "-singlefile", "-scale-to", "2000", name + ".pdf", name});
        return shareThatDiffers(QImage(folder.path("a.png")), QImage(folder.path("b.png")));
    }

private slots:
    void twoFragmentsShareAPaperAndLeaveItsNamesAlone() {
        const Folder folder;
        QCOMPARE(render(folder, "crazy:4 --fragment --width 5cm --color ground=#ff0000 -o a.tex").err, "");
        QCOMPARE(render(folder, "mutilated:4 --fragment --color ground=#0000ff --title ✓★▲Ж -o b.tex").err, "");
        folder.write("paper.tex", R"(\documentclass{article}\usepackage{tikz}
\newcommand\cell{MYCELL}\definecolor{ground}{HTML}{00FF00}
\begin{document}\setbox0\hbox{\input{a}\unskip}\typeout{WIDTH\the\wd0}
\noindent\input{a}\par\noindent\input{b}\par\cell\textcolor{ground}{\rule{3cm}{1cm}}\end{document})");
        QVERIFY2(compiles(folder, "paper.tex"), folder.read("paper.log").right(900));
        const QString log = folder.read("paper.log");
        QVERIFY(!log.contains("Overfull") && !log.contains("Warning"));
        QVERIFY(qAbs(QRegularExpression("WIDTH([\\d.]+)").match(log).captured(1).toDouble() - 5 / 2.54 * 72.27) < 0.05);
        QVERIFY(folder.runTool("pdftotext", {"paper.pdf", "-"}).out.contains("MYCELL"));
        folder.runTool("pdftoppm", {"-png", "-singlefile", "-r", "72", "paper.pdf", "page"});
        for (const Qt::GlobalColor color : {Qt::red, Qt::green, Qt::blue})
            QVERIFY(pixelsLike(QImage(folder.path("page.png")), color) > 1000);
    }

    void largeFiguresCompile_data() {
        QTest::addColumn<QString>("call");
        for (const char* call : {"crazy:100", "aztec:100 --story sample", "rect:1x17000 --show whole-length"})
            QTest::newRow(call) << call + QString(" --no-caption --no-coordinates");
    }
    void largeFiguresCompile() {
        QFETCH(QString, call);
        const Folder folder;
        QVERIFY(render(folder, call + " -o a.tex").err.contains("drawn square"));
        QVERIFY2(compiles(folder, "a.tex"), folder.read("a.log").right(900));
        const double wrong = shareWrong(folder, call + " --corners square");
        QVERIFY2(wrong < 0.02, qPrintable(QString::number(wrong)));
    }

    void onlyWhatIsVisibleCounts_data() {
        QTest::addColumn<QString>("call");
        for (const char* call : {"rect:1000x1000 --zoom 40", "rect:2x40000 --zoom 2000",
                                 "aztec:60 --story sample --show circle,paths --zoom 12", "castle:400 --zoom 60"})
            QTest::newRow(call) << call + QString(" --size 600x400 --no-caption");
    }
    void onlyWhatIsVisibleCounts() {
        QFETCH(QString, call);
        const Folder folder;
        QCOMPARE(render(folder, call + " -o a.tex").err, "");
        QVERIFY2(compiles(folder, "a.tex"), folder.read("a.log").right(900));
        const double wrong = shareWrong(folder, call);
        QVERIFY2(wrong < 0.04, qPrintable(QString::number(wrong)));
    }

    void lengthsPastTexAreRefused() {
        const Folder folder;
        for (const auto& past : {std::pair{"rect:2x2 --zoom 1000", "a cell may have at most 4,000 points"},
                                 {"rect:2x2 --size 8001x100", "a side may have at most 8,000 points"}}) {
            const Folder::Run run = render(folder, past.first + QString(" -o a.tex"));
            QVERIFY2(run.status == 2 && run.err.contains(past.second), run.err);
        }
        for (const char* call : {"crazy:4 --zoom 49 --step 3", "crazy:4 --size 8000x8000"}) {
            QCOMPARE(render(folder, call + QString(" -o a.tex")).status, 0);
            QVERIFY2(compiles(folder, "a.tex"), folder.read("a.log").right(900));
        }
    }

    /// Each finds the last size that gets no word on standard error, or else the last that is written at all.
    void theLargestThatIsAcceptedCompiles_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<bool>("square");
        QTest::addColumn<int>("tooLarge");
        QTest::newRow("rounded dominoes") << "rect:%1x60 --hide numbers" << false << 256;
        QTest::newRow("square dominoes") << "rect:%1x200" << true << 500;
        QTest::newRow("cubes") << "castle:%1" << true << 128;
    }
    void theLargestThatIsAcceptedCompiles() {
        QFETCH(QString, call);
        QFETCH(bool, square);
        QFETCH(int, tooLarge);
        const Folder folder;
        int fits = 2;
        while (fits + 1 < tooLarge) {
            const int middle = (fits + tooLarge) / 2;
            const Folder::Run run = render(folder, call.arg(middle) + " -o a.tex");
            (run.status == 0 && (square || run.err.isEmpty()) ? fits : tooLarge) = middle;
        }
        const Folder::Run past = render(folder, call.arg(tooLarge) + " -o b.tex");
        QVERIFY2(past.err.contains(square ? "the limit is 2,600,000" : "drawn square"), past.err);
        QCOMPARE(past.status, square ? 2 : 0);
        QCOMPARE(QFile::exists(folder.path("b.tex")), !square);
        QCOMPARE(render(folder, call.arg(fits) + " -o a.tex").status, 0);
        QVERIFY2(compiles(folder, "a.tex"), folder.read("a.log").right(900));
    }
};

DOMINOSCOPE_SUITE(TikzTest)

} // namespace dominoscope::testing

#include "tikz_test.moc"
