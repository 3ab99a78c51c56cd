#include "app/ui/window/export_actions.h"

#include "app/output/files/writing.h"
#include "app/output/web/web_page.h"
#include "app/ui/widgets/look.h"
#include "app/workspace/open_lesson.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>

namespace dominoscope::app {

ExportActions::ExportActions(const Workbench& bench) : bench_(bench) {

    bench_.jobs.watch(&copying_);
}

void ExportActions::addEntries(QMenu* fileMenu, QMenu* editMenu) {
    bench_.add(
        fileMenu,
        {"export", tr("&Export…"), {Qt::CTRL | Qt::Key_E}, tr("Write a picture, a drawing, an animation or a model")},
        [this] { showDialog(); });
    bench_.add(fileMenu, {"screenshot", tr("Screenshot of the &window…")}, [this] { saveScreenshot(); });

    bench_.add(editMenu,
               {"copy", tr("Copy pic&ture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, tr("Copy the figure as PNG and SVG")},
               [this] { copyPicture(); });
}

std::optional<ExportOrder> ExportActions::presentView() const {
    if (!bench_.document.isStale()) return ExportOrder{bench_.document.scene(), bench_.document.document()};
    bench_.say(tr("The figure is still being worked out."));
    return {};
}

void ExportActions::showDialog() {
    const std::optional<ExportOrder> view = presentView();
    if (!view) return;
    bench_.player.pause();
    auto* dialog = new ExportDialog(&bench_.window, *view, bench_.renderer);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Result<ExportOrder> chosen = dialog->order();
        if (!chosen) return;
        const QString path = askToSave(&bench_.window, tr("Export"), toQString(chosen->document.subject.kind()),
                                       chosen->format->extension());
        if (path.isEmpty()) return;
        if (const Result<ExportOrder> order = dialog->orderFor(path))
            exportTo(path, *order);
        else
            bench_.banner.complain(messageOf(order.error(), path));
    });
    // It has to outlast the question for the file's name.
    dialog->setAttribute(Qt::WA_DeleteOnClose, false);
    connect(dialog, &QDialog::accepted, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    dialog->open();
}

void ExportActions::exportTo(const QString& path, ExportOrder order) {
    order.spec.note = [this, name = QFileInfo(path).fileName()](const QString& text) {
        QMetaObject::invokeMethod(this, [this, line = name + ": " + text + "."] { bench_.banner.tell(line); });
    };
    if (const auto* lesson = qobject_cast<OpenLesson*>(&bench_.workspace.active());
        lesson != nullptr && order.format->key == "html") {
        return bench_.outputs.start(tr("Making the web page"), path,
                                    [path, whole = lesson->lesson(), look = order.spec](const Job& job) {
                                        return writeLessonPage(whole, look, path, job).map([&] {
                                            look.note(tr("the page holds the whole lesson"));
                                        });
                                    });
    }
    bench_.outputs.start(tr("Exporting"), path, [this, path, order = std::move(order)](const Job& job) mutable {
        order.spec.renderer = &bench_.renderer;
        order.spec.stop = job.stop;
        return order.format->write(Figure(*order.scene, order.document, order.spec, order.format->animated), path, job);
    });
}

void ExportActions::copyPicture() {
    std::optional<ExportOrder> view = presentView();
    if (!view) return;
    view->spec.theme = &currentTheme();
    // A zoomed view is copied as it is framed.
    if (!view->document.view.camera.isFitted()) view->spec.size = bench_.canvas.size();
    struct Pictures {
        QByteArray png;
        QByteArray svg;
        QImage image;
    };
    copying_.start(
        tr("Copying"),
        [this, order = *view](const Job& job) mutable -> Result<Pictures> {
            order.spec.renderer = &bench_.renderer;
            order.spec.stop = job.stop;
            const Figure figure(*order.scene, order.document, order.spec);
            const QByteArray png = pngOf(figure);
            return Pictures{png, svgOf(figure), QImage::fromData(png)};
        },
        [this](const Result<Pictures>& pictures) {
            if (!pictures) return bench_.banner.complain(sentence(pictures.error().why()));
            auto* data = new QMimeData;
            data->setData("image/png", pictures->png);
            data->setData("image/svg+xml", pictures->svg);
            data->setImageData(pictures->image);
            QApplication::clipboard()->setMimeData(data);
            bench_.say(tr("Copied the picture as PNG and SVG"));
        });
}

void ExportActions::saveScreenshot() {
    const QImage shot = bench_.window.grab().toImage();
    const QString path = askToSave(&bench_.window, tr("Screenshot"), "dominoscope", "png");
    if (path.isEmpty()) return;
    bench_.outputs.start(tr("Saving the screenshot"), path, [shot, path](const Job&) {
        QBuffer png;
        shot.save(&png, "png");
        return writeFile(path, png.data().toStdString());
    });
}

} // namespace dominoscope::app
