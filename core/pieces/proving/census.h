#pragma once

#include "core/pieces/proving/motifs.h"
#include "core/pieces/proving/relaxation.h"
#include "core/pieces/proving/sieve.h"
#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces {

/// Counts a board and its placements by the classes of one lattice after another.
class Census {
public:
    /// `board` and `meter` must outlive it.
    Census(const Board& board, const Tray& tray, Meter& meter);

    /// False if the motif is not worth a try: the search has gone on for long enough, or its period is long and
    /// has nothing to do with the pieces.
    [[nodiscard]] bool turnTo(const Motif& motif);
    [[nodiscard]] bool isTired() const { return meter_.spent() > until_; }

    /// Gives `sieve` the sums under a shading, and returns its total.
    std::int64_t weigh(std::uint64_t shading, Sieve& sieve) const;
    /// The classes and what the pieces can cover of them.
    [[nodiscard]] Relaxation relaxation() const;

private:
    [[nodiscard]] std::uint64_t cornerClassesOf(std::size_t form, const Lattice& lattice) const;
    void addCover(const Form& form, const Lattice& lattice, int cornerClass);

    const Board& board_;
    Meter& meter_;
    std::vector<Form> forms_;
    bool listsCorners_ = false;
    int longestSide_ = 0;
    std::vector<std::vector<Cell>> corners_;
    std::vector<int> counts_;
    /// For each piece, how often a placement covers each class: binary digit k of all those numbers is layer k.
    std::vector<std::vector<std::vector<std::uint64_t>>> covers_;
    std::int64_t until_ = 0;
};

/// A weight for each class of a lattice, written into the free cells.
[[nodiscard]] Weights weightsOf(const Board& board, const Lattice& lattice, const std::vector<int>& classWeights);
/// 1 for the shaded classes, and 0 for the others.
[[nodiscard]] Weights weightsOfShading(const Board& board, const Lattice& lattice, std::uint64_t shading);

} // namespace dominoscope::pieces
