#include "core/pieces/sweeps/fixed_count.h"

#include "core/pieces/tray/tray.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace dominoscope::pieces {

namespace {

/// A placement and its images, which do not overlap.
struct Orbit {
    /// Rising: of each cell and its images, the first.
    std::vector<int> cells;
    std::vector<int> pieces;
    std::vector<int> lines;
};

class FixedCount {
public:
    FixedCount(const Symmetry& symmetry, const Cover& cover, Meter& meter)
        : cover_(cover), meter_(meter), symmetry_(symmetry), leaders_(cover.cellCount(), -1),
          countAt_(cover.pieceCount(), -1), lineCount_(cover.itemCount() - cover.cellCount()) {
        meter.require(bytes_ = cover.bytes() + kBytesForEachOrbit * cover.optionCount() + 4 * cover.size());
        for (int cell = 0; cell < cover.cellCount(); ++cell) {
            if (leaders_[cell] >= 0) continue;
            for (int image = cell; leaders_[image] < 0; image = symmetry[image])
                leaders_[image] = static_cast<int>(beginningAt_.size());
            beginningAt_.emplace_back();
        }
        headLength_ = lineCount_;
        for (int piece = 0; piece < cover.pieceCount(); ++piece) {
            if (cover.quotaOf(piece).isLimited()) countAt_[piece] = std::exchange(headLength_, headLength_ + 1);
        }
        for (int option = 0; option < cover.optionCount(); ++option)
            addOrbitOf(option);
    }

    mpz_class run() {
        std::vector<bool> coverable(beginningAt_.size());
        std::vector<bool> layable(cover_.pieceCount());
        for (const std::vector<Orbit>& orbits : beginningAt_) {
            for (const Orbit& orbit : orbits) {
                for (const int piece : orbit.pieces)
                    layable[piece] = true;
                for (const int cell : orbit.cells)
                    coverable[cell] = true;
            }
        }
        if (std::find(coverable.begin(), coverable.end(), false) != coverable.end()) return 0;
        for (int piece = 0; piece < cover_.pieceCount(); ++piece) {
            if (cover_.quotaOf(piece).least > 0 && !layable[piece]) return 0;
        }
        file(0, State(headLength_, 0), 1);
        while (!waiting_.empty()) {
            // With half the memory full, the furthest states come first: fewer are merged, but they soon end.
            const auto level = meter_.affords(2 * bytes_) ? waiting_.begin() : std::prev(waiting_.end());
            const int first = level->first;
            const auto state = level->second.extract(level->second.begin());
            if (level->second.empty()) waiting_.erase(level);
            bytes_ -= bytesOf(state.key());
            for (const Orbit& orbit : beginningAt_[first])
                extend(first, state.key(), orbit, state.mapped());
        }
        return total_;
    }

private:
    /// Whether each line is cut, how many of each limited piece lie, and then the covered cells from the first free
    /// one on, 32 to a letter.
    using State = std::u32string;
    static constexpr std::int64_t kBytesForEachOrbit = 200;

    static std::int64_t bytesOf(const State& state) { return 160 + 4 * std::ssize(state); }

    void addOrbitOf(int option) {
        Orbit orbit;
        std::vector<int> covered;
        int member = option;
        do {
            meter_.spend(300 + 4 * std::ssize(cover_.holdersOf(cover_.cellsOf(member)[0])));
            orbit.pieces.push_back(cover_.pieceOf(member));
            for (const int item : cover_.itemsOf(member))
                (item < cover_.cellCount() ? covered : orbit.lines).push_back(item);
            member = cover_.imageOf(member, symmetry_);
        } while (member > option);
        std::sort(covered.begin(), covered.end());
        if (member != option || std::adjacent_find(covered.begin(), covered.end()) != covered.end()) return;
        for (const int piece : orbit.pieces) {
            if (std::count(orbit.pieces.begin(), orbit.pieces.end(), piece) > cover_.quotaOf(piece).most) return;
        }
        for (const int cell : covered) {
            if (orbit.cells.empty() || leaders_[cell] > orbit.cells.back()) orbit.cells.push_back(leaders_[cell]);
        }
        beginningAt_[orbit.cells[0]].push_back(std::move(orbit));
    }

    [[nodiscard]] bool isCovered(const State& state, int offset) const {
        const std::size_t letter = headLength_ + offset / 32;
        return letter < state.size() && (state[letter] >> offset % 32 & 1) != 0;
    }

    void extend(int first, const State& state, const Orbit& orbit, const mpz_class& count) {
        meter_.spend(8);
        const auto isTaken = [&](int cell) { return isCovered(state, cell - first); };
        if (std::any_of(orbit.cells.begin(), orbit.cells.end(), isTaken)) return;
        State next = state;
        for (const int at : orbit.pieces) {
            if (countAt_[at] < 0) continue;
            const Cover::Quota& piece = cover_.quotaOf(at);
            const int used = static_cast<int>(next[countAt_[at]]) + 1;
            if (used > piece.most) return;
            next[countAt_[at]] = piece.most == kAnyNumber ? std::min(used, piece.least) : used;
        }
        for (const int line : orbit.lines)
            next[line - cover_.cellCount()] = 1;
        next.resize(std::max<std::size_t>(next.size(), headLength_ + (orbit.cells.back() - first) / 32 + 1));
        for (const int cell : orbit.cells)
            next[headLength_ + (cell - first) / 32] |= 1U << (cell - first) % 32;
        int step = 0;
        while (isCovered(next, step))
            ++step;
        for (std::size_t letter = headLength_; letter < next.size(); ++letter) {
            const auto letterAt = [&](std::size_t at) -> std::uint64_t { return at < next.size() ? next[at] : 0; };
            const std::size_t source = letter + step / 32;
            next[letter] = static_cast<char32_t>((letterAt(source) | letterAt(source + 1) << 32) >> step % 32);
        }
        while (std::ssize(next) > headLength_ && next.back() == 0)
            next.pop_back();
        file(first + step, std::move(next), count);
    }

    void file(int first, State state, const mpz_class& count) {
        meter_.spend(200 + std::ssize(state));
        if (first == std::ssize(beginningAt_)) {
            if (isFinished(state)) total_ += count;
            return;
        }
        const auto [entry, isNew] = waiting_[first].try_emplace(std::move(state));
        if (isNew) meter_.require(bytes_ += bytesOf(entry->first));
        entry->second += count;
    }

    [[nodiscard]] bool isFinished(const State& state) const {
        for (int piece = 0; piece < cover_.pieceCount(); ++piece) {
            const int used = countAt_[piece] < 0 ? 0 : static_cast<int>(state[countAt_[piece]]);
            if (used < cover_.quotaOf(piece).least) return false;
        }
        return std::count(state.begin(), state.begin() + lineCount_, 0) == 0;
    }

    const Cover& cover_;
    Meter& meter_;
    const Symmetry& symmetry_;
    /// For each cell, the number that it shares with its images.
    std::vector<int> leaders_;
    std::vector<int> countAt_;
    int lineCount_;
    int headLength_ = 0;
    std::vector<std::vector<Orbit>> beginningAt_;
    std::map<int, std::unordered_map<State, mpz_class>> waiting_;
    std::int64_t bytes_ = 0;
    mpz_class total_;
};

} // namespace

mpz_class countFixedBy(const Symmetry& symmetry, const Cover& cover, Meter& meter) {
    return FixedCount(symmetry, cover, meter).run();
}

} // namespace dominoscope::pieces
