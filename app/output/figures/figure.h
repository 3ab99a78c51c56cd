#pragma once

#include "app/output/figures/print_size.h"
#include "app/paint/styled_surface.h"
#include "app/scene/scene.h"

namespace dominoscope::app {

inline constexpr int kMaxPictureSide = 16'384;
inline constexpr std::int64_t kMaxPicturePixels = 128'000'000;
inline constexpr int kMaxStoryboardPanels = 64;
inline constexpr double kLeastSpeed = 0.05;
inline constexpr double kMostSpeed = 50;
inline constexpr double kLongestPause = 60;

/// Which moments an animation shows.
struct Motion {
    int firstStep = 0;
    int lastStep = kLastStep;
    bool byStage = false;
    /// Turn a solid once around, and stay at one step.
    bool turntable = false;
    /// Longer traces are thinned to this many steps.
    int mostSteps = 200;
    double speed = 1;
    /// How many seconds the last frame stays, whatever the speed.
    std::optional<double> pause = {};
};

struct FigureSpec {
    /// If it is empty, the figure is cropped to its content.
    QSize size = {};
    const Theme* theme = &lightTheme();
    bool clearGround = false;
    bool caption = true;
    bool legend = false;
    bool coordinates = true;
    bool embedDocument = true;
    QString title = {};
    /// Steps to show side by side; if empty, the view's own step.
    std::vector<int> storyboard = {};
    Motion motion = {};
    /// For pictures of solids; without it the painter draws them.
    SolidRenderer* renderer = nullptr;
    /// Ends the drawing of a large solid early.
    std::stop_token stop = {};
    Linework linework = {};
    /// Beside it, `size` gives the shape of the figure, and the pixels of a picture.
    std::optional<PrintSize> print = {};
    /// Only the picture, for a TeX document to read in.
    bool fragment = false;
    /// Gets what the user should know of a file that is written all the same, on the thread that writes it.
    std::function<void(const QString&)> note = {};
    /// In pixels, for a figure that is cropped to its content.
    double textSize = 16;
};

/// One frame of an animation, or the one moment of a still.
struct Shot {
    int step = 0;
    double progress = 1;
    double turn = 0;
    /// At the usual speed.
    int centiseconds = 0;
};

/// A scene laid out with its title, caption and legend, the same way for every format.
class Figure {
public:
    /// With `animated`, there is room for the caption of every shot. `scene` and `document` must outlive it.
    Figure(const Scene& scene, const Document& document, FigureSpec spec, bool animated = false);

    [[nodiscard]] static Result<void> checkSize(QSize size);
    /// Refuses a size past the limits and steps that the scene lacks, and says what would work.
    [[nodiscard]] static Result<void> check(const Scene& scene, const FigureSpec& spec);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const FigureSpec& spec() const { return spec_; }
    /// What `paint` covers, in units of which 16 or so make an em.
    [[nodiscard]] QSizeF extent() const { return size_; }
    /// Of a picture of it, in pixels. Without a print size, that is its extent.
    [[nodiscard]] QSize size() const;
    /// Without a print size, a unit is a point.
    [[nodiscard]] double pointsPerUnit() const { return spec_.print ? spec_.print->fontSize / em_ : 1; }
    [[nodiscard]] QSizeF points() const { return size_ * pointsPerUnit(); }
    void note(const QString& text) const;
    [[nodiscard]] const std::vector<Shot>& shots() const { return shots_; }
    [[nodiscard]] Frame frameOf(const Shot& shot) const;
    /// Empty if the document is to be left out, or is longer than the format's readers take; that gets a note.
    [[nodiscard]] QString packedDocument(qsizetype longest) const;

    void paint(Surface& surface, const Shot& shot) const;
    void paint(Surface& surface) const { paint(surface, shots_.back()); }
    [[nodiscard]] QImage picture(const Shot& shot) const;

private:
    void cropToContent();
    void fitIntoSize();
    void fitToWidth();
    /// The grid of a storyboard's panels that makes them largest in `room`.
    [[nodiscard]] QSize bestPanels(QSizeF room) const;
    [[nodiscard]] int panelCount() const { return std::max(1, static_cast<int>(spec_.storyboard.size())); }
    /// In print, all text but the title has the one size that was asked for.
    [[nodiscard]] double captionSize() const { return spec_.print ? em_ : em_ * 1.05; }
    [[nodiscard]] double legendSize() const { return spec_.print ? em_ : em_ * 0.9; }
    void measureBands(double panelWidth);
    void paintPanel(Surface& surface, const Shot& shot, const QRectF& panel) const;
    [[nodiscard]] QString captionOf(const Shot& shot) const;
    [[nodiscard]] QStringList titleLines() const;

    const Scene& scene_;
    const Document& document_;
    FigureSpec spec_;
    std::vector<Shot> shots_;
    QSizeF size_;
    QSize panels_{1, 1};
    double em_ = spec_.textSize;
    bool narrow_ = false;
    double titleBand_ = 0;
    double legendBand_ = 0;
    double captionBand_ = 0;
};

/// The frames of an animation. Steps are eased in only when there are few.
[[nodiscard]] std::vector<Shot> shotsOf(const Scene& scene, const Motion& motion, int restingStep);

struct TimedShot {
    Shot shot;
    int ticks = 0;
};
/// The figure's shots at its speed, with its pause. Those that would last less than `leastTicks` give their time to
/// the next.
[[nodiscard]] std::vector<TimedShot> timedShots(const Figure& figure, int ticksPerSecond, int leastTicks);

/// A note for the user if `motion` has more steps than it may show.
[[nodiscard]] QString thinningNote(const Scene& scene, const Motion& motion);

/// Reads "0,3,7-9", as the steps of a storyboard.
[[nodiscard]] Result<std::vector<int>> readSteps(const QString& text);

} // namespace dominoscope::app
