#pragma once

#include "core/pieces/recurrence/recurrence.h"
#include "core/questions/strip_settings.h"
#include "core/questions/task.h"

// What a student is asked about a strip at any length, in a lesson or on their own.

namespace dominoscope {

inline constexpr int kMostNumbersAsked = std::tuple_size_v<decltype(setting::kGuessedNumbers)>;

/// For the strips that are as high as the subject's board, which must have no blocked cell.
[[nodiscard]] Result<pieces::StripCount> stripCountOf(const Subject& subject, const pieces::Budget& budget,
                                                      const Job& job);

/// The length whose count is the next term to find: the board's, or the nearest below it that may have tilings and has
/// fewer than a billion. The period must not be 0.
[[nodiscard]] int lengthAsked(const pieces::StripCount& count, int boardLength);
[[nodiscard]] Assessment judgeTerm(const pieces::StripCount& count, int length, const std::string& digits);

/// The recurrence's numbers for a(n − period), a(n − 2 · period) and so on. The others are 0.
[[nodiscard]] std::vector<std::string> numbersAsked(const pieces::StripCount& count);
/// What a recurrence with such numbers makes of the true values before a(length). Empty where it does not apply yet.
[[nodiscard]] std::string valueByNumbers(const pieces::StripCount& count, const std::vector<std::string>& numbers,
                                         int length);
[[nodiscard]] Assessment judgeNumbers(const pieces::StripCount& count, const std::vector<std::string>& numbers);
/// Whole numbers as people type them, parted by commas, semicolons or spaces. Empty if there is anything else.
[[nodiscard]] std::vector<std::string> numbersIn(const std::string& typed);

} // namespace dominoscope
