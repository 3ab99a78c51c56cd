#include "core/formats/voxel_puzzle.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/board/shapes.h"
#include "core/formats/reading_note.h"
#include "core/text/text.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// Layer, row and column.
using Voxel = std::array<int, 3>;

struct Voxels {
    std::vector<Voxel> filled;
    std::vector<Voxel> optional;
    std::set<int> colors;
    int line = 0;
};

Result<Voxels> voxelsOf(const VoxelShape& shape, std::size_t most) {
    const std::int64_t inLayer = std::int64_t{shape.size.row} * shape.size.column;
    const auto isVoxel = [](char symbol) { return isOneOf(symbol, "#+_"); };
    const std::int64_t count = std::count_if(shape.voxels.begin(), shape.voxels.end(), isVoxel);
    if (const std::size_t stray = shape.voxels.find_first_not_of("#+_0123456789 \t\r\n"); stray != std::string::npos)
        return refuse(say("unexpected %1; a voxel is #, + or _", {asIs(quote(characterAt(shape.voxels, stray)))}),
                      shape.line);
    if (inLayer > kMaxFileBytes || count != inLayer * shape.size.layer)
        return refuse(say("this shape has %1, but its size is %2 × %3 × %4",
                          {sayOf(count, "%n voxel", "%n voxels"), shape.size.column, shape.size.row, shape.size.layer}),
                      shape.line);
    Voxels voxels{.line = shape.line};
    std::int64_t index = 0;
    for (std::size_t at = 0; at < shape.voxels.size(); ++at) {
        const char symbol = shape.voxels[at];
        if (!isVoxel(symbol) || (++index, symbol == '_')) continue;
        if (voxels.filled.size() + voxels.optional.size() == most)
            return refuseAsTooLarge(say("this shape is past the limit of %1 cells", {most}), shape.line);
        (symbol == '#' ? voxels.filled : voxels.optional)
            .push_back({static_cast<int>((index - 1) / inLayer),
                        static_cast<int>((index - 1) % inLayer / shape.size.column),
                        static_cast<int>((index - 1) % shape.size.column)});
        const std::string_view rest = std::string_view(shape.voxels).substr(at + 1, 3);
        if (const auto color = parseInteger(rest.substr(0, rest.find_first_not_of("0123456789"))); color > 0)
            voxels.colors.insert(static_cast<int>(*color));
    }
    return voxels;
}

/// Moves them to the corner, and gives their size.
Voxel moveHome(std::vector<Voxel>& voxels) {
    Voxel size{};
    for (std::size_t axis = 0; axis < size.size() && !voxels.empty(); ++axis) {
        const auto [first, last] =
            std::minmax_element(voxels.begin(), voxels.end(),
                                [&](const Voxel& one, const Voxel& other) { return one[axis] < other[axis]; });
        const int least = (*first)[axis];
        size[axis] = (*last)[axis] - least + 1;
        for (Voxel& voxel : voxels)
            voxel[axis] -= least;
    }
    return size;
}

bool isFlat(std::vector<Voxel>& voxels) {
    const Voxel size = moveHome(voxels);
    return std::find(size.begin(), size.end(), 1) != size.end();
}

/// On squares, a shape that stands upright is laid down.
Result<std::vector<Cell>> cellsOn(Grid grid, Voxels shape) {
    const Voxel size = moveHome(shape.filled);
    const auto thin = grid == kCubes ? 0 : std::find(size.begin(), size.end(), 1) - size.begin();
    const auto siteOf = [&](const Voxel& voxel) {
        return thin == 3 ? Site{} : Site{voxel[thin], voxel[thin == 0 ? 1 : 0], voxel[thin == 2 ? 1 : 2]};
    };
    if (const Result<void> fits = checkBoardSize(grid, siteOf(size), shape.line); !fits) return failureOf(fits);
    std::vector<Cell> cells(shape.filled.size());
    std::transform(shape.filled.begin(), shape.filled.end(), cells.begin(),
                   [&](const Voxel& voxel) { return cellOf(siteOf(voxel)); });
    return cells;
}

class ProblemReader {
public:
    ProblemReader(const VoxelPuzzle& puzzle, const VoxelProblem& problem) : puzzle_(puzzle), problem_(problem) {}

    Result<BoardAndPieces> read(std::optional<Grid> asked) {
        if (const Result<void> taken = takeShapes().and_then([&] { return settleOptionalCells(); }); !taken)
            return failureOf(taken);
        const bool areFlat = isFlat(result_.filled) && std::all_of(pieces_.begin(), pieces_.end(), [](auto& piece) {
                                 return isFlat(piece.first.filled);
                             });
        const Grid grid = asked.value_or(areFlat ? kSquares : kCubes);
        if (grid != kCubes && (grid != kSquares || !areFlat))
            return refuse(say("this puzzle cannot be set on the grid of %1", {asIs(nameOf(grid))}), problem_.line);
        const Result<std::vector<Cell>> cells = cellsOn(grid, result_);
        if (!cells) return failureOf(cells);
        return trayOn(grid, std::ssize(*cells)).map([&](pieces::Tray tray) {
            BoardReading reading{Board(grid, pieces::sizeOf(*cells, grid), Square::Blocked), problem_.name};
            for (const Cell cell : *cells)
                reading.board[cell] = Square::Free;
            remarks_.insert(remarks_.begin(),
                            say("the pieces of this BurrTools puzzle are %1", {shortenedListOf(tray)}));
            if (grid == kCubes) remarks_.push_back(say("whether an assembly can be taken apart is not checked"));
            reading.remarks = std::move(remarks_);
            reading.notes = {english(noteOn(reading.board, reading.remarks))};
            return BoardAndPieces{std::move(reading), std::move(tray)};
        });
    }

private:
    Result<Voxels> shapeNumbered(int number, std::size_t most) const {
        if (number < 0 || number >= std::ssize(puzzle_.shapes))
            return refuse(say("this problem lacks its result, or names a shape that is not there"), problem_.line);
        Result<Voxels> voxels = voxelsOf(puzzle_.shapes[number], most);
        if (voxels && voxels->filled.empty() && voxels->optional.empty())
            return refuse(say("this shape is empty"), voxels->line);
        return voxels;
    }

    Result<void> takeShapes() {
        constexpr std::size_t kMostUses = 1000;
        constexpr std::size_t kMostResultCells = 1 << 20;
        if (problem_.pieces.size() > kMostUses)
            return refuseAsTooLarge(say("a tray may have at most %1 different pieces", {asIs(pieces::kMaxTrayPieces)}),
                                    problem_.line);
        Result<Voxels> result = shapeNumbered(problem_.result, kMostResultCells);
        if (!result) return failureOf(result);
        result_ = std::move(*result);
        for (const VoxelProblem::Use& use : problem_.pieces) {
            if (use.least > use.most)
                return refuse(say("the range from %1 to %2 is empty", {asIs(use.least), asIs(use.most)}),
                              problem_.line);
            if (use.most == 0) continue;
            Result<Voxels> piece = shapeNumbered(use.shape, pieces::kMaxPieceCells);
            if (!piece) return failureOf(piece);
            if (!piece->optional.empty())
                return refuse(say("optional cells (+) in a piece are not supported"), piece->line);
            if (isHeldByColors(*piece))
                return refuse(say("color constraints are not supported, and this piece has a color that may not lie on "
                                  "all of the result's"),
                              piece->line);
            pieces_.emplace_back(std::move(*piece), use);
        }
        if (pieces_.empty()) return refuse(say("this problem has no pieces"), problem_.line);
        return {};
    }

    [[nodiscard]] bool isHeldByColors(const Voxels& piece) const {
        return std::any_of(piece.colors.begin(), piece.colors.end(), [&](int own) {
            return std::any_of(result_.colors.begin(), result_.colors.end(), [&](int other) {
                return !problem_.allowedColors.contains({own, other});
            });
        });
    }

    /// They are no trouble if the pieces must fill all of them or none, or if no cell has to be filled.
    Result<void> settleOptionalCells() {
        std::vector<Voxel>& optional = result_.optional;
        if (optional.empty()) return {};
        std::int64_t least = 0;
        std::int64_t most = 0;
        bool hasSingle = false;
        for (const auto& [shape, use] : pieces_) {
            least += std::ssize(shape.filled) * use.least;
            most += std::ssize(shape.filled) * use.most;
            hasSingle = hasSingle || shape.filled.size() == 1;
        }
        const std::int64_t holes = std::ssize(result_.filled) + std::ssize(optional) - least;
        // BurrTools heeds the limit on holes only where the number of pieces is open.
        const bool allowsHoles = least == most || !problem_.mostHoles;
        if (most <= std::ssize(result_.filled) && allowsHoles) {
            remarks_.push_back(say("the pieces have no cells to spare, so the optional cells stay empty"));
            return {};
        }
        if (holes <= 0 || (least != most && problem_.mostHoles == 0)) {
            remarks_.push_back(say("the optional cells must all be filled"));
        } else if (result_.filled.empty() && !hasSingle && allowsHoles) {
            remarks_.push_back(say("all cells are optional, so a piece of one cell stands for each that stays empty"));
            const auto count = static_cast<int>(holes);
            pieces_.emplace_back(Voxels{{Voxel{}}}, VoxelProblem::Use{0, least == most ? count : 0, count});
        } else {
            return refuse(
                say("a result with optional cells (+), of which only some are to be filled, is not supported"),
                result_.line);
        }
        result_.filled.insert(result_.filled.end(), optional.begin(), optional.end());
        return {};
    }

    Result<pieces::Tray> trayOn(Grid grid, std::int64_t cells) {
        pieces::Tray tray{.grid = grid};
        for (const auto& [shape, use] : pieces_) {
            // BurrTools has no word for any number, so as many as fit stands for it.
            const bool isEndless = use.least < use.most && use.most >= cells / std::ssize(shape.filled);
            Result<std::vector<Cell>> own = cellsOn(grid, shape);
            Result<void> added =
                own ? addToTray(tray, std::move(*own), use.least, isEndless ? pieces::kAnyNumber : use.most)
                    : failureOf(own);
            if (added) continue;
            added.error().line = shape.line;
            return failureOf(added);
        }
        return pieces::checkTray(tray).map([&] { return tray; });
    }

    const VoxelPuzzle& puzzle_;
    const VoxelProblem& problem_;
    Voxels result_;
    std::vector<std::pair<Voxels, VoxelProblem::Use>> pieces_;
    std::vector<Phrase> remarks_;
};

template <class IsFilled>
VoxelShape voxelShapeOf(Site size, std::string name, IsFilled isFilled) {
    VoxelShape shape{size, std::move(name)};
    for (const Cell cell : pieces::brickShape(size.layer, size.row, size.column))
        shape.voxels += isFilled(cell) ? '#' : '_';
    return shape;
}

} // namespace

Result<BoardAndPieces> readProblem(const VoxelPuzzle& puzzle, int problem, std::optional<Grid> grid) {
    return ProblemReader(puzzle, puzzle.problems[problem]).read(grid);
}

Result<VoxelPuzzle> voxelPuzzleOf(const Board& board, const pieces::Tray& tray) {
    // BurrTools keeps the number of a piece in 16 bits.
    constexpr int kMostCopies = 65'535;
    const Grid grid = board.grid();
    if (grid != kSquares && grid != kCubes)
        return refuse(say("a BurrTools puzzle is written only for squares and cubes, and this board is of %1",
                          {asIs(nameOf(grid))}));
    const int cells = board.count(Square::Free);
    if (cells == 0) return refuse(say("a BurrTools puzzle needs a free cell"));
    if (cells > kMostCopies)
        return refuseAsTooLarge(say("a BurrTools puzzle is written for at most %1 cells", {kMostCopies}));
    VoxelPuzzle puzzle{{}, {{}}};
    const pieces::Tray merged = pieces::withTwinsMerged(tray);
    for (const pieces::Piece& piece : merged.pieces) {
        if (piece.most == 0) continue;
        if (pieces::orientationsIn(tray, piece.cells).size() <
            pieces::orientationsOf(piece.cells, grid == kSquares, grid).size())
            return refuse(say("BurrTools turns pieces in space, so it cannot keep %1 from turning or flipping",
                              {asIs(piece.name)}));
        if (piece.least > kMostCopies)
            return refuseAsTooLarge(say("a number of pieces may be at most %1", {kMostCopies}));
        const int most = std::clamp(cells / piece.size(), std::min(std::max(piece.least, 1), piece.most), piece.most);
        puzzle.problems[0].pieces.push_back({static_cast<int>(puzzle.shapes.size()), piece.least, most});
        puzzle.shapes.push_back(voxelShapeOf(pieces::sizeOf(piece.cells, grid), piece.name, [&](Cell cell) {
            return std::binary_search(piece.cells.begin(), piece.cells.end(), cell);
        }));
    }
    puzzle.problems[0].result = static_cast<int>(puzzle.shapes.size());
    puzzle.shapes.push_back(voxelShapeOf(board.size(), {}, [&](Cell cell) { return board[cell] == Square::Free; }));
    return puzzle;
}

} // namespace dominoscope
