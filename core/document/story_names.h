#pragma once

namespace dominoscope::story {

// The stories that code outside their own file refers to. Saved files hold these names, so they never change.

inline constexpr const char* kProof = "proof";
inline constexpr const char* kTry = "try";
inline constexpr const char* kGallery = "gallery";
inline constexpr const char* kRemoval = "removal";
inline constexpr const char* kColors = "colors";
inline constexpr const char* kForcingSet = "forcing-set";
inline constexpr const char* kForceIt = "force-it";
inline constexpr const char* kFlips = "flips";
inline constexpr const char* kFlipPath = "flip-path";
inline constexpr const char* kSample = "sample";
inline constexpr const char* kPlacing = "placing";
/// Of a construction, and of painting or building by hand.
inline constexpr const char* kSolution = "solution";
inline constexpr const char* kHand = "hand";
inline constexpr const char* kBuild = "build";

} // namespace dominoscope::story
