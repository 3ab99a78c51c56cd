#pragma once

#include <QJsonObject>

namespace dominoscope::app {

// All that a web page says on its own, by the names that its script knows.

[[nodiscard]] QJsonObject webWords();
/// For each, its forms and the form that each count takes.
[[nodiscard]] QJsonObject webPlurals();

} // namespace dominoscope::app
