#include "tests/bench/comparison.h"

#include "tests/bench/usage.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <list>

namespace dominoscope::testing {

namespace {

struct Measurement {
    double seconds = std::numeric_limits<double>::infinity();
    double megabytes = 0;
    std::string result;
    bool ran = false;
};

struct Row {
    Comparison comparison;
    std::vector<Measurement> measurements;
};

std::list<Row>& rows() {
    static std::list<Row> all;
    return all;
}

void measure(benchmark::State& state, const Work& work, Measurement& measurement) {
    for ([[maybe_unused]] const auto iteration : state) {
        const UsageMeter meter;
        measurement.result = work();
        const Usage usage = meter.read();
        state.SetIterationTime(usage.seconds);
        // Other programs only ever add time, so the shortest run is the truest.
        measurement.seconds = std::min(measurement.seconds, usage.seconds);
        measurement.megabytes = std::max(measurement.megabytes, usage.megabytes);
    }
    measurement.ran = true;
}

std::string verdictOn(const Row& row) {
    const Measurement& first = row.measurements.front();
    double others = std::numeric_limits<double>::infinity();
    for (std::size_t at = 1; at < row.measurements.size(); ++at)
        others = std::min(others, row.measurements[at].seconds);
    const double target = row.comparison.target;
    const auto mark = [](bool met) { return met ? "" : " MISSED"; };
    switch (row.comparison.goal) {
    case Goal::TimesFaster:
        return fmt::format("{:.1f}× faster, target {}{}", others / first.seconds, target,
                           mark(others >= target * first.seconds));
    case Goal::TimesSlowerAtMost:
        return fmt::format("{:.2f}× the time, target {}{}", first.seconds / others, target,
                           mark(first.seconds <= target * others));
    case Goal::SecondsAtMost: return fmt::format("target {} s{}", target, mark(first.seconds <= target));
    case Goal::MegabytesAtMost: return fmt::format("target {} MB{}", target, mark(first.megabytes <= target));
    case Goal::None: break;
    }
    return {};
}

bool agrees(const Row& row) {
    const std::string& ours = row.measurements.front().result;
    if (ours.empty()) return false;
    return row.comparison.goal != Goal::TimesFaster ||
           std::all_of(row.measurements.begin(), row.measurements.end(),
                       [&](const Measurement& other) { return other.result.empty() || other.result == ours; });
}

} // namespace

void compare(Comparison comparison) {
    constexpr double kSecondsEach = 0.15;
    Row& row = rows().emplace_back(Row{std::move(comparison)});
    row.measurements.resize(row.comparison.contenders.size());
    for (std::size_t at = 0; at < row.measurements.size(); ++at) {
        const std::string name = row.comparison.name + "/" + row.comparison.contenders[at].name;
        const auto run = [&row, at](benchmark::State& state) {
            measure(state, row.comparison.contenders[at].prepare(), row.measurements[at]);
        };
        benchmark::RegisterBenchmark(name.c_str(), run)
            ->UseManualTime()
            ->MinTime(kSecondsEach)
            ->Unit(benchmark::kMillisecond);
    }
}

bool printComparisons() {
    bool allAgree = true;
    fmt::print("\nShortest CPU time, and peak memory beyond the input:\n");
    for (const Row& row : rows()) {
        std::string figures;
        bool complete = true;
        for (std::size_t at = 0; at < row.measurements.size(); ++at) {
            const Measurement& measurement = row.measurements[at];
            complete = complete && measurement.ran;
            if (!measurement.ran) continue;
            figures += fmt::format(" | {} {}{:.1f} ms, {:.0f} MB", row.comparison.contenders[at].name,
                                   measurement.result.empty() ? "gave up at " : "", 1000 * measurement.seconds,
                                   measurement.megabytes);
        }
        if (figures.empty()) continue;
        const bool wrong = complete && !agrees(row);
        allAgree = allAgree && !wrong;
        fmt::print("{:<34}{} | {}\n", row.comparison.name, figures,
                   wrong      ? "RESULTS DISAGREE"
                   : complete ? verdictOn(row)
                              : "");
    }
    return allAgree;
}

} // namespace dominoscope::testing
