#include "app/output/web/web_offer.h"
#include "app/output/web/web_page.h"
#include "app/output/web/web_words.h"
#include "app/paint/prose.h"
#include "core/board/shapes.h"
#include "core/document/laying.h"
#include "core/pieces/tray/tray_text.h"
#include "core/questions/means.h"
#include "core/questions/solving.h"
#include "core/teaching/page_views.h"
#include "tests/app/driver/chromium.h"
#include "tests/app/driver/web_student.h"
#include "tests/app/driver/window_driver.h"
#include "tests/support/files.h"
#include "tests/support/shipped_lessons.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <random>

namespace dominoscope::testing {

/// Plays whole lessons on a phone, and holds the script to the core's judges.
class WebLessonsTest : public QObject {
    Q_OBJECT

    static Lesson onEveryGrid() {
        const auto page = [](const Subject& subject, const char* kind) {
            return withTask({"A grid", "", {subject}}, {kind});
        };
        const auto filled = [](const Result<Board>& board, const char* list) {
            return withTray(boardSubject(board.value()), pieces::readTray(list, true, true, board->grid()).value());
        };
        const Subject triangles = filled(hexagonOf(kTriangles, 2, 2, 2), "^v^");
        const Subject hexagons = filled(rhombusOf(kHexagons, 3, 4), "##/#.");
        const Subject box = filled(boxOfCubes(3, 2, 2), "##/#.");
        return withIds({"Grids",
                        {},
                        {},
                        {page(boardSubject(hexagonOf(kTriangles, 2, 2, 2).value()), "tile"), page(triangles, "tile"),
                         page(triangles, "jam"), page(hexagons, "tile"), page(hexagons, "jam"), page(box, "tile"),
                         page(box, "block-all"), page(filled(boxOfCubes(1, 3, 3), "##"), "mark-left"),
                         page(boardSubject(Board(3, 5)), "mark-left")}});
    }

    /// Each sentence that asks for something, with what the view must then offer.
    static void holdToItsWords(Browser& browser, const QString& where) {
        static const std::vector<std::pair<QString, QString>> kPromises{
            {"\\b(Turn|Drag) the (castle|box|cube|solid)", "#turn-left"},
            {"\\b([Cc]lick|[Tt]ap|Point at)\\b", "#parts.board"},
            {"\\bHere are the \\w+ \\w+ominoes", "#piece-1"},
            {"\\bPick a pair", ".pairs"}};
        static const std::vector<std::pair<QString, QString>> kTools{{"Try a flip|Use flips|Make only flips", "flip"},
                                                                     {"Lay|Cover|Tile", "join|place"},
                                                                     {"Paint", "paint"},
                                                                     {"Color (it|the board)", "color"},
                                                                     {"Mark", "mark"},
                                                                     {"Block", "block"}};
        const QString words =
            browser
                .evaluate("[view.showing === 'question' ? view.page.text + ' ' + view.page.hint : "
                          "view.page.reason.text, ...player.reel.frames.map(({caption}) => caption)].join(' ')")
                .toString();
        for (const auto& [sentence, control] : kPromises)
            QVERIFY2(!words.contains(QRegularExpression(sentence)) || browser.shows(control),
                     qPrintable(where + sentence));
        const QString tools =
            browser.evaluate("view.board ? view.board.data.tools.map(({name}) => name).join() : ''").toString();
        const QString asked = browser.evaluate("view.showing === 'question' ? view.page.text : ''").toString();
        for (const auto& [sentence, tool] : kTools)
            QVERIFY2(!asked.contains(QRegularExpression("(^|[.?!] )(" + sentence + ")\\b")) ||
                         tools.contains(QRegularExpression(tool)),
                     qPrintable(where + sentence));
    }

    static void holdToThePhone(Browser& browser, const QString& where) {
        QVERIFY2(browser.evaluate("document.documentElement.scrollWidth") == 360, qPrintable(where));
        const double smallest =
            browser
                .evaluate("Math.min(99, ...Array.from(document.querySelectorAll('#parts text'), (text) => "
                          "text.getAttribute('font-size') * text.getScreenCTM().a))")
                .toDouble();
        QVERIFY2(smallest >= 12, qPrintable(where + QString::number(smallest)));
    }

    /// The right answer, then some that are near it.
    static void answerAndMeddle(Browser& browser, const Lesson& lesson, int number, const QString& where) {
        const LessonPage& page = lesson.pages[number];
        const WebOffer offer = webOfferOf(lesson, page);
        QVERIFY2(offer != WebOffer::NotOffered, qPrintable(where));
        const SolvedTask solved = solve(*page.task, page.document.subject).value();
        const WebStudent student(browser);
        student.answer(solved);
        const bool isChecked = offer == WebOffer::CheckedAtOnce;
        std::mt19937 random(number);
        for (int round = 0; round < (isChecked && meansOf(*page.task).isOnBoard() ? 5 : 1); ++round) {
            if (round > 0) student.meddle(random());
            const HandIn handIn = student.handIn();
            const Attempt attempt = attemptOf(*triesByPage(handIn, lesson)[number], page).value();
            const bool isRight = judge(solved, withoutScratch(attempt, page)).grade == Grade::Right;
            QVERIFY2(isRight || round > 0, qPrintable(where));
            QVERIFY2((student.tone() == "right") == (isRight && isChecked),
                     qPrintable(where + browser.text("feedback")));
        }
    }

    std::unique_ptr<Chromium> phone_;
    Folder folder_;

private slots:
    void initTestCase() { phone_ = std::make_unique<Chromium>(QSize(360, 640), true, folder_.path()); }
    void cleanupTestCase() { phone_.reset(); }

    void everyTaskIsDoneOnAPhone_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : kShippedLessons)
            QTest::newRow(name) << name;
        QTest::newRow("grids") << "grids";
    }

    void everyTaskIsDoneOnAPhone() {
        QFETCH(QString, name);
        const Lesson lesson = name == "grids" ? onEveryGrid() : shippedLesson(name.toStdString());
        const QString file = folder_.path(name + ".html");
        QVERIFY(writeLessonPage(lesson, {}, file, {}));
        QVERIFY(QFileInfo(file).size() < 2'500'000);
        Browser& browser = *phone_;
        browser.open(file);
        for (int number = 0; number < std::ssize(lesson.pages); ++number) {
            const LessonPage& page = lesson.pages[number];
            const QString where = QString("page %1: ").arg(number + 1);
            QCOMPARE(browser.evaluate("view.number").toInt(), number);
            holdToItsWords(browser, where);
            if (page.task) answerAndMeddle(browser, lesson, number, where);
            holdToThePhone(browser, where);
            if (page.reason) {
                browser.evaluate("element('why').click(), player.seek(Infinity)");
                holdToItsWords(browser, "the reason of " + where);
                holdToThePhone(browser, "the reason of " + where);
            }
            browser.evaluate("element('onward').click()");
        }
        QCOMPARE(std::exchange(browser.troubles, {}), QStringList());
    }

    void homeworkHoldsNoAnswerAndNoReason() {
        Lesson lesson = shippedLesson("1-coloring");
        lesson.pages.push_back(withTask({"Count", "", {boardSubject(Board(8, 8))}}, {"number", "tilings"}));
        lesson = withIds(lesson);
        folder_.write("a.dominolesson", QByteArray::fromStdString(writeLesson(lesson)));
        QCOMPARE(folder_.run({"render", "a.dominolesson", "-o", "practice.html"}).status, 0);
        QCOMPARE(folder_.run({"render", "a.dominolesson", "--homework", "-o", "homework.html"}).status, 0);
        const QByteArray homework = folder_.read("homework.html");
        QByteArrayList secrets{"12988816", "\"key\":", "\"shown\":", "\"reason\":", "\"replies\":"};
        for (const LessonPage& page : lesson.pages) {
            std::vector<std::string> texts{page.reason.value_or(Reason{}).text};
            for (const Choice& choice : page.task.value_or(Task{}).choices)
                texts.push_back(choice.reply);
            for (const std::string& text : texts) {
                if (!text.empty()) secrets << htmlOf(QString::fromStdString(text)).toUtf8();
            }
        }
        for (const QByteArray& secret : secrets)
            QVERIFY2(folder_.read("practice.html").contains(secret) && !homework.contains(secret), secret);

        // Not a byte depends on which choice is right, or on the reason.
        for (LessonPage& page : lesson.pages) {
            page.reason.reset();
            std::vector<Choice> none;
            for (Choice& choice : page.task ? page.task->choices : none)
                choice = {choice.text, "", !choice.right};
        }
        folder_.write("a.dominolesson", QByteArray::fromStdString(writeLesson(lesson)));
        QCOMPARE(folder_.run({"render", "a.dominolesson", "--homework", "-o", "other.html"}).status, 0);
        QVERIFY(folder_.read("other.html") == homework);
        QCOMPARE(folder_.run({"render", "rect:2x2", "--homework", "-o", "a.html"}).status, 2);
    }

    void everyWordComesFromTheProgram() {
        QString sources;
        for (const QString& name : QDir(DOMINOSCOPE_SOURCE_DIR "/resources/web").entryList({"*.js", "*.html"}))
            sources += QString::fromStdString(repositoryFile("resources/web/" + name.toStdString()));
        const QStringList known = webWords().keys() + webPlurals().keys();
        const QRegularExpression use("(?:\\bword\\(|\\bcounted\\(|refuse\\(|data-word=|data-label=)\"(\\w+)\"");
        for (QRegularExpressionMatchIterator each = use.globalMatch(sources); each.hasNext();) {
            const QString name = each.next().captured(1);
            QVERIFY2(known.contains(name), qPrintable(name));
        }
        for (const QString& name : known)
            QVERIFY2(sources.contains('"' + name + '"'), qPrintable(name));
        // No literal is a sentence, and no element has text of its own.
        sources.remove(QRegularExpression("/\\*.*?\\*/|// [^\\n]*", QRegularExpression::DotMatchesEverythingOption));
        const QRegularExpressionMatch english = QRegularExpression("[\"`>][A-Z][a-z]+[ .<]").match(sources);
        QVERIFY2(!english.hasMatch(), qPrintable(english.captured()));
        const QJsonValue plural = webPlurals().value("leftToCover");
        QCOMPARE(plural["forms"].toArray(), QJsonArray({"%1 cells left to cover.", "%1 cell left to cover."}));
        QVERIFY(plural["pick"].toString().startsWith("0100"));
    }
};

DOMINOSCOPE_SUITE(WebLessonsTest)

} // namespace dominoscope::testing

#include "web_lessons_test.moc"
