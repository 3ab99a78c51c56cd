#pragma once

#include <QString>

namespace dominoscope::app {

/// One character beyond ASCII as a formula in TeX: "±" is "\pm". Empty if it is no sign of a formula.
[[nodiscard]] QString texOfSign(const QString& sign);

/// A formula in TeX as plain text: "\alpha_1 \le n^2" is "α₁ ≤ n²". What has no such form stays as it was typed.
[[nodiscard]] QString plainMath(const QString& tex);
/// Takes a character, a group or a command with its arguments off the front, and gives it as plain text.
[[nodiscard]] QString takeMathAtom(QStringView& rest);

} // namespace dominoscope::app
