#include "ui/home/home_page.h"

#include "core/storage/collection.h"
#include "core/text/characters.h"
#include "core/text/daily_text.h"
#include "core/text/narrator.h"
#include "ui/art/portraits.h"
#include "ui/board/tile_painter.h"
#include "ui/common/card.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/sizing.h"
#include "ui/daily/tokens.h"
#include "ui/home/entrance_view.h"

#include "core/text/rating_text.h"
#include "ui/album/people_dialogs.h"
#include "ui/common/wrapping_row.h"
#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>

namespace metro {

namespace {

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

HomePage::HomePage(People &people, const Progress &progress, const PublicTable &table,
                   QWidget *parent)
    : WallPage(parent)
    , m_people(people)
    , m_progress(progress)
    , m_table(table)
{
    auto *cards = new QVBoxLayout;
    cards->addWidget(createLadderCard());
    cards->addLayout(createWayCards());
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(new EntranceView(m_continue), 1);
    column->addLayout(cards);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scrolling(content));

    followTable();
    m_ladder->setRating(people.current().rating);

    connect(&table, &PublicTable::loaded, this, &HomePage::followTable);
    connect(m_continue, &QPushButton::clicked, this, &Page::left);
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

void HomePage::followTable()
{
    const bool canContinue = m_table.moveCount() > 0 && !m_table.isOver();
    m_continue->setVisible(canContinue);
    setFirstFocus(canContinue ? m_continue : m_play);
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
    heading->add(m_person);
    heading->add(m_play);
    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_sentence);
    layout->addWidget(m_ladder);
    return card;
}

QLayout *HomePage::createWayCards()
{
    const auto people = [](QPainter &painter, const Theme &theme, const QRect &rect, int index) {
        paintMedallion(painter, theme, rect, characterFaceCount + 5 * index,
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
    const auto tiles = [](QPainter &painter, const Theme &theme, const QRect &rect, int index) {
        paintTile(painter, theme, rect, Tile(5 * index));
    };
    const auto backs = [](QPainter &painter, const Theme &theme, const QRect &rect, int /*index*/) {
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
    WayCard *daily = add("daily", ticket, &HomePage::dailyWanted);
    WayCard *puzzles = add("puzzles", WayCard::rowOf(riddle), &HomePage::puzzlesWanted);
    WayCard *learn = add("learn", WayCard::rowOf(tiles), &HomePage::lessonsWanted);
    WayCard *games = add("myGames", WayCard::rowOf(backs), &HomePage::gamesWanted);

    const auto setTexts = [=, this] {
        together->setTexts(tr("Together"), tr("Two to six at this screen, people or computers."));
        daily->setTexts(DailyText::title(m_progress.today(), m_progress.today()), dailySentence());
        puzzles->setTexts(tr("Puzzles"), tr("Find the best move.\nSolved: %1 of %2")
                                             .arg(achievements().puzzlesSolved())
                                             .arg(Collection::puzzles().size()));
        learn->setTexts(tr("Learn"), tr("The rules in five minutes, then how to win."));
        games->setTexts(tr("My Games"), tr("Resume, review or print any game."));
    };
    followLanguageAndLook(this, setTexts);
    connect(&m_progress, &Progress::changed, this, setTexts);
    connect(&m_people, &People::changed, this, setTexts);
    return row;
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
    menu.addAction(tr("My Page: Name, Rating and Coach"), this,
                   [this, current] { emit personWanted(current); })
        ->setObjectName("myPage");
    menu.addSeparator();
    for (const Member &member : m_people.all()) {
        const Person &person = member.person;
        if (person.id == current)
            continue;
        const QPixmap portrait = medallion(Theme::current(), 64, 1, faceAt({person.player()}, 0));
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
    m_ladder->setRating(m_people.current().rating);
    refresh();
}

void HomePage::refresh()
{
    const Position &position = m_table.position();
    const int longestName = 9 * fontMetrics().height();
    m_continue->setText(withoutMnemonics(
        tr("Continue · %1, tile %2")
            .arg(fontMetrics().elidedText(Narrator(m_table.players()).headline(position),
                                          Qt::ElideMiddle, 2 * longestName),
                 QString::number(position.tilesLaid() + 1))));

    const Person person = m_people.current().person;
    m_person->setText(withoutMnemonics(
        fontMetrics().elidedText(m_people.labelOf(person.id), Qt::ElideMiddle, longestName)));
    m_person->setAccessibleDescription(tr("Who is playing?"));
    m_person->setIcon(medallion(Theme::current(), 96, 1, faceAt({person.player()}, 0)));
    m_person->setIconSize(QSize(5, 5) * fontMetrics().height() / 4);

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
    m_play->setAccessibleDescription(m_sentence->text());
    m_play->setMinimumWidth(longestName);
}

} // namespace metro
