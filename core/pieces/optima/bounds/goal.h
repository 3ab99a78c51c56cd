#pragma once

#include "core/pieces/tray/placement.h"

#include <optional>

namespace dominoscope::pieces::optima {

enum class Aim : std::uint8_t {
    Pack,   ///< The most pieces that fit, with gaps.
    Block,  ///< The fewest cells to block so that no piece fits.
    Jam,    ///< The fewest pieces after which none that is left in the tray fits.
    Most,   ///< A tiling with the most of a piece.
    Fewest, ///< A tiling with the fewest of a piece.
};

inline constexpr int kAllPieces = -1;

/// What is to be made as large or as small as can be. Only a tiling must use the pieces that the tray demands; for
/// the other aims, the tray is a supply.
struct Goal {
    Aim aim = Aim::Pack;
    /// For a tiling: the place in the tray of the piece that counts, together with its twins.
    int piece = kAllPieces;

    [[nodiscard]] bool maximizes() const { return aim == Aim::Pack || aim == Aim::Most; }
    [[nodiscard]] bool tiles() const { return aim == Aim::Most || aim == Aim::Fewest; }
    [[nodiscard]] bool prefers(int one, int other) const { return maximizes() ? one > other : one < other; }
    /// The number that beats `number` by one.
    [[nodiscard]] int beyond(int number) const { return maximizes() ? number + 1 : number - 1; }
    friend bool operator==(const Goal&, const Goal&) = default;
};

/// Refuses a piece that is not in the tray, or one that is named for an aim that counts them all.
[[nodiscard]] Result<void> checkGoal(const Tray& tray, Goal goal);
/// A tiling's goal for "all", or for the piece of the tray that lies like the one that `word` spells.
[[nodiscard]] Result<Goal> readGoal(Aim aim, std::string_view word, const Tray& tray);

/// The tray as the goal reads it: twins are merged, and limits that do not bear on the aim are gone.
[[nodiscard]] Tray trayFor(const Tray& tray, Goal goal);
/// For each piece of the tray, 1 if it counts and 0 if not.
[[nodiscard]] std::vector<int> pointsOf(const Tray& tray, Goal goal);
[[nodiscard]] int scoreOf(const Tray& tray, Goal goal, const std::vector<Placement>& pieces);

/// A tray that would tile a board of `area` cells if anything beat `bound`, where a tray can say that. For a
/// packing, single cells stand for the gaps; they come last, after the pieces of `tray`.
[[nodiscard]] std::optional<Tray> trayToBeat(const Tray& tray, Goal goal, int area, int bound);

} // namespace dominoscope::pieces::optima
