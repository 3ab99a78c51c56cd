#include "core/pieces/recurrence/end_graph.h"

#include "core/pieces/tray/symmetry.h"

#include <bit>
#include <numeric>

namespace dominoscope::pieces {

namespace {

std::uint64_t reversedBits(std::uint64_t word) {
    std::uint64_t mask = ~std::uint64_t{0};
    for (unsigned half = 32; half > 0; half /= 2) {
        mask ^= mask << half;
        word = (word >> half & mask) | (word << half & ~mask);
    }
    return word;
}

} // namespace

EndGraph::EndGraph(int height, const Tray& tray, Meter& meter)
    : height_(height), full_(~Word{0} >> (64 - height)), mirrors_(keepsTray(kSquares.topToBottom(), tray)),
      forms_(formsOf(tray)), slots_(64, -1) {
    std::erase_if(forms_, [&](const Form& form) { return heightOf(form.cells) > height; });
    std::stable_sort(forms_.begin(), forms_.end(),
                     [](const Form& one, const Form& other) { return widthOf(one.cells) < widthOf(other.cells); });
    for (const Form& form : forms_) {
        Stamp stamp{std::vector<Word>(widthOf(form.cells)), 0, heightOf(form.cells)};
        for (const Cell cell : form.cells)
            stamp.columns[cell.column] |= Word{1} << cell.row;
        stamp.lead = std::countr_zero(stamp.columns[0]);
        width_ = std::max(width_, stamp.columns.size());
        hasMonomino_ = hasMonomino_ || form.cells.size() == 1;
        stamps_.push_back(std::move(stamp));
    }
    image_.resize(width_);
    for (int node = nodeOf(std::vector<Word>(width_)); node < nodeCount(); ++node) {
        // A vector that grows holds its old and its new memory for a moment.
        meter.require(2 * bytes());
        if (nodeCount() > std::numeric_limits<int>::max() / 4) throw OutOfBudget(Shortage::Memory);
        expand(node, meter);
        starts_.push_back(std::ssize(edges_));
    }
    slots_ = {};
    dropDeadEdges(meter);
}

std::int64_t EndGraph::bytes() const {
    return static_cast<std::int64_t>(8 * (words_.capacity() + starts_.capacity() + edges_.capacity()) +
                                     4 * slots_.capacity());
}

void EndGraph::expand(int node, Meter& meter) {
    const int row = firstFreeAt(node).row;
    std::vector<Word> next(width_);
    meter.spend(40 + 3 * std::ssize(stamps_));
    for (std::size_t form = 0; form < stamps_.size(); ++form) {
        const Stamp& stamp = stamps_[form];
        const int top = row - stamp.lead;
        if (top < 0 || top + stamp.height > height_) continue;
        const auto isClear = [top](Word own, Word covered) { return (own << top & covered) == 0; };
        if (!std::equal(stamp.columns.begin(), stamp.columns.end(), wordsOf(node).begin(), isClear)) continue;
        // A large table no longer fits in the cache.
        meter.spend((slots_.size() > 1U << 18U ? 350 : 100) + 12 * static_cast<std::int64_t>(width_));
        std::copy_n(wordsOf(node).begin(), width_, next.begin());
        for (std::size_t column = 0; column < stamp.columns.size(); ++column)
            next[column] |= stamp.columns[column] << top;
        const auto filled =
            std::find_if(next.begin(), next.end(), [&](Word word) { return word != full_; }) - next.begin();
        next.erase(next.begin(), next.begin() + filled);
        next.resize(width_);
        if (!hasMonomino_ && hasLoneCell(next)) continue;
        const bool mirrored = mirrors_ && turnUpright(next);
        edges_.push_back({nodeOf(next), static_cast<std::uint16_t>(form), static_cast<std::uint8_t>(filled), mirrored});
    }
}

bool EndGraph::hasLoneCell(const std::vector<Word>& end) const {
    Word before = 0;
    for (std::size_t column = 0; column + 1 < width_; ++column) {
        const Word free = ~end[column] & full_;
        if ((free & ~(before | free << 1 | free >> 1 | ~end[column + 1])) != 0) return true;
        before = free;
    }
    return false;
}

bool EndGraph::turnUpright(std::vector<Word>& end) {
    std::transform(end.begin(), end.end(), image_.begin(),
                   [&](Word word) { return reversedBits(word) >> (64 - height_); });
    if (image_ >= end) return false;
    end.swap(image_);
    return true;
}

int& EndGraph::slotOf(std::span<const Word> end) {
    Word hash = 0;
    for (const Word word : end)
        hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15;
    const std::size_t last = slots_.size() - 1;
    for (std::size_t at = hash >> std::countl_zero(last);; at = (at + 1) & last) {
        if (slots_[at] < 0 || std::equal(end.begin(), end.end(), wordsOf(slots_[at]).begin())) return slots_[at];
    }
}

int EndGraph::nodeOf(const std::vector<Word>& end) {
    if (2 * std::int64_t{nodeCount()} >= std::ssize(slots_)) {
        slots_.assign(2 * slots_.size(), -1);
        for (int node = 0; node < nodeCount(); ++node)
            slotOf(wordsOf(node)) = node;
    }
    int& node = slotOf(end);
    if (node < 0) {
        node = nodeCount();
        words_.insert(words_.end(), end.begin(), end.end());
    }
    return node;
}

void EndGraph::dropDeadEdges(Meter& meter) {
    meter.require(bytes() + 4 * std::ssize(edges_) + std::int64_t{16} * nodeCount());
    std::vector<std::int64_t> firstSources(nodeCount() + 1);
    for (const Edge& edge : edges_)
        ++firstSources[edge.target];
    std::partial_sum(firstSources.begin(), firstSources.end(), firstSources.begin());
    std::vector<int> sources(edges_.size());
    for (int node = 0; node < nodeCount(); ++node) {
        meter.spend(20 * std::ssize(edgesFrom(node)));
        for (const Edge& edge : edgesFrom(node))
            sources[--firstSources[edge.target]] = node;
    }
    std::vector<bool> alive(nodeCount());
    alive[0] = true;
    for (std::vector<int> waiting{0}; !waiting.empty();) {
        const int node = waiting.back();
        waiting.pop_back();
        for (std::int64_t at = firstSources[node]; at < firstSources[node + 1]; ++at) {
            meter.spend(10);
            if (!alive[sources[at]]) waiting.push_back(sources[at]);
            alive[sources[at]] = true;
        }
    }
    std::int64_t kept = 0;
    for (int node = 0; node < nodeCount(); ++node) {
        for (std::int64_t at = std::exchange(starts_[node], kept); at < starts_[node + 1]; ++at) {
            if (alive[edges_[at].target]) edges_[kept++] = edges_[at];
        }
    }
    starts_.back() = kept;
    edges_.resize(kept);
    edges_.shrink_to_fit();
}

std::vector<Cell> EndGraph::coveredAt(int node) const {
    std::vector<Cell> cells;
    for (int row = 0; row < height_; ++row) {
        for (std::size_t column = 0; column < width_; ++column) {
            if ((wordsOf(node)[column] >> row & 1) != 0) cells.push_back({row, static_cast<int>(column)});
        }
    }
    return cells;
}

Cell EndGraph::firstFreeAt(int node) const {
    return {std::countr_one(wordsOf(node)[0]), 0};
}

Placement EndGraph::placementOf(int node, const Edge& edge) const {
    const Form& form = forms_[edge.form];
    return placementAt(form.piece, form.cells, {firstFreeAt(node).row - stamps_[edge.form].lead, 0});
}

} // namespace dominoscope::pieces
