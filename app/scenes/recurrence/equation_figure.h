#pragma once

#include "app/paint/surface.h"
#include "app/paint/theme.h"
#include "core/pieces/recurrence/recurrence.h"

namespace dominoscope::app {

/// Equations of pictures, flowed into lines: each is a strip's end, and then its beginnings with what they leave.
class EquationFigure {
public:
    /// An equation has a beginning whose `end` is -1 where that has no name. `note` says below them what is left out.
    EquationFigure(int height, std::vector<pieces::RaggedEnd> ends, QString note = {});

    /// Flows it anew, into at most `width` where a picture is not wider than that.
    void flowInto(double width);
    [[nodiscard]] QSizeF size() const { return size_; }
    /// How often an equation goes on in a new line.
    [[nodiscard]] int breakCount() const { return breaks_; }
    [[nodiscard]] int pictureCount() const { return static_cast<int>(pictures_.size()); }

    /// The first `shown` pictures. The last of them has `grown` so far, and is picked out if `current`.
    void paint(Surface& surface, const Theme& theme, QPointF corner, int shown, double grown, bool current) const;

private:
    struct Picture {
        int end = 0;
        /// -1 for the end itself, left of the equals sign.
        int beginning = -1;
        /// All pictures of an equation are equally long.
        int columns = 0;
        /// The columns that have a covered cell.
        int reach = 0;
        QPointF corner = {};
    };

    void paintPicture(Surface& surface, const Theme& theme, QPointF corner, const Picture& picture, double grown) const;
    [[nodiscard]] QSizeF sizeOf(const Picture& picture) const { return QSizeF(picture.columns, height_) * cell_; }

    int height_;
    std::vector<pieces::RaggedEnd> ends_;
    QString note_;
    /// The side of a cell.
    double cell_;
    std::vector<Picture> pictures_;
    QSizeF size_;
    int breaks_ = 0;
};

} // namespace dominoscope::app
