#include "app/language/phrases.h"
#include "app/paint/piece_painter.h"
#include "app/scene/annotation_painter.h"
#include "app/scenes/board/piece_layer.h"
#include "app/scenes/sizes/size_table.h"
#include "app/scenes/sizes/sizes_story.h"
#include "core/document/story_names.h"
#include "core/document/tray_edits.h"
#include "core/questions/sizes_question.h"
#include "core/sizes/shapes/table_words.h"

#include <QElapsedTimer>

namespace dominoscope::app {

namespace {

const QRectF kRoomForAShape(SizeTable::kSide + 1, 1.4, 12, SizeTable::kSide - 1.6);

std::optional<sizes::Size> sizePickedIn(const Settings& settings, const sizes::ShapeFamily& family) {
    const int n = setting::kSizeN.in(settings);
    const int m = family.isTwoWay() ? setting::kSizeM.in(settings) : 0;
    return n > 0 ? std::optional(sizes::Size{m > 0 ? m : n, n}) : std::nullopt;
}

class ShapeSizesScene final : public BoardScene {
public:
    ShapeSizesScene(const Document& document, sizes::ShapeTable found, bool isFinal)
        : BoardScene(bareBoardOf(document.subject)), found_(std::move(found)), table_(found_), isFinal_(isFinal) {
        handling.tools = {&pointerTool()};
        if (!isFinal) return;
        card = {Card::Tone::Plain, toQString(headlineOf(found_)), {toQString(statementOf(found_))}};
        table = [this] { return table_.csv(); };
        addControls(setting::kShape.in(document.view.settings));
    }

    [[nodiscard]] const Board* grid() const override { return nullptr; }
    [[nodiscard]] QMarginsF margins(const Frame& /*frame*/) const override { return {}; }
    [[nodiscard]] QRectF bounds(const Frame& /*frame*/) const override {
        return {QPointF(-0.2, -0.2), QPointF(kRoomForAShape.right(), SizeTable::kSide)};
    }
    [[nodiscard]] Legend legend(const Frame& frame) const override { return table_.legend(*frame.theme); }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (!isFinal_) return tr("The table fills as the sizes are settled.");
        if (const Entry* entry = picked(frame)) return toQString(tell(found_, *entry));
        return tr("%1. %2").arg(toQString(wordsFor(found_.family)), toQString(statementOf(found_)));
    }

    void paint(Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        table_.paint(surface, theme, [](sizes::Size) { return false; });
        const Entry& shown = picked(frame) != nullptr ? *picked(frame) : sample();
        table_.paintFrame(surface, shown.size, theme.ink);
        paintEntry(surface, theme, shown);
        if (const auto pointed = frame.pointer ? table_.sizeAt(*frame.pointer) : std::nullopt)
            table_.paintFrame(surface, *pointed, theme.focus);
        paintAnnotations(surface, *this, frame);
    }

    [[nodiscard]] Spot spotAt(QPointF point, const Frame& /*frame*/) const override {
        const std::optional<sizes::Size> size = table_.sizeAt(point);
        return {size ? toQString(tell(found_, *found_.entryFor(*size))) : QString()};
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& frame) const override {
        const std::optional<sizes::Size> size = table_.sizeAt(point);
        if (!size) return {};
        Document changed = document;
        const bool again = picked(frame) == found_.entryFor(*size);
        setting::kSizeM.set(changed.view.settings, again || !found_.family.isTwoWay() ? 0 : size->rows);
        setting::kSizeN.set(changed.view.settings, again ? 0 : size->columns);
        return changed;
    }

private:
    using Entry = sizes::ShapeTable::Entry;

    void addControls(const std::string& chosen) {
        std::vector<sizes::ShapeFamily> offered = sizes::shapeFamiliesFor(board());
        if (std::find(offered.begin(), offered.end(), found_.family) == offered.end()) offered.push_back(found_.family);
        std::vector<Control::Option> shapes;
        for (const sizes::ShapeFamily& family : offered) {
            const bool isUnnamed = chosen.empty() && family == found_.family;
            shapes.push_back({isUnnamed ? "" : family.name(), toQString(wordsFor(family))});
        }
        controls.push_back(
            Control::choice(setting::kShape, tr("Shape"), tr("The shape whose sizes are tried"), shapes));
        const auto add = [&](const Setting<int>& setting, const QString& label) {
            controls.push_back(Control::number(setting, label, tr("Or click it in the table"), 0, found_.last));
            controls.back().leastLabel = tr("none", "no size");
        };
        if (found_.family.isTwoWay()) add(setting::kSizeM, tr("Show M"));
        add(setting::kSizeN, tr("Show N"));
        const auto open = [family = found_.family, usual = sample().size](const Document& document, int, const Job&) {
            return family.boardAt(sizePickedIn(document.view.settings, family).value_or(usual)).map([&](Board board) {
                Document opened{withTray(boardSubject(std::move(board)), trayOf(document.subject)), {kLastStep}};
                setting::kStory.set(opened.view.settings, story::kProof);
                return opened;
            });
        };
        controls.push_back(
            Control::button("open-size", tr("Open this size as a board"), tr("See all of it, cell by cell"), open));
        for (Control& control : controls)
            control.group = Control::Group::Story;
    }

    [[nodiscard]] const Entry* picked(const Frame& frame) const {
        const std::optional<sizes::Size> size = sizePickedIn(frame.options.all(), found_.family);
        return size ? found_.entryFor(*size) : nullptr;
    }

    /// The board's own size, or else one that is worth a look: with a tiling, and neither tiny nor huge.
    [[nodiscard]] std::size_t findSample() const {
        constexpr int kPleasantSide = 6;
        const auto rankOf = [&](const Entry& entry) {
            return std::tuple(found_.family.boardAt(entry.size).value() != board(), !entry.analysis.hasTiling(),
                              std::abs(entry.size.rows - kPleasantSide) + std::abs(entry.size.columns - kPleasantSide));
        };
        return std::min_element(found_.entries.begin(), found_.entries.end(),
                                [&](const Entry& one, const Entry& other) { return rankOf(one) < rankOf(other); }) -
               found_.entries.begin();
    }
    [[nodiscard]] const Entry& sample() const { return found_.entries[sample_]; }

    void paintEntry(Surface& surface, const Theme& theme, const Entry& entry) const {
        constexpr double kLargestCell = 1.6;
        const Board shape = found_.family.boardAt(entry.size).value();
        const QRectF extent = layoutOf(shape).extentOf(shape);
        const double scale = std::min(
            {kLargestCell, kRoomForAShape.width() / extent.width(), kRoomForAShape.height() / extent.height()});
        surface.text(kRoomForAShape.center() - QPointF(0, scale * extent.height() / 2 + 0.8),
                     toQString(wordsFor(found_.family, entry.size)), {0.62, theme.ink, true});

        const Viewport outer = surface.viewport();
        surface.setViewport(
            {outer.area, outer.scale * scale, outer.toPixels(kRoomForAShape.center() - extent.center() * scale)});
        const BoardPainter painter(surface, theme, shape);
        const PieceLayer laid(shape, found_.tray, entry.analysis.tiling);
        const std::optional<pieces::WeightProof>& proof = entry.analysis.weights;
        const bool isColored = proof && !proof->coloring.empty();
        const Looks looks = [&](Index at) {
            const int color = isColored && shape.isFree(at) ? proof->coloring[at] : 0;
            return CellLook{shape[at], color > 0 ? brushColor(theme, color).rgb() : 0};
        };
        painter.cells({false}, painter.detailed() ? looks : laid.tinted(looks, theme));
        laid.paint(painter, surface, theme);
        painter.eachDetailedCell([&](Index at) {
            if (!proof || !shape.isFree(at)) return;
            if (isColored)
                paintBrushPattern(surface, theme, painter.center(at), proof->coloring[at]);
            else
                painter.label(painter.center(at), QString::number(proof->weights[at]), theme.ink, 0.45);
        });
        surface.setViewport(outer);
    }

    sizes::ShapeTable found_;
    SizeTable table_;
    bool isFinal_;
    std::size_t sample_ = findSample();
};

} // namespace

StoryResult shapeSizesStory(const Document& document, const Job& job, const Glimpse& glimpse) {
    QElapsedTimer sinceLast;
    const auto watch = [&](const sizes::ShapeTable& soFar) {
        if (!glimpse || (sinceLast.isValid() && !sinceLast.hasExpired(kMillisecondsBetweenGlimpses))) return;
        glimpse(std::make_unique<ShapeSizesScene>(document, soFar, false));
        sinceLast.start();
    };
    const Settings& settings = document.view.settings;
    return std::make_unique<ShapeSizesScene>(
        document,
        fillTable(shapeFamilyOf(document.subject, settings), trayOf(document.subject), budgetOf(settings), job, watch),
        true);
}

} // namespace dominoscope::app
