#pragma once

#include "core/text/text.h"

#include <algorithm>
#include <iterator>
#include <vector>

namespace dominoscope {

/// A list of a text's lines that takes no memory for a line that is as long as the one above it, so that a board
/// of millions of short rows costs no more than its text. A `Line` is a `Span`, or has one as `span` and tells
/// whether all else in it `isLike` another's.
template <class Line>
class LineList {
    struct Run {
        Line first;
        /// How many lines the runs before it have, and it too.
        int end = 0;
        /// How many line ends stand between two of its lines.
        int gap = 0;
    };

public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Line;
        using difference_type = std::ptrdiff_t;
        using pointer = const Line*;
        using reference = Line;

        Iterator(const LineList& list, std::size_t run, int at) : list_(&list), run_(run), at_(at) {}
        Line operator*() const { return list_->lineOf(run_, at_); }
        Iterator& operator++() {
            if (++at_ == list_->runs_[run_].end) ++run_;
            return *this;
        }
        friend bool operator==(const Iterator& one, const Iterator& other) { return one.at_ == other.at_; }

    private:
        const LineList* list_;
        std::size_t run_;
        int at_;
    };

    LineList() = default;
    explicit LineList(const std::vector<Line>& lines) {
        for (const Line& line : lines)
            add(line);
    }

    [[nodiscard]] std::size_t size() const { return runs_.empty() ? 0 : runs_.back().end; }
    [[nodiscard]] bool empty() const { return runs_.empty(); }
    /// O(log runs).
    [[nodiscard]] Line operator[](std::size_t at) const { return *from(at); }
    [[nodiscard]] Line front() const { return runs_.front().first; }
    [[nodiscard]] Line back() const { return lineOf(runs_.size() - 1, runs_.back().end - 1); }
    [[nodiscard]] Iterator begin() const { return {*this, 0, 0}; }
    [[nodiscard]] Iterator end() const { return {*this, runs_.size(), static_cast<int>(size())}; }
    [[nodiscard]] Iterator from(std::size_t at) const {
        const auto place = static_cast<int>(at);
        const auto run =
            std::partition_point(runs_.begin(), runs_.end(), [&](const Run& each) { return each.end <= place; });
        return {*this, static_cast<std::size_t>(run - runs_.begin()), place};
    }

    void add(const Line& line) {
        if (runs_.empty() || !extendsLastRun(line)) runs_.push_back({line, static_cast<int>(size())});
        ++runs_.back().end;
    }
    void dropLast() {
        if (--runs_.back().end == startOf(runs_.size() - 1)) runs_.pop_back();
    }

private:
    static constexpr bool kIsSpan = std::is_same_v<Line, Span>;

    template <class Any>
    static auto& spanOf(Any& line) {
        if constexpr (kIsSpan)
            return line;
        else
            return line.span;
    }
    [[nodiscard]] int startOf(std::size_t run) const { return run == 0 ? 0 : runs_[run - 1].end; }

    [[nodiscard]] Line lineOf(std::size_t run, int at) const {
        Line line = runs_[run].first;
        Span& span = spanOf(line);
        const std::size_t steps = at - startOf(run);
        span.text = {span.text.data() + steps * (span.text.size() + runs_[run].gap), span.text.size()};
        span.line += static_cast<int>(steps) * runs_[run].gap;
        return line;
    }

    bool extendsLastRun(const Line& line) {
        Run& run = runs_.back();
        const Line previous = back();
        const Span& last = spanOf(previous);
        const Span& next = spanOf(line);
        const int gap = next.line - last.line;
        if constexpr (!kIsSpan) {
            if (!line.isLike(previous)) return false;
        }
        const bool isSecond = run.end == startOf(runs_.size() - 1) + 1;
        const auto addressOf = [](const Span& span) { return reinterpret_cast<std::uintptr_t>(span.text.data()); };
        if (next.text.size() != last.text.size() || next.column != last.column || gap < 0 ||
            (!isSecond && gap != run.gap) || addressOf(next) - addressOf(last) != last.text.size() + gap)
            return false;
        run.gap = gap;
        return true;
    }

    std::vector<Run> runs_;
};

using Rows = LineList<Span>;

} // namespace dominoscope
