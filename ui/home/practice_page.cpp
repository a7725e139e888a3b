#include "ui/home/practice_page.h"

#include "core/storage/collection.h"
#include "core/text/lesson_text.h"
#include "ui/common/buttons.h"
#include "ui/common/card.h"
#include "ui/common/centred.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/theme.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QPainter>

namespace metro {

namespace {

/// A lesson as a stop on a line that runs down the card.
class LessonButton : public QPushButton
{
public:
    LessonButton(Colour colour, int number, int count)
        : m_colour(colour)
        , m_number(number)
        , m_count(count)
    {
        setAutoDefault(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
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
        drawCentredText(painter, centre, QString::number(m_number), drawingFont(size), colours.ink);
        drawFittedText(painter, QRectF(rect()).adjusted(3 * line, 0, -line / 2, 0), text(),
                       {drawingFont(size * 6 / 5, QFont::Medium), theme.text});
    }

private:
    Colour m_colour;
    int m_number;
    int m_count;
};

} // namespace

PracticePage::PracticePage(const People &people, QString person)
{
    auto *courses = new WrappingRow;
    courses->add(createCourse(Lesson::Course::Rules), 1, 16);
    courses->add(createCourse(Lesson::Course::Strategy), 1, 16);
    auto *cards = new QVBoxLayout;
    cards->addWidget(createPuzzles(people, std::move(person)));
    cards->addLayout(courses, 1);
    showCentred(*this, cards, {56, 90});
}

QWidget *PracticePage::createPuzzles(const People &people, QString person)
{
    QLabel *title = titleLabel();
    QLabel *sentence = plainLabel();
    sentence->setObjectName("puzzlesSolved");
    QPushButton *open = primaryButton("puzzles");
    QPushButton *leave = panelButton("leave");
    auto *card = new Card;
    auto *row = new WrappingRow(card);
    row->add(title, 1, 7);
    row->add(sentence, 3, 12);
    row->add(open);
    row->add(leave);
    connect(open, &QPushButton::clicked, this, &PracticePage::puzzlesWanted);
    connect(leave, &QPushButton::clicked, this, &Page::left);
    const auto refresh = [=, &people, person = std::move(person)] {
        title->setText(tr("Puzzles"));
        sentence->setText(tr("Find the best move.\nSolved: %1 of %2")
                              .arg(people.withId(person).achievements.puzzlesSolved())
                              .arg(Collection::puzzles().size()));
        open->setText(tr("To the puzzles"));
        leave->setText(tr("Back"));
    };
    connect(&people, &People::changed, card, refresh);
    followLanguageAndLook(card, refresh);
    return card;
}

QWidget *PracticePage::createCourse(Lesson::Course course)
{
    const bool isRules = course == Lesson::Course::Rules;
    QLabel *title = titleLabel();
    QLabel *sentence = plainLabel();
    auto *stops = new QVBoxLayout;
    stops->setSpacing(0);
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->addWidget(title);
    layout->addWidget(sentence);
    layout->addLayout(stops, 1);
    followLanguageAndLook(card, [=] {
        title->setText(isRules ? tr("The rules") : tr("How to win"));
        sentence->setText(isRules ? tr("Five minutes on the real board.")
                                  : tr("What thousands of computer games show."));
    });

    const std::vector<Lesson> lessons = Collection::lessons(course);
    for (int number = 0; const Lesson &lesson : lessons) {
        auto *button = new LessonButton(isRules ? Colour::Yellow : Colour::Blue, ++number,
                                        static_cast<int>(lessons.size()));
        button->setObjectName(
            (isRules ? QStringLiteral("rules%1") : QStringLiteral("strategy%1")).arg(number));
        stops->addWidget(button);
        followLanguageAndLook(button,
                              [button, lesson] { button->setText(LessonText::of(lesson).title); });
        connect(button, &QPushButton::clicked, this,
                [this, goal = lesson.goal()] { emit lessonWanted(goal); });
        if (isRules && number == 1)
            setFirstFocus(button);
    }
    return card;
}

} // namespace metro
