#include "core/pieces/coaching.h"
#include "core/pieces/count.h"
#include "core/pieces/faults.h"
#include "core/pieces/judging.h"
#include "core/pieces/removal.h"
#include "tests/support/piece_problems.h"
#include "tests/support/stopping.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::pieces {

using namespace testing;

class BudgetTest : public QObject {
    Q_OBJECT

    static constexpr Budget kNoTime{.seconds = 0};
    static constexpr Budget kLittleTime{.seconds = 0.1};
    static constexpr Budget kLittleMemory{.seconds = kNoHurry.seconds, .bytes = 1000};

    /// It has no tiling, but neither a coloring nor a search shows that.
    static PieceProblem hardProblem() { return {Board(62, 66), trayOf("###/#.#/#..")}; }

private slots:
    void withNoTimeEverythingIsUnknown() {
        const Board board(12, 12);
        const Tray tray = trayOf("T4");
        const Analysis analysis = analyze(board, tray, kNoTime);
        QCOMPARE(analysis.verdict, Verdict::Unknown);
        QCOMPARE(analysis.shortage, Shortage::Time);
        QVERIFY(!findHint(board, tray, analysis));
        QVERIFY(countTilings(board, tray, {}, kNoTime).error().pastLimit);
        QCOMPARE(listTilings(board, tray, 0, 1, {}, kNoTime), (TilingPage{{}, true, Shortage::Time}));
        QCOMPARE(findFaultFreeTiling(board, tray, kNoTime).exists, Certainty::Unknown);
        QCOMPARE(firstFatalMove(board, tray, {}, kNoTime).stuck, Certainty::Unknown);
        QCOMPARE(judgeColoring(board, tray, presetColoring(board, PatternKind::Rows), kNoTime).proves,
                 Certainty::Unknown);
        QVERIFY(!findProvingColoring(Board(10, 10), tray, kNoTime));
        QCOMPARE(removableCells(Board(13, 13), tray, kNoTime)[Board(13, 13).indexOf({6, 6})], Certainty::Unknown);
    }

    void timeRunsOutInTheMiddleOfASearch() {
        const auto [board, tray] = hardProblem();
        const Analysis analysis = analyze(board, tray, kLittleTime);
        QCOMPARE(analysis.verdict, Verdict::Unknown);
        QCOMPARE(analysis.shortage, Shortage::Time);
        for (const auto& [side, list] : {std::pair{20, "pentominoes"}, {300, "1x2"}, {10, "pentominoes:1,L4:10"}}) {
            Board large(side, side);
            // A whole rectangle of dominoes has a formula, which is over at once.
            if (side == 300) large[Cell{0, 0}] = large[Cell{0, 1}] = Square::Blocked;
            const Result<std::string> count = countTilings(large, trayOf(list), {}, kLittleTime);
            QVERIFY2(!count && count.error().pastLimit && count.error().cause.find("time") != std::string::npos, list);
        }
    }

    void memoryRunsOut() {
        const Board board(12, 12);
        const Tray tray = trayOf("tetrominoes");
        const Analysis analysis = analyze(board, tray, kLittleMemory);
        QCOMPARE(analysis.verdict, Verdict::Unknown);
        QCOMPARE(analysis.shortage, Shortage::Memory);
        QCOMPARE(listTilings(board, tray, 0, 1, {}, kLittleMemory).shortage, Shortage::Memory);
        QCOMPARE(findFaultFreeTiling(board, tray, kLittleMemory).exists, Certainty::Unknown);
        const Result<std::string> count = countTilings(board, tray, {}, kLittleMemory);
        QVERIFY(!count && count.error().pastLimit && count.error().cause.find("memory") != std::string::npos);
    }

    void aCountGoesOnWhenItsTablesAreFull() {
        for (const auto& [board, list, kilobytes] : {std::tuple("6x8", "tetrominoes", 150),
                                                     {"box:3x3x4", "1x1x2", 12},
                                                     {"6x6", "trominoes", 10},
                                                     {"6x10", "pentominoes:1", 1000}}) {
            const PieceProblem problem = problemOf(board, list);
            const Budget tight{.seconds = kNoHurry.seconds, .bytes = std::int64_t{1000} * kilobytes};
            QCOMPARE(countTilings(problem.board, problem.tray, {}, tight).value_or(board),
                     countTilings(problem.board, problem.tray, {}, kNoHurry).value());
        }
        const Result<std::string> count = countTilings(Board(12, 12), trayOf("tetrominoes"), {}, {0.2, 1 << 22});
        QVERIFY(!count && count.error().cause.find("time") != std::string::npos);
    }

    void everySearchCanBeCancelled() {
        const PieceProblem hard = hardProblem();
        const Board& board = hard.board;
        const Tray& tray = hard.tray;
        const Coloring rows = presetColoring(board, PatternKind::Rows);
        const std::vector<std::function<void(const Job&)>> searches{
            [&](const Job& job) { std::ignore = analyze(board, tray, kNoHurry, job); },
            [&](const Job& job) { std::ignore = listTilings(board, tray, 0, 1, {}, kNoHurry, job); },
            [&](const Job& job) { std::ignore = findFaultFreeTiling(board, tray, kNoHurry, job); },
            [&](const Job& job) { std::ignore = firstFatalMove(board, tray, {}, kNoHurry, job); },
            [&](const Job& job) { std::ignore = judgeColoring(board, tray, rows, kNoHurry, job); },
            [&](const Job& job) { std::ignore = findProvingColoring(board, tray, kNoHurry, job); },
            [&](const Job& job) { std::ignore = removableCells(Board(37, 37), tray, kNoHurry, job); },
            [&](const Job& job) { std::ignore = countTilings(board, tray, {}, kNoHurry, job); },
            [&](const Job& job) { std::ignore = countTilings(Board(300, 300), trayOf("1x2"), {}, kNoHurry, job); }};
        for (std::size_t at = 0; at < searches.size(); ++at)
            QVERIFY2(stopsWhenAskedAt(-1, searches[at]), std::to_string(at).c_str());
    }

    void aCountOnSeveralThreadsCanBeCancelled() {
        const Budget budget{.seconds = kNoHurry.seconds, .threads = 3};
        const PieceProblem box = problemOf("box:2x5x6", "pentominoes:1");
        QVERIFY(
            stopsWhenAskedAt(0.05, [&](const Job& job) { return countTilings(box.board, box.tray, {}, budget, job); }));
    }

    void progressRises() {
        std::vector<double> shares;
        const auto [board, tray] = hardProblem();
        std::stop_source source;
        const Job job{source.get_token(), [&](double share) {
                          shares.push_back(share);
                          if (shares.size() == 10) source.request_stop();
                      }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = analyze(board, tray, kNoHurry, job));
        QVERIFY(std::is_sorted(shares.begin(), shares.end()) && shares[0] >= 0);
        QVERIFY(shares.back() > shares[0] && shares.back() <= 1);
    }

    void aResultIsTheSameOnEveryRun() {
        for (const char* const list : {"T4", "Y5,L3:2", "L4:3,I4"})
            QVERIFY(analyze(Board(12, 8), trayOf(list), kNoHurry) ==
                    analyze(Board(12, 8), trayOf(list), {1e6, 1 << 30, 1}));
    }
};

DOMINOSCOPE_SUITE(BudgetTest)

} // namespace dominoscope::pieces

#include "budget_test.moc"
