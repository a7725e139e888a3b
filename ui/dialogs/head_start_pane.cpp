#include "ui/dialogs/head_start_pane.h"

#include "core/text/narrator.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/common/speech.h"
#include "ui/dialogs/players_editor.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace metro {

HeadStartPane::HeadStartPane(TablePlan &plan)
    : m_plan(plan)
{
    QPushButton *suggest = panelButton("suggest");
    QPushButton *level = panelButton("noHeadStart");
    QLabel *grounds = createNote(3.2);
    grounds->setObjectName("grounds");
    auto *row = new QHBoxLayout;
    row->addWidget(suggest);
    row->addWidget(level);
    row->addSpacing(fontMetrics().height() / 2);
    row->addWidget(grounds, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, fontMetrics().height() / 3, 0, 0);
    layout->addLayout(seatColumns(plan, [this](Seat seat) { return createColumn(seat); }));
    layout->addLayout(row);
    layout->addStretch();

    const auto suggestion = [this] { return m_plan.people().headStartsFor(m_plan.players()); };
    connect(suggest, &QPushButton::clicked, this, [=, this] { give(suggestion().points); });
    connect(level, &QPushButton::clicked, this, [this] { give(std::vector(m_plan.count(), 0)); });
    keepFresh(plan, [=, this] {
        const HeadStarts suggested = suggestion();
        suggest->setText(tr("Suggest"));
        suggest->setEnabled(suggested.hasGrounds());
        level->setText(tr("No head start"));
        grounds->setText(tr("These points count from the first move, for all to see.") + u'\n'
                         + groundsOf(suggested));
        describeAloud(suggest, groundsOf(suggested));
    });
}

QWidget *HeadStartPane::createColumn(Seat seat)
{
    auto *points = new QSpinBox(this);
    points->setObjectName(QStringLiteral("headStart%1").arg(seat));
    points->setRange(0, maxHeadStart);
    points->setPrefix(QStringLiteral("+"));
    points->setAlignment(Qt::AlignCenter);
    points->setFont(boldFont());
    points->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(points, &QSpinBox::valueChanged, this,
            [this, seat](int value) { m_plan.setHeadStart(seat, value); });
    keepFresh(m_plan, [=, this] {
        points->setVisible(seat < m_plan.count());
        if (seat >= m_plan.count())
            return;
        const QSignalBlocker blocker(points);
        if (points->value() != m_plan.players()[seat].headStart)
            points->setValue(m_plan.players()[seat].headStart);
        nameAloud(points, tr("Head start for %1").arg(Narrator(m_plan.players()).name(seat)));
    });
    return points;
}

void HeadStartPane::give(const std::vector<int> &points)
{
    for (Seat seat = 0; seat < m_plan.count(); ++seat)
        m_plan.setHeadStart(seat, points[seat]);
    speak(this, summary().value(0, tr("No head start")));
}

QString HeadStartPane::groundsOf(const HeadStarts &suggestion) const
{
    if (suggestion.games > 0)
        return tr("The suggestion rests on the last %n game(s) at this table.", nullptr,
                  suggestion.games);
    if (suggestion.hasGrounds()) {
        return tr("The suggestion rests on these players’ ratings: %1.")
            .arg(Narrator(m_plan.players()).names(suggestion.rated));
    }
    constexpr int usualTotal = 200;
    return tr("Metro can suggest some after your first game together. A usual final score is "
              "about %1.")
        .arg(usualTotal / m_plan.count() / 5 * 5);
}

QStringList HeadStartPane::summary() const
{
    const QString given = Narrator(m_plan.players()).headStarts();
    return given.isEmpty() ? QStringList() : QStringList{given};
}

} // namespace metro
