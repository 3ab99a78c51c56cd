#pragma once

#include "core/basics/result.h"

#include <optional>
#include <vector>

namespace dominoscope {

/// The keys, and for lists the positions in decimal, that lead from the top of a JSON text to a value.
using JsonPath = std::vector<std::string>;

/// Where the JSON begins, below any title or code fence.
[[nodiscard]] std::size_t startOfJson(std::string_view text);

[[nodiscard]] Error errorAtOffset(std::string_view text, std::size_t offset, const Phrase& cause);

/// An error at the end of `path` in valid JSON, or as far along it as the text goes. Parsed values no longer know
/// their place, so this reads the text again. O(text).
[[nodiscard]] Error errorAtPath(std::string_view text, const JsonPath& path, const Phrase& cause);

/// Refuses nesting that would overflow the stack, and objects so wide that parsing them would take quadratic time.
[[nodiscard]] Result<void> checkJsonLimits(std::string_view text);

} // namespace dominoscope
