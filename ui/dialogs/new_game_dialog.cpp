#include "ui/dialogs/new_game_dialog.h"

#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/screen_bound_area.h"
#include "ui/common/speech.h"
#include "ui/dialogs/guest_banner.h"
#include "ui/dialogs/head_start_pane.h"
#include "ui/dialogs/personal_pane.h"
#include "ui/dialogs/players_editor.h"
#include "ui/dialogs/teams_pane.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QStackedWidget>

namespace metro {

NewGameDialog::NewGameDialog(TablePlan &plan, const Rules &rules, const Preferences &preferences,
                             QWidget *parent)
    : QDialog(parent)
    , m_variants(new VariantsPane(plan, rules))
    , m_game(new GamePane(plan, *m_variants, preferences.isOn(settings::openHands)))
    , m_series(new SeriesPane(plan, preferences))
    , m_tabs(new QButtonGroup(this))
    , m_resume(panelButton("resumeSeries"))
    , m_summary(new FittedLabel(FittedLabel::Face::Text, 1.8))
{
    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    m_start = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("start");
    m_start->setFont(boldFont());
    m_start->setMinimumWidth(8 * fontMetrics().height());
    m_summary->setObjectName("summary");
    m_summary->setAlignment(Qt::AlignRight);
    m_resume->hide();

    auto *editor = new PlayersEditor(plan);
    auto *body = new QVBoxLayout;
    body->setSpacing(fontMetrics().height() / 2);
    body->addWidget(new GuestBanner(plan));
    body->addWidget(editor);
    body->addLayout(createPanes(plan, preferences));
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_resume);
    foot->addWidget(m_summary, 1);
    foot->addSpacing(fontMetrics().height() / 2);
    foot->addWidget(buttons);
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new ScreenBoundArea(body));
    layout->addLayout(foot);
    m_start->setDefault(true);
    // Or the blue of the default button would wander with the focus.
    const QList<QPushButton *> others = findChildren<QPushButton *>();
    for (QPushButton *button : others)
        button->setAutoDefault(buttons->isAncestorOf(button));
    if (plan.nameAt(0).isEmpty())
        editor->focusOn(0, SeatCard::Control::Name);
    else
        m_start->setFocus();

    connect(m_resume, &QPushButton::clicked, this, [this] { done(resumesSeries); });
    connect(&plan, &TablePlan::changed, this, &NewGameDialog::summarise);
    followLanguageAndLook(this, [this] {
        setWindowTitle(tr("New Game"));
        m_start->setText(tr("&Start"));
        m_resume->setText(tr("Resume the series"));
        const QStringList titles{tr("The game"),   tr("Variants"),          tr("Teams"),
                                 tr("Head start"), tr("Language and aids"), tr("Series and timer")};
        for (int index = 0; index < titles.size(); ++index)
            m_tabs->button(index)->setText(titles[index]);
        summarise();
    });
}

QLayout *NewGameDialog::createPanes(TablePlan &plan, const Preferences &preferences)
{
    m_panes = {m_game,
               m_variants,
               new TeamsPane(plan),
               new HeadStartPane(plan),
               new PersonalPane(plan, preferences),
               m_series};
    const std::array names{"gameTab",      "variantsTab", "teamsTab",
                           "headStartTab", "personalTab", "seriesTab"};
    auto *tabs = new QHBoxLayout;
    auto *stack = new QStackedWidget;
    for (Pane *pane : std::as_const(m_panes)) {
        const int index = stack->addWidget(pane);
        QPushButton *tab = panelButton(names.at(index), ButtonRole::Tab);
        tab->setCheckable(true);
        tab->setChecked(index == 0);
        m_tabs->addButton(tab, index);
        tabs->addWidget(tab);
        connect(pane, &Pane::changed, this, &NewGameDialog::summarise);
    }
    tabs->addStretch();
    connect(m_tabs, &QButtonGroup::idToggled, stack,
            [this, stack] { stack->setCurrentIndex(m_tabs->checkedId()); });
    auto *layout = new QVBoxLayout;
    layout->addLayout(tabs);
    layout->addWidget(stack);
    return layout;
}

void NewGameDialog::offerToResume(const QString &standing)
{
    m_resume->setToolTip(plainToolTip(standing));
    m_resume->setAccessibleDescription(standing);
    m_resume->show();
}

void NewGameDialog::proposeSeries()
{
    m_series->proposeSeries();
    m_tabs->button(static_cast<int>(m_panes.indexOf(m_series)))->setChecked(true);
}

/// So that nothing on a hidden pane comes as a surprise.
void NewGameDialog::summarise()
{
    QStringList parts;
    for (const Pane *pane : std::as_const(m_panes))
        parts << pane->summary();
    m_summary->setText(parts.join(QStringLiteral(" · ")));
    describeAloud(m_start, m_summary->text());
}

} // namespace metro
