#include "core/pieces/search/sat_search.h"

#include <cadical.hpp>

namespace dominoscope::pieces {

namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;
constexpr std::size_t kMostComparedInPairs = 6;

int literalOf(int option) {
    return option + 1;
}

/// How far the options of a piece must be counted to tell whether it keeps its limits.
int countNeededFor(const Cover& cover, int at) {
    const Cover::Quota& piece = cover.quotaOf(at);
    if (!piece.isLimited()) return 0;
    return piece.most < cover.cellCount() / piece.size ? piece.most + 1 : piece.least;
}

class MeterTerminator : public CaDiCaL::Terminator {
public:
    explicit MeterTerminator(Meter& meter) : meter_(meter) {}
    bool terminate() override { return meter_.mustStop(); }

private:
    Meter& meter_;
};

} // namespace

std::int64_t SatSearch::bytesFor(const Cover& cover) {
    constexpr std::int64_t kForEachItemHeld = 500;
    constexpr std::int64_t kForEachCounter = 700;
    std::int64_t bytes = cover.bytes() + cover.size() * kForEachItemHeld;
    for (int piece = 0; piece < cover.pieceCount(); ++piece) {
        const int options = cover.firstOptionOf(piece + 1) - cover.firstOptionOf(piece);
        bytes += kForEachCounter * options * std::min(countNeededFor(cover, piece), cover.cellCount());
    }
    return bytes;
}

SatSearch::SatSearch(const Cover& cover, Meter& meter)
    : cover_(cover), meter_(meter), solver_(std::make_unique<CaDiCaL::Solver>()), variables_(cover.optionCount()) {
    solver_->configure("sat");
    solver_->set("quiet", 1);
    // From version 2.2 on, this would add variables of the solver's own among ours. Older versions ignore it.
    solver_->set("factor", 0);
    for (int item = 0; item < cover.itemCount(); ++item) {
        for (const int option : cover.holdersOf(item))
            solver_->add(literalOf(option));
        solver_->add(0);
        if (item < cover.cellCount()) allowOneOf(cover.holdersOf(item));
    }
    for (int piece = 0; piece < cover.pieceCount(); ++piece)
        limit(piece);
}

SatSearch::~SatSearch() = default;

void SatSearch::addClause(std::initializer_list<int> literals) {
    constexpr int kWorkOfAClause = 100;
    meter_.spend(kWorkOfAClause);
    for (const int literal : literals)
        solver_->add(literal);
    solver_->add(0);
}

void SatSearch::imply(int option, int other) {
    if (other < 0) return addClause({-literalOf(option)});
    addClause({-literalOf(option), literalOf(other)});
}

void SatSearch::allowOneOf(std::span<const int> options) {
    // A new variable stands for each few literals, and takes their place among the rest.
    std::vector<int> literals;
    for (const int option : options)
        literals.push_back(literalOf(option));
    for (std::size_t first = 0; first < literals.size();) {
        const bool last = literals.size() - first <= kMostComparedInPairs;
        const std::size_t end = last ? literals.size() : first + 4;
        if (!last) literals.push_back(++variables_);
        for (; first < end; ++first) {
            if (!last) addClause({-literals[first], literals.back()});
            for (std::size_t other = first + 1; other < end; ++other)
                addClause({-literals[first], -literals[other]});
        }
    }
}

void SatSearch::limit(int piece) {
    const Cover::Quota& limits = cover_.quotaOf(piece);
    const int needed = countNeededFor(cover_, piece);
    if (needed == 0) return;
    if (limits.least > cover_.cellCount()) return addClause({});
    // A sequential counter: atLeast[n] is true exactly if n of the options so far are.
    const int truth = ++variables_;
    addClause({truth});
    std::vector<int> atLeast(needed + 1, -truth);
    atLeast[0] = truth;
    for (int option = cover_.firstOptionOf(piece); option < cover_.firstOptionOf(piece + 1); ++option) {
        for (int count = needed; count > 0; --count) {
            const int now = ++variables_;
            addClause({-atLeast[count], now});
            addClause({-atLeast[count - 1], -literalOf(option), now});
            addClause({-now, atLeast[count], literalOf(option)});
            addClause({-now, atLeast[count - 1]});
            atLeast[count] = now;
        }
    }
    addClause({atLeast[limits.least]});
    if (needed > limits.most) addClause({-atLeast[needed]});
}

Outcome SatSearch::next(int conflicts) {
    const std::int64_t workOfAConflict = 40'000 + cover_.size() / 2;
    conflicts = static_cast<int>(std::clamp<std::int64_t>(meter_.workLeft() / workOfAConflict + 1, 1, conflicts));
    MeterTerminator terminator(meter_);
    solver_->connect_terminator(&terminator);
    solver_->limit("conflicts", conflicts);
    const int status = solver_->solve();
    solver_->disconnect_terminator();
    if (status == kUnsatisfiable) return Outcome::Exhausted;
    if (status != kSatisfiable) {
        meter_.spend(conflicts * workOfAConflict);
        meter_.check();
        return Outcome::Paused;
    }
    solution_.clear();
    for (int option = 0; option < cover_.optionCount(); ++option) {
        if (solver_->val(literalOf(option)) > 0) solution_.push_back(option);
    }
    for (const int option : solution_)
        solver_->add(-literalOf(option));
    solver_->add(0);
    return Outcome::Found;
}

} // namespace dominoscope::pieces
