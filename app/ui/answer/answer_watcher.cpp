#include "app/ui/answer/answer_watcher.h"

#include "app/input/reading.h"

namespace dominoscope::app {

AnswerWatcher::AnswerWatcher(const Workbench& bench) : bench_(bench) {
    settling_.setSingleShot(true);
    settling_.setInterval(150);
    const auto settle = [this] {
        if (!settling_.isActive()) settling_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, settle);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this, settle] {
        const qsizetype watched = watcher_.files().size();
        watch();
        if (watcher_.files().size() > watched) settle();
    });
    connect(&settling_, &QTimer::timeout, this, &AnswerWatcher::reload);
    // The files may have changed while another document was active.
    connect(&bench_.document, &ActiveDocument::switched, this, [this, settle] {
        reading_.cancel();
        emit verdictOutdated({});
        watch();
        if (bench_.document.subject().is<JudgedAnswer>()) settle();
    });
    bench_.jobs.watch(&reading_);
}

void AnswerWatcher::setOn(bool on) {
    on_ = on;
    settling_.start();
}

void AnswerWatcher::watch() {
    const Origin& origin = bench_.workspace.active().origin();
    watchOnly(watcher_, {origin.input.path, origin.answer.path});
}

void AnswerWatcher::putOff(const QString& why, const std::vector<Banner::Choice>& choices) {
    bench_.banner.tell(why, choices);
    emit verdictOutdated(tr("The picture is of an earlier answer."));
}

void AnswerWatcher::show(const Subject& subject) {
    bench_.banner.hide();
    emit verdictOutdated({});
    if (subject == bench_.document.subject()) return;
    const Scene& scene = *bench_.document.scene();
    View view = bench_.document.view();
    if (view.step >= scene.stepCount()) view.step = kLastStep;
    // The view that showed one fault has nothing to do with the next answer's faults.
    if (const int fault = setting::kFault.in(view.settings);
        fault >= 1 && fault <= std::ssize(scene.inspection.findings))
        std::erase_if(view.settings, [&](const auto& each) {
            return scene.inspection.findings[fault - 1].settings.contains(each.first);
        });
    reset(view.settings, ResetBy::Edit);
    OpenDocument& open = bench_.workspace.active();
    if (!open.path().isEmpty()) open.history().resetClean();
    open.editor().restart({subject, view});
    bench_.say(tr("Reloaded %1").arg(open.origin().answer.name));
}

void AnswerWatcher::reload() {
    watch();
    const auto* shown = bench_.document.subject().as<JudgedAnswer>();
    const Origin& origin = bench_.workspace.active().origin();
    if (!on_ || shown == nullptr || (origin.input.path.isEmpty() && origin.answer.path.isEmpty())) return;
    struct Reloaded {
        Subject subject;
        bool endsEarly = false;
    };
    reading_.start(
        tr("Reloading"),
        [origin, before = *shown](const Job& job) -> Result<Reloaded> {
            const auto fresh = [](const QString& path, const SharedText& held) {
                return path.isEmpty()
                           ? held
                           : readText(path, false).map([](std::string text) { return SharedText(std::move(text)); });
            };
            const Result<SharedText> input = fresh(origin.input.path, before.judgeCase.input);
            const Result<SharedText> answer = fresh(origin.answer.path, before.text);
            if (!input || !answer) return failureOf(input ? answer : input);
            if (*input == before.judgeCase.input &&
                (*answer == before.text || (answer->empty() && before.text.view() == "\n")))
                return Reloaded{{before}};
            Result<Subject> subject = answerSubject(*input, *answer, 0, job);
            if (!subject) return failureOf(subject);
            JudgedAnswer& now = *subject->as<JudgedAnswer>();
            const bool caseIsGone = before.judgeCase.number > now.judgeCase.count;
            now.judgeCase.number = std::min(before.judgeCase.number, now.judgeCase.count);
            return reportOn(now, job).map([&](const Report& report) {
                return Reloaded{*subject, report.cases[now.judgeCase.number - 1].faults.has(kShortAnswer) ||
                                              (caseIsGone && input->empty())};
            });
        },
        [this, caseNumber = shown->judgeCase.number](const Result<Reloaded>& reloaded) {
            if (caseNumber != bench_.document.subject().judgeCase().number) return reload();
            if (!reloaded)
                return putOff(tr("The file cannot be judged just now (%1). This is the last answer that could be.")
                                  .arg(messageOf(reloaded.error())));
            if (!reloaded->endsEarly) return show(reloaded->subject);
            putOff(tr("The file ends early, and may still be being written. This is the answer from before."),
                   {{tr("Show it anyway"), [this, subject = reloaded->subject] { show(subject); }}});
        });
}

} // namespace dominoscope::app
