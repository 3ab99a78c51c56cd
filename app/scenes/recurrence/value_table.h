#pragma once

#include "app/paint/surface.h"
#include "app/paint/theme.h"
#include "core/pieces/recurrence/recurrence.h"

namespace dominoscope::app {

/// A line of lengths, and below it lines of values. Each column is as wide as it needs.
class ValueTable {
public:
    struct Entry {
        QString text;
        /// The role of its color, or null for plain ink.
        QColor Theme::*color = nullptr;
        bool boxed = false;
    };
    using Column = std::vector<Entry>;

    /// n and a(n).
    [[nodiscard]] static Column columnFor(const pieces::StripCount& count, int length);
    /// In groups of digits.
    [[nodiscard]] static QString textOf(const std::string& number);

    explicit ValueTable(const QStringList& headings);

    /// Adds it, unless that makes the table wider than `most`.
    bool add(Column column, double most = std::numeric_limits<double>::infinity());
    [[nodiscard]] QSizeF size() const;
    /// With so large a share of its columns.
    void paint(Surface& surface, const Theme& theme, QPointF corner, double share = 1) const;

private:
    std::vector<Column> columns_;
    /// Where each column ends.
    std::vector<double> edges_;
};

} // namespace dominoscope::app
