#include "ui/study/verdict_view.h"

#include "core/text/advice_text.h"
#include "core/text/story_text.h"
#include "ui/common/buttons.h"
#include "ui/common/language_and_look.h"
#include "ui/common/sizing.h"
#include "ui/common/theme.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>

namespace metro {

namespace {

constexpr int ranksShown = 4;

/// Framed like its move on the board: dashed red for a fault, and gold for a recommendation.
class MoveBox : public QWidget
{
public:
    MoveBox(QLabel *title, QLabel *text, bool isFault)
        : m_isFault(isFault)
    {
        title->setFont(boldFont());
        text->setAlignment(Qt::AlignTop);
        QScrollArea *area = scrolling(text);
        area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 5, 5, 5);
        layout->setSpacing(1);
        layout->addWidget(title);
        layout->addWidget(area, 1);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }

    QSize minimumSizeHint() const override { return QSize(4, 6) * fontMetrics().height(); }
    QSize sizeHint() const override { return QSize(4, 8) * fontMetrics().height(); }
    bool hasHeightForWidth() const override { return false; }

private:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_isFault ? QPen(theme.arrow, 1.5, Qt::DashLine) : QPen(theme.brass, 2));
        painter.setBrush(theme.field);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    }

    bool m_isFault;
};

} // namespace

VerdictView::VerdictView(Players players, QWidget *parent)
    : QWidget(parent)
    , m_players(std::move(players))
    , m_playedBox(new MoveBox(m_playedTitle, m_playedText, true))
    , m_otherBox(new MoveBox(m_otherTitle, m_otherText, false))
{
    m_playedText->setObjectName("fault");
    m_otherText->setObjectName("explanation");
    m_otherTitle->setObjectName("otherMove");
    m_playedTitle->setWordWrap(false);
    m_otherTitle->setWordWrap(false);
    auto *ranks = new WrappingRow;
    ranks->setSpacing(0);
    for (int rank = 0; rank < ranksShown; ++rank) {
        QPushButton *button =
            panelButton(qPrintable(QStringLiteral("rank%1").arg(rank + 1)), ButtonRole::Tab);
        button->setCheckable(true);
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        m_ranks.addButton(button, rank);
        ranks->add(button, 1, 5);
    }
    connect(&m_ranks, &QButtonGroup::idClicked, this, [this](int rank) {
        pick(rank);
        emit picked();
    });

    auto *boxes = new WrappingRow;
    boxes->add(m_playedBox, 4, 9);
    boxes->add(m_otherBox, 5, 9);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(boxes, 1);
    layout->addLayout(ranks);
    followLanguageAndLook(this, [this] { refresh(); });
}

void VerdictView::setVerdict(const Verdict &verdict)
{
    m_verdict = verdict;
    if (verdict.grade() == Grade::Best) {
        const auto played =
            std::ranges::find(m_verdict.ranking, verdict.decision.move, &Option::move);
        std::rotate(m_verdict.ranking.begin(), played, played + 1);
    }
    pick(0);
}

void VerdictView::pick(int rank)
{
    m_rank = rank;
    m_other = m_verdict.adviceOn(m_verdict.decision.view, m_verdict.ranking[rank].move);
    m_ranks.button(rank)->setChecked(true);
    refresh();
}

Advice VerdictView::shown() const
{
    Advice advice = m_other;
    if (compares() && m_verdict.grade() > Grade::Best)
        std::ranges::copy(m_verdict.played().effects, std::back_inserter(advice.effects));
    return advice;
}

QString VerdictView::spoken() const
{
    const QString other = m_otherTitle->text() + QStringLiteral(". ") + m_otherText->text();
    return m_playedBox->isHidden()
               ? other
               : m_playedTitle->text() + QStringLiteral(". ") + m_playedText->text() + u' ' + other;
}

void VerdictView::refresh()
{
    const std::vector<Option> &ranking = m_verdict.ranking;
    if (ranking.empty())
        return;
    for (int rank = 0; rank < ranksShown; ++rank) {
        QAbstractButton *button = m_ranks.button(rank);
        button->setVisible(rank < std::ssize(ranking));
        if (rank >= std::ssize(ranking))
            continue;
        const QString name = StoryText::moveName(ranking[rank].move);
        const bool isBehind = gradeOf(ranking[rank].loss) > Grade::Best;
        const QString loss = AdviceText::decimal(ranking[rank].loss);
        button->setText(name + (isBehind ? QStringLiteral("  −") + loss : QStringLiteral("  ★")));
        button->setAccessibleName(name + QStringLiteral(", ")
                                  + AdviceText::grade(ranking[rank].loss));
    }

    const AdviceText text(m_players);
    const QString played = tr("Played: %1").arg(StoryText::moveName(m_verdict.decision.move));
    const QString other = StoryText::moveName(m_other.move);
    m_playedBox->setVisible(compares() && m_verdict.grade() > Grade::Best);
    m_playedTitle->setText(played);
    m_playedText->setText(text.fault(m_verdict));
    if (!compares())
        m_otherTitle->setText(played);
    else if (ranking[m_rank].loss < m_verdict.loss && m_verdict.grade() > Grade::Best)
        m_otherTitle->setText(tr("Better move: %1").arg(other));
    else
        m_otherTitle->setText(tr("Also possible: %1").arg(other));
    m_otherText->setText(text.why(m_other, u'\n'));
}

} // namespace metro
