#include "app/scenes/castle/castle_construction.h"

#include "app/scenes/castle/building_scene.h"
#include "app/scenes/castle/castle_scene.h"
#include "core/document/constructions.h"
#include "core/document/edits.h"
#include "core/document/story_names.h"
#include "core/problems/castle/standing.h"

namespace dominoscope::app {

namespace {

SceneResult buildCastle(const Document& document, const Job& job) {
    const Castle& subject = *document.subject.as<Castle>();
    const int n = subject.colors;
    const bool byHand = isBuiltByHand(document);
    std::unique_ptr<Scene> scene;
    if (byHand)
        scene = std::make_unique<BuildingScene>(subject);
    else
        scene = std::make_unique<CastleScene>(castle::constructFromWideSide(n), nullptr, document.view.settings, job);

    std::vector<Control> own{Control::amount("n", tr("Colors n"), tr("The number of colors"), n, 1,
                                             byHand ? castle::kMostBuiltColors : kMaxCastleColors, byHand ? 12 : 40)
                                 .in(Control::Group::Subject)
                                 .editing([](Document changed, int colors, const Job&) {
                                     return withSubject(std::move(changed), {Castle{colors}});
                                 })};
    if (n <= castle::kMostBuiltColors)
        own.push_back(
            Control::choice(setting::kStory, tr("Explore"), tr("Watch the construction, or build your own"),
                            {{story::kSolution, tr("The construction")}, {story::kBuild, tr("Build it yourself")}})
                .in(Control::Group::Story));
    scene->controls.insert(scene->controls.begin(), own.begin(), own.end());
    if (byHand)
        scene->controls.push_back(Control::menuButton("copy-text", tr("Copy as judge output"),
                                                      tr("Copy your blocks as the contest's judge takes them")));
    return scene;
}

SceneResult inspectCastle(const CaseReport& report, const Settings& settings, const Job& job) {
    return std::make_unique<CastleScene>(std::any_cast<const castle::Stacking&>(report.answer), &report.faults,
                                         settings, job);
}

} // namespace

bool isBuiltByHand(const Document& document) {
    const auto* subject = document.subject.as<Castle>();
    return subject != nullptr && subject->colors <= castle::kMostBuiltColors &&
           setting::kStory.in(document.view.settings) == story::kBuild;
}

Construction castleConstruction() {
    return {"castle",
            tr("Block castle"),
            tr("Place one block for each pair of colors, so that every color is in one piece."),
            "castle:6",
            buildCastle,
            inspectCastle,
            [](const Document& document) {
                return judgeOutputOf(*document.subject.as<Castle>(), isBuiltByHand(document));
            }};
}

} // namespace dominoscope::app
