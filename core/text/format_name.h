#pragma once

#include <string_view>

namespace dominoscope {

/// The value of the outermost object's field "format", even if the JSON is damaged elsewhere. Empty if there is none.
[[nodiscard]] std::string_view formatNamedIn(std::string_view json);

} // namespace dominoscope
