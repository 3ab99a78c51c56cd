#include "app/scenes/explore/stories.h"

#include "app/scenes/explore/story_list.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/tools/tools.h"
#include "core/document/story_names.h"
#include "core/questions/question.h"

namespace dominoscope::app {

namespace {

const Story& chosenStory(const Document& document) {
    const std::string key = setting::kStory.in(document.view.settings);
    const auto found = std::find_if(stories().begin(), stories().end(),
                                    [&](const Story& each) { return each.key == key && each.suits(document.subject); });
    return found != stories().end() ? *found : stories().front();
}

/// Leads from a question's answer to its own story for trying, and back.
std::optional<Control> crossingOf(const Document& document) {
    const std::string_view shown = chosenStory(document).key;
    for (const Question* question : questions()) {
        if (!question->suits(document.subject) || question->story == nullptr ||
            question->tryStory == std::string_view(story::kTry))
            continue;
        const bool isAnswer = shown == question->story;
        if (!isAnswer && shown != question->tryStory) continue;
        const auto cross = [other = isAnswer ? question->tryStory : question->story](Document changed, int,
                                                                                     const Job&) {
            setting::kStory.set(changed.view.settings, other);
            return changed;
        };
        return isAnswer
                   ? Control::button("try-question", tr("Try it yourself"), tr("Have a go at this question"), cross)
                   : Control::button("answer-question", tr("Show the answer"), toQString(question->asked), cross);
    }
    return std::nullopt;
}

} // namespace

Control storyControl(const Document& document) {
    const std::array headings{tr("Ask"), tr("Try"), tr("Watch")};
    const Story& chosen = chosenStory(document);
    std::vector<Control::Option> options;
    for (const Story::Group group : {Story::Group::Ask, Story::Group::Try, Story::Group::Watch}) {
        for (const Story& each : stories()) {
            if (each.group == group && each.suits(document.subject) &&
                (&each == &chosen || !each.isListed || each.isListed(document)))
                options.push_back(
                    {each.key, each.labelOn(document.subject.board().grid()), headings[static_cast<int>(group)]});
        }
    }
    return Control::choice(setting::kStory, tr("Explore"), tr("What to ask, try or watch on this board"), options)
        .in(Control::Group::Subject);
}

QString whyGridLacks(std::string_view key, const Subject& subject) {
    const auto story =
        std::find_if(stories().begin(), stories().end(), [&](const Story& each) { return each.key == key; });
    if (story == stories().end() || !subject.is<FreeBoard>()) return {};
    const auto hasIt = [&](Grid grid) { return story->suits(boardSubject(Board(2, 2, Square::Free, grid))); };
    if (hasIt(subject.board().grid()) || !hasIt(kSquares)) return {};
    return (hasIt(kTriangles)
                ? tr("the story \"%1\" (%2) is told only of dominoes on squares and lozenges on triangles")
                : tr("the story \"%1\" (%2) is told only of boards of squares"))
        .arg(story->key, story->label);
}

std::unique_ptr<BoardScene> bareScene(const Document& document) {
    const Subject& subject = document.subject;
    if (const auto draft = chosenStory(document).draft) return draft(subject);
    return hasTray(subject) ? std::make_unique<PieceScene>(subject, PieceScene::Side::None)
                            : std::make_unique<BoardScene>(subject.board());
}

std::unique_ptr<BoardScene> storyScene(const Document& document, const Job& job, const Glimpse& glimpse) {
    const Story& chosen = chosenStory(document);
    StoryResult made =
        chosen.buildInView != nullptr ? chosen.buildInView(document, job, glimpse) : chosen.build(document, job);
    std::unique_ptr<BoardScene> scene = made ? std::move(*made) : bareScene(document);
    if (!made) {
        scene->card = {Card::Tone::Bad, tr("Nothing to show"), {sentence(made.error().why())}};
        scene->refusal = made.error();
    }
    if (document.subject.board().grid() != kSquares)
        std::erase_if(scene->controls, [](const Control& each) { return each.key == setting::kFaultLines.name(); });
    if (const std::optional<Control> crossing = crossingOf(document))
        scene->controls.insert(scene->controls.begin(), *crossing);
    scene->controls.insert(scene->controls.begin(), storyControl(document));
    scene->checkers = scene->checkers || document.subject.is<CrazyBoard>();
    if (scene->handling.tools.empty()) {
        scene->handling.tools = drawingFreely().tools;
        scene->handling.reshapes = true;
    }
    return scene;
}

} // namespace dominoscope::app
