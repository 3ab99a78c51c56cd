#include "tests/app/driver/calls.h"
#include "tests/app/driver/optional_libraries.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dominoscope::testing {

class StripCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void commandsEndAsScriptsExpect_data() {
        addCalls({
            {"count rect:2xN", 0, "a(n) = a(n − 1) + a(n − 2)"},
            {"count rect:3xn --pieces I3", 0, "a(17) = 406\n"},
            {"count rect:2xN --terms 90", 0, "a(90) = 4660046610375530309\n"},
            {"count rect:4xN --pieces T4 --json", 0, R"("recurrence":[0,0,0,3],"from":5)"},
            {"count rect:5xN --pieces X5 --json", 0, R"("recurrence":[],"from":1)"},
            {"count rect:2xN --no-turn --json", 0, R"("recurrence":[0,1])"},
            {"count rect:0xN", 2, "from 1 to 64"},
            {"count rect:99999999999xN", 2, "from 1 to 64"},
            {"count rect:3xN --pieces L3:4", 2, "L3 is limited"},
            {"count rect:3xN --fault-free", 2, "--fault-free"},
            {"count rect:40xN --seconds 0.05", 2, "more time"},
            {"count rect:3x4 --terms 5", 2, "--terms"},
            {"count rect:3x4 --json", 0, R"({"count":"11"})"},
            {"ask any-length rect:3x4", 0, "b(n) = a(n − 1) + b(n − 2)"},

            {"count rect:3x4 --pieces 1x2 --no-turn", 0, "1\n"},
            {"count rect:3x4 --pieces 2x1 --no-turn", 0, "0\n"},
            {"count rect:4x3 --no-turn", 0, "0\n"},
            {"analyze rect:2x3 --pieces L3 --no-turn --json", 0, R"("verdict":"none")"},
        });
    }

    void commandsEndAsScriptsExpect() { checkCall(Folder()); }

    void theTermsReachTheStartOfTheRecurrence() {
        const QJsonObject json = QJsonDocument::fromJson(Folder().run({"count", "rect:10xN", "--json"}).out).object();
        QCOMPARE(json["recurrence"].toArray().size(), 32);
        QVERIFY(json["terms"].toArray().size() >= json["from"].toInt());
        QCOMPARE(json["terms"][9].toString(), "258584046368");
    }

    void theStoryGoesIntoEveryFlatFormat() {
        const Folder folder;
        for (const char* const ending : {"png", "svg", "pdf", "tex", "gif", "html", "csv"}) {
            if (ending == std::string_view("gif") && !kHasCgif) continue;
            const QString file = QString("strip.") + ending;
            const Folder::Run run =
                folder.run({"render", "rect:3x8", "--story", "recurrence", "-o", folder.path(file)});
            QVERIFY2(run.status == 0 && !folder.read(file).isEmpty(), ending + run.err);
        }
        QVERIFY(folder.read("strip.csv").contains("\n8,153\n"));
    }
};

DOMINOSCOPE_SUITE(StripCommandsTest)

} // namespace dominoscope::testing

#include "strip_commands_test.moc"
