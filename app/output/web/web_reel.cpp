#include "app/output/web/web_reel.h"

#include "app/scene/framing.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

/// More than a script can turn smoothly.
constexpr std::size_t kMostTurnedFaces = 30'000;

/// The page sets the words itself, and the figure's own get a size that a phone can read.
FigureSpec forPhones(const Scene& scene, const Document& document, FigureSpec spec) {
    spec.caption = spec.legend = spec.embedDocument = false;
    spec.title.clear();
    spec.storyboard.clear();
    const double usual = spec.textSize;
    // Larger text takes wider margins in turn.
    for (int round = 0; round < 3; ++round) {
        const Figure figure(scene, document, spec);
        const Survey::Part part = surveyOf(figure, figure.shots().back()).parts().front();
        if (part.textSizes.none()) break;
        spec.textSize = std::clamp(std::ceil(1.07 * kSmallestWebText * part.box.width() / kRoomOnPhone), usual, 60.0);
    }
    return spec;
}

QJsonObject legendFields(const Legend& legend, const Theme& theme, PictureStore& store) {
    QJsonArray entries;
    for (const LegendEntry& entry : legend.entries) {
        const int picture = store.addSprite([&](Surface& surface) { paintSymbol(surface, theme, entry, {}, 0.85); });
        entries << QJsonObject{{"picture", picture}, {"label", entry.label}};
    }
    if (legend.rampFrom.isEmpty()) return {{"entries", entries}};
    QJsonArray shades;
    for (const QColor& shade : legend.rampShades.size() > 1 ? legend.rampShades : theme.rampStops)
        shades << shade.name();
    return {{"entries", entries},
            {"ramp", QJsonObject{{"from", legend.rampFrom}, {"to", legend.rampTo}, {"shades", shades}}}};
}

QJsonObject solidFields(const SolidShot& solid, PictureStore& store) {
    const Projection& seen = solid.projection;
    return {{"mesh", store.add(solid.figure)},
            {"yaw", qRound(qRadiansToDegrees(std::atan2(seen.right.y(), seen.right.x())))},
            {"pitch", qRound(qRadiansToDegrees(std::atan2(seen.toward.z(), seen.up.z())))},
            {"columns", solid.figure.columns}};
}

/// Gathers the frames of one figure.
class ReelMaker {
public:
    /// `wanted` says whether there are captions and legends.
    ReelMaker(const Figure& figure, const FigureSpec& wanted, PictureStore& store)
        : figure_(figure), wanted_(wanted), store_(store) {}

    [[nodiscard]] qsizetype frameCount() const { return frames_.size(); }

    void add(const Shot& shot) {
        const Survey survey = surveyOf(figure_, shot);
        const Frame frame = figure_.frameOf(shot);
        QJsonObject fields{{"picture", store_.add(figure_, shot)},
                           {"step", shot.step},
                           {"caption", wanted_.caption ? figure_.scene().shownCaption(frame) : QString()}};
        if (const Legend legend = figure_.scene().legend(frame); wanted_.legend && legend != Legend())
            fields["legend"] = legendFields(legend, *frame.theme, store_);
        if (survey.solid && survey.solid->figure.faceCount() <= kMostTurnedFaces)
            fields["solid"] = solidFields(*survey.solid, store_);
        frames_ << fields;
        all_.add(survey);
        // A step that takes the whole width must not keep the others from being cut.
        const auto isCutAlike = [&](Survey group) {
            const std::size_t wanted = std::max(group.parts().size(), survey.parts().size());
            group.add(survey);
            return group.parts().size() >= wanted;
        };
        groupOf_.push_back(std::find_if(groups_.begin(), groups_.end(), isCutAlike) - groups_.begin());
        groups_.resize(std::max(groups_.size(), groupOf_.back() + 1));
        groups_[groupOf_.back()].add(survey);
    }

    [[nodiscard]] Reel reel(qsizetype start, const Shot& own) const {
        const QRectF whole({}, figure_.extent());
        Reel reel{{},
                  frames_[start]["picture"].toInt(),
                  viewportOf(figure_.scene(), figure_.frameOf(own), whole),
                  all_.parts(),
                  figure_.spec().textSize};
        const auto fieldsOfParts = [&](const Survey& survey) {
            QJsonArray parts;
            for (const Survey::Part& part : survey.parts())
                parts << partFields(part.box.isEmpty() ? Survey::Part{whole} : part);
            return parts;
        };
        QJsonArray frames = frames_;
        for (int at = 0; groups_.size() > 1 && at < frames.size(); ++at) {
            QJsonObject frame = frames[at].toObject();
            frame["parts"] = fieldsOfParts(groups_[groupOf_[at]]);
            frames[at] = frame;
        }
        reel.fields = {{"frames", frames},
                       {"start", start},
                       {"speed", figure_.spec().motion.speed},
                       {"steps", figure_.scene().stepCount()},
                       {"width", whole.width()},
                       {"height", whole.height()},
                       {"parts", fieldsOfParts(all_)}};
        return reel;
    }

private:
    const Figure& figure_;
    const FigureSpec& wanted_;
    PictureStore& store_;
    QJsonArray frames_;
    Survey all_;
    /// Frames that are cut into the same parts.
    std::vector<Survey> groups_;
    std::vector<std::size_t> groupOf_;
};

} // namespace

QJsonObject partFields(const Survey::Part& part, double least) {
    const QRect box = part.box.toAlignedRect();
    least = std::max(least, part.leastWidth());
    return {{"x", box.x()}, {"y", box.y()}, {"width", box.width()}, {"height", box.height()}, {"least", qRound(least)}};
}

Reel reelOf(const Scene& scene, const Document& document, FigureSpec spec, qsizetype mostBytes, PictureStore& store,
            const Job& job) {
    const FigureSpec wanted = spec;
    spec = forPhones(scene, document, std::move(spec));
    const int own =
        std::clamp(std::min(document.view.step, scene.stepCount()), spec.motion.firstStep, spec.motion.lastStep);
    while (true) {
        const Figure figure(scene, document, spec, true);
        std::vector<Shot> shots = figure.shots();
        std::erase_if(shots, [](const Shot& shot) { return shot.progress < 1; });
        auto start = std::find_if(shots.begin(), shots.end(), [&](const Shot& shot) { return shot.step >= own; });
        if (start == shots.end() || start->step != own) start = shots.insert(start, {own});

        PictureStore grown = store;
        ReelMaker maker(figure, wanted, grown);
        const bool canThin = spec.motion.mostSteps > 1 && !spec.motion.turntable;
        for (const Shot& shot : shots) {
            job.report(static_cast<double>(maker.frameCount()) / static_cast<double>(shots.size()));
            if (canThin && grown.bytes() - store.bytes() > mostBytes) break;
            maker.add(shot);
        }
        if (!canThin || grown.bytes() - store.bytes() <= mostBytes) {
            store = std::move(grown);
            return maker.reel(start - shots.begin(), *start);
        }
        spec.motion.mostSteps = std::clamp(static_cast<int>(maker.frameCount()) * 3 / 4, 1, spec.motion.mostSteps - 1);
    }
}

Reel stillOf(const Scene& scene, const Document& document, FigureSpec spec, PictureStore& store) {
    spec.caption = false;
    const Figure figure(scene, document, forPhones(scene, document, spec));
    ReelMaker maker(figure, spec, store);
    maker.add(figure.shots().back());
    return maker.reel(0, figure.shots().back());
}

} // namespace dominoscope::app
