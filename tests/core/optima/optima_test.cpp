#include "core/basics/random.h"
#include "core/pieces/optima/bounds/checkers.h"
#include "core/pieces/optima/search/folding.h"
#include "core/pieces/optima/search/mending.h"
#include "core/pieces/optima/words/telling.h"
#include "tests/core/optima/optimum_oracle.h"
#include "tests/support/stopping.h"
#include "tests/support/suites.h"

#include <QTest>

#include <numeric>
#include <set>

namespace dominoscope::pieces::optima {

using namespace testing;

class OptimaTest : public QObject {
    Q_OBJECT
    static Goal goalNamed(const QString& words, const Tray& tray) {
        if (!words.contains(' ')) return {words == "pack" ? Aim::Pack : words == "block" ? Aim::Block : Aim::Jam};
        return readGoal(words.startsWith("most") ? Aim::Most : Aim::Fewest, words.section(' ', 1).toStdString(), tray)
            .value();
    }
    static Optimum optimumOf(const char* goal, const std::string& board, const std::string& list,
                             const Budget& budget = kNoHurry) {
        return optimize(rectangleLess(board), trayOf(list), goalNamed(goal, trayOf(list)), budget);
    }
    static std::string textOf(const PieceProblem& problem, Goal goal) {
        return "aim " + std::to_string(static_cast<int>(goal.aim)) + " of " + std::to_string(goal.piece) + ": " +
               problem.text();
    }

private slots:
    void classroomProblemsGetTheirAnswerAndReason_data() {
        QTest::addColumn<int>("answer");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* question, int answer, const char* reason) {
            QTest::newRow(question) << answer << reason;
        };
        row("pack|9x9|S4", 16, "shading");
        row("pack|10x10|I4", 24, "shading");
        row("pack|10x10|T4", 24, "coloring");
        row("pack|22x15|3x5", 22, "area");
        row("pack|8x8|X5", 8, "weights");
        row("pack|8x8|S4", 14, "weights");
        row("pack|8x8 -1,1 -8,8|1x2", 30, "shading");
        row("pack|7x7|pentominoes:1", 9, "area");
        row("block|10x10|I4", 24, "disjoint");
        row("block|8x8|L3", 32, "regions");
        row("block|8x8|L5", 16, "regions");
        row("block|8x8|T4", 20, "search");
        row("jam|8x8|L3", 11, "regions");
        row("jam|8x8|2x2", 9, "disjoint");
        row("fewest 1x1|3x7|2x2,I4,1x1", 5, "coloring");
        row("most 2x2|7x9|2x2,L3", 3, "coloring");
        row("fewest all|7x7|L3,S4", 16, "shading");
        row("fewest all|5x5|L3,I4", 7, "area");
    }

    void classroomProblemsGetTheirAnswerAndReason() {
        QFETCH(int, answer);
        QFETCH(QString, reason);
        const QStringList words = QString(QTest::currentDataTag()).split('|');
        const Optimum optimum = optimumOf(qPrintable(words[0]), words[1].toStdString(), words[2].toStdString());
        QCOMPARE(optimum.best.value_or(-1), answer);
        QCOMPARE(optimum.bound.number, answer);
        QCOMPARE(std::string(wordFor(reasonOf(optimum.bound.proof))), reason.toStdString());
    }

    void weightsAreSmallEnoughToAddByEye() {
        for (const auto& [list, heaviest] : {std::pair("X5", 3), std::pair("S4", 4)}) {
            const Weights weights = std::get<Weighing>(optimumOf("pack", "8x8", list).bound.proof).weights;
            QVERIFY2(*std::max_element(weights.begin(), weights.end()) <= heaviest, list);
        }
    }

    void everyGoalAgreesWithBruteForce() {
        std::set<BoundReason> reasons;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            PieceProblem problem = randomPieceProblem(seed, 4);
            problem.tray.turns = seed % 7 != 0;
            for (const Goal goal : goalsFor(problem.tray, seed)) {
                const Optimum optimum = optimize(problem.board, problem.tray, goal, kNoHurry);
                QVERIFY2(optimum.best == bruteOptimum(problem, goal), textOf(problem, goal).c_str());
                QVERIFY2(optimum.isSettled() != optimum.impossible.has_value(), textOf(problem, goal).c_str());
                QVERIFY2(english(tell(optimum, problem.tray).summary).find('%') == std::string::npos,
                         textOf(problem, goal).c_str());
                reasons.insert(reasonOf(optimum.bound.proof));
            }
        }
        QVERIFY(reasons.size() >= 7);
    }

    // Small boards are mostly settled before the sweeps have a say, so they are held to brute force on their own.
    void sweepsOfAnyWidthBracketTheOptimum() {
        for (std::uint64_t seed = 200; seed < 250; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed, 4);
            for (const Goal goal : goalsFor(problem.tray, seed)) {
                Meter meter(kNoHurry, {});
                const BoardCover cover(problem.board, trayFor(problem.tray, goal), false, meter);
                const Model model = modelOf(cover, goal, 99, meter);
                const std::optional<int> truth = bruteOptimum(problem, goal);
                const int cost = truth ? (goal.maximizes() ? -*truth : *truth) : 99;
                const Prices even = evenPricesOf(model, meter);
                const Prices best =
                    Pricing(model, orbitsOf(model, {}, meter), false, meter).solve(1'000'000'000).value_or(even);
                for (const Prices* prices : {&even, &best}) {
                    const Swept narrow = sweepModel(model, *prices, {99, 2, seed}, meter);
                    const Swept wide = sweepModel(model, *prices, {99, 1 << 20, seed}, meter);
                    QVERIFY2(narrow.floor <= cost && (!narrow.moves || model.costOf(*narrow.moves) >= cost),
                             textOf(problem, goal).c_str());
                    QVERIFY2(wide.floor == cost && (wide.moves ? model.costOf(*wide.moves) : 99) == cost,
                             textOf(problem, goal).c_str());
                }
            }
        }
    }

    void mendingKeepsAConstructionTrue() {
        for (const auto& [list, goal] :
             {std::pair("L3:0-4,I4", Goal{Aim::Jam}), std::pair("T4:3-5,1x2,1x1", Goal{Aim::Fewest}),
              std::pair("L3:0-6,S4", Goal{Aim::Pack})}) {
            const Board board = rectangleLess("7x8 -3,3");
            Meter meter(kNoHurry, {});
            const BoardCover cover(board, trayFor(trayOf(list), goal), false, meter);
            const Model model = modelOf(cover, goal, 99, meter);
            Mending mending(model, sweepModel(model, evenPricesOf(model, meter), {99, 200}, meter).moves.value(),
                            meter);
            Random random(1);
            for (int round = 0; round < 30; ++round) {
                std::vector<int> window(21);
                std::iota(window.begin(), window.end(), random.below(model.items - 20));
                const int before = mending.cost();
                mending.mend(window, 20, round);
                QVERIFY(mending.cost() <= before && mending.cost() == model.costOf(mending.moves()));
                QVERIFY2(checkPieces(board, trayOf(list), goal, cover.tilingOf(mending.moves())), list);
            }
        }
    }

    // Bars leave a square of the remainder, or of what it lacks of a bar, whichever is smaller.
    void barsAndSquaresOnThirtyByThirtyLeaveTheKnownWaste() {
        for (int length = 2; length <= 30; ++length) {
            const int over = std::min(30 % length, length - 30 % length);
            const Optimum bars = optimumOf("pack", "30x30", "1x" + std::to_string(length));
            QVERIFY(bars.isSettled() && reasonOf(bars.bound.proof) <= BoundReason::Shading);
            QCOMPARE(bars.bound.number, (900 - over * over) / length);
            if (length * length > kMaxPieceCells) continue;
            const Optimum squares = optimumOf("pack", "30x30", std::to_string(length) + "x" + std::to_string(length));
            QVERIFY(squares.isSettled() && reasonOf(squares.bound.proof) <= BoundReason::Shading);
            QCOMPARE(squares.bound.number, (30 / length) * (30 / length));
        }
    }

    // OEIS A280984, the lower matching number of the n × n grid, and A104519, the cells that exclude an X.
    void publishedSequencesAreMet() {
        for (const auto& [board, dominoes] : {std::pair("4x4", 6), {"5x5", 9}, {"6x6", 12}, {"7x7", 17}, {"8x8", 22}})
            QCOMPARE(optimumOf("jam", board, "1x2").bound.number, dominoes);
        for (const auto& [board, cells] : {std::pair("6x6", 4), {"7x7", 7}, {"8x8", 10}, {"9x9", 12}, {"10x10", 16}})
            QCOMPARE(optimumOf("block", board, "X5").bound.number, cells);
    }

    void dominoesOnALargeBoardWithHolesNeedNoSearch() {
        Board board(150, 151);
        Random random(5);
        for (int hole = 0; hole < 3000; ++hole)
            board[Cell{random.below(150), random.below(151)}] = Square::Blocked;
        const Budget little{.seconds = 500, .work = 100'000'000};
        const Optimum packed = optimize(board, trayOf("1x2"), {Aim::Pack}, little);
        const Optimum blocked = optimize(board, trayOf("1x2"), {Aim::Block}, little);
        QVERIFY(packed.isSettled() && blocked.isSettled() && packed.best == blocked.best);
    }

    void nothingToDoIsAnAnswerToo() {
        for (const Board& board : {Board(2, 2, Square::Blocked), Board(2, 9)}) {
            for (const Aim aim : {Aim::Pack, Aim::Block, Aim::Jam}) {
                const Optimum optimum = optimize(board, trayOf("X5,L3:0"), {aim}, kNoHurry);
                QVERIFY(optimum.best == 0 && optimum.isSettled() &&
                        reasonOf(optimum.bound.proof) != BoundReason::Search);
            }
        }
        QVERIFY(optimize(Board(2, 2, Square::Blocked), trayOf("X5"), {Aim::Fewest}, kNoHurry).best == 0);
        const Optimum none = optimumOf("most all", "10x10", "T4");
        QVERIFY(!none.best && none.impossible && none.impossible->reason == Reason::Coloring);
    }

    void aBudgetThatEndsLeavesTheAnswerBetweenTwoNumbers() {
        bool wasOpen = false;
        for (std::int64_t work = 1; work < 30'000'000; work *= 3) {
            const Budget budget{.seconds = 500, .work = work};
            const Optimum optimum = optimumOf("block", "9x9", "T4", budget);
            QVERIFY(optimum == optimumOf("block", "9x9", "T4", budget));
            QVERIFY(optimum.isSettled() || optimum.shortage == Shortage::Time);
            if (optimum.isSettled() || !optimum.best) continue;
            wasOpen = true;
            QCOMPARE(english(tell(optimum, trayOf("T4")).headline),
                     "Between " + std::to_string(optimum.bound.number) + " and " + std::to_string(*optimum.best));
        }
        QVERIFY(wasOpen);
        QCOMPARE(optimumOf("jam", "14x14", "T4", {.seconds = 500, .bytes = 300'000}).shortage, Shortage::Memory);
        QVERIFY(stopsWhenAskedAt(
            0, [](const Job& job) { return optimize(Board(30, 30), trayOf("T4"), {Aim::Jam}, kNoHurry, job); }));
    }

    void reasonsStateEveryNumberThatTheyUse() {
        const auto summaryOf = [](const char* goal, const char* board, const char* list) {
            return QString::fromStdString(english(tell(optimumOf(goal, board, list), trayOf(list)).summary));
        };
        QCOMPARE(summaryOf("pack", "4x4", "L3"),
                 "There is room for 5 L trominoes. The board has 16 cells. Each L tromino covers 3 cells. So 6 pieces "
                 "would cover 6 × 3 = 18 cells, but the board has only 16. So the most that can fit is 5.");
        QVERIFY(summaryOf("pack", "8x8", "L3:4").contains("The tray has only 4 pieces"));
        QVERIFY(
            summaryOf("pack", "3x4", "1x2:0-2,I3")
                .contains(
                    "2 dominoes and 3 straight trominoes cover the least. So 5 pieces would cover at least 13 cells"));
        QVERIFY(summaryOf("pack", "10x10", "T4")
                    .contains("If there were room for 25 T tetrominoes, they would tile the board."));
        QVERIFY(summaryOf("jam", "8x8", "L3")
                    .contains("Together they need 16 × 2 = 32. A piece covers at most 3 cells, so 10 pieces would "
                              "cover at most 30."));
    }

    void aGoalNamesAPieceHoweverItLies() {
        const Tray tray = trayOf("2x3,L4");
        QCOMPARE(readGoal(Aim::Most, "3X2", tray)->piece, 0);
        QCOMPARE(readGoal(Aim::Most, "J4", tray)->piece, 1);
        for (const char* word : {"T4", "L4:2", "2x3,L4", "", "pentominoes"})
            QVERIFY2(!readGoal(Aim::Most, word, tray), word);
        QVERIFY(!checkGoal(tray, {Aim::Most, 2}) && !checkGoal(tray, {Aim::Pack, 0}));
    }
};

DOMINOSCOPE_SUITE(OptimaTest)

} // namespace dominoscope::pieces::optima

#include "optima_test.moc"
