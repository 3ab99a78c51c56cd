#include "app/ui/authoring/thumbnails.h"

#include "app/output/figures/figure.h"
#include "app/scenes/catalog.h"
#include "app/ui/widgets/look.h"

namespace dominoscope::app {

SceneResult sceneForThumbnail(Document& document, const Job& job) {
    constexpr int kLargestStory = 40'000;
    constexpr int kMillisecondsOfSearch = 200;
    setting::kByWork.clear(document.view.settings);
    setting::kSearchMilliseconds.set(document.view.settings, kMillisecondsOfSearch);
    document.view.camera = document.view.camera.fitted();
    return document.subject.board().area() > kLargestStory ? draftScene(document) : buildScene(document, job);
}

namespace {

Result<QImage> thumbnailOf(Document document, const Theme& theme, const Job& job) {
    const SceneResult scene = sceneForThumbnail(document, job);
    if (!scene) return failureOf(scene);
    const Figure figure(
        **scene, document,
        {.size = Thumbnails::kSize, .theme = &theme, .caption = false, .coordinates = false, .stop = job.stop});
    return figure.picture(figure.shots().back());
}

} // namespace

void Thumbnails::want(const std::vector<std::pair<std::string, const Document*>>& documents) {
    std::map<std::string, Picture> earlier = std::exchange(pictures_, {});
    bool isOutdated = earlier.size() != documents.size();
    for (const auto& wanted : documents) {
        Picture& picture = pictures_[wanted.first] = std::move(earlier[wanted.first]);
        if (picture.theme == &currentTheme() && picture.document == *wanted.second) continue;
        picture = {*wanted.second, &currentTheme(), picture.image};
        isOutdated = true;
    }
    if (isOutdated) drawNext();
}

QImage Thumbnails::of(const std::string& key) const {
    return pictures_.contains(key) ? pictures_.at(key).image : QImage();
}

void Thumbnails::drawNext() {
    const auto next =
        std::find_if(pictures_.begin(), pictures_.end(), [](const auto& each) { return !each.second.isDrawn; });
    if (next == pictures_.end()) return drawing_.cancel();
    drawing_.start(
        {}, [picture = next->second](const Job& job) { return thumbnailOf(picture.document, *picture.theme, job); },
        [this, key = next->first](const Result<QImage>& image) {
            pictures_.at(key).image = image.value_or(QImage());
            pictures_.at(key).isDrawn = true;
            drawNext();
            emit drawn();
        });
}

} // namespace dominoscope::app
