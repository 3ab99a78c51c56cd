#pragma once

#include "core/sizes/rules/rule.h"

#include <functional>

namespace dominoscope::sizes {

/// The axes along which a rule is to hold without end.
using Reach = PerAxis<bool>;

/// What a rule for this size might reach, the most first.
[[nodiscard]] std::vector<Reach> reachesFor(const Family& family, Size size);

/// The classes that start at `size` and have one of `steps` along each axis of `reach`, the densest first.
[[nodiscard]] std::vector<SizeClass> classesFrom(const Family& family, Size size, Reach reach,
                                                 const PerAxis<std::vector<int>>& steps);
/// 1, 2, … `last`.
[[nodiscard]] std::vector<int> stepsUpTo(int last);

/// The first of `classes` that holds, begun as early as it holds.
[[nodiscard]] std::optional<SizeClass> widestOf(const Family& family, const std::vector<SizeClass>& classes,
                                                const std::function<bool(const SizeClass&)>& holds);

} // namespace dominoscope::sizes
