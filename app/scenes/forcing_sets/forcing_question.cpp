#include "app/scenes/forcing_sets/forcing_question.h"

#include "app/scenes/board/lozenge_words.h"
#include "app/scenes/many_tilings/tiling_scene.h"
#include "core/document/story_names.h"

namespace dominoscope::app {

namespace {

Result<ForcingQuestion> forcingAskedBy(const Document& document, const Job& job) {
    const Board board = boardUnder(document.subject.board());
    if (forcesAnyTiling(document))
        return fewestForcingAny(board, job).map([&](ForcingSet fewest) {
            return ForcingQuestion{board, {}, std::move(fewest)};
        });
    return checkForcedTilingSize(board, job.silent())
        .and_then([&] { return shownTiling(document, job.part(0, 0.3)); })
        .and_then([&](ShownTiling shown) {
            return fewestForcing(board, shown.tiling, job.part(0.3, 1)).map([&](ForcingSet fewest) {
                return ForcingQuestion{board, std::move(shown.tiling), std::move(fewest)};
            });
        });
}

/// Dominoes that were chosen on one tiling mean nothing on the next.
Control shuffleAfreshControl() {
    Control control = shuffleControl();
    control.change = [shuffle = control.change](Document document, int value, const Job& job) {
        if (setting::kStory.in(document.view.settings) == story::kForceIt) document.subject.drawing()->marks.clear();
        return shuffle(std::move(document), value, job);
    };
    return control;
}

} // namespace

bool forcesAnyTiling(const Document& document) {
    return setting::kForcing.in(document.view.settings) == "any";
}

StoryResult withForcingQuestion(const Document& document, const Job& job,
                                const std::function<std::unique_ptr<BoardScene>(ForcingQuestion)>& make) {
    Result<ForcingQuestion> question = forcingAskedBy(document, job);
    std::vector<Control> controls{
        Control::choice(setting::kForcing, tr("Force"),
                        worded(document.subject.board(), tr("One given tiling, or whichever takes the fewest dominoes"),
                               tr("One given tiling, or whichever takes the fewest lozenges")),
                        {{"tiling", tr("This tiling")}, {"any", tr("Any tiling")}})
            .in(Control::Group::Story)};
    if (question && question->tiling && document.subject.board().count(Square::Free) > 0)
        controls.insert(controls.end(), {tilingChoice(setting::kTiling, tr("Tiling")), shuffleAfreshControl()});
    std::unique_ptr<BoardScene> scene =
        question ? make(std::move(*question)) : std::make_unique<BoardScene>(document.subject.board());
    if (!question) {
        scene->card = {Card::Tone::Bad, tr("Nothing to show"), {sentence(question.error().why())}};
        scene->refusal = question.error();
    }
    scene->controls.insert(scene->controls.begin(), controls.begin(), controls.end());
    return scene;
}

} // namespace dominoscope::app
