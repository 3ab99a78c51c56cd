#pragma once

#include "core/document/document.h"

#include <QString>

#include <QKeySequence>
#include <QPointF>
#include <functional>

namespace dominoscope::app {

class Scene;
struct Frame;

/// One press, drag and release, by mouse or by keyboard. It is called with the first cell twice, then for each move,
/// and says whether it changed the subject. It may change settings alone, which is no work.
using Gesture = std::function<bool(Document& document, Cell from, Cell to)>;

/// A way to work on a board. Each is a single object, known by its address.
struct Tool {
    /// Also the name of its icon.
    const char* name;
    QString label;
    /// Its keys, with "; " between them.
    const char* key;
    QString tip;
    /// Null for the pointer, which leaves clicks to the scene. `goesOn`: the keyboard's cursor rests on a cell that
    /// the tool may just have been used on.
    Gesture (*begin)(const Document& document, Cell start, bool goesOn) = nullptr;
    /// The annotation that it draws, in place of a gesture on the board.
    std::optional<Annotation::Kind> draws = {};
    /// What a subject must be for it, beyond having a board if the tool has a gesture.
    bool (*needs)(const Subject& subject) = nullptr;
    /// In place of `tip`, where that depends on the subject.
    QString (*tipOn)(const Subject& subject) = nullptr;
    /// For a tool without a gesture: what a click and a key make of the document, if it has a use for them.
    std::optional<Document> (*click)(const Scene& scene, const Document& document, QPointF point,
                                     const Frame& frame) = nullptr;
    std::optional<Document> (*press)(const Scene& scene, const Document& document, QKeyCombination key,
                                     const Frame& frame) = nullptr;

    [[nodiscard]] bool suits(const Subject& subject) const {
        return (begin == nullptr || subject.board().area() > 0) && (needs == nullptr || needs(subject));
    }
    [[nodiscard]] QString tipFor(const Subject& subject) const { return tipOn != nullptr ? tipOn(subject) : tip; }
};

} // namespace dominoscope::app
