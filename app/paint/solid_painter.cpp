#include "app/paint/solid_painter.h"

#include "app/paint/face_map.h"
#include "app/paint/live_images.h"
#include "app/paint/solid_raster.h"
#include "core/basics/job.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace dominoscope::app {

namespace {

constexpr double kSmallestDrawnCube = 16;
constexpr double kSmallestLabeledCube = 20;
/// Past this a vector file would be too large for its viewers, so the solid becomes an image inside it.
constexpr double kMostVectorFaces = 200'000;
constexpr double kLineDarkness = 0.6;
/// In pixels.
constexpr double kSmallestLongNumber = 11;

/// In cubes, on a face that is seen squarely.
double numberSize(int number) {
    return number < 10 ? 0.44 : (number < 100 ? 0.39 : (number < 1000 ? 0.29 : 0.24));
}

/// The face of one cube, or of one column, cut from a merged face.
struct Patch {
    const Face* face;
    QVector3D corner;
    QVector3D across;
    QVector3D along;
    double rank;

    [[nodiscard]] QVector3D at(float u, float v) const { return corner + across * u + along * v; }
    /// About the center of its cube.
    [[nodiscard]] QVector3D owner() const { return at(0.5, 0.5) - face->normal() * 0.47F; }
};

QRectF seenExtentOf(const Face& face, const Projection& projection) {
    QPointF low(1e18, 1e18);
    QPointF high = -low;
    for (const QVector3D corner : face.corners()) {
        const QPointF point = projection(corner);
        low = {std::min(low.x(), point.x()), std::min(low.y(), point.y())};
        high = {std::max(high.x(), point.x()), std::max(high.y(), point.y())};
    }
    return QRectF(low, high).adjusted(-0.1, -0.1, 0.1, 0.1);
}

/// About how many patches lie in `visible`.
double patchCount(const SolidFigure& figure, const Projection& projection, const QRectF& visible) {
    double count = 0;
    for (const Mesh* mesh : figure.meshes()) {
        for (const Face& face : *mesh) {
            if (!face.isSeen(projection)) continue;
            const QRectF whole = seenExtentOf(face, projection);
            const QRectF part = whole & visible;
            count += part.width() * part.height() / (whole.width() * whole.height()) * face.columns() * face.rows();
        }
    }
    return count;
}

/// The part of the viewport that the figure may cover.
QRectF coveredBy(const SolidFigure& figure, const Projection& projection, const Viewport& viewport) {
    constexpr std::size_t kMostMeasuredFaces = 30'000;
    if (figure.faceCount() > kMostMeasuredFaces) return viewport.visible();
    QRectF extent;
    for (const Mesh* mesh : figure.meshes()) {
        for (const Face& face : *mesh) {
            if (face.isSeen(projection)) extent |= seenExtentOf(face, projection);
        }
    }
    return extent & viewport.visible();
}

/// The patches that are turned to the viewer and lie in `visible`, farthest first.
std::vector<Patch> patchesIn(const SolidFigure& figure, const Projection& projection, const QRectF& visible) {
    std::vector<Patch> patches;
    const QRectF wide = visible.adjusted(-1.5, -1.5, 1.5, 1.5);
    for (const Mesh* mesh : figure.meshes()) {
        for (const Face& face : *mesh) {
            if (!face.isSeen(projection) || !wide.intersects(seenExtentOf(face, projection))) continue;
            const QVector3D across = face.across() * (face.width / face.columns());
            const QVector3D along = face.along() * (face.height / face.rows());
            for (int v = 0; v < face.rows(); ++v) {
                for (int u = 0; u < face.columns(); ++u) {
                    Patch patch{&face, face.corner + across * u + along * v, across, along, 0};
                    if (!wide.contains(projection(patch.at(0.5, 0.5)))) continue;
                    patch.rank = projection.rank(patch.owner() * QVector3D(1, 1, figure.columns ? 0 : 1)) -
                                 (face.isGlass() ? 4 * figure.radius : 0);
                    patches.push_back(patch);
                }
            }
        }
    }
    std::stable_sort(patches.begin(), patches.end(),
                     [](const Patch& left, const Patch& right) { return left.rank < right.rank; });
    return patches;
}

FaceMap mapAt(double pixelsPerCube, const SolidFigure& figure, const Projection& projection, const QRectF& units) {
    const double scale = std::min(pixelsPerCube, 2000 / std::max(units.width(), units.height()));
    const QSize size = (units.size() * scale).toSize().expandedTo({1, 1});
    return {figure, projection, QRectF(units.topLeft(), QSizeF(size) / scale), size};
}

/// Drops the patches that show at no pixel of a fine depth map, nor next to one.
void dropHidden(std::vector<Patch>& patches, const SolidFigure& figure, const Projection& projection,
                const QRectF& units) {
    if (std::max(units.width(), units.height()) > 100) return;
    const FaceMap map = mapAt(48, figure, projection, units);
    std::erase_if(patches, [&](const Patch& patch) {
        constexpr int kProbes = 24;
        for (int u = 0; u <= kProbes; ++u) {
            for (int v = 0; v <= kProbes; ++v) {
                const Face* front = map.faceAt(projection(patch.at(1.0F * u / kProbes, 1.0F * v / kProbes)));
                if (front == nullptr || front == patch.face) return false;
            }
        }
        return true;
    });
}

/// Reorders patches, which are already nearly in order, so that each comes after all that it hides.
void orderByHiding(std::vector<Patch>& patches, const Projection& projection) {
    std::vector<QPolygonF> outlines;
    std::vector<QRectF> boxes;
    for (const Patch& patch : patches) {
        // Drawn in a little, so that those which only touch do not count.
        outlines.push_back({{projection(patch.at(0.01, 0.01)), projection(patch.at(0.99, 0.01)),
                             projection(patch.at(0.99, 0.99)), projection(patch.at(0.01, 0.99))}});
        boxes.push_back(outlines.back().boundingRect());
    }
    const auto overlap = [&](int one, int other) {
        for (const int owner : {one, other}) {
            for (int edge = 0; edge < 4; ++edge) {
                const QPolygonF& own = outlines[owner];
                const auto sideOf = [&, along = own[(edge + 1) % 4] - own[edge]](QPointF point) {
                    return along.x() * (point - own[edge]).y() - along.y() * (point - own[edge]).x();
                };
                const QPolygonF& rest = outlines[one + other - owner];
                if (std::all_of(rest.begin(), rest.end(),
                                [&](QPointF point) { return sideOf(point) * sideOf(own[(edge + 2) % 4]) <= 0; }))
                    return false;
            }
        }
        return true;
    };
    // 1 if all of `patch` is on the viewer's side of the other's plane, -1 if none of it is, and else 0.
    const auto standing = [](const Patch& patch, const Patch& plane) {
        const float near = QVector3D::dotProduct(patch.corner - plane.corner, plane.face->normal());
        const float far = QVector3D::dotProduct(patch.at(1, 1) - plane.corner, plane.face->normal());
        return static_cast<int>(std::min(near, far) > -1e-3F) - static_cast<int>(std::max(near, far) < 1e-3F);
    };
    std::vector<int> byLeft(patches.size());
    std::iota(byLeft.begin(), byLeft.end(), 0);
    std::stable_sort(byLeft.begin(), byLeft.end(),
                     [&](int one, int other) { return boxes[one].x() < boxes[other].x(); });
    std::vector<std::vector<int>> hidden(patches.size());
    for (auto one = byLeft.begin(); one != byLeft.end(); ++one) {
        for (auto other = one + 1; other != byLeft.end() && boxes[*other].left() < boxes[*one].right(); ++other) {
            if (!boxes[*one].intersects(boxes[*other]) || !overlap(*one, *other)) continue;
            const Patch& first = patches[*one];
            const Patch& second = patches[*other];
            if (first.face->isGlass() || second.face->isGlass()) continue;
            const int before = standing(first, second) != 0 ? standing(first, second) : -standing(second, first);
            if (before != 0) hidden[before > 0 ? *one : *other].push_back(before > 0 ? *other : *one);
        }
    }
    // Depth first. Where faces hide each other in a circle, the walk cuts it.
    std::vector<Patch> ordered;
    std::vector<bool> met(patches.size());
    for (int start = 0; start < std::ssize(patches); ++start) {
        std::vector<int> way;
        if (!met[start]) way.push_back(start);
        while (!way.empty()) {
            met[way.back()] = true;
            std::vector<int>& behind = hidden[way.back()];
            if (behind.empty()) {
                ordered.push_back(patches[way.back()]);
                way.pop_back();
                continue;
            }
            if (!met[behind.back()]) way.push_back(behind.back());
            behind.pop_back();
        }
    }
    patches = std::move(ordered);
}

void paintPatch(Surface& surface, const Theme& theme, const Patch& patch, const Projection& projection, double line) {
    const Face& face = *patch.face;
    // It starts and ends at the seam, if there is one.
    QPolygonF outline({projection(patch.at(0, 0)), projection(patch.at(1, 0)), projection(patch.at(1, 1)),
                       projection(patch.at(0, 1))});
    std::rotate(outline.begin(), outline.begin() + std::array{0, 2, 1, 3, 0}[face.seam], outline.end());
    const QColor fill = QColor::fromRgba(face.color);
    const QColor edge = mixed(theme.ground, mixed(QColor(face.color), Qt::black, kLineDarkness), fill.alphaF());
    if (face.seam == Face::kNoSeam) return surface.path(outline, {fill, edge, line});
    // A rim of its own color closes the crack that smooth edges would leave at the seam.
    surface.path(outline, {fill, face.isGlass() ? QColor() : fill, line});
    surface.path(outline, stroke(edge, line));
}

void paintAsImage(Surface& surface, const SolidFigure& figure, const Projection& projection, const QRectF& units,
                  const SolidQuality& quality) {
    const Viewport& viewport = surface.viewport();
    const QRectF pixels = viewport.toPixels(units);
    const double area = pixels.width() * pixels.height();
    constexpr double kMostPixels = 16e6;
    double density = surface.density() > 0 ? surface.density() : std::min(2.0, std::sqrt(kMostPixels * 0.9 / area));
    // While it moves, a large view on a dense screen is drawn coarser.
    constexpr double kMostMovingPixels = 1.2e6;
    if (quality.moving && area * density * density > kMostMovingPixels) density /= 2;
    const QRect whole = QRectF(pixels.topLeft() * density, pixels.size() * density).toAlignedRect();
    const auto darkness = static_cast<float>(std::clamp((viewport.scale * density - 4) / 14, 0.0, kLineDarkness));
    // In bands, so that a large picture is not in memory twice.
    const int band = static_cast<int>(kMostPixels) / whole.width();
    for (int top = whole.top(); top <= whole.bottom(); top += band) {
        const QRect part = QRect(whole.left(), top, whole.width(), band) & whole;
        const SolidShot shot{
            figure, projection,
            QRectF(viewport.toUnits(QPointF(part.topLeft()) / density), QSizeF(part.size()) / density / viewport.scale),
            part.size(), darkness};
        surface.image(shot.units, quality.live != nullptr
                                      ? quality.live->imageOf(shot, quality.renderer, quality.moving)
                                      : fineImage(shot, quality.renderer, quality.stop));
        Job{quality.stop, {}}.poll();
    }
}

} // namespace

void paintSolid(Surface& surface, const Theme& theme, const SolidFigure& figure, const Projection& projection,
                SolidQuality quality) {
    const Viewport& viewport = surface.viewport();
    const QRectF units = coveredBy(figure, projection, viewport);
    if (units.isEmpty()) return;
    if (quality.renderer != nullptr && !quality.renderer->isWorking()) quality.renderer = nullptr;
    const bool vectors = surface.density() == 0;
    if (vectors ? patchCount(figure, projection, units) > kMostVectorFaces
                : quality.renderer != nullptr || figure.offGrid || viewport.scale < kSmallestDrawnCube)
        return paintAsImage(surface, figure, projection, units, quality);
    std::vector<Patch> patches = patchesIn(figure, projection, units);
    if (vectors) dropHidden(patches, figure, projection, units);
    if (figure.offGrid) orderByHiding(patches, projection);
    for (const Patch& patch : patches)
        paintPatch(surface, theme, patch, projection, figure.line * 1.6);
}

void paintCubeNumbers(Surface& surface, const SolidFigure& figure, const Projection& projection) {
    if (surface.viewport().scale < kSmallestLabeledCube) return;
    const QRectF units = coveredBy(figure, projection, surface.viewport());
    if (units.isEmpty()) return;
    const FaceMap map = mapAt(10, figure, projection, units);
    // An upright face is read more easily than one on top, and of two alike the front wins.
    const auto merit = [&](const Patch& patch) {
        return patch.face->facing(projection) * std::array{0.98F, 1.0F, 0.9F}[patch.face->axis()];
    };
    std::vector<Patch> patches = patchesIn(figure, projection, units);
    // Many small numbers are only noise, and the short ones alone would look like a fault.
    for (const Patch& patch : patches) {
        const double least = surface.smallestText() > 0 ? surface.smallestText() : kSmallestLongNumber;
        if (patch.face->label >= 10 && numberSize(patch.face->label) * surface.viewport().scale < least) return;
    }
    std::erase_if(patches, [&](const Patch& patch) {
        const auto shows = [&](float u, float v) { return map.faceAt(projection(patch.at(u, v))) == patch.face; };
        return qAlpha(patch.face->color) < 128 || merit(patch) < 0.33F || !shows(0.3F, 0.3F) || !shows(0.7F, 0.3F) ||
               !shows(0.3F, 0.7F) || !shows(0.7F, 0.7F);
    });
    std::stable_sort(patches.begin(), patches.end(),
                     [&](const Patch& left, const Patch& right) { return merit(left) > merit(right); });
    // Whatever the extent, the centers of cubes lie at whole or half numbers, and lifted layers at quarters.
    const auto keyOf = [](QVector3D center) {
        return std::array{qRound(center.x() * 4), qRound(center.y() * 4), qRound(center.z() * 4)};
    };
    std::map<std::array<int, 3>, const Patch*> done;
    for (const Patch& patch : patches) {
        if (!done.emplace(keyOf(patch.owner()), &patch).second) continue;
        // A block of one color needs no second number on a worse face.
        if (const int seam = patch.face->seam; seam != Face::kNoSeam) {
            const QVector3D toOther =
                (seam < 2 ? patch.face->across() : patch.face->along()) * (seam % 2 == 0 ? -1 : 1);
            const auto other = done.find(keyOf(patch.owner() + toOther));
            if (other != done.end() && other->second->face->label == patch.face->label &&
                other->second->face->side != patch.face->side)
                continue;
        }
        const QString number = patch.face->label > 0 ? QString::number(patch.face->label) : "?";
        const double room = std::min(1.0, merit(patch) * 1.45) * projection.magnification(patch.owner());
        const double size = room * numberSize(patch.face->label);
        if (size * surface.viewport().scale >= 7)
            surface.text(projection(patch.at(0.5, 0.5)), number, {size, inkOn(QColor(patch.face->color)), true});
    }
}

} // namespace dominoscope::app
