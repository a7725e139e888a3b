#include "ui/series/finale.h"

#include "core/text/series_text.h"
#include "ui/common/labels.h"
#include "ui/common/podium.h"
#include "ui/common/portrait.h"
#include "ui/common/wrapping_row.h"

#include <QGridLayout>
#include <QLabel>

namespace metro {

Finale::Finale(QWidget *parent)
    : QWidget(parent)
    , m_podium(new Podium)
    , m_compliments(new QWidget)
{
    setObjectName("finale");
    (new QGridLayout(m_compliments))->setColumnStretch(1, 1);
    auto *row = new WrappingRow(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->add(m_podium, 1, 16);
    row->add(m_compliments, 1, 16);
}

void Finale::display(const Series &series)
{
    const Standings standings = Standings::of(series);
    const Players players = standings.players();
    const QStringList compliments = SeriesText(series).compliments();
    const int line = fontMetrics().height();
    auto *grid = static_cast<QGridLayout *>(m_compliments->layout());
    // Qt may be going through all widgets just now, to give them a new font.
    for (QLabel *former : m_compliments->findChildren<QLabel *>()) {
        grid->removeWidget(former);
        former->hide();
        former->deleteLater();
    }
    std::vector<Podium::Entry> entries;
    QStringList spoken;
    for (int index = 0; const Standings::Entrant &entrant : standings.entrants) {
        const Podium::Entry entry{Narrator(players).name(index), faceAt(players, index),
                                  entrant.player.colour.value_or(Colour::Yellow), entrant.figure,
                                  entrant.place};
        if (entry.place <= 3 && index < maxPlayers)
            entries.push_back(entry);
        auto *face = new QLabel;
        face->setPixmap(
            medallion(Theme::current(), 2 * line, devicePixelRatio(), entry.face, entry.colour));
        QLabel *words = plainLabel();
        words->setObjectName("compliment");
        words->setMinimumWidth(1);
        words->setText(entry.name + u'\n' + compliments[index]);
        spoken << tr("%1: %2").arg(entry.name, compliments[index]);
        grid->addWidget(face, index, 0);
        grid->addWidget(words, index++, 1);
    }
    m_podium->setMinimumHeight(11 * line);
    m_podium->setEntries(entries, standings.teamSize);
    setAccessibleName(spoken.join(u' '));
}

} // namespace metro

#include "moc_finale.cpp"
