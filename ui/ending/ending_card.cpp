#include "ui/ending/ending_card.h"

#include "core/game/scoreboard.h"
#include "core/progress/daily_deal.h"
#include "core/text/characters.h"
#include "core/text/daily_text.h"
#include "core/text/ending_text.h"
#include "core/text/highlights.h"
#include "core/text/series_text.h"
#include "ui/common/language_and_look.h"
#include "ui/common/podium.h"
#include "ui/common/portrait.h"
#include "ui/common/sizing.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"
#include "ui/daily/medal_row.h"
#include "ui/ending/rating_panel.h"
#include "ui/ending/star_row.h"
#include "ui/panels/remark_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShowEvent>

namespace metro {

namespace {

void showIfAny(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QStringList highlightsOf(const PublicTable &table)
{
    std::vector<Position> history;
    history.reserve(table.cursor() + 1);
    for (int index = 0; index < table.cursor(); ++index)
        history.push_back(table.positionBefore(index));
    history.push_back(table.position());
    return Highlights(table.players(), std::move(history)).sentences();
}

} // namespace

EndingCard::EndingCard(Session &session, const Actions &actions, QWidget *parent)
    : Card(parent)
    , m_session(session)
    , m_actions(actions)
    , m_aftermath(session.document(), session.library())
    , m_podium(new Podium)
    , m_stars(new StarRow)
    , m_medals(new MedalRow(3))
    , m_remark(new RemarkView)
    , m_rating(new RatingPanel)
{
    for (const auto &[label, name] : {std::pair<QLabel *, const char *>(m_title, "resultTitle"),
                                      {m_reward, "reward"},
                                      {m_records, "records"},
                                      {m_note, "endingNote"}})
        label->setObjectName(name);
    for (QLabel *label : QList<QLabel *>{m_title, m_reward})
        label->setAlignment(Qt::AlignCenter);
    for (QLabel *label : {m_recordHeading, m_noteHeading}) {
        label->setFont(boldFont());
        label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }
    for (QLabel *label : {m_reward, m_note})
        label->setTextInteractionFlags(Qt::TextSelectableByKeyboard);
    // A very long name must not widen the card.
    for (QLabel *label : {m_reward, m_records, m_note})
        label->setMinimumWidth(1);

    auto *note = new WrappingRow;
    note->add(m_note, 1, 10);
    note->add(m_show);
    auto *notes = new QVBoxLayout;
    notes->setSpacing(0);
    for (QLabel *label : {m_recordHeading, m_records, m_noteHeading})
        notes->addWidget(label);
    notes->addLayout(note);
    auto *others = new WrappingRow;
    for (QPushButton *button : {m_again, m_sameDeal, m_calendar, m_review, m_print})
        others->add(button, 1);
    auto *story = new QWidget;
    auto *column = new QVBoxLayout(story);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_title);
    column->addWidget(m_podium, 4);
    column->addWidget(m_stars, 1);
    for (QWidget *part : QWidgetList{m_medals, m_reward, m_remark, m_rating})
        column->addWidget(part);
    column->addLayout(notes);
    column->addStretch(1);
    // The buttons stay in sight when the rest has to scroll.
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_story = scrolling(story), 1);
    layout->addWidget(m_next);
    layout->addLayout(others);

    connect(m_next, &QPushButton::clicked, this, [this] { m_nextAction->trigger(); });
    for (const auto &[button, action] : {std::pair(m_again, actions.playAgain),
                                         {m_sameDeal, actions.sameDeal},
                                         {m_calendar, actions.calendar},
                                         {m_review, actions.review},
                                         {m_print, actions.print}})
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(m_show, &QPushButton::clicked, this,
            [this] { emit moveWanted(m_aftermath.lapse().value().move); });
    connect(&session.document(), &GameDocument::changed, this, &EndingCard::refresh);
    connect(&session.progress(), &Progress::changed, this, &EndingCard::refresh);
    connect(&session.talk(), &TableTalk::changed, this, &EndingCard::refresh);
    connect(&m_aftermath, &Aftermath::changed, this, &EndingCard::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void EndingCard::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        m_story->verticalScrollBar()->setValue(0);
    refresh();
}

/// A hidden card is not refreshed, so it is cleared. Otherwise it could keep an erased name.
void EndingCard::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_said.clear();
    m_podium->setEntries({}, 1);
    for (QLabel *label : QList<QLabel *>{m_title, m_reward, m_records, m_note})
        label->clear();
}

void EndingCard::focusNextButton()
{
    if (isVisible())
        m_next->setFocus(Qt::TabFocusReason);
}

void EndingCard::sayOnce(const QString &sentence)
{
    if (!m_said.contains(sentence))
        speak(this, m_said.emplaceBack(sentence));
}

void EndingCard::refresh()
{
    if (!isVisible() || !m_session.model().isOver() || m_session.model().job())
        return;
    const Game game = m_session.document().game();
    const EndingText text(game);
    m_aftermath.lookBack(text.you());
    showResult(game, text);
    showReward(game, text);
    showNotes(game, text);
    showButtons(game, text.you());
}

void EndingCard::showResult(const Game &game, const EndingText &text)
{
    const Players &players = game.save.setup.players;
    const Scoreboard scores = Scoreboard::of(m_session.model().position());
    const Seat resigned = game.save.events.resigned();
    std::vector<Seat> order = scores.ranking();
    if (order.size() == 2 && order.back() == text.you())
        std::ranges::reverse(order);
    std::vector<Podium::Entry> entries;
    entries.reserve(order.size());
    for (const Seat seat : order) {
        const int afterResigning = seat == resigned ? 2 : 1;
        entries.push_back({Narrator(players).name(seat), faceAt(players, seat),
                           scores.seating.colourOf(seat),
                           scores.teamScore(scores.seating.teamOf(seat)),
                           resigned == nobody ? scores.place(seat) : afterResigning});
    }
    const int line = fontMetrics().height();
    const bool isRoomy = height() > 30 * line;
    m_title->setLines(isRoomy ? 3.2 : 2.1);
    m_story->widget()->layout()->setSpacing(isRoomy ? line / 2 : line / 5);
    m_title->setText(text.title());
    m_podium->setEntries(entries, scores.seating.playerCount() / scores.seating.teamCount());
    const std::optional<TableTalk::Remark> remark = m_session.talk().remark();
    m_remark->setVisible(remark.has_value());
    if (remark)
        m_remark->display(m_session.model(), *remark);
}

void EndingCard::showReward(const Game &game, const EndingText &text)
{
    const qreal speed = m_session.preferences().get(settings::animation).speed;
    const Origin::Kind kind = game.origin.kind;
    const std::optional<Series> &series = m_session.document().series();
    QStringList lines;
    if (kind == Origin::Kind::Ladder) {
        lines << text.stars();
    } else if (kind == Origin::Kind::Daily) {
        const Achievements &achievements =
            m_session.people().withId(game.save.setup.players[DailyDeal::seat].person).achievements;
        const std::optional<MedalGoals> goals = m_session.progress().goalsOn(game.origin.day());
        m_medals->setGoals(goals, game.counts().medal ? achievements.medalOn(game.origin.day())
                                                      : std::nullopt);
        // A medal becomes the title, even for a player who came last.
        const bool hasMedal = game.counts().medal && achievements.medalOn(game.origin.day());
        lines << (hasMedal ? text.title() : text.medal(achievements, goals));
        if (hasMedal) {
            m_title->setText(text.medal(achievements, goals));
            sayOnce(m_title->text());
        }
        if (const int days = achievements.streak(m_session.progress().today()); days > 1)
            lines << DailyText::streak(days);
    } else if (kind != Origin::Kind::Series) {
        lines << text.noReward();
    } else if (series && series->finishedGames() > game.origin.round() && !series->isOver()) {
        // Who has won the series is kept for its finale.
        lines << SeriesText(*series).headline();
    }
    lines.removeAll(QString());
    showIfAny(m_reward, lines.join(u'\n'));
    sayOnce(m_reward->text());
    m_medals->setVisible(kind == Origin::Kind::Daily);
    m_stars->setVisible(kind == Origin::Kind::Ladder && game.save.events.resigned() == nobody);
    m_stars->setStars(game.reward ? game.reward->step.stars : 0, speed);
    m_rating->setVisible(game.reward.has_value());
    if (game.reward) {
        m_rating->display(*game.reward, m_session.people().withId(game.reward->person).rating,
                          speed);
        sayOnce(m_rating->inWords());
    }
}

void EndingCard::showNotes(const Game &game, const EndingText &text)
{
    constexpr qsizetype mostRecords = 2;
    QStringList records;
    for (const Record &record : m_aftermath.records())
        records << text.record(record);
    showIfAny(m_records, records.mid(0, mostRecords).join(u'\n'));
    showIfAny(m_recordHeading, records.isEmpty() ? QString() : tr("A record!"));
    sayOnce(m_records->text());

    const std::optional<Habit> &lapse = m_aftermath.lapse();
    QString heading = tr("For next time");
    QString note;
    if (m_aftermath.isSearching()) {
        note = tr("Looking through your moves…");
    } else if (lapse) {
        sayOnce(note = EndingText::lapse(*lapse));
    } else if (game.save.events.resigned() == nobody) {
        heading = tr("Highlights");
        note = highlightsOf(m_session.model()).mid(0, text.you() == nobody ? -1 : 1).join(u'\n');
    }
    showIfAny(m_note, note);
    showIfAny(m_noteHeading, note.isEmpty() ? QString() : heading);
    m_noteHeading->setContentsMargins(0, records.isEmpty() ? 0 : fontMetrics().height() / 4, 0, 0);
    for (QLabel *label : {m_recordHeading, m_noteHeading}) {
        QPalette ink = palette();
        ink.setColor(QPalette::WindowText, Theme::current().heading);
        label->setPalette(ink);
    }
    m_show->setText(tr("Show me"));
    m_show->setVisible(lapse.has_value());
}

void EndingCard::showButtons(const Game &game, Seat you)
{
    const Origin::Kind kind = game.origin.kind;
    const std::optional<Duel> duel = game.save.duel();
    const QString person = you == nobody ? QString() : game.save.setup.players[you].person;
    const bool leadsToDuel = (kind == Origin::Kind::Ladder || kind == Origin::Kind::Daily)
                             && m_session.people().exists(person);
    const Level suggested = m_session.people().withId(person).rating.opponent;
    const std::optional<Series> &series = m_session.document().series();

    m_next->setMinimumHeight(fontMetrics().height() * 9 / 4);
    m_nextAction = leadsToDuel ? m_actions.nextDuel : m_actions.playAgain;
    if (leadsToDuel)
        m_next->setText(tr("Play %1").arg(Characters::name(suggested)));
    else if (kind == Origin::Kind::Series)
        m_next->setText(series && series->isOver() ? tr("Who has won the series?")
                                                   : tr("To the standings"));
    else
        m_next->setText(tr("Play again"));
    const bool isRematch =
        leadsToDuel && kind == Origin::Kind::Ladder && duel && stopNumber(duel->opponent) > 0;
    m_again->setText(isRematch ? tr("%1 again").arg(Characters::name(duel->opponent))
                               : tr("Try again"));
    m_again->setVisible(isRematch ? duel->opponent != suggested : leadsToDuel);
    m_sameDeal->setText(tr("Same deal"));
    m_sameDeal->setVisible(kind != Origin::Kind::Series && kind != Origin::Kind::Daily);
    m_calendar->setText(tr("Calendar"));
    m_calendar->setVisible(kind == Origin::Kind::Daily);
    m_review->setText(tr("Review"));
    m_print->setText(tr("Print…"));
}

} // namespace metro

#include "moc_ending_card.cpp"
