#include "core/pieces/recurrence/checkers.h"
#include "core/pieces/recurrence/ragged_ends.h"
#include "core/pieces/tray/forms.h"

#include <fmt/format.h>

#include <memory_resource>
#include <span>
#include <unordered_set>

namespace dominoscope::pieces {

namespace {

/// A strip column by column, with `#` for a covered cell, up to the last of those.
using Profile = std::string;

class EndsChecker {
public:
    EndsChecker(int height, const Tray& tray, const std::vector<RaggedEnd>& ends, Meter& meter)
        : height_(height), ends_(ends), forms_(formsOf(withTwinsMerged(tray))), meter_(meter), bytes_(bytesOf(ends)) {
        std::erase_if(forms_, [&](const Form& form) { return heightOf(form.cells) > height; });
        for (const Form& form : forms_) {
            Shape image = form.cells;
            for (Cell& cell : image)
                cell.row = -cell.row;
            image = shapeOf(std::move(image));
            mayMirror_ = mayMirror_ && std::any_of(forms_.begin(), forms_.end(),
                                                   [&](const Form& other) { return other.cells == image; });
            hasMonomino_ = hasMonomino_ || form.cells.size() == 1;
        }
    }

    Result<void> run() {
        if (ends_.empty() || !ends_[0].covered.empty()) return refuse("the first end must be the straight one");
        const auto isOutside = [&](Cell cell) {
            return cell.row < 0 || cell.row >= height_ || cell.column < 0 || cell.column >= kMaxPieceSide;
        };
        for (const RaggedEnd& end : ends_) {
            const std::vector<Cell>& cells = end.covered;
            if (std::any_of(cells.begin(), cells.end(), isOutside) || (cells.empty() && &end != ends_.data()) ||
                std::adjacent_find(cells.begin(), cells.end(), std::greater_equal()) != cells.end())
                return refuse("an end's cells must lie at the start of the strip, in reading order");
        }
        for (std::size_t end = 0; end < ends_.size(); ++end) {
            for (waiting_ = {{with({}, ends_[end].covered), ends_[end].beginnings, 0}}; !waiting_.empty();) {
                const Split split = std::move(waiting_.back());
                waiting_.pop_back();
                if (const char* const fault = faultOf(split))
                    return refuse(fmt::format("the equation of end {} {}", end + 1, fault));
            }
        }
        return {};
    }

private:
    /// Beginnings that agree in so many steps, and what is covered after those.
    struct Split {
        Profile profile;
        std::span<const Beginning> beginnings;
        std::size_t steps = 0;
    };

    [[nodiscard]] std::size_t placeOf(Cell cell) const { return std::size_t{1} * cell.column * height_ + cell.row; }

    [[nodiscard]] bool isFree(const Profile& profile, Cell cell) const {
        return cell.row >= 0 && cell.row < height_ && cell.column >= 0 &&
               (placeOf(cell) >= profile.size() || profile[placeOf(cell)] != '#');
    }

    [[nodiscard]] Cell firstFreeIn(const Profile& profile) const {
        const int place = static_cast<int>(std::min(profile.find('.'), profile.size()));
        return {place % height_, place / height_};
    }

    [[nodiscard]] Profile with(Profile profile, const std::vector<Cell>& cells, Cell shift = {}) const {
        meter_.spend(60 + 4 * std::ssize(cells));
        for (const Cell cell : cells) {
            const std::size_t place = placeOf(shifted(cell, shift));
            if (place >= profile.size()) profile.resize(place + 1, '.');
            profile[place] = '#';
        }
        return profile;
    }

    [[nodiscard]] Profile withoutFullColumns(Profile profile) const {
        profile.erase(0, placeOf({0, firstFreeIn(profile).column}));
        return profile;
    }

    /// Calls `visit(form, shift)` for each way to cover a cell of the first column that is not full.
    template <class Visit>
    void forEachWay(const Profile& profile, Cell cell, Visit visit) const {
        meter_.spend(25 * std::ssize(forms_));
        for (const Form& form : forms_) {
            for (const Cell over : form.cells) {
                if (over.column != 0) continue;
                const Cell shift{cell.row - over.row, cell.column};
                const auto fits = [&](Cell own) { return isFree(profile, shifted(own, shift)); };
                if (std::all_of(form.cells.begin(), form.cells.end(), fits)) visit(form, shift);
            }
        }
    }

    [[nodiscard]] bool hasLoneCell(const Profile& profile) const {
        meter_.spend(3 * std::ssize(profile));
        for (std::size_t place = profile.find('.'); place != Profile::npos; place = profile.find('.', place + 1)) {
            const Cell cell{static_cast<int>(place) % height_, static_cast<int>(place) / height_};
            const auto isOpen = [&](Direction side) { return isFree(profile, neighborOf(cell, side)); };
            if (std::none_of(kDirections.begin(), kDirections.end(), isOpen)) return true;
        }
        return false;
    }

    /// Whether no pieces make the end straight again. After a false, what it remembers is of no use.
    bool isHopeless(const Profile& start) {
        std::vector<std::string_view> open;
        bool hopeless = true;
        const auto meet = [&](Profile met) {
            const Profile profile = withoutFullColumns(std::move(met));
            hopeless = hopeless && !profile.empty();
            if (!hopeless || (!hasMonomino_ && hasLoneCell(profile))) return;
            meter_.spend(300);
            if (hopeless_->contains(profile)) return;
            meter_.require(bytes_ += 80 + std::ssize(profile));
            auto* const kept = static_cast<char*>(memory_.allocate(profile.size(), 1));
            open.emplace_back(kept, profile.copy(kept, profile.size()));
            hopeless_->insert(open.back());
        };
        for (meet(start); hopeless && !open.empty();) {
            const Profile profile(open.back());
            open.pop_back();
            forEachWay(profile, firstFreeIn(profile),
                       [&](const Form& form, Cell shift) { meet(with(profile, form.cells, shift)); });
        }
        return hopeless;
    }

    [[nodiscard]] const char* faultOfResult(const Profile& profile, const Beginning& beginning) const {
        if (beginning.end < 0 || beginning.end >= std::ssize(ends_)) return "names an end that there is not";
        if (beginning.mirrored && !mayMirror_) return "mirrors an end, but the pieces are not their own mirror images";
        std::vector<Cell> named = ends_[beginning.end].covered;
        for (Cell& cell : named)
            cell.row = beginning.mirrored ? height_ - 1 - cell.row : cell.row;
        const bool isIt =
            beginning.columns == firstFreeIn(profile).column && withoutFullColumns(profile) == with({}, named);
        return isIt ? nullptr : "leaves another end than it names";
    }

    /// Null if there is none. It adds the splits that follow to those that wait.
    const char* faultOf(const Split& split) {
        const Profile& profile = split.profile;
        std::span<const Beginning> left = split.beginnings;
        if (split.steps > 0 && left.size() == 1 && left[0].steps.size() == split.steps)
            return faultOfResult(profile, left[0]);
        // The strip may stop at a straight end, so that must be named, and not be gone through.
        if (split.steps > 0 && withoutFullColumns(profile).empty()) return "goes on past a straight end";
        const auto stopsHere = [&](const Beginning& beginning) { return beginning.steps.size() <= split.steps; };
        if (std::any_of(left.begin(), left.end(), stopsHere)) return "counts some tilings twice";
        const Cell cell = left.empty() ? firstFreeIn(profile) : left[0].steps[split.steps].cell;
        if (cell.column != firstFreeIn(profile).column || !isFree(profile, cell) ||
            (split.steps == 0 && cell.column > 0))
            return "splits on a cell that is not free, or not in the first column";
        std::vector<Placement> ways;
        forEachWay(profile, cell,
                   [&](const Form& form, Cell shift) { ways.push_back(placementAt(form.piece, form.cells, shift)); });
        while (!left.empty()) {
            const Beginning::Step& step = left[0].steps[split.steps];
            if (step.cell != cell || std::erase(ways, step.placement) != 1)
                return "lays what is no new way to cover its cell";
            const auto differs = [&](const Beginning& other) { return other.steps[split.steps] != step; };
            const std::size_t alike = std::find_if(left.begin(), left.end(), differs) - left.begin();
            waiting_.push_back({with(profile, step.placement.cells), left.first(alike), split.steps + 1});
            left = left.subspan(alike);
        }
        const auto leadsNowhere = [&](const Placement& way) { return isHopeless(with(profile, way.cells)); };
        return std::all_of(ways.begin(), ways.end(), leadsNowhere) ? nullptr : "leaves out a way that has tilings";
    }

    using ProfileSet = std::pmr::unordered_set<std::string_view>;

    int height_;
    const std::vector<RaggedEnd>& ends_;
    std::vector<Form> forms_;
    Meter& meter_;
    bool mayMirror_ = true;
    bool hasMonomino_ = false;
    std::vector<Split> waiting_;
    std::pmr::monotonic_buffer_resource memory_;
    /// It lives in `memory_` and goes with it, since freeing millions of entries one by one would hold up a cancel.
    ProfileSet* hopeless_ = std::pmr::polymorphic_allocator<>(&memory_).new_object<ProfileSet>();
    std::int64_t bytes_;
};

} // namespace

Result<void> checkEnds(int height, const Tray& tray, const std::vector<RaggedEnd>& ends, Meter& meter) {
    return EndsChecker(height, tray, ends, meter).run();
}

Result<void> checkEnds(int height, const Tray& tray, const std::vector<RaggedEnd>& ends, const Budget& budget,
                       const Job& job) {
    if (Result<void> strip = checkStrip(height, tray); !strip) return strip;
    Meter meter(budget, job);
    try {
        return checkEnds(height, tray, ends, meter);
    } catch (const OutOfBudget& out) {
        return refuseForLackOf(out.shortage);
    }
}

} // namespace dominoscope::pieces
