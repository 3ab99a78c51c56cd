#include "app/input/class_results.h"

#include "app/input/reading.h"
#include "app/language/phrases.h"
#include "app/language/shipped_texts.h"
#include "core/text/text.h"

#include <QDir>
#include <QDirIterator>
#include <QSet>

namespace dominoscope::app {

namespace {

struct HandedFile {
    QString path;
    /// From the folder that was given, since course sites give each student's file the same name.
    QString name;
    Result<HandIn> handIn = HandIn();
};

constexpr int kMostHandedFiles = 5000;

/// Links to folders are not followed.
void addFilesBelow(std::vector<HandedFile>& files, const QDir& folder, const Job& job) {
    QStringList paths;
    for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories);
         each.hasNext() && paths.size() <= kMostHandedFiles;) {
        job.poll();
        paths << each.next();
    }
    paths.sort();
    for (const QString& path : paths)
        files.push_back({path, QDir(folder.absolutePath()).relativeFilePath(QFileInfo(path).absoluteFilePath())});
}

std::vector<Lesson> builtInLessons() {
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/resources/lessons").entryInfoList(QDir::Files))
        lessons.push_back(readText(file.filePath(), false).and_then(readLesson).value());
    return lessons;
}

Result<Lesson> lessonAnsweredIn(const std::vector<HandedFile>& files, std::vector<Lesson> known) {
    for (Lesson& lesson : builtInLessons())
        known.push_back(std::move(lesson));
    const auto votesFor = [&](const Lesson& lesson) {
        return std::count_if(files.begin(), files.end(), [&](const HandedFile& file) {
            return file.handIn && answersLesson(*file.handIn, lesson);
        });
    };
    const auto best = std::max_element(known.begin(), known.end(), [&](const Lesson& one, const Lesson& other) {
        return votesFor(one) < votesFor(other);
    });
    if (votesFor(*best) > 0) return *best;
    const auto whole =
        std::find_if(files.begin(), files.end(), [](const HandedFile& file) { return file.handIn.has_value(); });
    if (whole == files.end()) return placedIn(displayName(files.front().path), files.front().handIn.error());
    return refuse(tr("these answer the lesson %1: give its file along with them")
                      .arg(toQString(quote(whole->handIn->lessonTitle)))
                      .toStdString());
}

Result<HandIn> handInAt(const QString& path) {
    if (QFileInfo(path).size() > kMaxHandInBytes)
        return refuseAsTooLarge(tr("it is too large for a hand-in").toStdString());
    return readText(path, false).and_then([](const std::string& text) -> Result<HandIn> {
        if (!isHandIn(text)) return refuse(tr("it is not a hand-in").toStdString());
        return readHandIn(text);
    });
}

} // namespace

Result<ClassResults> readClassResults(const QStringList& paths, std::vector<Lesson> known, const Job& job) {
    std::optional<Lesson> named;
    std::vector<HandedFile> files;
    Marks marks;
    for (const QString& path : paths) {
        job.poll();
        if (QFileInfo(path).isDir()) {
            addFilesBelow(files, QDir(path), job);
        } else if (QFileInfo(path).suffix().toLower() == "dominomarks") {
            Result<Marks> read = readText(path, false).and_then(readMarks);
            if (!read) return placedIn(displayName(path), read.error());
            marks.merge(*read);
        } else if (QFileInfo(path).suffix().toLower() == "dominolesson") {
            if (named) return refuse(tr("give one lesson, not several").toStdString());
            Result<Lesson> lesson = readText(path, false).and_then(readLesson);
            if (!lesson) return placedIn(displayName(path), lesson.error());
            named = std::move(*lesson);
        } else {
            files.push_back({path, QFileInfo(path).fileName()});
        }
    }
    if (std::ssize(files) > kMostHandedFiles)
        return refuseAsTooLarge(tr("there are more than %1 files: give the folder of one class")
                                    .arg(numeral(kMostHandedFiles))
                                    .toStdString());
    QSet<QString> seen;
    std::erase_if(files, [&](const HandedFile& file) {
        const qsizetype before = seen.size();
        seen << QFileInfo(file.path).absoluteFilePath();
        return seen.size() == before;
    });
    if (files.empty()) return refuse(tr("there is no hand-in among these files").toStdString());
    for (HandedFile& file : files) {
        job.poll();
        file.handIn = handInAt(file.path);
    }
    Result<Lesson> lesson = named ? *named : lessonAnsweredIn(files, std::move(known));
    if (!lesson) return failureOf(lesson);

    ClassResults results{inSpokenLanguage(std::move(*lesson)), {}, {}, 0, std::move(marks)};
    Marker marker(results.lesson);
    const auto count = static_cast<double>(files.size());
    for (const HandedFile& file : files) {
        const auto done = static_cast<double>(&file - files.data());
        job.report(done / count);
        Result<StudentResult> student = file.handIn.and_then(
            [&](const HandIn& handIn) { return marker.mark(handIn, job.part(done / count, (done + 1) / count)); });
        if (!student) {
            results.notes << tr("skipped %1").arg(messageOf(student.error(), toQString(displayName(file.path))));
            ++results.skipped;
            continue;
        }
        student->file = file.name.toStdString();
        if (student->name.empty())
            student->name =
                (file.name.contains('/') ? file.name.section('/', 0, 0) : QFileInfo(file.path).completeBaseName())
                    .toStdString();
        if (student->strayAnswers > 0)
            results.notes << file.path + ": " +
                                 plural(student->strayAnswers,
                                        "%1 answer is to a question that the lesson no longer asks",
                                        "%1 answers are to questions that the lesson no longer asks");
        results.students.push_back(std::move(*student));
    }
    std::stable_sort(results.students.begin(), results.students.end(),
                     [](const StudentResult& one, const StudentResult& other) {
                         return toQString(one.name).compare(toQString(other.name), Qt::CaseInsensitive) < 0;
                     });
    return results;
}

} // namespace dominoscope::app
