#pragma once

#include "app/scenes/pieces/side_figure.h"
#include "core/pieces/words/weight_words.h"

namespace dominoscope::app {

/// What the pictures of a proof by weights show of it, in the units in which its sentences count.
class WeightFigure {
public:
    /// `board` and `proof` must outlive it.
    WeightFigure(const Board& board, const pieces::Tray& tray, const pieces::WeightProof& proof);

    [[nodiscard]] const pieces::ToldWeights& told() const { return told_; }
    [[nodiscard]] bool byArea() const { return told_.colors.empty(); }
    /// The cells have numbers once the points, if any, are given.
    [[nodiscard]] bool endsWithNumbers() const { return told_.addsNumbers || !told_.points.empty(); }
    [[nodiscard]] QString coveredBy(const std::vector<Cell>& cells) const;

    /// How many cells have each color, with what each counts for.
    void paintCensus(SideFigure& side, bool withPoints) const;
    /// A placement for each amount that a piece can cover. The one like `held` is picked out.
    void paintCovers(SideFigure& side, const std::optional<pieces::Placement>& held) const;
    /// The totals near the board's that the pieces can cover.
    void paintTotals(SideFigure& side) const;

private:
    const Board& board_;
    const pieces::WeightProof& proof_;
    pieces::ToldWeights told_;
};

} // namespace dominoscope::app
