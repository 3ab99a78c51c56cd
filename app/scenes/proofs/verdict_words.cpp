#include "app/scenes/proofs/verdict_words.h"

#include "core/tiling/verdict_words.h"

namespace dominoscope::app {

QString impossibilityOf(const Analysis& analysis) {
    return toQString(tell(analysis));
}

Card cardOf(const Analysis& analysis) {
    using enum Card::Tone;
    Card card{std::array{Bad, Good, Many}[static_cast<int>(analysis.verdict)],
              toQString(headlineOf(analysis.verdict)),
              {toQString(tell(analysis))}};
    if (const Phrase aside = tellAside(analysis); !aside.empty()) card.lines << toQString(aside);
    return card;
}

} // namespace dominoscope::app
