#pragma once

#include "app/output/web/picture_store.h"
#include "app/output/web/survey.h"

#include <QJsonObject>

namespace dominoscope::app {

/// Pictures with captions, as resources/web/types.js describes them.
struct Reel {
    QJsonObject fields;
    /// The picture at the document's own step, and where its cells lie.
    int picture = 0;
    Viewport viewport = {};
    std::vector<Survey::Part> parts = {};
    double textSize = 0;
};

/// The steps that `spec.motion` names. They are thinned until they add no more than `mostBytes` to the store, but the
/// first, the last and the document's own always stay.
[[nodiscard]] Reel reelOf(const Scene& scene, const Document& document, FigureSpec spec, qsizetype mostBytes,
                          PictureStore& store, const Job& job);

/// The document's own step alone, with no caption.
[[nodiscard]] Reel stillOf(const Scene& scene, const Document& document, FigureSpec spec, PictureStore& store);

/// It is never shown narrower than `least`, nor than its text needs.
[[nodiscard]] QJsonObject partFields(const Survey::Part& part, double least = 0);

} // namespace dominoscope::app
