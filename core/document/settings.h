#pragma once

#include "core/document/setting.h"

namespace dominoscope::setting {

// Every setting of a view. Saved files and `render --set` use these names, so they never change. Where a default
// depends on what is shown, the scene's control gives it.

inline const Setting<std::string> kStory{"story", "", ResetBy::Nothing, Renews::Scene};
inline const Setting<bool> kChessboard{"chessboard", true};
inline const Setting<bool> kNumbers{"numbers", true};

// Lessons and tries
inline const Setting<bool> kCaptions{"captions", true};
/// The cells that a task's judge points at.
inline const Setting<std::vector<Cell>> kFlagged{"flagged", {}, ResetBy::Edit};
/// Searches end by counted work, so that a page looks the same on any machine. Lessons set it; files do not hold it.
inline const Setting<bool> kByWork{"by-work", false, ResetBy::Nothing, Renews::Scene};
/// "hint" or "why".
inline const Setting<std::string> kAsked{"asked", "", ResetBy::Edit, Renews::Scene};

// The proof
inline const Setting<bool> kForcedNext{"next", true};
inline const Setting<bool> kCauses{"causes", false};
inline const Setting<bool> kAlways{"always", true};
inline const Setting<bool> kNever{"never", false};
inline const Setting<std::string> kColorBy{"color", "wave"};
/// Whether the fewest dominoes are to force the "tiling" on screen, or "any".
inline const Setting<std::string> kForcing{"forcing", "tiling", ResetBy::Nothing, Renews::Scene};

// Many tilings
inline const Setting<std::string> kTiling{"tiling", "random", ResetBy::Nothing, Renews::Scene};
inline const Setting<std::string> kPathStart{"start", "lowest", ResetBy::Nothing, Renews::Scene};
inline const Setting<std::string> kPathGoal{"goal", "highest", ResetBy::Nothing, Renews::Scene};
inline const Setting<int> kFirstListed{"first", 1, ResetBy::Nothing, Renews::Scene};
inline const Setting<bool> kHeights{"heights", false};
inline const Setting<bool> kShading{"shading", false};
inline const Setting<bool> kCircle{"circle", false};
inline const Setting<bool> kPaths{"paths", false};
/// Of two tilings overlaid, the dominoes that they have in common.
inline const Setting<bool> kShared{"shared", true};
inline const Setting<bool> kTurnable{"turnable", true};

// Pieces
/// The piece in hand, by its place in the tray from 1, and how it is held: mirrored first, then turned clockwise.
inline const Setting<int> kPiece{"piece", 1};
inline const Setting<int> kQuarterTurns{"quarter-turns", 0};
inline const Setting<bool> kMirrored{"mirrored", false};
/// Where the piece in hand was dragged to, over a coloring.
inline const Setting<std::vector<Cell>> kProbe{"probe", {}, ResetBy::Edit};
inline const Setting<std::string> kBrushColor{"brush", "dotted"};
/// The pattern that was last put on, and with how many colors.
inline const Setting<std::string> kPreset{"preset", "", ResetBy::Nothing, Renews::Scene};
inline const Setting<int> kPresetColors{"preset-colors", 2, ResetBy::Nothing, Renews::Scene};
inline const Setting<bool> kFaultLines{"fault-lines", false};
inline const Setting<bool> kUpToSymmetry{"up-to-symmetry", false, ResetBy::Nothing, Renews::Scene};
inline const Setting<bool> kFaultFree{"fault-free", false, ResetBy::Nothing, Renews::Scene};
/// The cell that "Which cell may go?" takes away, from 1.
inline const Setting<int> kGoneRow{"row", 0, ResetBy::Edit, Renews::Scene};
inline const Setting<int> kGoneColumn{"column", 0, ResetBy::Edit, Renews::Scene};
inline const Setting<int> kSearchMilliseconds{"search-milliseconds", 10'000, ResetBy::Edit, Renews::Scene};

// The castle
inline const Setting<std::string> kPace{"pace", "block", ResetBy::Nothing, Renews::Scene};
inline const Setting<int> kIsolate{"isolate", 0, ResetBy::NewCase};
inline const Setting<int> kFromLayer{"from", 1, ResetBy::NewSubject};
inline const Setting<int> kToLayer{"to", 1, ResetBy::NewSubject};
inline const Setting<bool> kExplode{"explode", false};
inline const Setting<bool> kPlan{"plan", true};
inline const Setting<bool> kPairs{"pairs", false};
/// The half of a block that was clicked, from 1.
inline const Setting<int> kPicked{"picked", 0, ResetBy::Edit};
inline const Setting<bool> kBothSides{"sides", false};
/// Of any solid.
inline const Setting<std::string> kProjection{"projection", "perspective"};

// Building a castle
/// The pair in hand, from 1. One that is on the table is not in hand.
inline const Setting<int> kHeldPair{"held", 1, ResetBy::NewSubject};
inline const Setting<int> kBlockTurn{"turn", 1};
inline const Setting<bool> kEndsSwapped{"swapped", false};
/// The keyboard's place: x, y and z, where 0 stands for the middle of the table.
inline const std::array<Setting<int>, 3> kBlockCursor{
    {{"cursor-x", 0, ResetBy::NewSubject}, {"cursor-y", 0, ResetBy::NewSubject}, {"cursor-z", 0, ResetBy::NewSubject}}};

// Answers
/// The fault that is looked at, from 1.
inline const Setting<int> kFault{"fault", 0, ResetBy::Edit};

} // namespace dominoscope::setting
