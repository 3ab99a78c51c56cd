#include "app/scenes/castle/block_tool.h"

#include "app/language/phrases.h"
#include "app/scenes/castle/building_scene.h"

namespace dominoscope::app {

const Tool& blockTool() {
    static const Tool kTool{
        .name = "block",
        .label = tr("Move a block"),
        .key = "",
        .tip = tr("Click to place the pair in hand, or to lift a block"),
        .needs = [](const Subject& subject) { return subject.is<Castle>(); },
        .click =
            [](const Scene& scene, const Document& document, QPointF point, const Frame& frame) {
                const auto* table = dynamic_cast<const BuildingScene*>(&scene);
                return table != nullptr ? table->builtByClick(document, point, frame) : std::nullopt;
            },
        .press =
            [](const Scene& scene, const Document& document, QKeyCombination key, const Frame& frame) {
                const auto* table = dynamic_cast<const BuildingScene*>(&scene);
                return table != nullptr ? table->builtByKey(document, key, frame) : std::nullopt;
            }};
    return kTool;
}

} // namespace dominoscope::app
