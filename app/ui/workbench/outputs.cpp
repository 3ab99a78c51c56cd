#include "app/ui/workbench/outputs.h"

#include "app/language/phrases.h"

#include <QMessageBox>
#include <QPushButton>
#include <QStatusBar>

namespace dominoscope::app {

void Outputs::start(const QString& doing, const QString& target, std::function<Result<void>(const Job&)> write) {
    auto* runner = new JobRunner(this);
    jobs_.watch(runner);
    runner->start(doing, std::move(write), [this, target](const Result<void>& written) {
        if (written)
            window_.statusBar()->showMessage(tr("Wrote %1").arg(target), 6000);
        else
            banner_.complain(messageOf(written.error(), target));
        emit ended(!written);
    });
    connect(runner, &JobRunner::busyChanged, runner, &QObject::deleteLater);
}

bool Outputs::isBusy() const {
    const QList<JobRunner*> runners = findChildren<JobRunner*>();
    return std::any_of(runners.begin(), runners.end(), [](const JobRunner* runner) { return runner->busy(); });
}

bool Outputs::mayQuit() {
    if (!isBusy()) return true;
    QMessageBox box(QMessageBox::Information, tr("Still writing"),
                    tr("An export is still being written. Dominoscope will quit when it is done."), QMessageBox::Cancel,
                    &window_);
    const QPushButton* abandon = box.addButton(tr("Quit without it"), QMessageBox::DestructiveRole);
    bool allWritten = false;
    connect(this, &Outputs::ended, &box, [&](bool failed) {
        allWritten = !failed && !isBusy();
        if (failed || allWritten) box.done(0);
    });
    box.exec();
    return allWritten || box.clickedButton() == abandon;
}

} // namespace dominoscope::app
