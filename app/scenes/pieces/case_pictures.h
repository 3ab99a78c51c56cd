#pragma once

#include "app/paint/board_painter.h"
#include "app/scenes/pieces/small_boards.h"
#include "core/pieces/proofs/case_tree.h"

namespace dominoscope::app {

/// Draws a tree of cases: one of its steps on the board, or each case on a small board of its own.
class CasePictures {
public:
    /// Both must outlive it.
    CasePictures(const Board& board, const pieces::CaseTree& tree);

    [[nodiscard]] static QColor supposedFill(const Theme& theme);
    /// The tree's steps that are dead ends.
    [[nodiscard]] const std::vector<int>& ends() const { return ends_; }

    /// All that lies at step `now`, whose own piece has `grown`, and the cell that it is about.
    void paintStep(const BoardPainter& painter, Surface& surface, const Theme& theme, int now, double grown = 1) const;
    /// What all cases share, and the cell at which they part. There must be more than one.
    void paintParting(const BoardPainter& painter, Surface& surface, const Theme& theme) const;
    /// Each is empty until its last step is among the first `told`. `theme` must outlive them.
    [[nodiscard]] SmallBoards smallBoards(const Theme& theme, int told) const;

private:
    void paintLying(const BoardPainter& painter, Surface& surface, const Theme& theme, int now, double grown) const;
    void pointAt(const BoardPainter& painter, const Theme& theme, const pieces::CaseStep& step) const;

    const Board& board_;
    const pieces::CaseTree& tree_;
    Box window_;
    std::vector<int> ends_;
};

} // namespace dominoscope::app
