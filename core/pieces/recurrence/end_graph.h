#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/tray/forms.h"

#include <span>

namespace dominoscope::pieces {

/// Every left end that arises when a strip is tiled by always covering the top free cell of its first column that has
/// one. An end and its mirror image are one node, if the tray allows. Node 0 is the straight end.
class EndGraph {
public:
    struct Edge {
        int target = 0;
        std::uint16_t form = 0;
        /// The columns that the piece fills.
        std::uint8_t columns = 0;
        /// The piece leaves the target upside down.
        bool mirrored = false;
    };

    /// Twins must be merged. It keeps only the edges from which the straight end can be reached.
    EndGraph(int height, const Tray& tray, Meter& meter);

    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int nodeCount() const { return static_cast<int>(words_.size() / width_); }
    [[nodiscard]] std::int64_t bytes() const;
    /// Narrow pieces come first.
    [[nodiscard]] std::span<const Edge> edgesFrom(int node) const {
        return {edges_.data() + starts_[node], edges_.data() + starts_[node + 1]};
    }
    /// In reading order.
    [[nodiscard]] std::vector<Cell> coveredAt(int node) const;
    [[nodiscard]] Cell firstFreeAt(int node) const;
    [[nodiscard]] Placement placementOf(int node, const Edge& edge) const;

private:
    /// A bit for each row of a column.
    using Word = std::uint64_t;

    struct Stamp {
        std::vector<Word> columns;
        /// The row of the top cell of its first column.
        int lead = 0;
        int height = 0;
    };

    [[nodiscard]] std::span<const Word> wordsOf(int node) const { return {&words_[node * width_], width_}; }
    void expand(int node, Meter& meter);
    [[nodiscard]] bool hasLoneCell(const std::vector<Word>& end) const;
    /// Turns it over if more of its first cells are covered then. True if it did.
    bool turnUpright(std::vector<Word>& end);
    [[nodiscard]] int& slotOf(std::span<const Word> end);
    [[nodiscard]] int nodeOf(const std::vector<Word>& end);
    void dropDeadEdges(Meter& meter);

    int height_;
    Word full_;
    bool mirrors_;
    bool hasMonomino_ = false;
    std::vector<Form> forms_;
    std::vector<Stamp> stamps_;
    /// The columns of each node.
    std::size_t width_ = 1;
    std::vector<Word> words_;
    std::vector<Word> image_;
    /// A hash table of nodes, with -1 where it is empty.
    std::vector<int> slots_;
    std::vector<std::int64_t> starts_{0};
    std::vector<Edge> edges_;
};

} // namespace dominoscope::pieces
