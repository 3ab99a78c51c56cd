#include "core/document/tray_edits.h"
#include "core/questions/strip_settings.h"
#include "tests/app/stories/picture.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

class RecurrenceFramesTest : public QObject {
    Q_OBJECT

    static Telling told(int rows, int columns, const char* list, Settings settings = {}) {
        settings.insert(setting::kStory.is(story::kRecurrence));
        return {withTray(boardSubject(Board(rows, columns)), trayOf(list)), std::move(settings)};
    }

    static QString writingOf(const Picture& picture) {
        QStringList all;
        for (const Picture::Text& text : picture.texts)
            all << text.text;
        return all.join(' ');
    }

private slots:
    void eachStepAddsThePictureThatItsCaptionNames() {
        const Telling telling = told(3, 8, "1x2");
        const QStringList terms{"a(n)", "b(n − 1)", "b(n − 1)", "a(n − 2)", "b(n)", "a(n − 1)", "b(n − 2)"};
        QCOMPARE(telling.last(), terms.size() + 1);
        for (int step = 0; step < terms.size(); ++step) {
            const Picture picture = telling.at(step);
            QCOMPARE(picture.texts.back().text, terms[step]);
            QCOMPARE(std::ssize(picture.discs), step + 1);
            QVERIFY2(terms[step] == "b(n)" ? picture.says("ragged end b") : picture.caption.contains(terms[step]),
                     qPrintable(picture.caption));
        }
        QVERIFY(writingOf(telling.at(telling.last() - 1)).contains("2 3 4 11 6 41 8 153"));
        const Picture last = telling.at(telling.last());
        QCOMPARE(last.texts.back().text, "a(n) = 4 a(n − 2) − a(n − 4)");
        QVERIFY(last.caption.contains(last.texts.back().text));
    }

    void aLessonCanStopTheTableEarly() {
        const Telling telling = told(2, 5, "1x2", {setting::kValuesShown.is(5)});
        QVERIFY(writingOf(telling.at(telling.last() - 1)).endsWith("4 5 5 8"));
    }

    void manyEndsAreCountedAndNotDrawn() {
        const Telling telling = told(8, 8, "1x2");
        QCOMPARE(telling.last(), 3);
        QVERIFY(telling.at(1).says("2 ways") && telling.at(1).says("35 ragged ends"));
        QCOMPARE(std::ssize(telling.at(3).discs), 3);
        QVERIFY(telling.at(3).says("the 16 before it") && writingOf(telling.at(3)).contains("a(n − 16)"));
    }

    void noTextLiesOutsideTheFigure() {
        for (const auto& [rows, list] :
             {std::pair(1, "1x1,1x9"), std::pair(2, "1x2"), std::pair(4, "L3"), std::pair(5, "X5"),
              std::pair(5, "pentominoes"), std::pair(12, "1x2"), std::pair(64, "2x2")}) {
            const Telling telling = told(rows, 4, list);
            const QRectF bounds = telling.scene().bounds(telling.scene().frameOf({}, app::lightTheme()));
            const Picture last = telling.at(telling.last());
            QVERIFY(last.texts.size() > 4);
            for (const Picture::Text& text : last.texts)
                QVERIFY2(bounds.contains(text.at), list);
        }
    }

    void aTryGivesNothingAway() {
        const Settings trying{setting::kStory.is(story::kGuessRecurrence)};
        const Picture term = told(2, 10, "1x2", trying).at(0);
        QVERIFY(writingOf(term).endsWith("9 55 10 ?") && term.says("a(10)?") && !term.says("89"));
        Settings numbers = trying;
        setting::kToFind.set(numbers, "numbers");
        QVERIFY(writingOf(told(3, 8, "1x2", numbers).at(0)).endsWith("a(n) = a(n − 2) + a(n − 4)"));
    }
};

DOMINOSCOPE_SUITE(RecurrenceFramesTest)

} // namespace dominoscope::testing

#include "recurrence_frames_test.moc"
