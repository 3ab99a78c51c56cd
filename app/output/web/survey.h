#pragma once

#include "app/output/figures/figure.h"

namespace dominoscope::app {

// In a browser's pixels.
inline constexpr double kRoomOnPhone = 328;
inline constexpr double kSmallestWebText = 12;

/// Where a figure has ink, in its pixels. A phone shows what lies beside the board below it.
struct Survey {
    struct Part {
        QRectF box;
        /// 0 if it has no text.
        double smallestText = 0;

        void add(const Part& other);
        /// How wide a browser must show it, for its text to be read. 0 if that is past all reason.
        [[nodiscard]] double leastWidth() const;
    };
    /// From left to right, with clear ground between them.
    std::vector<Part> columns;
    /// Where the board ends, or the middle of the solid. 0 if it has neither.
    double subjectEnd = 0;
    /// What the shot has in three dimensions.
    std::optional<SolidShot> solid;

    void add(Part mark);
    void add(const Survey& other);
    /// Two if something large stands clear of the subject, or with none, if the text is too small for one.
    [[nodiscard]] std::vector<Part> parts() const;
};

/// Draws a shot onto nothing but a ruler.
[[nodiscard]] Survey surveyOf(const Figure& figure, const Shot& shot);

} // namespace dominoscope::app
