#include "app/scenes/sizes/size_table.h"

#include "app/language/phrases.h"

#include <set>

namespace dominoscope::app {

namespace {

constexpr int kUsualCount = 12;

} // namespace

SizeTable::SizeTable(const sizes::Theorem& theorem) {
    constexpr int kLargerCount = 15;
    const sizes::Family& family = theorem.family;
    const sizes::Size first = family.firstSize();
    const bool startsLate = std::any_of(theorem.rules.begin(), theorem.rules.end(), [&](const sizes::Rule& rule) {
        return rule.tileable() && rule.sizes.columns.start >= first.columns + kUsualCount;
    });
    if (family.growth == sizes::Growth::Both)
        addSquare(first, startsLate ? kLargerCount : kUsualCount);
    else
        addLines(first[family.mainAxis()], 5 * kUsualCount, [&](int length) { return family.sizeAt(length); });
    for (Entry& entry : entries_)
        markBy(theorem, entry);
}

SizeTable::SizeTable(const sizes::ShapeTable& table) {
    if (table.family.isTwoWay())
        addSquare({1, 1}, table.last);
    else
        addLines(1, table.last, [](int length) { return sizes::Size{length, length}; });
    for (Entry& entry : entries_) {
        const sizes::ShapeTable::Entry& found = *table.entryFor(entry.size);
        constexpr std::array kOfReasons{Mark::Area, Mark::Coloring, Mark::Cases, Mark::Seen};
        entry.reason = found.reason();
        if (!found.isOpen())
            entry.mark = found.analysis.hasTiling() ? Mark::Tiled : kOfReasons[static_cast<int>(found.analysis.reason)];
    }
}

void SizeTable::addLines(int first, int count, const std::function<sizes::Size(int)>& sizeAt) {
    // Few sizes get larger places.
    const int across = count > 2 * kUsualCount ? kUsualCount : count > kUsualCount ? 6 : 4;
    const int lines = (count + across - 1) / across;
    cell_ = std::min(kSide / across, 1.75);
    const double top = 0.9 + cell_;
    letters_.emplace_back(QPointF(kSide / 2, 0.3), "N");
    for (int at = 0; at < count; ++at) {
        const int line = at / across;
        const QRectF box((kSide - across * cell_) / 2 + at % across * cell_,
                         top + line * (kSide - top - cell_) / (lines - 1), cell_, cell_);
        entries_.push_back({sizeAt(first + at), box});
        numbers_.emplace_back(box.center() - QPointF(0, 0.5 * cell_ + 0.43), QString::number(first + at));
    }
}

void SizeTable::addSquare(sizes::Size first, int count) {
    cell_ = kSide / (count + 1);
    letters_ = {{{0.05, 0.6 * cell_}, "M"}, {{0.65 * cell_, 0.1}, "N"}};
    for (int row = 0; row < count; ++row) {
        numbers_.emplace_back(QPointF(0.45, row + 1.5) * cell_, QString::number(first.rows + row));
        numbers_.emplace_back(QPointF(row + 1.5, 0.5) * cell_, QString::number(first.columns + row));
        for (int column = 0; column < count; ++column)
            entries_.push_back({{first.rows + row, first.columns + column},
                                {QPointF(column + 1, row + 1) * cell_, QSizeF(cell_, cell_)}});
    }
}

void SizeTable::markBy(const sizes::Theorem& theorem, Entry& entry) {
    const sizes::Size size = entry.size;
    const sizes::Rule* rule = theorem.ruleFor(size);
    if (rule == nullptr) {
        entry.mark = theorem.isOnlySeen(size) ? Mark::Seen : Mark::Open;
        entry.reason = entry.mark == Mark::Seen ? "seen" : "open";
        return;
    }
    Mark mark = Mark::Sweep;
    if (const auto* bands = std::get_if<sizes::Bands>(&rule->certificate))
        mark = bands->isFirst && size == rule->sizes.start() ? Mark::First : Mark::Grown;
    if (std::holds_alternative<sizes::PeriodicColoring>(rule->certificate))
        mark = rule->reason() == sizes::Reason::Area ? Mark::Area : Mark::Coloring;
    if (std::holds_alternative<sizes::CornerCases>(rule->certificate)) mark = Mark::Cases;
    entry.mark = mark;
    entry.reason = wordFor(rule->reason());
}

LegendEntry SizeTable::lookOf(Mark mark, const Theme& theme) {
    using Shape = LegendEntry::Shape;
    switch (mark) {
    case Mark::First: return {theme.good, tr("a first tiling"), Shape::Star};
    case Mark::Tiled: return {theme.good, tr("a tiling"), Shape::Check};
    case Mark::Grown: return {theme.good, tr("grown from a smaller one"), Shape::Check};
    case Mark::Area: return {theme.softInk, tr("no: the area"), Shape::Minus};
    case Mark::Coloring: return {theme.bad, tr("no: a coloring"), Shape::Triangle};
    case Mark::Cases: return {theme.bad, tr("no: cases"), Shape::Ring};
    case Mark::Sweep: return {theme.bad, tr("no: the ends stay ragged"), Shape::Cross};
    case Mark::Seen: return {theme.bad, tr("none seen, not proved"), Shape::Dashes};
    case Mark::Open: break;
    }
    return {theme.paper, tr("open")};
}

void SizeTable::paint(Surface& surface, const Theme& theme, const std::function<bool(sizes::Size)>& isDim) const {
    for (const auto& [place, text] : numbers_)
        surface.text(place, text, {std::min(cell_, 1.2) * (text.size() > 2 ? 0.38 : 0.55), theme.ink});
    for (const auto& [place, text] : letters_)
        surface.text(place, text, {std::min(cell_, 1.2) * 0.5, theme.softInk, true});
    for (const Entry& entry : entries_) {
        LegendEntry look = lookOf(entry.mark, theme);
        const bool plain = entry.mark == Mark::Area || entry.mark >= Mark::Seen;
        QColor fill = plain ? mixed(theme.ground, theme.softInk, 0.08) : mixed(theme.ground, look.color, 0.22);
        if (entry.mark == Mark::First) fill = std::exchange(look.color, inkOn(theme.good));
        if (isDim(entry.size)) {
            fill = mixed(theme.ground, theme.softInk, 0.05);
            look.color = mixed(theme.ground, theme.softInk, 0.25);
        }
        const QRectF box = entry.box - QMarginsF(1, 1, 1, 1) * 0.04 * cell_;
        if (entry.mark == Mark::Open) {
            surface.box(box, 0.08, {theme.paper, theme.gridLine, 0.03});
            continue;
        }
        surface.box(box, 0.08, {fill});
        paintSymbol(surface, theme, look, box.center(), cell_ * (entry.mark == Mark::First ? 0.66 : 0.5));
    }
}

void SizeTable::paintFrame(Surface& surface, sizes::Size size, const QColor& color) const {
    for (const Entry& entry : entries_) {
        if (entry.size == size) surface.box(entry.box, 0.1, stroke(color, 0.11));
    }
}

std::optional<sizes::Size> SizeTable::sizeAt(QPointF point) const {
    const auto found =
        std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) { return entry.box.contains(point); });
    return found == entries_.end() ? std::nullopt : std::optional(found->size);
}

Legend SizeTable::legend(const Theme& theme) const {
    std::set<Mark> marks;
    for (const Entry& entry : entries_)
        marks.insert(entry.mark);
    Legend legend;
    for (const Mark mark : marks)
        legend.entries.push_back(lookOf(mark, theme));
    return legend;
}

std::string SizeTable::csv() const {
    std::string text = "rows,columns,tileable,reason\n";
    for (const Entry& entry : entries_) {
        const char* answer = entry.mark <= Mark::Grown ? "yes" : (entry.mark < Mark::Seen ? "no" : "");
        text += std::to_string(entry.size.rows) + ',' + std::to_string(entry.size.columns) + ',' + answer + ',' +
                std::string(entry.reason) + '\n';
    }
    return text;
}

} // namespace dominoscope::app
