#include "core/sizes/words/outline.h"

#include "core/pieces/tray/forms.h"
#include "core/sizes/words/statement.h"

#include <set>

namespace dominoscope::sizes {

std::vector<Chapter> outlineOf(const Theorem& theorem) {
    std::vector<Chapter> chapters;
    for (int at = 0; at < std::ssize(theorem.rules); ++at) {
        const Rule& rule = theorem.rules[at];
        const auto tellsIt = [&](const Chapter& chapter) {
            const Rule& told = theorem.rules[chapter.rules[0]];
            const bool swapped = told.sizes.rows == rule.sizes.columns && told.sizes.columns == rule.sizes.rows;
            return told.reason() == rule.reason() && (swapped || rule.reason() == Reason::Area);
        };
        const auto chapter = std::find_if(chapters.begin(), chapters.end(), tellsIt);
        if (chapter == chapters.end()) {
            chapters.push_back({{at}, wordsFor(theorem.family, rule.sizes)});
            continue;
        }
        chapter->rules.push_back(at);
        chapter->sizes = rule.reason() == Reason::Area ? say("Sizes with the wrong area")
                                                       : say("%1, either way round", {chapter->sizes});
    }
    return chapters;
}

std::vector<std::pair<pieces::Placement, int>> examplesOn(const Board& board, const pieces::Tray& tray,
                                                          const PeriodicColoring& coloring) {
    constexpr std::size_t kMost = 4;
    Board left = board;
    std::set<std::pair<std::size_t, int>> shown;
    std::vector<std::pair<pieces::Placement, int>> examples;
    for (const pieces::Form& form : pieces::formsOf(tray)) {
        const pieces::Stencil stencil(left, form.cells);
        for (int row = 0; row < stencil.rows(); ++row) {
            stencil.forEachFitIn(row, [&](Cell corner, Index /*index*/) {
                pieces::Placement placement = pieces::placementAt(form.piece, form.cells, corner);
                int weight = 0;
                for (const Cell cell : placement.cells)
                    weight += coloring.weightAt(cell);
                if (examples.size() == kMost || !shown.emplace(form.cells.size(), weight).second) return;
                for (const Cell cell : placement.cells)
                    left[cell] = Square::Blocked;
                examples.emplace_back(std::move(placement), weight);
            });
        }
    }
    return examples;
}

RaggedEnds raggedEndsAt(const Family& family, const Frontiers& frontiers, Size size, int most) {
    int copies = size[frontiers.along] - family.firstSize()[frontiers.along];
    if (frontiers.reached[frontiers.entryFor(copies)].empty()) {
        copies = frontiers.entryFor(copies);
        while (copies > 0 && frontiers.reached[copies].empty())
            --copies;
    }
    const std::vector<Frontier>& reached = frontiers.reached[frontiers.entryFor(copies)];
    RaggedEnds ends{family.repeated[frontiers.along] + 1 + copies, std::ssize(reached)};
    for (int at = 0; at < std::min<std::int64_t>(most, ends.count); ++at) {
        std::vector<Cell>& cells = ends.shapes.emplace_back();
        for (int bit = 0; bit < kFrontierBits; ++bit) {
            const int ahead = bit / frontiers.side.depth;
            const int place = bit % frontiers.side.depth;
            if (reached[at][bit])
                cells.push_back(frontiers.along == Axis::Columns ? Cell{place, ahead} : Cell{ahead, place});
        }
    }
    return ends;
}

} // namespace dominoscope::sizes
