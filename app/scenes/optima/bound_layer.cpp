#include "app/scenes/optima/bound_layer.h"

#include "app/paint/piece_painter.h"
#include "core/pieces/words/color_words.h"
#include "core/pieces/words/weight_words.h"

#include <algorithm>
#include <limits>

namespace dominoscope::app {

namespace {

namespace optima = pieces::optima;

/// The middle of some cells, or of the nearest of them if that lies outside.
QPointF heartOf(const Layout& layout, const std::vector<Cell>& cells) {
    QPointF mean;
    for (const Cell cell : cells)
        mean += layout.centerOf(cell) / static_cast<double>(cells.size());
    const auto holds = [&](QPointF point) {
        return std::binary_search(cells.begin(), cells.end(), layout.cellAt(point));
    };
    constexpr double kRoom = 0.3;
    if (holds(mean + QPointF(kRoom, kRoom)) && holds(mean - QPointF(kRoom, kRoom)) &&
        holds(mean + QPointF(kRoom, -kRoom)) && holds(mean - QPointF(kRoom, -kRoom)))
        return mean;
    const auto isNearer = [&](Cell one, Cell other) {
        return QLineF(layout.centerOf(one), mean).length() < QLineF(layout.centerOf(other), mean).length();
    };
    return layout.centerOf(*std::min_element(cells.begin(), cells.end(), isNearer));
}

/// So that a number of any length stays within `room`.
double letteringFor(std::int64_t number, double room) {
    return std::min(0.62 * room, 1.3 * room / static_cast<double>(QString::number(number).size()));
}

} // namespace

void paintSmallEdges(const BoardPainter& painter, Surface& surface, const std::vector<pieces::Placement>& shapes,
                     const QColor& color) {
    constexpr std::size_t kMostShapes = 2000;
    constexpr double kLeastPixels = 3;
    const double scale = surface.viewport().scale;
    if (painter.detailed() || scale < kLeastPixels || shapes.size() > kMostShapes) return;
    for (const pieces::Placement& shape : shapes)
        paintOutlines(surface, outlinesOf(painter.layout(), shape.cells, 0, 0), stroke(color, 0.8 / scale));
}

BoundLayer::BoundLayer(const Board& board, const pieces::Tray& tray, optima::BoundProof proof)
    : board_(board), proof_(std::move(proof)) {
    if (const auto* weighing = std::get_if<optima::Weighing>(&proof_)) takeWeights(*weighing);
    if (const auto* none = std::get_if<optima::NoTiling>(&proof_); none != nullptr && none->analysis.weights)
        takeWeights(*none->analysis.weights, none->tray);
    if (const auto* none = std::get_if<optima::NoTiling>(&proof_);
        none != nullptr && !none->analysis.cases.steps.empty())
        cases_.emplace(board, none->analysis.cases);
    if (auto* places = std::get_if<optima::Places>(&proof_); places != nullptr && places->apart)
        shapes_ = PieceLayer(board, tray, std::move(places->placements));
    if (const auto* regions = std::get_if<optima::Regions>(&proof_)) {
        pieces::Tiling parts;
        for (const optima::Part& part : regions->parts) {
            for (const Cell corner : part.corners)
                parts.push_back(pieces::placementAt(0, part.cells, corner));
            needs_.resize(parts.size(), part.need);
        }
        shapes_ = PieceLayer(board, tray, std::move(parts));
    }
}

void BoundLayer::takeWeights(const optima::Weighing& weighing) {
    const optima::BoundReason reason = optima::reasonOf(proof_);
    if (reason == optima::BoundReason::Shading) colors_.assign(weighing.weights.begin(), weighing.weights.end());
    if (reason != optima::BoundReason::Weights) return;
    numbers_.assign(weighing.weights.begin(), weighing.weights.end());
    heaviest_ = *std::max_element(numbers_.begin(), numbers_.end());
}

void BoundLayer::takeWeights(const pieces::WeightProof& proof, const pieces::Tray& tray) {
    const pieces::ToldWeights told = pieces::tellInParts(proof, tray);
    if (told.colors.empty()) return;
    colors_ = proof.coloring;
    if (!told.addsNumbers && told.points.empty()) return;
    for (const int weight : proof.weights)
        numbers_.push_back(told.scoring.of(weight));
}

QColor BoundLayer::groundOf(Index at, const Theme& theme) const {
    const QColor ground = brushColor(theme, colors_.empty() ? 0 : colors_[at]);
    if (!hasTints() || numbers_[at] == 0) return ground;
    return mixed(ground, brushColor(theme, 1),
                 0.15 + 0.85 * static_cast<double>(numbers_[at]) / static_cast<double>(heaviest_));
}

Looks BoundLayer::tinted(Looks looks, const Theme& theme) const {
    return [this, looks = std::move(looks), &theme](Index at) {
        return board_.isFree(at) ? CellLook{Square::Free, groundOf(at, theme).rgb()} : looks(at);
    };
}

void BoundLayer::paintNumbers(const BoardPainter& painter, const Theme& theme) const {
    painter.eachDetailedCell([&](Index at) {
        if (!board_.isFree(at)) return;
        const QColor ground = groundOf(at, theme);
        painter.label(painter.center(at), QString::number(numbers_[at]).replace('-', QChar(0x2212)),
                      heaviest_ > 0 && numbers_[at] == 0 ? theme.softInk : inkOn(ground),
                      letteringFor(numbers_[at], 0.72));
    });
}

void BoundLayer::paintParts(const BoardPainter& painter, Surface& surface, const Theme& theme,
                            const optima::Beat& beat) const {
    const pieces::Placement* shown = beat.example.empty() ? nullptr : shapes_.at(board_.indexOf(beat.example[0]));
    shapes_.eachVisible(painter, [&](const pieces::Placement& part) {
        const int need = needs_[&part - shapes_.placements().data()];
        const QColor line = theme.gray ? theme.ink : theme.accent;
        paintOutlines(surface, outlinesOf(painter.layout(), part.cells, 0.07, 0.2),
                      {theme.accentFill, line, surface.viewport().atLeast(0.06, 1.5)});
        if (&part != shown) painter.label(heartOf(painter.layout(), part.cells), numeral(need), theme.ink, 0.6);
    });
    if (shown == nullptr) return;
    paintPiece(surface, painter.layout(), beat.example, pieceInk(theme, pieceColor(theme, 1)));
    for (const Cell cell : beat.taken)
        surface.disc(painter.layout().centerOf(cell), 0.3, {theme.ink});
    painter.label(heartOf(painter.layout(), beat.example), numeral(needs_[shown - shapes_.placements().data()]),
                  inkOn(pieceColor(theme, 1)), 0.6);
}

void BoundLayer::paintWeightedPlaces(const BoardPainter& painter, Surface& surface, const Theme& theme,
                                     const optima::Places& places, const optima::Beat& beat) const {
    if (!painter.detailed()) return paintSmallEdges(painter, surface, places.placements, theme.accent);
    const auto isSpoiled = [&](const pieces::Placement& place) {
        return beat.example.empty() || std::find_first_of(place.cells.begin(), place.cells.end(), beat.example.begin(),
                                                          beat.example.end()) != place.cells.end();
    };
    // Places overlap, so each has an outline at a depth of its own, and its number where no other's is.
    std::map<Cell, int> numbersIn;
    std::vector<std::tuple<QPointF, std::size_t, bool>> badges;
    for (std::size_t at = 0; at < places.placements.size(); ++at) {
        const pieces::Placement& place = places.placements[at];
        const Cell cell = *std::min_element(place.cells.begin(), place.cells.end(),
                                            [&](Cell one, Cell other) { return numbersIn[one] < numbersIn[other]; });
        const int before = numbersIn[cell]++;
        if (!painter.shows(board_.indexOf(cell))) continue;
        const QColor color = pieceColor(theme, static_cast<int>(at));
        const bool stands = isSpoiled(place);
        paintOutlines(
            surface, outlinesOf(painter.layout(), place.cells, 0.08 + 0.055 * static_cast<double>(at % 4), 0.14),
            {faded(color, stands ? 0.22 : 0.04), faded(mixed(color, theme.ink, 0.3), stands ? 1 : 0.25), 0.04});
        badges.emplace_back(painter.layout().centerOf(cell) + QPointF(0.22, 0.22) * before, at, stands);
    }
    for (const auto& [middle, at, stands] : badges) {
        const QColor fill = stands ? pieceColor(theme, static_cast<int>(at)) : theme.paper;
        surface.disc(middle, 0.25, {fill, stands ? theme.edge : theme.gridLine, 0.02});
        painter.label(middle, QString::number(places.weights[at]), stands ? inkOn(fill) : theme.softInk,
                      letteringFor(places.weights[at], 0.5));
    }
}

void BoundLayer::paint(const BoardPainter& painter, Surface& surface, const Frame& frame,
                       const optima::Beat& beat) const {
    const Theme& theme = *frame.theme;
    if (hasNumbers()) paintNumbers(painter, theme);
    paintSmallEdges(painter, surface, shapes_.placements(), hasParts() ? theme.accent : theme.edge);
    if (hasParts()) paintParts(painter, surface, theme, beat);
    if (const auto* places = std::get_if<optima::Places>(&proof_); places != nullptr && !places->apart)
        paintWeightedPlaces(painter, surface, theme, *places, beat);
    if (cases_ && beat.caseStep >= 0) cases_->paintStep(painter, surface, theme, beat.caseStep);
}

std::optional<SmallBoards> BoundLayer::allCases(const Theme& theme) const {
    if (!cases_ || cases_->ends().size() < 2) return std::nullopt;
    return cases_->smallBoards(theme, std::numeric_limits<int>::max());
}

QString BoundLayer::describe(Index at) const {
    if (!board_.isFree(at)) return {};
    if (hasNumbers()) return QString::number(numbers_[at]);
    if (!colors_.empty())
        return std::holds_alternative<optima::Weighing>(proof_) && colors_[at] == 1
                   ? tr("shaded")
                   : toQString(pieces::nameOfColor(colors_[at]));
    const pieces::Placement* shape = shapes_.at(at);
    if (shape == nullptr) return {};
    return hasParts() ? tr("in a part that needs %1").arg(needs_[shape - shapes_.placements().data()])
                      : tr("in a place for a piece");
}

} // namespace dominoscope::app
