#include "core/board/editing.h"
#include "core/counting/determinant_count.h"
#include "core/counting/rectangle_count.h"
#include "core/counting/remainder_tree.h"
#include "core/counting/strip_count.h"
#include "tests/support/awkward_boards.h"
#include "tests/support/profile_count.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

namespace {

mpz_class countAsStrip(const Board& board) {
    return countStrip(board, {{0, 0}, board.rows(), board.columns()}, {});
}

/// The profile count overflows, which leaves it right in these bits.
std::string lowest64BitsOf(const mpz_class& number) {
    return mpz_class(number % (mpz_class(1) << 64)).get_str();
}

/// Short boards that have a tiling, one below the other with nothing between them.
Board stripWithOddHoles(int parts, int width) {
    constexpr int kRowsOfAPart = 6;
    Board strip(parts * kRowsOfAPart, width);
    for (int part = 0; part < parts; ++part) {
        const Board board = tileableBoardWithOddHoles(kRowsOfAPart, width, parts + part);
        for (const Cell cell : cellsOf(board))
            strip[Cell{part * kRowsOfAPart + cell.row, cell.column}] = board[cell];
    }
    return strip;
}

} // namespace

class ShortcutsTest : public QObject {
    Q_OBJECT
private slots:
    void theProductEqualsTheDeterminant() {
        std::vector<Cell> sizes{{100, 100}, {59, 90}, {104, 31}, {9, 1000}};
        for (int rows = 1; rows <= 24; ++rows) {
            for (int columns = 1; columns <= 24; ++columns)
                sizes.push_back({rows, columns});
        }
        for (const Cell size : sizes) {
            QVERIFY2(countRectangle(size.row, size.column, {}) ==
                         countByDeterminants(Board(size.row, size.column)).value(),
                     qPrintable(QString("%1 × %2").arg(size.row).arg(size.column)));
        }
    }

    void aSquareOfSide2nCounts2ToTheNTimesAnOddSquare() {
        constexpr int kHalf = 230;
        const mpz_class count = countRectangle(2 * kHalf, 2 * kHalf, {});
        QCOMPARE(mpz_scan1(count.get_mpz_t(), 0), mp_bitcnt_t{kHalf});
        QVERIFY(mpz_perfect_square_p(mpz_class(count >> kHalf).get_mpz_t()) != 0);
    }

    void theProductEqualsTheTransferMatrices() {
        for (int width = 1; width <= kWidestStrip; ++width) {
            for (const int length : {40'000 / width / width, 40'000 / width / width + 1})
                QVERIFY(countAsStrip(Board(width, length)) == countRectangle(width, length, {}));
        }
    }

    void aStripOfAMillionCellsCountsAFibonacciNumber() {
        QVERIFY(countTilings(Board(2, 500'000)).value() == mpz_class(mpz_class::fibonacci(500'001)).get_str());
    }

    void stripsWithHolesEqualTheDeterminantAndTheProfileCount() {
        int longCounts = 0;
        for (int seed = 0; seed < 70; ++seed) {
            const int width = 2 + seed % 7;
            const Board board =
                seed % 2 == 0 ? stripWithOddHoles(1 + seed, width) : boardWithHoles(10 + 6 * seed, width, 1, seed);
            const mpz_class count = countAsStrip(board);
            QVERIFY2(count == countByDeterminants(board).value(), qPrintable(sketchOf(board)));
            QCOMPARE(lowest64BitsOf(count), std::to_string(profileCount(board)));
            QVERIFY(count == countAsStrip(Reshaping::clockwise(board).applied(board)));
            longCounts += (count >> 128) != 0 ? 1 : 0;
        }
        QVERIFY(longCounts > 20);
    }

    void aStripThatFailsLateCountsZero() {
        for (const int column : {3000, 4999}) {
            Board board(4, 5000);
            board[Cell{1, column}] = Square::Blocked;
            QCOMPARE(countTilings(board).value(), "0");
        }
    }

    void theRemainderTreeFindsANumberFromItsResidues() {
        std::vector<mpz_class> primes{1009};
        for (mpz_class number = 1008; primes.size() < 40; number = number * 997 + 5) {
            std::vector<mpz_class> residues;
            residues.reserve(primes.size());
            for (const mpz_class& prime : primes)
                residues.emplace_back(number % prime);
            QVERIFY(numberWithResidues(residues, primes, {}) == number);
            primes.push_back(primes.back());
            mpz_nextprime(primes.back().get_mpz_t(), primes.back().get_mpz_t());
        }
    }
};

DOMINOSCOPE_SUITE(ShortcutsTest)

} // namespace dominoscope::testing

#include "shortcuts_test.moc"
