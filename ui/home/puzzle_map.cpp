#include "ui/home/puzzle_map.h"

#include "core/storage/collection.h"
#include "core/text/puzzle_text.h"
#include "ui/common/card.h"
#include "ui/common/centred.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/theme.h"
#include "ui/common/touch.h"
#include "ui/common/wrapping_row.h"

#include <QGridLayout>
#include <QPainter>

namespace metro {

namespace {

OwnerColours chapterColours(const Theme &theme, Puzzle::Chapter chapter)
{
    constexpr std::array colours{Colour::Yellow, Colour::Blue, Colour::Orange, Colour::Green,
                                 Colour::Purple};
    return theme.owner(colours[static_cast<int>(chapter) % colours.size()]);
}

/// A chapter's name on an enamel sign.
class ChapterSign : public QLabel
{
public:
    explicit ChapterSign(Puzzle::Chapter chapter)
    {
        followLanguageAndLook(this, [this, chapter] { setText(PuzzleText::title(chapter)); });
    }

    QSize sizeHint() const override { return QSize(11, 2) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return QSize(7, 2) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const qreal line = fontMetrics().height();
        const qreal high = std::min(2.1 * line, height() - 4.0);
        const QRectF sign(0, (height() - high) / 2, width(), high);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.frame);
        painter.drawRoundedRect(sign, line / 3, line / 3);
        painter.setPen(QPen(theme.brass, 1));
        painter.drawRoundedRect(sign.adjusted(2.5, 2.5, -2.5, -2.5), line / 4, line / 4);
        drawFittedText(painter, sign.adjusted(line / 2, 3, -line / 2, -3), text(),
                       {drawingFont(fontInfo().pixelSize()), theme.onFrame, Qt::AlignHCenter});
    }
};

} // namespace

class PuzzleMap::PuzzleButton : public QPushButton
{
public:
    PuzzleButton(const Puzzle &puzzle, const PuzzleMap &map)
        : m_puzzle(puzzle)
        , m_map(map)
    {
        setObjectName(puzzle.id());
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        setAutoDefault(true);
        // The arrow keys then move between the puzzles, which are one step for Tab.
        setAutoExclusive(true);
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override
    {
        return (QSize(3, 4) * fontMetrics().height() / 2)
            .expandedTo({fingertipSize, fingertipSize});
    }

protected:
    bool hitButton(const QPoint &point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const OwnerColours colours = chapterColours(theme, m_puzzle.chapter());
        const std::optional<Solved> solved = m_map.achievements().solved(m_puzzle.id());
        const QPointF centre = QRectF(rect()).center();
        const qreal radius = 0.34 * std::min(width(), height());
        const bool isTerminus = &m_puzzle == &Collection::puzzles().back()
                                || std::next(&m_puzzle)->chapter() != m_puzzle.chapter();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto &[ink, share] : {std::pair(colours.edge, 0.5), {colours.fill, 0.36}}) {
            painter.setPen(QPen(ink, share * radius, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(QPointF(0, centre.y()),
                             QPointF(isTerminus ? centre.x() : width(), centre.y()));
        }
        if (hasFocus() || underMouse() || &m_puzzle == &m_map.upcoming()) {
            painter.setPen(QPen(hasFocus() ? theme.accent : theme.brass, 0.16 * radius));
            painter.setBrush(theme.activeRow);
            painter.drawEllipse(centre, 1.35 * radius, 1.35 * radius);
        }
        const bool isFull = solved == Solved::Alone;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isFull ? colours.fill : theme.field);
        painter.drawEllipse(centre, radius, radius);
        const QRectF disc(centre - QPointF(radius, radius), 2 * QSizeF(radius, radius));
        if (solved == Solved::WithHints) {
            painter.setBrush(blend(colours.fill, theme.field, 0.5F));
            painter.drawChord(disc, 0, -180 * 16);
        }
        painter.setPen(QPen(colours.edge, 0.12 * radius));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(disc);
        drawCentredText(painter, centre, isFull ? QStringLiteral("✓") : text(),
                        drawingFont(qRound(1.15 * radius)), isFull ? colours.ink : theme.text);
    }

private:
    const Puzzle &m_puzzle;
    const PuzzleMap &m_map;
};

PuzzleMap::PuzzleMap(const People &people, QString person, QWidget *parent)
    : WallPage(parent)
    , m_people(people)
    , m_person(std::move(person))
{
    m_count->setObjectName("solvedCount");
    m_count->setWordWrap(false);
    auto *heading = new WrappingRow;
    heading->add(m_title, 1, 7);
    for (QWidget *part : QWidgetList{m_count, m_solve, m_leave})
        heading->addWidget(part);
    auto *card = new Card;
    auto *column = new QVBoxLayout(card);
    column->addLayout(heading);
    column->addLayout(createLines(), 1);
    auto *cards = new QVBoxLayout;
    cards->addWidget(card);
    showCentred(*this, cards, {68, 38});
    setFirstFocus(m_solve);

    connect(&m_buttons, &QButtonGroup::idClicked, this,
            [this](int index) { emit puzzleWanted(Collection::puzzles()[index]); });
    connect(m_solve, &QPushButton::clicked, this, [this] { emit puzzleWanted(upcoming()); });
    connect(m_leave, &QPushButton::clicked, this, &Page::left);
    connect(&people, &People::changed, this, &PuzzleMap::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

QLayout *PuzzleMap::createLines()
{
    int mostPuzzles = 0;
    for (const Puzzle &puzzle : Collection::puzzles())
        mostPuzzles = std::max(mostPuzzles, PuzzleText::numberOf(puzzle));
    auto *chapters = new QVBoxLayout;
    chapters->setSpacing(0);
    QGridLayout *stations = nullptr;
    for (int index = 0; const Puzzle &puzzle : Collection::puzzles()) {
        const int number = PuzzleText::numberOf(puzzle);
        if (number == 1) {
            stations = new QGridLayout;
            for (int column = 0; column < mostPuzzles; ++column)
                stations->setColumnStretch(column, 1);
            auto *chapter = new WrappingRow;
            chapter->setSpacing(0);
            chapter->add(new ChapterSign(puzzle.chapter()));
            chapter->add(stations, 1, 2 * mostPuzzles);
            chapters->addLayout(chapter, 1);
        }
        auto *button = new PuzzleButton(puzzle, *this);
        button->setText(QString::number(number));
        m_buttons.addButton(button, index++);
        stations->addWidget(button, 0, number - 1);
    }
    return chapters;
}

const Puzzle &PuzzleMap::upcoming() const
{
    const auto open = std::ranges::find_if(Collection::puzzles(), [this](const Puzzle &puzzle) {
        return !achievements().solved(puzzle.id());
    });
    return open == Collection::puzzles().end() ? Collection::puzzles().front() : *open;
}

void PuzzleMap::refresh()
{
    m_title->setText(tr("Puzzles"));
    m_count->setText(tr("Solved: %1 of %2")
                         .arg(achievements().puzzlesSolved())
                         .arg(Collection::puzzles().size()));
    m_solve->setText(achievements().puzzlesSolved() == 0 ? tr("First puzzle") : tr("Next puzzle"));
    describeAloud(m_solve, m_count->text());
    m_leave->setText(tr("Back"));
    const Puzzle &next = upcoming();
    for (int index = 0; const Puzzle &puzzle : Collection::puzzles()) {
        QAbstractButton *button = m_buttons.button(index++);
        QStringList words{PuzzleText::title(puzzle.chapter()), PuzzleText::caption(puzzle)};
        if (const std::optional<Solved> solved = achievements().solved(puzzle.id()))
            words << (solved == Solved::Alone ? tr("Solved") : tr("Solved with hints"));
        nameAloud(button, words.join(QStringLiteral(". ")));
        describeAloud(button, PuzzleText::task(puzzle));
        button->setFocusPolicy(&puzzle == &next ? Qt::StrongFocus : Qt::ClickFocus);
    }
    update();
}

} // namespace metro

#include "moc_puzzle_map.cpp"
