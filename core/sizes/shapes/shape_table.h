#pragma once

#include "core/basics/job.h"
#include "core/pieces/analysis.h"
#include "core/sizes/shapes/shape_family.h"

namespace dominoscope::sizes {

/// The first sizes of a named shape, each settled on its own. It says nothing of the sizes beyond.
struct ShapeTable {
    struct Entry {
        Size size;
        /// With at most one tiling.
        pieces::Analysis analysis = {};

        [[nodiscard]] bool isOpen() const { return analysis.verdict == pieces::Verdict::Unknown; }
        /// A search found no tiling, and left nothing for a checker.
        [[nodiscard]] bool isOnlySeen() const {
            return analysis.verdict == pieces::Verdict::None && analysis.reason == pieces::Reason::Search;
        }
        /// "tiling", "area", "coloring", "cases", "seen" or "open".
        [[nodiscard]] std::string_view reason() const;
    };

    ShapeFamily family;
    pieces::Tray tray;
    /// M and N go from 1 to this.
    int last = 0;
    /// By M, and then by N.
    std::vector<Entry> entries;

    /// Null past the table.
    [[nodiscard]] const Entry* entryFor(Size size) const;
};

/// Goes through the open sizes again and again with more work for each, until none is left or the budget ends.
/// `watcher` gets the table each time a size is settled.
[[nodiscard]] ShapeTable fillTable(const ShapeFamily& family, const pieces::Tray& tray, const pieces::Budget& budget,
                                   const Job& job = {}, const std::function<void(const ShapeTable&)>& watcher = {});

} // namespace dominoscope::sizes
