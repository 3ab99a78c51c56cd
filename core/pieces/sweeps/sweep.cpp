#include "core/pieces/sweeps/sweep.h"

#include "core/pieces/sweeps/frontier_table.h"
#include "core/pieces/sweeps/stepper.h"
#include "core/pieces/sweeps/tally.h"

#include <utility>

namespace dominoscope::pieces {

namespace {

/// A frontier is the cells that pieces cover from the first free one on. With `Noted`, one more word holds the
/// tally of pieces, and above it a bit for each upright line that no piece cuts.
template <int Words, bool Noted>
class Sweep {
public:
    Sweep(const Strip& strip, const Tray& tray, const Tally& tally, bool faultFree, Meter& meter,
          const std::function<bool()>& givesUp)
        : strip_(strip), tally_(tally), faultFree_(faultFree), meter_(meter), givesUp_(givesUp), stepper_(strip, tray),
          scarce_(stepper_.groups()), ring_(kRing) {
        for (const Strip::Stamp& stamp : strip.stamps()) {
            const Move move{tally.fieldOf(stamp.piece)};
            std::vector<Scarce>& scarce = scarce_[moves_.size() / 64];
            if (move.field.runsOut) {
                if (scarce.empty() || scarce.back().field.mask != move.field.mask) scarce.push_back({move.field});
                scarce.back().stamps |= std::uint64_t{1} << moves_.size() % 64;
            }
            moves_.push_back(move);
        }
    }

    std::optional<mpz_class> run() {
        constexpr std::array<std::uint64_t, 1> kOne{1};
        Key start{};
        if (Noted && faultFree_) start.back() = linesFrom(0, strip_.width());
        ring_[0].add(start, kOne);
        for (Halt halt = sweepOn(); halt != Halt::GaveUp; halt = sweepOn()) {
            if (asides_.empty()) return total_;
            batch_ = halt == Halt::Ended ? std::min(2 * batch_, kLargestBatch) : batch_ / 4 + 1;
            takeUpBatch();
        }
        return std::nullopt;
    }

private:
    using Window = Bits<Words>;
    using Table = FrontierTable<Words + (Noted ? 1 : 0)>;
    using Key = typename Table::Key;
    static constexpr int kWindow = Window::kSize;
    static constexpr int kRing = 2 * kWindow;
    static constexpr int kFrontiersBetweenWeighings = 256;

    static constexpr std::size_t kLargestBatch = 1 << 20;

    enum class Halt : std::uint8_t { Ended, SetAside, GaveUp };

    struct Aside {
        int at = 0;
        Table table;
    };

    struct Move {
        Tally::Field field;
        std::uint64_t cuts = 0;
    };

    struct Scarce {
        Tally::Field field;
        std::uint64_t stamps = 0;
    };

    /// The bits of the lines between `columns` columns.
    [[nodiscard]] std::uint64_t linesFrom(int column, int columns) const {
        if (columns < 2 || column < 0 || column + columns > strip_.width()) return 0;
        return ~std::uint64_t{0} >> (65 - columns) << (tally_.bits() + column);
    }

    Halt sweepOn() {
        for (; at_ < strip_.end(); ++at_) {
            meter_.spend(2);
            Table& table = ring_[at_ % kRing];
            if (table.size() == 0) continue;
            if (asideBytes_ == 0) meter_.reach(static_cast<double>(at_) / strip_.end());
            lookFromHere();
            for (std::size_t entry = 0; entry < table.size(); ++entry) {
                if (++expanded_ % kFrontiersBetweenWeighings == 0) {
                    if (givesUp_ && givesUp_()) return Halt::GaveUp;
                    if (isFull()) {
                        setAside(entry);
                        return Halt::SetAside;
                    }
                }
                expand(table.keyAt(entry), table.countAt(entry));
            }
            recycle(table);
        }
        return Halt::Ended;
    }

    void lookFromHere() {
        stepper_.moveTo(at_);
        for (std::size_t at = 0; faultFree_ && at < moves_.size(); ++at) {
            const Strip::Stamp& stamp = strip_.stamps()[at];
            moves_[at].cuts = linesFrom(at_ % strip_.stride() - stamp.firstColumn, stamp.width);
        }
    }

    [[nodiscard]] bool isFull() const {
        // A batch gets a part of the memory that is left, since it may have to be set aside in turn.
        constexpr int kBatchesInMemory = 8;
        std::int64_t bytes = 0;
        std::int64_t largest = 0;
        for (const Table& table : ring_) {
            bytes += table.bytes();
            largest = std::max(largest, table.bytes());
        }
        // A table's numbers of entries have 32 bits, and the largest may be about to double.
        return largest > std::int64_t{1} << 33 ||
               !meter_.affords(asideBytes_ + (bytes + 2 * largest) * (asides_.empty() ? 1 : kBatchesInMemory));
    }

    /// The frontiers before `firstLeft` in the present table have been expanded.
    void setAside(std::size_t firstLeft) {
        for (int at = at_; at < at_ + kRing; ++at) {
            Table table = std::exchange(ring_[at % kRing], {});
            if (table.size() == 0) continue;
            table.seal(at == at_ ? firstLeft : 0);
            meter_.require(asideBytes_ += table.bytes());
            asides_.push_back({at, std::move(table)});
        }
    }

    /// The furthest frontiers come first, since they soon give their memory back.
    void takeUpBatch() {
        auto& [at, table] = asides_.back();
        at_ = at;
        for (std::size_t taken = 0; taken < batch_ && table.size() > 0; ++taken, table.dropLast())
            ring_[at_ % kRing].add(table.keyAt(table.size() - 1), table.countAt(table.size() - 1));
        expanded_ = 0;
        if (table.size() > 0) return;
        asideBytes_ -= table.bytes();
        asides_.pop_back();
    }

    /// Hands a table's memory to the next one that has none, since fresh pages cost more than the work on them.
    void recycle(Table& table) {
        table.clear();
        for (int ahead = 1; ahead <= strip_.span(); ++ahead) {
            Table& heir = ring_[(at_ + ahead) % kRing];
            if (heir.bytes() != 0) continue;
            std::swap(heir, table);
            break;
        }
        table = {};
    }

    void expand(const Key& key, Digits count) {
        Window laid;
        std::copy_n(key.begin(), Words, laid.words.begin());
        const std::uint64_t note = Noted ? key.back() : 0;
        if (const Window free = stepper_.freeBeside(laid); free.lowest() != 0) return advance(laid, free, note, count);
        meter_.spend(8 * std::ssize(count) + stepper_.cost());
        const auto usedUp = [&](int group) {
            std::uint64_t stamps = 0;
            if (!Noted) return stamps;
            for (const Scarce& scarce : scarce_[group])
                stamps |= scarce.field.isFull(note) ? scarce.stamps : 0;
            return stamps;
        };
        stepper_.forEachStep(laid, usedUp, [&](int stamp, const Window& more, const Window& left) {
            advance(more, left, Noted ? moves_[stamp].field.withOneMore(note) & ~moves_[stamp].cuts : 0, count);
        });
    }

    /// Files a frontier under its first free cell, or a whole window on if there is none in this one.
    void advance(const Window& laid, const Window& free, std::uint64_t note, Digits count) {
        const int step = free.lowest();
        const int next = at_ + step;
        if (next >= strip_.end()) {
            const bool allCut = tally_.bits() == 64 || note >> tally_.bits() == 0;
            if (allCut && tally_.meetsDemands(note)) total_ += numberOf(count);
            return;
        }
        if (Noted && faultFree_) {
            // Pieces begin in order, so the lines above the next one are cut only if one reaches its row now.
            const int toRow = step - next % strip_.stride();
            if (toRow > 0 && !laid.from(toRow).any()) return;
        }
        Key key{};
        std::copy_n(laid.from(step).words.begin(), Words, key.begin());
        if constexpr (Noted) key.back() = note;
        ring_[next % kRing].add(key, count);
    }

    const Strip& strip_;
    const Tally& tally_;
    bool faultFree_;
    Meter& meter_;
    const std::function<bool()>& givesUp_;
    Stepper<Words> stepper_;
    std::vector<Move> moves_;
    /// For each group of stamps, its pieces that can run out.
    std::vector<std::vector<Scarce>> scarce_;
    std::vector<Table> ring_;
    std::vector<Aside> asides_;
    std::int64_t asideBytes_ = 0;
    std::size_t batch_ = kFrontiersBetweenWeighings;
    int at_ = 0;
    std::int64_t expanded_ = 0;
    mpz_class total_;
};

} // namespace

std::optional<mpz_class> countBySweep(const Board& board, const Tray& tray, const Vantage& view, bool faultFree,
                                      Meter& meter, const std::function<bool()>& givesUp) {
    const Strip strip(board, tray, view);
    const Tally tally(tray);
    if (tally.bits() + (faultFree ? strip.width() - 1 : 0) > 64) return std::nullopt;
    const bool noted = faultFree || tally.bits() > 0;
    if (strip.span() <= Bits<1>::kSize) {
        return noted ? Sweep<1, true>(strip, tray, tally, faultFree, meter, givesUp).run()
                     : Sweep<1, false>(strip, tray, tally, faultFree, meter, givesUp).run();
    }
    if (strip.span() <= Bits<2>::kSize) return Sweep<2, true>(strip, tray, tally, faultFree, meter, givesUp).run();
    if (strip.span() <= Bits<6>::kSize) return Sweep<6, true>(strip, tray, tally, faultFree, meter, givesUp).run();
    return std::nullopt;
}

} // namespace dominoscope::pieces
