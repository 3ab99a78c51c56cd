#pragma once

#include "core/pieces/search/cover.h"

#include <optional>

namespace dominoscope::pieces {

/// Some options of a cover laid, with the ways that are left to cover each cell. A way is what `CaseStep` says.
class Position {
public:
    /// Both must outlive it.
    Position(const Cover& cover, Meter& meter);

    /// `option` must be open.
    void lay(int option);
    void undo();

    [[nodiscard]] const std::vector<int>& laid() const { return laid_; }
    [[nodiscard]] bool isOpen(int option) const { return open_[option] != 0; }
    [[nodiscard]] bool isCovered(int cell) const { return ways_[cell] >= kCovered; }
    /// For a cell that is not covered.
    [[nodiscard]] int waysOf(int cell) const { return ways_[cell]; }
    [[nodiscard]] bool isFull() const { return firstUncovered_ == cover_.cellCount(); }
    /// Whether the tray's demands no longer fit, or a line can no longer be cut.
    [[nodiscard]] bool isLost() const;
    /// The first cell with the fewest ways, among `reach` cells from the first uncovered one. It must not be full.
    [[nodiscard]] int tightestCell(int reach) const;
    /// A piece of which exactly one more must lie, with the fewest ways, if those are fewer than `ways`.
    [[nodiscard]] std::optional<int> pieceTighterThan(int ways) const;

private:
    static constexpr int kCovered = 1 << 30;

    struct Before {
        std::size_t closed = 0;
        std::uint64_t available = 0;
        std::int64_t spare = 0;
        int firstUncovered = 0;
    };

    void close(int option);
    void closeUnavailablePieces();

    const Cover& cover_;
    Meter& meter_;
    std::vector<int> ways_;
    std::vector<int> cuts_;
    std::vector<std::uint8_t> open_;
    std::vector<int> used_;
    std::vector<int> waysOfPiece_;
    std::vector<int> demanded_;
    std::vector<int> laid_;
    std::vector<int> closed_;
    std::vector<Before> history_;
    std::uint64_t available_ = ~std::uint64_t{0};
    /// The uncovered area, less that of the pieces which the tray still demands.
    std::int64_t spare_;
    int firstUncovered_ = 0;
};

} // namespace dominoscope::pieces
