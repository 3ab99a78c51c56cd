#pragma once

#include "core/basics/phrase.h"

#include <fmt/format.h>

namespace dominoscope {

/// Text as it was typed, or a number with no groups of digits, as lines, sizes and coordinates are written.
template <class Value>
[[nodiscard]] Phrase asIs(const Value& value) {
    // {fmt} would copy from the null pointer of an empty view.
    if constexpr (std::convertible_to<Value, std::string_view>)
        return verbatim(value);
    else
        return verbatim(fmt::to_string(value));
}

} // namespace dominoscope
