#include "tests/app/driver/calls.h"

#include <QProcess>

namespace dominoscope::testing {

void addCalls(const std::vector<Call>& calls) {
    QTest::addColumn<int>("status");
    QTest::addColumn<QByteArray>("printed");
    for (const Call& call : calls)
        QTest::newRow(call.words) << call.status << call.printed;
}

void checkCall(const Folder& folder) {
    QFETCH(int, status);
    QFETCH(QByteArray, printed);
    const Folder::Run run = folder.run(QProcess::splitCommand(QString(QTest::currentDataTag())));
    QVERIFY2(run.status == status, run.out + run.err);
    const bool isResult = status == 0 && !printed.startsWith("note: ");
    QVERIFY2((isResult ? run.out : run.err).contains(printed), run.out + run.err);
}

} // namespace dominoscope::testing
