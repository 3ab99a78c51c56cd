#pragma once

#include "app/scene/construction.h"
#include "app/scene/glimpse.h"

namespace dominoscope::app {

[[nodiscard]] const std::vector<Construction>& constructions();

/// The scene of any document.
[[nodiscard]] SceneResult buildScene(const Document& document, const Job& job = {}, const Glimpse& glimpse = {});
/// The bare board, to draw on while its scene is being built. O(cells).
[[nodiscard]] std::unique_ptr<Scene> draftScene(const Document& document);
/// What stands in for a scene that was not built. It lets the user pick something quicker.
[[nodiscard]] std::unique_ptr<Scene> stoppedScene(const Document& document, const Card& why);
/// What stands above a subject's panel.
struct Heading {
    QString title;
    QString blurb;
};

[[nodiscard]] Heading headingOf(const Subject& subject);

/// Nothing unless the document's construction has a text other than its board's.
[[nodiscard]] std::optional<std::string> judgeOutputOf(const Document& document);

/// Null for an unknown name.
[[nodiscard]] const Tool* toolNamed(std::string_view name);

/// Its own title, or that of its kind.
[[nodiscard]] QString titleOf(const Subject& subject);

} // namespace dominoscope::app
