#include "core/document/document.h"

#include "core/document/document_json.h"
#include "core/document/tray_edits.h"

namespace dominoscope {

int versionNeeded(const Subject& subject) {
    if (!trayOf(subject).turns || subject.board().grid() != kSquares) return 3;
    if (subject.is<Castle>() && !subject.as<Castle>()->blocks.empty()) return 2;
    if (hasTray(subject) || !subject.annotations.empty()) return 2;
    return subject.drawing() != nullptr && !subject.drawing()->colors.empty() ? 2 : 1;
}

int versionNeeded(const Settings& settings) {
    // What the released versions know. A new story needs no entry.
    static const std::map<std::string, int> kReleasedStories{
        {"", 1},          {"proof", 1},      {"try", 1},         {"augmenting", 1},    {"gomory", 1},
        {"gallery", 1},   {"sample", 1},     {"shuffling", 1},   {"probabilities", 1}, {"flips", 1},
        {"flip-path", 1}, {"surface", 1},    {"solution", 1},    {"hand", 1},          {"build", 1},
        {"placing", 2},   {"patterns", 2},   {"forcing-set", 2}, {"force-it", 2},      {"colors", 2},
        {"removal", 2},   {"fault-free", 2}, {"golomb", 2},      {"double", 2}};
    const auto found = kReleasedStories.find(setting::kStory.in(settings));
    return found != kReleasedStories.end() ? found->second : kDocumentVersion;
}

std::string writeDocument(const Document& document) {
    Json json{{"format", "dominoscope"},
              {"version", std::max(versionNeeded(document.subject), versionNeeded(document.view.settings))}};
    json.update(fieldsOf(document));
    return writeJson(json);
}

Result<Document> readDocument(std::string_view text) {
    const Result<Json> json = parseVersioned(text, "dominoscope", kDocumentVersion);
    if (!json) return failureOf(json);
    std::optional<Error> error;
    Document document = documentFrom(FieldReader(text, *json, error));
    if (error) return Failure(*error);
    return document;
}

} // namespace dominoscope
