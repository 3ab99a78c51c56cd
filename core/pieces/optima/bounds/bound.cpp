#include "core/pieces/optima/bounds/bound.h"

#include <algorithm>

namespace dominoscope::pieces::optima {

namespace {

struct ReasonOf {
    BoundReason operator()(const Searched&) const { return BoundReason::Search; }
    BoundReason operator()(const AreaChoice&) const { return BoundReason::Area; }
    BoundReason operator()(const Regions&) const { return BoundReason::Regions; }
    BoundReason operator()(const Places& places) const {
        return places.apart ? BoundReason::Disjoint : BoundReason::Weights;
    }
    BoundReason operator()(const Weighing& weighing) const {
        if (weighing.pattern.kind == PatternKind::Plain) return BoundReason::Area;
        const bool shades =
            std::all_of(weighing.weights.begin(), weighing.weights.end(), [](int one) { return one < 2; });
        return shades ? BoundReason::Shading : BoundReason::Weights;
    }
    BoundReason operator()(const NoTiling& none) const {
        const Analysis& analysis = none.analysis;
        if (analysis.reason == Reason::Area) return BoundReason::Area;
        if (analysis.weights) return analysis.weights->coloring.empty() ? BoundReason::Weights : BoundReason::Coloring;
        return analysis.reason == Reason::Cases ? BoundReason::Cases : BoundReason::Search;
    }
};

} // namespace

BoundReason reasonOf(const BoundProof& proof) {
    return std::visit(ReasonOf(), proof);
}

std::string_view wordFor(BoundReason reason) {
    constexpr std::array<std::string_view, 8> kWords{"area",     "shading", "disjoint", "regions",
                                                     "coloring", "weights", "cases",    "search"};
    return kWords[static_cast<int>(reason)];
}

} // namespace dominoscope::pieces::optima
