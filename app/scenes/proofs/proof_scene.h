#pragma once

#include "app/scenes/proofs/counting_layer.h"
#include "app/scenes/proofs/forcing_layer.h"
#include "app/scenes/proofs/obstruction_layer.h"
#include "core/tiling/analysis.h"

namespace dominoscope::app {

/// The forcing of a board step by step, then the rest of its verdict's proof.
class ProofScene final : public BoardScene {
public:
    /// Without `alwaysForce`, a proof that needs no forcing leaves it out.
    ProofScene(Board start, bool alwaysForce, const Job& job);

    /// Gives a long board a break, unless that would hide its proof.
    void shorten(const Document& document);

    [[nodiscard]] const Analysis& analysis() const { return analysis_; }
    [[nodiscard]] QString caption(const Frame& frame) const override;
    [[nodiscard]] Legend legend(const Frame& frame) const override;
    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& frame) const override;

private:
    enum class Phase : std::uint8_t { Start, Forcing, Stop, Fitting, Rule, Counting, Obstruction, Tiling, Cycle, Slid };

    void addControls();
    [[nodiscard]] Phase phaseAt(int step) const;
    /// How many forced dominoes lie flat on the board, the one in hand not counted.
    [[nodiscard]] int laidAt(const Frame& frame) const;
    [[nodiscard]] QString forcingCaption(int step) const;
    [[nodiscard]] QString describe(Index at, const Frame& frame) const override;
    [[nodiscard]] Looks looksAt(const Frame& frame, bool detailed) const;
    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override;
    void paintForcing(const BoardPainter& painter, Surface& surface, const Frame& frame, const Looks& looks) const;
    /// Of the other tiling. Upright lozenges have nearly the usual one.
    [[nodiscard]] QColor dashColor(const Theme& theme) const {
        return board().grid() == kTriangles ? theme.bad : theme.focus;
    }
    void paintCycle(const BoardPainter& painter, const Frame& frame) const;
    void paintOverlays(const BoardPainter& painter, Surface& surface, const Frame& frame) const;

    Analysis analysis_;
    ForcingLayer forcing_;
    ObstructionLayer obstruction_;
    std::optional<CountingLayer> counting_;
    int forcedSteps_ = 0;
    /// Without one, the legend's gray would be taken for the pale blue lozenges.
    bool hasCertainLozenge_ = false;
    /// The steps after the forcing.
    std::vector<Phase> ending_;
    /// The cycle's cells.
    std::vector<bool> singledOut_;
};

} // namespace dominoscope::app
