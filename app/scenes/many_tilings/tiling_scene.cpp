#include "app/scenes/many_tilings/tiling_scene.h"

#include "app/scenes/board/lozenge_looks.h"
#include "app/scenes/many_tilings/flipping.h"
#include "core/document/story_names.h"
#include "core/heights/flips.h"
#include "core/tiling/forcing_set.h"

namespace dominoscope::app {

namespace {

constexpr double kPaleUnderPaths = 0.55;

QString accountOf(SamplingMethod method) {
    switch (method) {
    case SamplingMethod::Shuffling:
        return tr("Every tiling was equally likely. This one was drawn by domino shuffling.");
    case SamplingMethod::HexagonShuffling:
        return tr("Every tiling was equally likely. This one was drawn by lozenge shuffling.");
    case SamplingMethod::CouplingFromThePast:
        return tr("Every tiling was equally likely. This one was drawn by coupling from the past.");
    case SamplingMethod::ConditionalProbabilities: break;
    }
    return tr("Every tiling was equally likely. This one was drawn by conditional probabilities.");
}

} // namespace

Control shuffleControl() {
    return Control::button(
        "shuffle", tr("Shuffle"), tr("Show another uniformly random tiling"), [](Document document, int, const Job&) {
            Settings& settings = document.view.settings;
            if (const std::string shown = setting::kStory.in(settings); shown.empty() || shown == story::kProof)
                setting::kStory.set(settings, story::kSample);
            else
                ++document.view.seed;
            setting::kTiling.clear(settings);
            return document;
        });
}

Control seedControl(const Document& document) {
    return Control::amount("seed", tr("Seed"), tr("The same seed gives the same tiling everywhere"),
                           static_cast<int>(document.view.seed % 1'000'000'000), 0, 999'999'999)
        .in(Control::Group::Story)
        .editing([](Document reseeded, int seed, const Job&) {
            reseeded.view.seed = seed;
            return reseeded;
        });
}

Control tilingChoice(const Setting<std::string>& setting, const QString& label) {
    return Control::choice(setting, label, tr("Which tiling"),
                           {{"random", tr("Random")},
                            {"other", tr("Another random")},
                            {"lowest", tr("Lowest")},
                            {"highest", tr("Highest")}})
        .in(Control::Group::Story);
}

Result<NamedTiling> tilingNamed(const std::string& name, const Document& document, const Job& job) {
    if (name == "lowest" || name == "highest") {
        return extremeTiling(document.subject.board(), name == "lowest" ? Extreme::Lowest : Extreme::Highest, job)
            .map([&](Board board) {
                return NamedTiling{std::move(board), name == "lowest"
                                                         ? tr("The lowest tiling: no other is lower at any corner.")
                                                         : tr("The highest tiling: no other is higher at any corner.")};
            });
    }
    return Sampler::prepare(document.subject.board(), job.part(0, 0.1)).and_then([&](const Sampler& sampler) {
        return sampler.sample(document.view.seed, name == "other" ? 1 : 0, job.part(0.1, 1)).map([&](Board board) {
            return NamedTiling{std::move(board), accountOf(sampler.method()), {sampler.diamond(), sampler.hexagon()}};
        });
    });
}

Result<ShownTiling> shownTiling(const Document& document, const Job& job) {
    const Board& board = document.subject.board();
    if (board.count(Square::Free) == 0) return ShownTiling{boardUnder(board), board};
    return tilingNamed(setting::kTiling.in(document.view.settings), document, job).map([&](NamedTiling named) {
        for (const Cell corner : document.subject.drawing()->flips) {
            if (board.contains(corner) && canFlipOn(board, named.board, board.indexOf(corner)))
                flip(named.board, board.indexOf(corner));
        }
        return ShownTiling{board, std::move(named.board)};
    });
}

int dominoHeight(const Heights& heights, const Board& tiling, Index half) {
    int sum = 0;
    if (tiling.grid() == kTriangles) {
        // A lozenge's corners have the heights h - 1, h, h and h + 1, and each half has one of each.
        for (const Cell corner : cornersOfTriangle(tiling.cellAt(half)))
            sum += heights.at(corner).value_or(0);
        return sum / 3 * 4;
    }
    const Domino domino = tiling.dominoAt(half);
    for (const int row : {domino.first.row, domino.second.row + 1}) {
        for (const int column : {domino.first.column, domino.second.column + 1})
            sum += heights.at({row, column}).value_or(0);
    }
    return sum;
}

std::vector<Control> TilingScene::heightControls() const {
    return {Control::toggle(setting::kHeights, tr("Heights"), tr("Thurston's height at each corner")),
            Control::toggle(setting::kShading, tr("Shade by height"),
                            worded(board(), tr("Color each domino by how high it lies"),
                                   tr("Color each lozenge by how high it lies")))};
}

QString manyValuedNote(const Board& board, const Heights& heights) {
    return tr("Heights are many-valued here: a walk around the hole at %1 comes back %2 higher or lower.")
        .arg(cellName(board, heights.hole.front()))
        .arg(std::abs(heights.risePerTurn));
}

Legend TilingScene::legend(const Frame& frame) const {
    if (hasHeights() && frame.options[setting::kShading]) return {{}, tr("low"), tr("high")};
    const double paleness = frame.options[setting::kPaths] && showsPaths() ? kPaleUnderPaths : 0;
    if (board().grid() == kTriangles) return lozengeLegend(*frame.theme, paleness);
    std::array<QColor, 4> colors = frame.theme->compass;
    for (QColor& color : colors)
        color = mixed(color, frame.theme->lightCell, paleness);
    return {{{colors[0], tr("north")}, {colors[2], tr("south")}, {colors[1], tr("east")}, {colors[3], tr("west")}}};
}

void TilingScene::paintTiling(const BoardPainter& painter, const Frame& frame, const Board& tiling,
                              const Heights* heights) const {
    const Theme& theme = *frame.theme;
    const bool shading = heights != nullptr && hasHeights() && frame.options[setting::kShading];
    const bool numbers = frame.options[setting::kHeights];
    const double paleness =
        frame.options[setting::kPaths] && showsPaths() ? kPaleUnderPaths : (numbers && painter.detailed() ? 0.35 : 0);
    std::array<QRgb, 4> colors{};
    for (std::size_t heading = 0; heading < colors.size(); ++heading)
        colors[heading] = mixed(theme.compass[heading], theme.lightCell, paleness).rgb();
    if (board().grid() == kTriangles) {
        // In the order of the headings that a compass gives them.
        const std::array<QRgb, 3> kinds = lozengeColors(theme, paleness);
        colors = {kinds[1], 0, kinds[2], kinds[0]};
    }
    std::array<QRgb, 64> shades{};
    for (std::size_t shade = 0; shade < shades.size(); ++shade)
        shades[shade] = theme.ramp(static_cast<double>(shade) / 63).rgb();
    painter.cells(unshaded(styleOf(frame)), [&, laid = theme.laid.rgb()](Index at) -> CellLook {
        const Square square = tiling[at];
        if (!isHalf(square)) return {square, 0};
        if (shading)
            return {square, shades[std::clamp((dominoHeight(*heights, tiling, at) - 4 * heights->lowest) * 16 /
                                                  std::max(1, heights->highest - heights->lowest),
                                              0, 63)]};
        return {square, isHalf(board()[at]) ? laid : colors[static_cast<int>(compass_.headingOf(at, square))]};
    });
    paintPins(painter, theme);
    if (heights != nullptr && heights->manyValued() && (numbers || frame.options[setting::kShading])) {
        for (const Index at : heights->hole) {
            if (painter.shows(at)) painter.cross(painter.center(at), 0.26);
        }
    }
}

void TilingScene::paintHeightNumbers(const BoardPainter& painter, Surface& surface, const Frame& frame,
                                     const Heights& heights) const {
    constexpr double kSmallestNumberedCell = 22;
    if (!frame.options[setting::kHeights] || heights.manyValued() || surface.viewport().scale < kSmallestNumberedCell)
        return;
    const double radius = std::min(0.36, surface.viewport().atLeast(board().grid() == kTriangles ? 0.3 : 0.2, 10));
    if (radius * 0.85 * surface.viewport().scale < surface.smallestText()) return;
    const Theme& theme = *frame.theme;
    painter.eachDetailedCell([&](Index at) {
        if (Board::isDark(at) && board().isFree(at) && board().grid() == kSquares)
            surface.box(layout().boxOf(board().cellAt(at)).adjusted(0.33, 0.33, -0.33, -0.33), 0.06,
                        {faded(theme.edge, 0.4)});
    });
    const bool onTriangles = board().grid() == kTriangles;
    const QRect corners = layout().cellsIn(surface.viewport().visible(), board());
    if (corners.isEmpty()) return;
    for (int row = corners.top(); row <= corners.bottom() + 1; ++row) {
        for (int column = corners.left(); column <= corners.right() + (onTriangles ? 2 : 1); ++column) {
            const std::optional<int> height = heights.at({row, column});
            if (!height) continue;
            const QString text = QString::number(*height).replace('-', "−");
            const QPointF place = onTriangles ? pointOfCorner({row, column}) : QPointF(column, row);
            surface.disc(place, radius, {theme.paper, theme.softInk, 0.015});
            surface.text(place, text, {radius * (text.size() > 2 ? 0.85 : 1.1), theme.ink, true});
        }
    }
}

} // namespace dominoscope::app
