#include "app/scenes/coloring/balance_scene.h"
#include "core/problems/coloring/coloring_checker.h"

namespace dominoscope::app {

namespace {

class PaintingScene final : public BalanceScene {
public:
    PaintingScene(const Board& start, const Painting& painting)
        : BalanceScene(start), painting_(painting), gaveUp_(painting.empty()) {
        painting_.resize(start.slotCount());
        balances_ = coloring::balancesOf(start, painting_);
        for (Index at = start.firstIndex(); at < start.endIndex(); ++at) {
            if (isHalf(start[at]) && painting_[at] == Paint::None) notePainted(at, kLastStep);
        }
        controls = {chessboardControl()};
        Faults faults;
        coloring::check({start, painting, {}}, faults);
        card = {Card::Tone::Good, tr("In balance"), {tr("Every row and column has as many white cells as black.")}};
        if (faults.has(coloring::kUnpaintedCell))
            card = {
                Card::Tone::Plain, tr("Paint it yourself"), {tr("Click a half to paint it white, again for black.")}};
        else if (!faults.empty())
            card = {Card::Tone::Bad, tr("Out of balance"), {sentence(faults.kept().front().why())}};
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (!inspection.findings.empty())
            return inspection
                .findings[std::clamp<std::int64_t>(frame.options[setting::kFault], 1, std::ssize(inspection.findings)) -
                          1]
                .cause;
        return gaveUp_ ? tr("The answer is −1.") : tr("The margins count white minus black. All must be 0.");
    }

private:
    [[nodiscard]] std::optional<int> balanceOf(coloring::Line line, const Frame& /*frame*/) const override {
        if (gaveUp_) return {};
        return balances_.of(line);
    }

    void paintBoard(const BoardPainter& painter, Surface& /*surface*/, const Frame& frame) const override {
        const std::array<QRgb, 3> paints = paintsOf(*frame.theme);
        painter.cells(styleOf(frame), [&](Index at) {
            return CellLook{board()[at], isHalf(board()[at]) || painting_[at] != Paint::None
                                             ? paints[static_cast<int>(painting_[at])]
                                             : 0};
        });
        if (gaveUp_ && !inspection.findings.empty())
            painter.frame(board().firstIndex(), board().indexOf({board().rows() - 1, board().columns() - 1}),
                          frame.theme->bad, true);
    }

    Painting painting_;
    bool gaveUp_;
    coloring::Balances balances_;
};

} // namespace

std::unique_ptr<BoardScene> paintingScene(const Board& board, const Painting& painting) {
    return std::make_unique<PaintingScene>(board, painting);
}

} // namespace dominoscope::app
