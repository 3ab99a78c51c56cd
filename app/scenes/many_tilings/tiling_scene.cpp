#include "app/scenes/many_tilings/tiling_scene.h"

#include "core/document/story_names.h"
#include "core/heights/flips.h"
#include "core/tiling/forcing_set.h"

namespace dominoscope::app {

namespace {

QString accountOf(SamplingMethod method) {
    switch (method) {
    case SamplingMethod::Shuffling: return tr("This one was drawn by domino shuffling.");
    case SamplingMethod::CouplingFromThePast: return tr("This one was drawn by coupling from the past.");
    default: return tr("This one was drawn by conditional probabilities.");
    }
}
constexpr double kPaleUnderPaths = 0.55;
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
            return NamedTiling{std::move(board),
                               tr("Every tiling was equally likely.") + " " + accountOf(sampler.method()),
                               sampler.diamond()};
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
    const Domino domino = tiling.dominoAt(half);
    int sum = 0;
    for (const int row : {domino.first.row, domino.second.row + 1}) {
        for (const int column : {domino.first.column, domino.second.column + 1})
            sum += heights.at({row, column}).value_or(0);
    }
    return sum;
}

std::vector<Control> TilingScene::heightControls() {
    return {Control::toggle(setting::kHeights, tr("Heights"), tr("Thurston's height at each corner")),
            Control::toggle(setting::kShading, tr("Shade by height"), tr("Color each domino by how high it lies"))};
}

Control TilingScene::circleControl() {
    return Control::toggle(setting::kCircle, tr("Arctic circle"),
                           tr("Outside it, a large diamond's tiling is almost surely frozen"));
}

QString manyValuedNote(const Board& board, const Heights& heights) {
    return tr("Heights are many-valued here: a walk around the hole at %1 comes back %2 higher or lower.")
        .arg(cellName(board, heights.hole.front()))
        .arg(std::abs(heights.risePerTurn));
}

Legend TilingScene::legend(const Frame& frame) const {
    if (hasHeights() && frame.options[setting::kShading]) return {{}, tr("low"), tr("high")};
    std::array<QColor, 4> colors = frame.theme->compass;
    for (QColor& color : colors)
        color =
            mixed(color, frame.theme->lightCell, frame.options[setting::kPaths] && showsPaths() ? kPaleUnderPaths : 0);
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
    std::array<QRgb, 64> shades{};
    for (std::size_t shade = 0; shade < shades.size(); ++shade)
        shades[shade] = theme.ramp(static_cast<double>(shade) / 63).rgb();
    painter.cells(styleOf(frame), [&, laid = theme.laid.rgb()](Index at) -> CellLook {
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
    const double radius = std::min(0.36, surface.viewport().atLeast(0.2, 10));
    if (radius * 0.85 * surface.viewport().scale < surface.smallestText()) return;
    const Theme& theme = *frame.theme;
    painter.eachDetailedCell([&](Index at) {
        if (Board::isDark(at) && board().isFree(at))
            surface.box(layout().boxOf(board().cellAt(at)).adjusted(0.33, 0.33, -0.33, -0.33), 0.06,
                        {faded(theme.edge, 0.4)});
    });
    const QRect corners = (surface.viewport().visible() & bounds(frame)).toAlignedRect();
    for (int row = corners.top(); row <= corners.bottom() + 1; ++row) {
        for (int column = corners.left(); column <= corners.right() + 1; ++column) {
            const std::optional<int> height = heights.at({row, column});
            if (!height) continue;
            const QString text = QString::number(*height).replace('-', "−");
            surface.disc(QPointF(column, row), radius, {theme.paper, theme.softInk, 0.015});
            surface.text(QPointF(column, row), text, {radius * (text.size() > 2 ? 0.85 : 1.1), theme.ink, true});
        }
    }
}

void TilingScene::paintCircle(Surface& surface, const Theme& theme, Cell center, int order) {
    const double width = surface.viewport().atLeast(0.1, 2.5);
    for (const Ink& ink : {stroke(theme.paper, width * 2), stroke(theme.ink, width)})
        surface.disc(QPointF(center.column, center.row), Diamond{order, center}.arcticRadius(), ink);
}

} // namespace dominoscope::app
