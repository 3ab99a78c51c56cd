#pragma once

#include "core/pieces/sweeps/fit_table.h"
#include "core/pieces/sweeps/lookahead.h"

#include <algorithm>

namespace dominoscope::pieces {

/// Finds the stamps that can be laid on the first free cell of a strip. It sees a window of the cells from there on.
template <int Words>
class Stepper {
public:
    using Window = Bits<Words>;

    /// `strip` must outlive it.
    Stepper(const Strip& strip, const Tray& tray)
        : strip_(strip), fitTable_(strip), lookahead_(strip), starting_(fitTable_.groups()) {
        for (const Strip::Stamp& stamp : strip.stamps()) {
            for (const int parity : {0, 1})
                starting_[cells_.size() / 64][parity] |= (stamp.starts >> parity & 1) << cells_.size() % 64;
            Window& cells = cells_.emplace_back();
            for (const unsigned offset : stamp.offsets)
                cells.set(static_cast<int>(offset));
        }
        const auto isMonomino = [](const Piece& piece) { return piece.most > 0 && piece.size() == 1; };
        const int longestStep = std::max(strip.stride(), strip.furtherStep());
        if (std::none_of(tray.pieces.begin(), tray.pieces.end(), isMonomino) && longestStep < Window::kSize)
            needNeighbors_ = (~Window{}).from(longestStep);
    }

    /// The stamps come in groups of 64.
    [[nodiscard]] int groups() const { return fitTable_.groups(); }
    /// The work of the next `forEachStep`.
    [[nodiscard]] int cost() const { return 40 + lookahead_.cost(); }

    void moveTo(int at) {
        at_ = at;
        room_ = strip_.freeFrom<2 * Words>(at);
        if (strip_.grid() != kTriangles) return;
        touchBelow_ = Window::repeating(std::rotr(Strip::kEvenPlaces, at % 2));
        touchAbove_ = ~touchBelow_;
    }

    [[nodiscard]] Window freeBeside(const Window& laid) const { return room_.template from<Words>(0) & ~laid; }

    /// Calls `visit(stamp, laid, free)` with the window after each stamp that fits, is not among `barred(group)`, and
    /// does not plainly lead nowhere. The window's first cell must be free.
    template <class Barred, class Visit>
    void forEachStep(const Window& laid, Barred barred, Visit visit) {
        if (lookahead_.rulesOut(room_ & ~laid.template from<2 * Words>(0), at_)) return;
        const Window free = freeBeside(laid);
        for (int group = 0; group < fitTable_.groups(); ++group) {
            std::uint64_t fits = fitTable_.fitsIn(free, group) & starting_[group][at_ & 1] & ~barred(group);
            for (; fits != 0; fits &= fits - 1) {
                const int stamp = 64 * group + std::countr_zero(fits);
                const Window left = free & ~cells_[stamp];
                if (!hasLoneCell(left)) visit(stamp, laid | cells_[stamp], left);
            }
        }
    }

private:
    [[nodiscard]] bool hasLoneCell(const Window& free) const {
        const unsigned stride = strip_.stride() % Window::kSize;
        Window paired =
            free.from(1) | free.after(1) | (free.from(stride) & touchBelow_) | (free.after(stride) & touchAbove_);
        if (const unsigned further = strip_.furtherStep() % Window::kSize; further != 0)
            paired = paired | free.from(further) | free.after(further);
        return (free & needNeighbors_ & ~paired).any();
    }

    const Strip& strip_;
    FitTable fitTable_;
    Lookahead<Words> lookahead_;
    std::vector<Window> cells_;
    /// For each group of stamps, those that may begin at even places, and at odd ones.
    std::vector<std::array<std::uint64_t, 2>> starting_;
    /// The cells that cannot be covered without a neighbor, and whose neighbors are all in the window.
    Window needNeighbors_;
    Window touchBelow_ = ~Window{};
    Window touchAbove_ = ~Window{};
    int at_ = 0;
    Bits<2 * Words> room_;
};

} // namespace dominoscope::pieces
