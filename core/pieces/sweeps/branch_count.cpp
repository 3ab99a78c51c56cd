#include "core/pieces/sweeps/branch_count.h"

#include "core/basics/random.h"
#include "core/pieces/sweeps/brancher.h"
#include "core/pieces/sweeps/frontier_table.h"
#include "core/pieces/tray/forms.h"

#include <atomic>
#include <deque>
#include <future>
#include <numeric>

namespace dominoscope::pieces {

bool BranchCount::takes(const Board& board, const Tray& tray) {
    if (board.count(Square::Free) + tray.count() > Items::kSize || Tally(tray).bits() > 64) return false;
    std::int64_t options = 0;
    for (const Form& form : formsOf(tray)) {
        const Stencil stencil(board, form.cells);
        for (int row = 0; row < stencil.rows(); ++row)
            stencil.forEachFitIn(row, [&](Cell, Index) { ++options; });
    }
    return options <= std::int64_t{64} * Brancher::kMostWords;
}

BranchCount::BranchCount(const Board& board, const Tray& tray, Meter& meter)
    : meter_(meter), cover_(board, tray, false, meter), small_(cover_, tray) {
    std::vector<int> options(cover_.optionCount());
    std::iota(options.begin(), options.end(), 0);
    std::vector<std::uint64_t> all(OptionMatrix::wordsFor(cover_.optionCount()));
    for (const int option : options)
        all[option / 64] |= std::uint64_t{1} << option % 64;
    matrix_.gather(small_, options, all, static_cast<int>(all.size()));

    std::vector<Symmetry> symmetries;
    for (const Motion& motion : symmetriesOf(board, tray))
        symmetries.push_back(cover_.symmetryOf(motion));
    sectors_ = sectorsOf(cover_, symmetries, meter);
    for (const Sector& sector : sectors_) {
        Task task{&sector, sector.images, small_.start, all};
        for (const int option : options) {
            if (sector.weights[option] == 0) task.alive[option / 64] &= ~(std::uint64_t{1} << option % 64);
        }
        for (const int option : sector.laid)
            lay(task, option);
        roots_.push_back(std::move(task));
    }
}

void BranchCount::lay(Task& task, int option) const {
    task.factor *= task.sector->weights[option];
    task.rest = small_.ways[option].after(task.rest);
    Brancher::strike<0>(matrix_, small_.ways[option], task.rest, task.alive.data());
}

std::optional<std::vector<int>> BranchCount::optionsFor(const Task& task) const {
    meter_.spend(std::int64_t{small_.itemCount} * matrix_.words);
    const Brancher::Choice choice = Brancher::choose(matrix_, task.alive.data(), task.rest.open & small_.due);
    if (choice.isFinished()) return std::nullopt;
    std::vector<int> options;
    for (int word = 0; word < matrix_.words && choice.ways() > 0; ++word) {
        std::uint64_t left = matrix_.rows[choice.item() * matrix_.words + word] & task.alive[word];
        for (; left != 0; left &= left - 1)
            options.push_back(64 * word + std::countr_zero(left));
    }
    return options;
}

double BranchCount::estimatedWork() const {
    // Each level keeps a sample of its positions, since single paths nearly all end early.
    constexpr std::size_t kSample = 64;
    constexpr int kUsualWords = 6;
    Random random(0);
    double positions = 0;
    double standsFor = 1;
    for (std::vector<Task> level = roots_; !level.empty();) {
        std::vector<std::pair<const Task*, int>> children;
        for (const Task& task : level) {
            for (const int option : optionsFor(task).value_or(std::vector<int>()))
                children.emplace_back(&task, option);
        }
        positions += standsFor * static_cast<double>(children.size());
        standsFor *= std::max(1.0, static_cast<double>(children.size()) / kSample);
        random.shuffle(children);
        std::vector<Task> next;
        for (const auto& [parent, option] : std::span(children).first(std::min(children.size(), kSample)))
            lay(next.emplace_back(*parent), option);
        level = std::move(next);
    }
    return positions * Brancher::workOfAPosition(kUsualWords);
}

std::vector<BranchCount::Task> BranchCount::splitTasks(std::size_t enough) const {
    std::vector<Task> tasks = roots_;
    for (bool split = true; split && tasks.size() < enough;) {
        split = false;
        for (const Task& task : std::exchange(tasks, {})) {
            const std::optional<std::vector<int>> options = optionsFor(task);
            if (!options) {
                tasks.push_back(task);
                continue;
            }
            split = true;
            for (const int option : *options)
                lay(tasks.emplace_back(task), option);
        }
    }
    return tasks;
}

std::optional<mpz_class> BranchCount::run() const {
    constexpr std::size_t kEnoughTasks = 100;
    const std::vector<Task> tasks = splitTasks(kEnoughTasks);
    const std::int64_t ownBytes = cover_.bytes() + std::ssize(tasks) * (std::int64_t{sizeof(Task)} + 8 * matrix_.words);
    meter_.require(ownBytes);
    // The rest is for the program itself, and for what the allocator keeps.
    Brancher::Cache cache((meter_.bytes() - ownBytes) / 4 * 3);
    std::atomic<std::size_t> next = 0;
    const auto work = [&](Meter& meter) {
        Brancher brancher(small_, cache, meter);
        mpz_class sum;
        try {
            for (std::size_t at = next++; at < tasks.size(); at = next++) {
                meter.reach(static_cast<double>(at) / static_cast<double>(tasks.size()));
                const Task& task = tasks[at];
                Items weighted;
                if (task.sector->weighted >= 0) weighted.set(task.sector->weighted);
                const std::array count{
                    brancher.count(matrix_, task.alive.data(), task.rest, task.sector->weights.data(), weighted)};
                sum += numberOf(count) * task.factor;
            }
        } catch (...) {
            next = tasks.size();
            throw;
        }
        return sum;
    };
    try {
        std::deque<Meter> meters;
        std::vector<std::future<mpz_class>> helpers;
        for (int helper = 1; helper < std::min<std::ptrdiff_t>(meter_.threads(), std::ssize(tasks)); ++helper)
            helpers.push_back(
                std::async(std::launch::async, work, std::ref(meters.emplace_back(meter_, Meter::Helper{}))));
        mpz_class total = work(meter_);
        for (std::future<mpz_class>& helper : helpers)
            total += helper.get();
        return total;
    } catch (const Brancher::TooMany&) {
        return std::nullopt;
    }
}

} // namespace dominoscope::pieces
