#include "core/problems/castle/standing.h"

#include <algorithm>

namespace dominoscope::castle {

bool isTopHeavy(const CubeGrid& grid) {
    const auto cubesAt = [&](int layer) {
        return std::count_if(grid.cubes.begin(), grid.cubes.end(),
                             [&](const Cube& cube) { return cube.position[2] == layer; });
    };
    return cubesAt(grid.extent[2] - 1) > cubesAt(0);
}

Stacking constructFromWideSide(int colorCount) {
    Stacking answer = construct(colorCount);
    std::reverse(answer.blocks.begin(), answer.blocks.end());
    auto layer = answer.blocks.begin();
    for (int length = colorCount; length > 0; layer += length--)
        std::reverse(layer, layer + length);
    return answer;
}

} // namespace dominoscope::castle
