#include "ui/dialogs/seat_details.h"

#include "core/text/characters.h"
#include "core/text/narrator.h"
#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/picture_picker.h"
#include "ui/common/sizing.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"
#include "ui/settings/personal_choices.h"

#include <QBoxLayout>
#include <QSpinBox>
#include <QStackedWidget>
#include <QToolButton>

namespace metro {

namespace {

/// Typing replaces its number, also after a click. Qt would type beside the 0 that is there.
class PointsBox : public QSpinBox
{
public:
    using QSpinBox::QSpinBox;

protected:
    void focusInEvent(QFocusEvent *event) override
    {
        QSpinBox::focusInEvent(event);
        QMetaObject::invokeMethod(this, &QSpinBox::selectAll, Qt::QueuedConnection);
    }
};

} // namespace

SeatDetails::SeatDetails(TablePlan &plan, const Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_plan(plan)
    , m_portraitLabel(new FittedLabel(FittedLabel::Face::Text, 2))
    , m_portraits(new PicturePicker(PicturePicker::Kind::Portraits,
                                    portraitCount / (linesAcrossScreen(*this) < 40 ? 2 : 1)))
    , m_character(new FittedLabel(FittedLabel::Face::Text, 2))
    , m_colours(new PicturePicker(PicturePicker::Kind::Colours, maxPlayers))
    , m_choices(new PersonalChoices(preferences, Qt::Horizontal))
    , m_headStartLabel(new QLabel)
    , m_headStart(new PointsBox)
    , m_suggest(panelButton("suggest"))
{
    const int line = fontMetrics().height();
    m_portraitLabel->setObjectName("detailsTitle");
    m_portraitLabel->setFont(boldFont());
    m_headStart->setObjectName("headStart");
    m_headStart->setRange(0, maxHeadStart);
    m_headStart->setSingleStep(5);
    m_headStart->setAlignment(Qt::AlignCenter);
    m_headStartLabel->setBuddy(m_headStart);
    QSizePolicy keepsItsRoom = m_choices->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_choices->setSizePolicy(keepsItsRoom);

    auto *face = new QStackedWidget;
    face->addWidget(m_portraits);
    face->addWidget(m_character);
    face->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto *look = new WrappingRow;
    look->add(m_portraitLabel, 1, 6);
    look->add(face);
    look->add(m_colours);
    auto *headStart = new QHBoxLayout;
    // The arrows of a spin box are too small for a finger.
    m_headStart->setButtonSymbols(QAbstractSpinBox::NoButtons);
    const auto stepper = [this](const QString &sign, int steps) {
        auto *button = new QToolButton;
        button->setText(sign);
        button->setAutoRepeat(true);
        connect(button, &QToolButton::clicked, m_headStart,
                [this, steps] { m_headStart->stepBy(steps); });
        followLanguageAndLook(button, [=] {
            nameIconButton(button, steps > 0 ? tr("More head start") : tr("Less head start"));
        });
        return button;
    };
    const QWidgetList headStartParts{m_headStartLabel, stepper(QStringLiteral("−"), -1),
                                     m_headStart, stepper(QStringLiteral("+"), 1), m_suggest};
    for (QWidget *part : headStartParts)
        headStart->addWidget(part);
    auto *rest = new WrappingRow;
    rest->add(m_choices);
    rest->addStretch();
    rest->add(headStart);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(line * 2 / 3, line / 3, line * 2 / 3, line / 2);
    layout->addLayout(look);
    layout->addLayout(rest);
    for (QWidget *settled : headStartParts + QWidgetList{m_colours})
        settled->setHidden(plan.isInGame());

    connectControls();
    followLanguageAndLook(this, [this] { refresh(); });
}

void SeatDetails::connectControls()
{
    connect(m_portraits, &PicturePicker::picked, this,
            [this](int index) { m_plan.setPortrait(m_seat, index); });
    connect(m_colours, &PicturePicker::picked, this,
            [this](int index) { m_plan.setColour(m_seat, allColours[index]); });
    connect(m_choices, &PersonalChoices::edited, this, [this](const PersonEdit &edit) {
        m_plan.changePerson(m_seat, edit);
        emit explained(tr("These choices apply on this person’s turn, and Metro remembers them."));
    });
    connect(m_headStart, &QSpinBox::valueChanged, this, [this](int points) {
        m_plan.setHeadStart(m_seat, points);
        constexpr int usualTotal = 200;
        emit explained(
            tr("A head start counts from the first move. A usual final score is about %1 points.")
                .arg(usualTotal / m_plan.count() / 5 * 5));
    });
    connect(m_suggest, &QPushButton::clicked, this, &SeatDetails::suggestHeadStarts);
    connect(&m_plan, &TablePlan::changed, this, &SeatDetails::refresh);
}

void SeatDetails::suggestHeadStarts()
{
    const HeadStarts suggestion = m_plan.people().headStartsFor(m_plan.players());
    if (!suggestion.hasGrounds()) {
        emit explained(tr("Metro can suggest head starts after your first game together."));
        return;
    }
    for (Seat seat = 0; seat < m_plan.count(); ++seat)
        m_plan.setHeadStart(seat, suggestion.points[seat]);
    const Narrator narrator(m_plan.players());
    const QString grounds = suggestion.games > 0
                                ? tr("The suggestion rests on your last %n game(s) together.",
                                     nullptr, suggestion.games)
                                : tr("The suggestion rests on these players’ ratings: %1.")
                                      .arg(narrator.names(suggestion.rated));
    const QString given = narrator.headStarts();
    emit explained((given.isEmpty() ? tr("No head start") : given) + QStringLiteral(". ")
                   + grounds);
}

void SeatDetails::showSeat(Seat seat)
{
    m_seat = seat;
    refresh();
}

void SeatDetails::refresh()
{
    m_seat = std::min(m_seat, m_plan.count() - 1);
    const Player &player = m_plan.players()[m_seat];
    const QString name = Narrator(m_plan.players()).name(m_seat);
    nameAloud(this, tr("Choices for %1").arg(name));
    m_portraitLabel->setText(player.computer ? name : tr("Pick a portrait for %1").arg(name));

    QWidget *face = player.computer ? static_cast<QWidget *>(m_character) : m_portraits;
    static_cast<QStackedWidget *>(face->parentWidget())->setCurrentWidget(face);
    m_choices->setVisible(!player.computer);
    if (!player.computer) {
        m_portraits->setPresent(portraitAt(m_plan.players(), m_seat));
        m_choices->display(m_plan.personAt(m_seat));
    } else if (stopNumber(*player.computer) > 0) {
        m_character->setText(Characters::title(*player.computer) + QStringLiteral(". ")
                             + Characters::style(*player.computer));
    } else {
        m_character->setText(Narrator::computerName(*player.computer));
    }
    m_colours->setPresent(static_cast<int>(m_plan.colourAt(m_seat)));
    setFocusProxy(player.computer ? m_colours : m_portraits);

    const QSignalBlocker blocker(m_headStart);
    if (m_headStart->value() != player.headStart)
        m_headStart->setValue(player.headStart);
    m_headStartLabel->setText(tr("Head start:"));
    nameAloud(m_headStart, tr("Head start for %1").arg(name));
    m_suggest->setText(tr("Suggest"));
}

} // namespace metro

#include "moc_seat_details.cpp"
