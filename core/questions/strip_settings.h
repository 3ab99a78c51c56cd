#pragma once

#include "core/document/setting.h"

// Saved files hold these names, so they never change.

namespace dominoscope::story {

inline constexpr const char* kRecurrence = "recurrence";
inline constexpr const char* kGuessRecurrence = "guess-recurrence";

} // namespace dominoscope::story

namespace dominoscope::setting {

/// A lesson may stop the table before the value that it asks for next.
inline const Setting<int> kValuesShown{"values", 12, ResetBy::Nothing, Renews::Scene};
/// The next "term", or the recurrence's "numbers".
inline const Setting<std::string> kToFind{"find", "term", ResetBy::Nothing, Renews::Scene};
/// -1 for none yet.
inline const Setting<int> kGuessedTerm{"term", -1, ResetBy::Edit, Renews::Scene};
/// A table has room for twice as many values, which is what it takes to work the numbers out.
inline const std::array<Setting<int>, 6> kGuessedNumbers{{{"number-1", 0, ResetBy::Edit, Renews::Scene},
                                                          {"number-2", 0, ResetBy::Edit, Renews::Scene},
                                                          {"number-3", 0, ResetBy::Edit, Renews::Scene},
                                                          {"number-4", 0, ResetBy::Edit, Renews::Scene},
                                                          {"number-5", 0, ResetBy::Edit, Renews::Scene},
                                                          {"number-6", 0, ResetBy::Edit, Renews::Scene}}};

} // namespace dominoscope::setting
