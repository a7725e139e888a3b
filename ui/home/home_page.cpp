#include "ui/home/home_page.h"

#include "core/text/characters.h"
#include "core/text/daily_text.h"
#include "core/text/job_text.h"
#include "core/text/narrator.h"
#include "ui/art/portraits.h"
#include "ui/board/tile_painter.h"
#include "ui/common/card.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/sizing.h"
#include "ui/common/star.h"
#include "ui/daily/tokens.h"
#include "ui/home/entrance_view.h"

#include "core/model/game_document.h"
#include "core/model/library.h"
#include "core/storage/collection.h"
#include "core/storage/library/people.h"
#include "core/text/game_text.h"
#include "core/text/practice_text.h"
#include "core/text/rating_text.h"
#include "ui/album/people_dialogs.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"
#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>

namespace metro {

namespace {

constexpr int namesOnATicket = 3;

/// The place of a missing tile.
void paintOpenSquare(QPainter &painter, const Theme &theme, const QRectF &rect)
{
    const qreal unit = rect.width() / 16;
    painter.setPen(QPen(theme.rail, unit / 2, Qt::DotLine));
    painter.setBrush(theme.activeRow);
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), unit, unit);
    drawCentredText(painter, rect.center(), QStringLiteral("?"), drawingFont(qRound(11 * unit)),
                    theme.heading);
}

} // namespace

HomePage::HomePage(People &people, const Progress &progress, Library &library,
                   const GameDocument &document, const Players &lastTable)
    : m_people(people)
    , m_progress(progress)
    , m_library(library)
    , m_document(document)
    , m_unfinished(library, document, people.current().person.id, Shelf::Unfinished)
    , m_mistakes(library, people, progress)
{
    auto *cards = new QVBoxLayout;
    cards->addWidget(createLadderCard(), 1);
    cards->addLayout(createWayCards(lastTable), 1);
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(new EntranceView(m_person, {m_tickets[0], m_tickets[1]}), 1);
    column->addLayout(cards, 2);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scrolling(content));

    followPeople();
    setFirstFocus(m_tickets[0]->isHidden() ? m_play : m_tickets[0]);
    for (std::size_t index = 0; index < m_tickets.size(); ++index) {
        // A copy, since using a ticket may change the tickets.
        connect(m_tickets[index], &QPushButton::clicked, this, [this, index] {
            const std::function<void()> use = m_ticketUses[index];
            use();
        });
    }
    connect(&document, &GameDocument::changed, this, &HomePage::showTickets);
    connect(&m_unfinished, &GameListModel::modelReset, this, &HomePage::showTickets);
    connect(&m_unfinished, &GameListModel::dataChanged, this, &HomePage::showTickets);
    connect(m_play, &QPushButton::clicked, this, &HomePage::play);
    connect(m_ladder, &LadderView::chosenChanged, this, &HomePage::refresh);
    connect(&people, &People::changed, this, &HomePage::followPeople);
    followLanguageAndLook(this, [this, cards] {
        const int line = fontMetrics().height();
        cards->setContentsMargins(3 * line / 2, 2 * line / 3, 3 * line / 2, 2 * line / 3);
        cards->setSpacing(2 * line / 3);
        refresh();
    });
}

/// The game on the table comes first, whoever plays it.
void HomePage::showTickets()
{
    std::size_t count = 0;
    const auto offer = [&](const QString &title, const QString &sentence,
                           const std::function<void()> &use) {
        if (count == m_tickets.size())
            return;
        m_tickets[count]->setTexts(title, sentence);
        m_ticketUses[count++] = use;
    };
    const auto offerGame = [&](const Game &game, const Series *series,
                               const std::function<void()> &use) {
        offer(GameText::name(game, series, namesOnATicket),
              tr("%1 · continue").arg(GameText::outcome(game, series, m_unfinished.person())), use);
    };
    const Game table = m_document.game();
    const bool isTableOpen = !table.save.moves.empty() && table.save.events.resigned() == nobody
                             && !table.save.stateAtCursor().position().isOver();
    if (isTableOpen)
        offerGame(table, m_document.series() ? &*m_document.series() : nullptr,
                  [this] { emit left(); });
    for (int row = 0; row < std::min(m_unfinished.rowCount(), 3); ++row) {
        const Game *game = m_unfinished.gameAt(row);
        const Series *series = m_unfinished.seriesAt(row);
        if (game == nullptr
            || (isTableOpen
                && (game->save.id == table.save.id
                    || (series != nullptr && series->id == table.origin.seriesId()))))
            continue;
        if (game->isFinished() && series != nullptr)
            offerGame(*game, series, [this, series = *series] { emit seriesWanted(series); });
        else
            offerGame(*game, series, [this, id = game->save.id] { emit resumeWanted(id); });
    }
    if (m_isNewcomer && m_people.current().achievements.exercises.empty())
        offer(tr("New to Metro?"), tr("Take the first lesson"),
              [this] { emit firstLessonWanted(); });
    for (std::size_t index = 0; index < m_tickets.size(); ++index)
        m_tickets[index]->setVisible(index < count);
}

QWidget *HomePage::createLadderCard()
{
    m_sentence->setObjectName("opponent");
    auto *menu = new QMenu(m_person);
    m_person->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillPeopleMenu(*menu); });

    auto *card = new Card;
    auto *heading = new WrappingRow;
    heading->add(m_title, 1, 9);
    heading->add(m_play);
    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_sentence);
    layout->addWidget(m_ladder);
    return card;
}

QLayout *HomePage::createWayCards(const Players &lastTable)
{
    const bool isKnown = std::ranges::all_of(
        lastTable, [](const Player &player) { return player.computer || !player.name.isEmpty(); });
    const auto people = [=](QPainter &painter, const Theme &theme, const QRect &rect, int index) {
        if (!isKnown || index < std::ssize(lastTable))
            paintMedallion(painter, theme, rect,
                           isKnown ? faceAt(lastTable, index) : characterFaceCount + 5 * index,
                           Seating(3).colourOf(index));
    };
    const auto ticket = [this](QPainter &painter, const Theme &theme, const QRect &strip) {
        const QDate today = m_progress.today();
        paintTicket(painter, theme, strip, today, achievements().attemptOn(today) != nullptr);
        const qreal side = strip.height();
        if (const auto medal = achievements().medalOn(today))
            paintMedal(painter, QRectF(strip.left() + 2.1 * side, strip.top(), side, side), *medal);
    };
    const auto riddle = [](QPainter &painter, const Theme &theme, const QRect &rect, int index) {
        if (index == 1)
            paintOpenSquare(painter, theme, rect);
        else
            paintTile(painter, theme, rect, Tile(5 + 2 * index));
    };
    const auto patrons = [](QPainter &painter, const Theme &theme, const QRect &rect, int index) {
        if (index == 1)
            paintStar(painter, theme, QRectF(rect).center(), 0.9 * rect.height(), true);
        else
            paintMedallion(painter, theme, rect, index == 0 ? 0 : stopCount - 1);
    };
    const auto faces = [this](QPainter &painter, const Theme &theme, const QRect &rect, int index) {
        if (index < std::ssize(m_people.all()))
            paintMedallion(painter, theme, rect, faceOf(m_people.all()[index].person.player()));
        else
            paintTileBack(painter, theme, rect);
    };

    auto *row = new WrappingRow;
    const auto add = [this, row](const char *name, const WayCard::Picture &picture, auto signal) {
        auto *card = new WayCard(name, picture);
        connect(card, &WayCard::clicked, this, signal);
        row->add(card, 1, 9);
        return card;
    };
    WayCard *together = add("setUp", WayCard::rowOf(people), &HomePage::togetherWanted);
    WayCard *works = add("works", WayCard::rowOf(patrons), &HomePage::worksWanted);
    WayCard *daily = add("daily", ticket, &HomePage::dailyWanted);
    WayCard *practice = add("practice", WayCard::rowOf(riddle), &HomePage::practiceWanted);
    WayCard *album = add("album", WayCard::rowOf(faces), [this] {
        emit albumWanted(m_isNewcomer ? QString() : m_people.current().person.id);
    });
    const auto setTexts = [=, this] {
        together->setTexts(
            tr("Together"),
            isKnown ? tr("%1 again, or a new table.")
                          .arg(Narrator(lastTable).names(Setup{lastTable, {}}.seating().seats()))
                    : tr("Two to six at this screen, people or computers."));
        works->setTexts(JobText::works(), worksSentence());
        daily->setTexts(DailyText::title(m_progress.today(), m_progress.today()), dailySentence());
        const QString place =
            achievements().bookmark ? PracticeText::placeOf(*achievements().bookmark) : QString();
        QString waiting = tr("Lessons, puzzles and your own mistakes.");
        if (!m_mistakes.practice().due.empty())
            waiting = PracticeText::due(m_mistakes.practice(), m_progress.today());
        else if (!place.isEmpty())
            waiting = tr("You left off at “%1”.").arg(place);
        practice->setTexts(tr("Practice"), waiting);
        album->setTexts(tr("Album"), tr("People, records and every game played here."));
    };
    followLanguageAndLook(this, setTexts);
    connect(&m_progress, &Progress::changed, this, setTexts);
    connect(&m_mistakes, &DueMistakes::changed, this, setTexts);
    connect(&m_people, &People::changed, this, setTexts);
    return row;
}

QString HomePage::worksSentence() const
{
    if (achievements().jobs.empty())
        return tr("Build Paris together, in sixteen short jobs.");
    for (const SavedGame &game : Collection::jobs()) {
        const Job &job = game.job.value();
        if (achievements().starsFor(job.id) == 0)
            return tr("Build Paris together. Next: job %1 of %2.").arg(job.number).arg(stopCount);
    }
    return tr("The metro is open. Fresh boards await you.");
}

QString HomePage::dailySentence() const
{
    const QDate today = m_progress.today();
    const int days = achievements().streak(today);
    if (!achievements().attemptOn(today) && days == 0)
        return tr("The same tiles for everybody, new each day.");
    const QString result = DailyText::result(achievements(), today);
    return days > 0 ? result + u'\n' + DailyText::streak(days) : result;
}

void HomePage::fillPeopleMenu(QMenu &menu)
{
    const QString current = m_people.current().person.id;
    menu.clear();
    menu.addAction(tr("My Page in the Album"), this, [this, current] { emit albumWanted(current); })
        ->setObjectName("myPage");
    menu.addSeparator();
    for (const Member &member : m_people.all()) {
        const Person &person = member.person;
        if (person.id == current)
            continue;
        const QPixmap portrait = medallion(Theme::current(), 64, 1, faceOf(person.player()));
        menu.addAction(portrait, withoutMnemonics(m_people.labelOf(person.id)), this,
                       [this, id = person.id] { m_people.makeCurrent(id); });
    }
    menu.addAction(tr("Somebody New…"), this, [this] { PeopleDialogs::add(this, m_people); })
        ->setObjectName("newPerson");
}

void HomePage::play()
{
    const Level stop = m_ladder->chosen();
    emit duelWanted(stop == m_ladder->rating().opponent ? std::nullopt : std::optional(stop));
}

void HomePage::followPeople()
{
    const QString person = m_people.current().person.id;
    if (person != m_unfinished.person())
        m_unfinished.choose(person, Shelf::Unfinished);
    m_library.read(
        this, [person](Database &db) { return library::hasFinishedAGame(db, person); },
        [this](bool hasPlayed) {
            m_isNewcomer = !hasPlayed;
            showTickets();
        });
    m_ladder->setRating(m_people.current().rating);
    refresh();
}

void HomePage::refresh()
{
    const int longestName = 9 * fontMetrics().height();
    const Member &member = m_people.current();
    QString standing = RatingText::brief(member.rating);
    if (member.rating.starCount() > 0)
        standing += QStringLiteral(" · ") + RatingText::stars(member.rating.starCount());
    m_person->setTexts(m_people.labelOf(member.person.id), standing);
    nameAloud(m_person, tr("Who is playing?") + u' ' + m_people.labelOf(member.person.id));
    m_person->setIcon(portraitIcon(faceOf(member.person.player()), 3 * fontMetrics().height(),
                                   devicePixelRatio()));
    showTickets();

    const Level stop = m_ladder->chosen();
    const Rating &rating = m_ladder->rating();
    QString advice =
        rating.games == 0 ? tr("A good first opponent.") : tr("An even match for you.");
    if (stop != rating.opponent)
        advice =
            stop < rating.opponent ? tr("Easier than your level.") : tr("Harder than your level.");
    m_title->setText(tr("Play alone"));
    m_sentence->setText(tr("Level %1 of %2: %3. %4")
                            .arg(QString::number(stopNumber(stop)), QString::number(stopCount),
                                 Characters::title(stop), advice)
                        + u' ' + Characters::style(stop) + u'\n' + RatingText::howStarsAreWon());
    m_play->setText(tr("Play %1").arg(Characters::name(stop)));
    describeAloud(m_play, m_sentence->text());
    m_play->setMinimumWidth(longestName);
}

} // namespace metro

#include "moc_home_page.cpp"
