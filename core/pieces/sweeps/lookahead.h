#pragma once

#include "core/pieces/sweeps/strip.h"

namespace dominoscope::pieces {

/// Finds frontiers that lead nowhere: it lays forced pieces until some cell has no way to be covered. That pays for
/// awkward pieces only, so it rests while it finds few.
template <int Words>
class Lookahead {
public:
    explicit Lookahead(const Strip& strip) : stamps_(strip.stamps()), fits_(stamps_.size()) {
        for (const Strip::Stamp& stamp : stamps_)
            cost_ += Words * static_cast<int>(stamp.offsets.size());
    }

    /// `free` begins at the first cell that is not covered, which is at `first`, and its first half is judged.
    [[nodiscard]] bool rulesOut(const Bits<2 * Words>& free, int first) {
        constexpr int kSample = 256;
        constexpr int kRest = 64 * kSample;
        constexpr int kCostOfAFrontier = 200;
        if (resting_ > 0) {
            --resting_;
            return false;
        }
        const bool hopeless = isHopeless(free, first % 2);
        found_ += hopeless ? 1 : 0;
        if (++asked_ == kSample) {
            if (found_ * kCostOfAFrontier < asked_ * cost_) resting_ = kRest;
            asked_ = found_ = 0;
        }
        return hopeless;
    }

    /// The work of the next question.
    [[nodiscard]] int cost() const { return resting_ > 0 ? 0 : 4 * cost_; }

private:
    bool isHopeless(Bits<2 * Words> free, int parity) {
        for (;;) {
            Bits<Words> once;
            Bits<Words> twice;
            for (std::size_t at = 0; at < stamps_.size(); ++at) {
                Bits<Words> fits = Bits<Words>::repeating(std::rotr(stamps_[at].starts, parity));
                for (const unsigned offset : stamps_[at].offsets)
                    fits = fits & free.template from<Words>(offset % Bits<Words>::kSize);
                fits_[at] = fits;
                for (const unsigned offset : stamps_[at].offsets) {
                    const Bits<Words> covered = fits.after(offset);
                    twice = twice | (once & covered);
                    once = once | covered;
                }
            }
            if ((free.template from<Words>(0) & ~once).any()) return true;
            const Bits<Words> forced = once & ~twice;
            if (!forced.any()) return false;
            for (std::size_t at = 0; at < stamps_.size(); ++at) {
                Bits<Words> starts;
                for (const unsigned offset : stamps_[at].offsets)
                    starts = starts | forced.from(offset % Bits<Words>::kSize);
                starts = starts & fits_[at];
                if (!starts.any()) continue;
                for (const unsigned offset : stamps_[at].offsets) {
                    const Bits<2 * Words> cells = starts.template after<2 * Words>(offset);
                    if ((cells & ~free).any()) return true;
                    free = free & ~cells;
                }
            }
        }
    }

    const std::vector<Strip::Stamp>& stamps_;
    std::vector<Bits<Words>> fits_;
    int cost_ = 0;
    int asked_ = 0;
    int found_ = 0;
    int resting_ = 0;
};

} // namespace dominoscope::pieces
