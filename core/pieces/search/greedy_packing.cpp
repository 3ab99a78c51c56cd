#include "core/pieces/search/greedy_packing.h"

#include "core/pieces/search/board_cover.h"
#include "core/pieces/search/retiling.h"
#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces {

namespace {

/// The room that a demanded piece takes from the other demanded ones. Ragged pieces waste more than their boxes do.
enum class Room : std::uint8_t { Outline, OwnBox, LargestBox };

class GreedyPacker {
public:
    GreedyPacker(const Board& board, const Tray& tray, Meter& meter) : left_(board), tray_(tray), meter_(meter) {}

    std::optional<Tiling> run(Room room) {
        if (!layDemanded(room)) return std::nullopt;
        const std::ptrdiff_t demanded = std::ssize(laid_);
        const std::vector<Stamp> stamps = stampsWith(Room::Outline);
        const auto isLeft = [](const Piece& piece) { return piece.most > 0; };
        for (Index at = left_.firstIndex(); at < left_.endIndex(); ++at) {
            if (left_.isFree(at) && !layFirstFit(stamps, left_, left_.cellAt(at), isLeft)) return std::nullopt;
        }
        std::sort(laid_.begin(), laid_.begin() + demanded, beginsBefore);
        std::inplace_merge(laid_.begin(), laid_.begin() + demanded, laid_.end(), beginsBefore);
        return std::move(laid_);
    }

private:
    struct Stamp {
        Form form;
        Shape room;
    };

    /// Those that take the most room come first.
    [[nodiscard]] std::vector<Stamp> stampsWith(Room room) const {
        std::vector<Stamp> stamps;
        Site largest;
        for (Form& form : formsOf(tray_)) {
            const Site size = sizeOf(form.cells, tray_.grid);
            if (room != Room::Outline && tray_.pieces[form.piece].least == 0) continue;
            if (stamps.empty() || stamps.back().form.piece != form.piece) {
                largest = {std::max(largest.layer, size.layer), std::max(largest.row, size.row),
                           std::max(largest.column, size.column)};
            } else if (room == Room::LargestBox) {
                continue;
            }
            Shape taken = room == Room::OwnBox ? brickShape(size.layer, size.row, size.column) : form.cells;
            stamps.push_back({std::move(form), std::move(taken)});
        }
        for (Stamp& stamp : stamps) {
            if (room == Room::LargestBox) stamp.room = brickShape(largest.layer, largest.row, largest.column);
        }
        std::stable_sort(stamps.begin(), stamps.end(),
                         [](const Stamp& one, const Stamp& other) { return one.room.size() > other.room.size(); });
        return stamps;
    }

    bool layDemanded(Room room) {
        const auto isDemanded = [](const Piece& piece) { return piece.least > 0; };
        const auto isDone = [&] { return std::none_of(tray_.pieces.begin(), tray_.pieces.end(), isDemanded); };
        if (isDone()) return true;
        const std::vector<Stamp> stamps = stampsWith(room);
        Board untaken = left_;
        for (Index at = untaken.firstIndex(); at < untaken.endIndex(); ++at) {
            if (untaken.isFree(at) && layFirstFit(stamps, untaken, untaken.cellAt(at), isDemanded) && isDone())
                return true;
        }
        return false;
    }

    /// The piece's room begins at `first`, and is taken from `untaken`.
    template <class Wanted>
    bool layFirstFit(const std::vector<Stamp>& stamps, Board& untaken, Cell first, Wanted isWanted) {
        for (const Stamp& stamp : stamps) {
            meter_.spend(8);
            Piece& piece = tray_.pieces[stamp.form.piece];
            const Cell shift = shiftBetween(stamp.room[0], first);
            const auto isFree = [&](Cell own) {
                const Cell cell = shifted(own, shift);
                return untaken.contains(cell) && untaken[cell] == Square::Free;
            };
            if (!isWanted(piece) || !tray_.grid.allowsShift(shift) ||
                !std::all_of(stamp.room.begin(), stamp.room.end(), isFree))
                continue;
            meter_.spend(30 + 4 * std::ssize(stamp.room));
            for (const Cell own : stamp.room)
                untaken[shifted(own, shift)] = Square::Blocked;
            laid_.push_back(placementAt(stamp.form.piece, stamp.form.cells, shift));
            meter_.require(bytes_ += bytesOf(laid_.back()));
            for (const Cell cell : laid_.back().cells)
                left_[cell] = Square::Blocked;
            takeFrom(piece, 1);
            return true;
        }
        return false;
    }

    Board left_;
    Tray tray_;
    Meter& meter_;
    Tiling laid_;
    std::int64_t bytes_ = 0;
};

} // namespace

std::optional<Tiling> tileGreedily(const Board& board, const Tray& tray, Meter& meter) {
    const bool demands =
        std::any_of(tray.pieces.begin(), tray.pieces.end(), [](const Piece& piece) { return piece.least > 0; });
    for (const Room room : {Room::Outline, Room::OwnBox, Room::LargestBox}) {
        std::optional<Tiling> tiling = GreedyPacker(board, tray, meter).run(room);
        if (tiling || !demands) return tiling;
    }
    return std::nullopt;
}

} // namespace dominoscope::pieces
