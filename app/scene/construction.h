#pragma once

#include "app/scene/scene.h"
#include "core/problems/report.h"

namespace dominoscope::app {

/// How the window shows one of the core's problems.
struct Construction {
    /// The problem's name in the core.
    std::string_view name;
    QString title;
    QString blurb;
    /// The source name that the side list opens.
    std::string_view firstSource;
    SceneResult (*build)(const Document& document, const Job& job);
    /// Draws anyone's answer, right or wrong, and lists its faults as findings.
    SceneResult (*inspect)(const CaseReport& report, const Settings& settings, const Job& job);
    /// What is shown, as the judge takes it. Null where that is the text of its board.
    std::string (*judgeOutput)(const Document& document) = nullptr;
};

} // namespace dominoscope::app
