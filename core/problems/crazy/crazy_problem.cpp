#include "core/problems/crazy/crazy_problem.h"

#include "core/basics/limits.h"
#include "core/problems/answer_reader.h"
#include "core/problems/crazy/crazy.h"
#include "core/problems/input_reader.h"

#include <ostream>

namespace dominoscope::crazy {

namespace {

constexpr int kSmallest = 2;
constexpr int kLargestInContest = 100;

class CrazyProblem final : public Problem {
public:
    [[nodiscard]] std::string_view name() const override { return "crazy"; }

    Result<void> solve(std::string_view input, std::ostream& output) const override {
        return readInput(input).map([&](int n) { output << construct(n).text(); });
    }

    [[nodiscard]] Result<Report> check(std::string_view input, std::string_view text, const Job& job) const override {
        const Result<int> n = readInput(input);
        if (!n) return failureOf(n);
        CaseReport report;
        CheckeredBoard answer{Board(*n, *n), {}};
        AnswerReader reader(text);
        answer.rowLines = reader.grid(*n, *n, ".#", report.faults, [&](Cell cell, char symbol) {
            if (symbol == '#') answer.board[cell] = Square::Blocked;
        });
        reader.expectEnd(report.faults);
        if (!answer.rowLines.empty()) report.firstLine = answer.rowLines.front();
        // The tilings of a board with cells missing would say nothing about the program that printed it.
        if (!report.faults.has(kShortAnswer) && !report.faults.has(kWrongShape))
            crazy::check(answer, analyze(answer.board, job), report.faults);
        report.answer = std::move(answer);
        Report whole{.warnings = reader.warnings()};
        whole.cases.push_back(std::move(report));
        return whole;
    }

    [[nodiscard]] bool resemblesInput(std::string_view text) const override {
        return numbersPerLine(text, 2) == std::vector{1};
    }

    [[nodiscard]] bool resemblesAnswer(std::string_view text) const override {
        const std::optional<Span> first = InputReader(text).row();
        return first && first->text.find_first_not_of(".# \t") == std::string_view::npos;
    }

    [[nodiscard]] bool answersAreBoards() const override { return true; }

    [[nodiscard]] const Board* boardIn(const std::any& answer) const override {
        return &std::any_cast<const CheckeredBoard&>(answer).board;
    }

    [[nodiscard]] Result<std::string> inputOf(std::string_view answer) const override {
        Span first = InputReader(answer).row().value_or(Span{});
        const std::int64_t n = std::ssize(first.text) - std::count_if(first.text.begin(), first.text.end(), isBlank);
        return checkBoardSize(n, n, first.line).map([n] { return std::to_string(n) + "\n"; });
    }

    [[nodiscard]] std::optional<std::string> testInput(int round, std::uint64_t /*seed*/) const override {
        if (kSmallest + round > kLargestInContest) return std::nullopt;
        // The largest even and odd sizes come early, and the others move back.
        constexpr int kEarly = 8;
        const int n =
            round < kEarly ? kSmallest + round : (round < kEarly + 2 ? kLargestInContest - (round - kEarly) : round);
        return std::to_string(n) + "\n";
    }

    bool offerSmallerInputs(std::string_view input, const InputTaker& take) const override {
        for (int n = kSmallest, end = readInput(input).value_or(0); n < end; ++n) {
            if (take(std::to_string(n) + "\n")) return true;
        }
        return false;
    }
};

} // namespace

Result<int> readInput(std::string_view input) {
    InputReader reader(input);
    return reader.number(say("the board size n"), kSmallest, kMaxSquareSide).and_then([&](int n) {
        return reader.expectEnd().map([n] { return n; });
    });
}

const Problem& problem() {
    static const CrazyProblem kProblem;
    return kProblem;
}

} // namespace dominoscope::crazy
