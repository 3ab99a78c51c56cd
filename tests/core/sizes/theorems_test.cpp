#include "core/pieces/proofs/checkers.h"
#include "core/sizes/large_board.h"
#include "core/sizes/words/statement.h"
#include "tests/core/sizes/families.h"
#include "tests/support/stopping.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace dominoscope::sizes {

using namespace testing;
using pieces::Certainty;

namespace {

struct Known {
    const char* family;
    const char* list;
    bool (*tiles)(int m, int n);
    const char* statement;
};

const std::vector<Known> kKnown{
    {"NxN", "T4", [](int, int n) { return n % 4 == 0; },
     "N × N can be tiled with T tetrominoes exactly when 4 divides N."},
    {"NxN", "L3", [](int, int n) { return n % 3 == 0 && n > 3; }, "exactly when 3 divides N, unless N is 3."},
    {"NxN", "2x2,3x3", [](int, int n) { return n % 2 == 0 || n % 3 == 0; }, "exactly when 2 or 3 divides N."},
    {"square:#.#/.../#.#", "L4", [](int, int n) { return n % 4 == 2; }, "exactly when N leaves 2 on division by 4."},
    {"15xN", "U5,X5", [](int, int n) { return n != 1 && n != 2 && n != 4 && n != 7; },
     "except when N is 1, 2, 4 or 7."},
    {"MxN", "I4", [](int m, int n) { return m % 4 == 0 || n % 4 == 0; }, "exactly when 4 divides M or N."},
    {"MxN", "L3",
     [](int m, int n) { return m * n % 3 == 0 && std::min(m, n) > 1 && (std::min(m, n) != 3 || m * n % 2 == 0); },
     "exactly when 3 divides M or N, unless a side is 1, or one side is 3 and the other is odd."},
    {"MxN", "L4", [](int m, int n) { return m * n % 8 == 0 && std::min(m, n) > 1; },
     "exactly when 8 divides M × N, unless a side is 1."},
    {"MxN", "S4", [](int, int) { return false; }, "can never be tiled with S tetrominoes."},
    {"MxN", "T5", [](int, int) { return false; }, "can never be tiled with T pentominoes."},
    {"Nx2", "1x2", [](int, int) { return true; }, "N × 2 can always be tiled with dominoes."},
    {"both:#../.../..#", "1x2", [](int m, int n) { return (m + n) % 2 == 1; }, "exactly when M + N is odd."},
    {"square:#./..", "L3", [](int, int n) { return n % 3 != 0; }, "exactly when 3 does not divide N."},
};

} // namespace

class TheoremsTest : public QObject {
    Q_OBJECT
private slots:
    void theTextbooksFamiliesAreProvedAndStated() {
        for (const Known& known : kKnown) {
            const Theorem theorem = theoremFor(known.family, known.list);
            const std::string statement = english(statementOf(theorem));
            QVERIFY2(theorem.complete && statement.ends_with(known.statement), statement.c_str());
            QCOMPARE(english(headlineOf(theorem)), "Proved for all sizes");
            for (int at = 0; at < 60 * 60; ++at) {
                const Size size{at / 60 + 1, at % 60 + 1};
                if (!theorem.family.contains(size)) continue;
                QCOMPARE(theorem.answerFor(size),
                         known.tiles(size.rows, size.columns) ? Certainty::Yes : Certainty::No);
            }
        }
    }

    void walkupsTheoremIsProvedOnlyInPart() {
        const Theorem theorem = theoremFor("MxN", "T4");
        QVERIFY(!theorem.complete);
        QCOMPARE(english(headlineOf(theorem)), "Proved for some sizes");
        const std::string statement = english(statementOf(theorem));
        QVERIFY2(statement.find("when 4 divides both M and N.") != std::string::npos, statement.c_str());
        QVERIFY(statement.find("exactly") == std::string::npos && statement.ends_with("not proved."));
        for (int at = 0; at < 12 * 12; ++at) {
            const Size size{at / 12 + 1, at % 12 + 1};
            QCOMPARE(theorem.answerFor(size),
                     size.rows % 4 == 0 && size.columns % 4 == 0 ? Certainty::Yes : Certainty::No);
        }
        QCOMPARE(theorem.answerFor({2000, 2002}), Certainty::Unknown);
        QCOMPARE(english(tell(theorem, Size{2000, 2002})), "No rule covers 2000 × 2002, so it is open.");
    }

    void whatWasOnlySeenIsNotCalledProved() {
        Theorem theorem = theoremFor("NxN", "L3");
        std::erase_if(theorem.rules, [](const Rule& rule) { return rule.sizes.isOneSize(); });
        theorem.complete = false;
        theorem.seen = {{3, 3}};
        QVERIFY(english(statementOf(theorem)).ends_with("seen up to 8 × 8, not proved."));
        QVERIFY(english(tell(theorem, Size{3, 3})).ends_with("That is seen, not proved."));
    }

    void oneSizeGetsItsTilingOrItsNumbers() {
        const Theorem trominoes = theoremFor("MxN", "L3");
        const Size size = readSize(trominoes.family, "5 × 2013").value();
        const Rule& rule = *trominoes.ruleFor(size);
        QCOMPARE(rule.reason(), Reason::Gluing);
        QVERIFY(checkTiling(Board(5, 2013), trominoes.tray, tilingAt(rule.sizes, get<Bands>(rule.certificate), size)));
        QCOMPARE(english(tell(theoremFor("NxN", "T4"), Size{2014, 2014})),
                 "2014 × 2014 has no tiling. Wherever it lies, a piece covers 1 or 3 of the shaded cells. So the "
                 "1,014,049 pieces for 2014 × 2014 cover an odd number, but the board has 2,028,098.");
    }

    void theJsonListsStartsAndSteps() {
        const Theorem theorem = theoremFor("2xN", "L3");
        const QJsonObject json = QJsonDocument::fromJson(jsonOf(theorem, Size{2, 6}).c_str()).object();
        QCOMPARE(QJsonDocument(json["rules"][0].toObject()).toJson(QJsonDocument::Compact),
                 R"({"columns":[3,3],"reason":"gluing","rows":[2,0],"tileable":true})");
        QVERIFY(json["complete"].toBool());
        QCOMPARE(json["size"]["pieces"].toArray().size(), 4);
        QCOMPARE(json["size"]["pieces"][0]["cells"][0], QJsonValue(QJsonArray{1, 1}));
    }

    void aBoardOnScreenShrinksToItsSmallestForm() {
        const Board notched = rectangleLess("8x8 -1,1 -1,8 -8,1 -8,8");
        const Family family = familyOf(notched, Growth::Square, Start::Smallest).value();
        QCOMPARE(sketchOf(family.first), "#.#/.../#.#");
        QCOMPARE(family.boardAt({8, 8}), notched);
        QCOMPARE(sketchOf(familyOf(notched, Growth::Rows, Start::Smallest, {0, 0})->boardAt({9, 8})).left(18),
                 "#......#/#......#/");
    }

    void badFamiliesSizesAndTraysAreRefused() {
        QVERIFY(!familyNamed("rect:8x8") && !familyNamed("aztec:N"));
        for (const char* const name : {"rect:0xN", "rect:Nx129", "rect:xN", "rect:Nx99999999999"})
            QVERIFY2(familyNamed(name) && !familyNamed(name).value_or(Family()), name);
        QVERIFY(!familyOf(Board(3, 3), Growth::Both, Start::Given, {3, 0}));
        QVERIFY(!familyOf(Board(3, 3, Square::Blocked), Growth::Both));
        for (const char* const size : {"", "0", "-4", "4x5", "4x", "1000001", "four"})
            QVERIFY2(!readSize(familyFrom("NxN"), size), size);
        QVERIFY(findTheorem(familyFrom("NxN"), trayOf("T4,2x2:1")).error().cause.find("limit") != std::string::npos);
    }

    void theSearchStopsWhenAskedOrOutOfBudget() {
        const Family family = familyFrom("MxN");
        QVERIFY(stopsWhenAskedAt(0, [&](const Job& job) { return findTheorem(family, trayOf("T4"), {}, job); }));
        const Theorem hurried = findTheorem(family, trayOf("L3"), workOf(100'000)).value();
        QVERIFY(!hurried.complete && hurried.shortage == pieces::Shortage::Time);
        QCOMPARE(findTheorem(family, trayOf("L3"), {.bytes = 100})->shortage, pieces::Shortage::Memory);
    }

    void rulesSettleLargeBoardsThatTheSearchCannot() {
        const pieces::Budget budget = workOf(500'000'000);
        const Board strip(8, 2014);
        QCOMPARE(pieces::analyze(strip, trayOf("T4"), workOf(100'000'000)).verdict, pieces::Verdict::Unknown);
        const RuledAnalysis none = analyzeWithRules(strip, trayOf("T4"), budget);
        QCOMPARE(none.analysis.verdict, pieces::Verdict::None);
        QCOMPARE(none.reason, Reason::Frontiers);

        const Board notched = rectangleLess("102x102 -1,1 -1,102 -102,1 -102,102");
        const RuledAnalysis some = settleByRules(notched, trayOf("L4"), budget);
        QVERIFY(some.analysis.hasTiling() && checkTiling(notched, trayOf("L4"), some.analysis.tiling));
        QCOMPARE(analyzeWithRules(Board(10, 10), trayOf("T4"), budget).analysis.reason, pieces::Reason::Coloring);
    }
};

DOMINOSCOPE_SUITE(TheoremsTest)

} // namespace dominoscope::sizes

#include "theorems_test.moc"
