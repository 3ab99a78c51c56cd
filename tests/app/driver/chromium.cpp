#include "tests/app/driver/chromium.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include <array>
#include <utility>

namespace dominoscope::testing {

Chromium::Chromium(QSize screen, bool touch, const QString& folder) : screen_(screen), touch_(touch) {
    // Chromium takes commands on descriptor 3 and answers on 4. Its sandbox does not start as root or in a container.
    process_.start("sh", {"-c", "exec chromium \"$@\" 3<&0 4>&1 >/dev/null 2>&1", "sh", "--headless", "--no-sandbox",
                          "--disable-gpu", "--disable-dev-shm-usage", "--remote-debugging-pipe",
                          "--disable-smooth-scrolling", "--disable-background-networking", "--disable-component-update",
                          "--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server",
                          "--user-data-dir=" + profile_.path()});
    call("Browser.setDownloadBehavior", {{"behavior", "allow"}, {"downloadPath", folder}});
    openTab();
}

QString Chromium::openTab() {
    QString left = std::exchange(session_, {});
    const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"].toString();
    for (const char* domain : {"Page.enable", "Runtime.enable", "Log.enable", "Network.enable"})
        call(domain);
    call("Emulation.setDeviceMetricsOverride",
         {{"width", screen_.width()}, {"height", screen_.height()}, {"deviceScaleFactor", 1}, {"mobile", touch_}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", touch_}});
    return left;
}

void Chromium::switchTo(const QString& tab) {
    session_ = tab;
    call("Page.bringToFront");
}

void Chromium::turnScriptsOff() {
    call("Emulation.setScriptExecutionDisabled", {{"value", true}});
}

Chromium::~Chromium() {
    process_.closeWriteChannel();
    if (!process_.waitForFinished(20'000)) process_.kill();
}

QJsonObject Chromium::nextMessage() {
    while (!unread_.contains('\0')) {
        if (!process_.waitForReadyRead(120'000)) qFatal("Chromium does not answer");
        unread_ += process_.readAllStandardOutput();
    }
    const QByteArray text = unread_.left(unread_.indexOf('\0'));
    unread_.remove(0, text.size() + 1);
    const QJsonDocument message = QJsonDocument::fromJson(text);
    const QString method = message["method"].toString();
    const QString address = message["params"]["request"]["url"].toString();
    loaded_ = loaded_ || method == "Page.loadEventFired";
    if (method == "Runtime.exceptionThrown" || message["params"]["entry"]["level"] == "error" ||
        (method == "Network.requestWillBeSent" &&
         !QStringList{"file", "data", "blob"}.contains(address.section(':', 0, 0))))
        troubles << text.left(600);
    return message.object();
}

QJsonObject Chromium::call(const QString& method, const QJsonObject& parameters) {
    QJsonObject command{{"id", ++calls_}, {"method", method}, {"params", parameters}};
    if (!session_.isEmpty()) command["sessionId"] = session_;
    process_.write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\0');
    while (true) {
        const QJsonObject message = nextMessage();
        if (message["id"] != calls_) continue;
        if (message.contains("error") || message["result"].toObject().contains("exceptionDetails"))
            troubles << QJsonDocument(message).toJson().left(600);
        return message["result"].toObject();
    }
}

void Chromium::load(const QString& method, const QJsonObject& parameters) {
    evaluate("0");
    loaded_ = false;
    call(method, parameters);
    while (!loaded_)
        nextMessage();
}

void Chromium::open(const QString& file) {
    load("Page.navigate", {{"url", QUrl::fromLocalFile(file).toString()}});
}

void Chromium::reload() {
    load("Page.reload", {});
}

QJsonValue Chromium::evaluate(const QString& expression) {
    return call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}})
        .value("result")["value"];
}

void Chromium::stroke(const QList<QPointF>& points) {
    for (int at = 0; at <= points.size(); ++at) {
        const int phase = at == 0 ? 0 : (at < points.size() ? 1 : 2);
        const QPointF point = points.value(at, points.back());
        const QJsonArray fingers =
            phase == 2 ? QJsonArray() : QJsonArray{QJsonObject{{"x", point.x()}, {"y", point.y()}}};
        if (touch_)
            call("Input.dispatchTouchEvent",
                 {{"type", std::array{"touchStart", "touchMove", "touchEnd"}[phase]}, {"touchPoints", fingers}});
        else
            call("Input.dispatchMouseEvent",
                 {{"type", std::array{"mousePressed", "mouseMoved", "mouseReleased"}[phase]},
                  {"x", point.x()},
                  {"y", point.y()},
                  {"button", "left"},
                  {"buttons", phase == 2 ? 0 : 1},
                  {"clickCount", 1}});
    }
    evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
}

void Chromium::press(const QString& key) {
    // The browser's own use of a key goes by its code and its text.
    static const QHash<QString, int> kCodes{{"Tab", 9}, {"Enter", 13}, {" ", 32}, {"PageDown", 34}};
    const QString text = key == "Enter" ? "\r" : (key.size() == 1 ? key : "");
    for (const char* phase : {"keyDown", "keyUp"})
        call("Input.dispatchKeyEvent",
             {{"type", phase}, {"key", key}, {"text", text}, {"windowsVirtualKeyCode", kCodes.value(key)}});
}

QImage Chromium::screenshot() {
    evaluate("Promise.all(Array.from(document.images, (image) => image.decode())).then(() => 0)");
    return QImage::fromData(QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
}

} // namespace dominoscope::testing
