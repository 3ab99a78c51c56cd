#pragma once

#include "core/formats/content_lines.h"

#include <deque>
#include <span>

namespace dominoscope {

/// Where the first bracket of a matrix is in `[[`, `board = np.array([` or `int a[2][2] = {`.
[[nodiscard]] std::optional<std::size_t> literalStartIn(std::string_view line);

/// The rows of each matrix in `lines`, without brackets, quotes and continuation marks. Their text goes into `store`.
/// With `mayHaveLayers`, a list of matrices is read too.
[[nodiscard]] Result<std::vector<std::vector<Span>>>
readMatrixLiterals(std::span<const ContentLine> lines, std::deque<std::string>& store, bool mayHaveLayers = false);

} // namespace dominoscope
