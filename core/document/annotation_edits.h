#pragma once

#include "core/board/editing.h"
#include "core/document/annotation.h"

namespace dominoscope {

/// The annotations on the cells where `reshaping` takes theirs. What is cut off is dropped.
[[nodiscard]] Annotations reshaped(Annotations annotations, const Reshaping& reshaping);

/// Every anchor moved as far as it is from `from` to `to`. Those of the other sort stay.
[[nodiscard]] Annotation shifted(Annotation annotation, const Anchor& from, const Anchor& to);

/// Adds to an outline or a tint all cells on the way from `from` to `to`, or the cube `to`, while it has room.
void extend(Annotation& set, const Anchor& from, const Anchor& to, Grid grid = {});

} // namespace dominoscope
