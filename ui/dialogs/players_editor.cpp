#include "ui/dialogs/players_editor.h"

#include "core/text/characters.h"
#include "core/text/narrator.h"
#include "ui/common/emblem.h"
#include "ui/common/name_edit.h"
#include "ui/common/portrait.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace metro {

PlayersEditor::PlayersEditor(const Players &players, QWidget *parent)
    : QWidget(parent)
    , m_given(players)
{
    m_given.resize(maxPlayers);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setColumnStretch(1, 1);
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        const Player &player = m_given[seat];
        const Row &row = m_rows[seat] = {new QLabel, new NameEdit(player.name), new QComboBox};
        row.name->setObjectName(QStringLiteral("name%1").arg(seat));
        row.kind->setObjectName(QStringLiteral("kind%1").arg(seat));
        row.kind->addItem({});
        // A level of release 1.0.0 is offered only to the seat that has it.
        if (player.computer && stopNumber(*player.computer) == 0)
            row.kind->addItem({}, static_cast<int>(*player.computer));
        for (const Level stop : allStops)
            row.kind->addItem({}, static_cast<int>(stop));
        row.kind->setMaxVisibleItems(row.kind->count());
        row.kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row.kind->setCurrentIndex(
            player.computer ? row.kind->findData(static_cast<int>(*player.computer)) : 0);
        layout->addWidget(row.emblem, seat, 0);
        layout->addWidget(row.name, seat, 1);
        layout->addWidget(row.kind, seat, 2);
        connect(row.kind, &QComboBox::currentIndexChanged, this, &PlayersEditor::retranslate);
    }
    setCount(static_cast<int>(players.size()));
    keepTranslated(this, [this] { retranslate(); });
}

void PlayersEditor::setCount(int count)
{
    m_count = count;
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        const Row &row = m_rows[seat];
        for (QWidget *widget : std::initializer_list<QWidget *>{row.emblem, row.name, row.kind})
            widget->setVisible(seat < count);
    }
}

Player PlayersEditor::playerAt(Seat seat) const
{
    const QVariant level = m_rows[seat].kind->currentData();
    Player player = m_given[seat];
    player.computer =
        level.isValid() ? std::optional(static_cast<Level>(level.toInt())) : std::nullopt;
    // Another name is another person.
    if (player.name != m_rows[seat].name->text()) {
        player.name = m_rows[seat].name->text();
        player.person.clear();
        player.portrait.reset();
    }
    return player;
}

Players PlayersEditor::players() const
{
    Players players;
    for (Seat seat = 0; seat < m_count; ++seat)
        players.push_back(playerAt(seat));
    return players;
}

void PlayersEditor::retranslate()
{
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        const Row &row = m_rows[seat];
        row.emblem->setPixmap(
            emblemIcon(Theme::of(palette()), Setup{m_given, {}}.seating().colourOf(seat))
                .pixmap(QSize(4, 4) * fontMetrics().height() / 3, devicePixelRatio()));
        row.name->setPlaceholderText(Narrator::nameOf({{}, playerAt(seat).computer}, seat));
        row.name->setAccessibleName(tr("Name of player %1").arg(seat + 1));
        row.kind->setAccessibleName(tr("Who plays seat %1").arg(seat + 1));
        row.kind->setItemText(0, tr("Person"));
        for (int index = 1; index < row.kind->count(); ++index) {
            const auto level = static_cast<Level>(row.kind->itemData(index).toInt());
            const bool isStop = stopNumber(level) > 0;
            row.kind->setItemText(
                index,
                isStop
                    ? QStringLiteral("%1 · %2").arg(stopNumber(level)).arg(Characters::title(level))
                    : tr("Computer: %1").arg(Narrator::levelName(level)));
            row.kind->setItemIcon(index, medallion(Theme::of(palette()), fontMetrics().height(),
                                                   devicePixelRatio(), faceAt({{{}, level}}, 0)));
            for (const int role : {Qt::ToolTipRole, Qt::AccessibleDescriptionRole})
                row.kind->setItemData(index, Characters::style(level), role);
        }
    }
}

} // namespace metro
