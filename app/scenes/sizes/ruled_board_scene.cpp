#include "app/scenes/sizes/sizes_story.h"
#include "core/document/tray_edits.h"
#include "core/questions/sizes_question.h"

namespace dominoscope::app {

namespace {

class RuledBoardScene final : public BoardScene {
public:
    RuledBoardScene(const Board& rest, const sizes::RuledAnalysis& ruled)
        : BoardScene(rest), why_(toQString(ruled.why)) {
        card = {Card::Tone::Bad, tr("No tiling"), {why_}};
        const View view = viewOf(ruled.family, sizes::Size{rest.rows(), rest.columns()});
        const auto showRule = [view, rest](Document document, int, const Job&) {
            // The rule is about the cells that are left, so pieces that were laid become holes.
            if (bareBoardOf(document.subject) != rest)
                document.subject = withTray(boardSubject(rest), trayOf(document.subject));
            document.view = view;
            return document;
        };
        controls.push_back(
            Control::button("rule", tr("Show the rule"), tr("It holds for a whole class of sizes"), showRule)
                .in(Control::Group::Story));
    }

    [[nodiscard]] QString caption(const Frame& /*frame*/) const override { return why_; }

private:
    void paintBoard(const BoardPainter& painter, Surface& /*surface*/, const Frame& /*frame*/) const override {
        painter.cells({false}, [this](Index at) { return CellLook{board()[at]}; });
    }

    QString why_;
};

} // namespace

std::unique_ptr<BoardScene> ruledBoardScene(const Board& rest, const sizes::RuledAnalysis& ruled) {
    return std::make_unique<RuledBoardScene>(rest, ruled);
}

} // namespace dominoscope::app
