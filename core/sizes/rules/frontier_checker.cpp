#include "core/sizes/rules/frontier_checker.h"

#include "core/pieces/tray/forms.h"

#include <unordered_set>

namespace dominoscope::sizes {

namespace {

using FrontierSet = std::unordered_set<Frontier>;

/// Takes frontiers over one line of the board, depth first.
class LineCrossing {
public:
    LineCrossing(const Family& family, const SizeClass& sizes, const Frontiers& frontiers, const Job& job)
        : family_(family), along_(frontiers.along), side_(frontiers.side), lengths_(sizes[across(along_)]), job_(job),
          over_(side_.depth) {}

    /// Notes what the form covers of the side, at each place across. False if a frontier cannot hold that.
    bool learn(const pieces::Shape& form) {
        const int breadth = along_ == Axis::Columns ? pieces::heightOf(form) : pieces::widthOf(form);
        const bool open = isOpen(side_, lengths_);
        for (int shift = open && side_.last ? 1 - breadth : 0;
             shift <= side_.depth - (open && !side_.last ? 1 : breadth); ++shift) {
            std::vector<int> bits;
            for (const Cell cell : form) {
                const int place = placeOf(cell, across(along_)) + shift;
                if (place >= 0 && place < side_.depth) bits.push_back(placeOf(cell, along_) * side_.depth + place);
            }
            const int first = *std::min_element(bits.begin(), bits.end());
            Frontier covered;
            for (const int bit : bits) {
                const int moved = bit - first + first % side_.depth;
                if (moved >= kFrontierBits) return false;
                covered.set(moved);
            }
            over_[first % side_.depth].push_back(covered);
        }
        return true;
    }

    /// Over the lines of the first board from `from` up to `to`.
    FrontierSet after(FrontierSet frontiers, int from, int to) {
        for (line_ = from; line_ < to; ++line_) {
            met_.assign(side_.depth + 1, {});
            for (const Frontier& frontier : frontiers)
                coverFrom(0, frontier);
            frontiers.clear();
            for (const Frontier& frontier : met_.back())
                frontiers.insert(frontier >> side_.depth);
        }
        return frontiers;
    }

private:
    [[nodiscard]] bool isFreeAt(int place) const {
        Size size = family_.firstSize();
        size[across(along_)] = lengths_.start;
        const int other = spanOf(side_, lengths_.start).from + place;
        return family_.isFree(size, along_ == Axis::Columns ? Cell{other, line_} : Cell{line_, other});
    }

    void coverFrom(int place, const Frontier& frontier) {
        constexpr int kVisitsPerReport = 512;
        for (; place < side_.depth && frontier[place] == isFreeAt(place); ++place) {
        }
        if (place < side_.depth && frontier[place]) return;
        if (++visits_ % kVisitsPerReport == 0) job_.report(0);
        if (!met_[place].insert(frontier).second || place == side_.depth) return;
        for (const Frontier& covered : over_[place]) {
            if ((frontier & covered).none()) coverFrom(place + 1, frontier | covered);
        }
    }

    const Family& family_;
    Axis along_;
    Side side_;
    Progression lengths_;
    const Job& job_;
    /// By the place of the first cell in the line that is crossed.
    std::vector<std::vector<Frontier>> over_;
    std::vector<FrontierSet> met_;
    int line_ = 0;
    std::int64_t visits_ = 0;
};

} // namespace

Result<void> checkFrontiers(const Family& family, const pieces::Tray& tray, const SizeClass& sizes,
                            const Frontiers& frontiers, const Job& job) {
    const int count = static_cast<int>(frontiers.reached.size());
    if (count == 0 || frontiers.loopsTo >= count) return refuse("the frontiers are malformed");
    if (frontiers.side.depth > kFrontierBits) return refuse("the side is too deep for a frontier");
    LineCrossing crossing(family, sizes, frontiers, job);
    for (const pieces::Form& form : pieces::formsOf(tray)) {
        if (!crossing.learn(form.cells)) return refuse("a piece is too long for a frontier");
    }
    const int repeated = family.repeated[frontiers.along];
    const int length = family.firstSize()[frontiers.along];
    const auto listedAt = [&](int entry) {
        return FrontierSet(frontiers.reached[entry].begin(), frontiers.reached[entry].end());
    };
    for (int copies = 0; copies <= count && frontiers.entryFor(copies) >= 0; ++copies) {
        const FrontierSet listed = listedAt(frontiers.entryFor(copies));
        const FrontierSet found = copies == 0 ? crossing.after({Frontier()}, 0, repeated + 1)
                                              : crossing.after(listedAt(copies - 1), repeated, repeated + 1);
        if (!std::all_of(found.begin(), found.end(), [&](const Frontier& one) { return listed.contains(one); }))
            return refuse("a frontier that the sweep reaches is left out");
    }
    // The entry for a length decides the entry a step later, so the first that comes again ends the check.
    std::vector<bool> checked(count);
    for (int copies = sizes[frontiers.along].start - length;; copies += sizes[frontiers.along].step) {
        const int entry = frontiers.entryFor(copies);
        if (entry < 0) return refuse("the frontiers do not reach all lengths of the class");
        if (checked[entry]) return {};
        checked[entry] = true;
        if (crossing.after(listedAt(entry), repeated + 1, length).contains(Frontier()))
            return refuse("a frontier closes at a length of the class");
    }
}

} // namespace dominoscope::sizes
