#include "core/problems/coloring/coloring_problem.h"

#include "core/problems/answer_reader.h"
#include "core/problems/coloring/coloring_checker.h"
#include "core/problems/coloring/coloring_format.h"
#include "core/problems/coloring/test_boards.h"
#include "core/problems/input_reader.h"

#include <ostream>

namespace dominoscope::coloring {

namespace {

constexpr std::string_view kPaintSymbols = "WB.";

CaseReport checkCase(Board board, AnswerReader& reader) {
    CaseReport report;
    PaintedBoard answer{std::move(board), {}, {}};
    reader.skipStrayLines(answer.board.columns(), kPaintSymbols, report.faults);
    if (const Span* line = reader.line()) report.firstLine = line->line;
    if (reader.take("-1")) {
        answer.rowLines = {report.firstLine};
    } else {
        answer.painting.assign(answer.board.slotCount(), Paint::None);
        answer.rowLines =
            reader.grid(answer.board.rows(), answer.board.columns(), kPaintSymbols, report.faults,
                        [&](Cell cell, char symbol) { answer.painting[answer.board.indexOf(cell)] = paintOf(symbol); });
    }
    if (!report.faults.has(kShortAnswer) && !report.faults.has(kWrongShape)) check(answer, report.faults);
    report.answer = std::move(answer);
    return report;
}

class ColoringProblem final : public Problem {
public:
    [[nodiscard]] std::string_view name() const override { return "coloring"; }

    Result<void> solve(std::string_view input, std::ostream& output) const override {
        return readInput(input).map([&](const std::vector<Board>& boards) {
            for (const Board& board : boards)
                output << writeAnswer(board, coloring::solve(board).painting);
        });
    }

    [[nodiscard]] Result<Report> check(std::string_view input, std::string_view text, const Job& job) const override {
        Result<std::vector<Board>> boards = readInput(input);
        if (!boards) return failureOf(boards);
        Report report;
        AnswerReader reader(text);
        for (Board& board : *boards) {
            job.report(static_cast<double>(report.cases.size()) / static_cast<double>(boards->size()));
            report.cases.push_back(checkCase(std::move(board), reader));
        }
        reader.expectEnd(report.cases.back().faults);
        report.warnings = reader.warnings();
        return report;
    }

    [[nodiscard]] bool resemblesInput(std::string_view text) const override {
        const std::vector<int> numbers = numbersPerLine(text, 3);
        return numbers == std::vector{1, 2, 0} || numbers == std::vector{1, 2};
    }

    [[nodiscard]] bool resemblesAnswer(std::string_view text) const override {
        InputReader reader(text);
        // One letter alone is likelier a typing error in a board.
        bool white = false;
        bool black = false;
        for (std::optional<Span> row = reader.row(); row && !(white && black); row = reader.row()) {
            if (row->text == "-1") return true;
            if (row->text.find_first_not_of(".WBwb \t") != std::string_view::npos) return false;
            white = white || row->text.find_first_of("Ww") != std::string_view::npos;
            black = black || row->text.find_first_of("Bb") != std::string_view::npos;
        }
        return white && black;
    }

    [[nodiscard]] const Board* boardIn(const std::any& answer) const override {
        return &std::any_cast<const PaintedBoard&>(answer).board;
    }

    [[nodiscard]] Result<std::string> inputOf(std::string_view /*answer*/) const override {
        return refuse(say("this is a painting, which does not tell where the dominoes lie; give its input as well"));
    }

    [[nodiscard]] std::optional<std::string> testInput(int round, std::uint64_t seed) const override {
        const std::vector<Board> boards = testBoards(round, seed);
        return boards.empty() ? std::nullopt : std::optional(writeInput(boards));
    }

    bool offerSmallerInputs(std::string_view input, const InputTaker& take) const override {
        return offerSmallerCases(readInput(input).value_or(std::vector<Board>{}),
                                 [&](const std::vector<Board>& boards) { return take(writeInput(boards)); });
    }
};

} // namespace

const Problem& problem() {
    static const ColoringProblem kProblem;
    return kProblem;
}

} // namespace dominoscope::coloring
