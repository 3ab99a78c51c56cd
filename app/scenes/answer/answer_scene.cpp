#include "app/scenes/answer/answer_scene.h"

#include "app/scenes/board/board_scene.h"
#include "core/document/source.h"

namespace dominoscope::app {

namespace {

Card answerCard(const Report& report, const CaseReport& shown) {
    const auto wrong = std::count_if(report.cases.begin(), report.cases.end(),
                                     [](const CaseReport& each) { return !each.faults.empty(); });
    Card card{Card::Tone::Good, tr("Accepted")};
    if (!shown.faults.empty()) card = {Card::Tone::Bad, plural(shown.faults.total(), "%1 fault", "%1 faults")};
    const std::vector<Faults::Tally>& tallies = shown.faults.tallies();
    if (std::any_of(tallies.begin(), tallies.end(), [](const Faults::Tally& tally) { return tally.kind.unreadable; }))
        card.lines << tr("A judge could not read this answer. It is drawn as far as it can be read.");
    if (wrong == 0) {
        card.lines << tr("The answer keeps every rule.");
    } else if (report.cases.size() > 1) {
        const QString number = numeral(&shown - report.cases.data() + 1);
        if (shown.faults.empty())
            card = {Card::Tone::Bad,
                    tr("Case %1 fails").arg(numeral(report.firstFailure() + 1)),
                    {tr("Case %1, shown here, is right.").arg(number)}};
        else
            card.headline = tr("%1 in case %2").arg(card.headline, number);
        card.lines << tr("Wrong cases: %1 of %2.").arg(numeral(wrong), numeral(std::ssize(report.cases)));
    }
    return card;
}

} // namespace

SceneResult answerScene(const Document& document, const Construction& construction, const Job& job) {
    const JudgedAnswer& judged = *document.subject.as<JudgedAnswer>();
    const Result<Report> report = reportOn(judged, job.part(0, 0.7));
    if (!report) return failureOf(report);
    const CaseReport& shown =
        report->cases[std::clamp<std::int64_t>(judged.judgeCase.number, 1, std::ssize(report->cases)) - 1];
    SceneResult made = construction.inspect(shown, document.view.settings, job.part(0.7, 1));
    if (!made) return made;
    Scene& scene = **made;
    scene.card = answerCard(*report, shown);
    scene.counts = {};
    for (const CaseReport& each : report->cases)
        scene.inspection.cases.push_back({each.faults.total(), each.firstLine});
    if (auto* flat = dynamic_cast<BoardScene*>(&scene)) {
        const QPointF middle(flat->board().columns() / 2.0, flat->board().rows() / 2.0);
        for (const Fault& fault : shown.faults.kept()) {
            const Place& place = fault.place;
            flat->faults.push_back({place.row, place.column});
            scene.inspection.findings.push_back({sentence(fault.why()), place.line});
            if (place.row >= 0 || place.column >= 0)
                scene.inspection.findings.back().place =
                    QVector3D(scene.layout().centerOf({std::max(place.row, 0), std::max(place.column, 0)}) - middle);
        }
    }
    return made;
}

} // namespace dominoscope::app
