#include "ui/panels/score_panel.h"

#include "core/text/forecast.h"
#include "ui/common/language_and_look.h"

#include <QVBoxLayout>

namespace metro {

ScorePanel::ScorePanel(TableWidget &table, QWidget *parent)
    : Card(parent)
    , m_widget(table)
    , m_table(table.board().turn().table())
    , m_animator(table.animator())
    , m_scene(table.board().boardScene())
    , m_layout(new QVBoxLayout(this))
{
    // Where room is short, the scores get more of it than the tabs.
    QSizePolicy policy = sizePolicy();
    policy.setVerticalStretch(3);
    setSizePolicy(policy);
    m_layout->setSpacing(0);
    m_layout->addWidget(m_teams);
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        m_rows[seat] = new PlayerRow(table.board().turn(), seat);
        m_layout->addWidget(m_rows[seat]);
    }
    m_key->setObjectName("forecastKey");
    m_key->setAlignment(Qt::AlignCenter);
    m_layout->addWidget(m_key);
    connect(&m_table, &PublicTable::movePlayed, this, [this] {
        if (m_animator.speed() == 0)
            settle();
        refresh();
    });
    connect(&table, &TableWidget::cardRoomChanged, this, &ScorePanel::refresh);
    connect(&m_table, &PublicTable::jumped, this, &ScorePanel::refresh);
    connect(&m_table, &PublicTable::playersChanged, this, &ScorePanel::refresh);
    connect(&m_animator, &MoveAnimator::celebrationChanged, this, &ScorePanel::refresh);
    connect(&m_animator, &MoveAnimator::stopped, this, &ScorePanel::settle);
    connect(&m_animator, &MoveAnimator::trainArrived, this, [this](Seat owner, int points) {
        m_rows[owner]->receive(points, std::max(m_animator.speed(), 1.0));
    });
    followLanguageAndLook(this, [this] { refresh(); });
    settle();
}

void ScorePanel::settle()
{
    for (PlayerRow *row : m_rows)
        row->settle();
}

int ScorePanel::scale() const
{
    // A usual game fits the first scale. It grows in large steps, so that bars seldom shrink.
    const Position &position = m_table.position();
    int scale = 260 / position.playerCount();
    for (const Seat seat : position.seating().seats()) {
        while (position.score(seat) + Forecast::pointsUnderWay(position, seat) > scale)
            scale += scale / 2;
    }
    return scale;
}

void ScorePanel::refresh()
{
    const Position &position = m_table.position();
    const bool isCramped = m_widget.isCramped();
    const int margin = fontMetrics().height() / (isCramped ? 4 : 2);
    m_layout->setContentsMargins(margin, margin, margin, margin);
    for (Seat seat = 0; seat < maxPlayers; ++seat)
        m_rows[seat]->setVisible(seat < position.playerCount());

    const bool isRanked = position.isOver() && !m_animator.isCelebrating();
    const int fullBar = scale();
    std::optional<Odds> forecast;
    if (m_scene.showsForecast() && !position.isOver()) {
        forecast.emplace(position, strengthsAfter(m_table.start(), m_table.movesInForce(),
                                                  m_widget.board().turn().strengths()));
    }
    const std::vector<Seat> ranking = position.ranking();
    for (int index = 0; index < position.playerCount(); ++index) {
        PlayerRow *row = m_rows[isRanked ? ranking[index] : index];
        row->setMinimumHeight(
            isCramped && position.playerCount() > 3 ? 0 : fontMetrics().height() * 5 / 3);
        row->refresh(fullBar, isRanked, forecast);
        if (m_layout->indexOf(row) != index + 1) {
            m_layout->removeWidget(row);
            m_layout->insertWidget(index + 1, row);
        }
    }
    m_key->setText(Forecast::explanation());
    m_key->setVisible(forecast.has_value());
    const int keyHeight = m_key->isVisibleTo(this) ? m_key->sizeHint().height() : 0;
    m_teams->refresh();
    const int barHeight = m_teams->isVisibleTo(this) ? m_teams->height() : 0;
    setMaximumHeight(barHeight + keyHeight + position.playerCount() * m_rows[0]->maximumHeight()
                     + 2 * margin);
}

} // namespace metro

#include "moc_score_panel.cpp"
