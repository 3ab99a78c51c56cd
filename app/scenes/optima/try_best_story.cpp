#include "app/paint/piece_painter.h"
#include "app/scenes/optima/best_stories.h"
#include "app/scenes/optima/goal_choice.h"
#include "app/scenes/optima/pegs.h"
#include "app/scenes/pieces/piece_scene.h"
#include "core/document/laying.h"
#include "core/pieces/optima/words/telling.h"
#include "core/questions/best_attempt.h"

namespace dominoscope::app {

namespace {

Control askingButton(const char* key, const QString& label, const QString& tip, const char* asked) {
    return Control::button(key, label, tip, [asked](Document document, int, const Job&) {
        setting::kAsked.set(document.view.settings, asked);
        return document;
    });
}

/// The score follows every move. Whether it is the best is told only on request.
class TryBestScene final : public PieceScene {
public:
    TryBestScene(const Document& document, const Subject& shown, pieces::optima::Goal goal, const Job& job)
        : PieceScene(shown, Side::None), blocks_(goal.aim == pieces::optima::Aim::Block) {
        const Settings& settings = document.view.settings;
        const std::vector<Cell>& marks = shown.drawing()->marks;
        const pieces::Remainder opening = openingOf(shown);
        const Score score = scoreOf(shown, marks, goal);
        if (blocks_) pegs_ = Pegs(board(), marks);
        const QString question = toQString(pieces::optima::questionFor(opening.tray, goal));
        card = {score.isComplete ? Card::Tone::Many : Card::Tone::Plain,
                tr("Score: %1").arg(toQString(pieces::optima::amountOf(score.number, opening.tray, goal))),
                {toQString(score.words)}};
        caption_ = question + " " +
                   (blocks_ ? tr("Click a cell to block it, and again to free it") : layTool().tipFor(shown)) + ".";
        offerControls(goal, opening.tray, hasTray(shown));

        const std::string asked = setting::kAsked.in(settings);
        if (asked == "hint") room_ = score.room;
        if (asked == "hint" && !goal.tiles())
            caption_ = room_.empty() ? toQString(score.words) : tr("A piece still fits here.");
        if (asked != "why") return;
        // The search is of no use until there is something to compare.
        pieces::optima::Optimum optimum{goal};
        if (score.isComplete)
            optimum = pieces::optima::optimize(opening.board, opening.tray, goal, budgetOf(settings), job);
        const Assessment verdict = assess(score, optimum, opening.tray);
        caption_ = toQString(verdict.why);
        room_ = score.room;
        card.lines = {caption_};
        if (verdict.grade != Grade::Unfinished)
            card.tone = verdict.grade == Grade::Right ? Card::Tone::Good : Card::Tone::Bad;
    }

    [[nodiscard]] QString caption(const Frame& /*frame*/) const override { return caption_; }
    [[nodiscard]] Legend legend(const Frame& /*frame*/) const override { return {}; }

private:
    void offerControls(pieces::optima::Goal goal, const pieces::Tray& whole, bool holdsPiece) {
        handling.tools = {blocks_ ? &markTool() : &layTool(), &pointerTool()};
        if (goal.tiles()) controls.push_back(mixControl(whole, goal));
        if (!blocks_ && holdsPiece) addHandControls();
        if (!goal.tiles())
            controls.push_back(
                askingButton("hint", tr("Where is there room?"), tr("Show a place where a piece still fits"), "hint"));
        controls.push_back(askingButton("compare", tr("Is this the best?"),
                                        tr("Compare your score with the best, without giving it away"), "why"));
        const auto clear = [blocks = blocks_](Document document, int, const Job&) {
            if (blocks)
                document.subject.drawing()->marks = {};
            else
                keepFirstLaid(document.subject, 0);
            setting::kAsked.clear(document.view.settings);
            return document;
        };
        controls.push_back(Control::button("restart", tr("Start over"), tr("Take off all that you put on"), clear));
    }

    [[nodiscard]] bool showsMarks() const override { return !blocks_; }

    [[nodiscard]] QString describe(Index at, const Frame& frame) const override {
        return pegs_.has(at) ? tr("blocked, to leave no room") : PieceScene::describe(at, frame);
    }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        if (blocks_ && !painter.detailed())
            painter.cells({false, checkers},
                          pegs_.tinted([&](Index at) { return plainLook(at, theme.laid.rgb()); }, theme));
        else
            paintGround(painter, surface, frame);
        pegs_.paint(painter, surface, theme);
        if (room_.empty()) return;
        paintPiece(surface, layout(), room_,
                   {faded(theme.focus, 0.3), theme.focus, surface.viewport().atLeast(0.06, 1.5), true});
        painter.beacon(board().indexOf(room_[0]), theme.focus);
    }

    bool blocks_;
    Pegs pegs_;
    QString caption_;
    std::vector<Cell> room_;
};

} // namespace

StoryResult tryBestStory(const Document& document, const Job& job) {
    const pieces::optima::Goal goal = goalOf(document);
    Subject shown = document.subject;
    if (goal.aim == pieces::optima::Aim::Block) keepFirstLaid(shown, 0);
    return std::make_unique<TryBestScene>(document, shown, goal, job);
}

} // namespace dominoscope::app
