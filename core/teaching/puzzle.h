#pragma once

#include "core/basics/job.h"
#include "core/questions/task.h"

#include <optional>

namespace dominoscope {

enum class PuzzleKind : std::uint8_t {
    OnlyTiling,
    CanItBeTiled,
    PaintInBalance,
    CountTheTilings,
    ForceTheRest,
    TileWithPieces
};
inline constexpr std::array kPuzzleKinds{PuzzleKind::OnlyTiling,     PuzzleKind::CanItBeTiled,
                                         PuzzleKind::PaintInBalance, PuzzleKind::CountTheTilings,
                                         PuzzleKind::ForceTheRest,   PuzzleKind::TileWithPieces};

enum class PuzzleLevel : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array kPuzzleLevels{PuzzleLevel::Easy, PuzzleLevel::Medium, PuzzleLevel::Hard};

inline constexpr int kMaxPuzzles = 500;

struct Puzzle {
    /// A board of at most 10 × 10. Its title is the question, and its note the rules.
    Subject subject;
    PuzzleKind kind = PuzzleKind::OnlyTiling;
    PuzzleLevel level = PuzzleLevel::Easy;
    Task task;
};

struct PuzzleOrder {
    /// A seed keeps its sheet only as long as these stay the same.
    std::vector<PuzzleKind> kinds{PuzzleKind::OnlyTiling, PuzzleKind::CanItBeTiled, PuzzleKind::PaintInBalance,
                                  PuzzleKind::CountTheTilings};
    std::vector<PuzzleLevel> levels{kPuzzleLevels.begin(), kPuzzleLevels.end()};
    int count = 12;
    std::uint64_t seed = 1;
};

/// The kinds take turns, and the levels follow each other in equal shares. No board is another's turned or mirrored
/// copy. A seed gives the same puzzles on every platform.
[[nodiscard]] Result<std::vector<Puzzle>> makePuzzles(const PuzzleOrder& order, const Job& job = {});

[[nodiscard]] Puzzle makePuzzle(PuzzleKind kind, PuzzleLevel level, std::uint64_t seed);

/// The title and the note of such a puzzle, which holds their English.
[[nodiscard]] Phrase questionOf(PuzzleKind kind);
[[nodiscard]] Phrase rulesOf(PuzzleKind kind);

/// "only-tiling", "can-it-be-tiled", "paint-in-balance", "count-the-tilings", "force-the-rest" or "tile-with-pieces".
[[nodiscard]] std::string_view nameOf(PuzzleKind kind);
/// "easy", "medium" or "hard".
[[nodiscard]] std::string_view nameOf(PuzzleLevel level);

} // namespace dominoscope
