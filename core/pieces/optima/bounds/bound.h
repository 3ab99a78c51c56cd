#pragma once

#include "core/pieces/analysis.h"
#include "core/pieces/optima/bounds/goal.h"

#include <variant>

namespace dominoscope::pieces::optima {

/// Numbers in the cells, none negative. Where the most are wanted, each piece covers at least so much, and one more
/// piece would need more than there is. Where the fewest are, each covers at most so much, and one less falls short.
/// With 1 in every cell this is the area, and with 0 and 1 a shading.
struct Weighing {
    Weights weights;
    Pattern pattern;
    std::int64_t total = 0;
    /// For each piece, the least or the most that it covers, and where. Nothing if it cannot lie, or is a later twin.
    std::vector<std::optional<CoveredSum>> covers;
    friend bool operator==(const Weighing&, const Weighing&) = default;
};

/// No choice from the tray with a better number has just the board's area.
struct AreaChoice {
    friend bool operator==(const AreaChoice&, const AreaChoice&) = default;
};

/// Places for a piece, each of which must be spoiled. One blocked cell, or in a jam one piece, spoils places of a
/// weight of at most `reach`.
struct Places {
    std::vector<Placement> placements;
    std::vector<int> weights;
    std::int64_t total = 0;
    std::int64_t reach = 0;
    /// The cells of a move that spoils that much.
    std::vector<Cell> example;
    /// No two share a cell, and each weighs 1.
    bool apart = false;
    friend bool operator==(const Places&, const Places&) = default;
};

inline constexpr int kMaxPartCells = 30;

/// Parts of the board of one shape. A piece still fits into each, however fewer than `need` of its cells are taken.
struct Part {
    Shape cells;
    int need = 0;
    /// Where the shape's row 0 and column 0 lie.
    std::vector<Cell> corners;
    /// Within the shape: one cell too few, and a piece that they leave room for.
    std::vector<Cell> tooFew;
    Placement room;
    friend bool operator==(const Part&, const Part&) = default;
};

/// Parts that share no cell, and need `total` cells together. A move takes at most `reach` cells.
struct Regions {
    std::vector<Part> parts;
    int total = 0;
    int reach = 1;
    friend bool operator==(const Regions&, const Regions&) = default;
};

/// Anything better would be a tiling by `tray`, which is `trayToBeat`, and there is none.
struct NoTiling {
    Tray tray;
    Analysis analysis;
    friend bool operator==(const NoTiling&, const NoTiling&) = default;
};

/// A search went through all that could be better. It leaves no certificate.
struct Searched {
    friend bool operator==(const Searched&, const Searched&) = default;
};

using BoundProof = std::variant<Searched, Weighing, AreaChoice, Places, Regions, NoTiling>;

/// Nothing does better than `number`.
struct Bound {
    int number = 0;
    BoundProof proof;
    friend bool operator==(const Bound&, const Bound&) = default;
};

/// Simplest first.
enum class BoundReason : std::uint8_t { Area, Shading, Disjoint, Regions, Coloring, Weights, Cases, Search };

[[nodiscard]] BoundReason reasonOf(const BoundProof& proof);
/// "area", "shading", "disjoint", "regions", "coloring", "weights", "cases" or "search".
[[nodiscard]] std::string_view wordFor(BoundReason reason);

} // namespace dominoscope::pieces::optima
