#pragma once

#include "app/paint/live_images.h"
#include "app/scene/remembered.h"
#include "app/scenes/castle/castle_layout.h"
#include "app/scenes/castle/cube_faces.h"
#include "core/problems/castle/growing_mesh.h"

#include <future>
#include <mutex>

namespace dominoscope::app {

/// Which cubes of the finished castle show. Another slice needs all faces merged anew.
struct CastleSlice {
    /// The color that stays solid while the others turn to glass, or 0.
    int isolated = 0;
    int lowestLayer = 0;
    int highestLayer = 0;
    bool exploded = false;

    [[nodiscard]] bool holds(const castle::Cube& cube) const {
        return cube.position[2] >= lowestLayer && cube.position[2] <= highestLayer;
    }
    [[nodiscard]] bool isSolid(const castle::Cube& cube) const {
        return holds(cube) && (isolated == 0 || cube.color == isolated);
    }
    friend bool operator==(const CastleSlice&, const CastleSlice&) = default;
};

/// A slice at one moment of the building.
struct CastleCut {
    CastleSlice slice;
    /// The first blocks lie still; the next, up to `landing`, are in the air.
    int built = 0;
    int landing = 0;
    /// Blocks that are still to come show as glass.
    bool plan = false;
    const Theme* theme = nullptr;
    friend bool operator==(const CastleCut&, const CastleCut&) = default;
};

/// A castle as meshes. Any thread may ask for them, and repeated calls with one cut share theirs.
class CastleModel {
public:
    /// Past this, real gaps would take too many faces, and dark lines stand for them.
    static constexpr int kMostBlocksWithGaps = 2100;

    CastleModel(castle::Stacking answer, const Job& job);

    [[nodiscard]] const castle::Stacking& answer() const { return answer_; }
    [[nodiscard]] const castle::CubeGrid& grid() const { return grid_; }
    [[nodiscard]] const castle::Cube& cubeOfHalf(int half) const { return grid_.cubes[grid_.cubeOfHalf[half]]; }
    [[nodiscard]] const CastleLayout& layout(bool exploded) const { return layouts_[exploded ? 1 : 0]; }

    /// Whole cubes with their faces merged, and the landing blocks `height` above their places. For a `live` screen,
    /// the last slice of a large castle stands in while another thread merges the new one.
    [[nodiscard]] SolidFigure merged(CastleCut cut, float height, LiveImages* live = nullptr) const;
    /// Each block on its own, with a gap around it. O(cubes).
    [[nodiscard]] SolidFigure withGaps(const CastleCut& cut, float height) const;
    /// Of the still part of one of those.
    [[nodiscard]] Shadow shadow(const SolidFigure& figure, bool exploded) const;
    /// The solid cubes with their true colors and no face merged, so that the surface has no cracks.
    [[nodiscard]] Mesh surface(const CastleCut& cut) const;

private:
    struct Merging {
        CastleSlice slice;
        castle::GrowingMesh everyColor;
        std::optional<castle::GrowingMesh> isolated;
    };

    template <class Test>
    [[nodiscard]] std::vector<std::uint8_t> cubesWhere(Test test) const;
    [[nodiscard]] std::unique_ptr<Merging> merge(const CastleSlice& slice) const;
    void catchUp(const CastleSlice& slice, LiveImages* live) const;
    [[nodiscard]] const CubeFaces& faces(const Theme& theme) const;
    [[nodiscard]] DrawnCube drawn(const castle::Cube& cube, const CastleSlice& slice) const;
    [[nodiscard]] SharedMesh meshOf(const std::vector<castle::Quad>& quads, const CastleCut& cut, int alpha) const;
    void addWithGaps(Mesh& mesh, const CastleCut& cut, int firstBlock, int endBlock, float height) const;

    castle::Stacking answer_;
    castle::CubeGrid grid_;
    std::array<CastleLayout, 2> layouts_;

    mutable std::mutex cacheMutex_;
    mutable std::optional<CubeFaces> faces_;
    mutable std::unique_ptr<Merging> merging_;
    Remembered<CastleCut, SharedMesh> still_, glass_, gappedStill_, gappedGlass_;
    Remembered<SharedMesh, Shadow> shadow_;
    /// Last, since it waits for a thread that reads the members above.
    mutable std::future<std::unique_ptr<Merging>> nextMerging_;
};

} // namespace dominoscope::app
