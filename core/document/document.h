#pragma once

#include "core/basics/result.h"
#include "core/document/camera.h"
#include "core/document/settings.h"
#include "core/document/subject.h"

#include <limits>

namespace dominoscope {

/// A step past every trace's last, which stands for the end.
inline constexpr int kLastStep = std::numeric_limits<int>::max();

/// How a subject is being looked at. It is saved with it, but changing it is not work.
struct View {
    int step = 0;
    Settings settings = {};
    Camera camera = {};
    /// Of whatever is random.
    std::uint64_t seed = 1;
    friend bool operator==(const View&, const View&) = default;
};

struct Document {
    Subject subject;
    View view = {};
    friend bool operator==(const Document&, const Document&) = default;
};

/// The newest version that can be read.
inline constexpr int kDocumentVersion = 3;

/// The oldest version that holds all of a subject. Readers pass over fields that they do not know, so a file says a
/// later version exactly when an earlier release would drop something from it.
[[nodiscard]] int versionNeeded(const Subject& subject);
/// An earlier release would show the proof in place of a story that it lacks.
[[nodiscard]] int versionNeeded(const Settings& settings);

/// The text of a `.dominoscope` file.
[[nodiscard]] std::string writeDocument(const Document& document);
[[nodiscard]] Result<Document> readDocument(std::string_view text);

} // namespace dominoscope
