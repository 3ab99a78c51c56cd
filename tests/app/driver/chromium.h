#pragma once

#include "tests/app/driver/browser.h"

#include <QProcess>
#include <QTemporaryDir>

namespace dominoscope::testing {

/// Without a network, worked through its DevTools pipe.
class Chromium final : public Browser {
public:
    /// With `touch`, it is a phone. Downloads land in `folder`.
    Chromium(QSize screen, bool touch, const QString& folder);
    ~Chromium() override;

    void open(const QString& file) override;
    void reload() override;
    QJsonValue evaluate(const QString& expression) override;
    void stroke(const QList<QPointF>& points) override;
    void press(const QString& key) override;
    [[nodiscard]] QImage screenshot() override;

    /// Goes on in a new tab, and gives the name of the one that it left.
    QString openTab();
    void switchTo(const QString& tab);
    void turnScriptsOff();

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    QJsonObject nextMessage();
    void load(const QString& method, const QJsonObject& parameters);

    QTemporaryDir profile_;
    QProcess process_;
    QByteArray unread_;
    QString session_;
    int calls_ = 0;
    QSize screen_;
    bool touch_;
    bool loaded_ = false;
};

} // namespace dominoscope::testing
