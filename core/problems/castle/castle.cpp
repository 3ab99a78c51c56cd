#include "core/problems/castle/castle.h"

namespace dominoscope::castle {

Stacking construct(int colorCount) {
    Stacking answer{colorCount, {}};
    answer.blocks.reserve(blockCountFor(colorCount));
    for (int layer = 1; layer <= colorCount; ++layer) {
        for (int column = 1; column <= layer; ++column)
            answer.blocks.push_back({{column, layer}, {Point{column, 1, layer}, Point{column, 2, layer}}, 0});
    }
    return answer;
}

Stages layersOf(const Stacking& answer) {
    Stages layers;
    const auto count = static_cast<int>(answer.blocks.size());
    for (int done = 1; done < count; ++done) {
        if (answer.blocks[done].cubes[0].z != answer.blocks[done - 1].cubes[0].z) layers.closeAt(done);
    }
    layers.closeAt(count);
    return layers;
}

} // namespace dominoscope::castle
