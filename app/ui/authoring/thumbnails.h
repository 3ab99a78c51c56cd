#pragma once

#include "app/scene/scene.h"
#include "app/workspace/job_runner.h"
#include "core/document/document.h"

#include <QImage>
#include <map>

namespace dominoscope::app {

/// A scene that is quick to build. The view of `document` is changed to go with it.
[[nodiscard]] SceneResult sceneForThumbnail(Document& document, const Job& job);

/// Small pictures of documents, drawn off the GUI thread and kept while they are asked for.
class Thumbnails : public QObject {
    Q_OBJECT
public:
    static constexpr QSize kSize{300, 180};

    /// Each `key` keeps its last picture until that of its new document is there.
    void want(const std::vector<std::pair<std::string, const Document*>>& documents);
    /// Null before the first is drawn.
    [[nodiscard]] QImage of(const std::string& key) const;
    [[nodiscard]] bool isBusy() const { return drawing_.busy(); }

signals:
    void drawn();

private:
    struct Picture {
        Document document;
        const Theme* theme = nullptr;
        QImage image = {};
        bool isDrawn = false;
    };

    void drawNext();

    std::map<std::string, Picture> pictures_;
    JobRunner drawing_;
};

} // namespace dominoscope::app
