#include "core/document/annotation.h"

#include "core/basics/limits.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// Whether `tex` ends within the dollar signs and the braces that are put around it.
bool staysInItsFormula(std::string_view tex) {
    int depth = 0;
    for (std::size_t at = 0; at < tex.size() && depth >= 0; ++at) {
        const char each = tex[at];
        if (each == '$' || each == '%' || each == '#') return false;
        if (each == '\\' && ++at == tex.size()) return false;
        depth += each == '{' ? 1 : (each == '}' ? -1 : 0);
    }
    return depth == 0;
}

} // namespace

bool liesOn(const Annotation& annotation, const Board& board) {
    return board.area() == 0 ||
           std::all_of(annotation.anchors.begin(), annotation.anchors.end(), [&](const Anchor& anchor) {
               return !std::holds_alternative<Cell>(anchor) || board.contains(std::get<Cell>(anchor));
           });
}

std::optional<Phrase> flawOf(const Annotation& annotation) {
    const auto count = std::ssize(annotation.anchors);
    const std::string& text = annotation.text;
    if (annotation.hasText() && count != 1) return say("one cell or cube");
    if (annotation.kind == Annotation::Kind::Arrow && (count != 2 || annotation.anchors[0] == annotation.anchors[1]))
        return say("two different cells or cubes");
    if (count < 1 || count > kMaxAnchors) return say("from 1 to %1 cells or cubes", {kMaxAnchors});
    if (annotation.hasText() && text.find_first_not_of(" \t\r\n") == std::string::npos) return say("some text");
    if (std::ssize(text) > kMaxAnnotationBytes)
        return say("a text of at most %1", {sayOf(kMaxAnnotationBytes, "%n byte", "%n bytes")});
    // A formula is one line, which must be no longer than TeX can measure.
    constexpr int kLongestFormula = 300;
    if (annotation.math && std::ssize(text) > kLongestFormula)
        return say("a formula of at most %1", {sayOf(kLongestFormula, "%n character", "%n characters")});
    if (annotation.math && !staysInItsFormula(text)) return say("a formula whose braces match, with no bare $, % or #");
    if (annotation.math && std::any_of(text.begin(), text.end(), [](char each) { return each < ' ' || each > '~'; }))
        return say("a formula on one line and in ASCII, such as \\alpha");
    if (annotation.firstStep > annotation.lastStep) return say("a first step that does not come after its last");
    return {};
}

} // namespace dominoscope
