#include "core/basics/random.h"
#include "core/pieces/count.h"
#include "core/pieces/recurrence/words.h"
#include "core/pieces/tray/tray_text.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <gmpxx.h>

namespace dominoscope::pieces {

using namespace testing;

class RecurrenceTest : public QObject {
    Q_OBJECT

    static StripCount stripOf(int height, const Tray& tray, int terms = 0) {
        return countAtAnyLength(height, tray, terms, kNoHurry).value();
    }

    static mpz_class byRule(const Recurrence& recurrence, int length) {
        mpz_class sum;
        for (const std::string& coefficient : recurrence.coefficients)
            sum += mpz_class(coefficient) * mpz_class(recurrence.terms[--length - 1]);
        return sum;
    }

    /// The rank of a square of terms, each line one further on, is the order of the shortest recurrence.
    static int rankOfTerms(const std::vector<std::string>& terms, int first, int side) {
        std::vector<std::vector<mpq_class>> lines(side);
        for (int at = 0; at < side * side; ++at)
            lines[at / side].emplace_back(terms[first + at / side + at % side]);
        int rank = 0;
        for (int column = 0; column < side; ++column) {
            const auto pivot =
                std::find_if(lines.begin() + rank, lines.end(), [&](const auto& line) { return line[column] != 0; });
            if (pivot == lines.end()) continue;
            std::swap(*pivot, lines[rank]);
            for (int line = rank + 1; line < side; ++line) {
                const mpq_class factor = lines[line][column] / lines[rank][column];
                for (int at = column; at < side; ++at)
                    lines[line][at] -= factor * lines[rank][at];
            }
            ++rank;
        }
        return rank;
    }

    static Tray endlessTray(int seed) {
        Tray tray = randomPieceProblem(seed).tray;
        for (Piece& piece : tray.pieces)
            piece = {piece.name, piece.cells};
        tray.turns = seed % 5 != 0;
        return tray;
    }

private slots:
    void knownStripsHaveTheirRecurrences() {
        struct Row {
            int height;
            const char* list;
            const char* rule;
            int length;
            const char* value;
        };
        for (const Row& row : {Row{2, "1x2", "a(n) = a(n − 1) + a(n − 2)", 10, "89"},
                               Row{3, "1x2", "a(n) = 4 a(n − 2) − a(n − 4)", 8, "153"},
                               Row{3, "I3", "a(n) = a(n − 1) + a(n − 3)", 17, "406"},
                               Row{4, "T4", "a(n) = 3 a(n − 4)", 12, "18"}, Row{5, "X5", "a(n) = 0", 10, "0"}}) {
            const Recurrence recurrence = stripOf(row.height, trayOf(row.list)).recurrence;
            QCOMPARE(recurrenceText(recurrence.coefficients), row.rule);
            QCOMPARE(recurrence.terms[row.length - 1], row.value);
            QCOMPARE(recurrence.from, std::ssize(recurrence.coefficients) + 1);
        }
        const Recurrence chessboard = stripOf(8, trayOf("1x2")).recurrence;
        QCOMPARE(std::ssize(chessboard.coefficients), 16);
        QCOMPARE(chessboard.terms[7], "12988816");
    }

    void wideStripsOfDominoesAgreeWithTheDeterminant() {
        for (const int height : {10, 12}) {
            const Recurrence recurrence = stripOf(height, trayOf("1x2"), 100).recurrence;
            QCOMPARE(std::ssize(recurrence.coefficients), 1 << height / 2);
            QCOMPARE(byRule(recurrence, 100).get_str(), countTilings(Board(height, 100), trayOf("1x2")).value());
        }
    }

    void theEquationsAreATeachers() {
        QCOMPARE(english(reasonOf(stripOf(2, trayOf("1x2")))),
                 "Splitting on the left end gives a(n) = a(n − 1) + a(n − 2).");
        const StripCount three = stripOf(3, trayOf("1x2"));
        QCOMPARE(std::ssize(three.ends), 2);
        QCOMPARE(equationText(three.ends, 0), "a(n) = 2 b(n − 1) + a(n − 2)");
        QCOMPARE(equationText(three.ends, 1), "b(n) = a(n − 1) + b(n − 2)");
        QVERIFY(english(beginningWords(three, 1, 1)).find("2 of its pieces are forced") != std::string::npos);
        QVERIFY(english(beginningWords(three, 0, 1)).find("upside down") != std::string::npos);
        QVERIFY(isShortToTell(three) && !isShortToTell(stripOf(8, trayOf("1x2"))));
        QCOMPARE(std::ssize(firstSplitOf(stripOf(8, trayOf("1x2")))), 2);
    }

    void aPatternThatHoldsLongDoesNotDeceive() {
        const Recurrence recurrence = stripOf(1, trayOf("1x1,1x60")).recurrence;
        QCOMPARE(recurrenceText(recurrence.coefficients), "a(n) = a(n − 1) + a(n − 60)");
        QCOMPARE(recurrenceText(stripOf(2, trayOf("1x61")).recurrence.coefficients), "a(n) = a(n − 61)");
    }

    void randomTraysAgreeWithOtherCounts() {
        constexpr int kHighestOrderRanked = 12;
        int tiled = 0;
        for (int seed = 0; seed < 250; ++seed) {
            const Tray tray = endlessTray(seed);
            const int height = 1 + seed % 4;
            const std::string text = std::to_string(height) + " " + listOf(tray);
            const StripCount count = stripOf(height, tray, 60);
            const Recurrence& recurrence = count.recurrence;
            for (int length = 1; length <= 10; ++length)
                QVERIFY2(recurrence.terms[length - 1] ==
                             countTilings(Board(height, length), tray, {}, kNoHurry).value(),
                         text.c_str());
            if (tray.turns && tray.count() <= 2)
                QVERIFY2(recurrence.terms[2] == std::to_string(everyPartition(Board(height, 3), tray).size()),
                         text.c_str());
            const int order = static_cast<int>(recurrence.coefficients.size());
            for (int length = std::max(order + 1, recurrence.from - 1); length <= std::ssize(recurrence.terms);
                 ++length)
                QVERIFY2((byRule(recurrence, length).get_str() == recurrence.terms[length - 1]) ==
                             (length >= recurrence.from),
                         text.c_str());
            if (order <= kHighestOrderRanked)
                QVERIFY2(rankOfTerms(recurrence.terms, recurrence.from, order + 2) == order, text.c_str());
            QVERIFY2(checkRecurrence(count.ends, recurrence, kNoHurry), text.c_str());
            tiled += count.period > 0 ? 1 : 0;
        }
        QVERIFY(tiled >= 100 && tiled < 250);
    }

    void eachLetterCountsTheTilingsOfItsPicture() {
        for (const auto& [height, list] :
             {std::pair(4, "1x2"), std::pair(4, "L3"), std::pair(2, "1x2,L3"), std::pair(4, "L4")}) {
            const Tray tray = trayOf(list, height == 2);
            const StripCount count = stripOf(height, tray);
            const auto tilingsOf = [&, rows = height](const RaggedEnd& end, int length) {
                if (length < widthOf(end.covered)) return mpz_class(0);
                if (length == 0) return mpz_class(1);
                Board board(rows, length);
                for (const Cell cell : end.covered)
                    board[cell] = Square::Blocked;
                return mpz_class(countTilings(board, tray).value());
            };
            for (const RaggedEnd& end : count.ends) {
                for (int length = 1; length <= 8; ++length) {
                    mpz_class sum;
                    for (const Beginning& beginning : end.beginnings)
                        sum += tilingsOf(count.ends[beginning.end], length - beginning.columns);
                    QVERIFY2(sum == tilingsOf(end, length), list);
                }
            }
        }
    }

    void theCheckerRejectsEveryDamagedEquation() {
        for (int seed = 0; seed < 200; ++seed) {
            const Tray tray = trayOf(std::array{"1x2", "L3", "T4", "1x1,1x2"}[seed % 4]);
            std::vector<RaggedEnd> ends = stripOf(4, tray).ends;
            Random random(seed);
            std::vector<Beginning>& all = ends[random.below(ends.size())].beginnings;
            const auto one = all.begin() + random.below(static_cast<int>(all.size()));
            switch (seed / 4 % 8) {
            case 0: all.erase(one); break;
            case 1: all.insert(one, Beginning(*one)); break;
            case 2: ++one->columns; break;
            case 3: one->end = (one->end + 1) % static_cast<int>(ends.size()); break;
            case 4: one->steps.pop_back(); break;
            case 5: ++one->steps.back().placement.cells.back().column; break;
            case 6: one->steps.back().cell.row = 4; break;
            default: ends.pop_back(); break;
            }
            QVERIFY2(!checkEnds(4, tray, ends, kNoHurry), qPrintable(QString::number(seed)));
        }
        // An L that does not flip has no mirror image to stand for.
        QVERIFY(!checkEnds(4, trayOf("L4", false), stripOf(4, trayOf("L4")).ends, kNoHurry));
    }

    void theCheckerRejectsAFalseRecurrence() {
        const StripCount count = stripOf(1, trayOf("1x1,1x40"));
        const std::vector<std::string> ones(39, "1");
        QVERIFY(checkRecurrence(count.ends, count.recurrence));
        QVERIFY(!checkRecurrence(count.ends, {{"1"}, 2, ones}));
        QVERIFY(!checkRecurrence(count.ends, {{"one"}, 2, ones}));
        QVERIFY(!checkRecurrence(count.ends, {{"1"}, 1, ones}));
        Recurrence damaged = count.recurrence;
        damaged.terms.back() += "0";
        QVERIFY(!checkRecurrence(count.ends, damaged));
    }

    void whatIsPastALimitIsRefused() {
        QVERIFY(!countAtAnyLength(0, trayOf("1x2")));
        QVERIFY(countAtAnyLength(kMaxStripHeight + 1, trayOf("2x2")).error().pastLimit);
        QCOMPARE(stripOf(kMaxStripHeight, trayOf("2x2")).period, 2);
        QVERIFY(countAtAnyLength(3, trayOf("1x2,L3:2")).error().cause.find("L3") != std::string::npos);
        QVERIFY(countAtAnyLength(3, trayOf("1x2,L3:0")));
        const auto causeWith = [](const Budget& budget) {
            return countAtAnyLength(30, trayOf("1x2"), 0, budget).error().cause;
        };
        QVERIFY(causeWith({.seconds = 500, .work = 10'000'000}).find("time") != std::string::npos);
        QVERIFY(causeWith({.seconds = 500, .bytes = 1'000'000}).find("memory") != std::string::npos);
    }

    void itReportsProgressAndCanBeCancelled() {
        std::stop_source source;
        const Job job{source.get_token(), [&](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)countAtAnyLength(30, trayOf("1x2"), 0, kNoHurry, job));
    }

    void jsonHoldsEveryDigit() {
        const QJsonObject json =
            QJsonDocument::fromJson(QByteArray::fromStdString(jsonOf(stripOf(3, trayOf("1x2"))))).object();
        QCOMPARE(json["recurrence"].toArray(), (QJsonArray{0, 4, 0, -1}));
        QCOMPARE(json["from"].toInt(), 5);
        QCOMPARE(json["terms"][7].toString(), "153");
        const StripCount wide = stripOf(12, trayOf("1x2"));
        QVERIFY(jsonOf(wide).find("," + wide.recurrence.coefficients[31] + ",") != std::string::npos);
    }
};

DOMINOSCOPE_SUITE(RecurrenceTest)

} // namespace dominoscope::pieces

#include "recurrence_test.moc"
