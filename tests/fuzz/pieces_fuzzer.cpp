#include "core/formats/board_text.h"
#include "core/pieces/analysis.h"
#include "core/pieces/count.h"
#include "core/pieces/judging.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/tray_text.h"
#include "tests/fuzz/entry.h"

namespace dominoscope::testing {

namespace {

/// The search, the count and the judge of colorings reach their answers in different ways, and must agree.
void requireAgreement(const Board& board, const pieces::Tray& tray) {
    constexpr pieces::Budget kBudget{.seconds = 0.2, .bytes = 64 << 20, .threads = 1};
    const pieces::Analysis analysis = pieces::analyze(board, tray, kBudget);
    require(analysis.verdict != pieces::Verdict::Unknown || analysis.shortage != pieces::Shortage::None);
    if (analysis.hasTiling()) {
        require(checkTiling(board, tray, analysis.tiling).has_value());
        const pieces::Coloring coloring = presetColoring(board, pieces::PatternKind::Diagonals, 3);
        require(judgeColoring(board, tray, coloring, kBudget).proves != pieces::Certainty::Yes);
    }
    const Result<std::string> count = pieces::countTilings(board, tray, {}, kBudget);
    if (!count || analysis.shortage != pieces::Shortage::None) return;
    require((*count == "0") == (analysis.verdict == pieces::Verdict::None));
    require((*count == "1") == (analysis.verdict == pieces::Verdict::Unique));
}

} // namespace

/// The first line is a list of pieces, and the rest a board.
void fuzz(const std::string& text) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const Result<pieces::Tray> tray = pieces::readTray(text.substr(0, end), end % 2 == 0);
    if (!tray) return require(!tray.error().cause.empty() && tray.error().column > 0);
    require(checkTray(*tray) && !wordsFor(*tray).empty());
    const Result<pieces::Tray> again = pieces::readTray(listOf(*tray), tray->flips);
    require(again && *again == *tray);
    const Result<BoardReading> reading = readBoard(text.substr(std::min(end + 1, text.size())));
    if (reading && reading->board.area() <= 64) requireAgreement(reading->board, *tray);
}

} // namespace dominoscope::testing
