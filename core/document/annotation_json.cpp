#include "core/document/annotation_json.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/text/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace dominoscope {

namespace {

constexpr std::array<std::string_view, 5> kAnnotationKinds{"text", "label", "arrow", "outline", "tint"};

/// "row,column" from 1, or "x,y,z".
std::optional<Anchor> readAnchor(Span word, const Board& board) {
    std::vector<std::int64_t> numbers;
    while (!word.trimmed().empty() && numbers.size() < 4) {
        const std::optional<std::int64_t> number = parseInteger(word.takeWord(",").text);
        if (!number) return {};
        numbers.push_back(*number);
    }
    if (numbers.size() == 3) return Point{numbers[0], numbers[1], numbers[2]};
    if (numbers.size() != 2 || std::min(numbers[0], numbers[1]) < 1 || std::max(numbers[0], numbers[1]) > kMaxCells)
        return {};
    const Cell cell{static_cast<int>(numbers[0]) - 1, static_cast<int>(numbers[1]) - 1};
    if (board.area() > 0 && !board.contains(cell)) return {};
    return cell;
}

std::string anchorText(const Anchor& anchor) {
    if (const auto* cell = std::get_if<Cell>(&anchor)) return fmt::format("{},{}", cell->row + 1, cell->column + 1);
    const auto& cube = std::get<Point>(anchor);
    return fmt::format("{},{},{}", cube.x, cube.y, cube.z);
}

Annotation annotationFrom(const FieldReader& entry, const Board& board) {
    const auto* kind = std::find(kAnnotationKinds.begin(), kAnnotationKinds.end(), entry.text("kind"));
    if (kind == kAnnotationKinds.end()) {
        entry.complain("kind", say("%1 must be text, label, arrow, outline or tint"));
        return {};
    }
    constexpr int kEnd = std::numeric_limits<int>::max();
    Annotation annotation{static_cast<Annotation::Kind>(kind - kAnnotationKinds.begin()),
                          {},
                          entry.text("text"),
                          entry.flag("math", false),
                          entry.text("color"),
                          entry.real("right", -kFarthestText, kFarthestText, 0),
                          entry.real("down", -kFarthestText, kFarthestText, 0),
                          entry.whole("from", 0, kEnd, 0),
                          entry.whole("to", 0, kEnd, kEnd)};
    const std::string places = entry.text("at");
    for (Span words{places}; !words.trimmed().empty() && !entry.failed();) {
        const Span word = words.takeWord();
        if (const std::optional<Anchor> anchor = readAnchor(word, board))
            annotation.anchors.push_back(*anchor);
        else
            entry.complain("at",
                           say("%1 has %2, but needs row,column on the board, or x,y,z", {asIs(quote(word.text))}));
    }
    if (std::vector<Anchor>& set = annotation.anchors; annotation.isSet()) {
        std::sort(set.begin(), set.end());
        set.erase(std::unique(set.begin(), set.end()), set.end());
    }
    if (const std::optional<Phrase> flaw = flawOf(annotation))
        entry.complain("kind", say("%1 is %2, which needs %3", {asIs(quote(*kind)), *flaw}));
    return annotation;
}

} // namespace

Annotations annotationsFrom(const FieldReader& fields, const Board& board) {
    const auto count = static_cast<int>(fields.list("annotations").size());
    if (count > kMaxAnnotations) fields.complain("annotations", say("%1 may hold at most %2", {kMaxAnnotations}));
    Annotations annotations;
    for (int at = 0; at < count && !fields.failed(); ++at)
        annotations.push_back(annotationFrom(fields.element("annotations", at), board));
    return annotations;
}

void addAnnotations(Json& json, const Annotations& annotations) {
    const Annotation usual;
    for (const Annotation& annotation : annotations) {
        std::string places;
        for (const Anchor& anchor : annotation.anchors)
            places.append(places.empty() ? "" : " ").append(anchorText(anchor));
        Json entry{{"kind", kAnnotationKinds[static_cast<int>(annotation.kind)]}, {"at", places}};
        if (!annotation.text.empty()) entry["text"] = annotation.text;
        if (annotation.math) entry["math"] = true;
        if (!annotation.color.empty()) entry["color"] = annotation.color;
        if (annotation.right != 0) entry["right"] = annotation.right;
        if (annotation.down != 0) entry["down"] = annotation.down;
        if (annotation.firstStep != usual.firstStep) entry["from"] = annotation.firstStep;
        if (annotation.lastStep != usual.lastStep) entry["to"] = annotation.lastStep;
        json["annotations"].push_back(std::move(entry));
    }
}

} // namespace dominoscope
