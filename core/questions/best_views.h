#pragma once

#include "core/document/setting.h"

// The stories of the most and the fewest, and their setting. Saved files hold these names, so they never change.

namespace dominoscope::story {

inline constexpr const char* kPack = "pack";
inline constexpr const char* kBlock = "block";
inline constexpr const char* kJam = "jam";
inline constexpr const char* kMix = "mix";
inline constexpr const char* kTryPack = "try-pack";
inline constexpr const char* kTryBlock = "try-block";
inline constexpr const char* kTryJam = "try-jam";
inline constexpr const char* kTryMix = "try-mix";

} // namespace dominoscope::story

namespace dominoscope::setting {

/// What the best tiling has the most or the fewest of, as `mixFrom` reads it.
inline const Setting<std::string> kMix{"best", "", ResetBy::Nothing, Renews::Scene};

} // namespace dominoscope::setting
