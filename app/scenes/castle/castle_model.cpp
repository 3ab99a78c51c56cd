#include "app/scenes/castle/castle_model.h"

namespace dominoscope::app {

using castle::Cube;

namespace {
constexpr int kGlassAlpha = 40;
/// On merged faces, a wider line stands for the gap between blocks.
constexpr float kGroove = 0.04F;
} // namespace

CastleModel::CastleModel(castle::Stacking answer, const Job& job)
    : answer_(std::move(answer)), grid_(castle::gridOf(answer_, job)), layouts_{{{grid_, false}, {grid_, true}}} {}

template <class Test>
std::vector<std::uint8_t> CastleModel::cubesWhere(Test test) const {
    std::vector<std::uint8_t> chosen(grid_.cubes.size());
    std::transform(grid_.cubes.begin(), grid_.cubes.end(), chosen.begin(), test);
    return chosen;
}

std::unique_ptr<CastleModel::Merging> CastleModel::merge(const CastleSlice& slice) const {
    auto merging = std::make_unique<Merging>(
        Merging{slice, {grid_, cubesWhere([&](const Cube& cube) { return slice.holds(cube); }), slice.exploded}, {}});
    if (slice.isolated != 0)
        merging->isolated.emplace(grid_, cubesWhere([&](const Cube& cube) { return slice.isSolid(cube); }),
                                  slice.exploded);
    return merging;
}

void CastleModel::catchUp(const CastleSlice& slice, LiveImages* live) const {
    if (merging_ && merging_->slice == slice) return;
    if (!merging_ || live == nullptr || std::ssize(answer_.blocks) <= kMostBlocksWithGaps) {
        merging_ = merge(slice);
        return;
    }
    if (nextMerging_.valid() && nextMerging_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        merging_ = nextMerging_.get();
    if (merging_->slice == slice) return;
    if (!nextMerging_.valid()) nextMerging_ = std::async(std::launch::async, [this, slice] { return merge(slice); });
    live->noteStandIn();
}

const CubeFaces& CastleModel::faces(const Theme& theme) const {
    if (!faces_ || &faces_->theme() != &theme) faces_.emplace(theme, answer_.colorCount);
    return *faces_;
}

DrawnCube CastleModel::drawn(const Cube& cube, const CastleSlice& slice) const {
    const CastleLayout& placed = layout(slice.exploded);
    const bool parted = slice.exploded && cube.seam / 2 == 2;
    return {placed.cornerOf(cube), cube.color, parted ? castle::kNoFace : placed.sideOf(cube.seam)};
}

SharedMesh CastleModel::meshOf(const std::vector<castle::Quad>& quads, const CastleCut& cut, int alpha) const {
    const CastleLayout& placed = layout(cut.slice.exploded);
    const CubeFaces& maker = faces(*cut.theme);
    auto mesh = std::make_shared<Mesh>();
    mesh->reserve(quads.size());
    for (const castle::Quad& quad : quads) {
        Face& face =
            mesh->emplace_back(maker.faceOf(drawn(grid_.cubes[quad.cube], cut.slice), placed.sideOf(quad.face), alpha));
        face.width = static_cast<float>(quad.width);
        face.height = static_cast<float>(quad.height);
        if (placed.isUpsideDown() && face.axis() != 2) face.corner[2] -= face.height - 1;
    }
    return mesh;
}

void CastleModel::addWithGaps(Mesh& mesh, const CastleCut& cut, int firstBlock, int endBlock, float height) const {
    for (int half = 2 * firstBlock; half < 2 * endBlock; ++half) {
        if (!cut.slice.isSolid(cubeOfHalf(half))) continue;
        DrawnCube cube = drawn(cubeOfHalf(half), cut.slice);
        cube.corner[2] += height;
        if (!cut.slice.isSolid(cubeOfHalf(half ^ 1))) cube.seam = castle::kNoFace;
        faces(*cut.theme).addWithGaps(mesh, cube);
    }
}

SolidFigure CastleModel::merged(CastleCut cut, float height, LiveImages* live) const {
    const std::scoped_lock lock(cacheMutex_);
    catchUp(cut.slice, live);
    cut.slice = merging_->slice;
    SolidFigure figure{.radius = layout(cut.slice.exploded).hull().radius() + 1, .line = kGroove};
    figure.still = still_.at({cut.slice, cut.built, 0, false, cut.theme}, [&] {
        return meshOf((merging_->isolated ? *merging_->isolated : merging_->everyColor).after(cut.built), cut, 255);
    });
    // The solid cubes hide their part of the glass, so the plan stays the same for every step.
    const int inGlass = cut.plan ? static_cast<int>(answer_.blocks.size()) : cut.landing;
    if (cut.slice.isolated != 0 || (cut.plan && cut.built < inGlass))
        figure.backdrop = glass_.at({cut.slice, inGlass, 0, false, cut.theme},
                                    [&] { return meshOf(merging_->everyColor.after(inGlass), cut, kGlassAlpha); });
    addWithGaps(figure.moving, cut, cut.built, cut.landing, height);
    return figure;
}

SolidFigure CastleModel::withGaps(const CastleCut& cut, float height) const {
    const std::scoped_lock lock(cacheMutex_);
    SolidFigure figure{.radius = layout(cut.slice.exploded).hull().radius() + 1};
    figure.still = gappedStill_.at({cut.slice, cut.built, 0, false, cut.theme}, [&] {
        auto mesh = std::make_shared<Mesh>();
        addWithGaps(*mesh, cut, 0, cut.built, 0);
        return mesh;
    });
    figure.backdrop = gappedGlass_.at({cut.slice, 0, cut.landing, cut.plan, cut.theme}, [&] {
        const auto isGlass = [&](const Cube& cube) {
            return cut.slice.holds(cube) && (cube.block() < cut.landing ? !cut.slice.isSolid(cube) : cut.plan);
        };
        return meshOf(castle::mesh(grid_, cubesWhere(isGlass), {cut.slice.exploded}), cut, kGlassAlpha);
    });
    addWithGaps(figure.moving, cut, cut.built, cut.landing, height);
    return figure;
}

Shadow CastleModel::shadow(const SolidFigure& figure, bool exploded) const {
    const Ground& ground = layout(exploded).ground();
    return shadow_.at(figure.still, [&] { return shadowOf(*figure.still, ground.area, ground.level); });
}

Mesh CastleModel::surface(const CastleCut& cut) const {
    const std::vector<castle::Quad> quads = castle::mesh(
        grid_, cubesWhere([&](const Cube& cube) { return cube.block() < cut.landing && cut.slice.isSolid(cube); }),
        {cut.slice.exploded, false});
    const std::scoped_lock lock(cacheMutex_);
    Mesh mesh = *meshOf(quads, cut, 255);
    for (Face& face : mesh)
        face.color = cut.theme->castleColor(face.label).rgb();
    return mesh;
}

} // namespace dominoscope::app
