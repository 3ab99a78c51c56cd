#include "app/input/class_results.h"
#include "app/language/language.h"
#include "app/language/shipped_texts.h"
#include "core/teaching/results_table.h"
#include "tests/app/driver/window_driver.h"
#include "tests/support/shipped_lessons.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QXmlStreamReader>

#include <future>

namespace dominoscope::testing {

namespace {

struct Translated {
    QString context;
    QString source;
    /// The last is the one for large counts.
    QStringList forms;
};

std::vector<Translated> finishedIn(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return {};
    std::vector<Translated> all;
    Translated next;
    bool hasCount = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        if (!xml.isStartElement()) continue;
        const QString tag = xml.name().toString();
        if (tag == "name") next.context = xml.readElementText();
        if (tag == "message") hasCount = xml.attributes().hasAttribute("numerus");
        if (tag == "source") next.source = xml.readElementText();
        if (tag != "translation" || xml.attributes().hasAttribute("type")) continue;
        next.forms = hasCount ? QStringList() : QStringList{xml.readElementText()};
        while (hasCount && xml.readNextStartElement())
            next.forms << xml.readElementText();
        all.push_back(next);
    }
    return all;
}

QStringList matchesIn(const QString& text, const QRegularExpression& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        found << match.captured();
    found.sort();
    found.removeDuplicates();
    return found;
}

QString repeatedKeysIn(const QWidget& menu) {
    QString complaints;
    QHash<QString, QString> taken;
    for (const QAction* action : menu.actions()) {
        const QString key = QKeySequence::mnemonic(action->text()).toString();
        if (!key.isEmpty() && taken.contains(key)) complaints += taken[key] + " and " + action->text() + ". ";
        taken[key] = action->text();
        if (const QMenu* inner = action->menu()) complaints += repeatedKeysIn(*inner);
    }
    return complaints;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { QVERIFY(speak("es")); }

    void eachTranslationKeepsItsArgumentsAndKeys() {
        const QRegularExpression kept(R"(%[1-9n]|\{\w+\}|</?\w+>|\$[^$ ]+\$|\*\.\w+|--[a-z-]+)");
        const QRegularExpression counts("%[1n]");
        const QRegularExpression key("&(?=\\w)(?!\\w+;)");
        const QDir folder(DOMINOSCOPE_SOURCE_DIR "/resources/languages");
        for (const QString& name : folder.entryList({"*.ts"})) {
            const std::vector<Translated> all = finishedIn(folder.filePath(name));
            QVERIFY(name != "dominoscope_es.ts" || all.size() > 2000);
            for (const Translated& each : all) {
                const QByteArray source = each.source.toUtf8();
                QVERIFY2(matchesIn(each.forms.back(), kept) == matchesIn(each.source, kept), source);
                for (const QString& form : each.forms) {
                    QVERIFY2(!form.isEmpty() && form.count(key) == each.source.count(key), source);
                    // "This cell" needs no number.
                    QVERIFY2(matchesIn(QString(form).remove(counts), kept) ==
                                 matchesIn(QString(each.source).remove(counts), kept),
                             source);
                }
            }
        }
    }

    void theLessonsStateTheSameNumbers() {
        const QRegularExpression groups("(?<=\\d)[,\u00a0](?=\\d{3})");
        const QRegularExpression number("\\d+");
        for (Translated each : finishedIn(DOMINOSCOPE_SOURCE_DIR "/resources/languages/dominoscope_es.ts")) {
            if (each.context == kProgramContext) continue;
            // A Spanish billón is a million millions.
            each.source.replace(" billion", "000");
            QVERIFY2(matchesIn(each.forms[0].remove(groups), number) == matchesIn(each.source.remove(groups), number),
                     qUtf8Printable(each.source));
        }
    }

    void theSystemsFirstKnownLanguageIsSpoken() {
        QCOMPARE(languageFor(QLocale("es_MX")), "es");
        QCOMPARE(languageFor(QLocale("en_GB")), "en");
        QCOMPARE(languageFor(QLocale("fi")), "en");
        QCOMPARE(nameOfLanguage("es"), "Español");
        QVERIFY(!speak("fi"));
        QCOMPARE(tr("A text that nobody translated"), "A text that nobody translated");
    }

    void aHandInMatchesItsLessonInAnyLanguage() {
        for (const char* name : kShippedLessons) {
            const Lesson english = shippedLesson(name);
            const Lesson spanish = inSpokenLanguage(english);
            QCOMPARE(spanish.id, english.id);
            QVERIFY2(questionsOf(spanish) == questionsOf(english), name);
            QVERIFY2(questionsOf(readLesson(writeLesson(spanish)).value()) == questionsOf(english), name);
            QCOMPARE(resultsCsv(spanish, {}), resultsCsv(english, {}));
        }

        WindowDriver driver;
        driver.trigger("lesson-1-coloring");
        QCOMPARE(driver.window.lessons().lesson().title, "Argumentos de coloración");
        driver.window.lessons().turnTo(6);
        driver.settle();
        driver.push("lesson-choice-1");
        const HandIn handIn = qobject_cast<OpenLesson*>(&driver.active())->handIn("Ana");
        driver.write("ana.dominohandin", QByteArray::fromStdString(writeHandIn(handIn)));
        const Folder::Run results = driver.run({"results", "ana.dominohandin"});
        QCOMPARE(results.err, "");
        QVERIFY2(results.out.contains("\"Ana\",\"ana.dominohandin\",1,0,"), results.out);
    }

    void theFaultOfAFileIsToldInTheLanguage() {
        WindowDriver driver;
        const char* const text = R"({"format": "dominoscope-hand-in", "version": 1})";
        const QString broken = driver.write("broken.dominohandin", text);
        const Error fault = readHandIn(text).error();
        QVERIFY(toQString(fault.why()) != toQString(fault.cause));
        const Result<ClassResults> results = readClassResults({broken}, {}, {});
        QVERIFY2(!results && toQString(results.error().why()).contains(toQString(fault.why())),
                 results.error().cause.c_str());

        driver.window.answers().openFiles(driver.write("in", "1\n2 2\nLR\nLQ\n"), driver.write("out", "WB\nBW\n"), 0);
        driver.settle();
        QVERIFY2(driver.banner().contains("se esperaba"), qPrintable(driver.banner()));
    }

    void threadsThatSpeakAtOnceAllSpeakTheLanguage() {
        const auto slips = [] {
            int count = 0;
            for (int round = 0; round < 50'000; ++round)
                count += app::tr("Can it be tiled?") == "¿Se puede teselar?" ? 0 : 1;
            return count;
        };
        std::future<int> other = std::async(std::launch::async, slips);
        const int own = slips();
        QCOMPARE(own + other.get(), 0);
    }

    void aTeachersOwnWordsStay() {
        Lesson copy = shippedLesson("1-coloring");
        copy.id += ".copy";
        QVERIFY(inSpokenLanguage(copy) == copy);
        Lesson namesake = shippedLesson("1-coloring");
        namesake.summary = "Mine";
        QVERIFY(inSpokenLanguage(namesake) == namesake);
        QCOMPARE(inSpokenLanguage(boardSubject(Board(2, 2), "Ring")).title, "Ring");
    }

    void theMenuRemembersALanguageAndNoKeyIsTakenTwice() {
        WindowDriver driver;
        QCOMPARE(repeatedKeysIn(*driver.window.menuBar()), "");
        auto& finder = driver.find<QLineEdit>("finder");
        finder.setFocus();
        QTest::keyClicks(&finder, "callejon");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        driver.settle();
        QCOMPARE(driver.document.subject().title, "Callejón sin salida");
        driver.trigger("example-06-ring");
        QCOMPARE(driver.document.subject().title, "Anillo");
        driver.trigger("language-en");
        QCOMPARE(QSettings().value("language").toString(), "en");
        QVERIFY(driver.banner().contains("idioma"));
        driver.trigger("language-es");
        QCOMPARE(driver.banner(), "");
    }

    void commandsSpeakEnglishUnlessTold() {
        const Folder folder;
        qputenv("LANGUAGE", "es");
        qputenv("LC_ALL", "es_ES.UTF-8");
        QCOMPARE(folder.run({"render", "mutilated:4", "-o", "en.svg"}).status, 0);
        QCOMPARE(folder.run({"render", "mutilated:4", "--language", "es", "-o", "es.svg"}).status, 0);
        QCOMPARE(folder.run({"worksheet", "rect:2x3", "--count", "1", "--language", "es", "-o", "es.pdf"}).status, 0);
        const Folder::Run unknown = folder.run({"render", "mutilated:4", "--language", "xx", "-o", "xx.svg"});
        qunsetenv("LANGUAGE");
        qunsetenv("LC_ALL");
        QVERIFY(folder.read("en.svg").contains("tiling") && !folder.read("en.svg").contains("teselado"));
        QVERIFY(folder.read("es.svg").contains("teselado"));
        const QByteArray sheet = folder.runTool("pdftotext", {"es.pdf", "-"}).out;
        QVERIFY2(sheet.contains("Nombre") && sheet.contains("Cubre con dominós"), sheet);
        QVERIFY2(sheet.contains("1. ¿Se puede teselar?"), sheet);
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.contains("en, es"));
    }
};

DOMINOSCOPE_SUITE(TranslationsTest)

} // namespace dominoscope::testing

#include "translations_test.moc"
