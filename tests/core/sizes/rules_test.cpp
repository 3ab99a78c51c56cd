#include "core/basics/random.h"
#include "core/pieces/count.h"
#include "core/pieces/proofs/checkers.h"
#include "core/sizes/finding/coloring_search.h"
#include "core/sizes/rules/checker.h"
#include "core/sizes/words/statement.h"
#include "tests/core/sizes/families.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::sizes {

using namespace testing;

namespace {

Theorem randomTheorem(std::uint64_t seed) {
    Random random(seed);
    pieces::Tray tray = randomPieceProblem(seed).tray;
    std::erase_if(tray.pieces, [](const pieces::Piece& piece) { return piece.size() < 3; });
    if (tray.pieces.empty()) tray.pieces = trayOf("L3").pieces;
    tray.pieces.resize(std::min(tray.count(), 2));
    for (pieces::Piece& piece : tray.pieces)
        piece = {piece.name, piece.cells};
    tray.turns = seed % 4 != 0;
    const int rows = 1 + random.below(4);
    Board first(rows, 1 + random.below(4));
    for (int holes = first.area() > 3 ? random.below(3) : 0; holes > 0; --holes)
        first[Cell{random.below(first.rows()), random.below(first.columns())}] = Square::Blocked;
    const Family family = familyOf(first, static_cast<Growth>(random.below(4)), Start::Given,
                                   {random.below(first.rows()), random.below(first.columns())})
                              .value();
    return findTheorem(family, tray, workOf(60'000'000)).value();
}

/// Holds a rule that tiles to the checker of tilings, and any other to brute force or the exact count.
class Referee {
public:
    explicit Referee(const Theorem& theorem) : family_(theorem.family), tray_(theorem.tray) {}

    bool agreesWith(const Rule& rule) {
        for (int at = 0; at < 8 * 8; ++at) {
            const Size size = rule.sizes.after({at / 8, at % 8});
            if (!family_.contains(size) || size.rows * size.columns > (rule.tileable() ? 400 : 72)) continue;
            const Board board = family_.boardAt(size);
            if (const auto* bands = std::get_if<Bands>(&rule.certificate)) {
                if (!checkTiling(board, tray_, tilingAt(rule.sizes, *bands, size))) return false;
                continue;
            }
            const auto [known, isNew] = tiles_.try_emplace({size.rows, size.columns});
            if (isNew) known->second = hasTiling(board);
            if (known->second) return false;
        }
        return true;
    }

private:
    [[nodiscard]] bool hasTiling(const Board& board) const {
        if (board.area() <= 20) return !everyPartition(board, tray_, 1).empty();
        return countTilings(board, tray_, {}, workOf(1'000'000'000)).value() != "0";
    }

    const Family& family_;
    const pieces::Tray& tray_;
    std::map<std::pair<int, int>, bool> tiles_;
};

/// Whether the first rule with this reason passes, and fails once it is spoiled.
template <class Held, class Spoil>
bool failsWhen(const Theorem& theorem, Reason reason, Spoil spoil) {
    for (Rule rule : theorem.rules) {
        if (rule.reason() != reason) continue;
        if (!checkRule(theorem.family, theorem.tray, rule)) return false;
        spoil(std::get<Held>(rule.certificate));
        return !checkRule(theorem.family, theorem.tray, rule);
    }
    return false;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT
private slots:
    void rulesAgreeWithBruteForceAndSoDoesEveryChangeThatPasses() {
        std::set<Reason> reasons;
        int complete = 0;
        int refused = 0;
        for (std::uint64_t seed = 0; seed < 80; ++seed) {
            const Theorem theorem = randomTheorem(seed);
            const std::string problem = PieceProblem{theorem.family.first, theorem.tray}.text();
            Referee referee(theorem);
            Random random(seed, 1);
            QVERIFY(!english(statementOf(theorem)).empty());
            complete += theorem.complete ? 1 : 0;
            for (int at = 0; at < 40 * 40 && theorem.complete; ++at) {
                const Size size{at / 40 + 1, at % 40 + 1};
                QCOMPARE(theorem.ruleFor(size) != nullptr, theorem.family.contains(size));
            }
            for (const Rule& rule : theorem.rules) {
                reasons.insert(rule.reason());
                QVERIFY2(referee.agreesWith(rule), problem.c_str());
                QVERIFY(rule.sizes.contains(sampleOf(theorem, rule)) && !english(tell(theorem, rule)).empty());
                for (int change = 0; change < 6; ++change) {
                    Rule changed = rule;
                    const Progression by{random.below(3) - 1, random.below(3) - 1};
                    for (const Axis axis : kAxes) {
                        if (theorem.family.growth != Growth::Square && random.below(2) == 0) continue;
                        changed.sizes[axis] = {rule.sizes[axis].start + by.start, rule.sizes[axis].step + by.step};
                    }
                    if (checkRule(theorem.family, theorem.tray, changed))
                        QVERIFY2(referee.agreesWith(changed), problem.c_str());
                    else
                        ++refused;
                }
            }
        }
        QCOMPARE(reasons.size(), 9U);
        QVERIFY(complete > 60 && refused > 500);
    }

    void aBandMustBeCrossedAlikeAndLieInTheRun() {
        const Theorem theorem = theoremFor("square:#.#/.../#.#", "L4");
        QVERIFY(failsWhen<Bands>(theorem, Reason::Band, [](Bands& bands) { bands.tiling.pop_back(); }));
        QVERIFY(failsWhen<Bands>(theorem, Reason::Band, [](Bands& bands) { bands.from.rows = 0; }));
        // 2 × 3 as an upright domino and two flat ones: only the first column can be repeated.
        const pieces::Tiling tiling{{0, {{0, 0}, {1, 0}}}, {0, {{0, 1}, {0, 2}}}, {0, {{1, 1}, {1, 2}}}};
        for (const int from : {0, 1, 2}) {
            const Rule rule{{{{2, 0}, {2, 1}}}, Bands{tiling, {0, from}}};
            QCOMPARE(checkRule(familyFrom("2xN"), trayOf("1x2"), rule).has_value(), from == 0);
        }
    }

    void aColoringMustHoldOfEveryPieceAndEveryBoard() {
        const Theorem theorem = theoremFor("NxN", "T4");
        using Coloring = PeriodicColoring;
        QVERIFY(failsWhen<Coloring>(theorem, Reason::Coloring, [](Coloring& held) { held.weights[0] ^= 1; }));
        QVERIFY(failsWhen<Coloring>(theorem, Reason::Coloring, [](Coloring& held) { held.modulus = 4; }));
        QVERIFY(failsWhen<Coloring>(theorem, Reason::Coloring, [](Coloring& held) { held.modulus = 1; }));
        QVERIFY(failsWhen<Coloring>(theorem, Reason::Coloring, [](Coloring& held) { held.period.rows = 0; }));
        QVERIFY(failsWhen<Coloring>(theorem, Reason::Area, [](Coloring& held) { held.per = 8; }));
        // An L tromino covers at most one of these cells. That rules out 3 × 3 and 5 × 5, and no larger odd square.
        const Coloring sparse{{2, 2}, {1, 0, 0, 0}, Coloring::Claim::AtMost, 3, 1};
        QVERIFY(checkRule(familyFrom("NxN"), trayOf("L3"), {{{{3, 0}, {3, 0}}}, sparse}));
        QVERIFY(!checkRule(familyFrom("NxN"), trayOf("L3"), {{{{3, 2}, {3, 2}}}, sparse}));
    }

    void weightsAreFoundWithoutAnyShading() {
        const Family family = familyFrom("NxN");
        pieces::Meter meter(kNoHurry, {});
        ColoringSearch search(family, trayOf("T4"), meter);
        const Rule rule = search.byWeights({6, 6}, {true, true}).value_or(Rule());
        QVERIFY(checkRule(family, trayOf("T4"), rule) && rule.sizes.contains({2014, 2014}));
        QVERIFY(!search.byWeights({8, 8}, {true, true}));
    }

    void casesMustBeWholeAndStayInTheCorner() {
        const Theorem theorem = theoremFor("6xN", "T4");
        QVERIFY(failsWhen<CornerCases>(theorem, Reason::Corner, [](CornerCases& held) { held.tree.steps.pop_back(); }));
        QVERIFY(failsWhen<CornerCases>(theorem, Reason::Corner, [](CornerCases& held) { --held.sides.columns.depth; }));
        QVERIFY(failsWhen<CornerCases>(theorem, Reason::Corner, [](CornerCases& held) { ++held.sides.columns.depth; }));
    }

    void frontiersMustBeAllThatTheSweepReaches() {
        const Theorem theorem = theoremFor("8xN", "T4");
        QVERIFY(failsWhen<Frontiers>(theorem, Reason::Frontiers, [](Frontiers& held) { held.reached[1].pop_back(); }));
        QVERIFY(failsWhen<Frontiers>(theorem, Reason::Frontiers, [](Frontiers& held) { ++held.loopsTo; }));
        QVERIFY(failsWhen<Frontiers>(theorem, Reason::Frontiers, [](Frontiers& held) { held.loopsTo = -1; }));
        QVERIFY(failsWhen<Frontiers>(theorem, Reason::Frontiers, [](Frontiers& held) { held.side.depth = 9; }));
    }

    void oneMissingClassLeavesAFamilyUncovered() {
        const Theorem theorem = theoremFor("MxN", "I4");
        std::vector<SizeClass> classes;
        for (const Rule& rule : theorem.rules)
            classes.push_back(rule.sizes);
        QVERIFY(areCovered(theorem.family, allSizesOf(theorem.family), classes));
        for (std::size_t at = 0; at < classes.size(); ++at) {
            std::vector<SizeClass> later = classes;
            later[at].columns.start += later[at].columns.step;
            QVERIFY(!areCovered(theorem.family, allSizesOf(theorem.family), later));
        }
    }
};

DOMINOSCOPE_SUITE(RulesTest)

} // namespace dominoscope::sizes

#include "rules_test.moc"
