#pragma once

#include "app/scene/scene.h"

#include <QWidget>

#include <map>

namespace dominoscope::testing {

/// Reads what is on screen, and notes each text that is cut off or was left in English.
class Proofreader {
public:
    /// English can be told only from a language that has no plain letters.
    explicit Proofreader(bool findsEnglish) : findsEnglish_(findsEnglish) {}

    /// Said with each fault that is found from now on.
    QString place;

    void read(const QString& text);
    /// With all that is visible in it, and its actions.
    void read(const QWidget& window);
    /// Its caption, its legend, what is under the pointer, and each text that it draws into `area`.
    void read(const app::Scene& scene, const app::Frame& frame, const QRectF& area);

    /// One a line. They are then forgotten.
    [[nodiscard]] QString takeFaults();

private:
    void readOwnTexts(const QWidget& widget);
    void note(const QString& fault, const QString& text);

    bool findsEnglish_;
    std::map<QString, QString> faults_;
};

} // namespace dominoscope::testing
