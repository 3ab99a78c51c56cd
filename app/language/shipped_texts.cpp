#include "app/language/shipped_texts.h"

#include "app/language/language.h"

namespace dominoscope::app {

namespace {

constexpr const char* kExamplesContext = "Examples";

std::string contextOfLesson(const std::string& englishTitle) {
    return "Lesson: " + englishTitle;
}

bool isKnown(const std::string& context, const std::string& text) {
    return !translationOf(context.c_str(), text.c_str()).isEmpty();
}

std::string within(const std::string& context, const std::string& text) {
    const QString translated = translationOf(context.c_str(), text.c_str());
    return translated.isEmpty() ? text : translated.toStdString();
}

void translate(const std::string& context, Annotations& annotations) {
    for (Annotation& annotation : annotations)
        annotation.text = within(context, annotation.text);
}

void translate(const std::string& context, Subject& subject) {
    subject.title = within(context, subject.title);
    subject.note = within(context, subject.note);
    translate(context, subject.annotations);
}

} // namespace

Lesson inSpokenLanguage(Lesson lesson) {
    const std::string context = contextOfLesson(lesson.title);
    if (lesson.id != familyOf(lesson.id) || !isKnown(context, lesson.summary)) return lesson;
    const auto reword = [&](std::string& text) { text = within(context, text); };
    const auto rewordAndRemember = [&](std::string& text) {
        const std::string english = text;
        reword(text);
        if (text != english) lesson.originals[text] = english;
    };
    rewordAndRemember(lesson.title);
    reword(lesson.summary);
    for (std::string& source : lesson.sources)
        reword(source);
    for (LessonPage& page : lesson.pages) {
        rewordAndRemember(page.title);
        reword(page.text);
        reword(page.hint);
        translate(context, page.document.subject);
        if (page.reason) {
            reword(page.reason->text);
            translate(context, page.reason->annotations);
        }
        if (!page.task) continue;
        for (Choice& choice : page.task->choices) {
            rewordAndRemember(choice.text);
            reword(choice.reply);
        }
    }
    return lesson;
}

Subject inSpokenLanguage(Subject subject) {
    if ((subject.title.empty() || isKnown(kExamplesContext, subject.title)) && isKnown(kExamplesContext, subject.note))
        translate(kExamplesContext, subject);
    return subject;
}

QString lessonText(const QString& englishTitle, const QString& text) {
    return QString::fromStdString(within(contextOfLesson(englishTitle.toStdString()), text.toStdString()));
}

QString exampleText(const QString& text) {
    return QString::fromStdString(within(kExamplesContext, text.toStdString()));
}

} // namespace dominoscope::app
