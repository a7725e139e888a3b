#include "ui/home/practice_page.h"

#include "core/storage/collection.h"
#include "core/text/lesson_text.h"
#include "core/text/practice_text.h"
#include "core/text/puzzle_text.h"
#include "ui/board/grade_sign.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/centred.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/theme.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QPainter>

namespace metro {

namespace {

/// A lesson or a chapter as a stop on a line that runs down the card.
class StepButton : public QPushButton
{
public:
    StepButton(Colour colour, int number, int count)
        : m_colour(colour)
        , m_number(number)
        , m_count(count)
    {
        setAutoDefault(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }

    /// A tick takes the place of the number once it @p isComplete.
    void setProgress(const QString &count, bool isComplete)
    {
        m_progress = count;
        m_isComplete = isComplete;
        update();
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return QSize(10, 2) * fontMetrics().height(); }

protected:
    bool hitButton(const QPoint &point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const OwnerColours colours = theme.owner(m_colour);
        const qreal line = fontMetrics().height();
        const QPointF centre(1.4 * line, height() / 2.0);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (hasFocus() || underMouse()) {
            painter.setPen(hasFocus() ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
            painter.setBrush(theme.activeRow);
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 0.4 * line, 0.4 * line);
        }
        for (const auto &[ink, share] : {std::pair(colours.edge, 0.42), {colours.fill, 0.3}}) {
            painter.setPen(QPen(ink, share * line, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(QPointF(centre.x(), m_number == 1 ? centre.y() : 0),
                             QPointF(centre.x(), m_number == m_count ? centre.y() : height()));
        }
        painter.setPen(QPen(colours.edge, 0.08 * line));
        painter.setBrush(colours.fill);
        painter.drawEllipse(centre, 0.8 * line, 0.8 * line);
        const int size = fontInfo().pixelSize();
        if (m_isComplete)
            paintGradeSign(painter, centre, 0.88 * line, Grade::Good);
        else
            drawCentredText(painter, centre, QString::number(m_number), drawingFont(size),
                            colours.ink);
        const QRectF words = QRectF(rect()).adjusted(2.7 * line, 0, -line / 2, 0);
        const qreal counted =
            m_progress.isEmpty() ? 0 : fontMetrics().horizontalAdvance(m_progress) + line / 2;
        drawFittedText(painter, words.adjusted(0, 0, -counted, 0), text(),
                       {drawingFont(size * 11 / 10, QFont::Medium), theme.text});
        painter.setFont(font());
        painter.setPen(theme.mutedText);
        painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, m_progress);
    }

private:
    Colour m_colour;
    int m_number;
    int m_count;
    QString m_progress;
    bool m_isComplete = false;
};

} // namespace

PracticePage::PracticePage(const People &people, const Progress &progress, Library &library)
    : m_people(people)
    , m_mistakes(library, people, progress)
{
    auto *lines = new WrappingRow;
    lines->add(createCourse(Exercise::Course::Rules), 1, 14);
    lines->add(createCourse(Exercise::Course::Strategy), 1, 14);
    lines->add(createPuzzles(), 1, 14);
    auto *cards = new QVBoxLayout;
    cards->addWidget(createToday(progress));
    cards->addLayout(lines, 1);
    showCentred(*this, cards, {66, 90});
}

bool PracticePage::isDone(const Bookmark &place) const
{
    return place.kind == Bookmark::Kind::Lesson ? achievements().exercises.contains(place.item)
                                                : achievements().solved(place.item).has_value();
}

std::optional<Bookmark> PracticePage::nextOf(const std::vector<Bookmark> &places) const
{
    const std::optional<Bookmark> &left = achievements().bookmark;
    if (left && !isDone(*left) && std::ranges::count(places, left->item, &Bookmark::item) > 0)
        return left;
    const auto next =
        std::ranges::find_if(places, [this](const Bookmark &place) { return !isDone(place); });
    return next == places.end() ? std::nullopt : std::optional(*next);
}

std::optional<Bookmark> PracticePage::upcoming() const
{
    std::vector<Bookmark> places = m_places;
    if (const std::optional<Bookmark> &left = achievements().bookmark)
        std::rotate(places.begin(), std::ranges::find(places, left->item, &Bookmark::item),
                    places.end());
    return nextOf(places);
}

void PracticePage::keepFresh(QWidget *widget, const std::function<void()> &refresh)
{
    connect(&m_people, &People::changed, widget, refresh);
    connect(&m_mistakes, &DueMistakes::changed, widget, refresh);
    followLanguageAndLook(widget, refresh);
}

QWidget *PracticePage::createToday(const Progress &progress)
{
    QLabel *title = titleLabel();
    QLabel *sentence = plainLabel();
    sentence->setObjectName("due");
    sentence->setMinimumWidth(1);
    QPushButton *go = primaryButton("goOn");
    QPushButton *leave = panelButton("leave");
    auto *card = new Card;
    auto *row = new WrappingRow(card);
    row->add(title, 1, 7);
    row->add(sentence, 6, 14);
    row->add(go);
    row->add(leave);
    setFirstFocus(go);

    connect(go, &QPushButton::clicked, this, [this] {
        if (const std::vector<Mistake> due = m_mistakes.practice().due; !due.empty())
            emit mistakesWanted(due);
        else
            emit placeWanted(upcoming().value_or(m_places.front()));
    });
    connect(leave, &QPushButton::clicked, this, &Page::left);
    keepFresh(card, [=, this, &progress] {
        const Practice &practice = m_mistakes.practice();
        QString words = PracticeText::due(practice, progress.today());
        if (practice.learnt > 0)
            words += u' ' + tr("You have learnt %n so far.", nullptr, practice.learnt);
        if (const std::optional<Bookmark> next = upcoming(); next && practice.due.empty())
            words += u'\n' + tr("Next: “%1”").arg(PracticeText::placeOf(*next));
        title->setText(tr("Practice"));
        sentence->setText(words);
        const QString onward = achievements().bookmark ? tr("Continue") : tr("Begin");
        go->setText(practice.due.empty() ? onward : tr("Put them right"));
        describeAloud(go, words);
        leave->setText(tr("Back"));
    });
    return card;
}

QBoxLayout *PracticePage::createLine(const char *name, Colour colour,
                                     const std::vector<Step> &stops)
{
    auto *line = new QVBoxLayout;
    line->setSpacing(0);
    for (int number = 0; const Step &stop : stops) {
        auto *button = new StepButton(colour, ++number, static_cast<int>(stops.size()));
        button->setObjectName(QString::fromLatin1(name) + QString::number(number));
        line->addWidget(button);
        std::ranges::copy(stop.places, std::back_inserter(m_places));
        keepFresh(button, [this, button, stop] {
            const auto done = std::ranges::count_if(
                stop.places, [this](const Bookmark &place) { return isDone(place); });
            const bool isComplete = done == std::ssize(stop.places);
            const QString count = stop.places.size() > 1
                                      ? tr("%1 of %2").arg(done).arg(stop.places.size())
                                      : QString();
            button->setText(stop.title());
            button->setProgress(isComplete ? QString() : count, isComplete);
            describeAloud(button, isComplete ? tr("Done") : count);
        });
        connect(button, &QPushButton::clicked, this, [this, stop] {
            emit placeWanted(nextOf(stop.places).value_or(stop.places.front()));
        });
    }
    return line;
}

QWidget *PracticePage::createCourse(Exercise::Course course)
{
    std::vector<Step> stops;
    for (const Exercise &exercise : Collection::exercises(course)) {
        if (exercise.lesson() > std::ssize(stops))
            stops.push_back({[goal = exercise.goal()] { return LessonText::of(goal).title; }});
        stops.back().places.push_back({Bookmark::Kind::Lesson, exercise.id()});
    }
    const bool isRules = course == Exercise::Course::Rules;
    QLabel *title = titleLabel();
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->addWidget(title);
    layout->addLayout(isRules ? createLine("rules", Colour::Yellow, stops)
                              : createLine("strategy", Colour::Blue, stops),
                      1);
    followLanguageAndLook(card,
                          [=] { title->setText(isRules ? tr("The rules") : tr("How to win")); });
    return card;
}

QWidget *PracticePage::createPuzzles()
{
    std::vector<Step> stops;
    for (const Puzzle &puzzle : Collection::puzzles()) {
        if (PuzzleText::numberOf(puzzle) == 1)
            stops.push_back({[chapter = puzzle.chapter()] { return PuzzleText::title(chapter); }});
        stops.back().places.push_back({Bookmark::Kind::Puzzle, puzzle.id()});
    }
    QLabel *title = titleLabel();
    QPushButton *map = panelButton("puzzles");
    auto *heading = new WrappingRow;
    heading->add(title, 1, 5);
    heading->add(map);
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->addLayout(heading);
    layout->addLayout(createLine("chapter", Colour::Orange, stops), 1);
    connect(map, &QPushButton::clicked, this, &PracticePage::mapWanted);
    followLanguageAndLook(card, [=] {
        title->setText(tr("Puzzles"));
        map->setText(tr("All puzzles"));
    });
    return card;
}

} // namespace metro

#include "moc_practice_page.cpp"
