#include "ui/album/career_card.h"

#include "core/model/library.h"
#include "core/storage/library/album.h"
#include "core/storage/library/rewards.h"
#include "core/text/rating_text.h"
#include "ui/album/people_dialogs.h"
#include "ui/album/people_list.h"
#include "ui/album/rating_chart.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace metro {

/// A large figure over what it counts.
class CareerCard::FigureTile : public QWidget
{
public:
    void display(const QString &figure, const QString &caption)
    {
        m_figure = figure;
        m_caption = caption;
        nameAloud(this, figure + u' ' + QString(caption).replace(u'\n', QStringLiteral(", ")));
        update();
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return QSize(9, 8) * fontMetrics().height() / 2; }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const int line = fontMetrics().height();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.activeRow);
        painter.drawRoundedRect(rect(), 0.4 * line, 0.4 * line);
        drawCentredText(painter, {width() / 2.0, 0.28 * height()}, m_figure,
                        theme.isPlain ? drawingFont(line * 4 / 3) : headingFont(line * 3 / 2),
                        theme.heading);
        drawFittedText(painter, QRectF(3, 0.48 * height(), width() - 6, 0.5 * height()), m_caption,
                       {drawingFont(fontInfo().pixelSize() * 9 / 10, QFont::Normal), theme.text,
                        Qt::AlignHCenter});
    }

private:
    QString m_figure;
    QString m_caption;
};

CareerCard::CareerCard(People &people, Library &library)
    : m_people(people)
    , m_library(library)
    , m_chart(new RatingChart(this))
    , m_others(new PeopleList("rivals"))
{
    m_name->setObjectName("albumName");
    m_summary->setObjectName("figures");
    m_summary->setTextInteractionFlags(Qt::TextSelectableByKeyboard);
    m_others->setSelectionMode(QAbstractItemView::NoSelection);

    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_name);
    words->addWidget(m_summary);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_portrait);
    heading->addLayout(words, 1);
    heading->addWidget(m_edit, 0, Qt::AlignVCenter);
    auto *tiles = new WrappingRow;
    for (FigureTile *&tile : m_tiles) {
        tiles->add(tile = new FigureTile, 1);
        tile->setObjectName("record");
    }
    auto *left = new QVBoxLayout;
    left->addLayout(heading, 1);
    left->addLayout(tiles);
    auto *right = new QVBoxLayout;
    right->addWidget(m_chart, 3);
    right->addWidget(m_others, 2);
    auto *row = new WrappingRow(this);
    row->add(left, 4, 20);
    row->add(right, 3, 12);

    connect(m_edit, &QPushButton::clicked, this,
            [this] { PeopleDialogs::edit(this, m_people, m_person); });
    connect(&library, &Library::changed, this, &CareerCard::read);
    connect(&people, &People::changed, this, &CareerCard::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void CareerCard::display(const QString &person)
{
    m_person = person;
    m_figures.reset();
    refresh();
    // This empty read lets the list of games load first, since adding up the careers takes longer.
    m_library.read(
        this, [](Database &) { return true; },
        [this](bool) { QMetaObject::invokeMethod(this, &CareerCard::read, Qt::QueuedConnection); });
}

void CareerCard::read()
{
    m_library.read(
        this,
        [id = m_person](Database &db) {
            return id.isEmpty() ? Figures{library::careers(db), {}, {}}
                                : Figures{library::careers(db, id), library::rivalriesOf(db, id),
                                          library::ratingsOverTime(db, id)};
        },
        [this, id = m_person](const Figures &figures) {
            if (id != m_person)
                return;
            m_figures = figures;
            refresh();
        });
}

void CareerCard::refresh()
{
    const Member &member = m_people.withId(m_person);
    const bool isPerson = !m_person.isEmpty();
    m_portrait->setPixmap(medallion(Theme::current(), 11 * fontMetrics().height() / 2,
                                    devicePixelRatio(), faceOf(member.person.player())));
    m_portrait->setVisible(isPerson);
    m_name->setText(isPerson ? m_people.labelOf(m_person) : tr("Everybody"));
    QStringList facts{isPerson ? RatingText::brief(member.rating) : tr("The records of the house")};
    if (const Career career = m_figures ? m_figures->careers.value(m_person) : Career();
        career.games > 0)
        facts << tr("%Ln game(s)", nullptr, career.games) << tr("%Ln win(s)", nullptr, career.wins);
    m_summary->setText(facts.join(QStringLiteral(" · ")));
    m_edit->setText(tr("Edit…"));
    m_edit->setVisible(isPerson);
    m_chart->setRatings(m_figures ? m_figures->ratings : std::vector<int>());
    showRecords();
    showOthers();
}

void CareerCard::showRecords()
{
    QStringList words;
    for (int index = 0; index < std::ssize(m_tiles); ++index) {
        int best = 0;
        QString holder;
        for (const Member &member : m_people.all()) {
            const Career career = m_figures ? m_figures->careers.value(member.person.id) : Career();
            const int figure = std::array{career.bestScore, career.longestLine, member.starCount(),
                                          member.achievements.longestStreak()}[index];
            if (figure > best && (m_person.isEmpty() || member.person.id == m_person)) {
                best = figure;
                holder =
                    m_person.isEmpty() ? u'\n' + m_people.labelOf(member.person.id) : QString();
            }
        }
        const QStringList captions{tr("best score"), tr("longest line"),
                                   tr("star(s)", nullptr, best),
                                   tr("day(s) in a row", nullptr, best)};
        m_tiles[index]->display(best > 0 ? QString::number(best) : QStringLiteral("–"),
                                captions[index] + holder);
        words << m_tiles[index]->accessibleName();
    }
    describeAloud(m_summary, words.join(QStringLiteral(". ")));
}

void CareerCard::addOther(const QString &id, const QString &sentence)
{
    if (m_people.exists(id))
        new QListWidgetItem(portraitIcon(faceOf(m_people.withId(id).person.player()),
                                         m_others->iconSize().width(), devicePixelRatio()),
                            sentence.arg(m_people.labelOf(id)), m_others);
}

void CareerCard::showOthers()
{
    const int line = fontMetrics().height();
    m_others->clear();
    m_others->setIconSize(QSize(3, 3) * line / 2);
    m_others->setMinimumHeight(m_person.isEmpty() ? 8 * line : line * 13 / 4);
    m_others->setAccessibleName(m_person.isEmpty() ? tr("Who has won most")
                                                   : tr("Against the others"));
    if (m_figures) {
        for (const Rivalry &rivalry : m_figures->rivalries)
            addOther(rivalry.rival,
                     tr("Against %3: %1 won, %2 lost").arg(rivalry.ahead).arg(rivalry.behind));
        QStringList ids = m_person.isEmpty() ? m_figures->careers.keys() : QStringList();
        std::ranges::sort(ids, {}, [this](const QString &id) {
            const Career career = m_figures->careers.value(id);
            return std::tuple(-career.wins, career.games, m_people.labelOf(id));
        });
        for (const QString &id : std::as_const(ids)) {
            const Career career = m_figures->careers.value(id);
            addOther(id, tr("%2: %Ln win(s) out of %1", nullptr, career.wins)
                             .arg(QLocale().toString(career.games)));
        }
    }
    m_others->setVisible(m_others->count() > 0);
}

} // namespace metro

#include "moc_career_card.cpp"
