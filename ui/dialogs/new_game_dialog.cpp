#include "ui/dialogs/new_game_dialog.h"

#include "ui/board/board_painter.h"
#include "ui/common/screen_bound_area.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace metro {

namespace {

QLabel *addField(QFormLayout *form, QWidget *field, const char *name)
{
    auto *label = new QLabel;
    label->setBuddy(field);
    field->setObjectName(name);
    form->addRow(label, field);
    return label;
}

void setItems(QComboBox *box, const QStringList &texts)
{
    for (int index = 0; index < texts.size(); ++index)
        box->setItemText(index, texts[index]);
}

} // namespace

NewGameDialog::NewGameDialog(const Setup &setup, QWidget *parent)
    : QDialog(parent)
    , m_count(new QSpinBox)
    , m_players(new PlayersEditor(setup.players))
    , m_rotation(new QCheckBox)
    , m_handSize(new QComboBox)
    , m_shortLines(new QComboBox)
    , m_deal(new QLineEdit)
    , m_stations(new QLabel)
{
    m_count->setRange(minPlayers, maxPlayers);
    m_count->setValue(static_cast<int>(setup.players.size()));
    QLabel *caption = plainLabel();
    caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    QPushButton *start = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);

    auto *choices = new QVBoxLayout;
    choices->addWidget(createPlayersBox(), 1);
    choices->addWidget(createVariantsBox(setup.rules));
    auto *picture = new QVBoxLayout;
    picture->addWidget(m_stations);
    picture->addWidget(caption, 1);
    auto *body = new QHBoxLayout;
    body->setSpacing(16);
    body->addLayout(choices);
    body->addLayout(picture);
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new ScreenBoundArea(body));
    layout->addWidget(buttons);
    start->setDefault(true);

    connect(m_count, &QSpinBox::valueChanged, m_players, &PlayersEditor::setCount);
    connect(m_count, &QSpinBox::valueChanged, this, &NewGameDialog::showStations);
    keepTranslated(this, [this, caption, start] {
        setWindowTitle(tr("New Game"));
        caption->setText(tr("Who gets which stations"));
        start->setText(tr("&Start"));
        showStations();
    });
}

QGroupBox *NewGameDialog::createPlayersBox()
{
    auto *box = new QGroupBox;
    auto *form = new QFormLayout(box);
    form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    QLabel *count = addField(form, m_count, "playerCount");
    form->addRow(m_players);
    keepTranslated(box, [=] {
        box->setTitle(tr("Players"));
        count->setText(tr("&Number of players:"));
    });
    return box;
}

QGroupBox *NewGameDialog::createVariantsBox(const Rules &rules)
{
    m_rotation->setObjectName("rotation");
    m_rotation->setChecked(rules.rotation);
    for (QComboBox *choice : {m_handSize, m_shortLines}) {
        choice->addItems(QStringList(3));
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    m_handSize->setCurrentIndex(rules.handSize - 1);
    m_shortLines->setCurrentIndex(static_cast<int>(rules.shortLines));
    m_deal->setValidator(
        new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,18}")), m_deal));

    auto *box = new QGroupBox;
    auto *form = new QFormLayout(box);
    form->addRow(m_rotation);
    QLabel *handSize = addField(form, m_handSize, "handSize");
    QLabel *shortLines = addField(form, m_shortLines, "shortLines");
    QLabel *deal = addField(form, m_deal, "dealNumber");
    keepTranslated(box, [=, this] {
        box->setTitle(tr("Variants"));
        m_rotation->setText(tr("Tiles may be &rotated"));
        handSize->setText(tr("Tiles in &hand:"));
        setItems(m_handSize, {tr("One (standard)"), tr("Two"), tr("Three")});
        shortLines->setText(tr("&Lines of one tile:"));
        setItems(m_shortLines, {tr("Only as a last resort (standard)"),
                                tr("Also with a drawn tile"), tr("Always allowed")});
        deal->setText(tr("&Deal number:"));
        m_deal->setPlaceholderText(tr("Random"));
        m_deal->setToolTip(tr("The same number always gives the same tiles."));
    });
    return box;
}

void NewGameDialog::showStations()
{
    constexpr int size = 340;
    QPixmap pixmap(QSize(size, size) * devicePixelRatio());
    pixmap.setDevicePixelRatio(devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setTransform(geometry::fitInto(geometry::frame, {0, 0, size, size}));
    BoardPicture picture;
    picture.seating = m_count->value();
    BoardPainter(painter, Theme::of(palette()), picture).paintAll();
    painter.end();
    m_stations->setPixmap(pixmap);
}

Setup NewGameDialog::setup() const
{
    // A new table starts level, whatever the file of the last one said.
    Players players = m_players->players();
    for (Player &player : players) {
        player.team.reset();
        player.headStart = 0;
    }
    return {players,
            {m_rotation->isChecked(), m_handSize->currentIndex() + 1,
             allShortLines[m_shortLines->currentIndex()]}};
}

std::optional<std::uint64_t> NewGameDialog::dealNumber() const
{
    return m_deal->text().isEmpty() ? std::nullopt
                                    : std::optional<std::uint64_t>(m_deal->text().toULongLong());
}

} // namespace metro
