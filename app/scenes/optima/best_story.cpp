#include "app/paint/piece_painter.h"
#include "app/scenes/optima/best_stories.h"
#include "app/scenes/optima/bound_layer.h"
#include "app/scenes/optima/goal_choice.h"
#include "app/scenes/optima/halves_scene.h"
#include "app/scenes/optima/pegs.h"
#include "core/document/laying.h"
#include "core/pieces/words/clash_words.h"
#include "core/pieces/words/piece_names.h"
#include "core/questions/best_attempt.h"

namespace dominoscope::app {

namespace {

Subject withNothingLaid(Subject subject) {
    keepFirstLaid(subject, 0);
    return subject;
}

pieces::optima::BoundProof proofToShow(pieces::optima::Optimum& optimum, const pieces::Tray& tray) {
    if (optimum.impossible) return pieces::optima::NoTiling{tray, std::move(*optimum.impossible)};
    return std::move(optimum.bound.proof);
}

bool isBySearch(const pieces::optima::Optimum& optimum) {
    if (optimum.impossible) return optimum.impossible->reason == pieces::Reason::Search;
    return optimum.best && optimum.bound.number > 0 &&
           std::holds_alternative<pieces::optima::Searched>(optimum.bound.proof);
}

/// The question, the construction, a step for each beat of the reason, and one that sums up.
class BestScene final : public HalvesScene {
public:
    BestScene(const Document& document, pieces::optima::Optimum optimum)
        : HalvesScene(withNothingLaid(document.subject)), goal_(optimum.goal), isBySearch_(isBySearch(optimum)),
          told_(pieces::optima::tell(optimum, tray())), built_(board(), tray(), std::move(optimum.pieces)),
          pegs_(board(), optimum.cells), bound_(left().board, tray(), proofToShow(optimum, tray())) {
        stages.append(1);
        stages.append(static_cast<int>(told_.reason.size()));
        stages.append(1);
        stageName = tr("half");
        const Card::Tone open = optimum.impossible ? Card::Tone::Bad : Card::Tone::Plain;
        card = {optimum.isSettled() ? Card::Tone::Good : open, toQString(told_.headline), {toQString(told_.question)}};
        if (goal_.tiles()) controls.push_back(mixControl(tray(), goal_));
        if (!optimum.isSettled() && optimum.shortage == pieces::Shortage::Time)
            addSearchControl(document.view.settings);
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.step <= 1) return toQString(frame.step == 0 ? told_.question : told_.construction);
        if (frame.step < stepCount()) return toQString(beatOf(frame)->words);
        // An export must stand alone, but the window has room for only a few lines.
        constexpr int kLongestInWindow = 300;
        const QString summary = toQString(told_.summary);
        return frame.live && summary.size() > kLongestInWindow ? toQString(told_.upshot) : summary;
    }

private:
    /// Null before the reason begins.
    [[nodiscard]] const pieces::optima::Beat* beatOf(const Frame& frame) const {
        return frame.step < 2 ? nullptr : &told_.reason[std::min<std::size_t>(frame.step - 2, told_.reason.size() - 1)];
    }

    [[nodiscard]] QString titleOf(Half half, const Frame& frame) const override {
        if (half == Half::Built) return frame.step > 0 ? toQString(told_.builtTitle) : QString();
        return frame.step > 1 ? toQString(told_.boundTitle) : QString();
    }

    [[nodiscard]] Half spokenHalf(const Frame& frame) const override {
        return frame.step > 1 && frame.step < stepCount() ? Half::Bound : Half::Built;
    }

    [[nodiscard]] QString describeIn(Half half, Index at, const Frame& frame) const override {
        QString said;
        if (const pieces::optima::Beat* beat = beatOf(frame); half == Half::Bound && beat != nullptr && beat->marks)
            said = bound_.describe(at);
        if (half == Half::Built && frame.step > 0 && pegs_.has(at)) said = tr("blocked, to leave no room");
        if (half == Half::Built && frame.step > 0 && built_.at(at) != nullptr)
            said = toQString(pieces::nameOf(tray(), built_.at(at)->piece));
        return said.isEmpty() ? describe(at, frame) : said;
    }

    void paintHalf(Half half, const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const pieces::optima::Beat* beat = beatOf(frame);
        if (half == Half::Built && frame.step > 0)
            paintBuilt(painter, surface, frame);
        else if (half == Half::Bound && beat != nullptr && beat->marks)
            paintBound(painter, surface, frame, *beat);
        else
            paintGround(painter, surface, frame);
        if (half == Half::Bound && beat != nullptr && isBySearch_)
            paintNotice(surface, frame, tr("A search shows it, with no short reason"));
    }

    void paintBuilt(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
        const Theme& theme = *frame.theme;
        const double grown = frame.step == 1 ? eased(frame.progress) : 1;
        if (goal_.aim == pieces::optima::Aim::Block && !painter.detailed())
            return painter.cells({false, checkers},
                                 pegs_.tinted([&](Index at) { return plainLook(at, theme.laid.rgb()); }, theme));
        paintTiling(painter, surface, frame, built_, grown);
        paintSmallEdges(painter, surface, built_.placements(), theme.edge);
        pegs_.paint(painter, surface, theme, grown);
        if (goal_.piece == pieces::optima::kAllPieces) return;
        const std::vector<int> points = pieces::optima::pointsOf(tray(), goal_);
        built_.eachVisible(painter, [&](const pieces::Placement& placement) {
            const QColor ink = inkOn(built_.fillOf(theme, placement));
            if (points[placement.piece] > 0) painter.ring(board().indexOf(placement.cells[0]), ink, 0.13, ink);
        });
    }

    void paintBound(const BoardPainter& painter, Surface& surface, const Frame& frame,
                    const pieces::optima::Beat& beat) const {
        const Theme& theme = *frame.theme;
        if (const std::optional<SmallBoards> cases = bound_.allCases(theme); cases && &beat == &told_.reason.back())
            return cases->paint(surface, theme, layout().extentOf(board()));
        if (bound_.hasTints())
            painter.cells({false, checkers},
                          bound_.tinted([&](Index at) { return plainLook(at, theme.laid.rgb()); }, theme));
        else if (bound_.hasParts() || bound_.shapes().placements().empty())
            paintGround(painter, surface, frame, bound_.colors(), !bound_.hasNumbers());
        else
            paintTiling(painter, surface, frame, bound_.shapes());
        bound_.paint(painter, surface, frame, beat);
        if (!bound_.hasParts() && !beat.example.empty())
            paintProbe(surface, *frame.theme, beat.example,
                       beat.amount ? toQString(pieces::signedNumber(*beat.amount)) : QString());
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        if (goal_.piece == pieces::optima::kAllPieces) return {};
        return {{{frame.theme->ink, tr("a piece that counts"), LegendEntry::Shape::Dot}}};
    }

    pieces::optima::Goal goal_;
    bool isBySearch_;
    pieces::optima::Telling told_;
    PieceLayer built_;
    Pegs pegs_;
    BoundLayer bound_;
};

} // namespace

StoryResult bestStory(const Document& document, const Job& job) {
    const pieces::Remainder opening = openingOf(document.subject);
    return std::make_unique<BestScene>(document, pieces::optima::optimize(opening.board, opening.tray, goalOf(document),
                                                                          budgetOf(document.view.settings), job));
}

std::unique_ptr<BoardScene> bestDraft(const Subject& subject) {
    return std::make_unique<HalvesScene>(withNothingLaid(subject));
}

} // namespace dominoscope::app
