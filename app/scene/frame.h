#pragma once

#include "app/paint/solid_painter.h"
#include "app/paint/theme.h"
#include "app/scene/control.h"
#include "core/document/settings.h"

#include <span>

namespace dominoscope::app {

struct Tool;

/// One moment of a scene, and how it is to look. Drawing is a pure function of this.
struct Frame {
    const Theme* theme = nullptr;
    Options options;
    Camera camera = {};
    int step = 0;
    /// How far the step's animation has come, from 0 to 1.
    double progress = 1;
    /// The size of text beside the figure, in pixels.
    double em = 14;
    bool coordinates = true;
    /// The figure keeps its size while the camera turns, and holes show as places to draw in.
    bool live = false;
    /// Hold back what the next step will be.
    bool secret = false;
    std::optional<QPointF> pointer = {};
    /// The tool in hand, for what it shows under the pointer.
    const Tool* tool = nullptr;
    SolidQuality quality = {};
    /// Cells get a whole number of pixels. In print there are none to fit.
    bool wholePixels = true;
    /// Small print beside the board could not be read, so the board may have its room.
    bool narrow = false;
    /// What the user put on the figure. It is drawn over any scene, so changing it needs no new one.
    std::span<const Annotation> annotations = {};
    std::span<const Cell> marks = {};
    std::span<const std::uint8_t> colors = {};

    /// `subject` must outlive the frame, and stay as it is.
    void showWorkOn(const Subject& subject) {
        annotations = subject.annotations;
        if (subject.drawing() == nullptr) return;
        marks = subject.drawing()->marks;
        colors = subject.drawing()->colors;
    }
    [[nodiscard]] bool hidesCaption() const { return !options[setting::kCaptions]; }
};

} // namespace dominoscope::app
