#pragma once

#include "core/basics/phrase.h"

#include <fmt/format.h>

namespace dominoscope {

/// Text as it was typed, or a number with no groups of digits, as lines, sizes and coordinates are written.
template <class Value>
[[nodiscard]] Phrase asIs(const Value& value) {
    return verbatim(fmt::to_string(value));
}

} // namespace dominoscope
