#include "core/pieces/words/analysis_text.h"

#include "core/pieces/proofs/case_window.h"
#include "core/pieces/words/analysis_json.h"
#include "core/pieces/words/case_words.h"
#include "core/pieces/words/verdict_words.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

/// `symbolAt(index)` for each free cell of a window, in columns of one width.
template <class SymbolAt>
std::string gridText(const Board& board, const Box& window, std::size_t indent, std::size_t width, SymbolAt symbolAt) {
    // Each row of hexagons starts half a cell further right, which takes an even pitch.
    const bool staggers = board.grid() == kHexagons;
    if (staggers && width % 2 == 0) ++width;
    std::string text;
    for (int row = window.corner.row; row <= window.last().row; ++row) {
        if (!board.contains({row, 0})) continue;
        if (board.grid() == kCubes && cubeOf({row, 0}).row == 0)
            text.append(indent, ' ').append("Layer " + std::to_string(cubeOf({row, 0}).layer + 1) + "\n");
        if (staggers) text.append((row - window.corner.row) * (width + 1) / 2, ' ');
        for (int column = window.corner.column; column <= window.last().column; ++column) {
            const Index at = board.indexOf({row, column});
            const std::string symbol = board.isFree(at) ? symbolAt(at) : "#";
            text.append((column == window.corner.column ? indent : 1) + width - symbol.size(), ' ').append(symbol);
        }
        text += '\n';
    }
    return text;
}

std::vector<int> numbered(const Board& board, const std::vector<Placement>& placements) {
    std::vector<int> numbers(board.slotCount());
    for (int number = 1; number <= std::ssize(placements); ++number) {
        for (const Cell cell : placements[number - 1].cells)
            numbers[board.indexOf(cell)] = number;
    }
    return numbers;
}

struct ProofText {
    const Board& board;

    std::string operator()(const Unsettled& /*proof*/) const { return {}; }
    std::string operator()(const ExhaustedSearch& /*proof*/) const { return {}; }

    std::string operator()(const FoundTilings& proof) const {
        return textOf("A tiling, with the pieces numbered", board, proof.each[0]) +
               (proof.each.size() > 1 ? textOf("Another", board, proof.each[1]) : "");
    }

    std::string operator()(const WeightProof& proof) const {
        if (proof.pattern.kind == PatternKind::Plain) return {};
        if (proof.coversColorsEqually)
            return numbersText("The colors, from 0 for plain", board, {proof.coloring.begin(), proof.coloring.end()});
        return numbersText("What each cell counts for", board, proof.weights);
    }

    std::string operator()(const CaseTree& proof) const {
        const Box window = windowOn(proof, board);
        std::string text = "\nThe cases, with the pieces numbered as they are laid and X where nothing can go";
        if (window.rows < board.rows() || window.columns < board.columns())
            text += ", from cell " + nameOf(window.corner, board.grid()) + " to " + nameOf(window.last(), board.grid());
        text += ":\n";
        for (int at = 0; at < std::ssize(proof.steps); ++at) {
            const CaseStep& step = proof.steps[at];
            const std::vector<Placement> lying = proof.lyingAt(at);
            const std::string label = caseLabelAt(proof, at);
            const std::size_t indent = label.empty() ? 0 : 2 * std::count(label.begin(), label.end(), '.');
            const bool isDeadEnd = step.kind == CaseStep::Kind::DeadEnd;
            const std::string number = std::to_string(lying.size());
            text.append(indent, ' ').append(isDeadEnd ? "[X] " : "[" + number + "] ");
            text.append(english(tellStep(proof, at, board.grid()))).append("\n");
            if (!isDeadEnd) continue;
            const std::vector<int> numbers = numbered(board, lying);
            text += gridText(board, window, indent + 4, number.size(), [&](Index cell) -> std::string {
                if (cell == board.indexOf(step.cell)) return "X";
                return numbers[cell] == 0 ? "." : std::to_string(numbers[cell]);
            });
        }
        return text;
    }
};

} // namespace

std::string numbersText(const char* heading, const Board& board, const std::vector<int>& numbers) {
    const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
    const std::size_t width = std::max(std::to_string(*least).size(), std::to_string(*most).size());
    return std::string("\n") + heading + ":\n" +
           gridText(board, {{0, 0}, board.rows(), board.columns()}, 0, width,
                    [&](Index at) { return std::to_string(numbers[at]); });
}

std::string textOf(const char* heading, const Board& board, const std::vector<Placement>& placements) {
    return numbersText(heading, board, numbered(board, placements));
}

std::string textOf(Analysis analysis, const Board& board, const Tray& tray) {
    const std::string headline = english(headlineOf(analysis.verdict));
    const Proof proof = proofOf(std::move(analysis));
    return headline + ". " + english(tell(proof, tray)) + "\n" + std::visit(ProofText{board}, proof);
}

std::string jsonLineOf(Analysis analysis, const Board& board, const Tray& tray) {
    return jsonOf(std::move(analysis), board, tray).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace dominoscope::pieces
