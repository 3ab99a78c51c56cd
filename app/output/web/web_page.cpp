#include "app/output/web/web_page.h"

#include "app/language/language.h"
#include "app/language/phrases.h"
#include "app/output/figures/formats.h"
#include "app/output/files/writing.h"
#include "app/output/web/web_lesson.h"
#include "app/output/web/web_reel.h"
#include "app/output/web/web_words.h"
#include "app/paint/piece_painter.h"
#include "app/paint/prose.h"
#include "app/scenes/catalog.h"
#include "core/pieces/words/color_words.h"
#include "core/teaching/hand_in.h"

#include <QFile>
#include <QJsonDocument>

#include <algorithm>

namespace dominoscope::app {

namespace {

constexpr qsizetype kStoryBytes = 12'000'000;

QString webResource(const QString& name) {
    QFile file(":/resources/web/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The pages as text and pictures, for a preview that runs no script.
QString plainPagesOf(const QString& title, const std::vector<WebPage>& pages) {
    QString html = "<h1>" + title.toHtmlEscaped() + "</h1>\n<p class=\"note\">" +
                   tr("This is a preview. To answer and to see the steps, open the file in a browser with scripts on. "
                      "On an iPhone or iPad, ask for a link to it instead.")
                       .toHtmlEscaped() +
                   "</p>\n";
    for (const WebPage& page : pages) {
        html += QString("<section><h2>%1</h2><p>%2</p><img alt=\"%3\" src=\"%4\">")
                    .arg(pages.size() > 1 || page.fields.contains("task") ? page.fields["title"].toString() : QString(),
                         page.fields["text"].toString(), tr("The figure").toHtmlEscaped(), page.picture)
                    .remove("<h2></h2>");
        QString choices;
        for (const QJsonValueConstRef choice : page.fields["task"]["choices"].toArray())
            choices += "<li>" + choice.toString() + "</li>";
        html += (choices.isEmpty() ? "" : "<ul>" + choices + "</ul>") + "</section>\n";
    }
    return html;
}

void addLook(QJsonObject& data, const Theme& theme, PictureStore& store) {
    QJsonObject roles;
    for (const auto& [name, color] :
         std::initializer_list<std::pair<const char*, QColor>>{{"ground", theme.ground},
                                                               {"paper", theme.paper},
                                                               {"ink", theme.ink},
                                                               {"softInk", theme.softInk},
                                                               {"lightCell", theme.lightCell},
                                                               {"darkCell", theme.darkCell},
                                                               {"checker", theme.checker},
                                                               {"accent", theme.accent},
                                                               {"checkerRing", theme.checkerRing},
                                                               {"good", theme.good},
                                                               {"goodFill", theme.goodFill},
                                                               {"bad", theme.bad},
                                                               {"badFill", theme.badFill},
                                                               {"neutral", theme.neutral},
                                                               {"laid", theme.laid},
                                                               {"edge", theme.edge},
                                                               {"white", theme.white},
                                                               {"black", theme.black}})
        roles[name] = color.name();
    data["theme"] = roles;
    QJsonArray colors;
    for (int color = 0; color < pieces::kMaxColors; ++color) {
        const int picture = store.addSprite([&](Surface& surface) { paintBrushPattern(surface, theme, {}, color); });
        colors << QJsonObject{{"name", toQString(pieces::nameOfColor(color))},
                              {"fill", brushColor(theme, color).name()},
                              {"picture", picture}};
    }
    data["colors"] = colors;
}

Result<void> writeWebPage(QJsonObject data, const std::vector<WebPage>& pages, const Theme& theme, PictureStore& store,
                          const QString& path, const Job& job) {
    QJsonArray fields;
    for (const WebPage& page : pages)
        fields << page.fields;
    data["pages"] = fields;
    addLook(data, theme, store);
    data["words"] = webWords();
    data["plurals"] = webPlurals();
    data["mostTries"] = kMostTriesKept;
    data["mostLetters"] = kMostWhyLetters;
    data["lines"] = store.lines();
    data["pictures"] = store.pictures();
    QString script;
    for (const char* name : {"dom", "words", "pictures", "solid", "work", "checks", "drawing", "figure", "player",
                             "hand", "toolbar", "board", "tries", "student", "page"})
        script += webResource(QString(name) + ".js");
    // Inside a script element, only these two sequences are markup. They can stand in strings alone, where JSON lets
    // them be spelled otherwise.
    const QString json = QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact))
                             .replace("</", "<\\/")
                             .replace("<!", "\\u003c!");
    const QString title = data["title"].toString();
    const QString page = webResource("page.html")
                             .arg(spokenLanguage().replace('_', '-').toHtmlEscaped(), title.toHtmlEscaped(),
                                  webResource("page.css"), plainPagesOf(title, pages), json, script);
    job.poll();
    return writeFile(path, page.toStdString());
}

} // namespace

Result<void> writeHtml(const Figure& figure, const QString& path, const Job& job) {
    PictureStore store;
    Document fromTheStart = figure.document();
    if (!figure.spec().motion.turntable) fromTheStart.view.step = 0;
    const QString title = figure.spec().title.isEmpty() ? headingOf(fromTheStart.subject).title : figure.spec().title;
    const QJsonObject reel = reelOf(figure.scene(), fromTheStart, figure.spec(), kStoryBytes, store, job).fields;
    const WebPage page{{{"title", title.toHtmlEscaped()},
                        {"text", htmlOf(toQString(fromTheStart.subject.note))},
                        {"hint", ""},
                        {"question", ""},
                        {"id", ""},
                        {"reel", reel}},
                       store.addressOf(reel["frames"].toArray().last()["picture"].toInt())};
    return writeWebPage({{"id", ""}, {"store", ""}, {"title", title}, {"sources", QJsonArray()}}, {page},
                        *figure.spec().theme, store, path, job);
}

Result<void> writeLessonPage(const Lesson& unnamed, const FigureSpec& spec, const QString& path, const Job& job) {
    const Lesson lesson = withIds(unnamed);
    PictureStore store;
    const Result<std::vector<WebPage>> pages = webPagesOf(lesson, spec, store, job);
    if (!pages) return failureOf(pages);
    QJsonArray sources;
    for (const std::string& source : lesson.sources)
        sources << toQString(source);
    // What was practiced, with its answers shown, must not turn up as homework.
    const bool hasHomework = std::any_of(lesson.pages.begin(), lesson.pages.end(),
                                         [&](const LessonPage& page) { return rulesOn(lesson, page).isHomework; });
    return writeWebPage(
        {{"id", toQString(lesson.id)},
         {"store", (hasHomework ? "dominoscope/homework/" : "dominoscope/practice/") + toQString(lesson.id)},
         {"title", plainOf(toQString(lesson.title))},
         {"savedTitle", toQString(lesson.title)},
         {"sources", sources}},
        *pages, *spec.theme, store, path, job);
}

} // namespace dominoscope::app
