#include "tests/app/driver/window_driver.h"
#include "tests/support/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace dominoscope::testing {

/// What each release printed and saved. The fixtures never change: a later release must live up to them.
class ReleaseTest : public QObject {
    Q_OBJECT

    static constexpr std::array kReleases{"1.0", "1.1"};

    static QString fixture(const QString& name, const QString& release = "1.0") {
        return DOMINOSCOPE_SOURCE_DIR "/tests/fixtures/release-" + release + "/" + name;
    }

    static QString textOf(const std::string& name, const QString& release = "1.0") {
        return toQString(repositoryFile("tests/fixtures/release-" + release.toStdString() + "/" + name));
    }

    static void copyFixtures(const QString& from, const Folder& to) {
        for (const QFileInfo& file : QDir(from).entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), to.path(file.fileName())));
    }

    /// Fields may be added, and sentences reworded.
    static bool keeps(const QJsonValue& now, const QJsonValue& released) {
        if (released.isArray()) {
            const QJsonArray ours = now.toArray();
            const QJsonArray theirs = released.toArray();
            return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), keeps);
        }
        if (!released.isObject()) return now == released;
        const QStringList keys = released.toObject().keys();
        return std::all_of(keys.begin(), keys.end(), [&](const QString& key) {
            return key == "explanation" || key == "cause" ? now[key].isString() : keeps(now[key], released[key]);
        });
    }

    static QJsonValue parsed(const QString& text) { return QJsonDocument::fromJson(text.toUtf8()).object(); }

    /// A table may gain columns, but only after those that it had.
    static QString withoutLaterColumns(const QString& table, const QString& released) {
        QStringList rows = table.split('\n');
        for (int at = 0; at < rows.size(); ++at) {
            if (const QString row = released.section('\n', at, at); rows[at].startsWith(row + ',')) rows[at] = row;
        }
        return rows.join('\n');
    }

private slots:
    void commandsPrintWhatTheyDid_data() {
        QTest::addColumn<QString>("printed");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("release");
        for (const char* release : kReleases) {
            for (const QString& entry : ("\n" + textOf("transcript.txt", release)).split("\n$ ", Qt::SkipEmptyParts))
                QTest::newRow(qPrintable(entry.section('\n', 0, 0)))
                    << entry.section('\n', 1).section("exit ", 0, -2) << entry.section("exit ", -1).toInt() << release;
        }
    }
    void commandsPrintWhatTheyDid() {
        QFETCH(QString, printed);
        QFETCH(int, status);
        QFETCH(QString, release);
        const Folder folder;
        copyFixtures(fixture("", release), folder);
        const QStringList call = QString(QTest::currentDataTag()).split(' ');
        const Folder::Run run = folder.run(call);
        QCOMPARE(run.status, status);
        if (call.contains("--json"))
            QVERIFY2(printed.startsWith('{') && keeps(parsed(run.out), parsed(printed)), run.out);
        else if (call.front() == "results")
            QCOMPARE(withoutLaterColumns(run.out, printed), printed);
        else
            QCOMPARE(run.out, printed);
    }

    void everyOptionIsStillTaken() {
        for (const QString& line :
             (textOf("options.txt") + textOf("options.txt", "1.1")).split('\n', Qt::SkipEmptyParts)) {
            QStringList options = line.split(' ');
            const QString command = options.takeFirst();
            const QStringList words =
                QString(Folder().run(command == "window" ? QStringList{"--help"} : QStringList{command, "--help"}).out)
                    .split(QRegularExpression("[\\s,]+"));
            for (const QString& option : options)
                QVERIFY2(words.contains(option), qPrintable(command + " " + option));
        }
    }

    void savedWorkIsShownAndSavedAgainWhole_data() {
        QTest::addColumn<QString>("original");
        for (const char* name : {"marks.dominoscope", "flips.dominoscope", "marks.png", "flips.svg"})
            QTest::newRow(name) << QFileInfo(name).baseName() + ".dominoscope";
    }
    void savedWorkIsShownAndSavedAgainWhole() {
        QFETCH(QString, original);
        WindowDriver driver(fixture(QTest::currentDataTag()));
        const bool marked = original.startsWith("marks");
        QCOMPARE(driver.verdict(), marked ? "Try it yourself" : "Flips");
        const QImage withWork = driver.picture();
        driver.active().saveTo(driver.path("again.dominoscope"));
        driver.settle();
        const auto normal = [](const QString& text) { return parsed(QString(text).replace("\" 1,1", "\"1,1")); };
        QCOMPARE(normal(driver.read("again.dominoscope")), normal(textOf(original.toStdString())));
        driver.open(
            driver.write("bare.dominoscope",
                         textOf(original.toStdString()).remove(QRegularExpression("\"(marks|flips)\": .*")).toUtf8()));
        QVERIFY(driver.picture() != withWork);
    }

    void recoveryFilesComeBack() {
        const Folder leftBehind;
        copyFixtures(fixture("recovery"), leftBehind);
        WindowDriver driver({}, leftBehind.path());
        driver.pushLabeled("Restore it");
        QCOMPARE(driver.yours().size(), 2);
        driver.pick("● Crazy domino");
        QCOMPARE(driver.board(), "#..#/.#../#..#/....");
        driver.pick("● Marks");
        QCOMPARE(settingText(driver.document.subject().drawing()->marks), "1,1");
        driver.window.lessons().showReason();
        QCOMPARE(settingText(driver.document.subject().drawing()->marks), "1,1 1,3");
    }

    void piecesAndAnnotationsAreSavedAgainWhole() {
        for (const char* name : {"pieces.dominoscope", "pieces.png", "annotations.dominoscope", "annotations.svg"}) {
            WindowDriver driver(fixture(name, "1.1"));
            driver.active().saveTo(driver.path("again.dominoscope"));
            driver.settle();
            QJsonObject released =
                parsed(textOf(QFileInfo(name).baseName().toStdString() + ".dominoscope", "1.1")).toObject();
            released.remove("step");
            QVERIFY2(keeps(parsed(driver.read("again.dominoscope")), released), name);
        }
    }

    void namedRecoveryFilesComeBack() {
        const Folder leftBehind;
        copyFixtures(fixture("recovery", "1.1"), leftBehind);
        WindowDriver driver({}, leftBehind.path());
        driver.pushLabeled("Restore it");
        driver.pick("● Board");
        QCOMPARE(driver.document.subject().board().count(Square::Blocked), 1);
        driver.pick("● quiz.dominolesson");
        const Lesson& lesson = qobject_cast<OpenLesson*>(&driver.active())->lesson();
        QCOMPARE(lesson.pages.at(3).document.subject.annotations.size(), 1U);
        QCOMPARE(lesson.pages.at(4).task->kind, "tile");
        QCOMPARE(lesson.pages.at(5).text, "Written in 1.1");
    }

    void storedTriesComeBack() {
        const QSettings released(fixture("settings.conf", "1.1"), QSettings::IniFormat);
        for (const QString& key : released.allKeys())
            QSettings().setValue(key, released.value(key));
        WindowDriver driver(fixture("quiz.dominolesson", "1.1"));
        QCOMPARE(driver.window.lessons().pageNumber(), 2);
        QCOMPARE(driver.board(), ".../.#./...");
        driver.window.classes().handInTo(driver.path("again.dominohandin"), "From the window");
        driver.settle();
        QVERIFY(keeps(parsed(driver.read("again.dominohandin")), parsed(textOf("window.dominohandin", "1.1"))));
    }
};

DOMINOSCOPE_SUITE(ReleaseTest)

} // namespace dominoscope::testing

#include "release_test.moc"
