#pragma once

#include "core/basics/result.h"
#include "core/pieces/tray/shape.h"

#include <limits>

namespace dominoscope::pieces {

inline constexpr int kMaxPieceCells = 256;
inline constexpr int kMaxPieceSide = 64;
inline constexpr int kMaxTrayPieces = 64;
/// As `Piece::most`: there is no upper limit.
inline constexpr int kAnyNumber = std::numeric_limits<int>::max();

struct Piece {
    /// As a list spells it: `T4`, `2x3` or `###/#.#/#..`.
    std::string name;
    Shape cells;
    /// A tiling uses from `least` to `most` of it.
    int least = 0;
    int most = kAnyNumber;

    [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
    friend bool operator==(const Piece&, const Piece&) = default;
};

/// What a board is to be tiled with. Two pieces that can lie alike, such as `L4` and `J4` when they flip, are twins:
/// their limits add up, and tilings that differ only in their names are the same tiling.
struct Tray {
    std::vector<Piece> pieces;
    bool flips = true;
    /// If not, pieces lie only as they are drawn, whatever `flips` says.
    bool turns = true;
    /// It must be the board's.
    Grid grid = {};

    /// A piece in a box is never mirrored.
    [[nodiscard]] bool mayFlip() const { return flips && turns && grid != kCubes; }
    /// Other pieces, which move as these do.
    [[nodiscard]] Tray with(std::vector<Piece> others) const { return {std::move(others), flips, turns, grid}; }
    [[nodiscard]] int count() const { return static_cast<int>(pieces.size()); }
    friend bool operator==(const Tray&, const Tray&) = default;
};

/// Refuses a shape that is empty, disconnected or past a limit.
[[nodiscard]] Result<void> checkShape(const Shape& shape, Grid grid = {});
/// Refuses a tray with no pieces or too many, a bad shape or bad limits. All else here takes trays that pass.
[[nodiscard]] Result<void> checkTray(const Tray& tray);
/// Also refuses a tray for another grid than the board's.
[[nodiscard]] Result<void> checkTray(const Tray& tray, const Board& board);

/// Any number of pairs of cells: `1x2`, `lozenge`, `dihex` or `1x1x2`.
[[nodiscard]] const Tray& defaultTray(Grid grid);

/// The distinct ways in which the tray lets a piece of this shape lie, itself first.
[[nodiscard]] std::vector<Shape> orientationsIn(const Tray& tray, const Shape& shape);

/// For each piece, the first of its twins, which may be itself.
[[nodiscard]] std::vector<int> firstTwinsOf(const Tray& tray);
/// The same question, with the limits of all twins given to the first and none of the others allowed.
[[nodiscard]] Tray withTwinsMerged(Tray tray);

/// Whether the tray is any number of dominoes or lozenges, which turn, and nothing else: work for their own engines.
[[nodiscard]] bool isPlainDominoes(const Tray& tray);

} // namespace dominoscope::pieces
