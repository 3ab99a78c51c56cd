#include "app/workspace/kept_marks.h"

#include "app/language/phrases.h"

#include <QSettings>

namespace dominoscope::app {

namespace {

QString marksGroupOf(const Lesson& lesson) {
    return "marks/" + toQString(hashOf(familyOf(lesson.id)));
}

} // namespace

Marks keptMarks(const Lesson& lesson) {
    QSettings settings;
    settings.beginGroup(marksGroupOf(lesson));
    Marks marks;
    for (const QString& key : settings.childKeys()) {
        const QStringList parts = settings.value(key).toStringList();
        marks[key.toStdString()] = {parts.value(0).toStdString(), parts.value(1).toStdString()};
    }
    return marks;
}

bool keepMarks(const Lesson& lesson, const Marks& marks) {
    QSettings settings;
    settings.beginGroup(marksGroupOf(lesson));
    for (const auto& [key, remark] : marks) {
        if (remark.empty())
            settings.remove(toQString(key));
        else
            settings.setValue(toQString(key), QStringList{toQString(remark.mark), toQString(remark.comment)});
    }
    settings.sync();
    return settings.status() == QSettings::NoError;
}

} // namespace dominoscope::app
