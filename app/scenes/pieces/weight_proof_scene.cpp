#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "app/tools/tools.h"
#include "core/document/hand.h"
#include "core/pieces/words/color_words.h"
#include "core/pieces/words/weight_words.h"

namespace dominoscope::app {

namespace {

/// The colors, what a piece can cover, how many pieces there are, and why the totals cannot meet. An argument by area
/// is the same story without the colors.
class WeightProofScene final : public PieceScene {
public:
    WeightProofScene(const Subject& subject, pieces::WeightProof proof)
        : PieceScene(subject, Side::Always), proof_(std::move(proof)), told_(tellInParts(proof_, tray())),
          byArea_(told_.colors.empty()) {
        for (int step = byArea_ ? kCovers : kColors; step <= kConclusion; ++step)
            stages.append(1);
        stageName = tr("step");
        addHandControls();
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        switch (partOf(frame)) {
        case kColors: return toQString(told_.colors);
        case kCovers:
            return toQString(told_.covers) +
                   (frame.live && !byArea_ ? tr(" Drag it around with the pointer (V).") : "");
        case kPieceCount: return toQString(told_.pieceCount);
        case kConclusion: return toQString(told_.conclusion) + tr(" So there is no tiling.");
        default: return questionAbout(left());
        }
    }

    [[nodiscard]] const Tool* dragTool(const Frame& frame) const override {
        return probes(frame) ? &probeTool() : nullptr;
    }

private:
    enum Part : std::uint8_t { kQuestion, kColors, kCovers, kPieceCount, kConclusion };

    [[nodiscard]] int partOf(const Frame& frame) const {
        return byArea_ && frame.step > 0 ? frame.step + 1 : frame.step;
    }
    [[nodiscard]] bool probes(const Frame& frame) const { return !byArea_ && partOf(frame) >= kCovers; }

    [[nodiscard]] QString coveredBy(const std::vector<Cell>& cells) const {
        if (!proof_.coversColorsEqually) return QString::number(pieces::weightUnder(board(), proof_.weights, cells));
        return tr("%1 of each")
            .arg(pieces::colorCountsOf(board(), proof_.coloring,
                                       cells)[proof_.coloring[board().indexOf(cells.front())]]);
    }

    /// Where the user holds it, or else the place that the proof gives for it.
    [[nodiscard]] std::optional<pieces::Placement> shownProbe(const Frame& frame) const {
        if (std::optional<pieces::Placement> held = probeOf(frame)) return held;
        const int inHand = pieceInHand(tray(), frame.options.all());
        for (int ahead = 0; ahead < tray().count(); ++ahead) {
            const std::vector<pieces::CoveredSum>& sums = proof_.pieces[(inHand + ahead) % tray().count()].sums;
            if (!sums.empty()) return sums.back().example;
        }
        return {};
    }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        if (byArea_ || frame.step == 0) return paintGround(painter, surface, frame);
        paintWeights(painter, surface, frame, proof_, told_.addsNumbers);
        if (const std::optional<pieces::Placement> probe = probes(frame) ? shownProbe(frame) : std::nullopt)
            paintProbe(surface, *frame.theme, probe->cells, coveredBy(probe->cells));
    }

    [[nodiscard]] std::vector<Specimen> specimens(const Frame& frame) const {
        const std::optional<pieces::Placement> probe = probes(frame) ? shownProbe(frame) : std::nullopt;
        std::vector<Specimen> all;
        for (int piece = 0; piece < tray().count(); ++piece) {
            const pieces::Piece& kind = tray().pieces[piece];
            if (!probes(frame)) {
                if (kind.most > 0)
                    all.push_back({.cells = kind.cells,
                                   .label = byArea_ && frame.step > 0 ? numeral(kind.size()) : "",
                                   .fill = pieceColor(*frame.theme, piece)});
                continue;
            }
            for (const pieces::CoveredSum& covered : proof_.pieces[piece].sums) {
                Specimen& specimen = all.emplace_back(
                    specimenOf(covered.example, proof_.coversColorsEqually ? "" : coveredBy(covered.example.cells),
                               proof_.coloring));
                specimen.current =
                    frame.live && probe && probe->piece == piece && coveredBy(probe->cells) == specimen.label;
                for (const Cell cell : told_.addsNumbers ? covered.example.cells : std::vector<Cell>())
                    specimen.numbers.push_back(proof_.weights[board().indexOf(cell)]);
            }
        }
        return all;
    }

    void paintSide(SideFigure& side, const Frame& frame) const override {
        const int part = partOf(frame);
        if (part > kQuestion && !byArea_) {
            side.heading(told_.addsNumbers ? tr("The board adds up to %1").arg(numeral(proof_.total))
                                           : tr("The board's cells"));
            side.colorCounts(proof_.colorCounts, told_.addsNumbers ? proof_.colorWeights : std::vector<int>());
        }
        if (part == kColors) return;

        side.heading(
            part == kQuestion
                ? tr("The pieces")
                : (proof_.coversColorsEqually
                       ? tr("What a piece covers")
                       : sentence(tr("%1 under one piece").arg(toQString(told_.counted)).toStdString()).chopped(1)));
        side.specimens(specimens(frame), 4.2);
        if (part != kConclusion || proof_.reachable.empty() || proof_.coversColorsEqually) return;
        side.heading(proof_.piecesNeeded > 1 ? tr("Totals that %1 pieces can cover").arg(numeral(*proof_.piecesNeeded))
                                             : tr("Totals that the pieces can cover"));
        side.numberLine(proof_.reachable, byArea_ ? proof_.area : proof_.total);
    }

    [[nodiscard]] QString describe(Index at, const Frame& frame) const override {
        if (byArea_ || frame.step == 0 || !left().board.isFree(at)) return PieceScene::describe(at, frame);
        return told_.addsNumbers ? QString::number(proof_.weights[at])
                                 : toQString(pieces::kColorNames[proof_.coloring[at]]);
    }

    pieces::WeightProof proof_;
    pieces::ToldWeights told_;
    bool byArea_;
};

} // namespace

std::unique_ptr<BoardScene> weightProofScene(const Subject& subject, pieces::WeightProof proof) {
    return std::make_unique<WeightProofScene>(subject, std::move(proof));
}

} // namespace dominoscope::app
