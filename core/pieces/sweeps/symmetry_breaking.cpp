#include "core/pieces/sweeps/symmetry_breaking.h"

#include "core/pieces/search/position.h"

#include <numeric>

namespace dominoscope::pieces {

namespace {

/// Of the ways to cover a cell or lay a single piece, it keeps one of each kind. A way that has symmetries of its own
/// is laid, and the rest is split by those.
class SymmetryBreaker {
public:
    using Group = std::vector<const Symmetry*>;

    SymmetryBreaker(const Cover& cover, Meter& meter) : cover_(cover), meter_(meter), position_(cover, meter) {}

    void split(const Group& group, int images) {
        constexpr std::size_t kMostLaid = 2;
        if (position_.isLost()) return;
        Sector sector{position_.laid(), images, std::vector<std::uint8_t>(cover_.optionCount(), 1)};
        if (group.size() == 1 || position_.isFull()) return sectors.push_back(std::move(sector));
        const Pivot pivot = bestPivotFor(group);
        sector.weighted = pivot.item;
        bool anyLeft = false;
        std::vector<bool> seen(cover_.optionCount());
        for (const int option : pivot.ways) {
            sector.weights[option] = 0;
            if (seen[option]) continue;
            Group own;
            for (const Symmetry* symmetry : pivot.keptBy) {
                meter_.spend(300);
                const int image = cover_.imageOf(option, *symmetry);
                seen[image] = true;
                if (image == option) own.push_back(symmetry);
            }
            const int alike = static_cast<int>(pivot.keptBy.size() / own.size());
            if (own.size() == 1 || sector.laid.size() == kMostLaid) {
                sector.weights[option] = static_cast<std::uint8_t>(alike);
                anyLeft = true;
                continue;
            }
            position_.lay(option);
            split(own, images * alike);
            position_.undo();
        }
        if (anyLeft) sectors.push_back(std::move(sector));
    }

    std::vector<Sector> sectors;

private:
    /// A cell or a piece of which each solution holds exactly one more way.
    struct Pivot {
        int item = -1;
        Group keptBy;
        std::vector<int> ways;
    };

    [[nodiscard]] Pivot bestPivotFor(const Group& group) const {
        Pivot best;
        const auto consider = [&](int item, std::vector<int> ways, auto keeps) {
            meter_.spend(std::ssize(ways) + 10 * std::ssize(group));
            std::erase_if(ways, [&](int option) { return !position_.isOpen(option); });
            if (best.keptBy.size() == group.size() && ways.size() >= best.ways.size()) return;
            Group keptBy;
            std::copy_if(group.begin(), group.end(), std::back_inserter(keptBy), keeps);
            if (std::pair(keptBy.size(), best.ways.size()) > std::pair(best.keptBy.size(), ways.size()))
                best = {item, std::move(keptBy), std::move(ways)};
        };
        for (int piece = 0; piece < cover_.pieceCount(); ++piece) {
            const auto isOfPiece = [&](int option) { return cover_.pieceOf(option) == piece; };
            const Cover::Quota& quota = cover_.quotaOf(piece);
            if (quota.least != 1 || quota.most != 1 ||
                std::any_of(position_.laid().begin(), position_.laid().end(), isOfPiece))
                continue;
            const int first = cover_.firstOptionOf(piece);
            std::vector<int> ways(cover_.firstOptionOf(piece + 1) - first);
            std::iota(ways.begin(), ways.end(), first);
            // Where pieces do not flip or turn, a symmetry may swap this one with another.
            consider(cover_.cellCount() + piece, std::move(ways),
                     [&](const Symmetry* symmetry) { return isOfPiece(cover_.imageOf(first, *symmetry)); });
        }
        for (int cell = 0; cell < cover_.cellCount(); ++cell) {
            if (position_.isCovered(cell)) continue;
            consider(cell, {cover_.holdersOf(cell).begin(), cover_.holdersOf(cell).end()},
                     [&](const Symmetry* symmetry) { return (*symmetry)[cell] == cell; });
        }
        return best;
    }

    const Cover& cover_;
    Meter& meter_;
    Position position_;
};

} // namespace

std::vector<Sector> sectorsOf(const Cover& cover, const std::vector<Symmetry>& symmetries, Meter& meter) {
    SymmetryBreaker::Group group;
    for (const Symmetry& symmetry : symmetries)
        group.push_back(&symmetry);
    SymmetryBreaker breaker(cover, meter);
    breaker.split(group, 1);
    return std::move(breaker.sectors);
}

} // namespace dominoscope::pieces
