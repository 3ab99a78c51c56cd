#include "app/scene/scene.h"

namespace dominoscope::app {

Frame Scene::frameOf(const View& view, const Theme& theme) const {
    Camera camera = view.camera;
    if (isSolid() && camera.pitch == Camera().pitch) camera.pitch = solid()->usualPitch;
    return {&theme, Options(view.settings, controls), camera, std::min(view.step, stepCount())};
}

} // namespace dominoscope::app
