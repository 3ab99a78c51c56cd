#include "app/scenes/pieces/weight_figure.h"

#include "app/language/phrases.h"

#include <algorithm>

namespace dominoscope::app {

WeightFigure::WeightFigure(const Board& board, const pieces::Tray& tray, const pieces::WeightProof& proof)
    : board_(board), proof_(proof), told_(tellInParts(proof, tray)) {}

QString WeightFigure::coveredBy(const std::vector<Cell>& cells) const {
    if (!proof_.coversColorsEqually)
        return signedNumeral(told_.scoring.of(pieces::weightUnder(board_, proof_.weights, cells), std::ssize(cells)));
    const int color = proof_.coloring[board_.indexOf(cells.front())];
    return tr("%1 of each").arg(pieces::colorCountsOf(board_, proof_.coloring, cells)[color]);
}

void WeightFigure::paintCensus(SideFigure& side, bool withPoints) const {
    const pieces::Scoring scoring = withPoints ? told_.scoring : pieces::Scoring{};
    std::vector<int> worth;
    if (withPoints ? endsWithNumbers() : told_.addsNumbers) {
        for (const int weight : proof_.colorWeights)
            worth.push_back(static_cast<int>(scoring.of(weight)));
        side.heading(tr("The board adds up to %1").arg(signedNumeral(scoring.of(proof_.total, proof_.area))));
    } else {
        side.heading(tr("The board's cells"));
    }
    side.colorCounts(proof_.colorCounts, worth);
}

void WeightFigure::paintCovers(SideFigure& side, const std::optional<pieces::Placement>& held) const {
    std::vector<Specimen> all;
    for (int piece = 0; piece < std::ssize(proof_.pieces); ++piece) {
        if (told_.leavesOut(piece)) continue;
        for (const pieces::CoveredSum& covered : proof_.pieces[piece].sums) {
            const std::vector<Cell>& cells = covered.example.cells;
            Specimen& specimen = all.emplace_back(Specimen{cells, proof_.coversColorsEqually ? "" : coveredBy(cells)});
            specimen.current = held && held->piece == piece && coveredBy(held->cells) == specimen.label;
            for (const Cell cell : cells) {
                const Index at = board_.indexOf(cell);
                specimen.colors.push_back(proof_.coloring.empty() ? 0 : proof_.coloring[at]);
                if (endsWithNumbers())
                    specimen.numbers.push_back(static_cast<int>(told_.scoring.of(proof_.weights[at])));
            }
        }
    }
    side.heading(proof_.coversColorsEqually ? tr("What a piece covers")
                                            : tr("Under one piece: %1").arg(toQString(told_.counted)));
    side.specimens(all, 4.2);
}

void WeightFigure::paintTotals(SideFigure& side) const {
    if (proof_.reachable.empty() || proof_.coversColorsEqually) return;
    const auto shown = [&](std::int64_t total) { return byArea() ? total : told_.scoring.of(total, proof_.area); };
    std::vector<std::int64_t> totals = proof_.reachable;
    std::transform(totals.begin(), totals.end(), totals.begin(), shown);
    std::sort(totals.begin(), totals.end());
    side.heading(proof_.piecesNeeded > 1 && told_.idle.empty()
                     ? tr("Totals that %1 pieces can cover").arg(numeral(*proof_.piecesNeeded))
                     : tr("Totals that the pieces can cover"));
    side.numberLine(totals, byArea() ? proof_.area : shown(proof_.total));
}

} // namespace dominoscope::app
