#pragma once

#include "app/scene/glimpse.h"
#include "app/scenes/board/board_scene.h"

namespace dominoscope::app {

/// Lists the stories that suit a board.
[[nodiscard]] Control storyControl(const Document& document);
/// The board and what lies on it, in the place where the chosen story will have it.
[[nodiscard]] std::unique_ptr<BoardScene> bareScene(const Document& document);
/// The story that is chosen there.
[[nodiscard]] std::unique_ptr<BoardScene> storyScene(const Document& document, const Job& job,
                                                     const Glimpse& glimpse = {});

/// Why the subject's grid has no such story. Empty if it has, or if no grid has.
[[nodiscard]] QString whyGridLacks(std::string_view key, const Subject& subject);

} // namespace dominoscope::app
