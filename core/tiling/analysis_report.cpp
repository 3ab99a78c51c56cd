#include "core/tiling/analysis_report.h"

#include "core/board/grid_text.h"
#include "core/text/json_text.h"
#include "core/tiling/verdict_words.h"

namespace dominoscope {

namespace {

std::string obstructionText(const Board& board, const Obstruction& obstruction) {
    std::string rows = board.text();
    const auto mark = [&](const std::vector<Index>& cells, char symbol) {
        for (const Index at : cells)
            rows[static_cast<std::size_t>(board.cellAt(at).row) * (board.columns() + 1) + board.cellAt(at).column] =
                symbol;
    };
    mark(obstruction.crowded, 'X');
    mark(obstruction.partners, 'o');
    return rows;
}

/// Calls `show(key, heading, rows)` for each board. A heading is empty where only JSON has the board.
template <class Show>
void forEachPicture(const AnalysisReport& report, Show show) {
    const Analysis& analysis = report.analysis;
    const Verdict verdict = analysis.verdict;
    const std::string pieces = report.board.grid() == kTriangles ? "lozenges" : "dominoes";
    if (verdict == Verdict::None)
        show("obstruction", "The cells X outnumber their free neighbors o",
             obstructionText(report.board, analysis.obstruction));
    show("tiling",
         std::array<std::string, 3>{"The most " + pieces + " that fit", "The tiling",
                                    "One tiling"}[static_cast<int>(verdict)],
         analysis.tiling.text());
    if (verdict == Verdict::Many) {
        show("other_tiling", "Another", analysis.otherTiling().text());
        show("forced", "The " + pieces + " that are in every tiling", analysis.certainDominoes().text());
    }
    if (verdict == Verdict::Unique) show("forced", "", analysis.tiling.text());
    if (report.forcingSet)
        show("forcing_set", "The fewest " + pieces + " that force the rest", report.forcingSet->text());
}

} // namespace

void AnalysisReport::writeText(std::ostream& out) const {
    out << english(headlineOf(analysis.verdict)) << ": " << explain(analysis) << ".\n";
    forEachPicture(*this, [&](const char* /*key*/, const std::string& heading, const std::string& rows) {
        if (!heading.empty()) out << '\n' << heading << ":\n" << laidOut(board, rows);
    });
}

void AnalysisReport::writeJson(std::ostream& out) const {
    constexpr std::array kReasons{"odd_cell_count", "unequal_colors", "unequal_colors_in_piece", "dead_end", "hall"};
    constexpr std::size_t kMostFields = 8;
    Json json = Json::object();
    // An object that grows copies its values.
    json.get_ref<Json::object_t&>().reserve(kMostFields);
    json["verdict"] = std::array{"none", "unique", "many"}[static_cast<int>(analysis.verdict)];
    json["explanation"] = explain(analysis);
    if (analysis.verdict == Verdict::None) json["reason"] = kReasons[static_cast<int>(analysis.reason)];
    forEachPicture(*this, [&](const char* key, const std::string& /*heading*/, const std::string& rows) {
        Json& field = json[key] = Json::array();
        for (std::size_t start = 0; start < rows.size(); start += board.columns() + 1)
            field.push_back(rows.substr(start, board.columns()));
    });
    out << json << '\n';
}

} // namespace dominoscope
