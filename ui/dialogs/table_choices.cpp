#include "ui/dialogs/table_choices.h"

#include "core/game/dice.h"
#include "core/text/narrator.h"
#include "ui/common/drop_down.h"
#include "ui/common/language_and_look.h"
#include "ui/common/sizing.h"
#include "ui/common/text_field.h"
#include "ui/dialogs/rules_button.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QRegularExpressionValidator>

namespace metro {

namespace {

/// In the list of games, each later entry stands for as many games as its number.
constexpr int oneGame = 0;
constexpr int untilStopped = 1;

QComboBox *choice(const char *name)
{
    auto *box = new DropDown;
    box->setObjectName(name);
    return box;
}

void fill(QComboBox &box, const QStringList &texts, int current)
{
    const QSignalBlocker blocker(box);
    while (box.count() > texts.size())
        box.removeItem(box.count() - 1);
    while (box.count() < texts.size())
        box.addItem({});
    for (int index = 0; index < texts.size(); ++index)
        box.setItemText(index, texts[index]);
    box.setCurrentIndex(std::max(current, 0));
}

} // namespace

TableChoices::TableChoices(TablePlan &plan, const Setup &last, bool hasOpenHands, QWidget *parent)
    : QWidget(parent)
    , m_plan(plan)
    , m_games(choice("games"))
    , m_rules(new RulesButton(last.rules))
    , m_starter(choice("starter"))
    , m_hands(choice("hands"))
    , m_teams(choice("teams"))
    , m_deal(new TextField)
    , m_short(new QCheckBox)
{
    m_short->setObjectName("shortGame");
    m_short->setChecked(last.hasOpening);
    m_deal->setObjectName("dealNumber");
    m_deal->setValidator(
        new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,18}")), m_deal));
    // A long name must not widen the dialog.
    m_starter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    fill(*m_hands, QStringList(2), hasOpenHands ? 1 : 0);

    const int columns = std::clamp(linesAcrossScreen(*this) / 20, 1, 3);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(fontMetrics().height() / 4);
    for (int index = 0;
         QWidget * control : QWidgetList{m_games, m_rules, m_starter, m_hands, m_teams, m_deal}) {
        auto *label = m_labels.emplaceBack(new QLabel);
        label->setBuddy(control);
        label->setIndent(index % columns == 0 ? 0 : fontMetrics().height() / 2);
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(label, index / columns, 2 * (index % columns));
        grid->addWidget(control, index / columns, 2 * (index % columns) + 1);
        ++index;
    }
    grid->addWidget(m_short, grid->rowCount(), 0, 1, -1);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(2 * column + 1, std::array{5, 6, 4}.at(column));

    connectControls();
    followLanguageAndLook(this, [this] { refresh(); });
}

void TableChoices::connectControls()
{
    connect(m_games, &QComboBox::currentIndexChanged, this, [this] {
        emit explained(isSeries() ? tr("In a series the scores add up, and the seats move on after "
                                       "each game. You can quit, and go on another day.")
                                  : QString());
    });
    connect(m_rules, &RulesButton::changed, this,
            [this] { emit explained(Narrator::variants(rules())); });
    connect(m_starter, &QComboBox::currentIndexChanged, this, &TableChoices::chooseStarter);
    connect(m_hands, &QComboBox::currentIndexChanged, this, [this] {
        emit explained(hasOpenHands() ? tr("Everybody’s tiles lie face up.")
                                      : tr("Your tile stays face down until you show it."));
    });
    connect(m_teams, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_plan.setTeamCount(index == 0 ? 0 : index + 1);
        emit explained(lineUp());
    });
    connect(m_deal, &QLineEdit::textEdited, this,
            [this] { emit explained(tr("The same number always gives the same tiles.")); });
    connect(m_short, &QCheckBox::toggled, this, [this] {
        emit explained(isShort() ? tr("The game starts on a board that is already begun, and fair "
                                      "to all. That is a house rule.")
                                 : QString());
    });
    connect(&m_plan, &TablePlan::changed, this, &TableChoices::refresh);
}

void TableChoices::chooseStarter(int index)
{
    const bool drawsLots = index == m_plan.count();
    m_plan.setStarter(drawsLots ? dice().bounded(m_plan.count()) : index);
    emit explained(drawsLots ? tr("The lot falls on %1.").arg(m_starter->currentText())
                             : tr("The rules let the youngest start."));
}

QString TableChoices::lineUp() const
{
    const Seating seating = Setup{m_plan.players(), {}}.seating();
    QStringList teams;
    for (Team team = 0; team < m_plan.teamCount(); ++team)
        teams << Narrator(m_plan.players()).names(seating.membersOf(team));
    return teams.isEmpty() ? QString()
                           : tr("Partners add their scores (a house rule): %1. Move with the "
                                "arrows for another partner.")
                                 .arg(teams.join(QStringLiteral(" · ")));
}

void TableChoices::refresh()
{
    const QStringList labels{tr("&Play:"),  tr("&Rules:"), tr("&Who starts:"),
                             tr("T&iles:"), tr("&Teams:"), tr("&Deal number:")};
    for (int index = 0; index < labels.size(); ++index)
        m_labels[index]->setText(labels[index]);

    QStringList games{tr("One game"), tr("A series until we stop")};
    // A longer list would fill the screen, and a series can always go on until it is stopped.
    constexpr int longestOffered = 10;
    while (games.size() <= longestOffered)
        games << tr("A series of %n game(s)", nullptr, static_cast<int>(games.size()));
    fill(*m_games, games, m_games->currentIndex());

    const Narrator narrator(m_plan.players());
    QStringList starters;
    for (Seat seat = 0; seat < m_plan.count(); ++seat)
        starters << narrator.name(seat);
    fill(*m_starter, starters << tr("Draw lots"), m_plan.starter());
    fill(*m_hands, {tr("Secret"), tr("Open for all to see")}, m_hands->currentIndex());

    QStringList teams{m_plan.allowsTeams(2) ? tr("No teams") : tr("Only with four or six players")};
    if (m_plan.allowsTeams(2))
        teams << (m_plan.allowsTeams(3) ? tr("Two teams of three") : tr("Two pairs"));
    if (m_plan.allowsTeams(3))
        teams << tr("Three pairs");
    fill(*m_teams, teams, m_plan.teamCount() - 1);
    m_teams->setEnabled(teams.size() > 1);
    m_deal->setPlaceholderText(tr("Random"));
    m_short->setText(tr("S&hort game"));
}

Rules TableChoices::rules() const
{
    return m_rules->rules();
}

bool TableChoices::isShort() const
{
    return m_short->isChecked();
}

bool TableChoices::hasOpenHands() const
{
    return m_hands->currentIndex() == 1;
}

std::optional<std::uint64_t> TableChoices::dealNumber() const
{
    return m_deal->text().isEmpty() ? std::nullopt
                                    : std::optional<std::uint64_t>(m_deal->text().toULongLong());
}

bool TableChoices::isSeries() const
{
    return m_games->currentIndex() != oneGame;
}

std::optional<int> TableChoices::seriesLength() const
{
    return m_games->currentIndex() > untilStopped ? std::optional(m_games->currentIndex())
                                                  : std::nullopt;
}

} // namespace metro

#include "moc_table_choices.cpp"
