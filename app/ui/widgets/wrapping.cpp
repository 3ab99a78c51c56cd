#include "app/ui/widgets/wrapping.h"

namespace dominoscope::app {

QString brokenToFit(const QString& text, const QFontMetrics& metrics, int room) {
    QStringList lines;
    for (const QString& word : text.split(' ')) {
        if (!lines.isEmpty() && metrics.size(Qt::TextShowMnemonic, lines.back() + ' ' + word).width() <= room)
            lines.back() += ' ' + word;
        else
            lines << word;
    }
    return lines.join('\n');
}

} // namespace dominoscope::app
