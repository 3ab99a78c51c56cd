#include "core/pieces/sweeps/splitting.h"

#include "core/pieces/search/board_cover.h"
#include "core/pieces/sweeps/fixed_count.h"
#include "core/pieces/sweeps/sweep.h"
#include "core/pieces/tray/forms.h"

#include <atomic>
#include <future>

namespace dominoscope::pieces {

namespace {

mpz_class countInOne(const Board& board, const Tray& tray, bool faultFree, Meter& meter) {
    const Vantage view = bestVantageOf(board);
    if (view.size.row > 0) {
        if (std::optional<mpz_class> count = countBySweep(board, tray, view, faultFree, meter)) return *count;
    }
    const BoardCover cover(board, tray, faultFree, meter);
    return countFixedBy(cover.identity(), cover, meter);
}

/// A place for the piece that splits the count, which stands for this many by symmetry.
struct Anchor {
    Placement placement;
    int images = 0;
};

/// The piece with the fewest orientations among those that are there exactly once. Nothing if the pieces could
/// cover the board twice over: then beginnings are alike so often that one sweep is faster than many.
std::optional<int> splittingPieceOf(const Tray& tray, int area) {
    std::optional<int> best;
    std::size_t fewest = 0;
    std::int64_t supply = 0;
    for (int at = 0; at < tray.count(); ++at) {
        const Piece& piece = tray.pieces[at];
        supply += std::int64_t{piece.most} * piece.size();
        const std::size_t orientations = orientationsIn(tray, piece.cells).size();
        if (piece.least != 1 || piece.most != 1 || (best && orientations >= fewest)) continue;
        best = at;
        fewest = orientations;
    }
    return supply < 2 * std::int64_t{area} ? best : std::nullopt;
}

std::vector<Anchor> anchorsOf(const Board& board, const Tray& tray, int piece, Meter& meter) {
    const std::vector<Shape> orientations = orientationsIn(tray, tray.pieces[piece].cells);
    std::vector<Motion> symmetries = symmetriesOf(board, tray);
    // Where pieces do not flip or turn, a symmetry may swap this one with another.
    std::erase_if(symmetries, [&](const Motion& motion) {
        return std::count(orientations.begin(), orientations.end(), imageOf(orientations[0], motion.turn, tray.grid)) ==
               0;
    });
    std::vector<Anchor> anchors;
    for (const Shape& shape : orientations) {
        const Stencil stencil(board, shape);
        const auto addIfFirstOfItsImages = [&](Cell corner, Index) {
            meter.spend(200 * std::ssize(shape));
            const Placement placement = placementAt(piece, shape, corner);
            int alike = 0;
            for (const Motion& motion : symmetries) {
                const std::vector<Cell> image = motion(placement.cells);
                if (image < placement.cells) return;
                alike += image == placement.cells ? 1 : 0;
            }
            anchors.push_back({placement, static_cast<int>(symmetries.size()) / alike});
        };
        for (int row = 0; row < stencil.rows(); ++row)
            stencil.forEachFitIn(row, addIfFirstOfItsImages);
    }
    return anchors;
}

mpz_class countAround(const std::vector<Anchor>& anchors, const Board& board, const Tray& tray, Meter& meter) {
    const int workers = std::clamp(static_cast<int>(anchors.size()), 1, meter.threads());
    std::atomic<std::size_t> next = 0;
    const auto work = [&](bool reports) {
        mpz_class sum;
        try {
            for (std::size_t at = next++; at < anchors.size(); at = next++) {
                const double share = 1.0 / static_cast<double>(anchors.size());
                Meter own(meter, workers, reports, share * static_cast<double>(at), share);
                const Remainder left = remainderAfter(board, tray, {anchors[at].placement}).value();
                sum += anchors[at].images * countInOne(left.board, left.tray, false, own);
                // A meter belongs to one thread, so only work that is not shared adds up.
                if (workers == 1) meter.spend(own.spent());
            }
        } catch (...) {
            next = anchors.size();
            throw;
        }
        return sum;
    };
    std::vector<std::future<mpz_class>> helpers;
    for (int helper = 1; helper < workers; ++helper)
        helpers.push_back(std::async(std::launch::async, work, false));
    mpz_class total = work(true);
    for (std::future<mpz_class>& helper : helpers)
        total += helper.get();
    return total;
}

} // namespace

mpz_class countAll(const Board& board, const Tray& tray, bool faultFree, Meter& meter) {
    constexpr int kMostCellsSplit = 4096;
    const int area = board.count(Square::Free);
    const std::optional<int> piece = faultFree || area > kMostCellsSplit ? std::nullopt : splittingPieceOf(tray, area);
    if (!piece) return countInOne(board, tray, faultFree, meter);
    return countAround(anchorsOf(board, tray, *piece, meter), board, tray, meter);
}

} // namespace dominoscope::pieces
