#include "tests/app/driver/calls.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dominoscope::testing {

class BestCommandsTest : public QObject {
    Q_OBJECT
    static QJsonObject answerTo(const QString& call) {
        return QJsonDocument::fromJson(Folder().run((call + " --json").split(' ')).out).object();
    }

private slots:
    void theyEndAsScriptsExpect_data() {
        addCalls({
            {"pack rect:3x3", 0, "4 fit, and no more."},
            {"pack rect:3x3 --pieces 1x2 --no-turn --json", 0, R"({"best":3,"bound":3,"reason":"shading")"},
            {"pack rect:8x8 --pieces L3 --jam --json", 0, R"({"best":11,"bound":11,"reason":"regions")"},
            {"pack rect:3x7 --pieces 2x2,I4,1x1 --fewest 1x1 --json", 0, R"({"best":5,"bound":5,)"},
            {"pack rect:7x7 --pieces L3,S4 --fewest all", 0, "At least 16 pieces."},
            {"pack rect:5x5 --pieces 2x2,L3 --most 2x2 --json", 0, R"({"best":null,"bound":null,)"},
            {"pack rect:4x4 --pieces L3 --most T4", 2, "T4 is not among the pieces"},
            {"pack rect:4x4 --most all --jam", 2, "only one of"},
            {"pack castle:3", 2, "no board"},
            {"block rect:1x5 --pieces I3", 0, "\n..X..\n"},
            {"block rect:1x5 --pieces I3 --json", 0, R"("cells":[[1,3]])"},
            {"block rect:2x2 --pieces I3", 0, "No piece fits as it is."},
            {"block rect:40x40 --pieces T4 --seconds 0.5", 0, "The search ran out of time."},
            {"ask jam rect:4x4", 0, "6\n"},
        });
    }

    void theyEndAsScriptsExpect() { checkCall(Folder()); }

    void theJsonHoldsBothHalves() {
        const QJsonObject packed = answerTo("pack rect:9x9 --pieces S4");
        QSet<int> covered;
        for (const auto& piece : packed["pieces"].toArray()) {
            int shaded = 0;
            for (const auto& each : piece.toObject()["cells"].toArray()) {
                const QJsonArray cell = each.toArray();
                covered << cell[0].toInt() * 100 + cell[1].toInt();
                shaded += packed["weights"][cell[0].toInt() - 1][cell[1].toInt() - 1].toInt();
            }
            QCOMPARE(shaded, 1);
        }
        QCOMPARE(covered.size(), 64);
        QCOMPARE(answerTo("block rect:8x8 --pieces L5")["regions"].toArray().size(), 8);
        QCOMPARE(answerTo("block rect:10x10 --pieces I4")["places"].toArray().size(), 24);
    }

    void everyStoryIsExported() {
        const Folder folder;
        for (const char* story : {"pack", "block", "jam", "mix", "try-block"}) {
            for (const QString name : {"a.png", "a.svg", "a.pdf", "a.tex", "a.html"}) {
                const Folder::Run run =
                    folder.run({"render", "rect:4x5", "--pieces", "L3,2x2", "--story", story, "-o", name});
                QVERIFY2(run.status == 0 && folder.read(name).size() > 500, run.err);
            }
        }
        folder.run({"render", "rect:4x4", "--pieces", "L3", "--story", "block", "-o", "b.tex"});
        QVERIFY(folder.read("b.tex").contains("8 leave no room") && folder.read("b.tex").contains("No fewer do"));
    }
};

DOMINOSCOPE_SUITE(BestCommandsTest)

} // namespace dominoscope::testing

#include "best_commands_test.moc"
