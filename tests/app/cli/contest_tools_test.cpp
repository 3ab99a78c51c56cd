#include "tests/app/driver/window_driver.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QXmlStreamReader>

namespace dominoscope::testing {

class ContestToolsTest : public QObject {
    Q_OBJECT

    struct Problem : Folder {
        Problem() {
            write("in", "2\n2 2\nLR\nLR\n2 2\nLR\n..\n");
            write("jury", "WB\nBW\n-1\n");
            write("other", "BW\nWB\n-1\n");
            write("wrong", "WB\nWB\n-1\n");
            write("garbled", "W<\nB×\n-1\n");
            QDir(path()).mkdir("feedback");
        }
        Run check(const QString& rest, const QByteArray& input = {}) const {
            return run(("check coloring " + rest).split(' '), input);
        }
    };

private slots:
    void aValidatorJudgesStandardInputAndNotTheJury() {
        const Problem problem;
        QCOMPARE(problem.check("in jury feedback/", problem.read("wrong")).status, 43);
        QVERIFY(problem.read("feedback/judgemessage.txt").contains("column 1"));
        QCOMPARE(problem.check("in wrong feedback", problem.read("other")).status, 42);
        QVERIFY(problem.read("feedback/judgemessage.txt").startsWith("accepted"));
        QCOMPARE(problem.check("in jury feedback/ float_tolerance 1e-6", problem.read("jury")).status, 42);
        for (const char* flags : {"--n 5", "-x", "--help", "--group", "-- -appes"})
            QCOMPARE(problem.check(QString("in jury feedback ") + flags, problem.read("jury")).status, 42);
        QCOMPARE(problem.check("in jury jury --n 5").status, 3);
        QCOMPARE(problem.check("in jury feedback/", "").status, 43);
        QCOMPARE(problem.check("in jury feedback/", "\x01\x02").status, 43);
        QCOMPARE(problem.check("jury jury feedback/", problem.read("jury")).status, 3);
        QCOMPARE(problem.check("in jury missing/", problem.read("jury")).status, 3);
    }

    void aTestlibReportHoldsTheVerdict() {
        const Problem problem;
        QCOMPARE(problem.check("in wrong jury report --testset tests --group ").status, 1);
        QVERIFY(problem.read("report").contains("wrong answer"));
        const std::array outcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
        const std::array files{"in other", "in wrong", "in garbled", "jury jury"};
        for (int status = 0; status < 4; ++status) {
            QCOMPARE(problem.check(QString(files[status]) + " jury report -appes").status, status);
            QXmlStreamReader xml(QString::fromLatin1(problem.read("report")));
            QVERIFY(xml.readNextStartElement() && xml.name() == u"result");
            QCOMPARE(xml.attributes().value("outcome").toString(), outcomes[status]);
            const QString message = xml.readElementText();
            QVERIFY(!xml.hasError() && !message.isEmpty());
            QVERIFY(status != 2 || (message.contains("\"<\"") && message.contains("\"×\"")));
        }
        QCOMPARE(problem.check("in wrong jury ./wrong").status, 3);
        QCOMPARE(problem.read("wrong"), "WB\nWB\n-1\n");
    }

    void aTestlibCallHearsTheVerdictOnStandardError() {
        const Problem problem;
        const std::array words{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
        const std::array files{"in other", "in wrong", "in garbled", "jury jury"};
        for (int status = 0; status < 4; ++status) {
            for (const char* rest : {" jury", " jury report"}) {
                const Folder::Run run = problem.check(QString(files[status]) + rest);
                QCOMPARE(run.status, status);
                QVERIFY2(run.err.startsWith(words[status]) && run.err.count('\n') == 1 + run.err.count("warning:"),
                         run.err.constData());
            }
        }
    }

    void aReportIsWrittenInPlace() {
        const Problem problem;
        problem.write("feedback/report", "");
        QFile held(problem.path("feedback/report"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const QFile::Permissions before = QFile::permissions(problem.path("feedback"));
        QVERIFY(QFile::setPermissions(problem.path("feedback"), QFile::ReadOwner | QFile::ExeOwner));
        const int status = problem.check("in other jury feedback/report").status;
        QVERIFY(QFile::setPermissions(problem.path("feedback"), before));
        QCOMPARE(status, 0);
        QVERIFY(held.readAll().startsWith("accepted"));
    }

    void whatAJudgeWouldRefuseIsAcceptedWithAWarning() {
        const Problem problem;
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(u"WB\nBW\n-1\n");
        for (const auto& [answer, words] :
             {std::pair{wide, ":1: warning: a judge would refuse this file: it is UTF-16"},
              {"WB\nB W\n-1\n", ":2: warning: a judge would refuse this file: it has spaces"},
              {"WB\nBW\n−1\n", ":3: warning: a judge would refuse this file: it has a Unicode"}}) {
            const Folder::Run run = problem.check("in - --json", answer);
            QCOMPARE(run.status, 0);
            QVERIFY2(run.err.contains(words), run.err);
            QCOMPARE(QJsonDocument::fromJson(run.out)["warnings"].toArray().size(), 1);
        }
        QCOMPARE(problem.check("in -", " WB \r\n\r\nBW -1").err, "");
    }

    void stressFindsASolutionThatBreaksAfterColumn100() {
        const Folder folder;
        const Folder::Run run = folder.run({"stress", "coloring", "--runs", "10", "--fail", "--", "sh", "-c",
                                            "dominoscope solve coloring | sed -E 's/^(.{100}[^W]*)W/\\1B/'"});
        QCOMPARE(run.status, 1);
        QVERIFY2(folder.read("stress-coloring.in").startsWith("1\n2 10"), run.out + run.err);
    }

    void aGeneratorGetsEachSeedInTurn() {
        const Folder folder;
        folder.write("gen.sh", "echo $1 >> seeds; echo $(($1 * 10))\n");
        const auto stress = [&](const QString& generator, const QString& solution) {
            return folder.run({"stress", "crazy", "--generator", generator, "--seed", "2", "--runs", "3", "--fail",
                               "--", "sh", "-c", solution});
        };
        QCOMPARE(stress("sh gen.sh", "dominoscope solve crazy").out, "accepted: 3 inputs\n");
        QCOMPARE(folder.read("seeds"), "2\n3\n4\n");
        QVERIFY(stress("sh gen.sh", "dominoscope solve crazy | head -n 22").err.contains("seed 3"));
        QCOMPARE(folder.read("stress-crazy.in"), "23\n");
        for (const char* broken : {"echo many", "false", "./missing"})
            QCOMPARE(stress(broken, "dominoscope solve crazy").status, 2);
    }
};

DOMINOSCOPE_SUITE(ContestToolsTest)

} // namespace dominoscope::testing

#include "contest_tools_test.moc"
