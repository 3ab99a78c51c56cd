#include "tests/app/driver/browser.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QThread>
#include <QUrl>

#include <functional>

namespace dominoscope::testing {

namespace {

constexpr int kBrowserPatience = 120'000;

void waitForBrowser(const char* what, const std::function<bool()>& isReady) {
    QElapsedTimer waited;
    for (waited.start(); !isReady(); QThread::msleep(50)) {
        if (waited.elapsed() > kBrowserPatience) qFatal("%s does not start", what);
    }
}

bool connectsOnLoopback(QTcpSocket& socket, quint16 port) {
    socket.abort();
    socket.connectToHost(QHostAddress::LocalHost, port);
    return socket.waitForConnected(kBrowserPatience);
}

QByteArray readOnFrom(QTcpSocket& socket) {
    if (socket.bytesAvailable() == 0 && !socket.waitForReadyRead(kBrowserPatience))
        qFatal("the browser does not answer");
    return socket.readAll();
}

/// Speaks the W3C's WebDriver. Two browsers differ only in how a command reaches them.
class WebDriver : public Browser {
public:
    void open(const QString& file) override {
        send("Navigate", "/url", {{"url", QUrl::fromLocalFile(file).toString()}});
        watch();
    }
    void reload() override {
        send("Refresh", "/refresh", {});
        watch();
    }

    QJsonValue evaluate(const QString& expression) override {
        // Only a script of the page itself sees the page's constants.
        const QJsonValue outcome =
            send("ExecuteScript", "/execute/sync",
                 {{"script", "const script = document.createElement('script'); script.textContent = arguments[0]; "
                             "document.head.append(script); script.remove(); "
                             "return [document.body.dataset.outcome, document.body.dataset.thrown];"},
                  {"args", QJsonArray{"document.body.dataset.outcome = JSON.stringify([" + expression + "]);"}}});
        if (const QString thrown = outcome[1].toString(); !thrown.isEmpty() && !troubles.contains(thrown))
            troubles << thrown;
        return QJsonDocument::fromJson(outcome[0].toString().toUtf8())[0];
    }

    void stroke(const QList<QPointF>& points) override {
        QJsonArray actions;
        for (const QPointF point : points) {
            actions << QJsonObject{
                {"type", "pointerMove"}, {"x", qRound(point.x())}, {"y", qRound(point.y())}, {"duration", 0}};
            if (actions.size() == 1) actions << QJsonObject{{"type", "pointerDown"}, {"button", 0}};
        }
        actions << QJsonObject{{"type", "pointerUp"}, {"button", 0}};
        perform("pointer", actions);
    }

    void press(const QString& key) override {
        static const QHash<QString, QString> kCodes{
            {"Tab", "\uE004"},       {"Enter", "\uE006"},   {"PageDown", "\uE00F"},   {"Home", "\uE011"},
            {"ArrowLeft", "\uE012"}, {"ArrowUp", "\uE013"}, {"ArrowRight", "\uE014"}, {"ArrowDown", "\uE015"}};
        const QString code = kCodes.value(key, key);
        perform("key",
                {QJsonObject{{"type", "keyDown"}, {"value", code}}, QJsonObject{{"type", "keyUp"}, {"value", code}}});
    }

    [[nodiscard]] QImage screenshot() override {
        return QImage::fromData(
            QByteArray::fromBase64(send("TakeScreenshot", "/screenshot", {{"full", false}}).toString().toLatin1()));
    }

protected:
    /// A command by Marionette's name and by its path.
    virtual QJsonValue send(const QString& name, const QString& path, const QJsonObject& parameters) = 0;

    /// In a home of its own.
    void start(const QString& program, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(name, home_.path());
        environment.insert("GSETTINGS_BACKEND", "memory");
        environment.insert("NO_AT_BRIDGE", "1");
        process_.setProcessEnvironment(environment);
        process_.setStandardOutputFile(QProcess::nullDevice());
        process_.setStandardErrorFile(QProcess::nullDevice());
        process_.start(program, arguments);
        if (!process_.waitForStarted(kBrowserPatience)) qFatal("%s is not installed", qPrintable(program));
    }
    void stop() {
        process_.terminate();
        if (!process_.waitForFinished(20'000)) process_.kill();
    }
    [[nodiscard]] QString home() const { return home_.path(); }

private:
    void watch() { evaluate("addEventListener('error', (event) => (document.body.dataset.thrown = event.message))"); }
    void perform(const char* device, const QJsonArray& actions) {
        send("PerformActions", "/actions",
             {{"actions", QJsonArray{QJsonObject{{"type", device}, {"id", device}, {"actions", actions}}}}});
    }

    QTemporaryDir home_;
    QProcess process_;
};

/// Debian has no geckodriver, so this talks to Firefox's own Marionette.
class Firefox final : public WebDriver {
public:
    Firefox(QSize screen, const QString& folder) {
        const QJsonObject preferences{{"marionette.port", 0},
                                      {"network.dns.disabled", true},
                                      {"network.proxy.type", 0},
                                      {"network.trr.mode", 5},
                                      {"network.captive-portal-service.enabled", false},
                                      {"network.connectivity-service.enabled", false},
                                      {"general.smoothScroll", false},
                                      {"browser.download.folderList", 2},
                                      {"browser.download.dir", folder},
                                      {"browser.download.alwaysOpenPanel", false}};
        QFile settings(home() + "/user.js");
        if (!settings.open(QIODevice::WriteOnly)) qFatal("Firefox's profile cannot be written");
        for (const QString& name : preferences.keys())
            settings.write(
                "user_pref(" +
                QJsonDocument(QJsonArray{name, preferences[name]}).toJson(QJsonDocument::Compact).mid(1).chopped(1) +
                ");\n");
        settings.close();
        start("firefox-esr", {"--headless", "--marionette", "--no-remote", "--profile", home(), "about:blank"});
        waitForBrowser("Firefox", [&] {
            QFile port(home() + "/MarionetteActivePort");
            return port.open(QIODevice::ReadOnly) && port.size() > 0 &&
                   connectsOnLoopback(socket_, port.readAll().trimmed().toUShort());
        });
        nextMessage();
        call("WebDriver:NewSession", {});
        call("WebDriver:SetWindowRect", {{"width", screen.width()}, {"height", screen.height()}});
    }
    ~Firefox() override { stop(); }

private:
    QJsonDocument nextMessage() {
        const auto start = [&] { return unread_.indexOf(':') + 1; };
        const auto length = [&] { return unread_.left(start() - 1).toInt(); };
        while (start() == 0 || unread_.size() < start() + length())
            unread_ += readOnFrom(socket_);
        const QByteArray text = unread_.mid(start(), length());
        unread_.remove(0, start() + text.size());
        return QJsonDocument::fromJson(text);
    }

    QJsonValue call(const QString& name, const QJsonObject& parameters) {
        const QByteArray text = QJsonDocument(QJsonArray{0, ++calls_, name, parameters}).toJson(QJsonDocument::Compact);
        socket_.write(QByteArray::number(text.size()) + ':' + text);
        const QJsonDocument reply = nextMessage();
        if (!reply[2].isNull()) troubles << name + ": " + reply[2]["message"].toString();
        return reply[3]["value"];
    }

    QJsonValue send(const QString& name, const QString& /*path*/, const QJsonObject& parameters) override {
        return call("WebDriver:" + name, parameters);
    }

    QTcpSocket socket_;
    QByteArray unread_;
    int calls_ = 0;
};

class WebKit final : public WebDriver {
public:
    explicit WebKit(QSize screen) {
        QTcpServer spare;
        spare.listen(QHostAddress::LocalHost);
        port_ = spare.serverPort();
        spare.close();
        start("WebKitWebDriver", {"--host=127.0.0.1", "--port=" + QString::number(port_)});
        QTcpSocket socket;
        waitForBrowser("WebKit", [&] { return connectsOnLoopback(socket, port_); });
        session_ = "/session/" + request("POST", "/session", {{"capabilities", QJsonObject()}})["sessionId"].toString();
        request("POST", session_ + "/window/rect", {{"width", screen.width()}, {"height", screen.height()}});
    }
    ~WebKit() override {
        request("DELETE", session_, {});
        stop();
    }

private:
    QJsonValue request(const QByteArray& method, const QString& path, const QJsonObject& parameters) {
        QTcpSocket socket;
        if (!connectsOnLoopback(socket, port_)) qFatal("WebKit's driver is gone");
        const QByteArray body = method == "POST" ? QJsonDocument(parameters).toJson(QJsonDocument::Compact) : "";
        socket.write(method + " " + path.toUtf8() + " HTTP/1.0\r\nHost: 127.0.0.1\r\nContent-Length: " +
                     QByteArray::number(body.size()) + "\r\n\r\n" + body);
        QByteArray reply;
        QJsonDocument parsed;
        while (parsed.isNull()) {
            reply += readOnFrom(socket);
            parsed = QJsonDocument::fromJson(reply.mid(reply.indexOf("\r\n\r\n") + 4));
        }
        QJsonValue value = parsed.object().value("value");
        if (value["error"].isString())
            troubles << path + ": " + value["error"].toString() + value["message"].toString();
        return value;
    }

    QJsonValue send(const QString& /*name*/, const QString& path, const QJsonObject& parameters) override {
        return request(path == "/screenshot" ? "GET" : "POST", session_ + path, parameters);
    }

    quint16 port_ = 0;
    QString session_;
};

} // namespace

std::unique_ptr<Browser> startFirefox(QSize screen, const QString& folder) {
    return std::make_unique<Firefox>(screen, folder);
}

std::unique_ptr<Browser> startWebKit(QSize screen) {
    return std::make_unique<WebKit>(screen);
}

} // namespace dominoscope::testing
