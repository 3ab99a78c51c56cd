#include "app/scenes/optima/goal_choice.h"

#include "core/document/settings.h"
#include "core/pieces/words/piece_names.h"
#include "core/questions/best_attempt.h"
#include "core/questions/best_views.h"

namespace dominoscope::app {

pieces::optima::Goal goalOf(const Document& document) {
    using enum pieces::optima::Aim;
    const std::string chosen = setting::kStory.in(document.view.settings);
    if (chosen == story::kPack || chosen == story::kTryPack) return {Pack};
    if (chosen == story::kBlock || chosen == story::kTryBlock) return {Block};
    if (chosen == story::kJam || chosen == story::kTryJam) return {Jam};
    return mixFrom(setting::kMix.in(document.view.settings), trayOf(document.subject));
}

Control mixControl(const pieces::Tray& tray, pieces::optima::Goal chosen) {
    using enum pieces::optima::Aim;
    const std::vector<int> firstTwins = pieces::firstTwinsOf(tray);
    std::vector<Control::Option> options;
    for (int piece = pieces::optima::kAllPieces; piece < tray.count(); ++piece) {
        if (piece >= 0 && firstTwins[piece] != piece) continue;
        const QString counted = piece < 0 ? tr("pieces in all") : toQString(pieces::pluralOf(tray, piece));
        options.push_back({mixWordFor(tray, {Fewest, piece}), tr("Fewest %1").arg(counted)});
        options.push_back({mixWordFor(tray, {Most, piece}), tr("Most %1").arg(counted)});
    }
    return Control::choice(setting::kMix, tr("Best is"), tr("What a tiling should have the most or the fewest of"),
                           options)
        .in(Control::Group::Subject)
        .usually(mixWordFor(tray, chosen));
}

} // namespace dominoscope::app
