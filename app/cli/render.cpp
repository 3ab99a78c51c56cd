#include "app/cli/command.h"
#include "app/cli/piece_options.h"
#include "app/input/reading.h"
#include "app/language/shipped_texts.h"
#include "app/output/figures/formats.h"
#include "app/output/figures/style.h"
#include "app/output/files/writing.h"
#include "app/output/web/web_page.h"
#include "app/scene/framing.h"
#include "app/scenes/board/board_scene.h"
#include "app/scenes/catalog.h"
#include "app/scenes/explore/stories.h"
#include "core/questions/sizes_question.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>
#include <filesystem>
#include <iostream>

namespace dominoscope::app {

namespace {

QSize sizeFrom(const Arguments& arguments) {
    if (!arguments.has("--size")) return {};
    static const QRegularExpression kSize(R"(^0*([1-9]\d*)[xX×]0*([1-9]\d*)$)");
    const QRegularExpressionMatch match = kSize.match(arguments.text("--size"));
    if (!match.hasMatch()) arguments.reject(tr("--size takes WIDTHxHEIGHT in pixels, such as 1280x720"));
    const auto side = [&](int group) {
        return static_cast<int>(std::min(match.capturedView(group).left(12).toDouble(), kMaxPictureSide + 1.0));
    };
    return {side(1), side(2)};
}

/// That of --style, with what the other options change in it.
Style styleFrom(const Arguments& arguments) {
    const QString file = arguments.text("--style");
    Style style;
    if (arguments.has("--style")) style = orExit(readText(file, false).and_then(readStyle), displayName(file));
    if (arguments.has("--theme")) style.base = &themeNamed(arguments.oneOf("--theme", themeNames()));
    if (arguments.has("--corners"))
        style.linework.square = arguments.oneOf("--corners", {"round", "square"}) == "square";
    style.linework.weight = arguments.real("--line-weight", kLeastLineWeight, kMostLineWeight, style.linework.weight);
    for (const QString& pair : arguments.all("--color"))
        orExit(style.setColor(pair.section('=', 0, 0), pair.section('=', 1)), "--color");
    return style;
}

std::optional<PrintSize> printSizeFrom(const Arguments& arguments, const Format& format) {
    if (!arguments.has("--width") && !arguments.has("--font-size") && !arguments.has("--dpi") &&
        !(arguments.has("--fragment") && !arguments.has("--size")))
        return {};
    if (!format.takesPrintSize()) arguments.reject(tr("a .%1 file has no printed size").arg(format.extension()));
    if (arguments.has("--width") && arguments.has("--size") && arguments.has("--dpi"))
        arguments.reject(tr("--width and --size already settle the dots per inch; leave out one of the three"));
    // A blank stands for an empty value, which is no length, and must not pass for the default.
    const auto length = [&](const char* name) {
        return arguments.has(name) ? arguments.text(name).leftJustified(1) : QString();
    };
    return orExit(readPrintSize(length("--width"), length("--font-size"),
                                arguments.whole("--dpi", 30, 2400, PrintSize().dotsPerInch), format.point()),
                  "dominoscope");
}

FigureSpec specFrom(const Arguments& arguments, const Format& format, const Style& style) {
    return {.size = sizeFrom(arguments),
            .theme = &style.theme(),
            .clearGround = arguments.has("--transparent"),
            .caption = !arguments.has("--no-caption"),
            .legend = arguments.has("--legend"),
            .coordinates = !arguments.has("--no-coordinates"),
            .embedDocument = !arguments.has("--no-embed"),
            .title = arguments.text("--title"),
            .storyboard = orExit(readSteps(arguments.text("--storyboard")), "--storyboard"),
            .motion = {arguments.whole("--from", 0, kLastStep, 0), arguments.whole("--to", 0, kLastStep, kLastStep),
                       arguments.has("--by-wave"), arguments.has("--turntable"),
                       arguments.whole("--max-steps", 1, 100'000, Motion().mostSteps),
                       arguments.real("--speed", kLeastSpeed, kMostSpeed, 1),
                       arguments.has("--pause") ? std::optional(arguments.real("--pause", 0, kLongestPause, 0))
                                                : std::nullopt},
            .linework = style.linework,
            .print = printSizeFrom(arguments, format),
            .fragment = arguments.has("--fragment"),
            .note = [](const QString& text) { std::cerr << "note: " << text.toStdString() << '\n'; }};
}

Settings settingsFrom(const Arguments& arguments) {
    Settings settings;
    for (const bool on : {true, false}) {
        for (const QString& key : arguments.all(on ? "--show" : "--hide").join(',').split(',', Qt::SkipEmptyParts))
            settings[key.toStdString()] = on ? "on" : "off";
    }
    for (const QString& pair : arguments.all("--set"))
        settings[pair.section('=', 0, 0).toStdString()] = pair.section('=', 1).toStdString();
    for (const std::string& key : {setting::kStory.name(), setting::kIsolate.name()}) {
        if (arguments.has("--" + key)) settings[key] = arguments.text("--" + key).toStdString();
    }
    return settings;
}

void checkSettings(const Arguments& arguments, const Settings& settings, const Scene& scene) {
    QStringList known;
    for (const Control& control : scene.controls) {
        if (!control.change && control.entry.isEmpty()) known << toQString(control.key);
    }
    for (const auto& setting : settings) {
        if (!known.contains(toQString(setting.first)))
            arguments.reject(tr("this view has no \"%1\"; it has: %2").arg(toQString(setting.first), known.join(", ")));
        const Control& control = *findControl(scene.controls, setting.first);
        if (!control.accepts(setting.second))
            arguments.reject(tr("\"%1\" takes: %2").arg(toQString(setting.first), control.acceptedValues()));
    }
}

void aim(Camera& camera, const Arguments& arguments) {
    QStringList names;
    for (const Viewpoint& viewpoint : viewpoints())
        names << viewpoint.key;
    const Viewpoint& chosen = viewpoints()[names.indexOf(arguments.oneOf("--view", names))];
    if (arguments.has("--view")) camera = {.yaw = chosen.yaw, .pitch = chosen.pitch};
    camera.zoom = arguments.real("--zoom", 0.25, 10'000, camera.zoom);
    camera.yaw = arguments.real("--yaw", -360, 360, camera.yaw);
    camera.pitch = arguments.real("--pitch", -90, 90, camera.pitch);
    // The usual pitch would stand for the scene's own.
    if (arguments.has("--pitch") && camera.pitch == Camera().pitch) camera.pitch = std::nextafter(camera.pitch, 0);
}

Document documentFrom(const Arguments& arguments) {
    if (auto shapes = sizes::shapeFamilyNamed(arguments.text("SOURCE").toStdString(), arguments.sourceOptions().grid))
        return documentOf(orExit(std::move(*shapes), displayName(arguments.text("SOURCE"))));
    if (auto family = sizes::familyNamed(arguments.text("SOURCE").toStdString())) {
        if (arguments.sourceOptions().grid.value_or(kSquares) != kSquares)
            arguments.reject(tr("%1 is made of squares").arg(arguments.text("SOURCE")));
        return documentOf(orExit(std::move(*family), displayName(arguments.text("SOURCE"))));
    }
    if (!arguments.has("--answer")) return arguments.source().document;
    const QString source = arguments.text("SOURCE");
    const QString answer = arguments.text("--answer");
    const SourceOptions options = arguments.sourceOptions();
    const SharedText input(orExit(loadInput(source, options.seed), displayName(source)));
    return {orExit(answerSubject(input, SharedText(orExit(readText(answer, false), displayName(answer))),
                                 options.caseNumber),
                   displayName(source)),
            {}};
}

void refuseToReplaceAnInput(const Arguments& arguments, const QString& output, const std::vector<const char*>& inputs) {
    for (const char* name : inputs) {
        const QString input = arguments.text(name) == "-" ? "/dev/stdin" : arguments.text(name);
        std::error_code missing;
        if (std::filesystem::equivalent(QFileInfo(input).filesystemFilePath(), QFileInfo(output).filesystemFilePath(),
                                        missing))
            arguments.reject(tr("%1 is also the input, and would be lost; give the output another name").arg(output));
    }
}

/// False if SOURCE is no lesson.
bool renderLesson(const Arguments& arguments, const FigureSpec& spec, const QString& path) {
    const QString source = arguments.text("SOURCE");
    // What is no plain file cannot be read a second time.
    const Result<std::string> text = QFileInfo(source).isFile() ? readText(source, false) : "";
    if (!text || !isLesson(*text)) return false;
    const Lesson lesson = inSpokenLanguage(orExit(readLesson(*text), displayName(source)));
    orExit(writeLessonPage(arguments.has("--homework") ? asHomework(lesson) : lesson, spec, path,
                           terminalJob(tr("Drawing"))),
           path.toStdString(), kCannotBeDone);
    return true;
}

int runRender(const Arguments& arguments) {
    const QString path = arguments.text("--output");
    const QString extension = QFileInfo(path).suffix().toLower();
    if (arguments.has("--frames") && extension != "png")
        arguments.reject(tr("--frames writes PNG files, so the name must end in .png"));
    const Format& format =
        *orExit(formatNamed(arguments.has("--frames") ? "frames" : (extension == "frames" ? "" : extension)),
                path.toStdString());
    if (!arguments.has("--frames")) refuseToReplaceAnInput(arguments, path, {"SOURCE", "--answer", "--style"});
    refuseToReplaceAnInput(arguments, arguments.text("--save-style"), {"SOURCE", "--answer"});
    const Style style = styleFrom(arguments);
    FigureSpec spec = specFrom(arguments, format, style);
    if (spec.fragment && format.key != "tex") arguments.reject(tr("--fragment is TikZ, so the name must end in .tex"));
    orExit(Figure::checkSize(spec.size), "--size");
    if (spec.motion.turntable && !format.animated)
        arguments.reject(tr("--turntable needs a .gif, .mp4 or .webm, or --frames"));
    if (!spec.storyboard.empty() && format.animated)
        arguments.reject(tr("a storyboard does not move: use .png, .svg, .pdf or .tex"));

    if (const QString file = arguments.text("--save-style"); arguments.has("--save-style"))
        orExit(writeFile(file, writeStyle(style)), file.toStdString(), kCannotBeDone);

    if (format.key == "html" && renderLesson(arguments, spec, path)) return 0;
    if (arguments.has("--homework")) arguments.reject(tr("--homework needs a lesson, and a name that ends in .html"));
    Document document = documentFrom(arguments);
    Annotations annotations = std::move(document.subject.annotations);
    document.subject = withTrayFrom(arguments, std::move(document.subject));
    document.subject.annotations = std::move(annotations);
    View& view = document.view;
    if (arguments.has("--seconds"))
        setting::kSearchMilliseconds.set(view.settings, static_cast<int>(budgetFrom(arguments).seconds * 1000));
    // A zoom goes into the middle, which a break would leave out.
    if (arguments.has("--zoom")) kWholeLength.set(view.settings, true);
    const Settings settings = settingsFrom(arguments);
    for (const auto& setting : settings)
        view.settings[setting.first] = setting.second;
    if (arguments.has("--seed")) document.view.seed = arguments.sourceOptions().seed;
    aim(view.camera, arguments);
    if (const QString why = whyGridLacks(setting::kStory.in(settings), document.subject); !why.isEmpty())
        arguments.reject(why);
    const std::unique_ptr<Scene> scene =
        orExit(buildScene(document, terminalJob(tr("Working"))), displayName(arguments.text("SOURCE")));
    if (scene->refusal)
        throw Exit{scene->refusal->pastLimit ? kBadInput : kCannotBeDone,
                   scene->refusal->message(displayName(arguments.text("SOURCE")))};
    checkSettings(arguments, settings, *scene);
    // The window's default is perspective, but a script keeps the figure that it has always had.
    if (scene->isSolid()) view.settings.insert(setting::kProjection.is("parallel"));
    if (arguments.text("--step") != "saved")
        view.step = arguments.whole("--step", 0, scene->stepCount(), scene->stepCount());
    if (arguments.has("--step") && !arguments.has("--to"))
        spec.motion.lastStep = std::min(view.step, scene->stepCount());
    orExit(checkExport(format, *scene, spec), "dominoscope");
    if (const QString note = thinningNote(*scene, spec.motion); format.animated && !note.isEmpty())
        spec.note(note + "; --max-steps changes that");
    const Result<void> written =
        format.write(Figure(*scene, document, spec, format.animated), path, terminalJob(tr("Drawing")));
    orExit(written, path.toStdString(), !written && written.error().pastLimit ? kBadInput : kCannotBeDone);
    return 0;
}

} // namespace

Command renderCommand() {
    using enum Parameter::Use;
    return {"render",
            "Draw a figure, an animation or a model",
            withSource(withPieces({
                {"-o,--output", "FILE", "Its extension: png, svg, pdf, tex, gif, mp4, webm, html, obj, csv or xmpuzzle",
                 Required},
                {"--size", "WxH", "The exact size in pixels (default: cropped to the figure)"},
                {"--width", "LENGTH", "The printed width, in cm, mm, in or pt, such as 6cm"},
                {"--font-size", "LENGTH", "The printed size of text (default 10pt)"},
                {"--dpi", "N", "Pixels to the inch of a printed picture (default 300)"},
                {"--fragment", "", "Only the tikzpicture, for \\input in a paper that loads tikz"},
                {"--step", "K", "0 is the start; \"saved\" is a document's own step (default: the end)"},
                {"--answer", "FILE", "Draw this answer to the judge input SOURCE, with its faults marked"},
                {"--homework", "", "A lesson's web page with no answer and no reason in it"},
                {"--theme", "NAME", "light, dark, gray or paper"},
                {"--color", "ROLE=COLOR", "Your own color for a role, such as domino=#88ccee", Repeated},
                {"--corners", "SHAPE", "round or square, for pieces"},
                {"--line-weight", "X", "Make every line this many times as wide"},
                {"--style", "FILE", "Start from this saved style"},
                {"--save-style", "FILE", "Save the theme, colors, corners and line weight for --style"},
                {"--transparent", "", "Leave the ground clear"},
                {"--title", "TEXT", "A title above the figure"},
                {"--language", "CODE", "The language of its words, such as es (default en)"},
                {"--legend", "", "Add the legend"},
                {"--no-caption", "", "Leave out the step's sentence"},
                {"--no-coordinates", "", "Leave out row and column numbers"},
                {"--no-embed", "", "Leave the document out of a PNG or SVG"},
                {"--story", "NAME", "What to show of a board, as in the window's Explore list"},
                {"--show", "NAMES", "Overlays to turn on, such as causes,never", Repeated},
                {"--hide", "NAMES", "Overlays to turn off, such as numbers,chessboard", Repeated},
                {"--set", "NAME=VALUE", "Any other setting of the view, such as color=orientation", Repeated},
                {"--isolate", "COLOR", "Keep one color of a castle solid"},
                {"--view", "NAME", "usual, front, back, top, isometric, isometric-2, isometric-3 or isometric-4"},
                {"--yaw", "DEGREES", "Turn a solid around its upright axis"},
                {"--pitch", "DEGREES", "Look at a solid from this far above"},
                {"--zoom", "X", "Magnify the middle of the view; 1 shows all"},
                {"--storyboard", "STEPS", "These steps side by side, such as 0,3,7-9"},
                {"--frames", "", "Write numbered PNG frames, FILE-0001.png and on"},
                {"--from", "K", "An animation's first step"},
                {"--to", "K", "An animation's last step"},
                {"--by-wave", "", "Animate a wave, group or layer at a time"},
                {"--max-steps", "N", "Thin a longer animation to this many steps (default 200)"},
                {"--turntable", "", "Animate one turn around a solid"},
                {"--speed", "X", "Play an animation this many times as fast"},
                {"--pause", "SECONDS", "How long an animation's last frame stays"},
            })),
            runRender,
            kBadInput,
            true};
}

} // namespace dominoscope::app
