#include "app/scenes/recurrence/value_table.h"

#include "app/scenes/recurrence/strip_scene.h"

#include <cmath>

namespace dominoscope::app {

namespace {

constexpr double kTablePitch = 1.9 * kStripText;

} // namespace

QString ValueTable::textOf(const std::string& number) {
    const bool isNegative = number.starts_with('-');
    QString text = toQString(std::string_view(number).substr(isNegative ? 1 : 0));
    // The mark that the window's language puts between groups.
    const QString mark = numeral(1'000'000).mid(1).section('0', 0, 0);
    for (qsizetype at = text.size() - 3; at > 0; at -= 3)
        text.insert(at, mark);
    return isNegative ? "−" + text : text;
}

ValueTable::Column ValueTable::columnFor(const pieces::StripCount& count, int length) {
    return {{numeral(length), &Theme::softInk}, {textOf(count.recurrence.terms[length - 1])}};
}

ValueTable::ValueTable(const QStringList& headings) {
    Column first;
    for (const QString& heading : headings)
        first.push_back({heading, &Theme::softInk});
    add(std::move(first));
}

bool ValueTable::add(Column column, double most) {
    double width = 1.3 * kStripText;
    for (const Entry& entry : column)
        width =
            std::max(width, stripTextWidth(entry.text, kStripText, !columns_.empty()) + (entry.boxed ? kStripText : 0));
    const double edge = (edges_.empty() ? 0 : edges_.back()) + width + 1.1 * kStripText;
    if (edge > most) return false;
    columns_.push_back(std::move(column));
    edges_.push_back(edge);
    return true;
}

QSizeF ValueTable::size() const {
    return {edges_.back(), kTablePitch * static_cast<double>(columns_[0].size())};
}

void ValueTable::paint(Surface& surface, const Theme& theme, QPointF corner, double share) const {
    surface.rules({QLineF(0, kTablePitch, edges_.back(), kTablePitch).translated(corner),
                   QLineF(edges_[0], 0, edges_[0], size().height()).translated(corner)},
                  theme.border, surface.viewport().atLeast(0.04, 1));
    const auto shown = static_cast<std::size_t>(std::ceil(share * static_cast<double>(columns_.size())));
    for (std::size_t at = 0; at < std::min(shown, columns_.size()); ++at) {
        const double left = at == 0 ? 0 : edges_[at - 1];
        for (int line = 0; line < std::ssize(columns_[at]); ++line) {
            const Entry& entry = columns_[at][line];
            const QRectF place(corner + QPointF(left, line * kTablePitch), QSizeF(edges_[at] - left, kTablePitch));
            const QColor color = entry.color != nullptr ? theme.*entry.color : theme.ink;
            if (entry.boxed) surface.box(place.adjusted(0.25, 0.17, -0.25, -0.1), 0.2, {theme.paper, color, 0.07});
            if (!entry.text.isEmpty())
                surface.text(place.center(), entry.text, {kStripText, color, at > 0 && line > 0});
        }
    }
}

} // namespace dominoscope::app
