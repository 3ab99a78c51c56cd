#include "core/pieces/words/analysis_text.h"

#include "core/pieces/proofs/case_window.h"
#include "core/pieces/words/case_words.h"
#include "core/pieces/words/verdict_words.h"

#include <algorithm>
#include <sstream>

namespace dominoscope::pieces {

namespace {

/// `symbolAt(index)` for each free cell of a window, in columns of one width.
template <class SymbolAt>
void writeGrid(std::ostream& out, const Board& board, const Box& window, std::size_t indent, std::size_t width,
               SymbolAt symbolAt) {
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
        out << text << '\n';
        text.clear();
    }
}

std::vector<int> numbered(const Board& board, const std::vector<Placement>& placements) {
    std::vector<int> numbers(board.slotCount());
    for (int number = 1; number <= std::ssize(placements); ++number) {
        for (const Cell cell : placements[number - 1].cells)
            numbers[board.indexOf(cell)] = number;
    }
    return numbers;
}

void writeNumbers(std::ostream& out, const char* heading, const Board& board, const std::vector<int>& numbers) {
    const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
    const std::size_t width = std::max(std::to_string(*least).size(), std::to_string(*most).size());
    out << '\n' << heading << ":\n";
    writeGrid(out, board, {{0, 0}, board.rows(), board.columns()}, 0, width,
              [&](Index at) { return std::to_string(numbers[at]); });
}

struct ProofText {
    std::ostream& out;
    const Board& board;

    void operator()(const Unsettled& /*proof*/) const {}
    void operator()(const ExhaustedSearch& /*proof*/) const {}

    void operator()(const FoundTilings& proof) const {
        writeNumbers(out, "A tiling, with the pieces numbered", board, numbered(board, proof.each[0]));
        if (proof.each.size() > 1) writeNumbers(out, "Another", board, numbered(board, proof.each[1]));
    }

    void operator()(const WeightProof& proof) const {
        if (proof.pattern.kind == PatternKind::Plain) return;
        if (proof.coversColorsEqually)
            writeNumbers(out, "The colors, from 0 for plain", board, {proof.coloring.begin(), proof.coloring.end()});
        else
            writeNumbers(out, "What each cell counts for", board, proof.weights);
    }

    void operator()(const CaseTree& proof) const {
        const Box window = windowOn(proof, board);
        out << "\nThe cases, with the pieces numbered as they are laid and X where nothing can go";
        if (window.rows < board.rows() || window.columns < board.columns())
            out << ", from cell " + nameOf(window.corner, board.grid()) + " to " + nameOf(window.last(), board.grid());
        out << ":\n";
        for (int at = 0; at < std::ssize(proof.steps); ++at) {
            const CaseStep& step = proof.steps[at];
            const std::vector<Placement> lying = proof.lyingAt(at);
            const std::string label = caseLabelAt(proof, at);
            const std::size_t indent = label.empty() ? 0 : 2 * std::count(label.begin(), label.end(), '.');
            const bool isDeadEnd = step.kind == CaseStep::Kind::DeadEnd;
            const std::string number = std::to_string(lying.size());
            out << std::string(indent, ' ') << (isDeadEnd ? "[X] " : "[" + number + "] ")
                << english(tellStep(proof, at, board.grid())) << '\n';
            if (!isDeadEnd) continue;
            const std::vector<int> numbers = numbered(board, lying);
            writeGrid(out, board, window, indent + 4, number.size(), [&](Index cell) -> std::string {
                if (cell == board.indexOf(step.cell)) return "X";
                return numbers[cell] == 0 ? "." : std::to_string(numbers[cell]);
            });
        }
    }
};

} // namespace

std::string numbersText(const char* heading, const Board& board, const std::vector<int>& numbers) {
    std::ostringstream out;
    writeNumbers(out, heading, board, numbers);
    return out.str();
}

std::string textOf(const char* heading, const Board& board, const std::vector<Placement>& placements) {
    return numbersText(heading, board, numbered(board, placements));
}

std::string textOf(Analysis analysis, const Board& board, const Tray& tray) {
    std::ostringstream out;
    writeText(out, std::move(analysis), board, tray);
    return out.str();
}

void writeText(std::ostream& out, Analysis analysis, const Board& board, const Tray& tray) {
    out << english(headlineOf(analysis.verdict)) << ". ";
    const Proof proof = proofOf(std::move(analysis));
    out << english(tell(proof, tray)) << '\n';
    std::visit(ProofText{out, board}, proof);
}

} // namespace dominoscope::pieces
