#include "app/scenes/catalog.h"

#include "app/language/grid_names.h"
#include "app/scenes/answer/answer_scene.h"
#include "app/scenes/board/board_scene.h"
#include "app/scenes/box/box_scene.h"
#include "app/scenes/castle/block_tool.h"
#include "app/scenes/castle/castle_construction.h"
#include "app/scenes/coloring/coloring_construction.h"
#include "app/scenes/crazy/crazy_construction.h"
#include "app/scenes/explore/stories.h"
#include "core/document/edits.h"
#include "core/document/source.h"
#include "core/problems/catalog/catalog.h"
#include "core/questions/question.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

Result<Construction> constructionNamed(std::string_view name) {
    for (const Construction& construction : constructions()) {
        if (construction.name == name) return construction;
    }
    return refuse(tr("%1 can be solved and checked, but not drawn").arg(toQString(name)).toStdString());
}

Control caseControl(const JudgeCase& shown) {
    return Control::amount("case", tr("Case"), tr("Which of the input's %1 cases is shown").arg(numeral(shown.count)),
                           shown.number, 1, shown.count, shown.count)
        .in(Control::Group::Subject)
        .editing([](Document document, int number, const Job&) {
            return otherCase(document.subject, number).map([&](Subject other) {
                return withSubject(std::move(document), std::move(other));
            });
        });
}

SceneResult constructionScene(const Document& document, const Job& job) {
    const auto* judged = document.subject.as<JudgedAnswer>();
    const Result<Construction> construction =
        constructionNamed(judged != nullptr ? judged->problem : document.subject.kind());
    if (!construction) return failureOf(construction);
    if (judged != nullptr) return answerScene(document, *construction, job);
    SceneResult made = construction->build(document, job);
    if (!made) return made;
    Scene& scene = **made;
    if (document.subject.judgeCase().count > 1)
        scene.controls.insert(scene.controls.begin(), caseControl(document.subject.judgeCase()));
    return made;
}

} // namespace

const std::vector<Construction>& constructions() {
    static const std::vector<Construction> kAll{crazyConstruction(), coloringConstruction(), castleConstruction()};
    return kAll;
}

SceneResult buildScene(const Document& document, const Job& job, const Glimpse& glimpse) {
    return document.subject.is<FreeBoard>() ? withSolid(storyScene(document, job, glimpse))
                                            : constructionScene(document, job);
}

std::unique_ptr<Scene> draftScene(const Document& document) {
    const Subject& subject = document.subject;
    const Drawing* drawing = subject.drawing();
    std::unique_ptr<BoardScene> draft =
        drawing != nullptr ? bareScene(document) : std::make_unique<BoardScene>(Board(1, 1, Square::Blocked));
    draft->checkers = subject.is<CrazyBoard>();
    return withSolid(std::move(draft));
}

std::unique_ptr<Scene> stoppedScene(const Document& document, const Card& why) {
    std::unique_ptr<Scene> scene = draftScene(document);
    scene->card = why;
    if (isToBeTiled(document.subject)) {
        scene->controls = {storyControl(document)};
        scene->handling = drawingFreely();
    }
    return scene;
}

Heading headingOf(const Subject& subject) {
    const auto* judged = subject.as<JudgedAnswer>();
    const Construction construction =
        constructionNamed(judged != nullptr ? judged->problem : subject.kind()).value_or(Construction());
    Heading heading{construction.title, judged != nullptr ? QString() : construction.blurb};
    if (subject.is<FreeBoard>())
        heading = {headingOf(subject.board()),
                   tr("Draw on it, and pick what to explore. The view follows each stroke.")};
    if (!subject.title.empty()) heading.title = toQString(subject.title);
    if (!subject.note.empty()) heading.blurb = toQString(subject.note);
    return heading;
}

std::optional<std::string> judgeOutputOf(const Document& document) {
    const Construction construction = constructionNamed(document.subject.kind()).value_or(Construction());
    return construction.judgeOutput != nullptr ? std::optional(construction.judgeOutput(document)) : std::nullopt;
}

const Tool* toolNamed(std::string_view name) {
    if (name == blockTool().name) return &blockTool();
    const auto found =
        std::find_if(allTools().begin(), allTools().end(), [&](const Tool* tool) { return tool->name == name; });
    return found != allTools().end() ? *found : nullptr;
}

QString titleOf(const Subject& subject) {
    if (!subject.title.empty()) return toQString(subject.title);
    if (subject.is<FreeBoard>()) return tr("Board");
    return subject.is<JudgedAnswer>() ? tr("Answer") : constructionNamed(subject.kind()).value_or(Construction()).title;
}

} // namespace dominoscope::app
