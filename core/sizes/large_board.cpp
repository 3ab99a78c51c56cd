#include "core/sizes/large_board.h"

#include "core/basics/checked.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/search/retiling.h"
#include "core/pieces/words/analysis_json.h"
#include "core/pieces/words/analysis_text.h"
#include "core/sizes/all_sizes.h"
#include "core/sizes/words/statement.h"
#include "core/text/json_text.h"

#include <chrono>
#include <ostream>

namespace dominoscope::sizes {

namespace {

using pieces::Verdict;

std::optional<Family> familyAround(const Board& board) {
    constexpr int kLongRun = 24;
    constexpr int kNearlySquare = 4;
    if (board.grid() != kSquares) return std::nullopt;
    Family whole{freeCellsOf(board)};
    PerAxis<Span> longest;
    for (const Axis axis : kAxes) {
        while (whole.repeated[axis] < whole.firstSize()[axis]) {
            const Span run = whole.runAt(whole.firstSize(), axis);
            if (run.length() > longest[axis].length()) longest[axis] = run;
            whole.repeated[axis] = run.to;
        }
    }
    const Size runs{longest.rows.length(), longest.columns.length()};
    if (std::max(runs.rows, runs.columns) < kLongRun) return std::nullopt;
    Growth growth = runs.rows < runs.columns ? Growth::Columns : Growth::Rows;
    if (std::min(runs.rows, runs.columns) >= kLongRun) growth = Growth::Both;
    if (std::abs(runs.rows - runs.columns) <= kNearlySquare) growth = Growth::Square;
    Result<Family> family = familyOf(board, growth, Start::Smallest, {longest.rows.from, longest.columns.from});
    return family ? std::optional(std::move(*family)) : std::nullopt;
}

pieces::Budget shareOf(pieces::Budget budget, int parts) {
    budget.seconds /= parts;
    if (budget.work != pieces::Budget().work) budget.work /= parts;
    return budget;
}

/// Adds a second tiling if one is near, and checks both.
void addTilings(pieces::Analysis& analysis, const Board& board, const pieces::Tray& tray, pieces::Tiling tiling,
                pieces::Meter& meter) {
    const auto checked = [&](pieces::Tiling found) {
        insistOn(pieces::checkTiling(board, tray, found));
        return found;
    };
    analysis.tiling = checked(std::move(tiling));
    analysis.verdict = Verdict::Some;
    meter.require(2 * pieces::bytesOf(analysis.tiling));
    if (auto other = pieces::retileLocally(pieces::withTwinsMerged(tray), analysis.tiling, meter)) {
        analysis.otherTiling = checked(std::move(*other));
        analysis.verdict = Verdict::Many;
    }
}

struct Found {
    Theorem theorem;
    Size size;
};

std::optional<Found> findRule(const Board& board, const pieces::Tray& tray, const pieces::Budget& budget,
                              const Job& job) {
    const std::optional<Family> family = familyAround(board);
    if (!family) return std::nullopt;
    const Size size{board.rows(), board.columns()};
    Result<Theorem> theorem =
        findTheorem(*family, tray, budget, job, [&](const Theorem& soFar) { return soFar.ruleFor(size) == nullptr; });
    if (!theorem || theorem->ruleFor(size) == nullptr) return std::nullopt;
    return Found{std::move(*theorem), size};
}

RuledAnalysis analysisBy(const Found& found, const Board& board, const pieces::Budget& budget, const Job& job) {
    const Rule& rule = *found.theorem.ruleFor(found.size);
    RuledAnalysis ruled{{}, rule.reason(), tell(found.theorem, rule, found.size), found.theorem.family};
    if (!rule.tileable()) {
        ruled.analysis.verdict = Verdict::None;
        return ruled;
    }
    pieces::Meter meter(budget, job);
    try {
        meter.require(pieces::bytesOfTiling(found.theorem.tray, board.count(Square::Free)));
        addTilings(ruled.analysis, board, found.theorem.tray,
                   tilingAt(rule.sizes, std::get<Bands>(rule.certificate), found.size), meter);
    } catch (const pieces::OutOfBudget& out) {
        ruled.analysis.shortage = out.shortage;
    }
    if (!ruled.analysis.hasTiling()) return {ruled.analysis};
    return ruled;
}

} // namespace

RuledAnalysis settleByRules(const Board& board, const pieces::Tray& tray, const pieces::Budget& budget,
                            const Job& job) {
    const std::optional<Found> found = findRule(board, tray, budget, job);
    return found ? analysisBy(*found, board, budget, job.silent()) : RuledAnalysis();
}

RuledAnalysis analyzeWithRules(const Board& board, const pieces::Tray& tray, const pieces::Budget& budget,
                               const Job& job) {
    // The rules go first because they are quick, and the search need not use up its time once they have an answer.
    constexpr int kParts = 5;
    const auto start = std::chrono::steady_clock::now();
    const std::optional<Found> found =
        pieces::isPlainDominoes(tray) ? std::nullopt : findRule(board, tray, shareOf(budget, kParts), job.part(0, 0.2));
    const auto timeLeft = [&] {
        pieces::Budget left = budget;
        left.seconds -= std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        return left;
    };
    pieces::Analysis analysis =
        pieces::analyze(board, tray, found ? shareOf(budget, kParts) : timeLeft(), job.part(0.2, 1));
    const bool bare = analysis.verdict == Verdict::None && analysis.reason == pieces::Reason::Search;
    if (!found || (analysis.verdict != Verdict::Unknown && analysis.verdict != Verdict::Some && !bare))
        return {std::move(analysis)};
    pieces::Budget left = timeLeft();
    left.bytes -= pieces::bytesOf(analysis.tiling);
    RuledAnalysis ruled = analysisBy(*found, board, left, job.silent());
    return ruled.reason ? ruled : RuledAnalysis{std::move(analysis)};
}

void writeText(std::ostream& out, RuledAnalysis ruled, const Board& board, const pieces::Tray& tray) {
    if (!ruled.isRuledOut()) return pieces::writeText(out, std::move(ruled.analysis), board, tray);
    out << "No tiling. " << english(ruled.why) << '\n';
}

void writeJsonLine(std::ostream& out, RuledAnalysis ruled, const Board& board, const pieces::Tray& tray) {
    if (!ruled.reason || !ruled.isRuledOut()) return pieces::writeJsonLine(out, std::move(ruled.analysis), board, tray);
    // Scripts know four words for `reason`, of which only this one promises no certificate.
    const Json json{{"explanation", english(ruled.why)},
                    {"reason", "search"},
                    {"rule", wordFor(*ruled.reason)},
                    {"verdict", "none"}};
    out << json.dump() << '\n';
}

} // namespace dominoscope::sizes
