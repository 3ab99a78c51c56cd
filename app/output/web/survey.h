#pragma once

#include "app/output/figures/figure.h"

#include <bitset>

namespace dominoscope::app {

// In a browser's pixels.
inline constexpr double kRoomOnPhone = 328;
inline constexpr double kSmallestWebText = 12;

/// Where a figure has ink, in its pixels. A phone shows what lies beside the board below it.
struct Survey {
    struct Part {
        QRectF box;
        /// The sizes that its text has.
        std::bitset<128> textSizes = {};

        void add(const Part& other);
        /// How wide a browser must show it, for its text to be read. Text for which that is past all reason is left
        /// out.
        [[nodiscard]] double leastWidth() const;
    };
    /// A solid that stands over all the rest.
    Part above = {};
    /// The rest from left to right, with clear ground between them.
    std::vector<Part> columns = {};
    /// Where the board ends, or the middle of the solid. 0 if it has neither.
    double subjectEnd = 0;
    /// For a box, the least gap between its layers. Otherwise 0.
    double layerGap = 0;
    /// What the shot has in three dimensions.
    std::optional<SolidShot> solid;

    void add(Part mark);
    void add(const Survey& other);
    /// The board or the solid comes first.
    [[nodiscard]] std::vector<Part> parts() const;
};

/// Draws a shot onto nothing but a ruler.
[[nodiscard]] Survey surveyOf(const Figure& figure, const Shot& shot);

} // namespace dominoscope::app
