#include "core/pieces/proving/weight_search.h"

#include "core/pieces/proving/explaining.h"
#include "core/pieces/proving/shrinking.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/tray/symmetry.h"
#include "core/tiling/analysis.h"

#include <set>

namespace dominoscope::pieces {

namespace {

std::optional<Weights> hallWeights(const Board& board, Meter& meter) {
    const dominoscope::Analysis analysis = dominoscope::analyze(freeCellsOf(board), meter.job());
    if (analysis.verdict != dominoscope::Verdict::None) return std::nullopt;
    Weights weights(board.slotCount());
    for (const Index at : analysis.obstruction.crowded)
        weights[at] = 1;
    for (const Index at : analysis.obstruction.partners)
        weights[at] = -1;
    return weights;
}

struct CellClasses {
    Relaxation relaxation;
    std::vector<int> classAt;

    [[nodiscard]] Weights spread(const std::vector<int>& classWeights) const {
        Weights weights(classAt.size());
        for (std::size_t at = 0; at < classAt.size(); ++at)
            weights[at] = classAt[at] < 0 ? 0 : classWeights[classAt[at]];
        return weights;
    }
};

/// The mean of a proof and its images is a proof, so cells that a symmetry joins can share a weight.
CellClasses classesOf(const Board& board, const BoardCover& cover, const std::vector<Motion>& symmetries,
                      Meter& meter) {
    CellClasses sorted{.classAt = std::vector<int>(board.slotCount(), -1)};
    auto& [relaxation, classAt] = sorted;
    for (int item = 0; item < cover.cellCount(); ++item) {
        const Cell cell = cover.cellAt(item);
        if (classAt[board.indexOf(cell)] < 0) {
            for (const Motion& motion : symmetries)
                classAt[board.indexOf(motion(cell))] = static_cast<int>(relaxation.classSizes.size());
            relaxation.classSizes.push_back(0);
        }
        ++relaxation.classSizes[classAt[board.indexOf(cell)]];
    }
    std::set<std::pair<int, std::vector<int>>> seen;
    for (int option = 0; option < cover.optionCount(); ++option) {
        meter.spend(200);
        std::vector<int> classes;
        for (const int item : cover.cellsOf(option))
            classes.push_back(classAt[board.indexOf(cover.cellAt(item))]);
        std::sort(classes.begin(), classes.end());
        if (seen.emplace(cover.pieceOf(option), classes).second)
            relaxation.uses.push_back({cover.pieceOf(option), std::move(classes)});
    }
    return sorted;
}

std::optional<Weights> linearWeights(const Board& board, const Tray& tray, Meter& meter) {
    constexpr std::int64_t kMostCellsPlaced = 1'000'000;
    constexpr std::int64_t kBytesForEachCellPlaced = 200;
    constexpr std::int64_t kWork = 500'000'000;
    const std::int64_t size = BoardCover::sizeFor(board, tray);
    if (size > kMostCellsPlaced || !meter.affords(size * kBytesForEachCellPlaced)) return std::nullopt;
    const BoardCover cover(board, withTwinsMerged(tray), false, meter);
    const CellClasses classes = classesOf(board, cover, symmetriesOf(board, tray), meter);
    std::vector<int> weights = solveRelaxation(classes.relaxation, cover.tray(), kWork, meter).weights;
    if (weights.empty()) return std::nullopt;
    // The area is part of every proof, so the same added to each weight changes nothing.
    const int least = *std::min_element(weights.begin(), weights.end());
    for (int& weight : weights)
        weight -= least;
    return classes.spread(weights);
}

} // namespace

std::optional<WeightProof> findRoughProof(const Board& board, const Tray& tray, Meter& meter) {
    std::optional<Weights> weights =
        isPlainDominoes(tray) ? hallWeights(board, meter) : linearWeights(board, tray, meter);
    if (!weights) return std::nullopt;
    return proofFromWeights(board, tray, std::move(*weights), {PatternKind::Free}, meter);
}

void shrinkWeights(WeightProof& proof, const Board& board, const Tray& tray, Meter& meter) {
    constexpr std::int64_t kMostCellsShrunk = 16'000;
    constexpr std::int64_t kWork = 150'000'000;
    constexpr int kMostCellsWithoutSymmetry = 100;
    if (isPlainDominoes(tray) || BoardCover::sizeFor(board, tray) > kMostCellsShrunk) return;
    const BoardCover cover(board, withTwinsMerged(tray), false, meter);
    const auto shrink = [&](const std::vector<Motion>& symmetries, int less) {
        const CellClasses classes = classesOf(board, cover, symmetries, meter);
        const int largest = *std::max_element(proof.weights.begin(), proof.weights.end()) - less;
        const auto weights = findSmallestWeights(classes.relaxation, cover.tray(), largest, kWork, meter);
        if (!weights) return;
        std::optional<WeightProof> smaller =
            proofFromWeights(board, tray, classes.spread(*weights), proof.pattern, meter);
        if (smaller && (argumentFor(*smaller, tray).isShort() || !argumentFor(proof, tray).isShort()))
            proof = std::move(*smaller);
    };
    const std::vector<Motion> symmetries = symmetriesOf(board, tray);
    shrink(symmetries, 0);
    // A picture gives up its symmetry only for smaller numbers.
    if (symmetries.size() > 1 && proof.area <= kMostCellsWithoutSymmetry) shrink({symmetries[0]}, 1);
}

std::optional<WeightProof> findFractionalProof(const Board& board, const Tray& tray, Meter& meter) {
    std::optional<WeightProof> proof = findRoughProof(board, tray, meter);
    if (proof) shrinkWeights(*proof, board, tray, meter);
    return proof;
}

} // namespace dominoscope::pieces
