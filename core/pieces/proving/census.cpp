#include "core/pieces/proving/census.h"

#include "core/pieces/search/board_cover.h"

#include <bit>
#include <bitset>

namespace dominoscope::pieces {

Census::Census(const Board& board, const Tray& tray, Meter& meter)
    : board_(board), meter_(meter), forms_(formsOf(tray)), corners_(forms_.size()), covers_(tray.count()) {
    constexpr std::int64_t kWorkInAll = 60'000'000;
    constexpr std::int64_t kWorkForEachCell = 100;
    until_ = meter.spent() + kWorkInAll + kWorkForEachCell * board.area();
    constexpr std::int64_t kMostCellsPlaced = 10'000'000;
    // To take a form to fit in every class adds sums, which can lose a proof but never makes a false one.
    listsCorners_ = BoardCover::sizeFor(board, tray) <= kMostCellsPlaced;
    for (std::size_t at = 0; at < forms_.size(); ++at) {
        const Stencil stencil(board, forms_[at].cells);
        longestSide_ = std::max(longestSide_, longestSideOf(forms_[at].cells, tray.grid));
        if (!listsCorners_ && stencil.rows() > 0) corners_[at].emplace_back();
        for (int row = 0; listsCorners_ && row < stencil.rows(); ++row) {
            meter.spend(2 * board.columns());
            stencil.forEachFitIn(row, [&](Cell corner, Index) { corners_[at].push_back(corner); });
        }
    }
}

bool Census::turnTo(const Motif& motif) {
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

std::int64_t Census::weigh(std::uint64_t shading, Sieve& sieve) const {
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

Relaxation Census::relaxation() const {
    Relaxation classes{counts_};
    for (int piece = 0; piece < std::ssize(covers_); ++piece) {
        for (const std::vector<std::uint64_t>& layers : covers_[piece]) {
            std::vector<int>& covered = classes.uses.emplace_back(Relaxation::Use{piece}).classes;
            for (std::size_t layer = 0; layer < layers.size(); ++layer) {
                for (std::uint64_t bits = layers[layer]; bits != 0; bits &= bits - 1)
                    covered.insert(covered.end(), std::size_t{1} << layer, std::countr_zero(bits));
            }
            meter_.spend(100 + 8 * std::ssize(covered));
        }
    }
    return classes;
}

std::uint64_t Census::cornerClassesOf(std::size_t form, const Lattice& lattice) const {
    const std::uint64_t all = ~std::uint64_t{0} >> (64 - lattice.classCount());
    std::uint64_t classes = 0;
    if (!listsCorners_) {
        for (int of = 0; of < lattice.classCount() && !corners_[form].empty(); ++of)
            classes |= std::uint64_t{lattice.holdsCorners(of, board_.grid())} << of;
        return classes;
    }
    for (std::size_t at = 0; at < corners_[form].size() && classes != all; ++at) {
        meter_.spend(4);
        classes |= std::uint64_t{1} << lattice.classOf(corners_[form][at]);
    }
    return classes;
}

void Census::addCover(const Form& form, const Lattice& lattice, int cornerClass) {
    std::vector<std::uint64_t> layers;
    for (const Cell cell : form.cells) {
        std::uint64_t carry = std::uint64_t{1} << lattice.classOf(shifted(cell, lattice.cellIn(cornerClass)));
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

Weights weightsOf(const Board& board, const Lattice& lattice, const std::vector<int>& classWeights) {
    Weights weights(board.slotCount());
    lattice.forEachCell(board, [&](Index at, int of) { weights[at] = classWeights[of]; });
    return weights;
}

Weights weightsOfShading(const Board& board, const Lattice& lattice, std::uint64_t shading) {
    std::vector<int> classWeights(lattice.classCount());
    for (int of = 0; of < lattice.classCount(); ++of)
        classWeights[of] = static_cast<int>(shading >> of & 1);
    return weightsOf(board, lattice, classWeights);
}

} // namespace dominoscope::pieces
