#include "app/output/figures/figure.h"

#include "app/input/figure_source.h"
#include "app/paint/painter_surface.h"
#include "app/scene/framing.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {
constexpr double kTitleSize = 1.35;
constexpr double kLineSpacing = 1.3;
} // namespace

Figure::Figure(const Scene& scene, const Document& document, FigureSpec spec, bool animated)
    : scene_(scene), document_(document), spec_(std::move(spec)) {
    const int step = std::min(document.view.step, scene.stepCount());
    if (animated)
        spec_.storyboard.clear();
    else
        spec_.motion = {};
    shots_ = animated ? shotsOf(scene, spec_.motion, step) : std::vector<Shot>{{step}};
    // Where steps are few and slow, each sentence stays long enough to read.
    constexpr int kSlowHold = 100;
    constexpr int kCentisecondsPerWord = 20;
    const bool few =
        std::count_if(shots_.begin(), shots_.end(), [](const Shot& shot) { return shot.progress >= 1; }) <= 12;
    for (Shot& shot : shots_) {
        if (few && spec_.caption && shot.centiseconds >= kSlowHold)
            shot.centiseconds =
                std::max(shot.centiseconds, kCentisecondsPerWord * static_cast<int>(captionOf(shot).count(' ') + 1));
    }
    if (!spec_.size.isEmpty())
        fitIntoSize();
    else if (spec_.print)
        fitToWidth();
    else
        cropToContent();
}

Result<void> Figure::checkSize(QSize size) {
    if (std::max(size.width(), size.height()) > kMaxPictureSide ||
        std::int64_t{size.width()} * size.height() > kMaxPicturePixels) {
        return refuseAsTooLarge(tr("a picture may have at most %1 pixels a side, and %2 million in all")
                                    .arg(numeral(kMaxPictureSide))
                                    .arg(kMaxPicturePixels / 1'000'000)
                                    .toStdString());
    }
    return {};
}

Result<void> Figure::check(const Scene& scene, const FigureSpec& spec) {
    std::vector<int> steps = spec.storyboard;
    steps.push_back(spec.motion.firstStep);
    if (spec.motion.lastStep != kLastStep) steps.push_back(spec.motion.lastStep);
    const int highest = *std::max_element(steps.begin(), steps.end());
    if (highest > scene.stepCount())
        return refuse(
            tr("there is no step %1; the steps run from 0 to %2").arg(highest).arg(scene.stepCount()).toStdString());
    if (spec.motion.firstStep > spec.motion.lastStep)
        return refuse(tr("the first step must not come after the last").toStdString());
    if (spec.motion.turntable && !scene.isSolid())
        return refuse(tr("a turntable needs something in three dimensions, such as castle:6").toStdString());
    return checkSize(spec.size);
}

Frame Figure::frameOf(const Shot& shot) const {
    Frame frame = scene_.frameOf(View{shot.step, document_.view.settings, document_.view.camera}, *spec_.theme);
    frame.progress = shot.progress;
    frame.camera.yaw += shot.turn;
    frame.em = em_;
    frame.coordinates = spec_.coordinates;
    frame.live = spec_.motion.turntable;
    frame.showWorkOn(document_.subject);
    frame.narrow = narrow_;
    frame.wholePixels = !spec_.print;
    frame.quality = {.renderer = spec_.renderer, .stop = spec_.stop};
    return frame;
}

QSize Figure::size() const {
    if (!spec_.size.isEmpty()) return spec_.size;
    const QSizeF pixels = spec_.print ? points() * spec_.print->dotsPerInch / kPointsPerInch : size_;
    return pixels.boundedTo({1e9, 1e9}).toSize().expandedTo({1, 1});
}

void Figure::note(const QString& text) const {
    if (spec_.note) spec_.note(text);
}

QString Figure::packedDocument(qsizetype longest) const {
    if (!spec_.embedDocument) return {};
    Document carried = document_;
    carried.view.step = shots_.back().step;
    QString packed = packDocument(carried);
    if (packed.size() <= longest) return packed;
    note(tr("the document is left out of the figure, since common readers would refuse a file that carries so much; "
            "save it separately"));
    return {};
}

QString Figure::captionOf(const Shot& shot) const {
    const QString text = scene_.caption(frameOf(shot));
    return spec_.storyboard.empty() ? text : tr("Step %1. %2").arg(shot.step).arg(text);
}

QStringList Figure::titleLines() const {
    return wrapped(spec_.title, em_ * kTitleSize, size_.width() - 2 * em_, true);
}

void Figure::measureBands(double panelWidth) {
    std::vector<Shot> shown = shots_;
    if (!spec_.storyboard.empty()) shown.clear();
    for (const int step : spec_.storyboard)
        shown.push_back({step});
    titleBand_ =
        spec_.title.isEmpty() ? 0 : em_ * (0.7 + kTitleSize * kLineSpacing * static_cast<double>(titleLines().size()));
    legendBand_ = captionBand_ = 0;
    for (const Shot& shot : shown) {
        if (spec_.legend)
            legendBand_ =
                std::max(legendBand_,
                         LegendLayout(scene_.legend(frameOf(shot)), panelWidth - 2 * em_, legendSize(), true).height());
        const auto lines = static_cast<double>(
            spec_.caption ? wrapped(captionOf(shot), captionSize(), panelWidth - 2 * em_).size() : 0);
        if (lines > 0) captionBand_ = std::max(captionBand_, em_ * 0.8 + captionSize() * kLineSpacing * lines);
    }
}

void Figure::paintPanel(Surface& surface, const Shot& shot, const QRectF& panel) const {
    const Frame frame = frameOf(shot);
    const QRectF area = panel.adjusted(0, 0, 0, -legendBand_ - captionBand_);
    constexpr double kSmallestPoints = 5;
    StyledSurface styled(surface, spec_.linework,
                         spec_.print
                             ? Typesetting{em_, std::clamp(kSmallestPoints / pointsPerUnit(), em_ / 2, em_ * 0.9)}
                             : Typesetting());
    styled.setViewport(viewportOf(scene_, frame, area));
    scene_.paint(styled, frame);
    styled.setViewport({QRectF({}, size_)});
    if (spec_.legend)
        LegendLayout(scene_.legend(frame), panel.width() - 2 * em_, legendSize(), true)
            .paint(styled, *spec_.theme, area.bottomLeft() + QPointF(em_, 0));
    if (!spec_.caption) return;
    QPointF anchor(panel.center().x(), panel.bottom() - captionBand_ + em_ * 0.9);
    for (const QString& line : wrappedEvenly(captionOf(shot), captionSize(), panel.width() - 2 * em_)) {
        surface.text(anchor, line, {captionSize(), spec_.theme->ink});
        anchor.ry() += captionSize() * kLineSpacing;
    }
}

void Figure::paint(Surface& surface, const Shot& shot) const {
    const QRectF whole({}, size_);
    surface.setViewport({whole});
    if (!spec_.clearGround) surface.tiles({whole}, spec_.theme->ground);
    QPointF anchor(whole.center().x(), em_ * 1.4);
    for (const QString& line : titleLines()) {
        surface.text(anchor, line, {em_ * kTitleSize, spec_.theme->ink, true});
        anchor.ry() += em_ * kTitleSize * kLineSpacing;
    }
    const QSizeF panel(whole.width() / panels_.width(), (whole.height() - titleBand_) / panels_.height());
    if (spec_.storyboard.empty()) return paintPanel(surface, shot, {QPointF(0, titleBand_), panel});
    for (int at = 0; at < std::ssize(spec_.storyboard); ++at) {
        const int row = at / panels_.width();
        paintPanel(surface, {spec_.storyboard[at]},
                   {QPointF(at % panels_.width() * panel.width(), titleBand_ + row * panel.height()), panel});
    }
}

QImage Figure::picture(const Shot& shot) const {
    QImage image(size(), spec_.clearGround ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(Qt::transparent);
    // The same on every screen, since text is measured in pixels and the file records this.
    constexpr double kScreenDots = 96.01;
    constexpr double kInchesPerMeter = 1 / 0.0254;
    const int dotsPerMeter =
        qRound(kInchesPerMeter * (spec_.print ? image.width() * kPointsPerInch / points().width() : kScreenDots));
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    if (spec_.print && !spec_.clearGround) image.fill(spec_.theme->ground);
    QPainter painter(&image);
    painter.scale(image.width() / size_.width(), image.width() / size_.width());
    // A picture for print is drawn as its PDF is, so that the two show the same.
    PainterSurface surface(painter, spec_.print ? 0 : 1);
    paint(surface, shot);
    return image;
}

} // namespace dominoscope::app
