#include "core/problems/castle/castle_problem.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/problems/castle/castle_checker.h"
#include "core/problems/castle/castle_format.h"
#include "core/problems/cuts.h"
#include "core/problems/input_reader.h"

#include <ostream>

namespace dominoscope::castle {

namespace {

constexpr int kLargestInContest = 200;

CaseReport checkCase(AnswerReader& reader, int caseNumber, int colorCount, const Job& job) {
    CaseReport report;
    if (const Span* line = reader.line()) report.firstLine = line->line;
    Stacking answer{colorCount, readAnswer(reader, caseNumber, colorCount, report.faults)};
    const bool ended = reader.line() == nullptr;

    if (!answer.blocks.empty()) {
        check(answer, gridOf(answer, job), report.faults);
    } else if (!report.faults.has(kAnsweredNo) && !report.faults.has(kShortAnswer)) {
        if (ended)
            reader.reportShort(report.faults, say("the blocks of case %1", {asIs(caseNumber)}));
        else
            report.faults.add(kMissingPair, {report.firstLine}, [] { return say("every block is missing"); });
    }
    report.answer = std::move(answer);
    return report;
}

/// The n whose castle is nearest in size to `blocks`, so that one wrong color does not change it.
int colorCountFor(std::int64_t blocks, std::int64_t highestColor) {
    int n = 1;
    while (n <= kMaxCastleColors && blockCountFor(n) < blocks)
        ++n;
    if (blockCountFor(n) == blocks || highestColor < 1 || highestColor > 2 * std::int64_t{n}) return n;
    return static_cast<int>(highestColor);
}

class CastleProblem final : public Problem {
public:
    [[nodiscard]] std::string_view name() const override { return "castle"; }

    Result<void> solve(std::string_view input, std::ostream& output) const override {
        return readInput(input).map([&](const std::vector<int>& colorCounts) {
            int caseNumber = 0;
            for (const int n : colorCounts) {
                if (output) output << writeAnswer(++caseNumber, construct(n));
            }
        });
    }

    [[nodiscard]] Result<Report> check(std::string_view input, std::string_view text, const Job& job) const override {
        const Result<std::vector<int>> colorCounts = readInput(input);
        if (!colorCounts) return failureOf(colorCounts);
        Report report;
        AnswerReader reader(text);
        const auto count = static_cast<int>(colorCounts->size());
        for (int at = 0; at < count; ++at)
            report.cases.push_back(
                checkCase(reader, at + 1, (*colorCounts)[at], job.part(1.0 * at / count, (at + 1.0) / count)));
        reader.expectEnd(report.cases.back().faults);
        return report;
    }

    [[nodiscard]] bool resemblesInput(std::string_view text) const override {
        const std::vector<int> numbers = numbersPerLine(text, 3);
        return numbers == std::vector{1, 1} || numbers == std::vector{1, 1, 1};
    }

    [[nodiscard]] bool resemblesAnswer(std::string_view text) const override {
        LineReader lines(text);
        for (int left = 5; left > 0; --left) {
            const std::string_view line = lines.nextContent().value_or(Span{}).text;
            if (isCaseHeader(line) && line.find('#') != std::string_view::npos) return true;
        }
        const std::vector<int> numbers = numbersPerLine(text, 1);
        return numbers == std::vector{8} && text.substr(0, 4096).find_first_of("23456789") != std::string_view::npos;
    }

    [[nodiscard]] Result<std::string> inputOf(std::string_view answer) const override {
        std::vector<int> colorCounts;
        AnswerReader reader(answer);
        while (const Span* line = reader.line()) {
            if (!colorCounts.empty() && reader.onLastLine() && !isCaseHeader(line->text)) break;
            const int firstLine = line->line;
            Faults ignored;
            const std::vector<Block> blocks = readAnswer(reader, static_cast<int>(colorCounts.size()) + 1, 0, ignored);
            std::int64_t highest = 0;
            for (const Block& block : blocks)
                highest = std::max({highest, block.colors[0], block.colors[1]});
            colorCounts.push_back(colorCountFor(std::ssize(blocks), highest));
            if (colorCounts.back() > kMaxCastleColors)
                return refuseAsTooLarge(say("this castle is past the limit of %1 colors", {kMaxCastleColors}),
                                        firstLine);
            if (std::ssize(colorCounts) > kMaxCases)
                return refuseAsTooLarge(say("the answer is past the limit of %1 cases", {kMaxCases}), firstLine);
        }
        if (colorCounts.empty()) return refuse(say("the answer is empty"));
        return writeInput(colorCounts);
    }

    [[nodiscard]] std::optional<std::string> testInput(int round, std::uint64_t /*seed*/) const override {
        constexpr int kEarly = 5;
        constexpr int kMostCasesInContest = 10;
        // Several cases at once catch a wrong case number, and state that a program forgets to clear.
        const std::array<std::vector<int>, 3> extremes{
            {{3, 1, 4, 2}, {kLargestInContest}, std::vector(kMostCasesInContest, kLargestInContest)}};
        const int past = round - kEarly;
        if (past >= 0 && past < std::ssize(extremes)) return writeInput(extremes[past]);
        const int n = round + 1 - (past < 0 ? 0 : static_cast<int>(extremes.size()));
        return n < kLargestInContest ? std::optional(writeInput({n})) : std::nullopt;
    }

    bool offerSmallerInputs(std::string_view input, const InputTaker& take) const override {
        const std::vector<int> cases = readInput(input).value_or(std::vector<int>{});
        const auto count = static_cast<int>(cases.size());
        for (int parts = 2; parts < 2 * count; parts *= 2) {
            const auto takeWithout = [&](int begin, int end) { return take(writeInput(without(cases, begin, end))); };
            if (anyPart(count, parts, takeWithout)) return true;
        }
        for (int at = 0; at < count; ++at) {
            std::vector<int> smaller = cases;
            for (smaller[at] = 1; smaller[at] < cases[at]; ++smaller[at]) {
                if (take(writeInput(smaller))) return true;
            }
        }
        return false;
    }
};

} // namespace

const Problem& problem() {
    static const CastleProblem kProblem;
    return kProblem;
}

} // namespace dominoscope::castle
