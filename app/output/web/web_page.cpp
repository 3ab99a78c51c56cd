#include "app/output/web/web_page.h"

#include "app/language/phrases.h"
#include "app/output/figures/formats.h"
#include "app/output/files/writing.h"
#include "app/output/web/web_lesson.h"
#include "app/output/web/web_reel.h"
#include "app/output/web/web_sprites.h"
#include "app/scenes/catalog.h"

#include <QFile>
#include <QJsonDocument>

namespace dominoscope::app {

namespace {

constexpr qsizetype kStoryBytes = 12'000'000;

QString webResource(const QString& name) {
    QFile file(":/resources/web/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

Result<void> writeWebPage(QJsonObject data, const PictureStore& store, const QString& path, const Job& job) {
    data["lines"] = store.lines();
    data["pictures"] = store.pictures();
    QString script;
    for (const char* name : {"dom.js", "pictures.js", "tries.js", "board.js", "player.js", "page.js"})
        script += webResource(name);
    // Inside a script element, only these two sequences are markup. They can stand in strings alone, where JSON lets
    // them be spelled otherwise.
    const QString json = QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact))
                             .replace("</", "<\\/")
                             .replace("<!", "\\u003c!");
    const QString page =
        webResource("page.html").arg(data["title"].toString().toHtmlEscaped(), webResource("page.css"), json, script);
    job.poll();
    return writeFile(path, page.toStdString());
}

} // namespace

Result<void> writeHtml(const Figure& figure, const QString& path, const Job& job) {
    PictureStore store;
    Document fromTheStart = figure.document();
    if (!figure.spec().motion.turntable) fromTheStart.view.step = 0;
    const QString title = figure.spec().title.isEmpty() ? headingOf(fromTheStart.subject).title : figure.spec().title;
    const QJsonObject page{
        {"title", title}, {"text", toQString(fromTheStart.subject.note)},
        {"hint", ""},     {"question", ""},
        {"id", ""},       {"reel", reelOf(figure.scene(), fromTheStart, figure.spec(), kStoryBytes, store, job)}};
    return writeWebPage({{"id", ""},
                         {"title", title},
                         {"sources", QJsonArray()},
                         {"sprites", QJsonObject()},
                         {"pages", QJsonArray{page}}},
                        store, path, job);
}

Result<void> writeLessonPage(const Lesson& lesson, const FigureSpec& spec, const QString& path, const Job& job) {
    PictureStore store;
    const QJsonObject sprites = spritesOf(*spec.theme, store);
    const Result<QJsonArray> pages = webPagesOf(lesson, spec, store, job);
    if (!pages) return failureOf(pages);
    QJsonArray sources;
    for (const std::string& source : lesson.sources)
        sources << toQString(source);
    return writeWebPage({{"id", toQString(lesson.id)},
                         {"title", toQString(lesson.title)},
                         {"sources", sources},
                         {"sprites", sprites},
                         {"pages", *pages}},
                        store, path, job);
}

} // namespace dominoscope::app
