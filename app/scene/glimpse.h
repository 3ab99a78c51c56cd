#pragma once

#include <functional>
#include <memory>

namespace dominoscope::app {

class Scene;

/// Takes a picture of how far a story has come, to show until its scene is built. It is called on the job's thread.
using Glimpse = std::function<void(std::shared_ptr<const Scene> soFar)>;

} // namespace dominoscope::app
