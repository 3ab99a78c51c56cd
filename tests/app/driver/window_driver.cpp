#include "tests/app/driver/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>

namespace dominoscope::testing {

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0) qFatal("cannot write %s", qPrintable(name));
    return file.fileName();
}

QByteArray Folder::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Folder::Run Folder::runTool(const QString& program, const QStringList& arguments, const QByteArray& input) const {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("PATH", QFileInfo(DOMINOSCOPE_PROGRAM).path() + ":" + environment.value("PATH"));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(300'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, {}, process.errorString().toUtf8()};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

WindowDriver::WindowDriver(const QString& source, const QString& recoveryFolder)
    : window(recoveryFolder.isEmpty() ? path("recovery") : recoveryFolder) {
    window.resize(1200, 760);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, 60'000)) qFatal("the window did not open");
    if (source.isEmpty())
        settle();
    else
        open(source);
}

WindowDriver::~WindowDriver() {
    QSettings().clear();
}

void WindowDriver::settle() {
    if (!QTest::qWaitFor([this] { return !window.isBusy(); }, 120'000)) qFatal("a job does not end");
    QTest::qWait(1);
}

QStringList WindowDriver::yours() {
    const auto& list = find<Sidebar>("sidebar");
    QStringList rows;
    for (int row = list.row(list.findItems("Inspect an answer", Qt::MatchExactly).front()) + 1;
         list.item(row)->text() != "LESSONS"; ++row)
        rows << list.item(row)->text();
    return rows;
}

void WindowDriver::pick(const QString& text, bool cross) {
    auto& list = find<Sidebar>("sidebar");
    const QListWidgetItem* item = list.findItems(text, Qt::MatchExactly).value(0);
    if (item == nullptr) qFatal("%s is not in the side list", qPrintable(text));
    for (int above = list.row(item); item->isHidden(); --above) {
        if (!list.isRowHidden(above)) pick(list.item(above)->text());
    }
    list.scrollToItem(item);
    const QRect row = list.visualItemRect(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {cross ? row.right() - 10 : 20, row.center().y()});
    settle();
}

QStringList WindowDriver::answering(QStringList labels, const std::function<void()>& action) {
    QStringList asked;
    QTimer answerer;
    QObject::connect(&answerer, &QTimer::timeout, [&] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box == nullptr) return;
        asked << box->text();
        const QString label = labels.isEmpty() ? "Cancel" : labels.takeFirst();
        for (QAbstractButton* button : box->buttons()) {
            if (button->text().remove('&') == label ||
                (label == "Discard" && box->standardButton(button) == QMessageBox::Discard))
                return button->click();
        }
        qFatal("no button says %s", qPrintable(label));
    });
    answerer.start(1);
    action();
    settle();
    return asked;
}

void WindowDriver::open(const QString& source) {
    window.files().open(source);
    settle();
}

void WindowDriver::paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    trigger("paste");
}

void WindowDriver::trigger(const QString& action) {
    auto& found = find<QAction>(action);
    if (!found.isEnabled()) qFatal("%s is not on offer", qPrintable(action));
    found.trigger();
    settle();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.focusWidget(), key, modifiers);
    settle();
}

void WindowDriver::push(const QString& button) {
    auto& found = find<QAbstractButton>(button);
    if (!found.isVisible()) qFatal("%s is hidden", qPrintable(button));
    found.click();
    settle();
}

void WindowDriver::pushLabeled(const QString& text) {
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->text() != text || !button->isVisible() || !button->inherits("QPushButton")) continue;
        button->click();
        return settle();
    }
    qFatal("no button says %s", qPrintable(text));
}

void WindowDriver::choose(const QString& box, const QString& value) {
    auto& found = find<QComboBox>(box);
    if (found.findData(value) < 0) qFatal("%s is not listed", qPrintable(value));
    found.setCurrentIndex(found.findData(value));
    settle();
}

void WindowDriver::setTask(const QString& label) {
    auto& tasks = find<QComboBox>("page-task");
    const int row = tasks.findText(label, Qt::MatchExactly | Qt::MatchCaseSensitive);
    if (row < 0) qFatal("%s is not offered", qPrintable(label));
    tasks.setCurrentIndex(row);
    settle();
}

QImage WindowDriver::picture() const {
    QImage image = canvas.grab().toImage();
    while (canvas.isRefining()) {
        QTest::qWait(10);
        image = canvas.grab().toImage();
    }
    return image;
}

void WindowDriver::hover(QPointF units) {
    QMouseEvent move(QEvent::MouseMove, pixelOf(units), canvas.mapToGlobal(pixelOf(units)), Qt::NoButton, Qt::NoButton,
                     {});
    QApplication::sendEvent(&canvas, &move);
}

void WindowDriver::click(QPointF units) {
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, pixelOf(units));
    settle();
}

void WindowDriver::drag(Cell from, Cell to) {
    const QPointF end(to.column - 0.5, to.row - 0.5);
    QTest::mousePress(&canvas, Qt::LeftButton, {}, pixelOf({from.column - 0.5, from.row - 0.5}));
    QMouseEvent move(QEvent::MouseMove, pixelOf(end), canvas.mapToGlobal(pixelOf(end)), Qt::NoButton, Qt::LeftButton,
                     {});
    QApplication::sendEvent(&canvas, &move);
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, move.pos());
    settle();
}

namespace {
int channelGap(QRgb one, QRgb other) {
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other)), std::abs(qAlpha(one) - qAlpha(other))});
}
} // namespace

int pixelsLike(const QImage& image, const QColor& color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += channelGap(image.pixel(x, y), color.rgb()) < 8 ? 1 : 0;
    }
    return count;
}

double shareThatDiffers(const QImage& one, const QImage& other) {
    if (one.isNull() || one.size() != other.size()) return 1;
    const auto halved = [](const QImage& image) {
        return image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
            .scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage left = halved(one);
    const QImage right = halved(other);
    double count = 0;
    for (int y = 0; y < left.height(); ++y) {
        for (int x = 0; x < left.width(); ++x)
            count += channelGap(left.pixel(x, y), right.pixel(x, y)) > 60 ? 1 : 0;
    }
    return count / (left.width() * left.height());
}

} // namespace dominoscope::testing
