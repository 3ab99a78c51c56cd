#include "app/output/figures/formats.h"

#include "app/output/files/writing.h"

namespace dominoscope::app {

namespace {

Result<void> writeCsv(const Figure& figure, const QString& path, const Job& job) {
    const std::string table = figure.scene().table();
    job.poll();
    return writeFile(path, table);
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> kAll{
        {"png", tr("PNG picture"), false, true, writePng},
        {"svg", tr("SVG drawing"), false, true, writeSvg},
        {"pdf", tr("PDF drawing"), false, true, writePdf},
        {"tex", tr("TikZ for LaTeX"), false, true, writeTikz},
        {"gif", tr("Animated GIF"), true, true, writeGif},
        {"mp4", tr("MP4 video"), true, true, writeMp4},
        {"webm", tr("WebM video"), true, true, writeWebm},
        {"frames", tr("Numbered PNG frames"), true, true, writeFrames},
        {"html", tr("Web page"), true, true, writeHtml},
        {"obj", tr("OBJ model"), false, false, writeObj},
        {"csv", tr("CSV of probabilities"), false, false, writeCsv},
        {"xmpuzzle", tr("BurrTools puzzle"), false, false, writeXmpuzzle},
    };
    return kAll;
}

Result<const Format*> formatNamed(const QString& key) {
    QStringList known;
    for (const Format& format : formats()) {
        if (format.key == key) return &format;
        known << "." + format.extension();
    }
    known.removeDuplicates();
    return refuse(tr("the file's name must end in one of %1").arg(known.join(" ")).toStdString());
}

Result<void> checkExport(const Format& format, const Scene& scene, const FigureSpec& spec) {
    if (scene.refusal) return Failure(*scene.refusal);
    if (format.key == "obj" && !scene.isSolid())
        return refuse(tr("a model needs something in three dimensions, such as castle:6").toStdString());
    if (format.key == "csv" && !scene.table)
        return refuse(
            tr("a CSV file holds a table, which this view lacks (try --story probabilities, recurrence or sizes)")
                .toStdString());
    if (const Board* board = scene.grid();
        format.key == "xmpuzzle" && (board == nullptr || (board->grid() != kSquares && board->grid() != kCubes)))
        return refuse(say("a BurrTools puzzle needs a board of squares or cubes"));
    if (format.key == "gif" && spec.clearGround)
        return refuse(
            tr("a GIF cannot have a clear ground with smooth edges; use a solid one, or PNG frames").toStdString());
    if (format.isVideo() && spec.clearGround)
        return refuse(tr("a video cannot have a clear ground; use a solid one, or PNG frames").toStdString());
    return Figure::check(scene, spec);
}

} // namespace dominoscope::app
