#include "app/ui/window/export_dialog.h"

#include "app/paint/painter_surface.h"
#include "app/ui/window/style_dialog.h"

#include <QFileInfo>
#include <QPushButton>
#include <QSettings>

namespace dominoscope::app {

namespace {

constexpr std::array kPresetSizes{QSize(), QSize(1920, 1080), QSize(1000, 800), QSize(1080, 1080)};
constexpr int kCustomSize = kPresetSizes.size();
constexpr int kPrintedSize = kCustomSize + 1;
constexpr const char* kRememberedStyle = "export/style";

QString sizeNote(const Figure& figure, const Format& format) {
    QString pixels = QString("%1 × %2").arg(figure.size().width()).arg(figure.size().height());
    if (!figure.spec().print) return pixels;
    const QSizeF centimeters = figure.points() / kPointsPerInch * 2.54;
    const QString printed = tr("%1 × %2 cm").arg(numeral(centimeters.width(), 1), numeral(centimeters.height(), 1));
    return format.hasPixels() ? printed + ", " + tr("%1 pixels").arg(pixels) : printed;
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, ExportOrder start, SolidRenderer& renderer)
    : ExportDialog(parent, std::move(start), renderer, new Preview) {}

ExportDialog::ExportDialog(QWidget* parent, ExportOrder start, SolidRenderer& renderer, Preview* preview)
    : FormDialog(parent, tr("Export"), tr("Export…"), preview), start_(std::move(start)), renderer_(renderer),
      preview_(preview) {
    const Scene& scene = *start_.scene;
    QStringList labels;
    for (const Format& format : formats()) {
        if (!format.drawn && !checkExport(format, scene, {})) continue;
        offered_.push_back(&format);
        labels << format.label;
    }
    format_ = addChoice("format", tr("Format"), tr("The kind of file"), labels);
    size_ = addChoice("size", tr("Size"), tr("In pixels, or in points for PDF and TikZ"),
                      {tr("Cropped to the figure"), tr("Slide, 1920 × 1080"), tr("Paper column, 1000 × 800"),
                       tr("Square, 1080 × 1080"), tr("Custom"), tr("Printed width")});
    width_ = addNumber("width", tr("Width"), tr("The exact width"), 800, 16, kMaxPictureSide);
    height_ = addNumber("height", tr("Height"), tr("The exact height"), 600, 16, kMaxPictureSide);
    printWidth_ = addText("print-width", tr("Width"), tr("On the page, in cm, mm, in or pt"), "8cm");
    fontSize_ = addText("font-size", tr("Font size"),
                        tr("Of the text on the page. Labels that would be too small drop out"), "10pt");
    dots_ = addNumber("dpi", tr("Dots per inch"), tr("How fine the picture is"), PrintSize().dotsPerInch, 30, 2400);
    theme_ = addChoice("theme", tr("Theme"), tr("The figure's colors"),
                       {tr("Light"), tr("Dark"), tr("Gray print"), tr("Paper: color on white")});
    title_ = addText("title", tr("Title"), tr("Text above the figure"));
    storyboard_ = addText("storyboard", tr("Storyboard"), tr("Steps to show side by side, such as 0,3,7-9"));
    storyboard_->setPlaceholderText(tr("steps, such as 0,3,7-9"));
    first_ = addNumber("first", tr("From step"), tr("Where the animation starts"), 0, 0, scene.stepCount());
    last_ = addNumber("last", tr("To step"), tr("Where the animation ends"), scene.stepCount(), 0, scene.stepCount());
    most_ = addNumber("most", tr("Steps at most"), tr("A longer trace is thinned to this many"), Motion().mostSteps, 1,
                      100'000);
    speed_ = addNumber("speed", tr("Speed"), tr("Against the usual pace"), 100, qRound(kLeastSpeed * 100),
                       qRound(kMostSpeed * 100));
    speed_->setSuffix(" %");
    speed_->setSingleStep(25);
    pause_ = addText("pause", tr("Pause at the end"), tr("How many seconds the last frame stays"));
    pause_->setPlaceholderText(tr("seconds"));
    byStage_ = addToggle("stages", tr("A %1 at a time").arg(scene.stageName.isEmpty() ? tr("stage") : scene.stageName),
                         tr("Fewer, larger steps"), false);
    turntable_ = addToggle("turntable", tr("Turntable"), tr("Turn once around, at the present step"), false);
    caption_ = addToggle("caption", tr("Caption"), tr("The step's sentence"), true);
    legend_ = addToggle("legend", tr("Legend"), tr("What the colors and marks mean"), false);
    coordinates_ = addToggle("coordinates", tr("Coordinates"), tr("Row and column numbers"), true);
    clear_ = addToggle("clear", tr("Transparent background"), tr("Leave the ground clear"), false);
    embed_ = addToggle("embed", tr("Can be opened again"),
                       tr("Dropping the figure on the window then brings back this board and step"), true);
    fragment_ = addToggle("fragment", tr("Only the picture, for \\input"), tr("For a paper that loads tikz"), false);
    QPushButton* styling = buttons().addButton(tr("Style…"), QDialogButtonBox::ResetRole);
    styling->setObjectName("style");
    styling->setToolTip(tr("Your own colors, square pieces and line weight, to save and use for every figure"));
    connect(styling, &QPushButton::clicked, this, &ExportDialog::editStyle);
    style_ = readStyle(QSettings().value(kRememberedStyle).toString().toStdString()).value_or(Style());
    connect(this, &QDialog::accepted, this,
            [this] { QSettings().setValue(kRememberedStyle, toQString(writeStyle(style_))); });
    remember("export", {printWidth_, fontSize_, dots_, speed_, pause_, fragment_, format_, size_, width_, height_,
                        theme_, most_, byStage_, turntable_, caption_, legend_, coordinates_, clear_, embed_});
    connect(this, &FormDialog::edited, this, &ExportDialog::refresh);
    resize(900, 540);
    refresh();
}

void ExportDialog::setFigureStyle(const Style& style) {
    style_ = style;
    theme_->setCurrentIndex(static_cast<int>(themeNames().indexOf(style.base->name)));
    refresh();
}

void ExportDialog::editStyle() {
    auto* dialog = new StyleDialog(this, style_);
    connect(dialog, &FormDialog::edited, this, [this, dialog] { setFigureStyle(dialog->chosen()); });
    connect(dialog, &QDialog::rejected, this, [this, before = style_] { setFigureStyle(before); });
    // Over the fields, so that the preview stays in sight.
    dialog->move(mapToGlobal(QPoint(std::min(0, preview_->x() - dialog->width()), 40)));
    dialog->open();
}

Result<ExportOrder> ExportDialog::orderFor(const QString& path) const {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == offered_[format_->currentIndex()]->extension()) return order();
    return formatNamed(extension == "frames" ? "" : extension).and_then([this](const Format* format) {
        return orderAs(*format);
    });
}

Result<ExportOrder> ExportDialog::orderAs(const Format& format) const {
    ExportOrder made = start_;
    made.format = &format;
    const Result<std::vector<int>> steps =
        readSteps(format.animated || !format.drawn ? QString() : storyboard_->text());
    if (!steps) return failureOf(steps);
    const int preset = size_->currentIndex();
    made.spec = {.size = preset == kCustomSize ? QSize(width_->value(), height_->value())
                                               : (preset == kPrintedSize ? QSize() : kPresetSizes[preset]),
                 .theme = &style_.theme(),
                 .clearGround = clear_->isChecked() && !format.isTimed(),
                 .caption = caption_->isChecked(),
                 .legend = legend_->isChecked(),
                 .coordinates = coordinates_->isChecked(),
                 .embedDocument = embed_->isChecked(),
                 .title = title_->text(),
                 .storyboard = *steps,
                 .linework = style_.linework,
                 .fragment = fragment_->isChecked() && format.key == "tex"};
    if (const bool printed = preset == kPrintedSize && format.takesPrintSize();
        printed || (made.spec.fragment && preset == 0)) {
        const Result<PrintSize> print =
            readPrintSize(printed ? printWidth_->text() : QString(), printed ? fontSize_->text() : QString(),
                          dots_->value(), format.point());
        if (!print) return failureOf(print);
        made.spec.print = *print;
    }
    if (format.animated)
        made.spec.motion = {first_->value(),       last_->value(),
                            byStage_->isChecked(), turntable_->isChecked() && made.scene->isSolid(),
                            most_->value(),        speed_->value() / 100.0};
    if (format.isTimed() && !pause_->text().isEmpty()) {
        bool isNumber = false;
        const double seconds = pause_->text().replace(',', '.').toDouble(&isNumber);
        if (!isNumber || !(seconds >= 0 && seconds <= kLongestPause))
            return refuse(tr("the pause must be from 0 to %1 seconds").arg(kLongestPause).toStdString());
        made.spec.motion.pause = seconds;
    }
    if (const Result<QString> ffmpeg = format.isVideo() ? findFfmpeg() : QString(); !ffmpeg) return failureOf(ffmpeg);
    return checkExport(format, *made.scene, made.spec).map([&] { return made; });
}

void ExportDialog::offerFields() {
    const Format& format = *offered_[format_->currentIndex()];
    const bool solid = start_.scene->isSolid();
    const bool stepping = format.animated && !(solid && turntable_->isChecked());
    for (QWidget* field : std::initializer_list<QWidget*>{size_, theme_, title_, caption_, legend_})
        offer(field, format.drawn);
    for (QWidget* field : {width_, height_})
        offer(field, format.drawn && size_->currentIndex() == kCustomSize);
    const bool printed = format.takesPrintSize() && size_->currentIndex() == kPrintedSize;
    for (QWidget* field : {printWidth_, fontSize_})
        offer(field, printed);
    offer(dots_, printed && format.hasPixels());
    for (QWidget* field : std::initializer_list<QWidget*>{speed_, pause_})
        offer(field, format.isTimed());
    offer(fragment_, format.key == "tex");
    for (QWidget* field : std::initializer_list<QWidget*>{first_, last_, most_, byStage_})
        offer(field, stepping);
    offer(storyboard_, format.drawn && !format.animated && start_.scene->stepCount() > 0);
    offer(turntable_, format.animated && solid);
    offer(coordinates_, format.drawn && !solid);
    offer(clear_, format.drawn && !format.isTimed());
    offer(embed_, format.key == "png" || format.key == "svg");
}

void ExportDialog::refresh() {
    style_.base = themes()[theme_->currentIndex()];
    offerFields();
    const Result<ExportOrder> wanted = order();
    buttons().button(QDialogButtonBox::Ok)->setEnabled(wanted.has_value());
    drawing_.cancel();
    if (!wanted) return preview_->present({}, sentence(wanted.error().why()));
    drawing_.start(
        {},
        [this, order = *wanted](const Job& job) mutable -> Result<std::pair<QImage, QString>> {
            order.spec.renderer = &renderer_;
            order.spec.stop = job.stop;
            const Figure figure(*order.scene, order.document, order.spec, order.format->animated);
            constexpr double kPreviewSide = 1000;
            const QSizeF extent = figure.extent();
            const double scale =
                std::min(order.spec.print ? 4.0 : 1.0, kPreviewSide / std::max(extent.width(), extent.height()));
            QImage image((extent * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.scale(scale, scale);
            PainterSurface surface(painter, order.spec.print && scale > 1 ? 0 : scale);
            figure.paint(surface);
            QStringList note{sizeNote(figure, *order.format)};
            if (order.format->animated)
                note << tr("the last frame is shown") << thinningNote(*order.scene, order.spec.motion);
            note.removeAll({});
            return std::pair{image.copy(), order.format->drawn ? note.join("; ") : order.format->label};
        },
        [this](const Result<std::pair<QImage, QString>>& drawn) {
            preview_->present(drawn ? drawn->first : QImage(), drawn ? drawn->second : sentence(drawn.error().why()));
        });
}

} // namespace dominoscope::app
