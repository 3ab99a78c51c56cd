#pragma once

#include "core/document/document.h"
#include "core/sizes/shapes/shape_family.h"

namespace dominoscope {

namespace story {
inline constexpr const char* kSizes = "sizes";
} // namespace story

namespace setting {
/// A word of `sizes::Growth`, and the lines that are repeated: from 1, or 0 for the middle.
inline const Setting<std::string> kGrow{"grow", "both", ResetBy::Nothing, Renews::Scene};
inline const Setting<int> kRepeatedRow{"repeated-row", 0, ResetBy::NewSubject, Renews::Scene};
inline const Setting<int> kRepeatedColumn{"repeated-column", 0, ResetBy::NewSubject, Renews::Scene};
/// On other grids than squares: the name of a `sizes::ShapeFamily`, or nothing for the first that is offered.
inline const Setting<std::string> kShape{"shape", "", ResetBy::NewSubject, Renews::Scene};
/// The size whose tiling or proof is shown, or 0.
inline const Setting<int> kSizeM{"m", 0, ResetBy::NewSubject};
inline const Setting<int> kSizeN{"n", 0, ResetBy::NewSubject};
} // namespace setting

/// The subject's board with nothing laid on it.
[[nodiscard]] Board bareBoardOf(const Subject& subject);
[[nodiscard]] sizes::Growth growthIn(const Settings& settings);
/// The middle ones, unless the settings name others that are on the board.
[[nodiscard]] sizes::Size repeatedLinesOf(const Board& board, const Settings& settings);
/// The family that the board belongs to, from its smallest size on.
[[nodiscard]] Result<sizes::Family> familyOf(const Subject& subject, const Settings& settings);
/// For a board that is not of squares.
[[nodiscard]] sizes::ShapeFamily shapeFamilyOf(const Subject& subject, const Settings& settings);
/// The size that the settings pick. With two parameters, one that is missing is as the other.
[[nodiscard]] std::optional<sizes::Size> pickedIn(const Settings& settings, const sizes::Family& family);
void pick(Settings& settings, const sizes::Family& family, std::optional<sizes::Size> size);
/// The end of the story, for any board of this family.
[[nodiscard]] View viewOf(const sizes::Family& family, std::optional<sizes::Size> picked = {});
/// That view of one of its smaller boards.
[[nodiscard]] Document documentOf(const sizes::Family& family);
[[nodiscard]] Document documentOf(const sizes::ShapeFamily& family);

} // namespace dominoscope
