#include "app/workspace/kept_tries.h"

#include "app/language/phrases.h"

#include <QCryptographicHash>
#include <QSettings>

namespace dominoscope::app {

namespace {

QString digestOf(const std::string& text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1).toHex();
}

QString groupOf(const std::string& lessonId) {
    return "progress/" + digestOf(lessonId);
}

bool isWritten(QSettings& settings) {
    settings.sync();
    return settings.status() == QSettings::NoError;
}

} // namespace

QString KeptTries::keyOf(const std::string& page, const std::string& question) const {
    return groupOf(lesson_.id) + "/" + digestOf(page + "|" + question.substr(0, question.find('-')));
}

PageTry KeptTries::at(const LessonPage& page, const std::string& question) const {
    const QSettings settings;
    const QString key = keyOf(page.id, question);
    QString text = unwritten_.value(key, settings.value(key).toString());
    // Release 1.1 kept them by title. They may be another lesson's too, so they are hidden and never erased.
    if (text.isEmpty() && !settings.contains(groupOf(lesson_.id) + "/afresh"))
        text = settings.value("tries/" + digestOf(lesson_.title) + "/" + toQString(question)).toString();
    const Result<HandIn> kept = readHandIn(text.toStdString());
    PageTry tried = kept && attemptOf(kept->tries.front(), page) ? kept->tries.front() : PageTry();
    tried.question = question;
    tried.page = page.id;
    return tried;
}

bool KeptTries::keep(PageTry tried) {
    if (tried.work && tried.work->board().cellCount() > kMaxTaskCells) tried.work.reset();
    const QString key = keyOf(tried.page, tried.question);
    unwritten_[key] = toQString(writeHandIn({{}, {}, {std::move(tried)}}));
    QSettings settings;
    for (auto each = unwritten_.cbegin(); each != unwritten_.cend(); ++each)
        settings.setValue(each.key(), each.value());
    if (isWritten(settings)) unwritten_.clear();
    return unwritten_.isEmpty();
}

bool KeptTries::forget() {
    unwritten_.clear();
    QSettings settings;
    settings.remove(groupOf(lesson_.id));
    settings.setValue(groupOf(lesson_.id) + "/afresh", true);
    return isWritten(settings);
}

void KeptTries::copyFrom(const std::string& lessonId) {
    QSettings from;
    from.beginGroup(groupOf(lessonId));
    QSettings to;
    to.beginGroup(groupOf(lesson_.id));
    for (const QString& key : from.allKeys())
        to.setValue(key, from.value(key));
}

int KeptTries::place() const {
    const QSettings settings;
    return settings.value(groupOf(lesson_.id) + "/page", settings.value("lessons/" + digestOf(lesson_.title))).toInt();
}

void KeptTries::setPlace(int page) {
    QSettings().setValue(groupOf(lesson_.id) + "/page", page);
}

} // namespace dominoscope::app
