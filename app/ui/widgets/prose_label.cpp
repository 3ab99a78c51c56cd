#include "app/ui/widgets/prose_label.h"

#include "app/paint/prose.h"
#include "app/paint/surface.h"

namespace dominoscope::app {

void showProse(QLabel& label, const QString& prose) {
    const bool isPlain = plainOf(prose) == prose;
    label.setTextFormat(isPlain ? Qt::PlainText : Qt::RichText);
    label.setText(isPlain ? unbroken(prose) : htmlOf(unbroken(prose)));
}

} // namespace dominoscope::app
