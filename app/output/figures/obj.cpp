#include "app/output/figures/decimal.h"
#include "app/output/figures/formats.h"
#include "app/output/figures/stitching.h"
#include "app/output/files/writing.h"

#include <QDir>
#include <QFileInfo>

#include <QRegularExpression>
#include <map>
#include <set>

namespace dominoscope::app {

namespace {

QString materialName(QRgb color) {
    return "color_" + QColor(color).name().mid(1);
}

/// Whether a file holds nothing but materials as `writeObj` writes them.
bool holdsOurMaterials(const QString& path) {
    static const QRegularExpression kLine(R"(^(newmtl color_[0-9a-f]{6}|Kd [\d.]+ [\d.]+ [\d.]+)\n$)");
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return false;
    while (!file.atEnd()) {
        if (!kLine.match(file.readLine(100)).hasMatch()) return false;
    }
    return true;
}

/// The model's own name, unless someone else's file has it.
QString materialFileFor(const QFileInfo& model) {
    // Many readers end a material file's name at a space.
    const QString stem = model.completeBaseName().simplified().replace(' ', '_');
    QString name = stem + ".mtl";
    for (int number = 2; model.dir().exists(name) && !holdsOurMaterials(model.dir().filePath(name)); ++number)
        name = stem + "-" + QString::number(number) + ".mtl";
    return name;
}

/// Within a part corners are shared, so that a slicer sees one closed surface. OBJ has y upright.
bool streamPart(const Mesh& part, std::size_t& cornerCount, const Sink& sink,
                const std::function<void(double)>& report) {
    std::map<QRgb, Mesh> byColor;
    for (const Face& face : part)
        byColor[face.color].push_back(face);
    const Stitching stitching(part);
    std::map<std::array<float, 3>, std::size_t> numbers;
    bool sound = true;
    int done = 0;
    for (const auto& entry : byColor) {
        report(done++ / static_cast<double>(byColor.size()));
        QString corners;
        QString faces = "usemtl " + materialName(entry.first) + "\n";
        for (const Face& face : entry.second) {
            for (const std::vector<QVector3D>& polygon : stitching.polygonsOf(face)) {
                faces += "f";
                for (const QVector3D corner : polygon) {
                    const auto known = numbers.try_emplace({corner.x(), corner.y(), corner.z()}, cornerCount + 1);
                    if (known.second) {
                        ++cornerCount;
                        corners += "v " + decimal(corner.x(), 3) + " " + decimal(corner.z(), 3) + " " +
                                   decimal(-corner.y(), 3) + "\n";
                    }
                    faces += " " + QString::number(known.first->second);
                }
                faces += "\n";
            }
        }
        sound = sink((corners + faces).toStdString());
    }
    return sound;
}

Result<void> streamObj(const std::vector<Mesh>& parts, const QString& materials, const Sink& sink, const Job& job) {
    bool sound = sink(("# Made by Dominoscope. A cube's side is 1.\nmtllib " + materials + "\n").toStdString());
    std::size_t cornerCount = 0;
    for (std::size_t at = 0; sound && at < parts.size(); ++at) {
        if (parts.size() > 1) sink("o piece_" + std::to_string(at + 1) + "\n");
        sound = streamPart(parts[at], cornerCount, sink, [&](double share) {
            job.report((static_cast<double>(at) + share) / static_cast<double>(parts.size()));
        });
    }
    if (!sound) return refuse(tr("the model could not be written").toStdString());
    return {};
}

} // namespace

Result<void> writeObj(const Figure& figure, const QString& path, const Job& job) {
    const std::vector<Mesh> parts = figure.scene().solid()->parts(figure.frameOf(figure.shots().back()));
    std::set<QRgb> colors;
    for (const Mesh& part : parts) {
        for (const Face& face : part)
            colors.insert(face.color);
    }
    QString materials;
    for (const QRgb each : colors) {
        const QColor color(each);
        materials += "newmtl " + materialName(each) + "\nKd " + decimal(color.redF(), 3) + " " +
                     decimal(color.greenF(), 3) + " " + decimal(color.blueF(), 3) + "\n";
    }
    const QString name = materialFileFor(QFileInfo(path));
    return writeFile(path, [&](const Sink& sink) {
        return streamObj(parts, name, sink, job).and_then([&] {
            return writeFile(QFileInfo(path).dir().filePath(name), materials.toStdString());
        });
    });
}

} // namespace dominoscope::app
