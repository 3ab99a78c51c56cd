#pragma once

#include <QLabel>

namespace dominoscope::app {

/// Shows a teacher's text with its formulas set, and nothing else of it as markup.
void showProse(QLabel& label, const QString& prose);

} // namespace dominoscope::app
