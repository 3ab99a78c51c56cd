#include "core/pieces/optima/words/report.h"

#include "core/board/grid_text.h"
#include "core/pieces/optima/words/telling.h"
#include "core/pieces/tray/tray_text.h"
#include "core/pieces/words/analysis_json.h"
#include "core/pieces/words/analysis_text.h"

#include <fmt/format.h>

namespace dominoscope::pieces::optima {

namespace {

Json jsonOfCells(const std::vector<Cell>& cells, Grid grid) {
    Json all = Json::array();
    for (const Cell cell : cells)
        all.push_back(jsonOf(cell, grid));
    return all;
}

std::vector<Placement> partsOf(const Regions& regions) {
    std::vector<Placement> parts;
    for (const Part& part : regions.parts) {
        for (const Cell corner : part.corners)
            parts.push_back(placementAt(0, part.cells, corner));
    }
    return parts;
}

/// Adds the fields that hold a bound's certificate.
struct CertificateFields {
    Json& json;
    const Board& board;
    const Tray& tray;

    void operator()(const Searched& /*proof*/) const {}
    void operator()(const AreaChoice& /*proof*/) const {}

    void operator()(const Weighing& weighing) const {
        if (weighing.pattern.kind == PatternKind::Plain) return;
        json["weights"] = jsonOf(weighing.weights, board);
    }

    void operator()(const Places& places) const {
        Json all = jsonOf(places.placements, tray);
        for (std::size_t at = 0; at < all.size(); ++at)
            all[at]["weight"] = places.weights[at];
        json["places"] = std::move(all);
    }

    void operator()(const Regions& regions) const {
        Json all = Json::array();
        for (const Part& part : regions.parts) {
            for (const Cell corner : part.corners)
                all.push_back(
                    {{"cells", jsonOfCells(placementAt(0, part.cells, corner).cells, tray.grid)}, {"need", part.need}});
        }
        json["regions"] = std::move(all);
    }

    void operator()(const NoTiling& none) const {
        Json proof = jsonOf(none.analysis, board, none.tray);
        proof["tray"] = listOf(none.tray);
        json["no_tiling"] = std::move(proof);
    }
};

/// All but the verdict, which is its first line.
std::string boardsOf(const Analysis& none, const Board& board, const Tray& tray) {
    const std::string text = pieces::textOf(none, board, tray);
    return text.substr(text.find('\n') + 1);
}

struct CertificateText {
    const Board& board;

    std::string operator()(const Searched& /*proof*/) const { return {}; }
    std::string operator()(const AreaChoice& /*proof*/) const { return {}; }
    std::string operator()(const NoTiling& none) const { return boardsOf(none.analysis, board, none.tray); }

    std::string operator()(const Weighing& weighing) const {
        if (weighing.pattern.kind == PatternKind::Plain) return {};
        return numbersText("What each cell counts for", board, weighing.weights);
    }

    std::string operator()(const Places& places) const {
        if (places.placements.empty()) return {};
        if (places.apart) return pieces::textOf("The places, numbered", board, places.placements);
        std::string text = "\nThe places, each after its number:\n";
        for (std::size_t at = 0; at < places.weights.size(); ++at) {
            text += std::to_string(places.weights[at]) + ":";
            for (const Cell cell : places.placements[at].cells)
                text += " " + dominoscope::nameOf(cell, board.grid());
            text += '\n';
        }
        return text;
    }

    std::string operator()(const Regions& regions) const {
        std::vector<int> needs(board.slotCount());
        for (const Part& part : regions.parts) {
            for (const Cell corner : part.corners) {
                for (const Cell cell : placementAt(0, part.cells, corner).cells)
                    needs[board.indexOf(cell)] = part.need;
            }
        }
        return pieces::textOf("The parts, numbered", board, partsOf(regions)) +
               (regions.parts.size() > 1 ? numbersText("What each part needs", board, needs) : "");
    }
};

std::string constructionText(const Optimum& optimum, const Board& board) {
    if (optimum.goal.aim != Aim::Block)
        return pieces::textOf(optimum.goal.tiles() ? "The tiling, with the pieces numbered"
                                                   : "The pieces, numbered, with 0 in the gaps",
                              board, optimum.pieces);
    std::string rows = freeCellsOf(board).text();
    for (const Cell cell : optimum.cells)
        rows[static_cast<std::size_t>(cell.row) * (board.columns() + 1) + cell.column] = 'X';
    return "\nThe cells to block are X:\n" + laidOut(board, rows);
}

} // namespace

std::string textOf(const Optimum& optimum, const Board& board, const Tray& tray) {
    const Telling telling = tell(optimum, tray);
    const std::string text = english(telling.headline) + ". " + english(telling.summary) + "\n";
    if (optimum.impossible) return text + boardsOf(*optimum.impossible, board, tray);
    return text + (optimum.best ? constructionText(optimum, board) : "") +
           std::visit(CertificateText{board}, optimum.bound.proof);
}

std::string jsonLineOf(const Optimum& optimum, const Board& board, const Tray& tray) {
    const BoundProof proof = optimum.impossible ? NoTiling{tray, *optimum.impossible} : optimum.bound.proof;
    Json json{{"best", optimum.best ? Json(*optimum.best) : Json()},
              {"bound", optimum.impossible ? Json() : Json(optimum.bound.number)},
              {"reason", wordFor(reasonOf(proof))},
              {"explanation", english(tell(optimum, tray).summary)}};
    if (optimum.goal.aim == Aim::Block)
        json["cells"] = jsonOfCells(optimum.cells, tray.grid);
    else
        json["pieces"] = jsonOf(optimum.pieces, tray);
    std::visit(CertificateFields{json, board, tray}, proof);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace dominoscope::pieces::optima
