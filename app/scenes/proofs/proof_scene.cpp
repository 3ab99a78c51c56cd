#include "app/scenes/proofs/proof_scene.h"

#include "app/scenes/board/lozenge_words.h"
#include "app/scenes/many_tilings/tiling_stories.h"
#include "app/scenes/proofs/proof_stories.h"
#include "app/scenes/proofs/verdict_words.h"

namespace dominoscope::app {

StoryResult proofStory(const Document& document, const Job& job) {
    auto scene = std::make_unique<ProofScene>(document.subject.board(), !document.subject.is<FreeBoard>(), job);
    scene->shorten(document);
    return scene;
}

ProofScene::ProofScene(Board start, bool alwaysForce, const Job& job)
    : BoardScene(std::move(start)), analysis_(analyze(board(), job)), forcing_(board(), analysis_.forcing),
      singledOut_(board().slotCount()) {
    const bool byCounting = analysis_.verdict == Verdict::None && analysis_.reason < Impossibility::DeadEnd;
    if (alwaysForce || !byCounting) {
        stages = analysis_.forcing.waves;
        forcedSteps_ = stages.stepCount();
        if (analysis_.verdict != Verdict::Unique) ending_.push_back(Phase::Stop);
    }
    if (alwaysForce) handling.stepAfterEdit = forcedSteps_ + 1;
    // The last picture is the one that gets exported, so it holds the simplest proof.
    if (byCounting) {
        ending_.insert(ending_.end(), {Phase::Fitting, Phase::Rule, Phase::Counting});
        counting_.emplace(board(), analysis_);
    } else if (analysis_.verdict == Verdict::None) {
        ending_.insert(ending_.end(), {Phase::Fitting, Phase::Obstruction});
        obstruction_ = ObstructionLayer(board(), analysis_.obstruction);
    } else if (analysis_.verdict == Verdict::Many) {
        ending_.insert(ending_.end(), {Phase::Tiling, Phase::Cycle, Phase::Slid});
        counts.board = &board();
    }
    for (std::size_t added = 0; added < ending_.size(); ++added)
        stages.append(1);
    if (analysis_.verdict == Verdict::Many && board().grid() == kTriangles) {
        for (Index at = board().firstIndex(); at < board().endIndex() && !hasCertainLozenge_; ++at)
            hasCertainLozenge_ = board().isFree(at) && analysis_.inEveryTiling(at);
    }
    for (const Index at : analysis_.cycle)
        singledOut_[at] = true;
    stageName = tr("wave");
    card = cardOf(analysis_);
    addControls();
}

void ProofScene::shorten(const Document& document) {
    std::vector<Cell> kept;
    const auto keep = [&](const std::vector<Index>& cells) {
        for (const Index at : cells)
            kept.push_back(board().cellAt(at));
    };
    keep(analysis_.cycle);
    if (analysis_.verdict == Verdict::None && !counting_) keep(analysis_.obstruction.crowded);
    breakIfLong(document, std::move(kept));
}

void ProofScene::addControls() {
    if (analysis_.verdict == Verdict::Many) {
        controls.push_back(Control::button("flip", tr("Flip the cycle"), tr("Go from one tiling to the other"),
                                           [last = stepCount()](Document document, int, const Job&) {
                                               document.view.step = document.view.step >= last ? last - 1 : last;
                                               return document;
                                           }));
        controls.push_back(shuffleControl());
    }
    controls.push_back(forcing_.numbersControl());
    controls.push_back(Control::toggle(setting::kForcedNext, tr("Cells forced next"),
                                       tr("Ring each cell that has only one free neighbor")));
    controls.push_back(chessboardControl());
    controls.push_back(Control::toggle(setting::kCauses, tr("What forced what"),
                                       worded(board(), tr("An arrow from each domino to the cell that it hemmed in"),
                                              tr("An arrow from each lozenge to the cell that it hemmed in"))));
    if (analysis_.verdict == Verdict::Many)
        controls.push_back(Control::toggle(
            setting::kAlways, worded(board(), tr("Dominoes in every tiling"), tr("Lozenges in every tiling")),
            tr("Shown in gray with an = sign, once forcing has stalled")));
    if (analysis_.verdict != Verdict::None)
        controls.push_back(Control::toggle(setting::kNever, tr("Pairs in no tiling"),
                                           worded(board(), tr("A wall between neighbors that are never one domino"),
                                                  tr("A wall between neighbors that are never one lozenge"))));
    std::vector<Control::Option> schemes{{"wave", tr("Wave")}, {"orientation", tr("Orientation")}};
    if (board().grid() == kSquares) schemes.push_back({"direction", tr("Direction and parity")});
    controls.push_back(Control::choice(setting::kColorBy, tr("Color by"),
                                       worded(board(), tr("What the color of a forced domino stands for"),
                                              tr("What the color of a forced lozenge stands for")),
                                       schemes));
}

ProofScene::Phase ProofScene::phaseAt(int step) const {
    if (step == 0) return Phase::Start;
    return step <= forcedSteps_ ? Phase::Forcing : ending_[step - forcedSteps_ - 1];
}

int ProofScene::laidAt(const Frame& frame) const {
    const Phase phase = phaseAt(frame.step);
    if (phase >= Phase::Fitting && phase <= Phase::Obstruction) return 0;
    if (phase != Phase::Forcing) return std::min(frame.step, forcedSteps_);
    return frame.step == stepCount() && frame.progress >= 1 ? frame.step : frame.step - 1;
}

QString ProofScene::forcingCaption(int step) const {
    const Index at = analysis_.forcing.cells[step - 1];
    const QString partner = name(analysis_.forcing.board.partner(at));
    if (step == stepCount())
        return worded(board(), tr("Cell %1 must pair with %2. Every domino was forced, so this is the only tiling."),
                      tr("Cell %1 must pair with %2. Every lozenge was forced, so this is the only tiling."))
            .arg(name(at), partner);
    return tr("Cell %1 has one free neighbor left, so it must pair with %2.").arg(name(at), partner);
}

QString ProofScene::caption(const Frame& frame) const {
    switch (phaseAt(frame.step)) {
    case Phase::Start:
        if (analysis_.colors.total() == 0) return tr("No cell is free, so there is nothing to add.");
        return forcedSteps_ > 0 ? tr("A cell with only one free neighbor has no choice. Can you see one?")
                                : worded(board(),
                                         plural(analysis_.colors.total(), "Can dominoes cover this %1 cell?",
                                                "Can dominoes cover these %1 cells?"),
                                         plural(analysis_.colors.total(), "Can lozenges cover this %1 cell?",
                                                "Can lozenges cover these %1 cells?"));
    case Phase::Forcing: return forcingCaption(frame.step);
    case Phase::Stop:
        if (analysis_.forcing.outcome == ForcingOutcome::DeadEnd)
            return worded(board(), tr("Dead end: cell %1 has no free neighbor, so no domino can cover it."),
                          tr("Dead end: cell %1 has no free neighbor, so no lozenge can cover it."))
                .arg(name(analysis_.forcing.deadEnd));
        return tr(
            "Forcing stalls: every free cell has a choice. So there is no tiling or there are many, but not just one.");
    case Phase::Rule: return counting_->rule();
    case Phase::Counting: return tr("No tiling. %1").arg(impossibilityOf(analysis_));
    case Phase::Fitting:
        return tr("The most that fit is %1, with %2 left over.")
            .arg(dominoCountOn(board(), analysis_.dominoesThatFit),
                 cellCount(analysis_.colors.total() - 2 * analysis_.dominoesThatFit));
    case Phase::Obstruction: return tr("No tiling: %1.").arg(obstruction_.claim());
    case Phase::Tiling: return tr("Here is one way to finish the tiling.");
    case Phase::Cycle:
        return worded(board(), tr("These %1 lie end to end on a cycle, so each can slide along it by one cell."),
                      tr("These %1 lie on a cycle, so each triangle can take its other neighbor along it instead."))
            .arg(dominoCountOn(board(), std::ssize(analysis_.cycle) / 2));
    case Phase::Slid: break;
    }
    return worded(board(),
                  tr("Sliding the dominoes along the cycle gives a second tiling. The dashes show the other one."),
                  tr("Changing partners all along the cycle gives a second tiling. The dashes show the other one."));
}

Legend ProofScene::legend(const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Phase phase = phaseAt(frame.step);
    const bool gray = frame.options[setting::kAlways] && analysis_.verdict == Verdict::Many && phase >= Phase::Stop;
    Legend legend;
    if (phase == Phase::Obstruction)
        legend = ObstructionLayer::legend(theme);
    else if (phase == Phase::Rule || phase == Phase::Counting)
        legend = counting_->legend(theme, phase == Phase::Counting, !checkers);
    else if (phase == Phase::Fitting)
        legend.entries.push_back({theme.bad, tr("left over"), LegendEntry::Shape::Cross});
    else if (gray && (board().grid() == kSquares || hasCertainLozenge_))
        legend.entries.push_back({theme.neutral, tr("= in every tiling")});
    else if (forcedSteps_ > 0)
        legend = forcing_.legend(frame);
    if (phase >= Phase::Cycle)
        legend.entries.push_back({dashColor(theme), tr("the other tiling"), LegendEntry::Shape::Dashes});
    return legend;
}

QString ProofScene::describe(Index at, const Frame& frame) const {
    const int step = forcing_.stepOf(at);
    if (step == 0 || step > std::min(frame.step, laidAt(frame) + 1) || step > forcedSteps_)
        return BoardScene::describe(at, frame);
    return tr("forced at step %1, in wave %2").arg(numeral(step), numeral(stages.stageOf(step) + 1));
}

std::optional<Document> ProofScene::clicked(const Document& document, QPointF point, const Frame& frame) const {
    const std::optional<Index> at = indexAt(point);
    if (!at || phaseAt(frame.step) < Phase::Cycle || !singledOut_[*at]) return {};
    return findControl(controls, "flip")->change(document, 0, {}).value();
}

} // namespace dominoscope::app
