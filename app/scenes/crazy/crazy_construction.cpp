#include "app/scenes/crazy/crazy_construction.h"

#include "app/scenes/explore/stories.h"
#include "app/scenes/proofs/proof_scene.h"
#include "core/document/constructions.h"
#include "core/document/edits.h"
#include "core/document/story_names.h"
#include "core/problems/crazy/crazy.h"

namespace dominoscope::app {

namespace {

bool isPlacing(const Document& document) {
    return setting::kStory.in(document.view.settings) == story::kPlacing;
}

/// The construction, or an empty square for whoever is placing the checkers.
Result<Document> withSize(Document document, int n, const Job& /*job*/) {
    Subject subject = isPlacing(document) ? Subject{CrazyBoard{{Board(n, n)}}} : crazySubject(n);
    return withSubject(std::move(document), std::move(subject));
}

Control placingControl(const Document& shown) {
    const auto change = [placing = isPlacing(shown)](Document document, int, const Job& job) {
        setting::kStory.set(document.view.settings, placing ? story::kProof : story::kPlacing);
        document.view.step = 0;
        const int n = document.subject.board().rows();
        return withSize(std::move(document), n, job);
    };
    return (isPlacing(shown)
                ? Control::button("construction", tr("Show the construction"), tr("One answer for every n"), change)
                : Control::button("own", tr("Find your own"), tr("An empty board, and n checkers to place"), change))
        .in(Control::Group::Subject);
}

SceneResult buildCrazy(const Document& document, const Job& job) {
    std::unique_ptr<BoardScene> scene = storyScene(document, job);
    const Board& board = scene->board();
    if (const auto* proof = dynamic_cast<const ProofScene*>(scene.get())) {
        Faults faults;
        crazy::check({board, {}}, proof->analysis(), faults);
        const QString count =
            tr("%1, %2 allowed")
                .arg(plural(board.count(Square::Blocked), "%1 checker", "%1 checkers"), numeral(board.rows()));
        const bool tooMany = faults.has(crazy::kTooManyCheckers);
        scene->card.lines << (tooMany ? "✕ " : "✓ ") + count;
        if (tooMany && proof->analysis().verdict == Verdict::Unique)
            scene->card = {Card::Tone::Bad, tr("Too many checkers"), scene->card.lines};
        scene->handling.clickTool = &brushTool();
    }
    Control size = Control::amount("n", tr("Size n"), tr("The side of the board"), board.rows(), 2, kMaxSquareSide, 40);
    scene->controls.insert(scene->controls.begin(),
                           {std::move(size).in(Control::Group::Subject).editing(withSize), placingControl(document)});
    return scene;
}

SceneResult inspectCrazy(const CaseReport& report, const Settings& /*settings*/, const Job& job) {
    const auto& answer = std::any_cast<const crazy::CheckeredBoard&>(report.answer);
    auto scene = std::make_unique<ProofScene>(answer.board, false, job);
    scene->checkers = true;
    scene->rowLines = answer.rowLines;
    std::erase_if(scene->controls, [](const Control& control) { return control.key == "shuffle"; });
    return scene;
}

} // namespace

Construction crazyConstruction() {
    return {"crazy",
            tr("Crazy domino"),
            tr("Place at most n checkers so that the other cells have exactly one tiling. Click a cell to try."),
            "crazy:8",
            buildCrazy,
            inspectCrazy};
}

} // namespace dominoscope::app
