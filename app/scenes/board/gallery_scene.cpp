#include "app/scenes/board/gallery_scene.h"

#include "app/paint/cell_tracer.h"
#include "app/tools/tools.h"
#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {
/// The place on the page, from 1, of the tiling that a box's solid shows.
const Setting<int> kInSpace{"in-space", 1, ResetBy::Edit};
} // namespace

GalleryScene::GalleryScene(const Board& start, int count, int skipped)
    : BoardScene(start), count_(count), skipped_(skipped), perPage_(usualPerPage(start)),
      extent_(layout().extentOf(start)), pitch_(extent_.size() + QSizeF(0.6, 1.3) * gap()) {
    constexpr int kMostOnOnePage = 40;
    if (count <= kMostOnOnePage && perPage_ > 4) perPage_ = count;
    across_ = std::clamp(static_cast<int>(std::round(std::sqrt(1.3 * perPage_ * pitch_.height() / pitch_.width()))), 1,
                         perPage_);
    for (int page = 1; page * perPage_ < count; ++page)
        stages.append(1);
    stageName = tr("page");
    handling.tools = {&pointerTool()};
}

int GalleryScene::usualPerPage(const Board& board) {
    // A box takes the room of all its layers, and its solid stands beside the page.
    if (board.grid() == kCubes) return board.cellCount() <= kSmallBoard ? 4 : 1;
    return board.cellCount() <= kSmallBoard ? 12 : (board.cellCount() <= 1600 ? 4 : 1);
}

Control GalleryScene::firstControl(int most) {
    return Control::number(setting::kFirstListed, tr("From tiling"),
                           tr("Where the list begins; tilings are made only when asked for"), 1, most)
        .in(Control::Group::Story);
}

QRectF GalleryScene::bounds(const Frame& /*frame*/) const {
    const int down = (perPage_ + across_ - 1) / across_;
    const double rim = board().grid() == kCubes ? 0.2 * gap() : 0;
    return {-rim, 0, across_ * pitch_.width() - 0.6 * gap() + 2 * rim, down * pitch_.height()};
}

QString GalleryScene::rangeOf(const Frame& frame, bool moreFollow) const {
    const int last = std::min(count_, (frame.step + 1) * perPage_);
    return tr("These are numbers %1 to %2.")
               .arg(numeral(skipped_ + frame.step * perPage_ + 1), numeral(skipped_ + last)) +
           (moreFollow && last == count_ ? " " + tr("Raise \"From tiling\" to list more.") : QString());
}

QRectF GalleryScene::areaOf(int place) const {
    const int row = place / across_;
    return {QPointF(place % across_ * pitch_.width(), row * pitch_.height()), extent_.size()};
}

std::optional<Document> GalleryScene::clicked(const Document& document, QPointF point, const Frame& /*frame*/) const {
    for (int place = 0; place < perPage_ && board().grid() == kCubes; ++place) {
        if (!areaOf(place).contains(point)) continue;
        Document changed = document;
        kInSpace.set(changed.view.settings, place + 1);
        return changed;
    }
    return {};
}

void GalleryScene::paint(Surface& surface, const Frame& frame) const {
    const Viewport whole = surface.viewport();
    if (board().grid() == kCubes) {
        const int first = frame.step * perPage_;
        const int chosen = std::clamp(frame.options[kInSpace], 1, std::min(perPage_, count_ - first)) - 1;
        if (CellTracer::of(surface) != nullptr)
            return paintTiling(BoardPainter(surface, *frame.theme, board()), surface, frame, first + chosen);
        // Cards tell where the layers of one tiling end.
        const Theme& theme = *frame.theme;
        for (int place = 0; place < std::min(perPage_, count_ - first) && perPage_ > 1; ++place)
            surface.box(areaOf(place).marginsAdded(QMarginsF(0.2, 0, 0.2, 0.9) * gap()), 0.2 * gap(),
                        {place == chosen ? theme.accentFill : theme.paper,
                         place == chosen ? theme.accent : theme.border, whole.atLeast(0.02, 1)});
    }
    for (int place = 0, number = frame.step * perPage_; place < perPage_ && number < count_; ++place, ++number) {
        const QPointF corner = whole.toPixels(areaOf(place).topLeft() - extent_.topLeft());
        surface.setViewport({whole.area, whole.scale, QPointF(corner.toPoint())});
        paintTiling(BoardPainter(surface, *frame.theme, board()), surface, frame, number);
        const double size = std::min(gap() * 0.55, frame.em / whole.scale);
        if (size * whole.scale >= 7)
            surface.text({extent_.center().x(), extent_.bottom() + size * 0.8}, numeral(skipped_ + number + 1),
                         {size, frame.theme->softInk});
    }
    surface.setViewport(whole);
}

void showNoGallery(BoardScene& bare, const QString& headline, const QString& cause) {
    bare.refusal = Error{cause.toStdString()};
    bare.card = {Card::Tone::Bad, headline, {sentence(bare.refusal->why())}};
}

void showCountOfNone(BoardScene& bare) {
    showNoGallery(bare, plural(0, "%1 tiling", "%1 tilings"), tr("this board has no tiling"));
}

} // namespace dominoscope::app
