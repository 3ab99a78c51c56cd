#include "core/pieces/search/patchwork.h"

#include "core/board/box.h"
#include "core/board/parts.h"
#include "core/pieces/proofs/totals.h"
#include "core/pieces/search/exact_search.h"
#include "core/pieces/search/retiling.h"
#include "core/pieces/tray/forms.h"
#include "core/pieces/tray/simplifying.h"

#include <map>

namespace dominoscope::pieces {

namespace {

constexpr int kRoundsForAPatch = 2;
constexpr int kRoundsForARegion = 3;

struct Attempt {
    std::optional<Tiling> tiling;
    bool areaIsWrong = false;
};

Attempt attemptTiling(const Board& board, const Tray& tray, int rounds, Meter& meter) {
    if (!Totals(weightlessSuppliesOf(tray), board.count(Square::Free), meter.job()).exist()) return {{}, true};
    ExactSearch search(board, tray, false, meter);
    Findings findings;
    while (!findings.settle(1) && search.roundsRun() < rounds)
        search.runRound(findings, 1);
    return findings.tilings.empty() ? Attempt{} : Attempt{std::move(findings.tilings[0])};
}

/// The pieces that cannot run out, with nothing demanded.
Tray fillersOf(Tray tray) {
    for (Piece& piece : tray.pieces) {
        piece.least = 0;
        if (piece.most != kAnyNumber) piece.most = 0;
    }
    return tray;
}

/// The size of a patch that the fillers tile: a square, or else a piece of a strip from edge to edge.
std::optional<Box> regularPatchIn(const Box& box, const Tray& fillers, Meter& meter) {
    constexpr int kSmallestSide = 6;
    constexpr int kWidestStrip = 24;
    constexpr std::int64_t kWorkForEachKind = 150'000'000;
    const int shorter = std::min(box.rows, box.columns);
    const int longer = std::max(box.rows, box.columns);
    for (const bool square : {true, false}) {
        const int longest = std::min(square ? shorter : shorter <= kWidestStrip ? longer / 2 : 0, kMaxPieceSide);
        const std::int64_t until = meter.spent() + kWorkForEachKind;
        for (int side = 1; side <= longest && meter.spent() < until; ++side) {
            const auto patchOf = [&](int length) {
                return Box{{},
                           square || box.rows > shorter ? length : shorter,
                           square || box.rows == shorter ? length : shorter};
            };
            // Squares that turn tile a patch either way round.
            const Box tried =
                fillers.turns && fillers.grid == kSquares ? Box{{}, side, square ? side : shorter} : patchOf(side);
            if (!attemptTiling(Board(tried.rows, tried.columns, Square::Free, fillers.grid), fillers, kRoundsForAPatch,
                               meter)
                     .tiling)
                continue;
            // Small patches leave no play where the board's edge makes them larger.
            return patchOf((kSmallestSide + side - 1) / side * side);
        }
    }
    return std::nullopt;
}

class Patchwork {
public:
    Patchwork(const Board& board, const Tray& tray, const Box& box, const Box& patch, Meter& meter)
        : board_(board), tray_(tray), fillers_(fillersOf(tray)), box_(box), patch_(patch), meter_(meter),
          joined_(std::max(1, box.rows / patch.rows), std::max(1, box.columns / patch.columns), Square::Blocked),
          alone_(joined_.slotCount()) {}

    std::optional<Tiling> run() {
        constexpr int kMostGrowths = 8;
        if (joined_.area() < 2) return std::nullopt;
        forEachPatch([&](Cell patch) {
            Part& part = alone_[joined_.indexOf(patch)];
            part = fill({joined_.indexOf(patch)}, kRoundsForAPatch);
            if (!part.attempt->tiling) joined_[patch] = Square::Free;
        });
        const bool limited = std::any_of(tray_.pieces.begin(), tray_.pieces.end(), isLimited);
        if (limited && joined_.count(Square::Free) == 0)
            joined_[Cell{joined_.rows() - 1, joined_.columns() - 1}] = Square::Free;
        for (int growth = 0; growth <= kMostGrowths && joined_.count(Square::Free) < joined_.area(); ++growth) {
            if (limited ? tileJoinedAsOne() : tileEachRegion(growth)) return assemble();
        }
        return std::nullopt;
    }

private:
    /// An attempt at some patches, in the coordinates of a board that begins at `corner`.
    struct Part {
        const Attempt* attempt = nullptr;
        Cell corner;
    };

    template <class Visit>
    void forEachPatch(Visit visit) const {
        for (int row = 0; row < joined_.rows(); ++row) {
            for (int column = 0; column < joined_.columns(); ++column)
                visit(Cell{row, column});
        }
    }

    /// The last row and column of patches take in what is left over.
    [[nodiscard]] Cell cornerOf(Cell patch) const {
        return {box_.corner.row + (patch.row == joined_.rows() ? box_.rows : patch.row * patch_.rows),
                box_.corner.column +
                    (patch.column == joined_.columns() ? box_.columns : patch.column * patch_.columns)};
    }

    [[nodiscard]] std::pair<Board, Cell> cutOut(const std::vector<Index>& patches) const {
        Box around;
        for (const Index at : patches)
            around.include(joined_.cellAt(at));
        const Cell corner = cornerOf(around.corner);
        const Cell end = cornerOf(shifted(around.last(), {1, 1}));
        Board cut(end.row - corner.row, end.column - corner.column, Square::Blocked, board_.grid());
        meter_.spend(std::int64_t{8} * cut.area());
        for (const Index at : patches) {
            const Cell patch = joined_.cellAt(at);
            const Cell from = cornerOf(patch);
            const Cell to = cornerOf({patch.row + 1, patch.column + 1});
            for (int row = from.row; row < to.row; ++row) {
                for (int column = from.column; column < to.column; ++column) {
                    if (board_[Cell{row, column}] == Square::Free)
                        cut[Cell{row - corner.row, column - corner.column}] = Square::Free;
                }
            }
        }
        return {std::move(cut), corner};
    }

    Part fill(const std::vector<Index>& patches, int rounds) {
        const auto [cut, corner] = cutOut(patches);
        const auto [known, isNew] = attempts_.try_emplace(cut.text());
        if (isNew) {
            meter_.require(bytes_ += cut.area() + bytesOfTiling(tray_, cut.count(Square::Free)));
            known->second = attemptTiling(cut, fillers_, rounds, meter_);
        }
        return {&known->second, corner};
    }

    void joinNeighborsOf(const std::vector<Index>& region) {
        for (const Index at : region) {
            for (const Direction direction : kDirections) {
                const Cell neighbor = neighborOf(joined_.cellAt(at), direction);
                if (joined_.contains(neighbor)) joined_[neighbor] = Square::Free;
            }
        }
    }

    void joinPathBetween(Cell from, Cell to) {
        for (; from.row != to.row; from.row += from.row < to.row ? 1 : -1)
            joined_[from] = Square::Free;
        for (; from.column != to.column; from.column += from.column < to.column ? 1 : -1)
            joined_[from] = Square::Free;
    }

    bool tileEachRegion(int growth) {
        constexpr int kGrowthsBeforePaths = 2;
        regions_.clear();
        bool allTiled = true;
        std::vector<std::vector<Index>> stranded;
        forEachPart(joined_, [&](const std::vector<Index>& region) {
            regions_.push_back(fill(region, kRoundsForARegion));
            const Attempt& attempt = *regions_.back().attempt;
            if (attempt.tiling) return;
            allTiled = false;
            // No growing mends an area or a coloring that is off by what another region has too much.
            if (attempt.areaIsWrong || growth >= kGrowthsBeforePaths) stranded.push_back(region);
            if (!attempt.areaIsWrong) joinNeighborsOf(region);
        });
        for (std::size_t at = 0; at + 1 < stranded.size(); at += 2)
            joinPathBetween(joined_.cellAt(stranded[at][0]), joined_.cellAt(stranded[at + 1][0]));
        if (stranded.size() == 1) joinNeighborsOf(stranded[0]);
        return allTiled;
    }

    bool tileJoinedAsOne() {
        Tray left = tray_;
        std::vector<Index> region;
        forEachPatch([&](Cell patch) {
            if (joined_[patch] == Square::Free) return region.push_back(joined_.indexOf(patch));
            for (const Placement& placement : *alone_[joined_.indexOf(patch)].attempt->tiling)
                takeFrom(left.pieces[placement.piece], 1);
        });
        const auto [cut, corner] = cutOut(region);
        withLimitedPieces_ = attemptTiling(cut, left, kRoundsForARegion, meter_);
        regions_ = {{&withLimitedPieces_, corner}};
        if (!withLimitedPieces_.tiling) joinNeighborsOf(region);
        return withLimitedPieces_.tiling.has_value();
    }

    [[nodiscard]] Tiling assemble() {
        std::vector<Part> parts = regions_;
        forEachPatch([&](Cell patch) {
            if (joined_[patch] != Square::Free) parts.push_back(alone_[joined_.indexOf(patch)]);
        });
        // Filing pieces by their first cells puts them in order without a sort, which could not be cancelled.
        std::vector<std::pair<int, int>> beginningAt(board_.slotCount(), {-1, 0});
        std::size_t count = 0;
        for (int part = 0; part < std::ssize(parts); ++part) {
            const Cell corner = parts[part].corner;
            const Tiling& tiling = *parts[part].attempt->tiling;
            meter_.spend(8 * std::ssize(tiling));
            for (int at = 0; at < std::ssize(tiling); ++at, ++count) {
                const Cell first = tiling[at].cells[0];
                beginningAt[board_.indexOf({corner.row + first.row, corner.column + first.column})] = {part, at};
            }
        }
        Tiling whole;
        whole.reserve(count);
        for (const auto& [part, at] : beginningAt) {
            if (part < 0) continue;
            meter_.spend(32);
            const Placement& placement = (*parts[part].attempt->tiling)[at];
            whole.push_back(placementAt(placement.piece, placement.cells, parts[part].corner));
        }
        return whole;
    }

    const Board& board_;
    const Tray& tray_;
    Tray fillers_;
    Box box_;
    Box patch_;
    Meter& meter_;
    /// A cell for each patch, free if that is tiled together with its free neighbors.
    Board joined_;
    std::vector<Part> alone_;
    std::vector<Part> regions_;
    std::map<std::string, Attempt> attempts_;
    Attempt withLimitedPieces_;
    std::int64_t bytes_ = 0;
};

} // namespace

std::optional<Tiling> tileInPatches(const Board& board, const Tray& tray, Meter& meter) {
    if (board.grid() != kSquares && board.grid() != kHexagons) return std::nullopt;
    meter.require(bytesOfTiling(tray, board.count(Square::Free)));
    const Box box = boxOf(board);
    const std::optional<Box> patch = regularPatchIn(box, fillersOf(tray), meter);
    return patch ? Patchwork(board, tray, box, *patch, meter).run() : std::nullopt;
}

} // namespace dominoscope::pieces
