#include "core/sizes/words/conditions.h"

#include <algorithm>

namespace dominoscope::sizes {

namespace {

struct Clause {
    Term term = Term::N;
    int divisor = 2;
    int remainder = 0;
    /// Only with the remainder 0.
    bool denied = false;

    [[nodiscard]] bool holdsAt(Size size) const {
        const auto leaves = [&](std::int64_t number) { return number % divisor == remainder; };
        switch (term) {
        case Term::Either: return denied != (leaves(size.rows) || leaves(size.columns));
        case Term::Both: return denied != (leaves(size.rows) && leaves(size.columns));
        case Term::M: return denied != leaves(size.rows);
        case Term::Product: return denied != leaves(std::int64_t{size.rows} * size.columns);
        case Term::Sum: return denied != leaves(size.rows + size.columns);
        default: return denied != leaves(size.columns);
        }
    }
};

Phrase nameOf(Term term) {
    switch (term) {
    case Term::Either: return say("M or N");
    case Term::Both: return say("both M and N");
    case Term::N: return verbatim("N");
    case Term::Product: return verbatim("M × N");
    case Term::Sum: return verbatim("M + N");
    case Term::TheOther: return say("the other");
    default: return verbatim("M");
    }
}

/// The clauses differ only in their divisors, or only in their remainders.
Phrase wordsFor(const std::vector<Clause>& alike) {
    const Clause& first = alike[0];
    std::vector<Phrase> numbers;
    numbers.reserve(alike.size());
    for (const Clause& clause : alike)
        numbers.emplace_back(first.remainder == 0 ? clause.divisor : clause.remainder);
    const Phrase name = nameOf(first.term);
    if (first.divisor == 2 && alike.size() == 1) {
        if (first.term == Term::Both)
            return first.remainder == 0 ? say("M and N are both even") : say("M and N are both odd");
        return first.remainder == 0 ? say("%1 is even", {name}) : say("%1 is odd", {name});
    }
    if (first.denied && first.term == Term::Either) return say("%1 divides neither M nor N", {first.divisor});
    if (first.denied) return say("%1 does not divide %2", {first.divisor, name});
    if (first.remainder == 0) return say("%1 divides %2", {oneOf(numbers), name});
    if (first.term == Term::Both) return say("M and N both leave %1 on division by %2", {numbers[0], first.divisor});
    return say("%1 leaves %2 on division by %3", {name, oneOf(numbers), first.divisor});
}

/// The plainest first.
std::vector<Clause> allClauses(int period, const std::vector<Term>& terms) {
    constexpr int kLargestWithRemainders = 12;
    std::vector<Clause> clauses;
    for (const int kind : {0, 1, 2}) {
        for (int divisor = 2; divisor <= period; ++divisor) {
            if (period % divisor != 0) continue;
            for (const Term term : terms) {
                if (kind == 0) clauses.push_back({term, divisor});
                if (kind == 1) clauses.push_back({term, divisor, divisor == 2 ? 1 : 0, divisor != 2});
                const bool isOneSide = term == Term::M || term == Term::N || terms.size() == 1;
                if (kind != 2 || divisor == 2 || (!isOneSide && divisor > kLargestWithRemainders)) continue;
                for (int remainder = 1; remainder < divisor; ++remainder)
                    clauses.push_back({term, divisor, remainder});
            }
        }
    }
    return clauses;
}

bool allHoldAt(const std::vector<Clause>& clauses, Size size) {
    return std::all_of(clauses.begin(), clauses.end(), [&](const Clause& clause) { return clause.holdsAt(size); });
}

/// Clauses that together hold at many of `in` and at none of `out`. If `hasty`, one that needs no other goes first.
std::vector<Clause> conjunctionFor(std::vector<Size> in, const std::vector<Size>& out,
                                   const std::vector<Clause>& clauses, bool hasty) {
    std::vector<Clause> chosen;
    for (std::vector<Size> left = out; !left.empty();) {
        const Clause* best = nullptr;
        std::tuple<bool, bool, double> bestMerit;
        for (const Clause& clause : clauses) {
            const auto holds = [&](Size size) { return clause.holdsAt(size); };
            const auto kept = std::count_if(in.begin(), in.end(), holds);
            const auto wrong = kept == 0 ? 0 : std::count_if(left.begin(), left.end(), holds);
            if (kept == 0 || wrong == std::ssize(left)) continue;
            const std::tuple merit(hasty ? wrong == 0 : kept == std::ssize(in), wrong == 0,
                                   static_cast<double>(kept) / static_cast<double>(wrong + 1));
            if (best == nullptr || merit > bestMerit) std::tie(best, bestMerit) = std::pair(&clause, merit);
        }
        chosen.push_back(*best);
        for (std::vector<Size>* sizes : {&in, &left})
            std::erase_if(*sizes, [&](Size size) { return !best->holdsAt(size); });
    }
    for (auto at = std::ssize(chosen) - 1; at >= 0; --at) {
        std::vector<Clause> others = chosen;
        others.erase(others.begin() + at);
        std::vector<Size> left = out;
        std::erase_if(left, [&](Size size) { return !allHoldAt(others, size); });
        if (left.empty()) {
            chosen = others;
            continue;
        }
        chosen[at] = *std::find_if(clauses.begin(), clauses.end(), [&](const Clause& plainer) {
            const auto holds = [&](Size size) { return plainer.holdsAt(size); };
            return std::all_of(in.begin(), in.end(), holds) && std::none_of(left.begin(), left.end(), holds);
        });
    }
    return chosen;
}

std::vector<std::vector<Clause>> shortestCover(const std::vector<Size>& in, const std::vector<Size>& out,
                                               const std::vector<Clause>& clauses) {
    std::array<std::vector<std::vector<Clause>>, 2> covers;
    std::array<std::size_t, 2> lengths{};
    for (const int hasty : {0, 1}) {
        for (std::vector<Size> left = in; !left.empty();) {
            lengths[hasty] += covers[hasty].emplace_back(conjunctionFor(left, out, clauses, hasty == 1)).size();
            std::erase_if(left, [&](Size size) { return allHoldAt(covers[hasty].back(), size); });
        }
    }
    return covers[lengths[1] < lengths[0] ? 1 : 0];
}

bool readsAsOne(const Clause& one, const Clause& other) {
    if (one.term != other.term || one.denied || other.denied || one.term == Term::Both) return false;
    return one.remainder == 0 ? other.remainder == 0 : other.remainder != 0 && one.divisor == other.divisor;
}

Phrase wordsFor(const std::vector<std::vector<Clause>>& conjunctions) {
    std::vector<std::vector<Clause>> groups;
    std::vector<Phrase> longer;
    for (const std::vector<Clause>& conjunction : conjunctions) {
        if (conjunction.size() == 1) {
            const auto group = std::find_if(groups.begin(), groups.end(),
                                            [&](const auto& alike) { return readsAsOne(alike[0], conjunction[0]); });
            (group == groups.end() ? groups.emplace_back() : *group).push_back(conjunction[0]);
        } else if (!conjunction.empty()) {
            std::vector<Phrase> each;
            each.reserve(conjunction.size());
            for (const Clause& clause : conjunction)
                each.push_back(wordsFor(std::vector{clause}));
            longer.push_back(allOf(each));
        }
    }
    std::vector<Phrase> all;
    all.reserve(groups.size());
    for (const std::vector<Clause>& group : groups)
        all.push_back(wordsFor(group));
    all.insert(all.end(), longer.begin(), longer.end());
    return eitherOf(all);
}

} // namespace

Condition conditionFor(const std::vector<Size>& sizes, const std::vector<Wish>& wishes, int period,
                       const std::vector<Term>& terms) {
    std::vector<Size> in;
    std::vector<Size> out;
    for (std::size_t at = 0; at < sizes.size(); ++at) {
        if (wishes[at] != Wish::Either) (wishes[at] == Wish::In ? in : out).push_back(sizes[at]);
    }
    const std::vector<std::vector<Clause>> conjunctions = shortestCover(in, out, allClauses(period, terms));
    Condition condition{wordsFor(conjunctions)};
    for (const Size size : sizes)
        condition.holds.push_back(std::any_of(conjunctions.begin(), conjunctions.end(),
                                              [&](const auto& conjunction) { return allHoldAt(conjunction, size); }));
    return condition;
}

Phrase eitherOf(std::vector<Phrase> clauses) {
    Phrase all;
    for (Phrase& clause : clauses) {
        if (!clause.empty()) all = all.empty() ? std::move(clause) : say("%1, or %2", {all, clause});
    }
    return all;
}

} // namespace dominoscope::sizes
