#pragma once

#include "core/questions/task_kind.h"
#include "core/teaching/hand_in.h"
#include "tests/app/driver/browser.h"

namespace dominoscope::testing {

/// Works on a lesson's web page. Cells count from 0, as in the core.
class WebStudent {
public:
    explicit WebStudent(Browser& browser) : browser_(browser) {}

    /// Where the middle of a cell is on the screen, once the board is scrolled into view.
    [[nodiscard]] QPointF placeOf(Cell cell) const;
    /// A tap on one cell, or a drag through several.
    void touch(const std::vector<Cell>& cells) const;
    void tapEach(const std::vector<Cell>& cells) const;

    /// Gives the solution by the presses that a student would make, but without the wait for a real mouse.
    void answer(const SolvedTask& solved) const;
    /// Presses a cell that `seed` picks, with a piece that it picks.
    void meddle(unsigned seed) const;

    [[nodiscard]] QString tone() const;
    /// What saving would write.
    [[nodiscard]] HandIn handIn() const;

private:
    Browser& browser_;
};

} // namespace dominoscope::testing
