#include "core/sizes/words/description.h"

#include "core/sizes/words/conditions.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace dominoscope::sizes {

namespace {

/// Rows or columns of the table that differ without end from the condition for large sizes.
struct Line {
    Axis axis;
    int length = 0;
    /// They have more sizes than the condition gives them, not fewer.
    bool more = false;
    /// On the other length, from the table's far edge on.
    Condition condition;
};

class Describer {
public:
    Describer(const Family& family, const std::vector<SizeClass>& classes, int far, int period)
        : family_(family), classes_(classes), twoWay_(family.growth == Growth::Both), far_(far), period_(period) {}

    Description describe() {
        std::vector<Size> large;
        std::vector<Wish> wishes;
        for (int down = 0; down < (twoWay_ ? period_ : 1); ++down) {
            for (int sideways = 0; sideways < period_; ++sideways)
                wishes.push_back(isIn(large.emplace_back(Size{far_ + down, far_ + sideways})) ? Wish::In : Wish::Out);
        }
        main_ = conditionFor(large, wishes, period_,
                             twoWay_ ? std::vector{Term::Either, Term::Both, Term::M, Term::N, Term::Product, Term::Sum}
                                     : std::vector{Term::N});
        for (const Axis axis : kAxes) {
            for (int length = family_.firstSize()[axis]; twoWay_ && length < far_; ++length) {
                for (const bool more : {false, true})
                    addLine(axis, length, more);
            }
        }
        std::vector<Size> missing;
        std::vector<Size> extra;
        for (int row = twoWay_ ? family_.first.rows() : far_ - 1; row < far_; ++row) {
            for (int column = family_.firstSize()[twoWay_ ? Axis::Columns : family_.mainAxis()]; column < far_;
                 ++column) {
                const Size size{row, column};
                if (isIn(size) != isToldIn(size)) (isIn(size) ? extra : missing).push_back(size);
            }
        }
        const bool always = main_.words.empty() && main_.holds[0];
        return {always, eitherOf({main_.words, wordsForLines(true)}), eitherOf({wordsForLines(false), listed(missing)}),
                listed(extra), static_cast<int>(extra.size())};
    }

private:
    // With one parameter, only the columns of a size count here, and they are N.
    [[nodiscard]] bool isIn(Size size) const {
        if (!twoWay_) size = family_.sizeAt(size.columns);
        return std::any_of(classes_.begin(), classes_.end(), [&](const SizeClass& one) { return one.contains(size); });
    }
    [[nodiscard]] int phaseOf(int length) const { return ((length - far_) % period_ + period_) % period_; }
    [[nodiscard]] bool keepsMain(Size size) const {
        return main_.holds[(twoWay_ ? phaseOf(size.rows) * period_ : 0) + phaseOf(size.columns)];
    }
    [[nodiscard]] bool isToldIn(Size size) const {
        const auto isOnLine = [&](bool more) {
            return std::any_of(lines_.begin(), lines_.end(), [&](const Line& line) {
                return line.more == more && size[line.axis] == line.length &&
                       line.condition.holds[phaseOf(size[across(line.axis)])];
            });
        };
        return (keepsMain(size) || isOnLine(true)) && !isOnLine(false);
    }

    [[nodiscard]] Condition conditionOn(Axis axis, int length, bool more, Term term) const {
        std::vector<Size> others;
        std::vector<Wish> wishes;
        for (int other = far_; other < far_ + period_; ++other) {
            const Size size = axis == Axis::Rows ? Size{length, other} : Size{other, length};
            others.push_back({other, other});
            wishes.push_back(isIn(size) != more ? Wish::Out : keepsMain(size) != more ? Wish::In : Wish::Either);
        }
        return conditionFor(others, wishes, period_, {term});
    }

    void addLine(Axis axis, int length, bool more) {
        Condition condition = conditionOn(axis, length, more, Term::TheOther);
        if (std::find(condition.holds.begin(), condition.holds.end(), true) != condition.holds.end())
            lines_.push_back({axis, length, more, std::move(condition)});
    }

    [[nodiscard]] Phrase wordsForLines(bool more) const {
        // Lengths with the same condition share a clause. Its first number is 0 for either side, 1 for M and 2 for N.
        std::vector<std::tuple<int, Phrase, std::vector<Phrase>>> groups;
        for (const Line& line : lines_) {
            const bool mirrored = std::any_of(lines_.begin(), lines_.end(), [&](const Line& other) {
                return other.axis != line.axis && other.length == line.length && other.more == line.more &&
                       other.condition.holds == line.condition.holds;
            });
            const bool rows = line.axis == Axis::Rows;
            if (line.more != more || (mirrored && !rows)) continue;
            const int side = mirrored ? 0 : rows ? 1 : 2;
            const Phrase words = mirrored
                                     ? line.condition.words
                                     : conditionOn(line.axis, line.length, more, rows ? Term::N : Term::OnlyM).words;
            const auto group = std::find_if(groups.begin(), groups.end(), [&](const auto& one) {
                return std::get<0>(one) == side && std::get<1>(one) == words;
            });
            std::get<2>(group == groups.end() ? groups.emplace_back(side, words, std::vector<Phrase>()) : *group)
                .emplace_back(line.length);
        }
        std::vector<Phrase> clauses;
        for (const auto& [side, words, lengths] : groups) {
            const Phrase name = verbatim(side == 1 ? "M" : "N");
            if (side == 0)
                clauses.push_back(words.empty() ? say("a side is %1", {oneOf(lengths)})
                                                : say("one side is %1 and %2", {oneOf(lengths), words}));
            else
                clauses.push_back(words.empty() ? say("%1 is %2", {name, oneOf(lengths)})
                                                : say("%1 is %2 and %3", {name, oneOf(lengths), words}));
        }
        return eitherOf(clauses);
    }

    [[nodiscard]] Phrase listed(const std::vector<Size>& sizes) const {
        if (sizes.empty()) return {};
        const auto hasMirror = [&](Size size) {
            return std::find(sizes.begin(), sizes.end(), Size{size.columns, size.rows}) != sizes.end();
        };
        const bool mirrored = twoWay_ && std::all_of(sizes.begin(), sizes.end(), hasMirror);
        std::vector<Phrase> each;
        for (const Size size : sizes) {
            if (!mirrored || size.rows <= size.columns) each.push_back(twoWay_ ? wordsFor(size) : size.columns);
        }
        if (!twoWay_) return say("N is %1", {oneOf(each)});
        return each.size() < sizes.size() ? say("it is %1 either way round", {oneOf(each)})
                                          : say("it is %1", {oneOf(each)});
    }

    const Family& family_;
    const std::vector<SizeClass>& classes_;
    bool twoWay_;
    /// Past every start.
    int far_;
    int period_;
    Condition main_;
    std::vector<Line> lines_;
};

/// For each length from `from` up to `to`, the classes that have it along an axis.
std::vector<std::vector<int>> holdersAlong(Axis axis, const std::vector<SizeClass>& classes, int from, int to) {
    std::vector<std::vector<int>> holders(to - from);
    for (int at = 0; at < std::ssize(classes); ++at) {
        const Progression lengths = classes[at][axis];
        for (int length = lengths.start; length<to; length += lengths.step> 0 ? lengths.step : to) {
            if (length >= from) holders[length - from].push_back(at);
        }
    }
    return holders;
}

/// The least period with which the union of the classes repeats along an axis from `far` on. It is often far shorter
/// than `common`, the common multiple of their steps.
int periodAlong(Axis axis, const Family& family, const std::vector<SizeClass>& classes, int far, int common) {
    const bool twoWay = family.growth == Growth::Both;
    const std::vector<std::vector<int>> others = holdersAlong(across(axis), classes, 0, twoWay ? far + common : 0);
    const std::set<std::vector<int>> kinds(others.begin(), others.end());
    std::map<std::vector<int>, std::vector<bool>> lineOf;
    std::vector<const std::vector<bool>*> lines;
    for (const std::vector<int>& holders : holdersAlong(axis, classes, far, far + common)) {
        const auto [line, isNew] = lineOf.try_emplace(holders, 1, !twoWay && !holders.empty());
        for (auto kind = kinds.begin(); isNew && kind != kinds.end(); ++kind)
            line->second.push_back(std::find_first_of(holders.begin(), holders.end(), kind->begin(), kind->end()) !=
                                   holders.end());
        lines.push_back(&line->second);
    }
    int period = 1;
    while (common % period != 0 || !std::equal(lines.begin() + period, lines.end(), lines.begin(),
                                               [](const auto* one, const auto* other) { return *one == *other; }))
        ++period;
    return period;
}

} // namespace

std::optional<Description> describe(const Family& family, const std::vector<SizeClass>& classes) {
    constexpr int kLargestMultiple = 100'000;
    const bool twoWay = family.growth == Growth::Both;
    int far = std::max(family.first.rows(), family.first.columns()) + 1;
    int common = 1;
    for (const SizeClass& sizes : classes) {
        for (const Axis axis : kAxes) {
            far = std::max(far, sizes[axis].start + 1);
            common = std::lcm(common, std::max(1, sizes[axis].step));
            if (common > kLargestMultiple) return std::nullopt;
        }
    }
    int period = periodAlong(family.mainAxis(), family, classes, far, common);
    if (twoWay) period = std::lcm(period, periodAlong(Axis::Columns, family, classes, far, common));
    if (period > (twoWay ? 180 : 2520)) return std::nullopt;
    return Describer(family, classes, far, period).describe();
}

Phrase wordsFor(Size size) {
    return verbatim(std::to_string(size.rows) + " × " + std::to_string(size.columns));
}

} // namespace dominoscope::sizes
