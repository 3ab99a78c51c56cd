#include "app/scenes/box/box_model.h"

#include "app/paint/face_map.h"
#include "core/problems/castle/mesher.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace dominoscope::app {

namespace {

/// Looking along a gap, one sees to the far side of a small box.
constexpr std::size_t kMostCubesDrawnInside = 125;
constexpr QRgb kCoreColor = 0xff50545c;
/// As glass, the walls never hide a piece.
constexpr int kWallAlpha = 250;

QVector3D centerOfCube(Cell cell) {
    return cornerOfCube(cell) + QVector3D(0.5, 0.5, 0.5);
}

/// The surface of `cells` by the castle's mesher, which merges like faces. `faceOf` makes that of one cube.
template <class ColorOf, class FaceOf>
Mesh mergedSurface(std::vector<Cell> cells, const Board& board, castle::MeshOptions options, ColorOf colorOf,
                   FaceOf faceOf) {
    const auto keyOf = [](Cell cell) { return std::array{cubeOf(cell).layer, -cell.row, cell.column}; };
    std::sort(cells.begin(), cells.end(), [&](Cell one, Cell other) { return keyOf(one) < keyOf(other); });
    std::vector<int> numbers(board.slotCount(), castle::kNoCube);
    castle::CubeGrid grid;
    for (const Cell cell : cells) {
        numbers[board.indexOf(cell)] = grid.size();
        grid.cubes.push_back({{cell.column, -cubeOf(cell).row, cubeOf(cell).layer}, colorOf(cell)});
    }
    for (const Cell cell : cells) {
        auto& neighbors = grid.neighbors.emplace_back();
        for (int side = 0; side < castle::kFaceCount; ++side) {
            const Cell beside = cubeBeside(cell, side);
            neighbors[side] = board.contains(beside) ? numbers[board.indexOf(beside)] : castle::kNoCube;
        }
    }
    Mesh mesh;
    for (const castle::Quad& quad : castle::mesh(grid, std::vector<std::uint8_t>(cells.size(), 1), options)) {
        Face& face = mesh.emplace_back(faceOf(cells[quad.cube], quad.face));
        face.width = static_cast<float>(quad.width);
        face.height = static_cast<float>(quad.height);
    }
    return mesh;
}

} // namespace

BoxModel::BoxModel(const Board& board, Filling filling)
    : board_(board), filling_(std::move(filling)), owners_(board.slotCount(), kNone) {
    const Site size = board.size();
    const QVector3D half = QVector3D(size.column, size.row, size.layer) / 2;
    middle_ = half * QVector3D(1, -1, 1);
    const QVector3D spread(filling_.pieces.empty() ? 0 : 1, filling_.pieces.empty() ? 0 : 1, 1);
    const bool spreadsCubes = filling_.isClosed || filling_.pieces.empty();
    QVector3D reach = half + (half - QVector3D(0.5, 0.5, 0.5)) * spread * (spreadsCubes ? filling_.apart : 0);

    for (int row = 0; row < board.rows(); ++row) {
        for (Cell cell{row, 0}; board.contains(cell); ++cell.column) {
            if (board[cell] == Square::Blocked) continue;
            cells_.push_back(cell);
            if (filling_.isClosed) owners_[board.indexOf(cell)] = kLoose;
        }
    }
    float highest = 0;
    for (const Filling::Piece& piece : filling_.pieces) {
        QVector3D sum;
        for (const Cell cell : piece.cells) {
            owners_[board.indexOf(cell)] = static_cast<int>(pieceOffsets_.size());
            sum += centerOfCube(cell) - middle_;
        }
        pieceOffsets_.push_back(sum / static_cast<float>(piece.cells.size()) * filling_.apart - middle_ +
                                QVector3D(0, 0, piece.height));
        highest = std::max(highest, piece.height);
        for (const Cell cell : piece.cells) {
            const QVector3D center = centerOfCube(cell) + pieceOffsets_.back() - QVector3D(0, 0, piece.height);
            for (int axis = 0; axis < 3; ++axis)
                reach[axis] = std::max(reach[axis], std::abs(center[axis]) + 0.5F);
        }
    }
    hull_.add(-reach, reach);

    whole_.moving = looseCubes();
    // What is buried is one dark core. It comes first, so that a renderer spends nothing on all that it hides.
    std::vector<Cell> buried;
    if (filling_.apart == 0 && cells_.size() > kMostCubesDrawnInside)
        std::copy_if(cells_.begin(), cells_.end(), std::back_inserter(buried),
                     [&](Cell cell) { return owners_[board.indexOf(cell)] >= 0 && isBuried(cell); });
    Mesh drawn = mergedSurface(
        buried, board, {}, [](Cell) { return 0; },
        [&](Cell cell, int side) { return cubeFace(cornerOf(cell), side, kCoreColor); });
    drawn.insert(drawn.end(), whole_.moving.begin(), whole_.moving.end());
    for (std::size_t number = 0; number < filling_.pieces.size(); ++number) {
        const Filling::Piece& piece = filling_.pieces[number];
        addPiece(drawn, piece, pieceOffsets_[number], buried);
        for (const Cell cell : piece.cells) {
            for (int side = 0; side < castle::kFaceCount; ++side) {
                if (!staysBeside(cell, side)) whole_.moving.push_back(cubeFace(cornerOf(cell), side, piece.color));
            }
        }
    }
    figure_.still = std::make_shared<const Mesh>(std::move(drawn));
    if (!filling_.isClosed && (filling_.apart == 0 || filling_.pieces.empty()) &&
        !std::all_of(cells_.begin(), cells_.end(), [&](Cell cell) { return shows(cell); }))
        whole_.backdrop = figure_.backdrop = std::make_shared<const Mesh>(walls());
    whole_.radius = figure_.radius = hull_.radius() + highest;
    figure_.offGrid = !filling_.pieces.empty() && (filling_.apart > 0 || highest > 0);
}

QVector3D BoxModel::offsetOf(Cell cell) const {
    if (const int owner = board_.contains(cell) ? owners_[board_.indexOf(cell)] : kNone; owner >= 0)
        return pieceOffsets_[owner];
    const QVector3D away = (centerOfCube(cell) - middle_) * filling_.apart;
    return (filling_.pieces.empty() ? QVector3D(0, 0, away.z()) : away) - middle_;
}

QColor BoxModel::colorOf(Cell cell) const {
    const QRgb tint = filling_.tints.empty() ? 0 : filling_.tints[board_.indexOf(cell)];
    return tint != 0 ? tint : filling_.plain;
}

bool BoxModel::staysBeside(Cell cell, int side) const {
    const Cell beside = cubeBeside(cell, side);
    return shows(beside) && offsetOf(beside) == offsetOf(cell);
}

bool BoxModel::isBuried(Cell cell) const {
    // A gap lets one see a little way in, and so does a missing cube around the corner.
    for (int side = 0; side < castle::kFaceCount; ++side) {
        if (!staysBeside(cell, side)) return false;
        for (int next = 2 * (side / 2 + 1); next < castle::kFaceCount; ++next) {
            if (!staysBeside(cubeBeside(cell, side), next)) return false;
        }
    }
    return true;
}

void BoxModel::addPiece(Mesh& mesh, const Filling::Piece& piece, QVector3D offset,
                        const std::vector<Cell>& buried) const {
    const auto isInCore = [&](Cell cell) { return std::binary_search(buried.begin(), buried.end(), cell); };
    std::array<QRgb, castle::kFaceCount> shades{};
    for (int side = 0; side < castle::kFaceCount; ++side)
        shades[side] = shaded(piece.color, side);
    for (const Cell cell : piece.cells) {
        if (isInCore(cell)) continue;
        const CubeSides joined = joinsOf(cell, piece.cells);
        int seam = castle::kNoFace;
        for (int side = 0; side < castle::kFaceCount && piece.cells.size() == 2; ++side)
            seam = joined[side] ? side : seam;
        for (int side = 0; side < castle::kFaceCount; ++side) {
            if (isInCore(cubeBeside(cell, side))) continue;
            // In a piece's inner corner, a cube is wider than the one that it joins.
            if (joined[side] && (joined & ~joinsOf(cubeBeside(cell, side), piece.cells)).reset(side).none()) continue;
            Face& face = mesh.emplace_back(withGaps(cubeFace(cornerOfCube(cell) + offset, side, shades[side]), joined));
            face.seam = seamOn(side, seam);
        }
    }
}

Mesh BoxModel::meshOf(const Filling::Piece& piece) const {
    Mesh mesh;
    addPiece(mesh, piece, offsetOf(piece.cells.front()), {});
    return mesh;
}

Mesh BoxModel::looseCubes() const {
    std::vector<Cell> loose = cells_;
    std::erase_if(loose, [&](Cell cell) { return owners_[board_.indexOf(cell)] != kLoose; });
    const auto faceOf = [&](Cell cell, int side) {
        return cubeFace(cornerOf(cell), side, shaded(colorOf(cell), side));
    };
    if (filling_.apart == 0 || filling_.pieces.empty())
        return mergedSurface(
            std::move(loose), board_, {.separateLayers = filling_.apart > 0},
            [&](Cell cell) { return static_cast<int>(colorOf(cell).rgb() & RGB_MASK); }, faceOf);
    Mesh mesh;
    for (const Cell cell : loose) {
        for (int side = 0; side < castle::kFaceCount; ++side)
            mesh.push_back(faceOf(cell, side));
    }
    return mesh;
}

Mesh BoxModel::walls() const {
    return mergedSurface(
        cells_, board_, {.separateLayers = filling_.apart > 0}, [](Cell) { return 0; },
        [&](Cell cell, int side) {
            // The box's own face, seen from inside.
            Face wall = cubeFace(cornerOfCube(cell) + (filling_.apart > 0 ? offsetOf(cell) : -middle_), side,
                                 (shaded(filling_.plain, side ^ 1) & RGB_MASK) | qRgba(0, 0, 0, kWallAlpha));
            wall.side ^= 1U;
            return wall;
        });
}

std::optional<BoxModel::Aim> BoxModel::aimAt(QPointF units, const Projection& projection) const {
    const std::optional<FaceMap::Hit> hit = FaceMap::pick(whole_, projection, units);
    if (!hit) return {};
    const auto cellAround = [&](QVector3D center, bool shown) -> std::optional<Cell> {
        for (const Cell cell : cells_) {
            if (shows(cell) == shown && (centerOfCube(cell) + offsetOf(cell) - center).lengthSquared() < 1e-4)
                return cell;
        }
        return {};
    };
    if (const std::optional<Cell> cube = cellAround(hit->cube, true)) {
        const Cell beside = cubeBeside(*cube, hit->side);
        return Aim{*cube, board_.contains(beside) && !shows(beside) ? std::optional(beside) : std::nullopt};
    }
    const std::optional<Cell> empty = cellAround(hit->cube + cubeFace({}, hit->side, 0).normal(), false);
    return empty ? std::optional(Aim{*empty, {}}) : std::nullopt;
}

std::vector<Mesh> BoxModel::parts() const {
    std::vector<Mesh> parts(filling_.pieces.size() + 1);
    for (const Cell cell : cells_) {
        const int owner = owners_[board_.indexOf(cell)];
        if (owner == kNone) continue;
        const QRgb color = owner >= 0 ? filling_.pieces[owner].color : colorOf(cell).rgb();
        for (int side = 0; side < castle::kFaceCount; ++side) {
            if (!staysBeside(cell, side) || owners_[board_.indexOf(cubeBeside(cell, side))] != owner)
                (owner >= 0 ? parts[owner] : parts.back()).push_back(cubeFace(cornerOf(cell), side, color));
        }
    }
    std::erase_if(parts, [](const Mesh& part) { return part.empty(); });
    return parts;
}

} // namespace dominoscope::app
