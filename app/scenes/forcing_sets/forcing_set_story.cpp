#include "app/scenes/board/lozenge_looks.h"
#include "app/scenes/board/lozenge_words.h"
#include "app/scenes/forcing_sets/forcing_question.h"
#include "app/scenes/forcing_sets/forcing_set_stories.h"
#include "app/scenes/proofs/forced_scene.h"

namespace dominoscope::app {

namespace {

/// Why so many dominoes are needed, which they are, and then the forcing.
class ForcingSetScene final : public ForcedScene {
public:
    ForcingSetScene(ForcingQuestion question, const Job& job)
        : ForcedScene(question.board, question.fewest.laidOn(question.board), job), ofOneTiling_(question.tiling),
          cycles_(std::move(question.fewest.cycles)), onCycle_(board().slotCount()) {
        opening_ = cycles_.empty() ? std::vector{Phase::Question}
                                   : std::vector{Phase::Question, Phase::Cycles, Phase::OneOnEach};
        if (chosenCount() > 0) opening_.push_back(Phase::Chosen);
        for (int step = 1; step <= openingSteps(); ++step)
            stages.append(1);
        for (int wave = 0; wave < forcing().waves.count(); ++wave)
            stages.closeAt(openingSteps() + forcing().waves.endOf(wave));
        for (const Cycle& cycle : cycles_) {
            for (const Index at : cycle)
                onCycle_[at] = true;
        }
        stageName = tr("wave");
        card = {Card::Tone::Good,
                worded(board(), plural(chosenCount(), "%1 domino is enough", "%1 dominoes are enough"),
                       plural(chosenCount(), "%1 lozenge is enough", "%1 lozenges are enough")),
                {ofOneTiling_ ? tr("The rest of this tiling follows, and fewer will not do.")
                              : tr("The rest follows. No tiling of this board can be forced with fewer.")}};
        if (chosenCount() == 0) card = {Card::Tone::Good, tr("None is needed"), {tr("The board has only one tiling.")}};
        controls = {numbersControl(), chessboardControl()};
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        switch (phaseAt(frame.step)) {
        case Phase::Question:
            return ofOneTiling_
                       ? worded(board(),
                                tr("How few of these dominoes must be laid, so that all the others are forced?"),
                                tr("How few of these lozenges must be laid, so that all the others are forced?"))
                       : worded(board(), tr("How few dominoes must be laid, so that exactly one tiling is left?"),
                                tr("How few lozenges must be laid, so that exactly one tiling is left?"));
        case Phase::Cycles:
            if (board().grid() == kTriangles)
                return plural(chosenCount(),
                              "The triangles on this cycle could change partners, so at least %1 lozenge must be laid.",
                              "The triangles on each of these %1 separate cycles could change partners, so at least %1 "
                              "lozenges must be laid.");
            return plural(chosenCount(),
                          "The dominoes on this cycle could slide along it, so at least %1 must be laid.",
                          "The dominoes on each of these %1 separate cycles could slide along it, so at least %1 "
                          "must be laid.");
        case Phase::OneOnEach:
            return worded(board(), tr("Choose the domino ★ on each cycle. Then nothing can slide any more."),
                          tr("Choose the lozenge ★ on each cycle. Then nothing can move any more."));
        case Phase::Chosen:
            if (chosenCount() == 1)
                return worded(board(), tr("Lay only this domino. It forces all the others."),
                              tr("Lay only this lozenge. It forces all the others."));
            return worded(board(), tr("Lay only these %1 dominoes. They force all the others."),
                          tr("Lay only these %1 lozenges. They force all the others."))
                .arg(numeral(chosenCount()));
        case Phase::Forcing: break;
        }
        if (frame.step == stepCount() && chosenCount() > 1)
            return worded(board(), tr("The %1 dominoes ★ force all the others, and fewer cannot."),
                          tr("The %1 lozenges ★ force all the others, and fewer cannot."))
                .arg(numeral(chosenCount()));
        if (frame.step == stepCount())
            return chosenCount() == 0 ? worded(board(), tr("Every domino was forced, with none laid first."),
                                               tr("Every lozenge was forced, with none laid first."))
                                      : worded(board(), tr("The one domino ★ forces all the others."),
                                               tr("The one lozenge ★ forces all the others."));
        const Index at = forcing().cells[frame.step - openingSteps() - 1];
        return tr("Cell %1 has one free neighbor left, so it must pair with %2.")
            .arg(name(at), name(forcing().board.partner(at)));
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        const Phase phase = phaseAt(frame.step);
        if (phase == Phase::Forcing) return ForcedScene::legend(frame);
        Legend legend;
        if (phase >= Phase::OneOnEach) legend.entries.push_back({chosenColor(*frame.theme), tr("★ chosen")});
        if (phase == Phase::Cycles || phase == Phase::OneOnEach)
            legend.entries.push_back({frame.theme->domino, tr("on a cycle")});
        return legend;
    }

private:
    enum class Phase : std::uint8_t { Question, Cycles, OneOnEach, Chosen, Forcing };

    [[nodiscard]] int openingSteps() const { return static_cast<int>(opening_.size()) - 1; }
    [[nodiscard]] Phase phaseAt(int step) const { return step <= openingSteps() ? opening_[step] : Phase::Forcing; }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const Phase phase = phaseAt(frame.step);
        if (phase < Phase::Chosen) {
            paintOpening(painter, frame, phase);
        } else {
            const int reached = frame.step - openingSteps();
            const bool inHand = reached > 0 && (frame.step < stepCount() || frame.progress < 1);
            paintForced(painter, frame, inHand ? reached - 1 : reached);
            if (!frame.secret) layer().paintNext(painter, theme, reached);
            if (inHand) layer().paintReason(painter, surface, theme, reached, frame.progress);
        }
        if (phase >= Phase::OneOnEach) paintStars(painter, surface, theme);
    }

    void paintOpening(const BoardPainter& painter, const Frame& frame, Phase phase) const {
        const Theme& theme = *frame.theme;
        painter.cells(unshaded(styleOf(frame)), [&](Index at) -> CellLook {
            if (!board().isFree(at) || !ofOneTiling_) return plainLook(at, theme.laid.rgb());
            if (phase == Phase::OneOnEach && isChosen(at)) return {start()[at], chosenColor(theme).rgb()};
            return {forcing().board[at],
                    (phase == Phase::Question || onCycle_[at] ? theme.domino : waitingColor(theme)).rgb()};
        });
        paintPins(painter, theme);
        if (phase == Phase::Question || !painter.detailed()) return;
        for (const Cycle& cycle : cycles_)
            painter.trail(cycle, true, theme.edge, phase == Phase::Cycles ? eased(frame.progress) : 1);
    }

    bool ofOneTiling_;
    std::vector<Cycle> cycles_;
    std::vector<bool> onCycle_;
    /// The steps before the forcing.
    std::vector<Phase> opening_;
};

} // namespace

StoryResult forcingSetStory(const Document& document, const Job& job) {
    return withForcingQuestion(document, job, [&](ForcingQuestion question) {
        return std::make_unique<ForcingSetScene>(std::move(question), job);
    });
}

} // namespace dominoscope::app
