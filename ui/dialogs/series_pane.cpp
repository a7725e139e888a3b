#include "ui/dialogs/series_pane.h"

#include "core/progress/series.h"

#include <QComboBox>
#include <QSpinBox>

namespace metro {

namespace {

QString timerName(const settings::Choice<int> &choice)
{
    return settings::translated(choice.label).remove(u'&');
}

} // namespace

SeriesPane::SeriesPane(const TablePlan &plan, const Preferences &preferences)
    : m_kind(createChoice("seriesKind", 3, OneGame))
    , m_length(new QSpinBox)
    , m_timer(createChoice("turnTimer", settings::turnTimer.choices.size(),
                           static_cast<int>(&preferences.chosen(settings::turnTimer)
                                            - settings::turnTimer.choices.data())))
{
    m_length->setObjectName("seriesLength");
    m_length->setRange(2, Series::mostGames);
    m_length->setValue(3);
    QGridLayout &form = createForm();
    const Field kind = addField(form, m_kind);
    const Field length = addField(form, m_length);
    const Field timer = addField(form, m_timer);
    connect(m_length, &QSpinBox::valueChanged, this, &Pane::changed);
    keepFresh(plan, [=, this] {
        setEntries(*m_kind, {tr("One game"), tr("A set number of games"), tr("Until we stop")});
        kind.setTexts(tr("&Play:"), tr("In a series the scores add up. You can quit at any time, "
                                       "and go on another day."));
        length.setTexts(tr("&Games:"), tr("After each game the seats move on by one."));
        m_length->setEnabled(m_kind->currentIndex() == SetNumber);
        QStringList times;
        for (const settings::Choice<int> &choice : settings::turnTimer.choices)
            times << timerName(choice);
        setEntries(*m_timer, times);
        timer.setTexts(tr("Turn &timer:"), tr("It only reminds, and never moves for anybody."));
    });
}

void SeriesPane::proposeSeries()
{
    m_kind->setCurrentIndex(SetNumber);
}

bool SeriesPane::isSeries() const
{
    return m_kind->currentIndex() != OneGame;
}

std::optional<int> SeriesPane::length() const
{
    return m_kind->currentIndex() == SetNumber ? std::optional(m_length->value()) : std::nullopt;
}

const settings::Choice<int> &SeriesPane::turnTimer() const
{
    return settings::turnTimer.choices.at(m_timer->currentIndex());
}

QStringList SeriesPane::summary() const
{
    QStringList parts;
    if (isSeries()) {
        parts << (length() ? tr("A series of %n game(s)", nullptr, m_length->value())
                           : tr("A series until we stop"));
    }
    if (turnTimer().value > 0)
        parts << tr("Turn timer: %1").arg(timerName(turnTimer()));
    return parts;
}

} // namespace metro
