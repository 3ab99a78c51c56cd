#include "tests/core/optima/optimum_oracle.h"

#include "tests/support/piece_oracle.h"

#include <algorithm>
#include <bit>

namespace dominoscope::testing {

namespace {

using pieces::optima::Aim;

/// Pieces with the same places, taken together.
struct OracleKind {
    std::vector<std::uint64_t> places;
    std::int64_t least = 0;
    std::int64_t most = 0;
    bool counts = false;
};

std::vector<OracleKind> oracleKindsOf(const PieceProblem& problem, pieces::optima::Goal goal) {
    std::vector<OracleKind> kinds;
    for (int piece = 0; piece < problem.tray.count(); ++piece) {
        std::vector<std::uint64_t> places;
        for (const std::vector<Cell>& cells : everyPlacement(problem.board, problem.tray, piece)) {
            if (!problem.tray.turns && pieces::shapeOf(cells) != problem.tray.pieces[piece].cells) continue;
            places.push_back(0);
            for (const Cell cell : cells)
                places.back() |= std::uint64_t{1} << (cell.row * problem.board.columns() + cell.column);
        }
        auto kind =
            std::find_if(kinds.begin(), kinds.end(), [&](const OracleKind& each) { return each.places == places; });
        if (kind == kinds.end()) kind = kinds.insert(kind, {places});
        kind->least += problem.tray.pieces[piece].least;
        kind->most += problem.tray.pieces[piece].most;
        kind->counts = kind->counts || goal.piece == pieces::optima::kAllPieces || goal.piece == piece;
    }
    return kinds;
}

int fewestToBlock(const std::vector<OracleKind>& kinds, std::uint64_t blocked, std::uint64_t spared, int below) {
    for (const OracleKind& kind : kinds) {
        for (const std::uint64_t place : kind.places) {
            if (kind.most == 0 || (place & blocked) != 0) continue;
            for (std::uint64_t cells = place & ~spared; cells != 0 && below > 1; cells &= cells - 1) {
                const std::uint64_t cell = cells & (0 - cells);
                below = std::min(below, 1 + fewestToBlock(kinds, blocked | cell, spared, below - 1));
                spared |= cell;
            }
            return below;
        }
    }
    return 0;
}

} // namespace

std::optional<int> bruteOptimum(const PieceProblem& problem, pieces::optima::Goal goal) {
    const std::vector<OracleKind> kinds = oracleKindsOf(problem, goal);
    const int cells = problem.board.area();
    if (goal.aim == Aim::Block) return fewestToBlock(kinds, 0, 0, cells + 1);

    // Every set of cells that pieces can cover, with how many of each there are.
    std::set<std::pair<std::uint64_t, std::vector<int>>> layouts{{0, std::vector<int>(kinds.size())}};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        for (const std::uint64_t place : kinds[kind].places) {
            for (auto layout = layouts.end(); layout != layouts.begin();) {
                if (((--layout)->first & place) != 0 || layout->second[kind] == kinds[kind].most) continue;
                auto larger = *layout;
                larger.first |= place;
                ++larger.second[kind];
                layouts.insert(std::move(larger));
            }
        }
    }
    std::optional<int> best;
    for (const auto& [covered, used] : layouts) {
        bool serves = !goal.tiles() || std::popcount(covered) == problem.board.count(Square::Free);
        int number = 0;
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            number += kinds[kind].counts ? used[kind] : 0;
            if (goal.tiles() && used[kind] < kinds[kind].least) serves = false;
            for (const std::uint64_t place : kinds[kind].places)
                serves = serves && (goal.aim != Aim::Jam || used[kind] == kinds[kind].most || (place & covered) != 0);
        }
        const bool isBetter =
            !best || (goal.aim == Aim::Pack || goal.aim == Aim::Most ? number > *best : number < *best);
        if (serves && isBetter) best = number;
    }
    return best;
}

std::vector<pieces::optima::Goal> goalsFor(const pieces::Tray& tray, std::uint64_t seed) {
    const int piece = static_cast<int>(seed % tray.pieces.size());
    return {{Aim::Pack},   {Aim::Block},       {Aim::Jam},          {Aim::Most},
            {Aim::Fewest}, {Aim::Most, piece}, {Aim::Fewest, piece}};
}

} // namespace dominoscope::testing
