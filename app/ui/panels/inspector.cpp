#include "app/ui/panels/inspector.h"

#include "app/scenes/catalog.h"
#include "app/ui/widgets/look.h"

namespace dominoscope::app {

Inspector::Inspector(ActiveDocument& document, QWidget* tray, QWidget* answers)
    : document_(document), title_(plainLabel({}, 1.45, true)), blurb_(softLabel()), card_(new CardView),
      count_(new CountLine(document)), panels_{new ControlPanel(document, Control::Group::Subject),
                                               new ControlPanel(document, Control::Group::Story),
                                               new ControlPanel(document, Control::Group::Show, tr("Show")),
                                               new ControlPanel(document, Control::Group::Hand)},
      legend_(new LegendView) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    card_->setObjectName("verdict");
    card_->addFooter(count_);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(16, 14, 14, 12);
    layout->setSpacing(11);
    for (QWidget* widget : std::initializer_list<QWidget*>{title_, blurb_, panels_[0], tray, panels_[3], card_, answers,
                                                           panels_[1], panels_[2], legend_})
        layout->addWidget(widget);
    layout->addStretch(1);
    setWidget(content);
    connect(&document_, &ActiveDocument::sceneChanged, this, &Inspector::refresh);
    connect(&document_, &ActiveDocument::viewChanged, this, &Inspector::refreshView);
    connect(legend_, &LegendView::picked, this, [this](const Settings& settings) { document_.setSettings(settings); });
    refresh();
}

void Inspector::refresh() {

    const Scene& scene = *document_.scene();
    const Heading top = headingOf(document_.subject());
    title_->setText(top.title);
    blurb_->setText(scene.inspection.remarks.isEmpty() || !document_.subject().note.empty() ? top.blurb
                                                                                            : scene.inspection.remarks);
    blurb_->setVisible(!blurb_->text().isEmpty());
    if (document_.isStale())
        card_->setCard({Card::Tone::Plain, tr("Working…")});
    else
        card_->setCard(withheldBecause_.isEmpty() ? scene.card
                                                  : Card{Card::Tone::Plain, tr("Not judged"), {withheldBecause_}});
    for (ControlPanel* panel : panels_)
        panel->refresh();
    shownSettings_ = document_.view().settings;
    refreshView();
}

void Inspector::withholdVerdict(const QString& why) {
    withheldBecause_ = why;
    refresh();
}

void Inspector::refreshView() {
    if (shownSettings_ != document_.view().settings) return refresh();
    Frame frame = document_.scene()->frameOf(document_.view(), currentTheme());
    frame.live = true;
    legend_->setLegend(document_.scene()->legend(frame));
}

} // namespace dominoscope::app
