#include "core/pieces/optima/patterns/spacing.h"

#include "core/pieces/optima/patterns/greedy.h"
#include "core/pieces/proving/motifs.h"
#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces::optima {

namespace {

/// Whether copies of `laid` at the lattice's steps stay apart, and leave no room for any of `forms`.
bool jamsThePlane(const Form& laid, const Lattice& lattice, const std::vector<Form>& forms, Meter& meter) {
    meter.spend(50 + 10 * std::ssize(laid.cells));
    std::vector<char> covered(lattice.classCount());
    for (const Cell cell : laid.cells) {
        if (std::exchange(covered[lattice.classOf(cell)], 1) != 0) return false;
    }
    for (int corner = 0; corner < lattice.classCount(); ++corner) {
        const auto isCovered = [&](Cell cell) {
            meter.spend(10);
            return covered[lattice.classOf(
                       {cell.row + corner / lattice.columns, cell.column + corner % lattice.columns})] != 0;
        };
        for (const Form& form : forms) {
            if (lattice.holdsCorners(corner, form.grid) &&
                std::none_of(form.cells.begin(), form.cells.end(), isCovered))
                return false;
        }
    }
    return true;
}

std::vector<Placement> copiesOf(const Form& form, const Lattice& lattice, int cornerClass, const Board& board) {
    std::vector<Placement> copies;
    const Stencil stencil(board, form.cells);
    for (int row = 0; row < stencil.rows(); ++row) {
        stencil.forEachFitIn(row, [&](Cell corner, Index) {
            if (lattice.classOf(corner) == cornerClass) copies.push_back(placementAt(form.piece, form.cells, corner));
        });
    }
    return copies;
}

} // namespace

std::optional<std::vector<Placement>> findSpacedJam(const Board& board, const Tray& tray, Meter& meter) {
    constexpr int kMostClasses = 64;
    const std::int64_t until = meter.spent() + 30'000'000 + std::int64_t{300} * board.area();
    const std::vector<Form> forms = formsOf(tray);
    std::optional<std::vector<Placement>> best;
    const auto attempt = [&](const Form& form, const Lattice& lattice) {
        if (meter.spent() > until || !jamsThePlane(form, lattice, forms, meter)) return;
        for (int corner = 0; corner < lattice.classCount() && meter.spent() <= until; ++corner) {
            meter.spend(20 * std::int64_t{board.area()});
            std::vector<Placement> copies = copiesOf(form, lattice, corner, board);
            const std::size_t regular = copies.size();
            std::vector<Placement> jam = filledUp(board, tray, std::move(copies), false, meter);
            if (4 * regular >= 3 * jam.size() && (!best || jam.size() < best->size())) best = std::move(jam);
        }
    };
    for (int classes = kMostClasses; classes > 1; --classes) {
        for (int rows = classes; rows > 0; --rows) {
            for (int shift = 0; classes % rows == 0 && shift < classes / rows; ++shift) {
                for (const Form& form : forms)
                    attempt(form, {rows, classes / rows, shift});
            }
        }
    }
    return best;
}

} // namespace dominoscope::pieces::optima
