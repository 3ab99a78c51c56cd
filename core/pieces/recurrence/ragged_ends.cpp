#include "core/pieces/recurrence/ragged_ends.h"

#include "core/pieces/recurrence/end_graph.h"

namespace dominoscope::pieces {

namespace {

std::int64_t bytesOfBeginning(const Beginning& beginning) {
    std::int64_t bytes = 128;
    for (const Beginning::Step& step : beginning.steps)
        bytes += 64 + 8 * std::ssize(step.placement.cells);
    return bytes;
}

class EquationWriter {
public:
    EquationWriter(int height, const Tray& tray, Meter& meter)
        : graph_(height, tray, meter), forms_(formsOf(tray)), meter_(meter), meetings_(graph_.nodeCount()),
          endOfNode_(graph_.nodeCount(), -1), bytes_(graph_.bytes() + std::int64_t{8} * graph_.nodeCount()) {
        for (int node = 0; node < graph_.nodeCount(); ++node) {
            if (isForced(node)) continue;
            for (const EndGraph::Edge& edge : graph_.edgesFrom(node)) {
                int target = edge.target;
                for (; isForced(target); meter_.spend(20))
                    target = graph_.edgesFrom(target)[0].target;
                ++meetings_[target];
            }
        }
    }

    std::vector<RaggedEnd> run() {
        std::vector<RaggedEnd> ends;
        // Each equation may meet new ends.
        for (endAt(0, false); ends.size() < firstMet_.size();) {
            const Met met = firstMet_[ends.size()];
            std::vector<Cell> covered = graph_.coveredAt(met.node);
            ends.push_back({met.mirrored ? upsideDown(std::move(covered)) : std::move(covered), beginningsAt(met)});
            bytes_ += 64 + 8 * std::ssize(ends.back().covered);
        }
        return ends;
    }

private:
    /// An end is kept the way up in which it is first met.
    struct Met {
        int node = 0;
        bool mirrored = false;
    };

    /// An edge that is still to be followed, after so many steps that left the node moved and mirrored like this.
    struct Lead {
        int node = 0;
        EndGraph::Edge edge;
        std::size_t steps = 0;
        int columns = 0;
        bool mirrored = false;
    };

    [[nodiscard]] bool isForced(int node) const { return node != 0 && graph_.edgesFrom(node).size() == 1; }

    int endAt(int node, bool mirrored) {
        if (endOfNode_[node] < 0) {
            endOfNode_[node] = static_cast<int>(firstMet_.size());
            firstMet_.push_back({node, mirrored});
        }
        return endOfNode_[node];
    }

    [[nodiscard]] Beginning::Step stepOf(const Lead& lead) const {
        const auto placed = [&](Cell cell) {
            return Cell{lead.mirrored ? graph_.height() - 1 - cell.row : cell.row, cell.column + lead.columns};
        };
        Beginning::Step step{placed(graph_.firstFreeAt(lead.node)), graph_.placementOf(lead.node, lead.edge)};
        std::vector<Cell>& cells = step.placement.cells;
        std::transform(cells.begin(), cells.end(), cells.begin(), placed);
        if (!lead.mirrored) return step;
        std::sort(cells.begin(), cells.end());
        // Where pieces do not flip, the mirror image is another piece of the tray.
        const Shape shape = shapeOf(cells);
        const auto isIt = [&](const Form& form) { return form.cells == shape; };
        step.placement.piece = std::find_if(forms_.begin(), forms_.end(), isIt)->piece;
        return step;
    }

    std::vector<Beginning> beginningsAt(Met start) {
        std::vector<Beginning> found;
        std::vector<Lead> leads;
        Beginning path{.mirrored = start.mirrored};
        const auto splitAt = [&](int node) {
            const std::span<const EndGraph::Edge> edges = graph_.edgesFrom(node);
            for (std::size_t at = edges.size(); at-- > 0;)
                leads.push_back({node, edges[at], path.steps.size(), path.columns, path.mirrored});
        };
        for (splitAt(start.node); !leads.empty();) {
            const Lead lead = leads.back();
            leads.pop_back();
            meter_.spend(200);
            path.steps.resize(lead.steps);
            path.steps.push_back(stepOf(lead));
            path.columns = lead.columns + lead.edge.columns;
            path.mirrored = lead.mirrored != lead.edge.mirrored;
            const int node = lead.edge.target;
            if (node != 0 && (isForced(node) || meetings_[node] == 1)) {
                splitAt(node);
                continue;
            }
            meter_.require(bytes_ += bytesOfBeginning(path));
            meter_.spend(bytesOfBeginning(path));
            const int end = endAt(node, path.mirrored);
            found.push_back(
                {path.steps, end, path.columns, path.mirrored != firstMet_[end].mirrored && !isOwnImage(node)});
        }
        return found;
    }

    [[nodiscard]] std::vector<Cell> upsideDown(std::vector<Cell> cells) const {
        for (Cell& cell : cells)
            cell.row = graph_.height() - 1 - cell.row;
        std::sort(cells.begin(), cells.end());
        return cells;
    }

    [[nodiscard]] bool isOwnImage(int node) const {
        return upsideDown(graph_.coveredAt(node)) == graph_.coveredAt(node);
    }

    EndGraph graph_;
    std::vector<Form> forms_;
    Meter& meter_;
    /// How often each node is reached, past forced pieces.
    std::vector<int> meetings_;
    std::vector<int> endOfNode_;
    std::vector<Met> firstMet_;
    std::int64_t bytes_;
};

} // namespace

std::vector<RaggedEnd> findEnds(int height, const Tray& tray, Meter& meter) {
    return EquationWriter(height, tray, meter).run();
}

std::int64_t bytesOf(const std::vector<RaggedEnd>& ends) {
    std::int64_t bytes = 0;
    for (const RaggedEnd& end : ends) {
        bytes += 64 + 8 * std::ssize(end.covered);
        for (const Beginning& beginning : end.beginnings)
            bytes += bytesOfBeginning(beginning);
    }
    return bytes;
}

} // namespace dominoscope::pieces
