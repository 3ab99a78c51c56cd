#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace dominoscope::app {

// A teacher's text. It is plain, but for formulas in TeX between dollar signs, as in "$a_{n-1}$". A sign opens one only
// before a letter or symbol, and closes it only after one and before no digit, so "$5 or $6" stays as it is. So does
// the sign in "\$".

/// A stretch of text in one style.
struct TextRun {
    enum class Level : std::uint8_t { Line, Lowered, Raised };

    QString text;
    Level level = Level::Line;
    bool isVariable = false;
    friend bool operator==(const TextRun&, const TextRun&) = default;
};

/// The spaces in a formula do not break.
[[nodiscard]] std::vector<TextRun> runsOf(const QString& prose);
/// Safe for a browser and for a label: its only tags are i, sub, sup and br, and all of the text is escaped.
[[nodiscard]] QString htmlOf(const QString& prose);
/// For where there are no styles, such as a list: "aₙ₋₁".
[[nodiscard]] QString plainOf(const QString& prose);

} // namespace dominoscope::app
