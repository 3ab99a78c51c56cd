#pragma once

#include "core/basics/job.h"
#include "core/basics/result.h"
#include "core/board/diamond.h"
#include "core/board/lozenge_hexagon.h"

#include <memory>
#include <string_view>

namespace dominoscope {

class Coupling;
class Zones;

/// Conditional probabilities take independent parts with as many cells as a square of this side. Aztec diamonds
/// and whole hexagons have no limit.
inline constexpr int kMaxSampledSide = 600;

enum class SamplingMethod : std::uint8_t {
    Shuffling,                ///< For Aztec diamonds.
    CouplingFromThePast,      ///< For boards without holes, up to about 200 × 200.
    ConditionalProbabilities, ///< For all that no other method takes.
    HexagonShuffling,         ///< For whole hexagons of triangles.
};

/// "domino shuffling", "lozenge shuffling", "coupling from the past" or "conditional probabilities".
[[nodiscard]] std::string_view nameOf(SamplingMethod method);

/// Uniformly random tilings of one board. It is cheap to copy, and any number of threads may sample at once.
class Sampler {
public:
    /// Picks the method. Refuses a board that has no tiling, with the reason, or is past the limit.
    [[nodiscard]] static Result<Sampler> prepare(const Board& board, const Job& job = {});

    [[nodiscard]] SamplingMethod method() const;
    /// Set if the free cells form an Aztec diamond.
    [[nodiscard]] const std::optional<Diamond>& diamond() const { return diamond_; }
    /// Set if they form a whole hexagon of triangles.
    [[nodiscard]] const std::optional<LozengeHexagon>& hexagon() const { return hexagon_; }

    /// The board with a tiling on its free cells. A seed and a number give the same one on every platform, and
    /// different numbers give independent ones.
    [[nodiscard]] Result<Board> sample(std::uint64_t seed, std::uint64_t number = 0, const Job& job = {}) const;

private:
    Sampler() = default;

    std::shared_ptr<const Board> board_;
    std::optional<Diamond> diamond_;
    std::optional<LozengeHexagon> hexagon_;
    std::shared_ptr<const Coupling> coupling_;
    std::shared_ptr<const Zones> zones_;
};

} // namespace dominoscope
