#pragma once

#include "app/scene/glimpse.h"
#include "app/scenes/board/story.h"

namespace dominoscope::app {

/// One way to explore a board.
struct Story {
    enum class Group : std::uint8_t { Ask, Try, Watch };
    using Build = StoryResult (*)(const Document& document, const Job& job);

    /// In files and after `--story`.
    const char* key;
    Group group;
    QString label;
    Build build;
    /// Whether it can be told of such a subject at all.
    bool (*suits)(const Subject& subject);
    /// Whether Explore lists it; null for always. One that is chosen is listed anyway.
    std::function<bool(const Document& document)> isListed = {};
    /// The board as the story will place it, to draw while it is built. Null for the plain board.
    std::unique_ptr<BoardScene> (*draft)(const Subject& subject) = nullptr;
    /// In place of `build`, if it can show how far it has come.
    StoryResult (*buildInView)(const Document& document, const Job& job, const Glimpse& glimpse) = nullptr;
    /// In place of `label`, where that speaks of dominoes.
    QString labelOnTriangles = {};

    [[nodiscard]] const QString& labelOn(Grid grid) const {
        return grid == kTriangles && !labelOnTriangles.isEmpty() ? labelOnTriangles : label;
    }
};

/// The first is the usual one. Within a group, they are listed in this order.
[[nodiscard]] const std::vector<Story>& stories();

} // namespace dominoscope::app
