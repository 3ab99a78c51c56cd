#include "app/cli/piece_options.h"
#include "app/language/phrases.h"
#include "core/document/tray_edits.h"
#include "core/teaching/piece_words.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <iomanip>
#include <iostream>

namespace dominoscope::app {

namespace {

QJsonArray jsonOf(const pieces::Tiling& tiling, const pieces::Tray& tray) {
    QJsonArray all;
    for (const pieces::Placement& placement : tiling) {
        QJsonArray cells;
        for (const Cell cell : placement.cells)
            cells.append(QJsonArray{cell.row + 1, cell.column + 1});
        all.append(QJsonObject{{"name", toQString(tray.pieces[placement.piece].name)}, {"cells", cells}});
    }
    return all;
}

void printJson(const pieces::Analysis& analysis, const pieces::Remainder& left) {
    QJsonObject json{{"verdict", toQString(pieces::wordFor(analysis.verdict))},
                     {"explanation", toQString(tell(analysis, left.tray))}};
    if (analysis.hasTiling()) json["pieces"] = jsonOf(analysis.tiling, left.tray);
    if (analysis.verdict == pieces::Verdict::Many) json["other_pieces"] = jsonOf(analysis.otherTiling, left.tray);
    if (analysis.verdict == pieces::Verdict::None) json["reason"] = toQString(pieces::wordFor(analysis.reason));
    if (analysis.weights) {
        QJsonArray rows;
        for (int row = 0; row < left.board.rows(); ++row) {
            QJsonArray weights;
            for (int column = 0; column < left.board.columns(); ++column)
                weights.append(analysis.weights->weights[left.board.indexOf({row, column})]);
            rows.append(weights);
        }
        json["weights"] = rows;
    }
    std::cout << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

/// A number for each free cell, in columns.
void printNumbers(const char* heading, const Board& board, const std::vector<int>& numbers) {
    const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
    const auto width = static_cast<int>(std::max(std::to_string(*least).size(), std::to_string(*most).size()));
    std::cout << '\n' << heading << ":\n";
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const Index at = board.indexOf({row, column});
            std::cout << std::setw(column == 0 ? width : width + 1)
                      << (board.isFree(at) ? std::to_string(numbers[at]) : "#");
        }
        std::cout << '\n';
    }
}

void printTiling(const char* heading, const Board& board, const pieces::Tiling& tiling) {
    std::vector<int> numbers(board.slotCount());
    for (int number = 1; number <= std::ssize(tiling); ++number) {
        for (const Cell cell : tiling[number - 1].cells)
            numbers[board.indexOf(cell)] = number;
    }
    printNumbers(heading, board, numbers);
}

} // namespace

void analyzePieces(const Arguments& arguments, const Subject& subject) {
    const pieces::Remainder left = restOf(subject);
    const pieces::Analysis analysis =
        pieces::analyze(left.board, left.tray, budgetFrom(arguments), terminalJob(tr("Analyzing")));
    if (arguments.has("--json")) return printJson(analysis, left);
    std::cout << std::array{"No tiling", "Exactly one tiling", "Many tilings", "At least one tiling",
                            "Unknown"}[static_cast<int>(analysis.verdict)]
              << ". " << tell(analysis, left.tray) << '\n';
    if (analysis.hasTiling()) printTiling("A tiling, with the pieces numbered", left.board, analysis.tiling);
    if (analysis.verdict == pieces::Verdict::Many) printTiling("Another", left.board, analysis.otherTiling);
    if (!analysis.weights || analysis.reason != pieces::Reason::Coloring) return;
    const pieces::WeightProof& proof = *analysis.weights;
    if (proof.coversColorsEqually)
        printNumbers("The colors, from 0 for plain", left.board, {proof.coloring.begin(), proof.coloring.end()});
    else
        printNumbers("What each cell counts for", left.board, proof.weights);
}

} // namespace dominoscope::app
