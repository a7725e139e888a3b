#include "ui/dialogs/teams_pane.h"

#include "core/text/narrator.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace metro {

TeamsPane::TeamsPane(TablePlan &plan)
    : m_plan(plan)
    , m_teams(new QComboBox)
{
    m_teams->setObjectName("teams");
    QGridLayout &form = createForm();
    const Field teams = addField(form, m_teams);
    QLabel *lineUp = createNote(3.3);
    lineUp->setObjectName("lineUp");
    form.addWidget(lineUp, 1, 1, 1, 2);
    connect(m_teams, &QComboBox::currentIndexChanged, &plan,
            [this](int index) { m_plan.setTeamCount(index == 0 ? 0 : index + 1); });
    keepFresh(plan, [=, this] {
        QStringList entries{tr("Everybody for themselves")};
        if (m_plan.allowsTeams(2))
            entries << (m_plan.allowsTeams(3) ? tr("Two teams of three") : tr("Two pairs"));
        if (m_plan.allowsTeams(3))
            entries << tr("Three pairs");
        setEntries(*m_teams, entries);
        const QSignalBlocker blocker(m_teams);
        m_teams->setCurrentIndex(std::max(m_plan.teamCount() - 1, 0));
        m_teams->setEnabled(entries.size() > 1);
        teams.setTexts(tr("&Teams:"),
                       tr("A house rule: partners add their scores, and win or lose together."));
        lineUp->setText(this->lineUp());
    });
}

QString TeamsPane::lineUp() const
{
    if (!m_plan.allowsTeams(2))
        return tr("Teams need four or six players.");
    const Seating seating = Setup{m_plan.players(), {}}.seating();
    QStringList teams;
    for (Team team = 0; team < m_plan.teamCount(); ++team) {
        teams << tr("%1: %2").arg(Narrator::teamName(team),
                                  Narrator(m_plan.players()).names(seating.membersOf(team)));
    }
    return (teams.join(QStringLiteral("   ·   ")) + u'\n'
            + tr("The teams take the seats in turn. For another partner, move with the arrows."))
        .trimmed();
}

QStringList TeamsPane::summary() const
{
    return m_plan.teamCount() > 0 ? QStringList{m_teams->currentText()} : QStringList();
}

} // namespace metro
