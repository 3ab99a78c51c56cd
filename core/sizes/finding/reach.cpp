#include "core/sizes/finding/reach.h"

#include <algorithm>
#include <numeric>

namespace dominoscope::sizes {

std::vector<Reach> reachesFor(const Family& family, Size size) {
    std::vector<Reach> reaches{{family.grows(Axis::Rows), family.grows(Axis::Columns)}};
    if (family.growth == Growth::Both) {
        const bool tall = size.rows > size.columns;
        reaches.insert(reaches.end(), {{tall, !tall}, {!tall, tall}});
    }
    reaches.push_back({false, false});
    return reaches;
}

std::vector<SizeClass> classesFrom(const Family& family, Size size, Reach reach,
                                   const PerAxis<std::vector<int>>& steps) {
    const std::vector<int> none{0};
    std::vector<SizeClass> classes;
    for (const int down : reach.rows ? steps.rows : none) {
        for (const int sideways : reach.columns ? steps.columns : none) {
            if (family.growth != Growth::Square || down == sideways)
                classes.push_back({{{size.rows, down}, {size.columns, sideways}}});
        }
    }
    std::stable_sort(classes.begin(), classes.end(), [](const SizeClass& one, const SizeClass& other) {
        return one.rows.step * one.columns.step < other.rows.step * other.columns.step;
    });
    return classes;
}

std::vector<int> stepsUpTo(int last) {
    std::vector<int> steps(last);
    std::iota(steps.begin(), steps.end(), 1);
    return steps;
}

std::optional<SizeClass> widestOf(const Family& family, const std::vector<SizeClass>& classes,
                                  const std::function<bool(const SizeClass&)>& holds) {
    const auto found = std::find_if(classes.begin(), classes.end(), holds);
    if (found == classes.end()) return std::nullopt;
    SizeClass widest = *found;
    for (const Size back : {Size{-1, -1}, Size{-1, 0}, Size{0, -1}}) {
        for (;;) {
            const Size start = widest.after(back);
            const SizeClass earlier{{{start.rows, widest.rows.step}, {start.columns, widest.columns.step}}};
            if (start == widest.start() || !family.contains(start) || !holds(earlier)) break;
            widest = earlier;
        }
    }
    return widest;
}

} // namespace dominoscope::sizes
