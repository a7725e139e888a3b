#include "ui/daily/daily_page.h"

#include "core/progress/daily_deal.h"
#include "core/text/daily_text.h"
#include "core/text/narrator.h"
#include "ui/common/card.h"
#include "ui/common/centred.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"
#include "ui/daily/tokens.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollArea>

namespace metro {

/// The day's ticket and the opponents' portraits.
class DailyPage::Poster : public QWidget
{
public:
    explicit Poster(const DailyPage &page)
        : m_page(page)
    {
    }

    QSize sizeHint() const override { return QSize(16, 7) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return QSize(10, 3) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const Attempt *attempt = m_page.achievements().attemptOn(m_page.date());
        const Setup setup = DailyDeal::on(m_page.date()).setup;
        const auto rivals = static_cast<int>(setup.players.size()) - 1;
        const int high = std::min(height(), width() / (rivals > 2 ? 5 : 4));
        QPainter painter(this);
        paintTicket(painter, theme, QRectF(0, (height() - high) / 2.0, width(), high),
                    m_page.date(), attempt != nullptr);

        const int left = qRound((ticketAspect + 0.2) * high);
        const int side = std::min(high, (width() - left) / rivals);
        for (Seat seat = 1; seat <= rivals; ++seat) {
            paintMedallion(painter, theme,
                           {left + (seat - 1) * side, (height() - side) / 2, side, side},
                           faceAt(setup.players, seat), setup.seating().colourOf(seat));
        }
    }

private:
    const DailyPage &m_page;
};

DailyPage::DailyPage(Progress &progress, const People &people, QString person, QWidget *parent)
    : WallPage(parent)
    , m_progress(progress)
    , m_people(people)
    , m_person(std::move(person))
    , m_today(progress.today())
    , m_poster(new Poster(*this))
    , m_results(new QGridLayout)
    , m_calendar(new MedalCalendar(progress, people, m_person))
{
    auto *cards = new WrappingRow;
    cards->add(createDayCard(), 5, 20);
    cards->add(createCalendarCard(), 6, 20);
    showCentred(*this, cards, {68, 36});
    setFirstFocus(m_play);

    connect(m_play, &QPushButton::clicked, this, [this] { emit playWanted(date()); });
    connect(m_copy, &QPushButton::clicked, this, &DailyPage::copyResult);
    connect(m_leave, &QPushButton::clicked, this, &Page::left);
    connect(m_earlier, &QPushButton::clicked, this, [this] { showMonth(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { showMonth(1); });
    connect(m_calendar, &QCalendarWidget::currentPageChanged, this, &DailyPage::refreshCalendar);
    connect(m_calendar, &QCalendarWidget::selectionChanged, this, [this] {
        refresh();
        speak(this, m_title->text() + u'.');
        speak(this, DailyText::result(achievements(), date()));
    });
    connect(&progress, &Progress::changed, this, &DailyPage::followToday);
    connect(&people, &People::changed, this, &DailyPage::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

QWidget *DailyPage::createDayCard()
{
    m_title->setObjectName("dailyTitle");
    m_table->setObjectName("dailyTable");
    m_remark->setObjectName("remark");
    m_goalsCaption->setFont(boldFont());
    m_results->setColumnStretch(1, 1);
    m_results->setVerticalSpacing(2);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_play, 1);
    buttons->addWidget(m_copy, 1);
    auto *card = new Card;
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(card);
    for (QWidget *part : QWidgetList{m_title, m_poster, m_table})
        layout->addWidget(part);
    layout->addStretch(1);
    layout->addWidget(m_goalsCaption);
    layout->addWidget(m_medals);
    layout->addStretch(1);
    layout->addLayout(m_results);
    layout->addStretch(2);
    layout->addWidget(m_remark);
    layout->addLayout(buttons);
    return card;
}

QWidget *DailyPage::createCalendarCard()
{
    m_streak->setObjectName("streak");
    m_streak->setFont(boldFont());
    m_earlier->setText(QStringLiteral("‹"));
    m_later->setText(QStringLiteral("›"));
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_month, 1);
    heading->addWidget(m_earlier);
    heading->addWidget(m_later);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_streak, 1);
    foot->addWidget(m_leave);
    auto *card = new Card;
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(card);
    layout->addLayout(heading);
    layout->addWidget(m_calendar, 1);
    layout->addLayout(foot);
    return card;
}

void DailyPage::followToday()
{
    // Whoever was looking at today's deal goes on doing so.
    if (const QDate before = std::exchange(m_today, m_progress.today()); before == date())
        choose(m_today);
    refresh();
}

void DailyPage::showMonth(int step)
{
    choose(std::min(date().addMonths(step), m_calendar->maximumDate()));
}

void DailyPage::copyResult()
{
    const QString line = DailyText::shareLine(achievements(), date(), m_today);
    QGuiApplication::clipboard()->setText(line);
    m_remark->setText(tr("Copied: %1").arg(line));
    speak(this, m_remark->text());
}

void DailyPage::refresh()
{
    const Setup setup = DailyDeal::on(date()).setup;
    const Attempt *attempt = achievements().attemptOn(date());
    const SeatSet rivals = setup.seating().seats() - SeatSet(1U << DailyDeal::seat);
    m_title->setText(DailyText::title(date(), m_today));
    m_table->setText(tr("You play against %1.").arg(Narrator(setup.players).names(rivals)) + u'\n'
                     + Narrator::variants(setup.rules) + u'.');
    m_goalsCaption->setText(tr("Points to score"));
    m_progress.workOutGoals(date());
    m_medals->setGoals(m_progress.goalsOn(date()), achievements().medalOn(date()));
    m_remark->setText(MedalRow::howGoalsAreSet() + u' '
                      + tr("The same tiles for everybody. Your first attempt counts, and a medal "
                           "takes a game without hints or take-backs."));
    m_play->setText(attempt ? tr("Continue") : tr("Play"));
    if (attempt && !attempt->isOpen())
        m_play->setText(tr("Play again for fun"));
    m_play->setAccessibleDescription(
        QStringList{m_title->text() + u'.', m_table->text(), m_medals->accessibleName()}.join(
            u' '));
    m_copy->setText(tr("Copy the result"));
    m_copy->setEnabled(attempt != nullptr && attempt->lead);
    m_poster->update();
    refreshResults();
    refreshCalendar();
}

void DailyPage::refreshCalendar()
{
    const QDate shown(m_calendar->yearShown(), m_calendar->monthShown(), 1);
    QString month = QLocale().toString(shown, u"MMMM yyyy");
    m_month->setText(month.replace(0, 1, month.left(1).toUpper()));
    nameIconButton(m_earlier, tr("Previous month"));
    nameIconButton(m_later, tr("Next month"));
    m_later->setEnabled(shown.addMonths(1) <= m_calendar->maximumDate());
    for (QPushButton *button : {m_earlier, m_later})
        button->setFixedWidth(5 * fontMetrics().height() / 2);
    m_leave->setText(tr("Back"));
    const int days = achievements().streak(m_today);
    m_streak->setText(days > 0 ? DailyText::streak(days)
                               : tr("Finish today’s deal to start a streak."));
}

void DailyPage::refreshResults()
{
    while (QLayoutItem *item = m_results->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    std::vector<std::pair<int, QString>> ranking;
    for (const Member &member : m_people.all()) {
        const Attempt *attempt = member.achievements.attemptOn(date());
        if (attempt || member.person.id == m_person) {
            ranking.emplace_back(attempt && attempt->lead ? *attempt->lead
                                                          : std::numeric_limits<int>::min(),
                                 member.person.id);
        }
    }
    std::ranges::stable_sort(ranking, std::greater(), &decltype(ranking)::value_type::first);

    const int side = 3 * fontMetrics().height() / 2;
    for (int row = 0; const auto &[lead, person] : ranking) {
        auto *face = new QLabel;
        face->setPixmap(medallion(Theme::current(), side, devicePixelRatio(),
                                  faceOf(m_people.withId(person).person.player())));
        QLabel *name = new FittedLabel(FittedLabel::Face::Text, 1);
        name->setText(m_people.labelOf(person));
        QLabel *result = plainLabel();
        result->setObjectName("dailyResult");
        result->setWordWrap(false);
        result->setText(DailyText::result(m_people.withId(person).achievements, date()));
        auto *medal = new QLabel;
        if (const std::optional<Medal> won = m_people.withId(person).achievements.medalOn(date()))
            medal->setPixmap(medalPicture(side, devicePixelRatio(), *won));
        if (person == m_person)
            name->setFont(boldFont());
        for (int column = 0; QLabel * cell : {face, name, result, medal})
            m_results->addWidget(cell, row, column++);
        result->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        ++row;
    }
}

} // namespace metro

#include "moc_daily_page.cpp"
