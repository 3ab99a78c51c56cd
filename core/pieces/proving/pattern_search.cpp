#include "core/pieces/proving/pattern_search.h"

#include "core/board/pieces.h"
#include "core/pieces/proving/explaining.h"
#include "core/pieces/proving/motifs.h"
#include "core/pieces/proving/sieve.h"
#include "core/pieces/search/cover.h"
#include "core/pieces/tray/forms.h"
#include "core/pieces/tray/symmetry.h"

#include <bit>
#include <bitset>

namespace dominoscope::pieces {

namespace {

/// Counts a board and its placements by the classes of one lattice after another.
class Census {
public:
    Census(const Board& board, const Tray& tray, Meter& meter)
        : board_(board), meter_(meter), forms_(formsOf(tray)), corners_(forms_.size()), covers_(tray.count()),
          until_(meter.spent() + kWorkInAll + kWorkForEachCell * board.area()) {
        constexpr std::int64_t kMostCellsPlaced = 10'000'000;
        // To take a form to fit in every class adds sums, which can lose a proof but never makes a false one.
        listsCorners_ = Cover::sizeFor(board, tray) <= kMostCellsPlaced;
        for (std::size_t at = 0; at < forms_.size(); ++at) {
            const Stencil stencil(board, forms_[at].cells);
            longestSide_ = std::max(longestSide_, heightOf(forms_[at].cells));
            if (!listsCorners_ && stencil.rows() > 0) corners_[at].emplace_back();
            for (int row = 0; listsCorners_ && row < stencil.rows(); ++row) {
                meter.spend(2 * board.columns());
                stencil.forEachFitIn(row, [&](Cell corner, Index) { corners_[at].push_back(corner); });
            }
        }
    }

    /// False if the motif is not worth a try: the search has gone on for long enough, or its period is long and
    /// has nothing to do with the pieces.
    [[nodiscard]] bool turnTo(const Motif& motif) {
        constexpr int kAlwaysTried = 12;
        const Lattice& lattice = motif.lattice;
        if (isTired() || (motif.pattern.period > kAlwaysTried && motif.pattern.period > 2 * longestSide_)) return false;
        meter_.spend(board_.area());
        counts_.assign(lattice.classCount(), 0);
        lattice.forEachCell(board_, [&](Index, int of) { ++counts_[of]; });
        for (std::vector<std::vector<std::uint64_t>>& covers : covers_)
            covers.clear();
        for (std::size_t form = 0; form < forms_.size(); ++form) {
            for (std::uint64_t bits = cornerClassesOf(form, lattice); bits != 0; bits &= bits - 1)
                addCover(forms_[form], lattice, std::countr_zero(bits));
        }
        return true;
    }

    [[nodiscard]] bool isTired() const { return meter_.spent() > until_; }

    /// Gives `sieve` the sums under a shading, and returns its total.
    std::int64_t weigh(std::uint64_t shading, Sieve& sieve) const {
        sieve.clear();
        for (int piece = 0; piece < std::ssize(covers_); ++piece) {
            std::bitset<kMaxPieceCells + 1> seen;
            for (const std::vector<std::uint64_t>& layers : covers_[piece]) {
                int sum = 0;
                for (std::size_t layer = 0; layer < layers.size(); ++layer)
                    sum += std::popcount(layers[layer] & shading) << layer;
                if (!seen[sum]) sieve.addSum(piece, sum);
                seen[sum] = true;
            }
            meter_.spend(6 * std::ssize(covers_[piece]));
        }
        std::int64_t total = 0;
        for (; shading != 0; shading &= shading - 1)
            total += counts_[std::countr_zero(shading)];
        return total;
    }

private:
    static constexpr std::int64_t kWorkInAll = 60'000'000;
    static constexpr std::int64_t kWorkForEachCell = 100;

    [[nodiscard]] std::uint64_t cornerClassesOf(std::size_t form, const Lattice& lattice) const {
        const std::uint64_t all = ~std::uint64_t{0} >> (64 - lattice.classCount());
        if (!listsCorners_) return corners_[form].empty() ? 0 : all;
        std::uint64_t classes = 0;
        for (std::size_t at = 0; at < corners_[form].size() && classes != all; ++at) {
            meter_.spend(4);
            classes |= std::uint64_t{1} << lattice.classOf(corners_[form][at]);
        }
        return classes;
    }

    void addCover(const Form& form, const Lattice& lattice, int cornerClass) {
        std::vector<std::uint64_t> layers;
        for (const Cell cell : form.cells) {
            std::uint64_t carry = std::uint64_t{1} << lattice.classOf({cell.row + cornerClass / lattice.columns,
                                                                       cell.column + cornerClass % lattice.columns});
            for (std::size_t layer = 0; carry != 0; ++layer) {
                if (layer == layers.size()) layers.push_back(0);
                layers[layer] ^= carry;
                carry &= ~layers[layer];
            }
        }
        std::vector<std::vector<std::uint64_t>>& covers = covers_[form.piece];
        meter_.spend(40 + 8 * std::ssize(form.cells) + 2 * std::ssize(covers));
        if (std::find(covers.begin(), covers.end(), layers) == covers.end()) covers.push_back(std::move(layers));
    }

    const Board& board_;
    Meter& meter_;
    std::vector<Form> forms_;
    bool listsCorners_ = false;
    int longestSide_ = 0;
    std::vector<std::vector<Cell>> corners_;
    std::vector<int> counts_;
    /// For each piece, how often a placement covers each class: binary digit k of all those numbers is layer k.
    std::vector<std::vector<std::vector<std::uint64_t>>> covers_;
    std::int64_t until_;
};

std::optional<WeightProof> proofFromShading(const Board& board, const Tray& tray, const Motif& motif,
                                            std::uint64_t shading, Meter& meter) {
    Weights weights(board.slotCount());
    motif.lattice.forEachCell(board, [&](Index at, int of) { weights[at] = static_cast<int>(shading >> of & 1); });
    std::optional<WeightProof> proof = proofFromWeights(board, tray, std::move(weights), motif.pattern, meter);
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
    forEachPiece(board, [&](const std::vector<Index>& pocket) {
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
    if (box.rows == 0 || Cover::sizeFor(board, tray) > kMostCellsPlaced) return std::nullopt;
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
    for (const Motif& motif : allMotifs()) {
        if (motif.lattice.classCount() > kShortPeriod && !std::exchange(pocketsTried, true)) {
            if (std::optional<WeightProof> proof = findPocketProof(board, tray, meter)) return proof;
        }
        if (!census.turnTo(motif)) continue;
        for (const std::uint64_t shading : motif.shadings) {
            if (census.isTired()) break;
            if (!sieve.excludes(census.weigh(shading, sieve))) continue;
            if (std::optional<WeightProof> proof = proofFromShading(board, tray, motif, shading, meter)) return proof;
        }
    }
    return findEdgeProof(board, tray, meter);
}

std::vector<bool> cellsThatMustStay(const Board& board, const Tray& tray, Meter& meter) {
    const int areaLeft = board.count(Square::Free) - 1;
    const bool areaIsWrong = areaLeft < 0 || !Totals(weightlessSuppliesOf(tray), areaLeft, meter.job()).exist();
    std::vector<bool> staying(board.slotCount(), areaIsWrong);
    if (areaIsWrong) return staying;
    // The whole board has all the placements of the board without a cell, so its sums serve for every cell.
    Census census(board, tray, meter);
    Sieve sieve(tray, areaLeft, meter);
    for (const Motif& motif : allMotifs()) {
        if (!census.turnTo(motif)) continue;
        std::uint64_t classes = 0;
        for (std::size_t at = 0; at < motif.shadings.size() && !census.isTired(); ++at) {
            const std::int64_t total = census.weigh(motif.shadings[at], sieve);
            if (sieve.excludes(total - 1)) classes |= motif.shadings[at];
            if (sieve.excludes(total)) classes |= ~motif.shadings[at];
        }
        if (classes == 0) continue;
        motif.lattice.forEachCell(board, [&](Index at, int of) {
            if ((classes >> of & 1) != 0) staying[at] = true;
        });
    }
    return staying;
}

} // namespace dominoscope::pieces
