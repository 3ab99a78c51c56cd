#include "tests/app/driver/optional_libraries.h"
#include "tests/app/driver/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QImageReader>
#include <QXmlStreamReader>

namespace dominoscope::testing {

class FiguresTest : public QObject {
    Q_OBJECT
private slots:
    void outsideReadersSeeWhatThePngShows_data() {
        QTest::addColumn<QStringList>("view");
        for (const char* view :
             {"crazy:6 --step 8", "coloring:5x6 --step 5", "castle:5 --isolate 3", "castle:4 --view isometric-3",
              "castle:4 --show sides --set projection=perspective", "mutilated:4 --theme gray --legend",
              "rect:2x3 --theme dark", "rect:6x6 --pieces L4", "rect:5x5 --pieces Y5",
              "rect:3x3 --pieces ###/#.#/###,1x1:1", "rect:5x6 --story fault-free --step 0",
              "hexagon:2x3x2 --story sample", "triangle:5 --grid hexagons --pieces I3,dihex", "box:2x2x3 --pieces L3"})
            QTest::newRow(view) << QString(view).split(' ');
    }
    void outsideReadersSeeWhatThePngShows() {
        QFETCH(QStringList, view);
        const Folder folder;
        for (const char* name : {"a.png", "a.svg", "a.pdf", "b.tex", "a.gif"}) {
            if (!kHasCgif && QString(name) == "a.gif") continue;
            const QStringList call = QStringList{"render", "--size", "480x360", "--no-caption", "-o", name} + view;
            QCOMPARE(folder.run(call).err, "");
            const QByteArray first = folder.read(name);
            folder.run(call);
            QVERIFY2(!first.isEmpty() && first == folder.read(name), name);
        }
        folder.runTool("rsvg-convert", {"a.svg", "-o", "svg.png"});
        QCOMPARE(folder.runTool("pdflatex", {"-interaction=nonstopmode", "b.tex"}).status, 0);
        QCOMPARE(folder.runTool("pdftotext", {"b.pdf", "-"}).out.count('\f'), 1);
        for (const auto& pair : {std::pair{"a.pdf", "pdf"}, std::pair{"b.pdf", "tex"}})
            folder.runTool("pdftoppm", {"-png", "-singlefile", "-scale-to-x", "480", "-scale-to-y", "360", pair.first,
                                        pair.second});
        QImageReader gif(folder.path("a.gif"));
        QImage last;
        while (gif.canRead())
            last = gif.read();
        last.save(folder.path("gif.png"));

        const QImage png(folder.path("a.png"));
        QCOMPARE(png.size(), QSize(480, 360));
        QImage blank = png;
        blank.fill(png.pixel(0, 0));
        // Readers differ in fonts and in where a dash begins, which is a small part of the ink.
        const double tolerance = std::min(0.025, shareThatDiffers(png, blank) / 6);
        for (const char* name : {"svg.png", "pdf.png", "tex.png", "gif.png"}) {
            if (!kHasCgif && QString(name) == "gif.png") continue;
            const double share = shareThatDiffers(png, QImage(folder.path(name)));
            QVERIFY2(share < tolerance, qPrintable(QString("%1 differs in %2").arg(name).arg(share)));
        }
        QVERIFY(!folder.read("a.svg").contains("<image"));
    }

    void aTitleStaysText() {
        const Folder folder;
        const QString title = R"(</svg> & 5% \input{x} a_b $#)";
        for (const char* name : {"a.svg", "a.pdf", "b.tex"})
            QCOMPARE(folder.run({"render", "crazy:8", "--title", title, "-o", name}).status, 0);
        QXmlStreamReader xml(folder.read("a.svg"));
        QString texts;
        while (!xml.atEnd())
            texts += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : "";
        QVERIFY(!xml.hasError() && texts.contains(title) && texts.contains("must pair"));
        QCOMPARE(folder.runTool("pdflatex", {"-interaction=nonstopmode", "b.tex"}).status, 0);
        for (const char* name : {"a.pdf", "b.pdf"})
            QVERIFY2(
                QString(folder.runTool("pdftotext", {name, "-"}).out).remove(' ').contains(QString(title).remove(' ')),
                name);
        QCOMPARE(folder.read("b.tex").count("\n\\flatdomino{"), 28);
        QCOMPARE(folder.run({"render", "crazy:2", "--title", "Доска 板 é", "-o", "c.tex"}).status, 0);
        QCOMPARE(folder.runTool("pdflatex", {"-interaction=nonstopmode", "c.tex"}).status, 0);
    }

    void aGifIsSmallSlowEnoughAndHoldsItsEnd() {
        if (!kHasCgif) QSKIP("built without cgif");
        const Folder folder;
        folder.run({"render", "crazy:6", "--size", "400x400", "-o", "a.gif"});
        QVERIFY(folder.read("a.gif").size() < 1'000'000);
        QVERIFY(folder.run({"render", "crazy:40", "--size", "99x99", "--max-steps", "30", "-o", "b.gif"})
                    .err.contains("780 steps are thinned to 30"));
        QCOMPARE(QImageReader(folder.path("b.gif")).imageCount(), 31);
        QImageReader gif(folder.path("a.gif"));
        int delay = 0;
        while (gif.canRead() && !gif.read().isNull())
            QVERIFY((delay = gif.nextImageDelay()) >= 20);
        QVERIFY(delay >= 2000);
        folder.run({"render", "crazy:6", "--frames", "--by-wave", "-o", "f.png"});
        QCOMPARE(QDir(folder.path()).entryList({"f-*", ".f*"}, QDir::AllEntries | QDir::Hidden),
                 QStringList({"f-0001.png", "f-0002.png", "f-0003.png", "f-0004.png"}));
    }

    void aStoryboardNamesItsStepsAndATurntableTurns() {
        const Folder folder;
        folder.run({"render", "crazy:6", "--storyboard", "0,7-8", "-o", "a.pdf"});
        const QByteArray text = folder.runTool("pdftotext", {"a.pdf", "-"}).out;
        QCOMPARE(text.count("Step "), 3);
        QVERIFY(text.contains("Step 0.") && text.contains("Step 7.") && text.contains("Step 8."));

        if (!kHasCgif) QSKIP("built without cgif");
        folder.run({"render", "castle:4", "--turntable", "--no-caption", "--size", "120x120", "-o", "a.gif"});
        QImageReader gif(folder.path("a.gif"));
        std::vector<QImage> frames;
        while (gif.canRead())
            frames.push_back(gif.read());
        QVERIFY(frames.size() > 20);
        // The last frame is almost back at the first, and the middle one shows the other side.
        QVERIFY(shareThatDiffers(frames.front(), frames[frames.size() / 2]) >
                2 * shareThatDiffers(frames.front(), frames.back()));
    }

    void aModelIsClosedAndHoldsEveryCube() {
        const Folder folder;
        QCOMPARE(folder.run({"render", "castle:4", "-o", "a.obj"}).status, 0);
        QCOMPARE(folder.read("a.mtl").count("newmtl"), 4);
        std::vector<QVector3D> corners(1);
        double volume = 0;
        for (const QByteArray& line : folder.read("a.obj").split('\n')) {
            const QByteArrayList words = line.split(' ');
            const auto corner = [&](int at) { return corners.at(words[at].toInt()); };
            if (words[0] == "v") corners.emplace_back(words[1].toFloat(), words[2].toFloat(), words[3].toFloat());
            // The divergence theorem gives the volume only if all faces are there and turned outward.
            if (words[0] == "f")
                volume += QVector3D::dotProduct(corner(1) + QVector3D(3, 5, 7),
                                                QVector3D::crossProduct(corner(2) - corner(1), corner(4) - corner(1))) /
                          3;
        }
        QCOMPARE(qRound(volume * 100), 4 * 5 * 100);
    }

    void aFigureBringsBackItsDocument() {
        WindowDriver driver;
        for (const char* name : {"a.png", "a.svg"}) {
            driver.run({"render", "crazy:4", "--step", "3", "-o", name});
            driver.open("rect:1x1");
            driver.open(driver.path(name));
            QCOMPARE(driver.board(), "#..#/..../#..#/....");
            QCOMPARE(driver.document.step(), 3);
        }
        driver.run({"render", "crazy:4", "--no-embed", "-o", "a.svg"});
        QVERIFY(driver.run({"trace", "a.svg"}).err.contains("carries no Dominoscope document"));
        driver.run({"render", "crazy:4", "--transparent", "-o", "a.png"});
        QCOMPARE(QImage(driver.path("a.png")).pixelColor(0, 0).alpha(), 0);
    }

    void theWindowCopiesAndExportsTheQt3dView() {
        WindowDriver driver("castle:6");
        driver.trigger("copy");
        const QMimeData* copied = QApplication::clipboard()->mimeData();
        QVERIFY(pixelsLike(QImage::fromData(copied->data("image/png")), lightTheme().castleColor(1)) > 1000);
        QVERIFY(copied->data("image/svg+xml").contains("</svg>"));
        QVERIFY(pixelsLike(driver.window.grab().toImage(), lightTheme().castleColor(1)) > 1000);

        driver.trigger("export");
        auto* dialog = driver.window.findChild<ExportDialog*>();
        dialog->findChild<QComboBox*>("size")->setCurrentText("Slide, 1920 × 1080");
        QTRY_COMPARE_WITH_TIMEOUT(dialog->findChild<Preview*>()->picture().width(), 1000, 60'000);
        driver.window.exports().exportTo(driver.path("a.png"), dialog->order().value());
        driver.settle();
        driver.run({"render", "castle:6", "--size", "1920x1080", "--set", "projection=perspective", "-o", "b.png"});
        QVERIFY(shareThatDiffers(QImage(driver.path("a.png")), QImage(driver.path("b.png"))) < 0.01);
    }

    void aCancelledExportLeavesNoFile() {
        const Folder target;
        {
            WindowDriver driver("crazy:100");
            driver.window.exports().exportTo(target.path("a.gif"), {driver.document.scene(),
                                                                    driver.document.document(),
                                                                    {.motion = {.mostSteps = 4000}},
                                                                    formatNamed("gif").value()});
            QTest::qWait(300);
            driver.press(Qt::Key_Escape);
        }
        QVERIFY(QDir(target.path()).isEmpty(QDir::Files | QDir::Hidden));
    }
};

DOMINOSCOPE_SUITE(FiguresTest)

} // namespace dominoscope::testing

#include "figures_test.moc"
