#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "app/scenes/pieces/weight_figure.h"
#include "app/tools/tools.h"
#include "core/document/hand.h"
#include "core/pieces/words/color_words.h"

namespace dominoscope::app {

namespace {

/// The colors, their points, what a piece can cover, how many pieces there are, and why the totals cannot meet. A part
/// that the argument does not need has no step.
class WeightProofScene final : public PieceScene {
public:
    WeightProofScene(const Document& document, pieces::WeightProof proof)
        : PieceScene(document.subject, Side::Always), proof_(std::move(proof)), figure_(board(), tray(), proof_) {
        for (const Part part : {kColors, kPoints, kCovers, kPieceCount, kConclusion}) {
            if (wordsOf(part).empty()) continue;
            parts_.push_back(part);
            stages.append(1);
        }
        stageName = tr("step");
        addHandControls();
        // Weights that follow no pattern have to be seen whole.
        if (proof_.pattern.kind != pieces::PatternKind::Free) breakIfLong(document);
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        const Part part = parts_[frame.step];
        if (part == kQuestion) return questionAbout(left());
        QString words = toQString(wordsOf(part));
        if (part == kConclusion) return words + " " + tr("So there is no tiling.");
        if (part == kCovers && frame.live && probes(frame))
            return words + " " + tr("Drag it around with the pointer (V).");
        return words;
    }

    [[nodiscard]] const Tool* dragTool(const Frame& frame) const override {
        return probes(frame) ? &probeTool() : nullptr;
    }

private:
    enum Part : std::uint8_t { kQuestion, kColors, kPoints, kCovers, kPieceCount, kConclusion };

    [[nodiscard]] const Phrase& wordsOf(Part part) const {
        const pieces::ToldWeights& told = figure_.told();
        return *std::array{&told.colors, &told.points, &told.covers, &told.pieceCount,
                           &told.conclusion}[part - kColors];
    }
    [[nodiscard]] bool probes(const Frame& frame) const { return !figure_.byArea() && parts_[frame.step] >= kCovers; }
    [[nodiscard]] bool showsNumbers(const Frame& frame) const {
        return parts_[frame.step] >= kPoints ? figure_.endsWithNumbers() : figure_.told().addsNumbers;
    }
    [[nodiscard]] pieces::Scoring scoringAt(const Frame& frame) const {
        return parts_[frame.step] >= kPoints ? figure_.told().scoring : pieces::Scoring{};
    }

    /// Where the user holds it, or else the place that the proof gives for it.
    [[nodiscard]] std::optional<pieces::Placement> shownProbe(const Frame& frame) const {
        if (!probes(frame)) return {};
        if (std::optional<pieces::Placement> held = probeOf(frame)) return held;
        const int inHand = pieceInHand(tray(), frame.options.all());
        for (int ahead = 0; ahead < tray().count(); ++ahead) {
            const int piece = (inHand + ahead) % tray().count();
            const std::vector<pieces::CoveredSum>& sums = proof_.pieces[piece].sums;
            if (!sums.empty() && !figure_.told().leavesOut(piece)) return sums.back().example;
        }
        return {};
    }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        if (figure_.byArea() || frame.step == 0) return paintGround(painter, surface, frame);
        paintWeights(painter, surface, frame, proof_, showsNumbers(frame), scoringAt(frame));
        if (const std::optional<pieces::Placement> probe = shownProbe(frame))
            paintProbe(surface, *frame.theme, probe->cells, figure_.coveredBy(probe->cells));
    }

    void paintSide(SideFigure& side, const Frame& frame) const override {
        const Part part = parts_[frame.step];
        if (part == kQuestion || figure_.byArea()) {
            std::vector<Specimen> all;
            for (int piece = 0; piece < tray().count(); ++piece) {
                const pieces::Piece& kind = tray().pieces[piece];
                if (kind.most > 0)
                    all.push_back({.cells = kind.cells,
                                   .label = part == kQuestion ? "" : numeral(kind.size()),
                                   .fill = pieceColor(*frame.theme, piece)});
            }
            side.heading(part == kQuestion ? tr("The pieces") : tr("The cells of each piece"));
            side.specimens(all, 4.2);
        } else {
            figure_.paintCensus(side, part >= kPoints);
            if (part >= kCovers) figure_.paintCovers(side, frame.live ? shownProbe(frame) : std::nullopt);
        }
        if (part == kConclusion) figure_.paintTotals(side);
    }

    [[nodiscard]] QString describe(Index at, const Frame& frame) const override {
        if (figure_.byArea() || frame.step == 0 || !left().board.isFree(at)) return PieceScene::describe(at, frame);
        return showsNumbers(frame) ? signedNumeral(scoringAt(frame).of(proof_.weights[at]))
                                   : toQString(pieces::nameOfColor(proof_.coloring[at]));
    }

    pieces::WeightProof proof_;
    WeightFigure figure_;
    /// For each step.
    std::vector<Part> parts_{kQuestion};
};

} // namespace

std::unique_ptr<BoardScene> sceneOf(const Document& document, pieces::WeightProof proof) {
    return std::make_unique<WeightProofScene>(document, std::move(proof));
}

} // namespace dominoscope::app
