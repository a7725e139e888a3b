#include "ui/dialogs/game_pane.h"

#include "core/text/narrator.h"
#include "ui/board/board_painter.h"
#include "ui/common/buttons.h"
#include "ui/common/speech.h"

#include "core/game/dice.h"
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QWidgetAction>

namespace metro {

namespace {

/// The publisher's, the French sheet's and the Dutch sheet's.
constexpr std::array rulePresets{Rules{}, Rules{.shortLines = ShortLines::DrawnTile},
                                 Rules{.shortLines = ShortLines::Allowed}};

} // namespace

GamePane::GamePane(TablePlan &plan, VariantsPane &variants, bool openHands)
    : m_plan(plan)
    , m_variants(variants)
    , m_starter(new QComboBox)
    , m_hands(createChoice("hands", 2, openHands ? 1 : 0))
    , m_preset(new QComboBox)
{
    m_starter->setObjectName("starter");
    m_preset->setObjectName("preset");
    QPushButton *lots = panelButton("drawLots");
    QPushButton *stations = panelButton("stations");
    QGridLayout &form = createForm();
    const Field starter = addField(form, m_starter, lots);
    const Field hands = addField(form, m_hands);
    const Field preset = addField(form, m_preset);
    static_cast<QBoxLayout *>(form.itemAtPosition(0, 2))->addWidget(stations);

    connect(m_starter, &QComboBox::currentIndexChanged, &plan, &TablePlan::setStarter);
    connect(lots, &QPushButton::clicked, this, &GamePane::drawLots);
    connect(stations, &QPushButton::clicked, this, [this, stations] { showStations(*stations); });
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index < std::ssize(rulePresets))
            m_variants.setRules(rulePresets.at(index));
    });
    connect(&variants, &Pane::changed, this, &Pane::changed);
    keepFresh(plan, [=, this] {
        lots->setText(tr("Draw lots"));
        stations->setText(tr("Stations"));
        stations->setToolTip(tr("Who gets which stations"));
        refreshStarter(starter);
        setEntries(*m_hands, {tr("Secret"), tr("Open")});
        hands.setTexts(tr("&Hands:"), hasOpenHands()
                                          ? tr("The tile of whoever is to move lies face up.")
                                          : tr("Your tile stays face down until you turn it up."));
        refreshPreset(preset);
    });
}

bool GamePane::hasOpenHands() const
{
    return m_hands->currentIndex() == 1;
}

void GamePane::drawLots()
{
    m_drawn = dice().bounded(m_plan.count());
    m_plan.setStarter(m_drawn);
    speak(this, m_starter->accessibleDescription());
}

void GamePane::refreshStarter(const Field &field)
{
    const Narrator narrator(m_plan.players());
    QStringList names;
    for (Seat seat = 0; seat < m_plan.count(); ++seat)
        names << narrator.name(seat);
    setEntries(*m_starter, names);
    const QSignalBlocker blocker(m_starter);
    m_starter->setCurrentIndex(m_plan.starter());
    if (m_drawn != m_plan.starter())
        m_drawn = nobody;
    field.setTexts(tr("&Who starts:"), m_drawn == nobody
                                           ? tr("The box says: the youngest.")
                                           : tr("The lot falls on %1.").arg(names[m_drawn]));
}

void GamePane::refreshPreset(const Field &field)
{
    const Rules rules = m_variants.rules();
    const auto index =
        static_cast<int>(std::ranges::find(rulePresets, rules) - rulePresets.begin());
    QStringList names{tr("The publisher’s"), tr("The French sheet’s"), tr("The Dutch sheet’s")};
    if (index == names.size())
        names << tr("Your own variants");
    const QStringList meanings{
        tr("A line of a single tile is allowed only as a last resort."),
        tr("As the publisher’s, but a drawn tile may always make a line of a single tile."),
        tr("A line of a single tile is always allowed."), Narrator::variants(rules)};
    setEntries(*m_preset, names);
    const QSignalBlocker blocker(m_preset);
    m_preset->setCurrentIndex(index);
    field.setTexts(tr("&Rules:"), meanings[index]);
}

void GamePane::showStations(QWidget &button)
{
    const int size = 26 * fontMetrics().height();
    QPixmap pixmap(QSize(size, size) * devicePixelRatio());
    pixmap.setDevicePixelRatio(devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setTransform(geometry::fitInto(geometry::frame, QRect(0, 0, size, size)));
    BoardPicture picture;
    picture.seating = Setup{m_plan.inTurnOrder(), {}}.seating();
    BoardPainter(painter, Theme::current(), picture).paintAll();
    painter.end();

    auto *label = new QLabel;
    label->setPixmap(pixmap);
    label->setAccessibleName(button.toolTip());
    auto *menu = new QMenu(&button);
    auto *action = new QWidgetAction(menu);
    action->setDefaultWidget(label);
    menu->addAction(action);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(button.mapToGlobal(QPoint(button.width() - size, -size)));
}

} // namespace metro
