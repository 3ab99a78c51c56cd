#include "core/pieces/optima/patterns/regions.h"

#include "core/pieces/optima/bounds/checkers.h"
#include "core/pieces/optima/patterns/hitting.h"
#include "core/pieces/search/board_cover.h"
#include "core/pieces/tray/symmetry.h"

#include <bit>
#include <map>
#include <unordered_map>

namespace dominoscope::pieces::optima {

namespace {

/// The fewest cells that block each small box of a board. Boxes with the same free cells are worked out once.
class Needs {
public:
    Needs(const Board& board, const Tray& tray, Meter& meter)
        : board_(board), tray_(tray), meter_(meter), area_(board.count(Square::Free)) {}

    /// A bit for each cell of the box, in reading order. None if the search was too long, or the box is no true part.
    std::uint64_t blockOf(const Box& box) {
        constexpr std::int64_t kWork = 8'000'000;
        const int cells = box.rows * box.columns;
        meter_.spend(30 + 3 * cells);
        std::uint64_t free = 0;
        for (int at = 0; at < cells; ++at)
            free |= std::uint64_t{board_[cellOf(box, at)] == Square::Free} << at;
        if (std::popcount(free) == area_) return 0;
        const auto [known, isNew] = blocks_.try_emplace(free << 16 | box.rows << 8 | box.columns);
        if (!isNew) return known->second;
        std::vector<std::uint64_t> places = placesIn(box);
        std::erase_if(places, [&](std::uint64_t place) { return (place & ~free) != 0; });
        const Hitting hitting = lightestHitting(std::move(places), std::vector(cells, 1), cells + 1, kWork, meter_);
        return known->second = hitting.complete ? hitting.bits.value_or(0) : 0;
    }
    int needOf(const Box& box) { return std::popcount(blockOf(box)); }

    Regions regionsOf(const std::vector<Box>& boxes) {
        Regions regions;
        std::map<Shape, std::size_t> known;
        for (const Box& box : boxes) {
            const std::uint64_t block = blockOf(box);
            if (block == 0) continue;
            std::vector<Cell> cells;
            Cell corner{kAnyNumber, kAnyNumber};
            for (int at = 0; at < box.rows * box.columns; ++at) {
                if (board_[cellOf(box, at)] != Square::Free) continue;
                cells.push_back(cellOf(box, at));
                corner = {std::min(corner.row, cells.back().row), std::min(corner.column, cells.back().column)};
            }
            meter_.spend(40 * std::ssize(cells));
            const auto [place, isNew] = known.try_emplace(shapeOf(std::move(cells)), regions.parts.size());
            const Cell shift{box.corner.row - corner.row, box.corner.column - corner.column};
            if (isNew) regions.parts.push_back(partOf(place->first, {shift, box.rows, box.columns}, block));
            regions.parts[place->second].corners.push_back(corner);
            regions.total += std::popcount(block);
        }
        return regions;
    }

private:
    static Cell cellOf(const Box& box, int at) {
        return {box.corner.row + at / box.columns, box.corner.column + at % box.columns};
    }

    [[nodiscard]] Part partOf(const Shape& shape, const Box& box, std::uint64_t block) const {
        Part part{shape, std::popcount(block)};
        Board alone(heightOf(shape), widthOf(shape), Square::Blocked);
        for (const Cell cell : shape)
            alone[cell] = Square::Free;
        for (block ^= std::bit_floor(block); block != 0; block &= block - 1) {
            part.tooFew.push_back(cellOf(box, std::countr_zero(block)));
            alone[part.tooFew.back()] = Square::Blocked;
        }
        part.room = findRoom(alone, tray_).value_or(Placement());
        return part;
    }

    const std::vector<std::uint64_t>& placesIn(const Box& box) {
        const auto [known, isNew] = places_.try_emplace({box.rows, box.columns});
        if (!isNew) return known->second;
        const BoardCover cover(Board(box.rows, box.columns), tray_, false, meter_);
        known->second.resize(cover.optionCount());
        for (int option = 0; option < cover.optionCount(); ++option) {
            for (const Cell cell : cover.placementOf(option).cells)
                known->second[option] |= std::uint64_t{1} << (cell.row * box.columns + cell.column);
        }
        return known->second;
    }

    const Board& board_;
    const Tray& tray_;
    Meter& meter_;
    int area_;
    std::map<std::pair<int, int>, std::vector<std::uint64_t>> places_;
    std::unordered_map<std::uint64_t, std::uint64_t> blocks_;
};

std::vector<Box> gridOn(const Box& whole, int rows, int columns) {
    std::vector<Box> boxes;
    for (int row = 0; row < whole.rows; row += rows) {
        for (int column = 0; column < whole.columns; column += columns) {
            boxes.push_back({{whole.corner.row + row, whole.corner.column + column},
                             std::min(rows, whole.rows - row),
                             std::min(columns, whole.columns - column)});
        }
    }
    return boxes;
}

/// The best way to cut a box right across, again and again, into parts of at most `largest` cells.
class Guillotine {
public:
    Guillotine(const Box& whole, int largest, Needs& needs, std::int64_t until, Meter& meter)
        : whole_(whole), largest_(largest), needs_(needs), until_(until), meter_(meter),
          choices_(static_cast<std::size_t>(whole.rows * whole.columns) * whole.rows * whole.columns) {}

    void cut(const Box& box, std::vector<Box>& parts) {
        const int at = choiceFor(box).cut;
        if (at == 0) {
            if (choiceFor(box).need > 0) parts.push_back(box);
            return;
        }
        for (const Box& half : halvesOf(box, at))
            cut(half, parts);
    }

private:
    /// A cut below so many rows, or if negative, after so many columns.
    struct Choice {
        std::int16_t need = -1;
        std::int16_t cut = 0;
    };

    static std::array<Box, 2> halvesOf(const Box& box, int at) {
        const Cell corner = box.corner;
        if (at > 0)
            return {{{corner, at, box.columns}, {{corner.row + at, corner.column}, box.rows - at, box.columns}}};
        return {{{corner, box.rows, -at}, {{corner.row, corner.column - at}, box.rows, box.columns + at}}};
    }

    Choice choiceFor(const Box& box) {
        const int place =
            (box.corner.row - whole_.corner.row) * whole_.columns + box.corner.column - whole_.corner.column;
        Choice& best = choices_[(place * whole_.rows + box.rows - 1) * whole_.columns + box.columns - 1];
        if (best.need >= 0) return best;
        meter_.spend(16 * (box.rows + box.columns));
        best.need = 0;
        for (int at = box.rows - 1; at > -box.columns; --at) {
            if (at == 0) continue;
            const std::array<Box, 2> halves = halvesOf(box, at);
            const int need = choiceFor(halves[0]).need + choiceFor(halves[1]).need;
            if (need > best.need) best = {static_cast<std::int16_t>(need), static_cast<std::int16_t>(at)};
        }
        const int whole = box.rows * box.columns <= largest_ && meter_.spent() < until_ ? needs_.needOf(box) : 0;
        if (whole > best.need) best = {static_cast<std::int16_t>(whole), 0};
        return best;
    }

    Box whole_;
    int largest_;
    Needs& needs_;
    std::int64_t until_;
    Meter& meter_;
    std::vector<Choice> choices_;
};

} // namespace

Regions findRegions(const Board& board, const Tray& tray, int enough, Meter& meter) {
    constexpr int kMostCellsCut = 600;
    constexpr std::int64_t kWork = 200'000'000;
    const std::int64_t until = meter.spent() + kWork + std::int64_t{150} * board.area();
    const Box whole = boxOf(board);
    Needs needs(board, tray, meter);
    std::vector<Box> best;
    int bestNeed = 0;
    const auto attempt = [&](std::vector<Box> boxes) {
        int need = 0;
        for (const Box& box : boxes) {
            if (meter.spent() > until + kWork) return;
            need += needs.needOf(box);
        }
        if (need > bestNeed) std::tie(bestNeed, best) = std::pair(need, std::move(boxes));
    };
    const auto goesOn = [&] { return bestNeed < enough && meter.spent() < until; };
    int cells = 2;
    for (const int largest : {9, 12, 16, 20, 25, kMaxPartCells}) {
        for (; cells <= largest; ++cells) {
            for (int rows = 1; rows <= std::min(cells, whole.rows) && goesOn(); ++rows) {
                if (cells % rows == 0 && cells / rows <= whole.columns) attempt(gridOn(whole, rows, cells / rows));
            }
        }
        if (!goesOn() || whole.rows == 0 || whole.rows * whole.columns > kMostCellsCut) continue;
        std::vector<Box> parts;
        Guillotine(whole, largest, needs, until, meter).cut(whole, parts);
        attempt(std::move(parts));
    }
    return needs.regionsOf(best);
}

} // namespace dominoscope::pieces::optima
