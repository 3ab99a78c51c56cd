#include "core/pieces/proving/pattern_search.h"

#include "core/board/parts.h"
#include "core/pieces/proving/census.h"
#include "core/pieces/proving/explaining.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/tray/symmetry.h"

namespace dominoscope::pieces {

namespace {

std::optional<WeightProof> proofFromShading(const Board& board, const Tray& tray, const Motif& motif,
                                            std::uint64_t shading, Meter& meter) {
    std::optional<WeightProof> proof =
        proofFromWeights(board, tray, weightsOfShading(board, motif.lattice, shading), motif.pattern, meter);
    if (!proof || motif.pattern.period < 3 || motif.pattern.period > kMaxColors) return proof;
    // One stripe proves it, but "a bar covers each color once" is the better story.
    const Pattern& pattern = motif.pattern;
    Coloring everyColor(board.slotCount());
    motif.lattice.forEachCell(board, [&](Index at, int of) {
        everyColor[at] = pattern.kind == PatternKind::Blocks ? of % motif.lattice.columns / pattern.blockSide : of;
    });
    WeightProof colorful = *proof;
    recolor(colorful, board, tray, std::move(everyColor), meter);
    return colorful.coversColorsEqually ? std::move(colorful) : std::move(*proof);
}

Weights weightsOn(const Board& board, const std::vector<Index>& shaded) {
    Weights weights(board.slotCount());
    for (const Index at : shaded)
        weights[at] = 1;
    return weights;
}

/// A pocket whose area no pieces have, whatever else the tray demands.
std::optional<WeightProof> findPocketProof(const Board& board, const Tray& tray, Meter& meter) {
    std::vector<Supply> supplies = weightlessSuppliesOf(tray);
    for (Supply& supply : supplies)
        supply.least = 0;
    std::map<std::size_t, std::vector<Index>> bySize;
    forEachPart(board, [&](const std::vector<Index>& pocket) {
        meter.spend(4 * std::ssize(pocket));
        bySize.try_emplace(pocket.size(), pocket);
    });
    for (const auto& [size, pocket] : bySize) {
        if (!Totals(supplies, static_cast<int>(size), meter.job()).exist())
            return proofFromWeights(board, tray, weightsOn(board, pocket), {PatternKind::Free}, meter);
    }
    return std::nullopt;
}

/// Rectangles must add up to each side of the board.
std::optional<WeightProof> findEdgeProof(const Board& board, const Tray& tray, Meter& meter) {
    constexpr std::int64_t kMostCellsPlaced = 2'000'000;
    const Box box = boxOf(board);
    if (box.rows == 0 || BoardCover::sizeFor(board, tray) > kMostCellsPlaced) return std::nullopt;
    for (const bool top : {true, false}) {
        std::vector<Index> edge;
        for (int along = 0; along < (top ? box.columns : box.rows); ++along) {
            const Index at = board.indexOf(box.corner) + along * (top ? 1 : board.stride());
            if (board.isFree(at)) edge.push_back(at);
        }
        if (auto proof = proofFromGuess(board, tray, weightsOn(board, edge), {PatternKind::Free}, meter)) return proof;
    }
    return std::nullopt;
}

} // namespace

std::optional<WeightProof> findPatternProof(const Board& board, const Tray& tray, Meter& meter) {
    // A pocket reads better than a long period, and worse than a short one.
    constexpr int kShortPeriod = 4;
    Census census(board, tray, meter);
    Sieve sieve(tray, board.count(Square::Free), meter);
    bool pocketsTried = false;
    std::optional<WeightProof> hardToTell;
    for (const Motif& motif : allMotifs(board.grid())) {
        if (motif.lattice.classCount() > kShortPeriod && (board.grid() != kCubes || motif.pattern.period > 2) &&
            !std::exchange(pocketsTried, true)) {
            if (std::optional<WeightProof> proof = findPocketProof(board, tray, meter)) return proof;
        }
        if (!census.turnTo(motif)) continue;
        for (const std::uint64_t shading : motif.shadings) {
            if (census.isTired()) break;
            const std::int64_t total = census.weigh(shading, sieve);
            if (!sieve.excludes(total)) continue;
            const bool isDirect = sieve.argumentAgainst(total, tray).isDirect();
            if (!isDirect && hardToTell) continue;
            std::optional<WeightProof> proof = proofFromShading(board, tray, motif, shading, meter);
            if (proof && (isDirect || proof->coversColorsEqually)) return proof;
            if (!isDirect) hardToTell = std::move(proof);
        }
    }
    return hardToTell ? std::move(hardToTell) : findEdgeProof(board, tray, meter);
}

} // namespace dominoscope::pieces
