#include "core/board/diamond.h"
#include "core/board/lozenge_hexagon.h"
#include "core/board/shapes.h"
#include "core/counting/count.h"
#include "core/counting/probabilities.h"
#include "core/heights/cube_surface.h"
#include "core/heights/flips.h"
#include "core/heights/heights.h"
#include "core/problems/castle/castle.h"
#include "core/problems/coloring/coloring_checker.h"
#include "core/questions/parity_rule.h"
#include "core/tiling/analysis.h"
#include "core/tiling/forcing_set.h"
#include "tests/support/shipped_lessons.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTest>

#include "core/document/tray_edits.h"
#include "core/pieces/analysis.h"
#include "core/pieces/count.h"
#include "core/pieces/optima/optimum.h"
#include "core/pieces/removal.h"
#include <numbers>

namespace dominoscope::testing {

namespace {

std::int64_t tilingsOf(const Board& board) {
    return std::stoll(countTilings(board).value());
}

std::int64_t stripTilings(int length) {
    return tilingsOf(Board(2, length));
}

} // namespace

/// Strikes each checked phrase out of a lesson, so that a number which no check covers is left to be found.
class Claims {
public:
    explicit Claims(const char* name) : lesson_(shippedLesson(name)) {
        for (const LessonPage& page : lesson_.pages) {
            QString all;
            for (const std::string& text : textsOf(page))
                all += QString::fromStdString(text) + "\n";
            const Board& board = page.document.subject.board();
            texts_ << all.remove(QString(" %1 × %2 ").arg(board.rows()).arg(board.columns()));
        }
    }

    /// Pages count from 1.
    [[nodiscard]] const Subject& subject(int page) const { return lesson_.pages.at(page - 1).document.subject; }
    [[nodiscard]] const Board& board(int page) const { return subject(page).board(); }
    [[nodiscard]] Analysis analysis(int page) const { return analyze(board(page)); }

    void says(int page, QString phrase, std::initializer_list<std::int64_t> numbers) {
        for (const std::int64_t number : numbers)
            phrase = phrase.arg(QLocale(QLocale::English).toString(static_cast<qlonglong>(number)));
        const QRegularExpression whole("(?<![0-9])" + QRegularExpression::escape(phrase) + "(?![0-9])");
        if (!texts_[page - 1].contains(whole))
            complaints_ += QString("page %1 does not say: %2. ").arg(page).arg(phrase);
        texts_[page - 1].remove(whole);
    }

    [[nodiscard]] QString unchecked() const {
        return complaints_ + texts_.join("").split('\n').filter(QRegularExpression("[0-9]")).join(" | ");
    }

private:
    Lesson lesson_;
    QStringList texts_;
    QString complaints_;
};

class LessonClaimsTest : public QObject {
    Q_OBJECT
private slots:
    void coloringArgumentsStateTrueNumbers() {
        Claims lesson("1-coloring");
        lesson.says(2, "There are %1 cells", {lesson.analysis(2).colors.total()});
        lesson.says(3, "%1 cells are left", {lesson.analysis(3).colors.total()});
        lesson.says(3, "Only %1 dominoes fit", {lesson.analysis(3).dominoesThatFit});
        QCOMPARE(lesson.analysis(3).colors.light, lesson.analysis(3).dominoesThatFit);
        const ColorCount colors = lesson.analysis(4).colors;
        lesson.says(4, "There are %1 dark", {colors.dark});
        lesson.says(4, "%1 light and %2 dark", {colors.light, colors.dark});
        QVERIFY(hasTiling(lesson.board(5)));
        const ColorCount later = lesson.analysis(7).colors;
        lesson.says(7, "starts at %1 and stays at %2, but a finished tiling needs 0",
                    {colors.dark - colors.light, later.dark - later.light});
        QCOMPARE(lesson.unchecked(), "");
    }

    void forcedDominoesStateTrueNumbers() {
        Claims lesson("2-forcing");
        for (const int page : {1, 2, 6, 7, 10})
            QCOMPARE(lesson.analysis(page).verdict, Verdict::Unique);
        lesson.says(2, "All %1 dominoes", {lesson.analysis(2).forcing.stepCount()});
        lesson.says(3, "After %1 forced", {lesson.analysis(3).forcing.stepCount()});
        lesson.says(3, "in %1 ways", {tilingsOf(lesson.board(3))});
        QCOMPARE(lesson.analysis(4).forcing.stepCount(), 0);
        QCOMPARE(lesson.analysis(4).verdict, Verdict::Many);
        QCOMPARE(force(mutilatedSquare(8)).stepCount(), 0);
        lesson.says(5, "at most %1 cells", {lesson.board(5).rows()});
        lesson.says(6, "All %1 dominoes", {lesson.analysis(6).forcing.stepCount()});
        lesson.says(8, "These %1 leave", {lesson.board(8).count(Square::Blocked)});
        QVERIFY(lesson.board(8).count(Square::Blocked) < lesson.board(8).rows());
        lesson.says(9, "has %1 tilings", {tilingsOf(lesson.board(9))});
        lesson.says(9, "just %1 dominoes", {std::ssize(fewestForcingAny(lesson.board(9)).value().dominoes)});
        lesson.says(9, "needs %1 cells", {lesson.board(9).rows()});
        lesson.says(10, "Just %1 blocked", {lesson.board(10).count(Square::Blocked)});
        lesson.says(10, "its %1 dominoes", {lesson.analysis(10).forcing.stepCount()});
        QCOMPARE(lesson.unchecked(), "");
    }

    void hallsConditionStatesTrueNumbers() {
        Claims lesson("3-hall");
        for (const int page : {1, 3})
            lesson.says(page, "%1 light and %2 dark",
                        {lesson.analysis(page).colors.light, lesson.analysis(page).colors.dark});
        QCOMPARE(lesson.analysis(1).reason, Impossibility::DeadEnd);
        QCOMPARE(lesson.analysis(2).reason, Impossibility::DeadEnd);
        for (const int page : {3, 4, 7}) {
            QCOMPARE(lesson.analysis(page).verdict, Verdict::None);
            QCOMPARE(lesson.analysis(page).reason, Impossibility::Hall);
            QCOMPARE(lesson.analysis(page).forcing.stepCount(), 0);
        }
        const Obstruction room = lesson.analysis(3).obstruction;
        lesson.says(3, "%1 light cells but only %2 dark", {std::ssize(room.crowded), std::ssize(room.partners)});
        QCOMPARE(lesson.unchecked(), "");
    }

    void balancedPaintingStatesTrueNumbers() {
        Claims lesson("4-painting");
        for (const int page : {3, 5}) {
            QVERIFY(lesson.subject(page).as<ColoringBoard>()->painting == parityPainting(lesson.board(page)));
            QCOMPARE(parityRuleWorksOn(lesson.board(page)), page == 3);
        }
        const coloring::OddLine odd = coloring::solve(lesson.board(7)).oddLine.value();
        QCOMPARE(odd.line.axis, coloring::Axis::Column);
        lesson.says(7, "Column %1 has %2 covered", {odd.line.number + 1, std::ssize(odd.covered)});
        lesson.says(7, "the answer -1", {});
        QCOMPARE(coloring::solve(lesson.board(8)).oddLine.value().line.axis, coloring::Axis::Row);
        QCOMPARE(lesson.unchecked(), "");
    }

    void theBlockCastleStatesTrueNumbers() {
        Claims lesson("5-castle");
        const auto blocksOf = [](int colors) { return std::ssize(castle::construct(colors).blocks); };
        const int first = lesson.subject(1).as<Castle>()->colors;
        lesson.says(1, "with %1 colors", {first});
        const Stages layers = castle::layersOf(castle::construct(first));
        const auto layer = [&](int number) { return layers.endOf(number) - layers.startOf(number); };
        lesson.says(1, "%1 + %2 + %3 + %4 = %5", {layer(0), layer(1), layer(2), layer(3), blocksOf(first)});
        const int second = lesson.subject(2).as<Castle>()->colors;
        std::int64_t cubes = 0;
        for (const castle::Block& block : castle::construct(second).blocks)
            cubes += std::count(block.colors.begin(), block.colors.end(), 3);
        lesson.says(2, "With %1 colors", {second});
        lesson.says(2, "the %1 others", {second - 1});
        lesson.says(2, "%1 cubes", {cubes});
        lesson.says(3, "with %1 colors", {lesson.subject(3).as<Castle>()->colors});
        const int last = lesson.subject(7).as<Castle>()->colors;
        lesson.says(7, "with %1 colors", {last});
        lesson.says(7, "%1 × %2 ÷ 2 = %3 blocks", {last, last + 1, blocksOf(last)});
        QCOMPARE(lesson.unchecked(), "");
    }

    void countingStatesTrueNumbers() {
        Claims lesson("6-counting");
        for (const int page : {1, 2})
            lesson.says(page, "There are %1 tilings", {tilingsOf(lesson.board(page))});
        lesson.says(2, "have %1, %2 and %3 tilings", {stripTilings(1), stripTilings(2), stripTilings(3)});
        lesson.says(3, "a strip with %1 tilings", {stripTilings(4)});
        lesson.says(3, "a strip with %1.", {stripTilings(3)});
        lesson.says(3, "%1 + %2 = %3", {stripTilings(4), stripTilings(3), tilingsOf(lesson.board(3))});
        lesson.says(4, "%1 + %2 = %3", {stripTilings(5), stripTilings(4), tilingsOf(lesson.board(4))});
        lesson.says(
            5, "%1, %2, %3, %4, %5, %6",
            {stripTilings(1), stripTilings(2), stripTilings(3), stripTilings(4), stripTilings(5), stripTilings(6)});
        lesson.says(5, "%1, %2, %3, %4",
                    {stripTilings(7), stripTilings(8), stripTilings(9), tilingsOf(lesson.board(5))});
        const std::int64_t next = tilingsOf(lesson.board(7));
        lesson.says(7, "four times %1, less %2, is %3", {tilingsOf(Board(3, 8)), tilingsOf(Board(3, 6)), next});
        QCOMPARE(4 * tilingsOf(Board(3, 8)) - tilingsOf(Board(3, 6)), next);
        const std::int64_t flat = tilingsOf(sketched("LR../..../..../...."));
        lesson.says(8, "Exactly %1 tilings", {flat});
        lesson.says(8, "%1 + %2 = %3", {flat, tilingsOf(sketched("U.../D.../..../....")), tilingsOf(lesson.board(8))});
        const std::int64_t chessboard = tilingsOf(lesson.board(9));
        lesson.says(9, "The 6 × 6 board has %1", {tilingsOf(Board(6, 6))});
        lesson.says(9, "Exactly %1", {chessboard});
        lesson.says(9, "About %1 million", {(chessboard + 500'000) / 1'000'000});
        lesson.says(9, "About 100,000\nFar more", {});
        lesson.says(9, "About 5 billion\nNot that many", {});
        QVERIFY(chessboard > 100'000 && chessboard < 5'000'000'000 && tilingsOf(Board(10, 10)) > 5'000'000'000);
        QVERIFY(std::pow(tilingsOf(Board(4, 4)), 4) > 1e6);
        QCOMPARE(lesson.unchecked(), "");
    }

    void flipsAndHeightsStateTrueNumbers() {
        Claims lesson("7-flips");
        const Board square(4, 4);
        lesson.says(2, "There are %1 flips", {std::ssize(flippableBlocks(square, lesson.board(2)))});
        Board flipped = lesson.board(4);
        flip(flipped, flippableBlocks(square, flipped).at(0));
        const std::vector<int> before = heightsOf(lesson.board(4)).values;
        const std::vector<int> after = heightsOf(flipped).values;
        const auto changed = std::mismatch(before.begin(), before.end(), after.begin());
        QVERIFY(std::equal(changed.first + 1, before.end(), changed.second + 1));
        lesson.says(4, "up or down by %1", {std::abs(*changed.first - *changed.second)});
        QCOMPARE(lesson.board(5), extremeTiling(square, Extreme::Lowest).value());
        const FlipPath climb =
            shortestFlipPath(lesson.board(6), lesson.board(5), extremeTiling(square, Extreme::Highest).value()).value();
        lesson.says(6, "It takes %1 flips", {std::ssize(climb.blocks)});
        QCOMPARE(std::count(climb.blocks.begin(), climb.blocks.end(), square.indexOf({1, 1})), 2);
        QVERIFY(flippableBlocks(lesson.board(8), lesson.board(7)).empty());
        QVERIFY(heightsOf(lesson.board(7)).manyValued());
        lesson.says(8, "There are %1 tilings", {tilingsOf(lesson.board(8))});
        QCOMPARE(lesson.unchecked(), "");
    }

    void theLessonsOnPiecesStateTrueNumbers() {
        const auto area = [](const Claims& lesson, int page) { return lesson.board(page).count(Square::Free); };
        Claims trominoes("9-trominoes");
        trominoes.says(4, "%1 cells, just right for %2", {area(trominoes, 4), area(trominoes, 4) / 3});
        const std::vector<pieces::Certainty> mayGo =
            pieces::removableCells(trominoes.board(5), trayOf(trominoes.subject(5)));
        trominoes.says(5, "Only %1 cells", {std::count(mayGo.begin(), mayGo.end(), pieces::Certainty::Yes)});
        trominoes.says(6, "%1 cells", {area(trominoes, 6)});
        QCOMPARE(trominoes.unchecked(), "");
        Claims colors("10-invent-a-coloring");
        colors.says(2, "%1 T tetrominoes", {area(colors, 2) / 4});
        colors.says(4, "%1 straight", {area(colors, 4) / 4});
        colors.says(6, "%1 T tetrominoes", {area(colors, 6) / 4});
        QCOMPARE(colors.unchecked(), "");

        // The reasons describe the proofs that the program will draw beside them.
        const auto proof = [](const Claims& lesson, int page) {
            return pieces::analyze(lesson.board(page), trayOf(lesson.subject(page)));
        };
        QVERIFY(proof(trominoes, 4).weights.value().coversColorsEqually);
        QVERIFY(proof(trominoes, 6).weights.value().mismatch == pieces::Mismatch::TooFew);
        QVERIFY(proof(colors, 2).weights.value().pattern.kind == pieces::PatternKind::Chessboard);
        QVERIFY(proof(colors, 3).weights.value().pattern.kind == pieces::PatternKind::Columns);
        QVERIFY(proof(colors, 5).weights.value().pattern.kind == pieces::PatternKind::Chessboard);
        QVERIFY(proof(colors, 6).reason == pieces::Reason::Cases);
    }

    void asManyAsFitStatesTrueNumbers() {
        using enum pieces::optima::Aim;
        Claims lesson("11-as-many-as-fit");
        const std::vector<LessonPage> pages = shippedLesson("11-as-many-as-fit").pages;
        const auto area = [&](int page) { return pages[page - 1].document.subject.board().count(Square::Free); };
        const auto best = [&](int page, pieces::optima::Goal goal) {
            const Subject& subject = pages[page - 1].document.subject;
            return pieces::optima::optimize(subject.board(), trayOf(subject), goal, kTaskBudget);
        };
        const auto shaded = [&](int page) {
            return std::get<pieces::optima::Weighing>(best(page, {Pack}).bound.proof).total;
        };
        lesson.says(1, "These %1 cells", {area(1)});
        lesson.says(1, "%1 fit. The area shows that %2", {best(1, {Pack}).bound.number, area(1) / 3 + 1});
        lesson.says(2, "%1 cells, enough for %2", {area(2), area(2) / 4});
        lesson.says(2, "one of %1 shaded", {shaded(2)});
        lesson.says(3, "allow %1. But each S covers one of only %2", {area(3) / 4, shaded(3)});
        lesson.says(4, "ship of %1", {trayOf(lesson.subject(4)).pieces[0].size()});
        lesson.says(4, "%1 ships", {best(4, {Block}).bound.number});
        const pieces::optima::Part part = std::get<pieces::optima::Regions>(best(5, {Block}).bound.proof).parts.at(0);
        const auto parts = std::ssize(part.corners);
        lesson.says(5, "%1 × %2 square", {pieces::heightOf(part.cells), pieces::widthOf(part.cells)});
        lesson.says(5, "Only %1 pieces", {best(5, {Pack}).bound.number});
        lesson.says(5, "%1 squares: each needs %2", {parts, part.need});
        lesson.says(6, "%1 cells of each of the %2 squares, which makes %3", {part.need, parts, parts * part.need});
        lesson.says(6, "only %1, so it takes %2", {2 * 3, best(6, {Jam}).bound.number});
        const pieces::optima::Optimum mix = best(7, {Most, 0});
        const pieces::WeightProof rows = std::get<pieces::optima::NoTiling>(mix.bound.proof).analysis.weights.value();
        const std::int64_t each = rows.pieces[0].sums.at(0).sum;
        QVERIFY(rows.pattern.kind == pieces::PatternKind::Rows && rows.pieces[1].sums.at(0).sum > 0);
        lesson.says(7, "%1 squares or %2", {mix.bound.number, mix.bound.number + 3});
        lesson.says(7, "covers %1 of the %2 shaded cells, so %3", {each, rows.total, rows.total / each});
        QCOMPARE(lesson.unchecked(), "");
    }

    void packingABoxStatesTrueNumbers() {
        Claims lesson("14-packing-a-box");
        const auto cubes = [&](int page) { return lesson.board(page).count(Square::Free); };
        const auto all = [&](int page) {
            return pieces::listTilings(lesson.board(page), trayOf(lesson.subject(page)), 0, 1000).tilings;
        };
        const auto count = [&](int page, bool upToSymmetry) {
            return std::stoll(
                pieces::countTilings(lesson.board(page), trayOf(lesson.subject(page)), {upToSymmetry}).value());
        };
        const auto cubesWhere = [&](int page, const auto& test) {
            const Board& board = lesson.board(page);
            int found = 0;
            for (Index at = board.firstIndex(); at < board.endIndex(); ++at)
                found += board.isFree(at) && test(cubeOf(board.cellAt(at))) ? 1 : 0;
            return found;
        };
        const auto isEven = [](Site cube) { return (cube.layer + cube.row + cube.column) % 2 == 0; };
        lesson.says(1, "layer %1 is", {1});
        int alike = 0;
        for (const pieces::Tiling& tiling : all(2))
            alike += std::all_of(tiling.begin(), tiling.end(), [&](const pieces::Placement& brick) {
                return shiftBetween(brick.cells[0], brick.cells[1]) ==
                       shiftBetween(tiling[0].cells[0], tiling[0].cells[1]);
            });
        lesson.says(2, "In %1 fillings", {alike});
        lesson.says(2, "other %1, two slabs cross. That makes %2", {count(2, false) - alike, count(2, false)});
        lesson.says(3, "%1 are left", {cubes(3)});
        lesson.says(3, "%1 of one color, and only %2", {cubesWhere(3, isEven), cubes(3) - cubesWhere(3, isEven)});
        const std::vector removable = pieces::removableCells(lesson.board(4), trayOf(lesson.subject(4)));
        QCOMPARE(std::count(removable.begin(), removable.end(), pieces::Certainty::Yes), cubesWhere(4, isEven));
        const int corners =
            cubesWhere(4, [](Site cube) { return cube.layer != 1 && cube.row != 1 && cube.column != 1; });
        lesson.says(4, "those %1 cubes will do: the %2 corners, and the middles of the %3 faces",
                    {cubesWhere(4, isEven), corners, cubesWhere(4, isEven) - corners});
        lesson.says(5, "%1 ways, or %2 if", {count(5, false), count(5, true)});
        lesson.says(6, "a slice has %1", {cubesWhere(6, [](Site cube) { return cube.layer == 0; })});
        QVERIFY(!all(6).empty());
        for (const pieces::Tiling& tiling : all(6)) {
            for (const pieces::Placement& piece : tiling) {
                const Site cube = cubeOf(piece.cells[0]);
                QVERIFY(piece.cells.size() > 1 || (cube.layer % 2 == cube.row % 2 && cube.row % 2 == cube.column % 2));
            }
        }
        lesson.says(7, "%1 cubes, just enough for %2 bricks of 1 × 2 × 4", {cubes(7), cubes(7) / 8});
        const int rarer = cubesWhere(8, [&](Site cube) {
            return !isEven({cube.layer / 2, cube.row / 2, cube.column / 2});
        });
        lesson.says(8, "room for %1 rods", {cubes(8) / 4});
        lesson.says(8, "takes 2 cubes of either color, and the rarer color has only %1. So at most %2",
                    {rarer, rarer / 2});
        QCOMPARE(pieces::optima::optimize(lesson.board(8), trayOf(lesson.subject(8)), {pieces::optima::Aim::Pack},
                                          kTaskBudget)
                     .bound.number,
                 rarer / 2);
        QCOMPARE(lesson.unchecked(), "");
    }

    void lozengesAndCubesStateTrueNumbers() {
        Claims lesson("13-lozenges-and-cubes");
        const auto stackOf = [](const Board& tiling) { return CubeSurface(tiling, heightsOf(tiling)); };
        const auto fullRoomOf = [&](const Board& board) { return stackOf(*extremeTiling(board, Extreme::Highest)); };
        const ColorCount triangle = lesson.analysis(2).colors;
        lesson.says(2, "has %1 small", {triangle.total()});
        lesson.says(2, "%1 point up and only %2 point down", {triangle.light, triangle.dark});
        const ColorCount waist = lesson.analysis(3).colors;
        lesson.says(3, "%1 triangles point up and %2 point down", {waist.light, waist.dark});
        lesson.says(4, "There are %1 tilings", {tilingsOf(lesson.board(4))});
        QCOMPARE(stackOf(lesson.board(5)).cubeCount(), 0);
        lesson.says(5, "It takes %1 flips", {fullRoomOf(boardUnder(lesson.board(5))).cubeCount()});
        const LozengeHexagon room = findHexagon(lesson.board(6)).value();
        lesson.says(6, "sides of %1, %2 and %3", {room.top, room.upperRight, room.lowerRight});
        lesson.says(6, "room of %1 × %2 × %3", {room.top, room.upperRight, room.lowerRight});
        lesson.says(6, "It takes %1 flips", {fullRoomOf(lesson.board(6)).cubeCount()});
        const int side = findHexagon(lesson.board(7)).value().top;
        const std::array<int, 3> kinds = fullRoomOf(lesson.board(7)).counts();
        QCOMPARE(kinds[1], kinds[2]);
        lesson.says(7, "sides of %1", {side});
        lesson.says(7, "exactly %1", {kinds[0]});
        lesson.says(7, "And %1 of each", {kinds[1]});
        lesson.says(7, "%1 × %2 times", {side, kinds[0] / side});
        lesson.says(8, "sides of %1", {findHexagon(lesson.board(8)).value().top});
        QCOMPARE(lesson.unchecked(), "");
    }

    void theArcticCircleStatesTrueNumbers() {
        Claims lesson("8-arctic-circle");
        const auto diamond = [](int order) { return tilingsOf(aztecDiamond(order)); };
        lesson.says(1, "with %1 tilings", {diamond(1)});
        lesson.says(1, "There are %1 tilings", {tilingsOf(lesson.board(1))});
        lesson.says(2, "%1, %2 and %3 tilings", {diamond(1), diamond(2), diamond(3)});
        lesson.says(2, "%1 × %2 = %3", {diamond(3), diamond(4) / diamond(3), tilingsOf(lesson.board(2))});
        lesson.says(5, "Only %1 of the %2 tilings", {tilingsOf(lesson.board(5)), diamond(4)});
        for (int order = 1; order <= 6; ++order) {
            Board defiant = aztecDiamond(order);
            defiant.lay({{0, order - 1}, {1, order - 1}});
            QCOMPARE(tilingsOf(defiant) << order, diamond(order));
        }
        const Board& odds = lesson.board(6);
        const Probabilities probabilities = dominoProbabilities(odds).value();
        for (const Direction direction : kDirections)
            QVERIFY(std::abs(probabilities.of(odds, odds.indexOf({odds.rows() / 2, odds.columns() / 2}), direction) -
                             0.25) < 0.05);
        // The radius is that of the limit, in which a diamond of order n has an area of 2n².
        const Diamond large = findDiamond(lesson.board(8)).value();
        lesson.says(8, "about %1%",
                    {std::lround(100 * std::numbers::pi * std::pow(large.arcticRadius() / large.order, 2) / 2)});
        QCOMPARE(lesson.unchecked(), "");
    }
};

DOMINOSCOPE_SUITE(LessonClaimsTest)

} // namespace dominoscope::testing

#include "lesson_claims_test.moc"
